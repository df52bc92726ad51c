"""A formula that cannot be worked out, in the scoring or in a claim.

A mission with such a formula cannot be scored, so this is always an error, and an erratum answers it only with a
correction that fixes it. Write the hyphens of an id as underscores. Inside `{ }`, YAML cuts a formula at its first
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

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.prose_claims import evaluated_claims
from missiondeck.model import BRACES, ClaimEvaluator, FormulaError, Mission, Prose, numbers_in, pick
from missiondeck.scoring import ScoringError

# Other braces are just text, and these could be nothing but a value.
_VALUE = re.compile(r"turns$|(count|turn|points|sum|min|max)\(")


def find(context: CheckContext) -> Iterator[Fault]:
    # A name that a claim lacks may be in a file that could not be read.
    if not context.broken:
        yield from _claims(context)
        yield from _values(context)


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    compiled = context.scoring(mission)
    lacks_earlier = any(
        each.result_of and not pick(context.pack.missions, each.result_of) for each in mission.scoring.facts
    )
    if isinstance(compiled, ScoringError) and not lacks_earlier and context.broken.isdisjoint(("unit_types", "stats")):
        for fault in compiled.faults:
            if not (fault.unresolved and context.unresolved_in(fault.path)):
                yield Fault(Place(fault.path, fault.words), fault.message, fault.help, fatal=True)


def _claims(context: CheckContext) -> Iterator[Fault]:
    for each in evaluated_claims(context):
        at, formula = Place(each.path, each.claim.written), each.claim.formula
        # With no figure on either side, it is just text in braces.
        if isinstance(each.figures, FormulaError) and numbers_in(each.claim.shown):
            yield Fault(at, each.figures.message, each.figures.help, detail=formula, fatal=True)
        elif isinstance(each.figures, tuple) and not numbers_in(each.claim.shown):
            message = f'"{each.claim.shown}" states no figure to compare with {formula}.'
            yield Fault(at, message, "Put a number before the =, in digits or in words.", detail=formula, fatal=True)


def _values(context: CheckContext) -> Iterator[Fault]:
    for path, prose in context.every(Prose):
        for match in BRACES.finditer(prose):
            try:
                if not match["shown"] and _VALUE.match(match["formula"]):
                    ClaimEvaluator(context.pack, context.pack.mission_at(path)).shown(match["formula"])
            except FormulaError as error:
                yield Fault(Place(path, match[0]), error.message, error.help, detail=match["formula"], fatal=True)


CHECK = Check("bad-formula", "error", find, in_mission, self_contained=True)
