"""A spot in a pack comes in; a player's words for it go out. A field with no words here goes by its key."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from missiondeck.diff.essence import as_read, is_among
from missiondeck.diff.spot import Spot
from missiondeck.model.base import Item, Model, Named, is_within
from missiondeck.model.board import Area, Board, Building, Exit, Marker, Placement, Zone
from missiondeck.model.erratum import Erratum
from missiondeck.model.force import Group, Side, Unit
from missiondeck.model.mission import Image, Mission
from missiondeck.model.names import pick
from missiondeck.model.numbers import Band, show_number
from missiondeck.model.pack import Credits, Pack
from missiondeck.model.rule import Rule, Step
from missiondeck.model.scoring import Award, Clause, Example, Fact, Ladder, Overall, Result, Scoring, Value, Win
from missiondeck.model.table import Row, Table
from missiondeck.model.text import Formula, Prose
from missiondeck.present.english import listed, sentences, with_minus
from missiondeck.present.formulas import formula_in_words, points_in_words
from missiondeck.present.places import Places
from missiondeck.present.prose import with_values
from missiondeck.scoring.claims import Fixed

_FIELDS: Mapping[tuple[type[Model], str], str] = {
    (Mission, "turns"): "turn limit", (Mission, "uses"): "shared rules", (Mission, "extends"): "variant of",
    (Mission, "image"): "picture", (Mission, "setup"): "set-up steps", (Pack, "setup"): "set-up steps",
    (Image, "file"): "picture", (Image, "text"): "description of the picture", (Board, "size"): "board size",
    (Board, "measure"): "distances in", (Board, "layout"): "layout of the sheets", (Board, "text"): "board",
    (Side, "home"): "home edge", (Placement, "count"): "most units", (Placement, "groups"): "units",
    (Placement, "roll"): "roll on", (Scoring, "text"): "scoring", (Scoring, "max"): "cap on all points",
    (Award, "for_each"): "earned for each", (Award, "side"): "open to", (Step, "roll_off"): "roll-off",
    (Award, "at_turn"): "scored on turn", (Result, "band"): "total", (Fact, "ask"): "question",
    (Fact, "number"): "range", (Fact, "only_if"): "asked only if",
    (Fact, "one_of"): "choices", (Fact, "things"): "recorded for", (Fact, "each"): "recorded for each",
    (Fact, "at_most"): "longest list", (Value, "value"): "formula", (Model, "only_if"): "rolled only if",
    (Row, "cells"): "", (Row, "then"): "next table", (Row, "name"): "", (Table, "draw"): "most rolls",
    (Unit, "unit"): "", (Step, "roll"): "roll on", (Step, "veto"): "vetoes", (Overall, "compare"): "tie-breakers",
    (Credits, "by"): "credited to", (Scoring, "carries"): "points carried forward",
    (Erratum, "correct"): "correction", (Item, "formerly"): "former ids", (Named, "aliases"): "other names",
    (Model, "max"): "cap for a game", (Model, "max_per_turn"): "cap for a turn", (Model, "when"): "condition",
    (Model, "from_turn"): "first turn", (Model, "to_turn"): "last turn", (Model, "remind"): "reminder on turns",
    (Item, "text"): "", (Item, "count"): "number", (Item, "stats"): "", (Item, "effects"): "", (Pack, "overall"): "",
}  # fmt: skip
# What it means when a yes-or-no value turns to yes, and when it turns to no.
_SWITCHES: Mapping[tuple[type[Model], str], tuple[str, str]] = {
    (Award, "once"): ("now scored only once", "no longer scored only once"),
    (Erratum, "changes_play"): ("now matters at the table", "no longer matters at the table"),
    (Fact, "at_start"): ("now settled before turn 1", "no longer settled before turn 1"),
    (Fact, "stays"): ("now carried into the next turn", "no longer carried into the next turn"),
    (Model, "optional"): ("may now be left out", "must now be fielded"),
    (Model, "secret"): ("now kept secret", "no longer secret"),
    (Result, "otherwise"): ("now given if no other result is", "no longer given just because no other result is"),
    (Row, "reroll"): ("now rolled again", "no longer rolled again"),
    (Step, "each_side"): ("each side now rolls for itself", "now rolled once for both sides"),
    (Win, "overrides"): ("now wins whatever the points say", "no longer wins whatever the points say"),
}
# What an item is called in these lists. In any other it goes by the name of its type.
_NOUNS = {
    "ends": "way to end", "always": "limit on the record", "wins": "automatic win", "facts": "thing to record",
    "setup": "set-up step", "secondaries": "secondary objective", "deploy": "deployment", "awards": "way to score",
    "victories": "level of victory", "defeats": "level of defeat", "sheets": "map sheet", "compare": "tie-breaker",
    "values": "scoring term", "points": "carried result",
}  # fmt: skip
_FIGURES = {"points": "worth {}", "band": "on a total of {}", "then": "roll on {}"}
_FORMULAS = {"value": "{}", "for_each": "times {}", "when": "if {}"}


def label(spot: Spot) -> str:
    """What a value is called, after the title of the item that holds it. It may need no word."""
    known = (words for (kind, field), words in _FIELDS.items() if field == spot.field and isinstance(spot.holder, kind))
    stat = pick(spot.reading.shown.pack.stats, spot.key) if spot.field == "stats" else None
    return f"{next(known, spot.field.replace('_', ' '))} {stat.name if stat else spot.key}".strip()


def switched(spot: Spot) -> str:
    known = (words for key, words in _SWITCHES.items() if is_among(spot.holder, spot.field, [key]))
    return next(known, ("", ""))[not spot.value]


def noun(spot: Spot) -> str:
    if isinstance(spot.value, Erratum):
        return "ruling" if spot.value.ruling else "note"
    if isinstance(spot.value, Rule) and isinstance(spot.holder, Pack):
        return "chapter"
    return _NOUNS.get(spot.field) or re.sub(r"(?<=.)(?=[A-Z])", " ", type(spot.value).__name__).lower()


def title(spot: Spot) -> str:
    """An item as players would pick it out. Empty for a model that is no item, or for one that has no name."""
    match item := spot.value:
        case Unit():
            return f"{item.pilot or item.name} ({item.unit})" if item.pilot or item.name else item.unit
        case Row():
            return f"row {row_label(item.name)}" if spot.holder.dice else item.name
        case Table() if not re.search(r"\b(table|list|chart)", item.name, re.IGNORECASE):
            return f"{item.name} table"
        case Placement():
            targets = ((name, spot.reading.shown.names.find(name, name.KINDS, spot.path)) for name in item.groups)
            return item.name or listed(target.name if target else name for name, target in targets)
        case Building():
            return " at ".join(filter(None, (item.name, listed(item.hexes))))
        case Erratum():
            return item.name
    return item.name if isinstance(item, Item) else ""


def row_label(name: str) -> str:
    return with_minus(name).replace(" to ", "\u2013")


def where(spot: Spot) -> tuple[str, str]:
    """The mission, chapter or other part of the pack that holds a value, and the way from there to the value."""
    owners = [each for each in spot.trail() if each is not spot and isinstance(each.value, Item)]
    if not owners:
        return "Overall result" if is_within(spot.path, "overall") else "The pack", ""
    owners = [each for each in owners if not isinstance(each.value, Ladder) or len(each.holder.ladders) > 1]
    if any(isinstance(each.value, Unit) for each in owners):
        owners = [each for each in owners if not isinstance(each.value, Side | Group)]
    if isinstance(owners[0].value, Value):
        return "Overall result", _step(owners[0])
    return _step(owners[0]), ", ".join(map(_step, owners[1:]))


def _step(spot: Spot) -> str:
    if title(spot) and isinstance(spot.value, Placement | Exit | Example | Ladder):
        return f"{title(spot)} {noun(spot)}"
    return title(spot) or noun(spot)


def read(spot: Spot) -> str:
    """Prose as its page shows it."""
    return as_read(with_values(spot.value or "", Fixed(spot.reading.shown.pack, spot.mission)))


def shown(spot: Spot) -> str:
    value, scoring = spot.value, spot.mission.scoring if spot.mission else Scoring()
    match value:
        case bool():
            return "yes" if value else "no"
        case None | "" | ():
            return "none"
        case tuple():
            return ", ".join(shown(entry) for entry in spot.entries())
        case dict():
            return "; ".join(f"{key}: {shown(spot.at_key(key))}" for key in value)
        case list():
            return shown(replace(spot, value=tuple(value)))
        case Formula() if spot.field == "points" and points_in_words(value, scoring) != "Varies":
            return points_in_words(value, scoring)
        case Formula():
            return formula_in_words(value, scoring)
        case Prose():
            return read(spot)
        case Fraction() | Band():
            return with_minus(show_number(value) if isinstance(value, Fraction) else value)
        case Model():
            return title(spot) or _untitled(spot)
    return str(value)


def _untitled(spot: Spot) -> str:
    if isinstance(spot.value, Overall):
        return f"decided by {', then '.join(map(shown, spot.under('compare').entries()))}"
    parts = () if isinstance(spot.value, Item) else (spot.under(key) for key, part in spot.value if part)
    return gist(spot) or "; ".join(map(shown, parts)) or noun(spot)


def place_in_words(spot: Spot) -> str:
    """Where a deployment, an exit, a marker or any other area lies."""
    if (mission := spot.mission) is None:
        return ""
    boards = [each.value for each in spot.trail() if isinstance(each.value, Board)]
    stage = pick(mission.stages, spot.value.stage) if isinstance(spot.value, Placement) else None
    places = Places(spot.reading.shown.names, mission, stage.board if stage else boards[0] if boards else mission.board)
    match spot.value:
        case Placement():
            return places.placement(spot.value)
        case Exit():
            return places.exit(spot.value)
        case Marker():
            return places.marker(spot.value)
        case Zone():
            return places.zone(spot.value)
    return places.area(spot.value)


def gist(spot: Spot) -> str:
    """What a new item says, so that a player need not look it up."""
    item = spot.value
    told = [key for key in ("goal", "ruling", "text", "cells") if getattr(item, key, None)]
    told = told or [key for key in ("note", "ask") if getattr(item, key, None)]
    return sentences(*_particulars(spot, is_told=bool(told)), *(shown(spot.under(key)) for key in told))


def _particulars(spot: Spot, is_told: bool) -> Iterator[str]:
    """A formula is put into words only where its author wrote none. A clause's name is its own sentence."""
    item = spot.value
    yield place_in_words(spot) if isinstance(item, Area) else ""
    yield "roll again" if isinstance(item, Row) and item.reroll else ""
    if isinstance(item, Unit | Marker | Building):
        yield ", ".join(f"{label(each)} {shown(each)}" for each in map(spot.under("stats").at_key, item.stats))
    phrases = _FIGURES | ({} if is_told or isinstance(item, Clause) else _FORMULAS)
    keys = (key for key in phrases if getattr(item, key, None) and not isinstance(getattr(item, key), tuple))
    yield " ".join(phrases[key].format(shown(spot.under(key))) for key in keys)
