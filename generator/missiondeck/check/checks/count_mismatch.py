"""A count or total in the text that differs from what is listed or placed.

Wherever prose restates a figure, write it as a claim: `{all five = count(markers)}`. Players see the left side, and
the check compares it with the right. The left side may be digits or words, such as "both" or "twenty-four". It also
finds a table that is to `draw` more rows than it has.

## Fails

```yaml
# missions/raid.yaml
name: Raid
board:
  markers: [{name: Crates, count: 3}]
rules:
  Advance: Move {all five = count(markers)} markers.
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
board:
  markers: [{name: Crates, count: 2}]
rules:
  Advance: Move {both = count(markers)} markers.
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, Fault, Place, Subject
from missiondeck.check.stated import false_claims
from missiondeck.model.base import join
from missiondeck.model.table import Table
from missiondeck.scoring.claims import is_about_turns


def find(subject: Subject) -> Iterator[Fault]:
    yield from (fault for claim, fault in false_claims(subject) if not is_about_turns(claim.formula))
    for path, table in subject.every(Table):
        if table.draw and table.draw > (rows := sum(not row.reroll for row in table.rows)):
            message = f'{table.draw} different rows are to be drawn from "{table.name}", which has {rows}.'
            others = (Place(join(path, "rows"), label=f"{rows} to draw from"),)
            yield Fault(Place(join(path, "draw")), message, "Draw fewer, or add rows.", others)


CHECK = Check("count-mismatch", "error", find)
