"""Find the greatest value that a figure has in any finished game, or else bounds on it."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from missiondeck.scoring.evaluator import run
from missiondeck.scoring.program import NO_MOST, At
from missiondeck.scoring.prover.bound import Bound
from missiondeck.scoring.prover.game_search import Games
from missiondeck.scoring.prover.smt.needed_steps import sources
from missiondeck.scoring.prover.smt.solver import TooHardError
from missiondeck.scoring.prover.smt.step_ranges import Range, narrowed, ranges
from missiondeck.scoring.prover.smt.terms import all_of, number, within
from missiondeck.scoring.steps import Exact
from missiondeck.support import limits

_MOST_FAILURES = 2  # for one figure


class Extremes:
    """`figures` must be among the steps that `games` was asked. It is quicker to ask about parts before sums."""

    def __init__(self, games: Games, figures: Iterable[At]) -> None:
        self._games, program = games, games.program
        self._ranges = ranges(replace(program, turns=program.turns or limits.TURNS))
        self._short_ranges = ranges(replace(program, turns=games.horizon)) if games.horizon else self._ranges
        unknowns = games.encoding.unknowns
        endless = [each for each in unknowns.inputs.values() if each.unit_values or each.high == NO_MOST]
        self._endless = {each.key for each in endless}
        halves = [f"(<= {term} {each.high // 2})" for each in endless for term in unknowns.answers[each.key].values()]
        self._modest = all_of(halves)
        self._seen: dict[At, set[Exact]] = {figure: set() for figure in figures}  # in the games found so far
        self._proved: dict[At, Range] = {}
        self._known: dict[At, tuple[Bound, Bound]] = {}

    def of(self, figure: At, like: At | None = None) -> tuple[Bound, Bound]:
        """Its least and its most. It first tries those of a figure that it may be `like`, as the other side's."""
        if figure not in self._known:
            games, span = self._games, narrowed(self._games.program, self._ranges, figure, self._proved)
            low, high = self._known[like] if like in self._known else (Bound(), Bound())
            most = self._most(figure, 1, span, high.found)
            least = -self._most(figure, -1, Range(-span.high, -span.low, span.grain), (-low).found)
            self._known[figure] = least, most
            if least.limit is not None and most.limit is not None:
                self._proved[figure] = Range(least.limit, most.limit, span.grain)
                games.solver.require(f"(=> {games.defined} {within(games.value(figure), least.limit, most.limit)})")
        return self._known[figure]

    def _most(self, figure: At, sign: int, span: Range, guess: Exact | None) -> Bound:
        games = self._games
        signed = figure if sign > 0 else games.steps.negated(figure)
        seen = max((sign * value for value in self._seen[figure]), default=None)
        highest = self._short_ranges[figure].high if sign > 0 else -self._short_ranges[figure].low
        # Z3 forgets a term when the question that brought it is over, so this one is brought for them all.
        with games.solver.supposing(games.defined, games.short, within(games.value(signed), span.low, span.high)):
            bound = self._top(signed, span._replace(high=min(span.high, highest)), seen, guess, real=True)
        if not games.program.turns or games.horizon:
            bound = self._in_long_games(signed, span, bound)
        if bound.found is None and not bound.open and (game := games.simulate(games.steps.yes, signed)):
            bound = replace(bound, found=sign * run(games.program, game)[-1][figure])
        return Bound(open=True) if self._needs_vast_numbers(signed, bound.found) else bound

    def _top(self, figure: At, span: Range, found: Exact | None, guess: Exact | None, real: bool) -> Bound:
        """It tries a guess or the top of the range, and then halves what is left. `real` games are remembered."""
        games, grain, failures = self._games, span.grain or 0, 0
        term, others = games.value(figure), self._seen if real else {}
        limit = top = span.high
        aim: Exact | None = top if guess is None else min(guess, top)  # None is anything better than `found`
        while failures < _MOST_FAILURES and (found is None or found < top):
            aim = None if aim is not None and found is not None and aim <= found else aim
            wanted = (
                f"(>= {term} {number(aim)})"
                if aim is not None
                else "true"
                if found is None
                else f"(> {term} {number(found)})"
            )
            try:
                values, is_sure = games.solver.solve(wanted, [term, *map(games.value, others)]), True
            except TooHardError:
                values, is_sure, failures = None, False, failures + 1
            if values:
                found = values[0]
                for each, value in zip(others.values(), values[1:], strict=True):
                    each.add(value)
            elif aim is None:
                return Bound(found, found if is_sure else limit)
            else:
                top = min(top, span.low + math.ceil(Fraction(aim - span.low, grain) - 1) * grain if grain else aim)
                limit = top if is_sure else limit
            is_likely_best = aim is not None and (aim == guess or not grain)
            aim = None if found is None or is_likely_best else _halfway(found, top, grain)
        return Bound(found, limit)

    def _in_long_games(self, figure: At, span: Range, short: Bound) -> Bound:
        """Takes in the games that are not written out, of which Z3 knows only bounds."""
        games, steps = self._games, self._games.steps
        passes = steps.yes if short.limit is None else steps.above(figure, short.limit)  # no short game may be finished
        if not games.may_exist(passes):
            return short
        if not games.program.turns and games.may_exist(steps.above(figure, span.high)):
            is_open = games.horizon is None or games.answer(passes)
            return Bound(open=True) if is_open else Bound(short.found)
        with games.solver.supposing(games.defined):
            limit = self._top(figure, span, short.found, None, real=False).limit
        is_reached = limit is not None and games.answer(steps.between(figure, limit, None))
        return Bound(limit if is_reached else short.found, limit)

    def _needs_vast_numbers(self, figure: At, found: Exact | None) -> bool:
        """A unit may be worth any amount, so a figure that needs the most that we let it be has no limit."""
        program = self._games.steps.program()
        if found is not None and any(program.steps[at].key in self._endless for at in sources(program, [figure])):
            with suppress(TooHardError):
                modestly = (
                    f"(and {self._games.defined} {self._modest} (>= {self._games.value(figure)} {number(found)}))"
                )
                return not self._games.solver.solve(modestly, ["0"])
        return False


def _halfway(low: Exact, high: Exact, grain: Exact) -> Exact:
    half = Fraction(high - low, 2)
    return low + (math.ceil(half / grain) * grain if grain else half)
