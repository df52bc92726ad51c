from .base import (
    FieldError as FieldError,
    Item as Item,
    Model as Model,
    Named as Named,
    children as children,
    is_within as is_within,
    join as join,
    step_of as step_of,
    walk as walk,
)
from .content.area import Area as Area, Hexes as Hexes, Landmark as Landmark, one_or_more as one_or_more
from .content.board import (
    Board as Board,
    Building as Building,
    ConditionUse as ConditionUse,
    Exit as Exit,
    Marker as Marker,
    Placement as Placement,
    Sheet as Sheet,
    SheetUse as SheetUse,
    Stage as Stage,
    Zone as Zone,
)
from .content.campaign import Campaign as Campaign, CampaignMission as CampaignMission, Route as Route
from .content.choice import Choice as Choice, Option as Option, OptionSide as OptionSide
from .content.erratum import Erratum as Erratum
from .content.event import ROLLED as ROLLED, Event as Event, Hours as Hours, Round as Round
from .content.facts import Fact as Fact, Fate as Fate, Value as Value
from .content.force import (
    Group as Group,
    Side as Side,
    Stat as Stat,
    Unit as Unit,
    UnitType as UnitType,
    split_designation as split_designation,
)
from .content.mission import Image as Image, Mission as Mission
from .content.pack import FORMAT as FORMAT, RESERVED_IDS as RESERVED_IDS, Pack as Pack, PackFile as PackFile
from .content.results import Carry as Carry, Ladder as Ladder, Level as Level, Result as Result, Win as Win
from .content.rule import Condition as Condition, Rule as Rule, Secondary as Secondary, Step as Step
from .content.scoring import (
    Award as Award,
    Clause as Clause,
    End as End,
    Example as Example,
    Goal as Goal,
    Objective as Objective,
    Overall as Overall,
    Scoring as Scoring,
    Tier as Tier,
    Track as Track,
)
from .content.table import Row as Row, Table as Table
from .content.theme import Cards as Cards, Font as Font
from .field_traits import Traits as Traits, Weight as Weight, traits_of as traits_of
from .queries.canonical import (
    Canonical as Canonical,
    as_read as as_read,
    canonical_json as canonical_json,
    order_matters as order_matters,
    standard_formula as standard_formula,
    unwrapped as unwrapped,
)
from .queries.claims import ClaimEvaluator as ClaimEvaluator, is_about_turns as is_about_turns
from .queries.names import (
    ALL_KINDS as ALL_KINDS,
    CELL_KINDS as CELL_KINDS,
    LINK_KINDS as LINK_KINDS,
    Names as Names,
    Reference as Reference,
    Target as Target,
    cells as cells,
    pick as pick,
    pick_side as pick_side,
    references as references,
    spellings as spellings,
    squash as squash,
)
from .queries.options import (
    OfferedOption as OfferedOption,
    all_options as all_options,
    has_choices_to_make as has_choices_to_make,
    loose_secondaries as loose_secondaries,
    options_of as options_of,
    rules_for_every_mission as rules_for_every_mission,
    with_option as with_option,
)
from .queries.pictures import PictureUse as PictureUse, named_pictures as named_pictures
from .queries.roster import (
    RosterEntry as RosterEntry,
    headcount as headcount,
    roster as roster,
    select as select,
    sides_named as sides_named,
)
from .queries.survivors import Appearance as Appearance, appearances as appearances
from .values.dates import parse_date as parse_date
from .values.dice import Dice as Dice, Pool as Pool
from .values.formula import (
    FormulaError as FormulaError,
    literal as literal,
    name_help as name_help,
    parse_formula as parse_formula,
)
from .values.number_words import CARDINAL as CARDINAL, ORDINAL as ORDINAL, Figures as Figures, numbers_in as numbers_in
from .values.numbers import (
    Band as Band,
    Pair as Pair,
    Parsed as Parsed,
    has_two_lengths as has_two_lengths,
    how_to_measure as how_to_measure,
    parse_flag as parse_flag,
    parse_number as parse_number,
    parse_whole as parse_whole,
    plain as plain,
)
from .values.paper import (
    MM as MM,
    MOST_BLEED as MOST_BLEED,
    PAPERS as PAPERS,
    parse_bleed as parse_bleed,
    parse_card_size as parse_card_size,
    parse_offset as parse_offset,
)
from .values.prose import (
    BRACES as BRACES,
    LINK as LINK,
    PICTURE as PICTURE,
    Claim as Claim,
    Prose as Prose,
    claims as claims,
    links as links,
    picture_file as picture_file,
)
from .values.prose_lines import ProseLine as ProseLine, prose_lines as prose_lines
from .values.quantity import Quantity as Quantity
from .values.rolls import Rolls as Rolls
from .values.text import (
    Formula as Formula,
    Ref as Ref,
    RuleRef as RuleRef,
    UnitsRef as UnitsRef,
    name_from_key as name_from_key,
    signs as signs,
    slug as slug,
)
