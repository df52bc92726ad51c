"""A figure in the text that disagrees with the data that it describes.

It reads goals, rules, questions and the names and texts of awards, results and the like, with no markup. It finds
counts, turns, the game's length, points, percentages, distances, the board's size, dice and rolls, in digits or in
words. A figure is compared with the data of the item that it is written in, and with whatever its sentence names.
One that the data does not state is left alone.

This check reads English, so it can be wrong. If the words are right, quote them under `intended` in the mission or in
`pack.yaml`. To have a figure checked exactly, write a claim, `{four = count(crates)}`, or just `{count(crates)}`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
turns: 8
goal: Carry off all four crates. The game ends after turn 6.
board:
  markers: [{name: Crates, count: 3}]
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
turns: 8
goal: Carry off two of the three crates. The game ends after turn 8.
board:
  markers: [{name: Crates, count: 3}]
```
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.english.contradictions import Described, contradictions
from missiondeck.check.english.counts import things_in
from missiondeck.check.english.figure import DataFigure
from missiondeck.check.english.mission_figures import figures_in, pack_figures, whole_name
from missiondeck.check.english.passages import passages, values_by_mission
from missiondeck.model import Area, Dice, Mission, Objective, OptionSide, Pack, Side, is_within, join
from missiondeck.support import listed


def find(context: CheckContext) -> Iterator[Fault]:
    # A list that lost an item to a fault in a file cannot be counted.
    if not context.broken:
        yield from _faults(context, None)


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    yield from _faults(context, mission)


def _faults(context: CheckContext, mission: Mission | None) -> Iterator[Fault]:
    pack, home = context.pack, mission.id if mission else ""
    values, missions = values_by_mission(context)[home], [mission] if mission else pack.missions
    if mission:
        rolled = (each for each in pack_figures(context) if each.kind in ("dice", "roll"))
        figures = [*figures_in(pack, mission, values), *rolled, *_numbers(pack)]
    else:
        figures = [*pack_figures(context), *_of_every_mission(context), *_numbers(pack)]
    data = Described(figures, list(things_in(pack, mission, values)), _length(missions))
    # A story is not rules.
    read = (passage for passage in passages(context)[home] if passage.key != "story")
    for each in (each for passage in read for each in contradictions(passage, data)):
        words, figure = each.mention.words, each.figure
        yield Fault(
            Place(each.passage.path, words),
            f'The text says "{words}", but {figure.says}.',
            "Fix whichever is wrong.",
            (Place(figure.path, label="the data"),),
            detail=words,
        )


def _of_every_mission(context: CheckContext) -> Iterator[DataFigure]:
    """What a shared rule may describe: whatever is in `defaults`, and how near a marker a unit must be."""
    origins = context.origins
    inherited = origins.holding_defaults if origins else frozenset()
    for mission in context.pack.missions:
        values = [
            (path, value)
            for path, value in values_by_mission(context)[mission.id]
            if path in inherited or isinstance(value, (Side, OptionSide, Objective, Area))
        ]
        for figure in figures_in(context.pack, mission, values):
            if figure.path.endswith(".radius") or (origins and is_within(origins.written_at(figure.path), "defaults")):
                yield figure


def _length(missions: Sequence[Mission]) -> DataFigure | None:
    """Each turn after which a game of these missions may end. Prose may give any of them."""
    given = [option.turns for mission in missions for choice in mission.choices for option in choice.options]
    turns: set[int] = set()
    for limit in (*given, *(mission.turns for mission in missions)):
        turns |= {limit} if isinstance(limit, int) else set(limit.totals) if isinstance(limit, Dice) else set()
    if not turns:
        return None
    says = f"the game ends after turn {listed(sorted(turns), 'or')}"
    return DataFigure("turn", tuple(map(Fraction, sorted(turns))), join(missions[0].id, "turns"), says)


def _numbers(pack: Pack) -> Iterator[DataFigure]:
    for mission in pack.missions:
        if mission.number is not None:
            says = f'"{mission.name}" is number {mission.number}'
            yield DataFigure(
                "number", (Fraction(mission.number),), join(mission.id, "number"), says, (), whole_name(mission)
            )


CHECK = Check("prose-mismatch", "warning", find, in_mission, reads_english=True, self_contained=True)
