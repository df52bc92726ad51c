"""Group the differences in one item's name, or in its place on the board, into one change."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from missiondeck.diff.change import Change
from missiondeck.diff.matching.cursor import Cursor
from missiondeck.diff.matching.differences import Difference
from missiondeck.diff.matching.pairing import is_positional
from missiondeck.diff.wording.change_text import describe_change, describe_together, edited, weighed
from missiondeck.diff.wording.names_and_values import noun, place_in_words, row_label, shown, title, where
from missiondeck.diff.wording.word_diff import ARROW
from missiondeck.model import Area, Clause, ConditionUse, Goal, Item, Mission, Pack, Row, Rule, Secondary, Unit, squash

Described = tuple[Difference, Change]


def group_differences(differences: list[Difference]) -> Iterator[Described]:
    """Each change comes with the difference that it was first seen in."""
    topics: dict[tuple[str, int], list[Difference]] = defaultdict(list)
    for difference in differences:
        topics[(topic := _topic(difference)), id(difference.new.owner if topic else difference)].append(difference)
    for (topic, _), group in topics.items():
        whole = _renaming(group) if topic == "name" else _placing(group) if topic == "place" else None
        yield from ((each, describe_change(each)) for each in group) if whole is None else whole


def _topic(difference: Difference) -> str:
    """Differences in one item that share a topic are told as one change."""
    holder, field = difference.new.holder, difference.new.field
    if difference.kind != "changed" or not isinstance(holder, Item):
        return ""
    if field in ("id", "name", "formerly", "aliases") or (field == "pilot" and isinstance(holder, Unit)):
        return "name"
    if field == "number" and isinstance(holder, Mission | Rule | Secondary):
        return "name"
    is_place = difference.new.traits.is_place or (isinstance(holder, Area) and field in Area.model_fields)
    return "place" if is_place else ""


def _placing(group: list[Difference]) -> list[Described] | None:
    nowhere = "The whole board." if isinstance(group[0].new.holder, ConditionUse) else "Not given."
    old, new = (place_in_words(_owner(cursor)) or nowhere for cursor in (group[0].old, group[0].new))
    if old == new:
        return None
    name = "position" if [each.new.field for each in group] == ["at"] else ""
    return [(group[0], describe_together(group, "changed", *edited(name, old, new)))]


def _owner(cursor: Cursor) -> Cursor:
    assert cursor.owner is not None
    return cursor.owner


def _renaming(group: list[Difference]) -> list[Described]:
    """The id, and old names that are kept for links, only follow a new name."""
    old, new = _owner(group[0].old), _owner(group[0].new)
    fields = {each.new.field: each for each in group}
    named = [fields[field] for field in ("name", "pilot", "number") if field in fields]
    kept = [each for each in group if each.new.field in ("formerly", "aliases") and not _only_keeps(each, old.value)]
    if not named and "id" in fields and (_has_own_id(old.value) or _has_own_id(new.value)):
        named = [fields["id"]]
    rest = [
        (each, describe_change(each))
        for each in (kept if named else [each for each in group if each.new.field != "id"])
    ]
    if not named:
        return rest
    change = describe_together(named, "renamed", "")
    about, way = where(new)
    name = title(new) or noun(new)
    if isinstance(new.holder, Pack):
        about, name = name, ""
    says = ", ".join(filter(None, (way, *(_renamed(each, name) for each in named))))
    if isinstance(new.value, Clause | Goal) and "name" in fields:  # its name is the rule that players read
        told, words = edited(noun(new), old.value.name, new.value.name, "reworded")
        says = ", ".join(filter(None, (way, told)))
        change = weighed(replace(change, weight=new.weight, words=words), named[0], old.value.name, new.value.name)
    return [(named[0], replace(change, about=about, says=says)), *rest]


def _renamed(difference: Difference, name: str) -> str:
    old, new, field = shown(difference.old), shown(difference.new), difference.new.field
    if isinstance(difference.new.holder, Row) and field == "name":
        cells, then = map(_owner(difference.new).under, ("cells", "then"))
        gives = f"({shown(cells)})" if len(cells.value) == 1 else f"({shown(then)})" if then.value else ""
        return f"row {row_label(old)} {ARROW} {row_label(new)} {gives}".strip()
    if field in ("id", "number"):
        return f"{name} {field} {old} {ARROW} {new}".strip()
    if _owner(difference.new).path in difference.old.version.guesses:
        return (
            f"\u201c{old}\u201d probably renamed \u201c{new}\u201d (a guess)"
            if name
            else f"probably renamed from \u201c{old}\u201d (a guess)"
        )
    return f"\u201c{old}\u201d renamed \u201c{new}\u201d" if name else f"renamed, was \u201c{old}\u201d"


def _only_keeps(difference: Difference, was: Item) -> bool:
    old, new = (set(map(squash, cursor.value)) for cursor in (difference.old, difference.new))
    return old <= new and new - old <= {squash(was.id), squash(was.name)}


def _has_own_id(item: Item) -> bool:
    """Whether the author chose its id, which otherwise follows its place in its list or one of its other keys."""
    firsts = {key: str(value[0] if isinstance(value, tuple) else value) for key, value in item if value}
    return isinstance(item, Mission) or not (is_positional(item) or item.id == item.default_id(firsts))
