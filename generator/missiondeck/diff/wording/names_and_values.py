"""Name a field, an item or a value as a player would."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from missiondeck.diff.matching.cursor import Cursor
from missiondeck.model import (
    Area,
    Band,
    Board,
    Building,
    ClaimEvaluator,
    Clause,
    Erratum,
    Example,
    Exit,
    Formula,
    Group,
    Item,
    Ladder,
    Marker,
    Model,
    Overall,
    Pack,
    Placement,
    Prose,
    Row,
    Rule,
    Side,
    Table,
    Unit,
    Value,
    Zone,
    as_read,
    is_within,
    name_from_key,
    pick,
)
from missiondeck.present import VARIES, Places, formula_in_words, points_in_words, with_values
from missiondeck.releases import value_at
from missiondeck.support import listed, sentences, show_number, with_minus

_FIGURES = {"points": "worth {}", "band": "on a total of {}", "then": "roll on {}"}
_FORMULAS = {"value": "{}", "for_each": "times {}", "when": "if {}"}


def label(cursor: Cursor) -> str:
    """What a value is called, after the title of the item that holds it. It may need no word."""
    by_key = "" if cursor.field == "text" and isinstance(cursor.holder, Item) else cursor.field.replace("_", " ")
    stat = pick(cursor.version.shown.pack.stats, cursor.key) if cursor.field == "stats" else None
    words = by_key if cursor.traits.label is None else cursor.traits.label
    if isinstance(cursor.holder, Erratum) and cursor.key:
        return f"{words} to {_path_in_words(cursor.version.shown.pack, cursor.key)}"
    return f"{words} {stat.name if stat else cursor.key}".strip()


def _path_in_words(pack: Pack, path: str) -> str:
    """The names of the items along an id path, and its last key."""
    steps = path.strip().lower().split(".")
    *owners, last = (value_at(pack, ".".join(steps[:depth])) for depth in range(1, len(steps) + 1))
    names = [each.name or name_from_key(each.id) for each in (*owners, last) if isinstance(each, Item)]
    return ", ".join(names if isinstance(last, Item) else [*names, re.sub("[-_]", " ", steps[-1])])


def noun(cursor: Cursor) -> str:
    if isinstance(cursor.value, Erratum):
        return "ruling" if cursor.value.ruling else "note"
    if isinstance(cursor.value, Rule) and isinstance(cursor.holder, Pack):
        return "chapter"
    return cursor.traits.noun or re.sub(r"(?<=.)(?=[A-Z])", " ", type(cursor.value).__name__).lower()


def title(cursor: Cursor) -> str:
    """An item as players would pick it out. Empty for a model that is no item, or for one that has no name."""
    match item := cursor.value:
        case Unit():
            return f"{item.pilot or item.name} ({item.unit})" if item.pilot or item.name else item.unit
        case Row() if cursor.holder.dice:
            return f"row {row_label(item.name)}"
        case Row() if item.cells and not item.name:
            return read(cursor.under("cells").entries()[0]).rstrip(".")
        case Table() if not re.search(r"\b(table|list|chart)", item.name, re.IGNORECASE):
            return f"{item.name} table"
        case Placement():
            targets = ((name, cursor.version.shown.names.find(name, name.KINDS, cursor.path)) for name in item.groups)
            return item.name or listed(target.name if target else name for name, target in targets)
        case Building():
            return " at ".join(filter(None, (item.name, listed(item.hexes))))
        case Erratum():
            return item.name
    return item.name if isinstance(item, Item) else ""


def row_label(name: str) -> str:
    return with_minus(name).replace(" to ", "\u2013")


def where(cursor: Cursor) -> tuple[str, str]:
    """The mission, chapter or other part of the pack that holds a value, and the way from there to the value."""
    owners = [each for each in cursor.trail() if each is not cursor and isinstance(each.value, Item)]
    if not owners:
        return "Overall result" if is_within(cursor.path, "overall") else "The pack", ""
    owners = [each for each in owners if not isinstance(each.value, Ladder) or len(each.holder.ladders) > 1]
    if any(isinstance(each.value, Unit) for each in owners):
        owners = [each for each in owners if not isinstance(each.value, Side | Group)]
    if cursor.field == "cells" and not cursor.holder.name:  # the row's title would only repeat its cell
        owners.pop()
    if isinstance(owners[0].value, Value):
        return "Overall result", _step(owners[0])
    return _step(owners[0]), ", ".join(map(_step, owners[1:]))


def _step(cursor: Cursor) -> str:
    if title(cursor) and isinstance(cursor.value, Placement | Exit | Example | Ladder):
        return f"{title(cursor)} {noun(cursor)}"
    return title(cursor) or noun(cursor)


def read(cursor: Cursor) -> str:
    """Prose as its page shows it."""
    return as_read(with_values(cursor.value or "", ClaimEvaluator(cursor.version.shown.pack, cursor.mission)))


def shown(cursor: Cursor) -> str:
    value, pack, mission = cursor.value, cursor.version.shown.pack, cursor.mission
    match value:
        case bool():
            return "yes" if value else "no"
        case None | "" | ():
            return "none"
        case tuple():
            return ", ".join(shown(entry) for entry in cursor.entries())
        case dict():
            return "; ".join(f"{key}: {shown(cursor.at_key(key))}" for key in value)
        case list():
            return shown(replace(cursor, value=tuple(value)))
        case Formula() if cursor.field == "points" and points_in_words(value, pack, mission) != VARIES:
            return points_in_words(value, pack, mission)
        case Formula():
            return formula_in_words(value, pack, mission)
        case Prose():
            return read(cursor)
        case Fraction() | Band():
            return with_minus(show_number(value) if isinstance(value, Fraction) else value)
        case Model():
            return title(cursor) or _untitled(cursor)
    return str(value)


def _untitled(cursor: Cursor) -> str:
    if isinstance(cursor.value, Overall):
        return f"decided by {', then '.join(map(shown, cursor.under('compare').entries()))}"
    parts = () if isinstance(cursor.value, Item) else (cursor.under(key) for key, part in cursor.value if part)
    return gist(cursor) or "; ".join(map(shown, parts)) or noun(cursor)


def place_in_words(cursor: Cursor) -> str:
    """Where a deployment, an exit, a marker or any other area lies."""
    if (mission := cursor.mission) is None:
        return ""
    boards = [each.value for each in cursor.trail() if isinstance(each.value, Board)]
    stage = pick(mission.stages, cursor.value.stage) if isinstance(cursor.value, Placement) else None
    places = Places(
        cursor.version.shown.names, mission, stage.board if stage else boards[0] if boards else mission.board
    )
    match cursor.value:
        case Placement():
            return places.placement(cursor.value)
        case Exit():
            return places.exit(cursor.value)
        case Marker():
            return places.marker(cursor.value)
        case Building():
            return places.building(cursor.value)
        case Zone():
            return places.zone(cursor.value)
    return places.area(cursor.value)


def gist(cursor: Cursor) -> str:
    """What a new item says, so that a player need not look it up."""
    item = cursor.value
    told = [key for key in ("goal", "ruling", "text", "cells") if getattr(item, key, None)]
    told = told or [key for key in ("note", "ask") if getattr(item, key, None)]
    return sentences(*_particulars(cursor, is_told=bool(told)), *(shown(cursor.under(key)) for key in told))


def _particulars(cursor: Cursor, is_told: bool) -> Iterator[str]:
    """A formula is put into words only where its author wrote none. A clause's name is its own sentence."""
    item = cursor.value
    yield place_in_words(cursor) if isinstance(item, Area) else ""
    if isinstance(item, Row) and item.reroll:
        yield "roll again" if item.must_reroll else "may be rolled again"
    if isinstance(item, Unit | Marker | Building):
        yield ", ".join(f"{label(each)} {shown(each)}" for each in map(cursor.under("stats").at_key, item.stats))
    phrases = _FIGURES | ({} if is_told or isinstance(item, Clause) else _FORMULAS)
    keys = (key for key in phrases if getattr(item, key, None) and not isinstance(getattr(item, key), tuple))
    yield " ".join(phrases[key].format(shown(cursor.under(key))) for key in keys)
