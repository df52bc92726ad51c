"""Compare a count in prose, such as "all four crates", with the things that a mission places or lists."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from missiondeck.check.english.figure import DataFigure
from missiondeck.check.english.mentions import Mention
from missiondeck.check.english.mission_figures import MARKERS
from missiondeck.check.english.passages import Passage
from missiondeck.check.english.words import Stems, head, stem, stems
from missiondeck.model import Board, Dice, Fact, Group, Mission, Pack, Side, join, pick, roster
from missiondeck.support import counted

_BOARD_NOUNS = {
    "markers": MARKERS, "zones": stems("zone area"), "buildings": stems("building"),
    "sheets": stems("sheet mapsheet map"),
}  # fmt: skip
_ALL = re.compile(r"\b(?:all|the|these|those|their|its|your|among|there (?:are|is)(?: only| just)?|[a-z]+'s) $")
_PLACED = re.compile(
    r"\b(?:places?|placing|a total of|put|set up|scatter|uses?|play on|has|contains|(?:fight|battle)s? (?:over|for)) $"
)
_SOME = re.compile(
    r"\w+(ed|est)|other|remaining|first|last|same|next|new|extra|additional|enemy|friendly|adjacent|outer|inner|"
    r"central|centre|center|middle|home|surviving|(north|south|east|west)\w*"
)
_WHICH = re.compile(r" (?:that|which|who|you|they|it|nearest|closest|furthest|farthest|in|on|with|not|\w+ed)\b")
_NUMBERED = re.compile(r"\bnumber\w*(?: \w+){0,3} (?:1|one) to $")
_INTRODUCTIONS = re.compile(r"(^|\.)(goal|summary|board\.text|(sides|groups)\.[^.]+\.text)$")


@dataclass(frozen=True)
class Countable:
    """`count` things that answer to `nouns`, and are told apart by `words`. It adds up with the others of its `heap`.

    `count` is None if it is settled at the table. A fact's range is only a `bound`.
    """

    nouns: Stems
    words: Stems
    count: int | None
    path: str
    heap: str
    parts: tuple[str, ...] = ()
    bound: bool = False
    dice: Dice | None = None


def things_in(pack: Pack, mission: Mission | None, values: list[tuple[str, Any]]) -> Iterator[Countable]:
    if mission is None:
        yield Countable(stems("mission scenario"), frozenset(), len(pack.missions), "missions", "missions")
        if pack.secondaries:
            nouns = stems("secondary objective")
            yield Countable(nouns, stems("secondary"), len(pack.secondaries), "secondaries", "secondaries")
        return
    for path, value in values:
        if isinstance(value, Board):
            yield from _placed(path, value)
        elif isinstance(value, Fact) and value.things:
            nouns = frozenset(map(head, value.things))
            yield Countable(nouns, nouns, len(value.things), join(path, "for"), path, bound=True)
        elif isinstance(value, Fact) and value.number and value.number.high:
            nouns = frozenset(stem(word) for word in re.findall(r"\w+s\b", f"{value.ask} {value.id}")) - stems("units")
            yield Countable(nouns, stems(value.ask), int(value.number.high), join(path, "number"), path, bound=True)
    yield from _forces(pack, mission)
    for side in mission.sides:
        nouns = stems("side player") | (
            {head(side.name)} if not side.name.endswith("s") and " " in side.name else set()
        )
        yield Countable(nouns, stems(side.name), 1, join(mission.id, "sides"), f"{mission.id}.sides all", (side.team,))


def _placed(path: str, board: Board) -> Iterator[Countable]:
    for key, nouns in _BOARD_NOUNS.items():
        for item in getattr(board, key):
            count, own = getattr(item, "how_many", None) or item.count, {head(item.name)} if key != "sheets" else set()
            number, dice = count if isinstance(count, int) else None, count if isinstance(count, Dice) else None
            at = join(path, key, item.id, "count")
            yield Countable(nouns | own, stems(item.name), number, at, join(path, key), dice=dice)


def _forces(pack: Pack, mission: Mission) -> Iterator[Countable]:
    heap = join(mission.id, "sides")
    for each in roster(pack, mission):
        kind = pick(pack.unit_types, each.unit.type or each.group.type) or next(iter(pack.unit_types), None)
        names = [each.unit.unit, each.side.name, each.group.name, *([kind.name, kind.plural] if kind else [])]
        plural_names = [name for name in names[1:3] if name.endswith("s")]
        nouns = frozenset(map(head, [names[0], *plural_names, *names[3:]])) | stems("unit model")
        words = stems(" ".join([*names, each.side.role, each.side.id, each.group.formation]))
        parts = (each.side.id, f"{each.side.id}.{each.group.id}", each.group.formation, each.unit.unit)
        yield Countable(nouns - {""}, words, each.unit.count, each.path, heap, parts)
    for side in mission.sides:
        for group in (group for group in side.groups if not group.name.endswith("s")):
            words, at = stems(f"{group.name} {side.name} {side.role}"), join(heap, side.id, "groups", group.id)
            yield Countable(frozenset({head(group.name)}), words, 1, at, f"{heap} groups", (side.id, group.formation))


def counted_by(mention: Mention, things: list[Countable]) -> list[Countable]:
    """The things that a count is of."""
    nouns = [stem(word) for word in mention.nouns]
    for place in reversed(range(len(nouns))):
        # A plural ends the phrase. Otherwise the last words may be a verb, or anything.
        if found := [thing for thing in things if nouns[place] in thing.nouns]:
            for word in nouns[:place]:
                found = [thing for thing in found if word in thing.words] or found
            return found
        if mention.nouns[place].endswith("s"):
            break
    return []


def totals(things: list[Countable]) -> set[int]:
    """Every figure that could be called the number of these things."""
    sums: Counter[tuple[str, str]] = Counter()
    for thing in things:
        for part in {"", *thing.parts}:
            sums[thing.heap, part] += thing.count or 0
    # An option of a choice may add to what the mission places.
    own = sum(count for (heap, part), count in sums.items() if not part and ".choices." not in heap)
    return {*sums.values(), *(own + count for (heap, _), count in sums.items() if ".choices." in heap)}


def _singled_out(passage: Passage, things: list[Countable]) -> set[int]:
    """The counts of those that the passage belongs to, or has a word for that the others lack."""
    words, shared = stems(f"{passage.text} {passage.title}"), frozenset.intersection(*(each.words for each in things))
    meant = (each for each in things if each.path.startswith(f"{passage.owner}.count") or words & each.words - shared)
    return {each.count or 0 for each in meant}


def count_figure(mention: Mention, passage: Passage, things: list[Countable]) -> DataFigure | None:
    """What the count should be, as a figure that is firm only if the count is meant to be of all that there are."""
    if mention.kind in ("count", "bare") and _NUMBERED.search(mention.before):
        own = next((each for each in things if each.path == join(passage.owner, "count")), None)
        return _figure(own.path, {own.count}) if own and own.count else None
    found = counted_by(mention, things)
    exact = [thing for thing in found if not thing.bound] or found
    if len(exact) == 1 and (dice := exact[0].dice):
        is_firm = mention.kind == "dice" or bool(_PLACED.search(mention.before))
        return DataFigure("dice", (str(dice),), exact[0].path, f"there are {dice}", firm=is_firm)
    if not exact or any(thing.count is None for thing in found):
        return None
    first, counts = exact[0], totals(exact) | _singled_out(passage, exact)
    figure = _figure(first.path if len(exact) == 1 else first.heap.split()[0], counts)
    if first.bound:
        figure = replace(figure, says=f"players can record up to {max(counts)}")
    if re.search(r"\b(each|per|apiece)\b", mention.sentence) and passage.mission and passage.mission.sides:
        figure = replace(figure, amounts=(*figure.amounts, *(Fraction(n, len(passage.mission.sides)) for n in counts)))
    # A figure far past the count is of something else, as in "20 building points".
    is_too_many = (
        max(counts) < mention.number <= 4 * max(counts) and not first.bound and not first.heap.endswith(" all")
    )
    return figure if is_too_many or _means_all(mention, passage, exact) else figure.loose


def _figure(path: str, counts: set[int]) -> DataFigure:
    says = f"there {'is' if max(counts) == 1 else 'are'} {max(counts)}"
    return DataFigure("count", tuple(map(Fraction, sorted(counts))), path, says)


def _means_all(mention: Mention, passage: Passage, things: list[Countable]) -> bool:
    known = frozenset().union(*(thing.words for thing in things))
    if any(_SOME.fullmatch(word) and stem(word) not in known for word in mention.nouns[:-1]):
        return False
    if things[0].heap.endswith(" all") and not mention.before.endswith("all "):
        return not mention.before and passage.key == "goal" and not mention.words.lower().startswith("both")
    if mention.words.lower().startswith("both") or mention.before.endswith("all "):
        return not re.match(" (?:that|which|in|on)\\b", mention.after)
    if mention.words.lower().startswith("one ") or mention.boundary is not None:
        return False
    if passage.path == "summary":
        return True
    if _ALL.search(mention.before):
        return not _WHICH.match(mention.after) or mention.before.endswith(("are ", "of the "))
    is_placed = not things[0].parts and not things[0].bound
    is_opening = not mention.before.strip() and bool(_INTRODUCTIONS.search(passage.path))
    return is_opening or (
        is_placed
        and bool(_PLACED.search(mention.before))
        and ".scoring." not in passage.path
        and not re.search(r"\b(if|when|who|that|whoever)\b", mention.before)
    )


def force_figure(mention: Mention, passage: Passage, things: list[Countable]) -> DataFigure | None:
    """For the count that opens the text of a side or a group, whatever it calls its units."""
    own = [thing for thing in things if thing.parts and thing.path.startswith(f"{passage.owner}.")]
    is_opening = passage.text.lower().startswith(mention.sentence) and mention.before in ("", "all ")
    if not (
        own
        and mention.kind == "count"
        and is_opening
        and isinstance(passage.item, Side | Group)
        and passage.key == "text"
    ):
        return None
    units = sum(thing.count or 0 for thing in own if not thing.heap.endswith("groups"))
    amounts = tuple(map(Fraction, sorted(totals(counted_by(mention, own) or own))))
    return DataFigure("count", amounts, passage.owner, f'"{passage.title}" lists {counted(units, "unit")}')
