"""Compile awards and totals into steps."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial
from itertools import takewhile

from missiondeck.model import Award, Formula, Track, join, pick, squash, walk
from missiondeck.scoring.compiler.blocks import ScoringBlock
from missiondeck.scoring.compiler.formula.terms import Term, single
from missiondeck.scoring.compiler.scope import Scope
from missiondeck.scoring.program import At, Earning, Test, Total

_REST = "rest"
_ByTier = dict[tuple[str, str], At]


@dataclass(frozen=True)
class _Worked:
    """An award as one side would score it. `reached` and `paid` are of it or of each tier, by path and name."""

    earned: At
    gain: At
    each_turn: bool
    reached: _ByTier
    paid: _ByTier


class Awards:
    """Totals are compiled on demand, since an award may be worked out from another track's total."""

    def __init__(self, scope: Scope, without: Collection[str] = ()) -> None:
        self._without = without
        self.scope, self.steps, self.scoring = scope, scope.steps, scope.scoring
        self.owners: tuple[str | None, ...] = (None,) if self.scoring.totals == "net" else scope.sides
        self._all = [(block, award) for block in scope.blocks for award in block.scoring.awards]
        self._earnings: dict[tuple[str, str | None], Earning] = {}
        self._work = cache(self._worked)
        self.thresholds: list[Test] = []
        self.tiers: list[Test] = []
        for side in self.owners:
            scope.derived[side, "total"] = partial(self._grand_total, side)
            for track in self.scoring.tracks:
                scope.derived[side, squash(track.id)] = partial(self._track_total, side, track)
            scope.derived.setdefault((side, _REST), partial(self._rest, side))

    def total(self, side: str | None, track: str | None) -> int:
        return single(self.scope.resolve(side, track or "total")).step

    def totals(self) -> tuple[Total, ...]:
        """One for each side and track that anything can be earned on."""
        tracks = [(track.id, track.name) for track in self.scoring.tracks]
        totals = [
            Total(join(side or "", track or "") or "total", side, track, name, self.total(side, track))
            for side in self.owners
            for track, name in [*tracks, (None, "Total")]
        ]
        earners = {earning.side for earning in self._earnings.values()}
        return tuple(total for total in totals if total.side in earners)

    def in_order(self) -> tuple[Earning, ...]:
        order = [join(block.id, award.id) for block, award in self._all]
        return tuple(sorted(self._earnings.values(), key=lambda earning: order.index(earning.id)))

    def track_of(self, written: str | None, path: str) -> str | None:
        track = pick(self.scoring.tracks, written) if written else next(iter(self.scoring.tracks), None)
        if written and track is None:
            self.scope.unresolved(written, join(path, "track"))
        return track.id if track else None

    def _grand_total(self, side: str | None) -> Term:
        tracks = [self.total(side, track.id) for track in self.scoring.tracks if track.in_total]
        points = self.steps.sum(tracks) if self.scoring.tracks else self._track_total(side, None).step
        return Term(self._at_most(points, self.scoring.max))

    def _track_total(self, side: str | None, track: Track | None) -> Term:
        steps, wanted = self.steps, track.id if track else None
        earnings = [self._earning(*each, side) for each in self._open_to(side) if self._track(*each) == wanted]
        by_turn = steps.sum(earning.points for earning in earnings if earning.each_turn)
        if track and track.max_per_turn is not None:
            gain = steps.minus(by_turn, steps.op("previous", by_turn))
            by_turn = steps.op("total", self._at_most(gain, track.max_per_turn))
        points = steps.sum([by_turn, *(earning.points for earning in earnings if not earning.each_turn)])
        return Term(self._at_most(points, track.max if track else None))

    def _rest(self, side: str | None) -> Term:
        """The points from the awards that do not themselves read this, before any cap on a track."""
        apart = [track.id for track in self.scoring.tracks if not track.in_total]
        awards = (
            each for each in self._open_to(side) if self._track(*each) not in apart and not self._reads_rest(*each)
        )
        return Term(self.steps.sum(self._earning(*each, side).points for each in awards))

    def _reads_rest(self, block: ScoringBlock, award: Award) -> bool:
        formulas = [value for _, value in walk(award) if isinstance(value, Formula)]
        for formula in formulas:
            named = (pick((*block.scoring.values, *self.scoring.values), word) for word in re.findall(r"\w+", formula))
            formulas += {value.value for value in named if value and value.value not in formulas}
        return any(re.search(rf"(?i)\b{_REST}\b", formula) for formula in formulas)

    def _at_most(self, points: int, cap: Fraction | None) -> int:
        return points if cap is None else self.steps.least(points, self.steps.number(cap))

    def _capped(self, points: int, cap: Fraction | None) -> int:
        if cap is None:
            return points
        return self.steps.greatest(self._at_most(points, abs(cap)), self.steps.number(-abs(cap)))

    def _sides(self, block: ScoringBlock, award: Award) -> list[str]:
        """Those that can earn it, if not all can."""
        named = [side for name in award.side for side in self.scope.sides_of(name, join(_path(block, award), "side"))]
        return (
            [side for side in named if side in block.holders] if named and block.holders else named or [*block.holders]
        )

    def _open_to(self, side: str | None) -> list[tuple[ScoringBlock, Award]]:
        return [
            (block, award)
            for block, award in self._all
            if side is None or not (award.side or block.holders) or side in self._sides(block, award)
        ]

    def _track(self, block: ScoringBlock, award: Award) -> str | None:
        if block.offered and block.offered.choice.track and not award.track:
            choice = block.offered.choice
            return self.track_of(choice.track, join(self.scope.mission.id, "choices", choice.id))
        return self.track_of(award.track, _path(block, award))

    def _earning(self, block: ScoringBlock, award: Award, side: str | None) -> Earning:
        key = join(block.id, award.id), side
        if key not in self._earnings:
            sides = self._sides(block, award)
            if side is None and block.holders[1:] and sides[1:]:
                help = "Give the choice a `side`, or remove `totals: net`."
                self.scope.refuse(_path(block, award), "With `totals: net`, a side has no points of its own.", help)
            self._earnings[key] = self._earned(block, award, side, side or next(iter(sides), None))
        return self._earnings[key]

    def _earned(self, block: ScoringBlock, award: Award, side: str | None, us: str | None) -> Earning:
        scope, steps, path = self.scope, self.steps, _path(block, award)
        worked, holds = self._work(block, award, us), self._applies(block, us)
        gain = steps.no if path in self._without else steps.op("if", holds, worked.gain, steps.no)
        points = self._capped(steps.op("total", gain) if worked.each_turn else gain, award.max)
        if block.offered and block.scoring.max is not None:
            before = takewhile(
                lambda each: each[1] is not award, (each for each in self._open_to(side) if each[0] is block)
            )
            used = steps.sum(self._earning(*each, side).points for each in before)
            points = steps.least(points, steps.minus(steps.number(block.scoring.max), used))
        for tests, found in ((self.thresholds, worked.reached), (self.tiers, worked.paid)):
            for (test_path, name), step in found.items():
                now = steps.op("and", holds, step)
                tests.append(Test(award.id, test_path, name, steps.ever(now) if worked.each_turn else now, False))
        taken = scope.choices.taken(block.offered, us if block.holders else None) if block.offered else None
        name, track = block.title(award.name), self._track(block, award)
        return Earning(join(block.id, award.id), path, name, side, track, worked.each_turn, points, block.id, taken)

    def _applies(self, block: ScoringBlock, us: str | None) -> At:
        """An option leaves a hand once any of its awards is earned, so they are all worked out first."""
        scope, steps = self.scope, self.steps
        for reader in ((us,) if block.holders else self.owners) if block.is_in_a_hand else ():
            awards = (award for each, award in self._open_to(reader) if each is block and award.at_turn != "last")
            scores = steps.any(self._work(block, award, reader).earned for award in awards)
            scope.choices.scoring_now[block.id, reader] = steps.op("and", scope.choices.kept(block, reader), scores)
        return scope.applies(block, us)

    def _worked(self, block: ScoringBlock, award: Award, us: str | None) -> _Worked:
        scope, steps, path = self.scope, self.steps, _path(block, award)
        with scope.inside(block):
            when = scope.flag(award.when, join(path, "when"), us) if award.when else steps.yes
            times = scope.number(award.for_each, join(path, "for_each"), us) if award.for_each else steps.yes
            missed = scope.number(award.otherwise, join(path, "otherwise"), us) if award.otherwise else steps.no
            at_turn = award.at_turn if isinstance(award.at_turn, int) else None
            window = steps.between(steps.turn, at_turn or award.from_turn, at_turn or award.to_turn)
            tried = steps.all([window, when, steps.op("not", steps.op("equal", times, steps.no))])
            worth, reached, paid = self._worth(path, award, us, tried)
        by_turn = block.is_in_a_hand or window != steps.yes or not steps.momentary.isdisjoint([tried, worth])
        each_turn, earned = by_turn and award.at_turn != "last", steps.any(reached.values())
        if each_turn and award.once:
            is_first = steps.op("not", steps.op("previous", steps.ever(earned)))
            window, earned = steps.op("and", window, is_first), steps.op("and", earned, is_first)
        gain = steps.op("if", earned, steps.op("mul", worth, times), steps.op("if", window, missed, steps.no))
        return _Worked(earned, self._capped(gain, award.max_per_turn), each_turn, reached, paid)

    def _worth(self, path: str, award: Award, us: str | None, tried: At) -> tuple[At, _ByTier, _ByTier]:
        """The points for earning it once; whether it or each of its tiers is reached; and whether each tier pays."""
        scope, steps = self.scope, self.steps
        if not award.tiers:
            worth = scope.number(award.points, join(path, "points"), us) if award.points else steps.no
            return worth, {(path, award.name): tried}, {}
        keys = [(join(path, "tiers", tier.id), tier.name or award.name) for tier in award.tiers]
        points = [
            scope.number(tier.points, join(at, "points"), us) for tier, (at, _) in zip(award.tiers, keys, strict=True)
        ]
        tests = [scope.flags(tier.when, join(at, "when"), us) for tier, (at, _) in zip(award.tiers, keys, strict=True)]
        things = dict.fromkeys(thing for test in tests for thing in test if thing) or ("",)
        worth, reached, paid = steps.no, dict.fromkeys(keys, steps.no), dict.fromkeys(keys, steps.no)
        for thing in things:
            holds = [steps.op("and", tried, test.get(thing, test.get("", steps.no))) for test in tests]
            best = self._best(points, holds)
            worth = steps.op("add", worth, best)
            for key, value, is_reached in zip(keys, points, holds, strict=True):
                reached[key] = steps.op("or", reached[key], is_reached)
                paid[key] = steps.op("or", paid[key], steps.op("and", is_reached, steps.op("equal", best, value)))
        return worth, reached, paid

    def _best(self, points: list[At], holds: list[At]) -> At:
        steps, best, found = self.steps, self.steps.no, self.steps.no
        for value, is_reached in zip(points, holds, strict=True):
            is_better = steps.op("or", steps.op("not", found), steps.op("less", best, value))
            best, found = (
                steps.op("if", steps.op("and", is_reached, is_better), value, best),
                steps.op("or", found, is_reached),
            )
        return best


def _path(block: ScoringBlock, award: Award) -> str:
    return join(block.path, "awards", award.id)
