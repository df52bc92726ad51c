from .change import Change as Change, by_weight as by_weight
from .comparison import (
    as_corrected as as_corrected,
    as_printed as as_printed,
    compare as compare,
    compare_projects as compare_projects,
)
from .formats import (
    changes_as_json as changes_as_json,
    changes_as_lines as changes_as_lines,
    changes_as_markdown as changes_as_markdown,
)
from .history.changed_cards import Reprint as Reprint, Reprinted as Reprinted, reprint as reprint
from .history.timeline import IssuedCard as IssuedCard, Timeline as Timeline
