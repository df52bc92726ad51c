"""Put one difference into a player's words."""

import json
from dataclasses import replace
from fractions import Fraction

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from missiondeck.diff.change import Change, Kind, WordRun
from missiondeck.diff.matching.cursor import Cursor
from missiondeck.diff.matching.differences import Difference
from missiondeck.diff.wording.names_and_values import gist, label, noun, read, shown, title, where
from missiondeck.diff.wording.spelling_only import differs_only_in_spelling
from missiondeck.diff.wording.word_diff import ARROW, in_brief, word_by_word
from missiondeck.model import (
    CELL_KINDS,
    Fact,
    Formula,
    Group,
    Item,
    Mission,
    Model,
    Pack,
    Parsed,
    Prose,
    Row,
    Table,
    Unit,
    Weight,
    canonical_json,
    order_matters,
)
from missiondeck.support import listed, show_number

_NOTHING = (None, "", ())
# Past so many characters in all, two values are easier to tell apart word by word.
_SHORT_VALUES, _SHORT_FORMULAS = 120, 40


def _as_json(value: object) -> JsonValue:
    if isinstance(value, Model):
        return value.model_dump(mode="json", exclude_defaults=True)
    if isinstance(value, tuple):
        return [_as_json(entry) for entry in value]
    if isinstance(value, Fraction):
        return int(value) if value.denominator == 1 else show_number(value)
    return str(value) if isinstance(value, Parsed | str) else to_jsonable_python(value)


def _change(kind: Kind, difference: Difference, says: str, words: tuple[WordRun, ...] = ()) -> Change:
    cursor = difference.cursor
    about, way = where(difference.new)
    if isinstance(cursor.value, Item) and isinstance(cursor.holder, Pack):
        about = title(cursor)
    mission = difference.new.mission or cursor.mission
    return Change(
        pack=difference.new.version.loaded.id,
        mission=mission.id if mission else None,
        kind=kind,
        weight=cursor.weight,
        path=cursor.path,
        old=_as_json(difference.old.value),
        new=_as_json(difference.new.value),
        about=about,
        says=(" " if says in ("changed", "reworded") else ", ").join(filter(None, (way, says))),
        words=words,
    )


def describe_change(difference: Difference) -> Change:
    old, new = difference.old, difference.new
    if difference.kind in ("added", "removed"):
        return _coming_or_going(difference)
    if difference.kind == "moved":
        return _move(difference)
    if difference.kind == "reordered":
        return _change("reordered", difference, f"order of {label(new)} {shown(old)} {ARROW} {shown(new)}")
    if new.picture():
        return _change("changed", difference, f"{label(new)} replaced")
    if pictures := new.replaced_pictures(old):
        replaced = f"{listed(pictures)} replaced"
        if old.meaning() == new.meaning() or new.key:
            return _change("changed", difference, f"picture {replaced}")
        reworded = _rewording(difference)
        return replace(reworded, weight=new.weight, says=f"picture {replaced}, and {reworded.says}")
    if isinstance(new.value, Prose) and not new.key:
        return _rewording(difference)
    change = _change("changed", difference, *_new_value(old, new))
    return weighed(change, difference, shown(old), shown(new)) if _is_text(old) and _is_text(new) else change


def _is_text(cursor: Cursor) -> bool:
    """Whether it is words to play by: a fact's question, or prose in a mapping or in cells that name nothing."""
    if isinstance(cursor.value, tuple):
        table = cursor.owner and cursor.owner.holder
        is_names = isinstance(table, Table) and table.lists in CELL_KINDS
        return bool(cursor.value) and not is_names and all(isinstance(each, Prose) for each in cursor.value)
    return isinstance(cursor.value, Prose) or (isinstance(cursor.holder, Fact) and cursor.field == "ask")


def weighed(change: Change, difference: Difference, old: str, new: str) -> Change:
    """An edit to a rule changes play, unless it is only spelling. Its author may still mark it as wording."""
    is_spelling = differs_only_in_spelling(old, new, difference.old.version.uses, difference.new.version.uses)
    return replace(
        change, texts=(old, new), weight="wording" if is_spelling and change.weight == "play" else change.weight
    )


