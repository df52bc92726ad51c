"""A mission that lacks something needed to play it.

It finds a mission with no sides, no end or no way to win; a side or group with no deployment; a side that no result
lets win; and an award that is worth nothing. Each may come from the pack's `defaults`. A deployment that cannot be
put as data may be just `text`.

It also finds a board with a `size` and nothing to say whether that is hexes or inches, and secondary objectives whose
points no formula reads. If only an event's `overall` counts them, answer the finding with an erratum.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides:
  raiders: {deploy: {enter: south}}
  guards: {}
scoring:
  awards:
    - name: Each tower destroyed
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
turns: 6
sides:
  raiders: {deploy: {enter: south}}
  guards: {deploy: {part: north half}}
scoring:
  facts:
    towers: {ask: Towers destroyed, number: 0 to 4}
  awards:
    - {name: Each tower destroyed, side: raiders, points: 1, for_each: towers}
  results:
    Raiders win: {when: raiders.total >= 3, winner: raiders}
    Guards win: {otherwise: yes, winner: guards}
```
"""

import re
from collections.abc import Iterator
from functools import reduce

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import (
    Board,
    Formula,
    Hexes,
    Mission,
    Side,
    all_options,
    join,
    loose_secondaries,
    roster,
    sides_named,
    with_option,
)
from missiondeck.support import listed


def find(context: CheckContext) -> Iterator[Fault]:
    on_hexes = {path.partition(".")[0] for path, _ in context.every(Hexes)}
    for path, board in context.every(Board):
        is_told = board.sheets or "measure" in board.model_fields_set or path.partition(".")[0] in on_hexes
        if board.size and not is_told:
            message = f"This board has no `measure`, so it is taken to be {board.size} hexes."
            help = "Add `measure: inches`, `measure: cm` or `measure: hexes`."
            yield Fault(Place(join(path, "size")), message, help, detail="measure")
    worth = next((each for each in loose_secondaries(context.pack) if each.points), None)
    formulas = (formula for _, formula in context.every(Formula))
    if worth and not context.broken and not any(re.search(r"(?i)\bsecondaries\b", each) for each in formulas):
        message = "Secondary objectives have points, and nothing counts them."
        help = "Say how in pack.yaml, such as `overall: {compare: {Points: us.total + sum(us.secondaries)}}`."
        yield Fault(
            Place(join("secondaries", worth.id, "points")), message, help, detail="overall", about="secondaries"
        )


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    if not mission.sides:
        yield _lacks(mission, "sides", f"{mission.name} has no sides.", "Add `sides`, with one for each player.")
    ends = [each.option.scoring.ends for each in all_options(context.pack, mission) if each.option.scoring]
    if not mission.last_turn and not mission.scoring.ends and not any(ends) and mission.turns != "not given":
        help = "Add `turns`, or say what ends it under `scoring: ends`."
        yield _lacks(mission, "end", f"{mission.name} never ends: it has no turn limit and no end condition.", help)
    yield from dict.fromkeys(fault for each in _as_deployed(mission) for fault in _deployment(context, each))
    yield from _victory(mission)
    yield from _worthless(mission)


def _lacks(mission: Mission, element: str, message: str, help: str, at: str = "") -> Fault:
    return Fault(Place(join(mission.id, at)), message, help, detail=element, about=mission.id)


def _as_deployed(mission: Mission) -> list[Mission]:
    """The mission under each option of the choices that deploy anyone, with the first option of the others."""
    choices = [choice for choice in mission.choices if any(option.sides for option in choice.options)]
    return [
        reduce(with_option, (option if other is choice else other.options[0] for other in choices), mission)
        for choice in choices
        for option in choice.options
    ] or [mission]


def _deployment(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    help = "Add `deploy`, such as `deploy: {enter: home}`."
    if mission.sides and not any(side.deploy for side in mission.sides):
        yield _lacks(mission, "deployment", f"{mission.name} does not say where any side deploys.", help)
        return
    for side in mission.sides:
        if side.deploy:
            yield from _left_out(context, mission, side)
        else:
            message = f'{mission.name} does not say where the side "{side.name}" deploys.'
            yield _lacks(mission, f"{side.id} deployment", message, help, join("sides", side.id))


def _left_out(context: CheckContext, mission: Mission, side: Side) -> Iterator[Fault]:
    """Groups that a side's deployments pass over, where each names those that it places."""
    units = [each for each in roster(context.pack, mission) if each.side is side]
    names = [name for placement in side.deploy for name in placement.groups]
    if all(each.groups for each in side.deploy) and all(any(unit.answers_to(name) for unit in units) for name in names):
        placed = {each.group.id for each in units if any(map(each.answers_to, names))}
        for group in side.groups:
            if group.units and group.id not in placed:
                path = join(mission.id, "sides", side.id)
                yield Fault(
                    Place(join(path, "groups", group.id)),
                    f'No deployment places the group "{group.name}".',
                    "Add it to the `groups` of one, or give it its own.",
                    (Place(join(path, "deploy"), label=f"only {listed(names)}"),),
                    detail="deployment",
                )


def _victory(mission: Mission) -> Iterator[Fault]:
    scoring = mission.scoring
    named: list[str] = [
        *(each.winner for each in scoring.results if each.winner),
        *(each.winner for each in scoring.wins),
    ]
    named += ["us"] * bool(scoring.tie_breakers)
    winners = [
        next(iter(sides_named(mission, name)), None)
        for name in (*named, *(each.id for each in scoring.ladders if each.victories))
    ]
    if not winners:
        help = "Add `results`, `wins` or `ladders` under `scoring`."
        yield _lacks(mission, "victory", f"{mission.name} has no way to win.", help)
    # A winner that is no one side is any side.
    elif all(winners):
        camps = {winner.team or winner.id for winner in winners if winner}
        for side in mission.sides:
            if (side.team or side.id) not in camps:
                message = f'No result of {mission.name} lets the side "{side.name}" win.'
                help = f"Add a result with `winner: {side.id}`."
                yield _lacks(mission, f"{side.id} victory", message, help, "scoring.results")


def _worthless(mission: Mission) -> Iterator[Fault]:
    for award in mission.scoring.awards:
        if not award.tiers and not (award.points or "").strip("+-0."):
            path = join(mission.id, "scoring", "awards", award.id)
            message = f'The award "{award.name}" is worth no points.'
            yield Fault(Place(join(path, "points")), message, "Give it `points`.", detail="points", about=path)


CHECK = Check("missing-element", "warning", find, in_mission, self_contained=True)
