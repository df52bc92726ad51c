"""List the figures in a mission's data, or in a pack's own: turns, distances, dice and all of its scoring."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from missiondeck.check.base import CheckContext
from missiondeck.check.english.figure import DataFigure
from missiondeck.check.english.mentions import Kind, size_of
from missiondeck.check.english.passages import values_by_mission
from missiondeck.check.english.scoring_figures import reader_of
from missiondeck.check.english.words import Stems, head, stems
from missiondeck.model import (
    Area,
    Band,
    Board,
    Choice,
    End,
    Exit,
    Fact,
    Item,
    Marker,
    Mission,
    Model,
    Objective,
    OptionSide,
    Pack,
    Placement,
    Secondary,
    Side,
    Step,
    Table,
    Zone,
    is_within,
    join,
    one_or_more,
    pick,
)  # fmt: skip
from missiondeck.support import counted, listed, show_number

MARKERS = stems("marker objective token")
_LATECOMERS = stems("reinforcement reserve")
_ARRIVING = stems("arrive arrival enter drop come land appear join deploy")
LEAVING = stems("leave exit withdraw withdrawal escape away flee")
_DEPLOYING = stems("deploy deployment set start begin")
_PLACING = stems("place put set position lie stand")
_HOLDING = stems("hold contest capture seize claim secure score range")
_SCORING = stems("score earn point vp award count")
_WITHOUT_FIGURES = re.compile(r"^errata\.|\.(examples|units|rows)\.")
_EDGES = stems("edge home")
_EDGE_NAMES = stems("north south east west top bottom home far left right edge")


@lru_cache(maxsize=1)
def pack_figures(context: CheckContext) -> list[DataFigure]:
    """Those of the pack outside its missions."""
    return list(figures_in(context.pack, None, values_by_mission(context)[""]))


def figures_in(pack: Pack, mission: Mission | None, values: list[tuple[str, Any]]) -> Iterator[DataFigure]:
    """`values` are in a walk's order. Any may be left out but a side or a `scoring`."""
    reader, side = None, None
    for path, value in values:
        if not isinstance(value, Model) or _WITHOUT_FIGURES.search(path):
            continue
        if isinstance(value, Objective):
            reader = reader_of(pack, mission, value, path)
        side = value if isinstance(value, Side | OptionSide) else side
        if reader and is_within(path, reader.path):
            yield from reader.figures(path, value)
        if isinstance(value, Item):
            yield from _turns(path, value, side)
            yield from _dice(path, value, [*(mission.tables if mission else ()), *pack.tables])
            yield from _own_numbers(path, value)
        if isinstance(value, Area) and isinstance(value, Item):
            yield from _distances(path, value, side)
        if isinstance(value, Board) and value.size:
            size, topic = size_of(value.size.across, value.size.down), stems("board table battlefield play map mat")
            yield DataFigure("size", (size,), join(path, "size"), f"the board is {value.size}", (path,), (topic,))


def _own_numbers(path: str, item: Item) -> Iterator[DataFigure]:
    if isinstance(item, Secondary) and item.points is not None:
        says = f'"{item.name}" is worth {counted(item.points, "point")}'
        yield DataFigure("points", (item.points,), join(path, "points"), says, (path,), whole_name(item))
    if isinstance(item, Choice) and item.count > 1:
        says = f'{item.count} of "{item.name}" are taken'
        yield DataFigure("count", (Fraction(item.count),), join(path, "count"), says, (path,))
    if isinstance(item, Step) and item.veto:
        yield DataFigure("count", (Fraction(item.veto),), join(path, "veto"), f"`veto` is {item.veto}", (path,))
    if isinstance(item, Placement) and isinstance(item.count, str) and item.count.isdigit():
        says = f"this deployment is of {counted(int(item.count), 'unit')}"
        yield DataFigure("bare", (Fraction(item.count),), join(path, "count"), says, (path,))


def whole_name(item: Item) -> tuple[Stems, ...]:
    return tuple(frozenset({word}) for word in sorted(stems(item.name) - stems("table roll chart")))


