"""Compile results, wins and ladders into steps that decide a game, or show that the rules do not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, product

from missiondeck.model import Ladder, Level, Result, Win, join, pick, pick_side
from missiondeck.scoring.compiler.awards import Awards
from missiondeck.scoring.compiler.blocks import ScoringBlock
from missiondeck.scoring.compiler.formula.functions import FUNCTIONS
from missiondeck.scoring.compiler.formula.terms import Many, Term, single
from missiondeck.scoring.compiler.outcomes.tie_breakers import break_ties
from missiondeck.scoring.program import Contest, Kind, Outcome


class Contests:
    def __init__(self, awards: Awards) -> None:
        self.awards, self.scope, self.steps, self.scoring = awards, awards.scope, awards.steps, awards.scoring
        self._wins = [(block, win) for block in self.scope.blocks for win in block.scoring.wins]

    def all(self) -> tuple[Contest, ...]:
        tracks = [*map(self._track, self.scoring.results), *(self._track(win) for _, win in self._wins)]
        tracks = list(dict.fromkeys(tracks)) or [None] * bool(self.scoring.tie_breakers)
        contests = [self._contest(track, is_first=track == tracks[0]) for track in tracks]
        ladders = [self._ladder(ladder, side) for ladder in self.scoring.ladders for side in self._climbers(ladder)]
        if ladders and contests and not self.scoring.results:
            # Wins and ladders stand in for each other: a game lacks a result only if it has neither.
            no_win = self.steps.all(contest.gap for contest in contests)
            contests = [replace(contest, gap=self.steps.no) for contest in contests]
            ladders = [replace(ladder, gap=self.steps.op("and", no_win, ladder.gap)) for ladder in ladders]
        return (*contests, *ladders)

    def _path(self, item: Result | Win) -> str:
        block = next((block for block, win in self._wins if win is item), self.scope.blocks[0])
        return join(block.path, "results" if isinstance(item, Result) else "wins", item.id)

    def _track(self, item: Result | Win) -> str | None:
        """A win that names no track decides the whole game, or else the first track that has results."""
        if item.track:
            return self.awards.track_of(item.track, self._path(item))
        results = self.scoring.results
        return self._track(results[0]) if results and all(result.track for result in results) else None

    def _winners(self, item: Result | Win) -> tuple[str | None, ...]:
        if item.winner is None:
            return (None,)
        if item.winner.casefold() == "us":
            return self.scope.sides
        return tuple(self.scope.sides_of(item.winner, join(self._path(item), "winner"))[:1]) or (None,)

    def _lead(self, side: str | None, track: str | None) -> int:
        """The figure that bands divide: the net total, or how far a side is ahead of its best enemy."""
        if not self.scope.mission.bands_are_of_a_lead:
            return self.awards.total(None, track) if self.scoring.totals == "net" else self.steps.no
        side = side or self.scope.sides[0]
        enemies = self.scope.enemies(side)
        totals = Many({enemy: Term(self.awards.total(enemy, track)) for enemy in enemies})
        best = FUNCTIONS["max"](
            self.steps, replace(totals, present={enemy: self.scope.plays(enemy) for enemy in enemies})
        )
        return self.steps.minus(self.awards.total(side, track), single(best).step)

    def _outcomes(self, item: Result | Win, block: ScoringBlock) -> Iterator[Outcome]:
        scope, steps, path, winners = self.scope, self.steps, self._path(item), self._winners(item)
        for winner in winners:
            band = item.band if isinstance(item, Result) else None
            if band:
                lead = self._lead(winner if winners[1:] else None, self._track(item))
                matches = steps.op(
                    "and", steps.between(lead, band.low, band.high), scope.plays(winner) if winners[1:] else steps.yes
                )
            else:
                with scope.inside(block):
                    readers = (winner,) if winner else scope.sides or (None,)
                    flags = [(us, scope.flag(item.when, join(path, "when"), us)) for us in readers if item.when]
                is_own = bool(winners[1:] or not winner or block.offered)
                matches = steps.any(
                    steps.op("and", flag, scope.applies(block, us) if is_own else steps.yes) for us, flag in flags
                )
            kind: Kind = "result" if isinstance(item, Result) else "win"
            side = pick(scope.mission.sides, winner)
            team = side.team if side and not winners[1:] else ""
            yield Outcome(join(block.id, item.id), path, item.name, kind, winner, band, matches, matches, team)

    def _results(self, track: str | None) -> list[Outcome]:
        results = (result for result in self.scoring.results if self._track(result) == track)
        found = [(result, outcome) for result in results for outcome in self._outcomes(result, self.scope.blocks[0])]
        none = self.steps.op("not", self.steps.any(outcome.matches for _, outcome in found))
        return [replace(outcome, matches=none) if result.otherwise else outcome for result, outcome in found]

    def _contest(self, track: str | None, is_first: bool) -> Contest:
        steps, camp = self.steps, self.scope.camp
        wins = [
            (win, each) for block, win in self._wins if self._track(win) == track for each in self._outcomes(win, block)
        ]
        automatic = [outcome for win, outcome in wins if win.overrides]

        def standing(outcome: Outcome) -> Outcome:
            """An automatic win sets aside whatever disagrees with it, but for another automatic win."""
            against = (win.matches for win in automatic if camp(win.winner) != camp(outcome.winner))
            stands = steps.yes if outcome in automatic else steps.op("not", steps.any(against))
            return replace(outcome, counts=steps.op("and", outcome.matches, stands))

        results = self._results(track)
        results = [standing(each) for each in (break_ties(self.awards, results, track) if is_first else results)]
        outcomes = (*(standing(outcome) for _, outcome in wins), *results)
        deciding = [*automatic, *results] if results else outcomes
        clashes = tuple(p for p in combinations(range(len(outcomes)), 2) if self._clash(outcomes[p[0]], outcomes[p[1]]))
        pairs = [(outcomes[a], outcomes[b]) for a, b in clashes]
        named = pick(self.scoring.tracks, track)
        return Contest(
            path=join(self.scope.path, "results" if results else "wins"),
            name=named.name if named else "",
            side=None,
            track=track,
            measure=self._lead(None, track) if any(outcome.band for outcome in results) else None,
            outcomes=outcomes,
            gap=steps.op("not", steps.any(outcome.counts for outcome in deciding)),
            overlap=self._both([(a, b) for a, b in pairs if a.kind == "result"]),
            conflict=self._both([(a, b) for a, b in pairs if a.kind == "win"]),
            won={side: self._won(side, outcomes) for side in self.scope.sides},
            clashes=clashes,
        )

    def _clash(self, a: Outcome, b: Outcome) -> bool:
        """Wins are listed before results, so if `a` is a result, both are."""
        return self.scope.camp(a.winner) != self.scope.camp(b.winner) or (a.kind == "result" and a.id != b.id)

    def _both(self, pairs: list[tuple[Outcome, Outcome]]) -> int:
        return self.steps.any(self.steps.op("and", a.counts, b.counts) for a, b in pairs)

    def _won(self, side: str, outcomes: tuple[Outcome, ...]) -> int:
        ours = [outcome for outcome in outcomes if self.scope.camp(outcome.winner) == self.scope.camp(side)]
        against = self.steps.any(outcome.counts for outcome in outcomes if outcome not in ours)
        wins = self.steps.any(outcome.counts for outcome in ours)
        return self.steps.all([wins, self.steps.op("not", against), self.scope.plays(side)])

    def _climbers(self, ladder: Ladder) -> tuple[str, ...]:
        side = pick_side(self.scope.mission, ladder.id)
        return (side.id,) if side else self.scope.sides

    def _ladder(self, ladder: Ladder, side: str) -> Contest:
        steps, path = self.steps, join(self.scope.path, "ladders", ladder.id)
        victories = self._levels(ladder.victories, join(path, "victories"), side, winner=side)
        defeats = self._levels(ladder.defeats[::-1], join(path, "defeats"), side, winner=None)[::-1]
        wins, loses = (steps.any(level.matches for level in levels) for levels in (victories, defeats))
        return Contest(
            path=path,
            name=next(each.name for each in self.scope.mission.sides if each.id == side),
            side=side,
            track=None,
            measure=None,
            outcomes=(*victories, *defeats),
            gap=steps.op("and", self.scope.plays(side), steps.op("not", steps.op("or", wins, loses))),
            overlap=steps.no,
            conflict=steps.op("and", wins, loses),
            won={side: steps.op("and", wins, steps.op("not", loses))},
            clashes=tuple(product(range(len(victories)), range(len(victories), len(victories) + len(defeats)))),
        )

    def _levels(self, levels: tuple[Level, ...], path: str, side: str, winner: str | None) -> list[Outcome]:
        """The first of these that matches is the one that counts."""
        outcomes: list[Outcome] = []
        for level in levels:
            matches = self.scope.flag(level.when, join(path, level.id, "when"), side)
            matches = self.steps.op("and", matches, self.scope.plays(side))
            counts = self.steps.op("and", matches, self.steps.op("not", self.steps.any(o.matches for o in outcomes)))
            kind: Kind = "victory" if winner else "defeat"
            outcomes.append(Outcome(level.id, join(path, level.id), level.name, kind, winner, None, matches, counts))
        return outcomes
