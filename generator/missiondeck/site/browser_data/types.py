"""The shapes of the data that the site's scripts read. A test holds them to the JSDoc types of those scripts.

An `At` is a position in a program's steps. Exact numbers are text, since JavaScript would round them.
"""

from typing import NotRequired, TypedDict

from missiondeck.present import ErratumText
from missiondeck.scoring import At, Criterion, Figure, IdAndName, Offer, Total, UnitInput


class InputData(TypedDict):
    key: str
    fact: str
    ask: str
    kind: str
    side: str | None
    thing: str
    eachTurn: bool
    atStart: bool
    stays: bool
    low: int
    high: int
    start: int
    options: tuple[IdAndName, ...]
    atMost: int
    unitValues: str
    dice: str
    builtIn: bool
    asked: At
    read: bool
    choice: NotRequired[str]
    option: NotRequired[str]
    secret: NotRequired[bool]
    rolls: NotRequired[tuple[int, ...]]


class TestData(TypedDict):
    name: str
    holds: At
    everyTurn: bool
    clears: NotRequired[str]
    isLimit: NotRequired[bool]


class EarningData(TypedDict):
    id: str
    name: str
    side: str | None
    track: str | None
    points: At
    option: NotRequired[str]
    applies: NotRequired[At]


class OutcomeData(TypedDict):
    id: str
    name: str
    winner: str | None
    band: str
    span: list[float | None] | None
    matches: At
    counts: At
    text: str


class ContestData(TypedDict):
    name: str
    side: str | None
    track: str | None
    measure: At | None
    outcomes: list[OutcomeData]
    gap: At
    overlap: At
    conflict: At


class ProgramData(TypedDict):
    turns: int | None
    net: bool
    sides: tuple[IdAndName, ...]
    fates: tuple[IdAndName, ...]
    units: tuple[UnitInput, ...]
    inputs: list[InputData]
    steps: list[list[str | int]]
    limits: list[TestData]
    ends: list[TestData]
    earnings: list[EarningData]
    totals: tuple[Total, ...]
    contests: list[ContestData]
    won: dict[str, At]
    overall: tuple[Criterion, ...]
    conceded: dict[str, At]
    playing: dict[str, At]
    ranking: tuple[Criterion, ...]
    offers: tuple[Offer, ...]
    quantities: tuple[Figure, ...]
    checklist: tuple[Figure, ...]


class SecondaryData(TypedDict):
    id: str
    name: str
    points: int
    text: list[str]


class ReminderData(TypedDict):
    name: str
    first: int
    last: int | None
    text: list[str]
    table: str


class PlayData(ProgramData):
    """A mission's `play.json`."""

    pack: str
    mission: str
    formerly: tuple[str, ...]
    name: str
    version: str
    rules: str
    primaryOnly: bool
    secondaries: list[SecondaryData]
    optionTexts: dict[str, list[str]]
    reminders: list[ReminderData]
    errata: tuple[ErratumText, ...]


class CellData(TypedDict):
    text: str
    id: str | None


class RowData(TypedDict):
    """`rolls` are runs of a least and a greatest, where None is an open end. Only a deck's rows have a `label`."""

    id: str
    label: str
    rolls: list[tuple[int | None, int | None]]
    cells: list[CellData]
    then: str | None
    reroll: bool
    mayReroll: bool
    text: str


class ModifierData(TypedDict):
    name: str
    amount: str
    low: int | None
    high: int | None


class TableData(TypedDict):
    """A deck has no `dice`."""

    name: str
    dice: str
    modifiers: list[ModifierData]
    columns: tuple[str, ...]
    read: str | None
    lists: str | None
    secret: bool
    draw: int | None
    onlyIf: str
    rulings: list[str]
    rows: list[RowData]


class StepData(TypedDict):
    id: str
    rollOff: str | None
    table: str | None
    eachSide: bool
    veto: int | None


class TablesData(TypedDict):
    """A pack's `tables.json`."""

    tables: dict[str, TableData]
    steps: list[StepData]
    sides: list[IdAndName]
