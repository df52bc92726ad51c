"""A mission or a secondary objective that its pack's tables can never give.

It is reported if the pack's tables that list its kind give at least half of them, so a short table of special missions
raises nothing. Nor does a variant of a mission that can be rolled, or missions that are played in order, because one
has the survivors or the result of another. If one is left out on purpose, answer the finding with an erratum.

## Fails

```yaml
# secondaries.yaml
Scout: Reach the far edge.
Hold: Keep the hill.
Raid: Burn the depot.
```

```yaml
# tables/orders.yaml
name: Orders
dice: D6
lists: secondaries
rows: {1-2: Scout, 3-4: Hold, 5-6: Hold}
```

## Passes

```yaml
# secondaries.yaml
Scout: Reach the far edge.
Hold: Keep the hill.
Raid: Burn the depot.
```

```yaml
# tables/orders.yaml
name: Orders
dice: D6
lists: secondaries
rows: {1-2: Scout, 3-4: Hold, 5-6: Raid}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.dice import reach
from missiondeck.model import CELL_KINDS, Row, Table, join, links
from missiondeck.support import listed


def find(context: CheckContext) -> Iterator[Fault]:
    for lists, kinds in CELL_KINDS.items():
        tables = {
            join("tables", each.id): each for each in context.pack.tables if each.lists == lists and each.is_random
        }
        # A misspelt name, or a table that could not be read, is a fault of its own.
        if not tables or "tables" in context.broken or any(map(context.unresolved_in, tables)):
            continue
        given = {at for path, table in tables.items() for at in _given(context, path, table, kinds)}
        every = context.names.visible(kinds)
        excused = given | {*_variants(context, given), *_in_campaigns(context)}
        missed = [each for each in every if each.path not in excused]
        names = listed((f'"{table.name}"' for table in tables.values()), "or")
        for target in missed if len(missed) <= len(given) else ():
            yield Fault(
                Place(join(target.path, "name")),
                f'The {target.kind} "{target.name}" never comes up on {names}.',
                "Give it a row that can be rolled. If it is left out on purpose, say so in an erratum.",
                tuple(Place(join(path, "rows"), label="no row gives it") for path in tables),
                about=target.path,
            )


def _given(context: CheckContext, path: str, table: Table, kinds: tuple[str, ...]) -> Iterator[str]:
    """The paths of what the table's rows name."""
    for cell in (cell for row in _rows_that_come_up(table) for cell in row.cells):
        for name in (cell, *(link.target for link in links(cell))):
            if target := context.names.find(name, kinds, path):
                yield target.path


def _rows_that_come_up(table: Table) -> Iterator[Row]:
    """An open row beyond the dice is taken to be reached by modifiers, unless the table lists them."""
    possible = reach(table)
    for row in table.rows:
        is_open = not table.modifiers and None in (row.rolls.low, row.rolls.high)
        if not row.must_reroll and (not table.dice or is_open or row.rolls & possible):
            yield row


def _variants(context: CheckContext, given: set[str]) -> Iterator[str]:
    for mission in context.pack.missions:
        if (base := context.names.find(mission.extends or "", ("mission",))) and base.path in given:
            yield mission.id


def _in_campaigns(context: CheckContext) -> Iterator[str]:
    for reference, earlier in context.references:
        if earlier and reference.path.endswith((".survivors_of", ".result_of")):
            yield from (earlier.path, reference.path.partition(".")[0])


CHECK = Check("never-rolled", "warning", find)
