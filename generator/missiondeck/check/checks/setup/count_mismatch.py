"""A count or total in the text that differs from what is listed or placed.

Wherever prose restates a figure, write it as a claim: `{all five = count(markers)}`. Players see the left side, and
the check compares it with the right. The left side may be digits or words, such as "both" or "twenty-four". It also
finds a table that is to `draw` more rows than it has.

Each entry in a fact's `for` is one question, so it finds an entry that stands for several things: a marker with a
`count`, or a lone entry such as `markers` or `"Hill, Wood"`.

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

import re
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.prose_claims import false_claims
from missiondeck.model import Fact, Item, Mission, Quantity, Table, is_about_turns, join, pick, squash


def find(context: CheckContext) -> Iterator[Fault]:
    yield from (fault for claim, fault in false_claims(context) if not is_about_turns(claim.formula))
    for path, table in context.every(Table):
        if table.draw and table.draw > (rows := sum(not row.must_reroll for row in table.rows)):
            message = f'{table.draw} different rows are to be drawn from "{table.name}", which has {rows}.'
            others = (Place(join(path, "rows"), label=f"{rows} to draw from"),)
            yield Fault(Place(join(path, "draw")), message, "Draw fewer, or add rows.", others)


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    for fact in mission.scoring.facts:
        for thing in fact.things:
            if help := _one_by_one(mission, fact, thing):
                at = Place(join(mission.id, "scoring", "facts", fact.id, "for"), thing)
                yield Fault(at, f'"{thing}" is taken as one thing, so players are asked only once.', help, detail=thing)


def _one_by_one(mission: Mission, fact: Fact, thing: str) -> str:
    """What to write in place of an entry that stands for several things. Empty if it stands for one."""
    boards = (mission.board, *(stage.board for stage in mission.stages))
    placed: list[tuple[str, Item, Quantity]] = [
        ("marker", each, each.count) for board in boards for each in board.markers
    ]
    placed += [("zone", each, each.how_many) for board in boards for each in board.zones]
    meant = [(each, n) for kind, each, n in placed if pick([each], thing) or squash(thing) == f"{kind}s"]
    counted = [(each, n) for each, n in meant if isinstance(n, int)]
    if len(counted) < len(meant):
        return "Their number varies, so ask how many with `number`, in place of `for`."
    names = [f"{each.name} {place}" if n > 1 else each.name for each, n in counted for place in range(1, n + 1)]
    if len(names) == 1 or (not names and len(fact.things) > 1):
        return ""
    if (word := squash(thing).removeprefix("each").removesuffix("s")) in ("side", "turn"):
        return f"Write `each: {word}` in place of `for`."
    if len(names := names or re.split(r", ?(?:and )?| and ", thing)) > 1:
        return f"Name each in the list, as in `for: [{', '.join(names)}]`."
    return "Name each thing, as in `for: [Hill, Wood]`. For just one, leave out `for`."


CHECK = Check("count-mismatch", "error", find, in_mission, self_contained=True)