def _turns(path: str, item: Item, side: Side | OptionSide | None) -> Iterator[DataFigure]:
    name = f'"{item.name}"' if item.name else "this"
    if isinstance(item, Placement) and side:
        turns = tuple(map(Fraction, item.turns))
        listed_groups = [group for each in item.groups if (group := pick(getattr(side, "groups", ()), each))]
        groups = [group.name for group in listed_groups]
        who = listed(groups) or item.name or side.name
        says = f'"{who}" arrives on turn {listed(turns or [1], "or")}'
        late = any(turn > 1 for turn in turns)
        names = stems(
            " ".join([*groups, *item.groups, item.name, side.name, getattr(side, "role", ""), "unit force model wave"])
        )
        names |= stems(" ".join(unit.unit for group in listed_groups for unit in group.units))
        for topics in ((_ARRIVING, names), *([(_LATECOMERS,)] if late else [])):
            yield DataFigure("turn", turns or (Fraction(1),), join(path, "turns"), says, (path,), topics, firm=late)
    topics = (LEAVING,) if isinstance(item, Exit) or ".fates." in path else whole_name(item)
    for key, verb in (("at_turn", "is on"), ("from_turn", "starts on"), ("to_turn", "ends on")):
        if isinstance(turn := getattr(item, key, None), int):
            subject = "the exit" if isinstance(item, Exit) and not item.name else name
            figure = DataFigure(
                "turn", (Fraction(turn),), join(path, key), f"{subject} {verb} turn {turn}", (path,), topics
            )
            yield figure
            if ".awards." in path:
                yield replace(figure, topics=(_SCORING, stems(item.name) | stems("nobody points")))
    if isinstance(remind := getattr(item, "remind", None), Band) and remind.low:
        turns = tuple(map(Fraction, range(int(remind.low), int(remind.high or remind.low) + 1)))
        is_firm = remind.high is not None or remind.low > 1
        yield DataFigure("turn", turns, join(path, "remind"), f"{name} is for turn {remind}", (path,), firm=is_firm)


def _dice(path: str, item: Item, tables: list[Table]) -> Iterator[DataFigure]:
    if isinstance(item, Table) and item.dice:
        owners, topics = (path, path.rpartition(".tables.")[0]), whole_name(item)
        says = f'"{item.name}" is rolled with {item.dice}'
        # "Roll two dice" may count the roll that a row leads to.
        is_last = not all(row.then for row in item.rows)
        yield DataFigure("dice", (str(item.dice),), join(path, "dice"), says, owners, topics, firm=is_last)
        for row in item.rows:
            ends = tuple(Fraction(end) for end in (row.rolls.low, row.rolls.high) if end is not None)
            result = stems(" ".join(row.cells)) - stems(item.name) or stems(item.name)
            says = f'that row of "{item.name}" is for {row.name}'
            yield DataFigure("roll", ends, join(path, "rows", row.id), says, topics=(*topics, result))
    elif isinstance(item, Fact) and item.dice:
        says = f'"{item.ask}" is rolled with {item.dice}'
        yield DataFigure(
            "dice", (str(item.dice),), join(path, "dice"), says, (path,), (stems(item.ask) - stems("roll"),)
        )
    elif isinstance(item, End | Choice) and item.dice:
        says, topics = f'"{item.name}" is rolled with {item.dice}', (stems("end"), stems("game battle"))
        topics = topics if isinstance(item, End) else whole_name(item)
        yield DataFigure("dice", (str(item.dice),), join(path, "dice"), says, (path,), topics)
    elif isinstance(item, Step) and item.roll_off:
        yield DataFigure("dice", (str(item.roll_off),), join(path, "roll_off"), f"the roll is {item.roll_off}", (path,))
    elif isinstance(item, Step | Placement) and item.roll and (table := pick(tables, item.roll)) and table.dice:
        says, is_last = f'"{table.name}" is rolled with {table.dice}', not any(row.then for row in table.rows)
        yield DataFigure("dice", (str(table.dice),), join(path, "roll"), says, (path,), firm=is_last)


def _distances(path: str, item: Any, side: Side | OptionSide | None) -> Iterator[DataFigure]:
    is_deployment = isinstance(item, Placement)
    nouns = frozenset({head(item.name)}) | (MARKERS if isinstance(item, Marker) else frozenset())
    subject = (
        (_DEPLOYING,)
        if is_deployment
        else (LEAVING,)
        if isinstance(item, Exit)
        else (nouns,)
        if isinstance(item, Zone)
        else (nouns, _PLACING)
    )
    who = f'"{side.name}" deploys' if is_deployment and side else f'"{item.name}" is' if item.name else "this is"
    limits: tuple[tuple[str, Kind, str], ...] = (
        ("within", "within", "within {} of"), ("at_least", "beyond", "at least {} from"),
        ("more_than", "beyond", "more than {} from"),
    )  # fmt: skip
    for at, area in ((path, item), *((join(path, "and", str(n)), each) for n, each in enumerate(item.also, 1))):
        start = listed(one_or_more(area.of), "or")
        landmark = stems(start) | (
            _EDGES if stems(start) & _EDGE_NAMES else stems("middle" if "centre" in start else "")
        )
        for key, kind, words in limits:
            if (distance := getattr(area, key)) is not None:
                says = f"{who} {words.format(show_number(distance))} {start}"
                yield DataFigure(kind, (distance,), join(at, key), says, topics=(*subject, landmark))
    if spacing := getattr(item, "spacing", None):
        says = f"{who} at least {show_number(spacing)} apart"
        yield DataFigure("apart", (spacing,), join(path, "spacing"), says, (path,), subject[:1])
    if radius := getattr(item, "radius", None):
        says = f'"{item.name}" has a radius of {show_number(radius)}'
        yield DataFigure("within", (radius,), join(path, "radius"), says, topics=(nouns, _HOLDING))
