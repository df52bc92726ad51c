"""A spot in a pack comes in; how much a change to it matters goes out: to play, to wording, or only to upkeep."""

from missiondeck.diff.change import Weight
from missiondeck.diff.essence import is_among
from missiondeck.diff.spot import Spot
from missiondeck.model.base import Item, Model, Named
from missiondeck.model.board import Sheet
from missiondeck.model.erratum import Erratum
from missiondeck.model.force import Group, Stat, Unit, UnitType
from missiondeck.model.mission import Image, Mission
from missiondeck.model.pack import Credits, Pack
from missiondeck.model.rule import Rule, Secondary
from missiondeck.model.scoring import Fact, Scoring
from missiondeck.model.table import Row, Table
from missiondeck.model.theme import Theme

_UPKEEP = ((Item, "id"), (Item, "formerly"), (Named, "aliases"), (Mission, "extends"), (Scoring, "examples"),
           (Pack, "id"), (Pack, "format"), (Pack, "version"), (Pack, "checks"), (Pack, "theme"), (Theme, "logo"),
           (Rule, "remind"), (Table, "remind"), (Table, "lists"), (Fact, "stays"), (Unit, "designation"),
           (Erratum, "answers"), (Erratum, "editorial"), (Stat, "better"))  # fmt: skip
_WORDING = ((Model, "name"), (Mission, "number"), (Mission, "source"), (Mission, "story"), (Mission, "goal"),
            (Rule, "number"), (Secondary, "number"), (Pack, "game"), (Pack, "summary"), (Pack, "credits"),
            (Image, "text"), (Unit, "pilot"), (Unit, "rank"), (Group, "formation"), (Fact, "ask"), (Table, "heading"),
            (Table, "columns"), (Stat, "short"), (UnitType, "plural"), (Sheet, "set"), (Erratum, "note"),
            (Credits, "source"))  # fmt: skip


def weight_of(spot: Spot) -> Weight:
    """A field that is in neither list is taken to change play: that is the safer mistake."""
    fields = [(each.holder, each.field) for each in (*spot.trail(), spot) if each.owner]
    if any(is_among(owner, field, _UPKEEP) for owner, field in fields):
        return "upkeep"
    if isinstance(spot.value, Erratum):
        return "play" if spot.value.matters or spot.value.correct else "wording"
    is_play = isinstance(spot.holder, Row) or not any(is_among(owner, field, _WORDING) for owner, field in fields)
    return "play" if is_play else "wording"
