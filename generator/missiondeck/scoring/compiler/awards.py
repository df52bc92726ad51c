"""Compile awards and totals into steps."""

from fractions import Fraction
from functools import partial

from missiondeck.model import Award, Track, join, pick, squash
from missiondeck.scoring.compiler.scope import Scope
from missiondeck.scoring.compiler.terms import Term, single
from missiondeck.scoring.program import Earning, Test, Total


class Awards:
    """Totals are compiled on demand, since an award may be worked out from another track's total."""

    def __init__(self, scope: Scope) -> None:
        self.scope, self.steps, self.scoring = scope, scope.steps, scope.scoring
        self.owners: tuple[str | None, ...] = (None,) if self.scoring.totals == "net" else scope.sides
        self.earnings: list[Earning] = []
        self.thresholds: list[Test] = []
        for side in self.owners:
            scope.derived[side, "total"] = partial(self._grand_total, side)
            for track in self.scoring.tracks:
                scope.derived[side, squash(track.id)] = partial(self._track_total, side, track)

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
        earners = {earning.side for earning in self.earnings}
        return tuple(total for total in totals if total.side in earners)

    def in_order(self) -> tuple[Earning, ...]:
        order = [award.id for award in self.scoring.awards]
        return tuple(sorted(self.earnings, key=lambda earning: order.index(earning.id)))

    def track_of(self, written: str | None, path: str) -> str | None:
        track = pick(self.scoring.tracks, written) if written else next(iter(self.scoring.tracks), None)
        if written and track is None:
            self.scope.unresolved(written, join(path, "track"))
        return track.id if track else None

    def _grand_total(self, side: str | None) -> Term:
        tracks = [self.total(side, track.id) for track in self.scoring.tracks] or [self._track_total(side, None).step]
        return Term(self._at_most(self.steps.sum(tracks), self.scoring.max))

    def _track_total(self, side: str | None, track: Track | None) -> Term:
        steps = self.steps
        earnings = [self._earning(award, side) for award in self.scoring.awards if self._is_for(award, side, track)]
        by_turn = steps.sum(earning.points for earning in earnings if earning.each_turn)
        if track and track.max_per_turn is not None:
            gain = steps.minus(by_turn, steps.op("previous", by_turn))
            by_turn = steps.op("total", self._at_most(gain, track.max_per_turn))
        points = steps.sum([by_turn, *(earning.points for earning in earnings if not earning.each_turn)])
        return Term(self._at_most(points, track.max if track else None))

    def _at_most(self, points: int, cap: Fraction | None) -> int:
        return points if cap is None else self.steps.least(points, self.steps.number(cap))

    def _capped(self, points: int, cap: Fraction | None) -> int:
        if cap is None:
            return points
        return self.steps.greatest(self._at_most(points, abs(cap)), self.steps.number(-abs(cap)))

    def _path(self, award: Award) -> str:
        return join(self.scope.path, "awards", award.id)

    def _sides(self, award: Award) -> list[str | None]:
        return [self.scope.side(name, join(self._path(award), "side")) for name in award.side]

    def _is_for(self, award: Award, side: str | None, track: Track | None) -> bool:
        on_track = self.track_of(award.track, self._path(award)) == (track.id if track else None)
        return on_track and (side is None or not award.side or side in self._sides(award))

    def _earning(self, award: Award, side: str | None) -> Earning:
        steps, path = self.steps, self._path(award)
        us = side or next(iter(self._sides(award)), None)
        when = self.scope.flag(award.when, join(path, "when"), us) if award.when else steps.yes
        times = self.scope.number(award.for_each, join(path, "for_each"), us) if award.for_each else steps.yes
        at_turn = award.at_turn if isinstance(award.at_turn, int) else None
        window = steps.between(steps.turn, at_turn or award.from_turn, at_turn or award.to_turn)
        earned = steps.all([window, when, steps.op("not", steps.op("equal", times, steps.no))])
        worth, reached = self._worth(award, us, earned)
        each_turn = award.at_turn != "last" and (window != steps.yes or not steps.momentary.isdisjoint([earned, worth]))
        if each_turn and award.once:
            earned = steps.op(
                "and", earned, steps.op("not", steps.op("previous", steps.ever(steps.any(reached.values()))))
            )
        gain = self._capped(steps.op("if", earned, steps.op("mul", worth, times), steps.no), award.max_per_turn)
        points = steps.op("total", gain) if each_turn else gain
        for (threshold_path, name), holds in reached.items():
            self.thresholds.append(
                Test(award.id, threshold_path, name, steps.ever(holds) if each_turn else holds, False)
            )
        track = self.track_of(award.track, path)
        self.earnings.append(
            Earning(award.id, path, award.name, side, track, each_turn, self._capped(points, award.max))
        )
        return self.earnings[-1]

    def _worth(self, award: Award, us: str | None, earned: int) -> tuple[int, dict[tuple[str, str], int]]:
        """The points for earning it once, and whether it or each of its tiers is reached, by path and name."""
        steps, path = self.steps, self._path(award)
        if not award.tiers:
            points = self.scope.number(award.points, join(path, "points"), us) if award.points else steps.no
            return points, {(path, award.name): earned}
        best, reached = steps.no, dict[tuple[str, str], int]()
        for tier in award.tiers:
            tier_path = join(path, "tiers", tier.id)
            holds = steps.op("and", earned, self.scope.flag(tier.when, join(tier_path, "when"), us))
            points = self.scope.number(tier.points, join(tier_path, "points"), us)
            is_better = steps.op("or", steps.op("not", steps.any(reached.values())), steps.op("less", best, points))
            best = steps.op("if", steps.op("and", holds, is_better), points, best)
            reached[tier_path, tier.name or award.name] = holds
        return best, reached
