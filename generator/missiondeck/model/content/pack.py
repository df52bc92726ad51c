"""A pack: its missions and all that they share."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal, TypeVar

from pydantic import field_validator

from missiondeck.model.base import Id, Model, Name, Word
from missiondeck.model.content.board import Sheet
from missiondeck.model.content.campaign import Campaign
from missiondeck.model.content.erratum import Erratum
from missiondeck.model.content.force import Stat, UnitType
from missiondeck.model.content.mission import Mission
from missiondeck.model.content.rule import Condition, Rule, Secondary, Step
from missiondeck.model.content.scoring import Overall
from missiondeck.model.content.table import Table
from missiondeck.model.content.theme import Theme
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Whole
from missiondeck.model.values.prose import Prose

FORMAT = 1
Numbered = TypeVar("Numbered", Mission, Rule, Secondary)


class Credits(Model):
    """Whose work a pack is."""

    SHORT = "source"

    source: Annotated[str, Traits(weight="wording")]
    """The work that the rules come from."""
    by: Annotated[str, Traits(label="credited to")] = ""
    """Who made it."""
    notice: Prose = Prose()
    """Trademarks, a licence or a disclaimer."""


class Pack(Model):
    """`pack.yaml`. Any of its lists may instead be a file (`sheets.yaml`) or a folder with a file for each item."""

    SPELLINGS: ClassVar[Mapping[str, str]] = {"credit": "credits"}

    format: Annotated[Whole, Traits(weight="upkeep")]
    """The version of this file format: 1."""
    id: Annotated[Id, Traits(weight="upkeep")] = ""
    """The name of the pack's folder."""
    name: Annotated[Name, Traits(weight="wording")]
    """The pack's title."""
    version: Annotated[str, Traits(weight="upkeep")] = ""
    """The version of its rules."""
    game: Annotated[str, Traits(weight="wording")] = ""
    """The game that it is for."""
    summary: Annotated[Prose, Traits(weight="wording")] = Prose()
    """A sentence or two about it."""
    credits: Annotated[Credits | None, Traits(weight="wording")] = None
    """Whose work it is."""
    theme: Annotated[Theme, Traits(weight="upkeep")] = Theme()
    """Its own look."""
    checks: Annotated[
        dict[str, Annotated[Literal["error", "warning", "note", "off"], Word]], Traits(weight="upkeep")
    ] = {}
    """Severities by check, where they differ from ours."""
    intended: Annotated[
        tuple[str, ...], Traits(label="intended wording", weight="upkeep", ordered=False, in_fingerprint=False)
    ] = ()
    """Words anywhere in the pack that are meant as written, such as the terms of the game's own rulebook."""
    stats: tuple[Stat, ...] = ()
    """Numbers that its units, buildings and markers have."""
    unit_types: Annotated[tuple[UnitType, ...], Traits(ordered=True)] = ()
    """Kinds of unit that scoring can count."""
    sheets: Annotated[tuple[Sheet, ...], Traits(noun="map sheet")] = ()
    """The map sheets that its missions may use."""
    conditions: tuple[Condition, ...] = ()
    """The weather and terrain that its missions may use."""
    setup: Annotated[tuple[Step, ...], Traits(label="set-up steps", noun="set-up step", ordered=True)] = ()
    """The procedure before a game."""
    secondaries: Annotated[tuple[Secondary, ...], Traits(noun="secondary objective")] = ()
    """Secondary objectives."""
    overall: Annotated[Overall | None, Traits(label="")] = None
    """Who wins the whole game. Without it, a mission decides only its own result."""
    rules: tuple[Rule, ...] = ()
    """Chapters of shared rules."""
    tables: tuple[Table, ...] = ()
    """Shared tables."""
    missions: tuple[Mission, ...] = ()
    """Its missions."""
    campaigns: tuple[Campaign, ...] = ()
    """Missions that are played one after another."""
    errata: tuple[Erratum, ...] = ()
    """Notes on faults in its source."""

    @field_validator("format")
    @classmethod
    def _is_known(cls, number: int) -> int:
        if number != FORMAT:
            raise ValueError(f"This release reads format {FORMAT}, not {number}. Upgrade missiondeck, or fix it.")
        return number

    @field_validator("missions", "rules", "secondaries")
    @classmethod
    def _by_number(cls, items: tuple[Numbered, ...]) -> tuple[Numbered, ...]:
        return tuple(sorted(items, key=lambda item: (item.number is None, item.number or 0)))

    def mission(self, mission_id: str) -> Mission | None:
        return next((mission for mission in self.missions if mission.id == mission_id), None)

    def mission_at(self, path: str) -> Mission | None:
        """The mission that an id path lies in."""
        return self.mission(path.partition(".")[0])


class PackFile(Pack):
    """`pack.yaml`. Any of its lists may instead be a file (`sheets.yaml`) or a folder with a file for each item."""

    defaults: Mission | None = None
    """Keys that every mission starts from."""


# A mission's id starts its paths and names its page, so it cannot be a key of the pack or a page that we generate.
RESERVED_IDS = frozenset(
    {*(name.replace("_", "-") for name in PackFile.model_fields), "index", "cards", "changes", "versions", "assets"}
) - {"intended", "campaigns"}  # a mission could have these ids before they were keys
