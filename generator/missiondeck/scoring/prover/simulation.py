"""Search for a game by playing many, where a game is too long or too hard for Z3.

It changes a game a little at a time, and keeps each change that takes it no further from its goal. A game that it finds
is real; finding none proves nothing. It is seeded and limited by a count of work, so every run gives the same answer.
"""

import math
from collections.abc import Collection, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple

from missiondeck.scoring.evaluator import run
from missiondeck.scoring.game import Game
from missiondeck.scoring.program import OPERATIONAL, At, Input, Program
from missiondeck.scoring.prover.smt.needed_steps import FURTHEST_HORIZON, needed_steps, sources
from missiondeck.scoring.steps import Exact
from missiondeck.support import limits

WORK = 1_000_000  # steps worked out, for one question
_PATIENCE = 80  # changes that gain nothing, before it starts afresh


class _Trial(NamedTuple):
    """`distance` is 0 if the game meets the goal. `plan` may go on after the game's last `turn`."""

    distance: float
    shortfall: Exact
    turn: int
    plan: Game


class Simulation:
    """`goal` must say that the game is finished. Of the games that meet it, those with a higher `figure` are better.

    With `near` steps, it records only what they read, and the choices that must be made.
    """

    def __init__(self, program: Program, goal: At, figure: At | None = None, near: Collection[At] = ()) -> None:
        reading = needed_steps(program, [goal, figure or goal])
        place = {at: n for n, at in enumerate(sorted(reading.needed))}  # the other steps would only slow it
        steps = (program.steps[at]._replace(args=tuple(place[arg] for arg in program.steps[at].args)) for at in place)
        self._program, self._goal = replace(program, steps=tuple(steps)), place[goal]
        self._figure = None if figure is None else place[figure]
        self._limits = [place[limit.holds] for limit in program.limits if limit.every_turn]
        self._ends = [place[end.holds] for end in program.ends if end.every_turn]
        self._inputs, self._units = reading.inputs, [unit for unit in program.units if unit.scored]
        read = {program.steps[at].key for at in sources(program, near)}
        self._changing = [each for each in self._inputs if not near or each.key in read or each.must_be_given]
        self._random, self._longest = Random(0), program.turns or limits.TURNS
        self._named = [int(s.number) for s in self._program.steps if 1 < s.number <= self._longest]
        self._needed = {each.key: (each.low,) for each in self._inputs if each.must_be_given}
        self._cost, self.spent = len(reading.needed), 0

    def search(self, work: int, fewest: int) -> Game | None:
        """It plays until the work is spent, and at least the `fewest` games."""
        found: _Trial | None = None
        for count, trial in enumerate(self._climb()):
            if not trial.distance and (found is None or trial.shortfall < found.shortfall):
                found = trial
            if (self.spent > work and count >= fewest) or (found and self._figure is None):
                break
        return found and self._game(found)

    def shrink(self, game: Game, work: int) -> Game:
        """A game that still meets the goal, with as little in it as can be found."""
        work += self.spent
        while True:
            whole = (
                each
                for each in self._smaller(game)
                if all(each.facts.get(key) == game.facts[key] for key in self._needed)
            )
            trials = (self._try(each) for each in whole if self.spent <= work)
            if (smaller := next((trial for trial in trials if not trial.distance), None)) is None:
                return game
            game = self._game(smaller)

    def _climb(self) -> Iterator[_Trial]:
        plan = empty = Game(self._program.turns or FURTHEST_HORIZON, self._needed)
        while True:
            yield (best := self._try(plan))
            idle = 0
            while idle < _PATIENCE:
                plan = self._changed(best.plan)
                yield (trial := self._try(self._changed(plan) if self._random.random() < 0.3 else plan))
                idle = 0 if trial[:2] < best[:2] else idle + 1
                best = trial if trial[:2] <= best[:2] else best
            plan = empty
            for _ in range(self._random.randint(1, 2 + len(self._changing))):
                plan = self._changed(plan)

    def _try(self, plan: Game) -> _Trial:
        """Every start of a plan is a game too, as far as its first end or broken limit."""
        turns, program = run(self._program, plan), self._program
        self.spent += self._cost * (plan.turn + 1)
        stops = (
            n
            for n, on in enumerate(turns, 1)
            if any(on[at] for at in self._ends) or not all(on[at] for at in self._limits)
        )
        last = next(stops, plan.turn)
        met = (n for n, on in enumerate(turns[:last], 1) if on[self._goal])
        shortfall, turn = min(((self._shortfall(turns[n - 1]), n) for n in met), default=(0, 0))
        return _Trial(0 if turn else _distance(program, turns[:last], self._goal), shortfall, turn, plan)

    def _shortfall(self, values: list[Exact]) -> Exact:
        return 0 if self._figure is None else -values[self._figure]

    def _game(self, trial: _Trial) -> Game:
        facts: dict[str, tuple[int, ...]] = {}
        for asked in self._inputs:
            answers = list(trial.plan.facts.get(asked.key, ())[: trial.turn if asked.each_turn else None])
            while answers and answers[-1] == asked.default and not asked.at_most:
                answers.pop()
            facts |= {asked.key: tuple(answers)} if answers else {}
        return Game(trial.turn, facts, {key: met for key, met in trial.plan.fates.items() if met})

    def _changed(self, plan: Game) -> Game:
        random = self._random
        if random.random() < 0.2 or not (self._changing or self._units):
            near = random.choice([plan.turn, plan.turn, 2 * plan.turn, self._program.turns or 1, *self._named[-4:]])
            return replace(plan, turn=min(max(near + random.choice([-5, -2, -1, 0, 1, 1, 2, 5]), 1), self._longest))
        if self._units and (not self._changing or random.random() < 0.3):
            return replace(plan, fates={**plan.fates, **self._fates()})
        asked = random.choice(self._changing)
        return replace(plan, facts={**plan.facts, asked.key: self._answers(asked, plan)})

    def _fates(self) -> dict[str, dict[str, int]]:
        """For some of one entry of the roster, or for its whole side."""
        unit = self._random.choice(self._units)
        fate = self._random.choice(unit.fates)
        counts = {unit.key: self._random.randint(1, unit.count)}
        if self._random.random() < 0.2:
            counts = {each.key: each.count for each in self._units if each.side == unit.side and fate in each.fates}
        return {key: {} if fate == OPERATIONAL else {fate: count} for key, count in counts.items()}

    def _answers(self, asked: Input, plan: Game) -> tuple[int, ...]:
        random, was = self._random, plan.facts.get(asked.key, ())
        near = random.choice(was or [asked.default]) + random.choice([-1, 1])
        answer = min(
            max(random.choice([asked.low, asked.high, near, random.randint(asked.low, asked.high)]), asked.low),
            asked.high,
        )
        if asked.at_most:
            return (*was[: random.randint(0, len(was))], *[answer] * random.choice([0, 1, 1, asked.at_most]))[
                : asked.at_most
            ]
        if not asked.each_turn:
            return (answer,)
        answers = [*was, *[was[-1] if was else asked.default] * (plan.turn - len(was))]
        first, last = sorted(random.randrange(plan.turn) for _ in range(2))
        spans = [(first, first), (first, first), (first, last), (0, last), (first, plan.turn - 1), (0, plan.turn - 1)]
        first, last = random.choice(spans)
        for turn in range(first, last + 1, random.choice([1, 1, 1, 1, 2])):
            answers[turn] = answer
        return tuple(answers)

    def _smaller(self, game: Game) -> Iterator[Game]:
        yield from (replace(game, facts={k: v for k, v in game.facts.items() if k != key}) for key in game.facts)
        yield from (replace(game, fates={k: v for k, v in game.fates.items() if k != key}) for key in game.fates)
        by_turn = [asked for asked in self._inputs if asked.each_turn and asked.key in game.facts]
        for turn in reversed(range(game.turn if game.turn > 1 else 0)):
            facts = {each.key: (*game.facts[each.key][:turn], *game.facts[each.key][turn + 1 :]) for each in by_turn}
            yield Game(game.turn - 1, {**game.facts, **facts}, game.fates)
        for asked in self._inputs:
            answers = game.facts.get(asked.key, ())
            for place in reversed([place for place, answer in enumerate(answers) if answer != asked.default]):
                less = (*answers[:place], *(() if asked.at_most else (asked.default,)), *answers[place + 1 :])
                yield replace(game, facts={**game.facts, asked.key: less})


def _distance(program: Program, turns: list[list[Exact]], goal: At) -> float:
    """How far the last turn is from meeting the goal: more, the more that the figures it compares must move."""

    @cache
    def away(at: At, wanted: bool, turn: int) -> float:
        step, values = program.steps[at], turns[turn]
        if bool(values[at]) == wanted:
            return 0
        if step.op == "not":
            return away(step.args[0], not wanted, turn)
        if step.op in ("and", "or"):
            parts = [away(arg, wanted, turn) for arg in step.args]
            return sum(parts) if (step.op == "and") == wanted else min(parts)
        if step.op == "if":
            return away(step.args[1 if values[step.args[0]] else 2], wanted, turn)
        if step.op not in ("less", "equal"):
            return 1
        a, b = step.args
        if wanted and step.op == "less" and not values[a] and not values[b] and program.steps[b].op == "total":
            return min(away(program.steps[b].args[0], True, each) for each in range(turn + 1))  # as `ever` does
        return 1 + math.log1p(min(math.ceil(abs(Fraction(values[a] - values[b]))), 10**100))

    try:
        return away(goal, True, len(turns) - 1)
    except RecursionError:  # a goal of very many parts is only met or not
        return math.inf
