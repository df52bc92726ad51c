"""Differences come in; changes go out, each as a player would say it."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from missiondeck.diff.change import Change, Kind, Words
from missiondeck.diff.differences import Difference
from missiondeck.diff.pairing import is_positional
from missiondeck.diff.prose import changes_meaning, word_by_word
from missiondeck.diff.spot import Spot
from missiondeck.diff.vocabulary import (
    gist,
    label,
    noun,
    place_in_words,
    read,
    row_label,
    shown,
    title,
    weight_of,
    where,
)
from missiondeck.model.base import Item, Model
from missiondeck.model.board import Area
from missiondeck.model.force import Group, Unit
from missiondeck.model.mission import Mission
from missiondeck.model.names import squash
from missiondeck.model.numbers import Parsed, show_number
from missiondeck.model.pack import Pack
from missiondeck.model.rule import Rule, Secondary
from missiondeck.model.table import Row
from missiondeck.model.text import Prose

Described = tuple[Difference, Change]
ARROW = "\u2192"
# The keys that `Places` puts into one sentence.
_PLACE_KEYS = frozenset({*Area.model_fields, "enter", "exit", "edge", "turns", "from_turn", "to_turn", "spacing",
                         "facing", "radius", "secret", "placed_by", "split"})  # fmt: skip
_BRIEF = 60


def describe(differences: list[Difference]) -> Iterator[Described]:
    """Each change comes with the difference that it was first seen in."""
    topics: dict[tuple[str, int], list[Difference]] = defaultdict(list)
    for difference in differences:
        topics[(topic := _topic(difference)), id(difference.new.owner if topic else difference)].append(difference)
    for (topic, _), group in topics.items():
        whole = _renaming(group) if topic == "name" else _placing(group) if topic == "place" else None
        yield from ((each, _one(each)) for each in group) if whole is None else whole


def _topic(difference: Difference) -> str:
    """Differences in one item that share a topic are told as one change."""
    holder, field = difference.new.holder, difference.new.field
    if difference.kind != "changed" or not isinstance(holder, Item):
        return ""
    if field in ("id", "name", "formerly", "aliases") or (field == "pilot" and isinstance(holder, Unit)):
        return "name"
    if field == "number" and isinstance(holder, Mission | Rule | Secondary):
        return "name"
    return "place" if isinstance(holder, Area) and field in _PLACE_KEYS else ""


def as_json(value: object) -> JsonValue:
    if isinstance(value, Model):
        return value.model_dump(mode="json", exclude_defaults=True)
    if isinstance(value, tuple):
        return [as_json(entry) for entry in value]
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else show_number(value)
    return str(value) if isinstance(value, Parsed | str) else to_jsonable_python(value)


def _change(kind: Kind, difference: Difference, says: str, words: tuple[Words, ...] = ()) -> Change:
    spot = difference.spot
    about, way = where(difference.new)
    if isinstance(spot.value, Item) and isinstance(spot.holder, Pack):
        about = title(spot)
    return Change(
        pack=difference.new.reading.loaded.id,
        mission=(difference.new.mission or spot.mission or _NO_MISSION).id or None,
        kind=kind,
        weight=weight_of(spot),
        path=spot.path,
        old=as_json(difference.old.value),
        new=as_json(difference.new.value),
        about=about,
        says=", ".join(filter(None, (way, says))),
        words=words,
    )


_NO_MISSION = Mission(name="")


def _one(difference: Difference) -> Change:
    old, new, spot = difference.old, difference.new, difference.spot
    if difference.kind in ("added", "removed"):
        name = "" if isinstance(spot.holder, Pack) else title(spot)
        name = name if noun(spot) in name.split() else f"{noun(spot)} \u201c{name}\u201d" if name else noun(spot)
        words = f"new {name}" if spot is new else f"{name} removed"
        told = gist(spot) if spot is new or not title(spot) or isinstance(spot.value, Row) else ""
        fate: Literal["new", "cut"] = "new" if spot is new else "cut"
        return _change(difference.kind, difference, words, (Words(fate, told),) if told else ())
    if difference.kind == "moved":
        return _move(difference)
    if difference.kind == "reordered":
        return _change("reordered", difference, f"order of {label(new)} {shown(old)} {ARROW} {shown(new)}")
    if new.picture():
        return _change("changed", difference, f"{label(new)} replaced")
    if isinstance(new.value, Prose) and not new.key:
        return _rewording(difference)
    before, after = shown(old), shown(new)
    if before == after:
        before, after = (json.dumps(as_json(each.value), ensure_ascii=False) for each in (old, new))
    if len(before + after) > 2 * _BRIEF:
        return _change("changed", difference, f"{label(new)} changed".strip(), word_by_word(before, after))
    if isinstance(new.holder, Row) and new.field == "cells":
        return _change("changed", difference, f"{before} {ARROW} {after}")
    return _change("changed", difference, f"{label(new)} {before} {ARROW} {after}".strip())


def _move(difference: Difference) -> Change:
    spots = (difference.old, difference.new)
    inside = difference.new.mission is not None
    homes = [
        " ".join(
            filter(
                None, (title(each) for each in spot.trail() if each is not spot and not isinstance(each.value, Mission))
            )
        )
        or label(spot)
        for spot in spots
    ]
    name = "" if isinstance(difference.new.holder, Pack) else title(difference.new)
    change = _change("moved", difference, "")
    says = f"{name} moved from {homes[0]} to {homes[1]}".strip()
    is_play = inside and isinstance(difference.new.value, Unit | Group)
    return replace(change, old=spots[0].path, new=spots[1].path, says=says, weight="play" if is_play else "wording")


def _rewording(difference: Difference) -> Change:
    old, new, name = read(difference.old), read(difference.new), label(difference.new)
    if old == new:
        return replace(
            _change("changed", difference, f"links, emphasis or checked figures in the {name or 'text'}"),
            weight="upkeep",
        )
    words = word_by_word(old, new)
    change = _change("reworded", difference, _edits(name, old, new, words), words)
    # Scoring is played by its formulas, so its text can come and go with no change to play.
    is_whole_rule = not (old and new) and ".scoring." not in difference.new.path
    is_play = is_whole_rule or difference.new.field == "ruling" or changes_meaning(old, new)
    return replace(change, weight="wording") if change.weight == "play" and not is_play else change


def _edits(name: str, old: str, new: str, words: tuple[Words, ...]) -> str:
    match [run for run in words if run.fate != "kept"]:
        case _ if not old or not new:
            return f"{name or 'text'} {'removed' if old else 'added'}"
        case [Words("cut", cut), Words("new", put)] if len(cut + put) <= _BRIEF and _are_adjacent(words):
            edit = (words if words[0].isdigit() else f"\u201c{words}\u201d" for words in (cut, put))
            return f"{name} {f' {ARROW} '.join(edit)}".strip()
    return f"{name} reworded".strip()


def _are_adjacent(words: tuple[Words, ...]) -> bool:
    edits = [place for place, run in enumerate(words) if run.fate != "kept"]
    return not "".join(run.text for run in words[edits[0] + 1 : edits[-1]]).strip()


def _whole(group: list[Difference], kind: Kind, says: str, words: tuple[Words, ...] = ()) -> Change:
    """One change for several fields of one item."""
    change = _change(kind, group[0], says, words)
    if len(group) == 1:
        return change
    old, new = ({each.new.field: as_json(getattr(each, age).value) for each in group} for age in ("old", "new"))
    return replace(change, path=change.path.rpartition(".")[0], old=old, new=new)


def _placing(group: list[Difference]) -> list[Described] | None:
    old, new = (place_in_words(_owner(spot)) or "anywhere" for spot in (group[0].old, group[0].new))
    if old == new:
        return None
    return [(group[0], _whole(group, "changed", f"{old.rstrip('.')} {ARROW} {new.rstrip('.')}"))]


def _owner(spot: Spot) -> Spot:
    assert spot.owner is not None
    return spot.owner


def _renaming(group: list[Difference]) -> list[Described]:
    """The id, and old names that are kept for links, only follow a new name."""
    old, new = _owner(group[0].old), _owner(group[0].new)
    fields = {each.new.field: each for each in group}
    named = [fields[field] for field in ("name", "pilot", "number") if field in fields]
    kept = [each for each in group if each.new.field in ("formerly", "aliases") and not _only_keeps(each, old.value)]
    if not named and "id" in fields and _has_own_id(old.value) | _has_own_id(new.value):
        named = [fields["id"]]
    rest = [(each, _one(each)) for each in (kept if named else [each for each in group if each.new.field != "id"])]
    if not named:
        return rest
    change = _whole(named, "renamed", "")
    about, way = where(new)
    if isinstance(new.holder, Pack):
        says = ", ".join(_renamed(each, "") for each in named)
    else:
        says = ", ".join(filter(None, (way, *(_renamed(each, title(new) or noun(new)) for each in named))))
    return [
        (
            named[0],
            replace(change, about=title(new) or title(old) if isinstance(new.holder, Pack) else about, says=says),
        ),
        *rest,
    ]


def _renamed(difference: Difference, name: str) -> str:
    old, new, field = shown(difference.old), shown(difference.new), difference.new.field
    if isinstance(difference.new.holder, Row) and field == "name":
        result = _owner(difference.new).under("cells")
        return f"row {row_label(old)} {ARROW} {row_label(new)}" + (
            f" ({shown(result)})" if len(result.value) == 1 else ""
        )
    if field in ("id", "number"):
        return f"{name} {field} {old} {ARROW} {new}".strip()
    return f"\u201c{old}\u201d renamed \u201c{new}\u201d" if name else f"renamed, was \u201c{old}\u201d"


def _only_keeps(difference: Difference, was: Item) -> bool:
    old, new = (set(map(squash, spot.value)) for spot in (difference.old, difference.new))
    return old <= new and new - old <= {squash(was.id), squash(was.name)}


def _has_own_id(item: Item) -> bool:
    """Whether the author chose its id, which otherwise follows its place in its list or one of its other keys."""
    firsts = {key: str(value[0] if isinstance(value, tuple) else value) for key, value in item if value}
    return isinstance(item, Mission) or not (is_positional(item) or item.id == item.default_id(firsts))