def _new_value(old: Cursor, new: Cursor) -> tuple[str, tuple[WordRun, ...]]:
    name, before, after = label(new), shown(old), shown(new)
    if isinstance(new.value, bool) and (phrase := new.traits.when_yes if new.value else new.traits.when_no):
        return phrase, ()
    if before == after:
        before, after = (json.dumps(_as_json(each.value), ensure_ascii=False) for each in (old, new))
    if (name or isinstance(new.value, Model)) and old.value in _NOTHING:
        return f"{name} now {after}".lstrip(), ()
    if (name or isinstance(old.value, Model)) and new.value in _NOTHING:
        return f"{name} dropped, was {before}".lstrip(), ()
    if name and isinstance(new.value, tuple) and (told := _members(old, new)):
        return told, ()
    if len(before + after) > (_SHORT_FORMULAS if isinstance(new.value, Formula) else _SHORT_VALUES):
        return edited(name, before, after)
    return f"{name} {before} {ARROW} {after}".strip(), ()


def _members(old: Cursor, new: Cursor) -> str:
    """What joined or left a list. Empty if its order counts, and it did more than grow or shrink at its end."""
    if order_matters(new.holder, new.field) and any(a != b for a, b in zip(old.value, new.value, strict=False)):
        return ""
    olds, news = ({canonical_json(each.meaning()): shown(each) for each in cursor.entries()} for cursor in (old, new))
    added, removed = (listed(a[key] for key in a if key not in b) for a, b in ((news, olds), (olds, news)))
    told = ", ".join(filter(None, (added and f"{added} added", removed and f"{removed} removed")))
    return told and f"{label(new)}: {told}"


def edited(name: str, old: str, new: str, verb: str = "changed") -> tuple[str, tuple[WordRun, ...]]:
    """What to say of two texts, and their words."""
    words = word_by_word(old, new)
    if not old or not new:
        return f"{name or 'text'} {'removed' if old else 'added'}", words
    return f"{name} {in_brief(words) or verb}".strip(), words


def _coming_or_going(difference: Difference) -> Change:
    cursor, kind = difference.cursor, noun(difference.cursor)
    name = "" if isinstance(cursor.holder, Pack) else title(cursor)
    name = name if kind in name.split() else f"{kind} \u201c{name}\u201d" if name else kind
    told = gist(cursor)
    if difference.kind == "added":
        return _change("added", difference, f"new {name}", (WordRun("new", told),) if told else ())
    needs_telling = told and (not title(cursor) or isinstance(cursor.value, Row))
    return _change("removed", difference, f"{name} removed", (WordRun("cut", told),) if needs_telling else ())


def _move(difference: Difference) -> Change:
    old, new = difference.old, difference.new
    name = "" if isinstance(new.holder, Pack) else title(new)
    says = f"{name} moved from {_home(old)} to {_home(new)}".strip()
    weight: Weight = "play" if isinstance(new.value, Unit | Group) else "wording"
    return replace(_change("moved", difference, ""), old=old.path, new=new.path, says=says, weight=weight)


def _home(cursor: Cursor) -> str:
    owners = (each for each in cursor.trail() if each is not cursor and not isinstance(each.value, Mission))
    return " ".join(filter(None, map(title, owners))) or label(cursor)


def _rewording(difference: Difference) -> Change:
    old, new, name = read(difference.old), read(difference.new), label(difference.new)
    if old == new:
        was, now = (each.link_targets() for each in (difference.old, difference.new))
        if was - now and now - was:
            return _change("changed", difference, f"a link in the {name or 'text'} now names something else")
        says = f"links, emphasis or checked figures in the {name or 'text'}"
        return replace(_change("changed", difference, says), weight="upkeep")
    return weighed(_change("reworded", difference, *edited(name, old, new, "reworded")), difference, old, new)


def describe_together(group: list[Difference], kind: Kind, says: str, words: tuple[WordRun, ...] = ()) -> Change:
    """One change for several fields of one item."""
    change = _change(kind, group[0], says, words)
    if len(group) == 1:
        return change
    old, new = ({each.new.field: _as_json(getattr(each, age).value) for each in group} for age in ("old", "new"))
    return replace(change, path=change.path.rpartition(".")[0], old=old, new=new)
