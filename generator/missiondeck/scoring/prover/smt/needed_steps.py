"""Work out which steps and turns must be encoded to answer a question."""

from collections.abc import Iterable
from dataclasses import dataclass

from missiondeck.scoring.program import TURN_LIMIT, At, Input, Program
from missiondeck.scoring.steps import OVER_TURNS

USUAL_HORIZON, FURTHEST_HORIZON = 12, 30


@dataclass(frozen=True)
class NeededSteps:
    """`needed` steps are read on the last turn and `earlier` ones before it. `varying` ones can change by turn.

    Games up to `horizon` turns are written exactly. It is 1 if nothing looks back. Inputs left out keep their defaults.
    """

    program: Program
    needed: set[At]
    earlier: set[At]
    varying: set[At]
    inputs: tuple[Input, ...]
    horizon: int

    @property
    def may_outlast(self) -> bool:
        """Whether a game can run past the turns that are written out."""
        return self.horizon > 1 and (self.program.turns is None or self.program.turns > self.horizon)


def needed_steps(program: Program, asked: Iterable[At]) -> NeededSteps:
    varying = _varying(program)
    needed = sources(program, [*asked, *(test.holds for test in (*program.limits, *program.divisors, *program.ends))])
    watched = [end.holds for end in program.ends if end.every_turn and end.id != TURN_LIMIT]
    watched += [limit.holds for limit in program.limits if limit.every_turn and limit.holds in varying]
    earlier = sources(program, [*watched, *(at for at in needed if program.steps[at].op in OVER_TURNS)])
    keys = {program.steps[at].key for at in needed if program.steps[at].op in ("input", "length", "item")}
    inputs = tuple(each for each in program.inputs if each.key in keys)
    return NeededSteps(program, needed, earlier, varying, inputs, _horizon(program) if earlier else 1)


def sources(program: Program, positions: Iterable[At]) -> set[At]:
    """These steps, and all that they are worked out from."""
    found = set(positions)
    for at in reversed(range(len(program.steps))):
        found.update(program.steps[at].args if at in found else ())
    return found


def _varying(program: Program) -> set[At]:
    by_turn = {each.key for each in program.inputs if each.each_turn}
    found: set[At] = set()
    for at, step in enumerate(program.steps):
        is_by_turn = step.op in ("turn", *OVER_TURNS) or (step.op == "input" and step.key in by_turn)
        if is_by_turn or not found.isdisjoint(step.args):
            found.add(at)
    return found


def _horizon(program: Program) -> int:
    """The turn limit if it is near, or else a little past the latest turn that the scoring names."""
    if program.turns and program.turns <= FURTHEST_HORIZON:
        return program.turns
    compared = ([program.steps[arg] for arg in step.args] for step in program.steps if step.op in ("less", "equal"))
    named = (int(a.number + b.number) for a, b in compared if "turn" in (a.op, b.op))
    return max([USUAL_HORIZON, *(turn + 2 for turn in named if turn + 2 <= FURTHEST_HORIZON)])
