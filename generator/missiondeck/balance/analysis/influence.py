"""Find whether some awards can change who wins, by scoring each game twice: with them and without."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from missiondeck.balance.figures import SecondaryEffect
from missiondeck.scoring import At, Games, Program, Questions

# Compiles the mission again, with the awards at these paths worth nothing.
Recompile = Callable[[Collection[str]], Program]
_SECONDARIES = "secondaries"


class _Winners(NamedTuple):
    """For each side, whether it wins the mission, and whether it wins the whole game."""

    mission: dict[str, At]
    overall: dict[str, At]


class Influence:
    """Where a program `is_large`, as with a deck of objectives, playing a few games is tried before Z3."""

    def __init__(self, program: Program, without: Recompile, effort: float, is_large: bool) -> None:
        self._is_large = is_large
        self._program, self._without, self._effort = program, without, effort

    def changes_winner(self, path: str) -> bool | None:
        steps = Questions(self._program)
        real, other = self._real(steps), self._rescored(steps, [path])
        pairs = ((a[side], b[side]) for a, b in zip(real, other, strict=True) for side in a)
        near = [each.points for each in self._program.earnings if each.path == path][:1] if self._is_large else []
        (answer,) = self._ask(steps, steps.any(steps.differs(*pair) for pair in pairs), near=near)
        return answer

    def of_secondaries(self) -> SecondaryEffect | None:
        """Secondary points are those of secondary objectives, and those on any track but the first."""
        program, steps = self._program, Questions(self._program)
        primary = next((total.track for total in program.totals), None)
        paths = {e.path for e in program.earnings if e.track != primary or e.path.startswith(f"{_SECONDARIES}.")}
        listed = {each.key for each in program.inputs if each.built_in and each.fact == _SECONDARIES}
        if not program.contests or not (paths or any(step.key in listed for step in program.steps)):
            return None
        final, first = self._real(steps).overall, self._rescored(steps, paths, listed)
        led = first.mission if any(at != steps.no for at in first.mission.values()) else first.overall
        gains = steps.any(
            steps.all([final[side], steps.op("not", led[side]), steps.op("not", first.overall[side])]) for side in final
        )
        overturns, decides = self._ask(steps, steps.all([gains, steps.any(led.values())]), gains)
        if overturns:
            return "overturn"
        return "unproved" if None in (overturns, decides) else "break a draw" if decides else "nothing"

    def _real(self, steps: Questions) -> _Winners:
        return _Winners(self._program.won, steps.overall_winners(self._program))

    def _rescored(self, steps: Questions, paths: Collection[str], empty: Collection[str] = ()) -> _Winners:
        """`empty` are the keys of lists to leave out too."""
        other = self._without(paths)
        places = steps.graft(other, lambda step: steps.no if step.key in empty else None)
        return _Winners(
            {side: places[at] for side, at in other.won.items()}, steps.overall_winners(other, places.__getitem__)
        )

    def _ask(self, steps: Questions, *conditions: At, near: Collection[At] = ()) -> list[bool | None]:
        asked = [steps.all([steps.played_on(), condition]) for condition in conditions]
        if set(asked) == {steps.no}:
            return [False] * len(asked)
        games = Games(steps.program(), asked, self._effort)
        return [bool(near and games.simulate(each, near=near)) or games.answer(each) for each in asked]
