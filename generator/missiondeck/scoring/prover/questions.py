"""Write questions about a game as further steps of its program, so that Z3 and a simulation read the same question."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce

from missiondeck.scoring.program import At, Program
from missiondeck.scoring.steps import Exact, ProgramStep, Steps, TooLargeError


class Questions(Steps):
    """Starts with a program's own steps, each in its own place."""

    def __init__(self, program: Program) -> None:
        super().__init__()
        self._program = program
        for step in program.steps:
            self.leaf(step)

    def leaf(self, step: ProgramStep, momentary: bool = False, late: bool = False) -> At:
        """The limit on a mission's size does not hold for questions about it."""
        try:
            return super().leaf(step)
        except TooLargeError:
            return len(self.list) - 1

    def program(self) -> Program:
        """The program with every step that has been added."""
        return replace(self._program, steps=tuple(self.list))

    def graft(self, other: Program, leaf: Callable[[ProgramStep], At | None] = lambda _: None) -> list[At]:
        """Add another scoring of the same record, and give the new place of each of its steps.

        `leaf` may give a step to stand in for something that is recorded.
        """
        places: list[At] = []
        for step in other.steps:
            if step.args:
                places.append(self.op(step.op, *(places[arg] for arg in step.args)))
            else:
                places.append(self.leaf(step) if (stand_in := leaf(step)) is None else stand_in)
        return places

    def none(self, steps: Iterable[At]) -> At:
        return self.op("not", self.any(steps))

    def differs(self, a: At, b: At) -> At:
        return self.no if a == b else self.op("not", self.op("equal", a, b))

    def above(self, figure: At, edge: Exact) -> At:
        return self.op("less", self.number(edge), figure)

    def below(self, figure: At, edge: Exact) -> At:
        return self.op("less", figure, self.number(edge))

    def finished(self) -> At:
        """Where nothing ends the game, the players may stop after any turn."""
        return self.any(end.holds for end in self._program.ends) if self._program.ends else self.yes

    def with_fate(self, side: str, fate: str) -> At:
        """How many of a side's scored units met a fate."""
        units = (unit for unit in self._program.units if unit.side == side and unit.scored and fate in unit.fates)
        keys = tuple(unit.key for unit in units)
        return self.leaf(ProgramStep("units", key=fate, units=keys)) if keys else self.no

    def overall_winners(self, program: Program, places: Callable[[At], At] = lambda at: at) -> dict[str, At]:
        """Whether each side wins the whole game, if none concedes. `places` is for a program that was grafted on."""

        def beats(side: str, other: str) -> At:
            def decided(rest: At, values: dict[str, At]) -> At:
                ours, theirs = places(values[side]), places(values[other])
                return self.any([self.op("less", theirs, ours), self.all([self.op("equal", ours, theirs), rest])])

            ahead = reduce(decided, (figure.values for figure in reversed(program.overall)), self.no)
            return self.all([plays[side], self.any([self.op("not", plays[other]), ahead])])

        plays = dict.fromkeys(program.won, self.yes) | {side: places(at) for side, at in program.playing.items()}
        if not program.overall:
            return {side: places(won) for side, won in program.won.items()}
        return {side: self.all(beats(side, other) for other in program.won if other != side) for side in program.won}

    def are_allies(self, a: str, b: str) -> bool:
        """Allies win together, so their wins are one step."""
        won = next((contest.won for contest in self._program.contests if not contest.side), {})
        return a == b or won.get(a, self.no) == won.get(b) != self.no

    def played_on(self) -> At:
        """No side conceded."""
        return self.none(self._program.conceded.values())

    def unrecorded(self, *facts: str) -> At:
        """Nothing is recorded for these facts, of those that every mission has."""
        keys = {each.key for each in self._program.inputs if each.built_in and each.fact in facts}
        read = (
            at for at, step in enumerate(self._program.steps) if step.op in ("input", "length") and step.key in keys
        )
        return self.all([self.op("equal", at, self.no) for at in read])

    def fought_out(self) -> At:
        """No side conceded or retreated."""
        return self.all([self.played_on(), self.unrecorded("retreated")])

    def wins(self, side: str) -> At:
        """The side wins by the mission's own scoring: by its result, or else overall."""
        overall = self.all([self.overall_winners(self._program)[side], self.unrecorded("secondaries")])
        won = self._program.won[side]
        return self.all([self.played_on(), self.any([won, overall]) if self._program.overall else won])


def winning_steps(program: Program) -> list[At]:
    """The steps that `Questions` reads to say who wins."""
    figures = (at for figure in program.overall for at in figure.values.values())
    return [*program.won.values(), *program.conceded.values(), *program.playing.values(), *figures]
