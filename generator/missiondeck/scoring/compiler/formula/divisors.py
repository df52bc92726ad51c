"""Build the tests that no division is reached with a divisor of zero.

`if`, `and` and `or` reach a part only when it can matter, so `12 / n if n else 0` is safe. That is worked out on the
core, from the results back, so it holds as well for a named value, an award's `when` and the entries of a list.
"""

from collections.abc import Iterable, Iterator

from missiondeck.scoring.program import At
from missiondeck.scoring.steps import OVER_TURNS, Steps


def zero_divisions(steps: Steps, at_end: Iterable[At], each_turn: Iterable[At]) -> dict[At, At]:
    """For each `div` that these steps read, a step that says on the last turn whether it has divided by zero."""
    risky = _risky(steps)
    last, every = (dict.fromkeys(risky.intersection(roots), steps.yes) for roots in (at_end, each_turn))
    for at in sorted(risky, reverse=True):
        for reached in (each for each in (last, every) if at in each):
            for arg, guard in (part for part in _parts(steps, at) if part[0] in risky):
                if steps.list[at].op in OVER_TURNS:
                    every[arg] = steps.yes
                else:
                    reached[arg] = steps.op("or", reached.get(arg, steps.no), steps.op("and", reached[at], guard))

    def failed(at: At) -> At:
        is_zero = steps.op("equal", steps.list[at].args[1], steps.no)
        now, on_a_turn = (steps.op("and", reached.get(at, steps.no), is_zero) for reached in (last, every))
        return steps.op("or", now, steps.ever(on_a_turn))

    return {at: failed(at) for at in sorted(risky) if steps.list[at].op == "div"}


def _risky(steps: Steps) -> set[At]:
    """The steps that divide by anything but a safe number, and those that read them."""
    risky: set[At] = set()
    for at, step in enumerate(steps.list):
        if (step.op == "div" and not steps.constant(step.args[1])) or not risky.isdisjoint(step.args):
            risky.add(at)
    return risky


def _parts(steps: Steps, at: At) -> Iterator[tuple[At, At]]:
    """Each argument, with the step that says whether it matters."""
    op, args = steps.list[at][:2]
    if op not in ("if", "and", "or"):
        return ((arg, steps.yes) for arg in args)
    holds, fails = args[0], steps.op("not", args[0])
    return zip(args, (steps.yes, *{"if": (holds, fails), "and": (holds,), "or": (fails,)}[op]), strict=True)
