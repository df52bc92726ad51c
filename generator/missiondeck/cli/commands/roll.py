"""The `missiondeck roll` command."""

from typing import Annotated

import typer

from missiondeck.cli.output.console import results
from missiondeck.support import UsageError


def roll(
    table: Annotated[str, typer.Argument(metavar="PACK/TABLE", help="Or PACK/MISSION/TABLE.")],
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same roll.")] = None,
    odds: Annotated[bool, typer.Option("--odds", help="List the exact odds of every result.")] = False,
) -> None:
    """Roll on a table, following any table that it leads to."""
    import random

    from missiondeck.cli.arguments.names import readable_pack, split_address
    from missiondeck.dice import Roller
    from missiondeck.model import slug
    from missiondeck.support import advise

    pack, address = split_address(table, "table")
    mission, _, name = address.rpartition("/")
    roller = Roller(readable_pack(pack).corrected.names)
    if (target := roller.find(name, slug(mission))) is None:
        known = (each.item.id for each in roller.tables())
        raise UsageError(f'There is no table "{name}" to roll on. {advise(name, known, "tables with dice")}')
    if odds:
        for result, chance in roller.odds(target).items():
            results.print(f"{chance!s:>9} {float(chance):>7.1%}  {result}")
    else:
        for roll in roller.roll(target, random.Random(seed)):
            results.print(f"{roll.table.name} ({roll.table.dice}): {roll.total}  {roll.result}")
