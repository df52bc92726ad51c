"""One chassis whose designations differ in form, or one designation with two chassis names.

It reads every roster, and every table that `lists: units`. Variants of a chassis may differ in their numbers and
letters (WHM-7M, WHM-7S), but not in prefix (LNX, LYNX), punctuation (F-92, F94) or number of parts (CLNT-3U,
CLNT-2-3U). A chassis name that is one letter away from another is found too. One prefix may serve two chassis.
In a pack where most designations end in a letter, so is a space before that letter (NTK-2 Q).

The rarer form is the one reported. Where a unit's first word is no model code, give it `designation: ""`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides:
  raiders:
    groups:
      Air Wing: {units: [F-92 Stingray, F94 Stingray]}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides:
  raiders:
    groups:
      Air Wing: {units: [F-92 Stingray, F-94 Stingray, F-10 Cheetah]}
```
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.spelling import is_plural, is_slip, usual_spellings
from missiondeck.model import Table, Unit, cells, join, slug, split_designation


@dataclass(frozen=True)
class _Mention:
    path: str
    designation: str
    chassis: str

    @property
    def prefix(self) -> str:
        return re.split(r"[\W\d]", self.designation)[0]

    @property
    def marks(self) -> str:
        return re.sub(r"\w", "", self.designation)

    @property
    def form(self) -> tuple[str, str, bool]:
        """What the variants of one chassis share. The last part tells ON1-K from ON-1K."""
        return self.prefix, self.marks, self.designation.removeprefix(self.prefix)[:1].isdigit()

    def __str__(self) -> str:
        return f"{self.designation} {self.chassis}".strip()


def find(context: CheckContext) -> Iterator[Fault]:
    mentions = sorted(_mentions(context), key=lambda mention: mention.path)
    coded = [mention for mention in mentions if mention.designation and mention.chassis]
    # A unit that is odd in two ways has one cause, and the first to be found is reported.
    faults: dict[str, Fault] = {}
    for fault in (*_forms(coded), *_misspelt(mentions), *_two_chassis(coded), *_split(coded)):
        if not any(other.path in faults for other in fault.others):
            faults.setdefault(fault.at.path, fault)
    return iter(faults.values())


def _mentions(context: CheckContext) -> Iterator[_Mention]:
    for path, unit in context.every(Unit):
        yield _Mention(join(path, "unit"), *split_designation(unit.unit, unit.designation))
    for path, table in context.every(Table):
        if table.lists == "units":
            yield from (_Mention(at, *split_designation(cell)) for at, cell in cells(table, path))


def _grouped(mentions: Iterable[_Mention], key: Callable[[_Mention], Hashable]) -> Iterable[list[_Mention]]:
    groups = defaultdict(list)
    for mention in mentions:
        groups[key(mention)].append(mention)
    return groups.values()


def _forms(coded: list[_Mention]) -> Iterator[Fault]:
    for variants in _grouped(coded, lambda mention: slug(mention.chassis)):
        counts = Counter(mention.form for mention in variants)
        # A mark is more often dropped than added.
        _, _, _, usual = min((-counts[each.form], -len(each.marks), each.form, n) for n, each in enumerate(variants))
        yield from (_form_fault(odd, variants[usual]) for odd in variants if odd.form != variants[usual].form)


def _form_fault(odd: _Mention, usual: _Mention) -> Fault:
    has_parts = odd.marks and len(odd.marks) != len(usual.marks)
    way = "prefix" if odd.prefix != usual.prefix else "number of parts" if has_parts else "punctuation"
    return Fault(
        Place(odd.path, odd.designation),
        f'The {odd.chassis} is "{odd.designation}" here and "{usual.designation}" elsewhere, which differ in {way}.',
        f'Write both in the same form, such as that of "{usual.designation}".',
        (Place(usual.path, usual.designation, f'"{usual.designation}" here'),),
    )


def _split(coded: list[_Mention]) -> Iterator[Fault]:
    lettered = [mention for mention in coded if re.search(r"\d[A-Z]+$", mention.designation)]
    for odd in coded if len(lettered) > len(coded) / 2 else ():
        if odd.designation[-1].isdigit() and (letter := re.match(r"([A-Z]) \w", odd.chassis)):
            written, usual = f"{odd.designation} {letter[1]}", lettered[0]
            yield Fault(
                Place(odd.path, written),
                f'"{written}" has a space before its last letter, which "{usual.designation}" and its like do not.',
                f'Write "{odd.designation}{letter[1]}", if the letter is part of the designation.',
                (Place(usual.path, usual.designation, f'"{usual.designation}" here'),),
            )


def _two_chassis(coded: list[_Mention]) -> Iterator[Fault]:
    for alike in _grouped(coded, lambda mention: mention.designation):
        counts = Counter(slug(mention.chassis) for mention in alike)
        usual = max(alike, key=lambda mention: (counts[slug(mention.chassis)], len(mention.chassis)))
        yield from (_chassis_fault(odd, usual) for odd in alike if slug(odd.chassis) != slug(usual.chassis))


def _misspelt(mentions: list[_Mention]) -> Iterator[Fault]:
    for kin in _grouped(mentions, lambda mention: mention.prefix):
        usual = usual_spellings((mention.chassis for mention in kin), partial(_is_misspelt, kin[0].prefix))
        for odd in kin:
            if odd.chassis in usual:
                yield _chassis_fault(odd, next(each for each in kin if each.chassis == usual[odd.chassis]))


def _is_misspelt(prefix: str, one: str, other: str) -> bool:
    """With a prefix in common, even short names that are so alike are likely to be one."""
    return is_slip(f"{prefix} {one}", f"{prefix} {other}") and not is_plural(one, other)


def _chassis_fault(odd: _Mention, usual: _Mention) -> Fault:
    return Fault(
        Place(odd.path, odd.chassis),
        f'This unit is "{odd}" here and "{usual}" elsewhere.',
        f'If they are one chassis, give it one name, such as "{usual.chassis}".',
        (Place(usual.path, usual.chassis, f'"{usual.chassis}" here'),),
    )


CHECK = Check("designation-drift", "warning", find)
