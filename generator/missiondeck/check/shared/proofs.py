"""Prove a mission's scoring once, for all the checks that read the proof."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Mission, join
from missiondeck.present import describe_game, outcome_phrase, points_standing
from missiondeck.scoring import CompiledMission, Contest, Game, Outcome, Program, Proof, evaluate
from missiondeck.support import Cache, Severity, roughly, show_number


@dataclass(frozen=True)
class ProvedMission:
    version: CompiledMission
    proof: Proof

    def told(self, game: Game) -> tuple[str, tuple[str, ...]]:
        """The game as an example, less its full stop, and the words that replay it."""
        telling = describe_game(self.version, game)
        return f"For example, {telling.words}", telling.replay

    def named(self, outcome: Outcome) -> str:
        return outcome_phrase(self.version.program, outcome)

    def points(self, contest: Contest, game: Game) -> str:
        """Words to follow the game, such as ". Points: Red 4, Blue 4"; or nothing if the mission has no points."""
        points = points_standing(self.version.program, contest, game)
        return points and (f", for a total of {points}" if self.version.program.net else f". Points: {points}")

    def measure(self, contest: Contest, game: Game) -> str:
        """The figure that the contest's bands divide, in a game."""
        program = self.version.program
        (figure,) = (each.measure or 0 for each in evaluate(program, game).verdicts if each.contest == contest)
        shown = show_number(figure) + roughly(figure)
        points = "" if program.net else points_standing(program, contest, game)
        return f"total {shown}" if program.net else f"a lead of {shown}{f' ({points})' if points else ''}"


def condition(outcome: Outcome, label: str = "") -> Place:
    """Where to edit an outcome."""
    return Place(join(outcome.path, "band" if outcome.band else "when"), label=label)


def proof_check(name: str, severity: Severity, find: Callable[[ProvedMission], Iterable[Fault]]) -> Check:
    """A check that puts part of each mission's proof into words."""

    def in_mission(context: CheckContext, mission: Mission) -> Iterable[Fault]:
        if not isinstance(program := context.scoring(mission), Program):
            return ()
        return find(
            ProvedMission(CompiledMission(context.pack, mission, program), _proof(_Keyed(program), context.cache))
        )

    return Check(name, severity, in_mission=in_mission, proof=True, self_contained=True)


@dataclass(frozen=True)
class _Keyed:
    """Lets a program, which holds dictionaries, be the key of a cache."""

    program: Program

    def __hash__(self) -> int:
        return hash(self.program.steps)


@lru_cache(maxsize=512)
def _proof(keyed: _Keyed, cache: Cache) -> Proof:
    def make() -> Proof:
        from missiondeck.scoring import prove  # Z3 is slow to load, and most runs have no need of it

        return prove(keyed.program)

    return cache.get_or_make(Proof, ["proof", repr(keyed.program)], make)
