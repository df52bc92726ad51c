"""A key of a table or a row that does nothing where it stands.

`draw`, `secret` and `reroll` need a table that has `dice` or is a deck. `modifiers` need `dice`, and `read` needs
several `columns`. A row that is always rolled again never leads to its `then`.

## Fails

```yaml
# tables/orders.yaml
name: Orders
secret: yes
rows: {1: Advance, 2: Hold, 3: Flank}
```

## Passes

```yaml
# tables/orders.yaml
name: Orders
secret: yes
rows: [Advance, Hold, Flank]
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Table, join

_MAKE_RANDOM = "Add `dice`, or write the rows as a plain list to make a deck. Otherwise remove it."


def find(context: CheckContext) -> Iterator[Fault]:
    for path, table in context.every(Table):
        for at, reason, help in _idle_keys(table):
            message = f'`{at.rpartition(".")[2]}` does nothing in "{table.name}", {reason}.'
            yield Fault(Place(join(path, at)), message, help)


def _idle_keys(table: Table) -> Iterator[tuple[str, str, str]]:
    if not table.is_random:
        keys = [key for key in ("draw", "secret") if getattr(table, key)]
        keys += [join("rows", row.id, "reroll") for row in table.rows if row.reroll]
        keys += ["read"] if table.read == "apart" and len(table.columns) > 1 else []
        yield from ((key, "which has no dice and is not a deck", _MAKE_RANDOM) for key in keys)
    if table.modifiers and not table.dice:
        yield "modifiers", "which has no dice", "Add `dice`, or remove it."
    if table.read and len(table.columns) < 2:
        yield "read", "which does not have several columns", "Name them under `columns`, or remove it."
    for row in table.rows if table.is_random else ():
        if row.then and row.must_reroll:
            help = "Remove `then` or `reroll`, or write `reroll: optional`."
            yield join("rows", row.id, "then"), "because its row is always rolled again", help


CHECK = Check("idle-table-key", "warning", find)
