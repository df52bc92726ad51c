"""Prove whether any game's result differs between two versions of a mission.

Both score one record of play. If one version stops the game sooner, by its turn limit or another end that is checked
each turn, the other plays on, and facts that are recorded once stand the same in both.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from missiondeck.present import NO_RESULT, describe_game, points_standing, result_in_words
from missiondeck.scoring import CompiledMission, Game, Pairing, Program, Renaming, TooHardError, evaluate
from missiondeck.support import listed


@dataclass(frozen=True)
class Flip:
    """A small game, in words, whose result was `old` and is `new`. The replays are words for `missiondeck score`.

    Its points are given only if they differ.
    """

    kind: ClassVar[str] = "flip"
    game: str
    old: str
    new: str
    old_replay: tuple[str, ...]
    new_replay: tuple[str, ...]
    old_points: str = ""
    new_points: str = ""

    @property
    def summary(self) -> str:
        was, now = _outcome(self.old, self.old_points), _outcome(self.new, self.new_points)
        return f"For example, imagine a game {self.game}. The old rules would give {was}, and the new rules give {now}."


def _outcome(result: str, points: str) -> str:
    return (result if result == NO_RESULT else f"\u201c{result}\u201d") + (f" (points: {points})" if points else "")


@dataclass(frozen=True)
class Unchanged:
    """Every game that both versions allow has the same result, or every such game of up to `horizon` turns."""

    kind: ClassVar[str] = "unchanged"
    horizon: int | None = None
    allows_other_games: bool = False

    @property
    def summary(self) -> str:
        length = f" of up to {self.horizon} turns" if self.horizon else ""
        others = " But the two versions do not end, or allow, all the same games." if self.allows_other_games else ""
        return f"Under the new scoring, every game{length} has the same result as before.{others}"


@dataclass(frozen=True)
class Incomparable:
    """`differences` name what only one version records. With none, no finished game is possible in both."""

    kind: ClassVar[str] = "incomparable"
    differences: tuple[str, ...] = ()

    @property
    def summary(self) -> str:
        named = [*self.differences[:3], *([f"{len(self.differences) - 3} more"] if self.differences[3:] else [])]
        reason = f"record different facts ({listed(named)})" if named else "have no finished game in common"
        return f"The results of games cannot be compared, since the two versions {reason}."


@dataclass(frozen=True)
class Undecided:
    kind: ClassVar[str] = "undecided"
    summary: ClassVar[str] = "The scoring is too involved to prove whether any result changes."


ResultComparison = Flip | Unchanged | Incomparable | Undecided


def compare_results(
    old: CompiledMission, new: CompiledMission, renamed: Mapping[str, str] | None = None
) -> ResultComparison:
    """`renamed` has new ids by old ones, beside those that the new mission lists under `formerly`."""
    if old.program == new.program:
        return Unchanged()
    renaming = Renaming(old.program, new.program, new.mission, renamed or {})
    if differences := tuple(dict.fromkeys(renaming.differences())):
        return Incomparable(differences)
    try:
        return _compared(old, new, Pairing(renaming))
    except TooHardError:
        return Undecided()


def _compared(old: CompiledMission, new: CompiledMission, pairing: Pairing) -> ResultComparison:
    # A new winner matters more than another level of the same win.
    if games := pairing.smallest(pairing.winners_differ()) or pairing.smallest(pairing.results_differ()):
        return _flip(old, new, *games)
    if not pairing.share_a_game():
        return Incomparable()
    return Unchanged(pairing.horizon_of_agreement(), pairing.allow_other_games())


def _flip(old: CompiledMission, new: CompiledMission, was: Game, now: Game) -> Flip:
    before, after = describe_game(old, was), describe_game(new, now)
    longer = before if was.turn > now.turn else after
    if was.turn != now.turn:
        game = f"that used to end on turn {was.turn} and now ends on turn {now.turn}, {longer.events}"
    else:
        game = f"that ends {after.words}"
    results = result_in_words(old.program, was), result_in_words(new.program, now)
    points = _points(old.program, was), _points(new.program, now)
    return Flip(game, *results, before.replay, after.replay, *(points if points[0] != points[1] else ("", "")))


def _points(program: Program, game: Game) -> str:
    """The totals, if every result turns on the same ones."""
    standings = {points_standing(program, verdict.contest, game) for verdict in evaluate(program, game).verdicts}
    return standings.pop() if len(standings) == 1 else ""
