from .change import Change as Change, by_weight as by_weight
from .comparison import (
    as_corrected as as_corrected,
    as_printed as as_printed,
    compare as compare,
    compare_projects as compare_projects,
)
from .formats import Report as Report, changes_as_json as changes_as_json
from .history.changed_cards import Reprint as Reprint, Reprinted as Reprinted, reprint as reprint
from .history.marked_wording import edits_to_mark as edits_to_mark, markable as markable, marked_edits as marked_edits
from .history.timeline import IssuedCard as IssuedCard, Timeline as Timeline
from .post import (
    ReleaseSpan as ReleaseSpan,
    changes_as_messages as changes_as_messages,
    day_in_words as day_in_words,
    joined_messages as joined_messages,
    span_of as span_of,
)
from .terminal import changes_as_lines as changes_as_lines
