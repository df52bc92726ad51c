"""Group gaps and clashes by their cause, so that each cause is reported once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from missiondeck.scoring.program import Contest, Outcome
from missiondeck.scoring.prover.band_gaps import BandGap
from missiondeck.scoring.prover.faults import Gap

Thing = TypeVar("Thing")
Pair = tuple[Outcome, Outcome]


def grouped(things: Iterable[Thing], key: Callable[[Thing], object]) -> list[list[Thing]]:
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return list(groups.values())


def leaves_loss_unsaid(contest: Contest) -> bool:
    """A ladder with no defeats. It has a gap only where no side has any level."""
    return bool(contest.side) and all(outcome.kind == "victory" for outcome in contest.outcomes)


def cause_of_gap(gap: Gap) -> object:
    contest = gap.contest
    return None if leaves_loss_unsaid(contest) else (contest.path, contest.track, cause_of_hole(gap.holes[0]))


def cause_of_hole(hole: BandGap) -> object:
    """Whole-number bands miss every fraction for one reason. Bands that any side can get have each hole twice."""
    return hole.holds_only_fractions or frozenset(span.outcome.path for span in (hole.below, hole.above) if span)


def blamed(contest: Contest, pairs: list[Pair]) -> Iterator[tuple[Outcome, tuple[Outcome, ...]]]:
    """A few outcomes that between them explain every pair, each with those that it clashes with."""
    while pairs:
        both_ways = [ordered for a, b in pairs for ordered in ((a, b), (b, a))]
        culprit = _culprit(contest, both_ways)
        others = [b for a, b in both_ways if a == culprit] + [b for a, b in both_ways if a.path == culprit.path]
        # A win that turns out a loss says more than one that turns out a draw.
        others.sort(key=lambda other: culprit.kind == "win" and other.winner is None)
        yield culprit, tuple(same[0] for same in grouped(others, lambda outcome: outcome.path))
        pairs = [(a, b) for a, b in pairs if culprit.path not in (a.path, b.path)]


def _culprit(contest: Contest, pairs: list[Pair]) -> Outcome:
    """A win before a result; then the one with most rivals, one that swallows its rival, and the later."""
    order = {outcome.path: place for place, outcome in enumerate(contest.outcomes)}
    rivals = Counter(path for path, _ in {(a.path, b.path) for a, b in pairs})
    return max(pairs, key=lambda p: (p[0].kind == "win", rivals[p[0].path], _swallows(*p), order[p[0].path]))[0]


def _swallows(a: Outcome, b: Outcome) -> bool:
    return bool(a.band and b.band and all(edge is not None and edge in a.band for edge in (b.band.low, b.band.high)))
