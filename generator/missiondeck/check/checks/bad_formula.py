"""A formula that cannot be worked out, in the scoring or in a claim.

A mission with such a formula cannot be scored, so this is always an error, and an erratum answers it only with a
correction that cures it. Write the hyphens of an id as underscores. Inside `{ }`, YAML cuts a formula at its first
comma: put it in quotes.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [{name: Raiders}, {name: Guards}]
scoring:
  facts:
    towers-burnt: {ask: Towers burnt, number: 0 to 4}
  awards:
    - {name: Each tower, side: raiders, points: 2, for_each: tower_burnt}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [{name: Raiders}, {name: Guards}]
scoring:
  facts:
    towers-burnt: {ask: Towers burnt, number: 0 to 4}
  awards:
    - {name: Each tower, side: raiders, points: 2, for_each: towers_burnt}
```
"""

import re
from collections.abc import Iterator

from missiondeck.check.base import Check, Fault, Place, Subject
from missiondeck.check.stated import stated
from missiondeck.model.base import join
from missiondeck.model.board import Placement
from missiondeck.model.mission import Mission
from missiondeck.model.names import pick
from missiondeck.model.prose import BRACES
from missiondeck.model.text import Prose
from missiondeck.scoring.claims import Fixed, numbers_in
from missiondeck.scoring.formula import FormulaError
from missiondeck.scoring.lower import ScoringError

# Other braces are just text, and these could be nothing but a value.
_VALUE = re.compile(r"turns$|(count|turn|points|sum|min|max)\(")


def find(subject: Subject) -> Iterator[Fault]:
    # A name that a claim lacks may be in a file that could not be read.
    if not subject.broken:
        yield from _counts(subject)
        yield from _claims(subject)
        yield from _values(subject)


def in_mission(subject: Subject, mission: Mission) -> Iterator[Fault]:
    lowered = subject.scoring(mission)
    lacks_earlier = any(
        each.result_of and not pick(subject.pack.missions, each.result_of) for each in mission.scoring.facts
    )
    if isinstance(lowered, ScoringError) and not lacks_earlier and subject.broken.isdisjoint(("unit_types", "stats")):
        for fault in lowered.faults:
            if not (fault.unresolved and subject.unresolved_in(fault.path)):
                yield Fault(Place(fault.path, fault.words), fault.message, fault.help, fatal=True)


def _counts(subject: Subject) -> Iterator[Fault]:
    for path, placement in subject.every(Placement):
        try:
            Fixed(subject.pack, subject.pack.mission_at(path)).figures(placement.count or "0")
        except FormulaError as error:
            yield Fault(Place(join(path, "count"), error.words), error.message, error.help, fatal=True)


def _claims(subject: Subject) -> Iterator[Fault]:
    for each in stated(subject):
        at, formula = Place(each.path, each.claim.written), each.claim.formula
        # With no figure on either side, it is just text in braces.
        if isinstance(each.figures, FormulaError) and numbers_in(each.claim.shown):
            yield Fault(at, each.figures.message, each.figures.help, detail=formula, fatal=True)
        elif isinstance(each.figures, tuple) and not numbers_in(each.claim.shown):
            message = f'"{each.claim.shown}" states no figure to compare with {formula}.'
            yield Fault(at, message, "Put a number before the =, in digits or in words.", detail=formula, fatal=True)


def _values(subject: Subject) -> Iterator[Fault]:
    for path, prose in subject.every(Prose):
        for match in BRACES.finditer(prose):
            try:
                if not match["shown"] and _VALUE.match(match["formula"]):
                    Fixed(subject.pack, subject.pack.mission_at(path)).figures(match["formula"])
            except FormulaError as error:
                yield Fault(Place(path, match[0]), error.message, error.help, detail=match["formula"], fatal=True)


CHECK = Check("bad-formula", "error", find, in_mission)
