"""The `missiondeck roll` command."""

from typing import Annotated

import typer

from missiondeck.cli.output.console import results
from missiondeck.support import UsageError


def roll(
    table: Annotated[str, typer.Argument(metavar="PACK/TABLE", help="Or PACK/MISSION/TABLE.")],
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same roll.")] = None,
    odds: Annotated[bool, typer.Option("--odds", help="List the exact odds of every result.")] = False,
    modifier: Annotated[int, typer.Option(metavar="N", help="Add this to the roll, such as 2 or -1.")] = 0,
) -> None:
    """Roll on a table, following any table that it leads to."""
    import random

    from missiondeck.cli.arguments.names import readable_pack, split_address
    from missiondeck.dice import Roller
    from missiondeck.model import Table, slug
    from missiondeck.present import RenderContext
    from missiondeck.support import advise

    pack, address = split_address(table, "table")
    mission, _, name = address.rpartition("/")
    loaded = readable_pack(pack)
    roller = Roller(loaded.corrected.names, RenderContext(loaded).plain)
    if (target := roller.find(name, slug(mission))) is None:
        known = (each.item.id for each in roller.tables())
        raise UsageError(f'There is no table "{name}" to roll on. {advise(name, known, "tables to roll on")}')
    if modifier and isinstance(target.item, Table) and target.item.is_deck:
        raise UsageError(f'"{target.name}" is a deck, so there is no roll to modify. Leave out --modifier.')
    if odds:
        for result, chance in roller.odds(target, modifier).items():
            results.print(f"{chance!s:>9} {float(chance):>7.1%}  {result}")
    else:
        for roll in roller.roll(target, random.Random(seed), modifier):
            added = f", {modifier:+}" if modifier and roll.table is target.item else ""
            rolled = f" ({roll.table.dice}{added}): {roll.total} " if roll.table.dice else ":"
            results.print(f"{roll.table.name}{rolled} {roll.result}")
