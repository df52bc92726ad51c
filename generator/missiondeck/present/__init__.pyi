from .addresses import (
    LIST_PAGES as LIST_PAGES,
    address_of as address_of,
    anchor_of as anchor_of,
    page_of as page_of,
    relative as relative,
)
from .colours import mixed as mixed, readable as readable
from .context import RenderContext as RenderContext
from .diagram.render import Diagram as Diagram, diagrams as diagrams
from .fonts import (
    FALLBACK_FAMILIES as FALLBACK_FAMILIES,
    MISSING_GLYPH_HELP as MISSING_GLYPH_HELP,
    WORD_BULLETS as WORD_BULLETS,
    character_name as character_name,
    characters_in as characters_in,
    fallback_font as fallback_font,
    fallbacks_for as fallbacks_for,
    missing_characters as missing_characters,
    our_font as our_font,
    unpacked as unpacked,
)
from .notes import Note as Note, Notes as Notes, notes_in as notes_in, place_notes as place_notes
from .pictures.files import (
    picture_facts as picture_facts,
    printed_picture as printed_picture,
    published_name as published_name,
    published_pictures as published_pictures,
    usable_picture as usable_picture,
)
from .pictures.links import PictureLinks as PictureLinks, picture_url as picture_url
from .prose import to_html as to_html, with_values as with_values
from .score_report import (
    ErratumText as ErratumText,
    ScoreReport as ScoreReport,
    ScoringRules as ScoringRules,
    is_primary_only as is_primary_only,
    report_on_game as report_on_game,
    scoring_rules as scoring_rules,
)
from .templates import render as render
from .views.campaign import campaign_view as campaign_view
from .views.choices import (
    ChoiceView as ChoiceView,
    OptionView as OptionView,
    choice_view as choice_view,
    option_view as option_view,
)
from .views.errata import corrections_by_page as corrections_by_page, page_titles as page_titles
from .views.forces import ForceView as ForceView
from .views.glance import Glance as Glance, glance as glance
from .views.mission import MissionView as MissionView, mission_view as mission_view
from .views.rules import (
    EntryView as EntryView,
    condition_entry as condition_entry,
    entry_view as entry_view,
    rule_entries as rule_entries,
    rule_entry as rule_entry,
    secondary_entry as secondary_entry,
)
from .views.scoring import condition_lines as condition_lines, objective_view as objective_view
from .views.setup import deployment_views as deployment_views
from .views.tables import (
    RowView as RowView,
    TableView as TableView,
    table_view as table_view,
    table_views as table_views,
)
from .wording.events import EventText as EventText
from .wording.formulas import VARIES as VARIES, formula_in_words as formula_in_words, points_in_words as points_in_words
from .wording.games import (
    NO_RESULT as NO_RESULT,
    describe_game as describe_game,
    points_standing as points_standing,
    result_in_words as result_in_words,
)
from .wording.outcomes import (
    is_open_to_all as is_open_to_all,
    outcome_heading as outcome_heading,
    outcome_phrase as outcome_phrase,
)
from .wording.places import Places as Places
from .wording.scoring.lines import host_of as host_of
from .wording.scoring.terms import term_lines as term_lines
from .wording.scoring.words import ScoringWords as ScoringWords
from .wording.tables import modifier_amount as modifier_amount
