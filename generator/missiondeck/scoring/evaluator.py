"""Score a game. The browser has its own copy of `run`, and a test holds the two together."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from missiondeck.scoring.game import Game
from missiondeck.scoring.program import OPERATIONAL, Contest, Earning, Figure, Outcome, Program, Test
from missiondeck.scoring.steps import OPERATORS, Exact, ProgramStep


def run(program: Program, game: Game) -> list[list[Exact]]:
    """The value of every step on every turn."""
    inputs = {each.key: each for each in program.inputs}
    counts = {unit.key: unit.count for unit in program.units}

    def with_fate(key: str, fate: str) -> int:
        met = game.fates.get(key, {})
        return counts[key] - sum(met.values()) if fate == OPERATIONAL else met.get(fate, 0)

    def leaf(step: ProgramStep, turn: int) -> Exact:
        if step.op == "turn":
            return turn
        if step.op == "units":
            return sum(with_fate(key, step.key) for key in step.units)
        asked, answers = inputs[step.key], game.facts.get(step.key, ())
        place = turn - 1 if asked.each_turn else int(step.number)
        return len(answers) if step.op == "length" else answers[place] if place < len(answers) else asked.default

    turns: list[list[Exact]] = []
    before: list[Exact] = [0] * len(program.steps)
    for turn in range(1, game.turn + 1):
        now: list[Exact] = []
        for position, step in enumerate(program.steps):
            if operator := OPERATORS.get(step.op):
                now.append(operator(*map(now.__getitem__, step.args)))
            elif step.op == "number":
                now.append(step.number)
            elif step.op == "previous":
                now.append(before[step.args[0]])
            elif step.op == "total":
                now.append(before[position] + now[step.args[0]])
            elif step.op == "streak":
                now.append(before[position] + 1 if now[step.args[0]] else 0)
            else:
                now.append(leaf(step, turn))
        turns.append(before := now)
    return turns


@dataclass(frozen=True)
class Verdict:
    """How one contest came out."""

    contest: Contest
    status: Literal["decided", "gap", "overlap", "conflict"]
    matching: tuple[Outcome, ...]
    counting: tuple[Outcome, ...]
    measure: Exact | None


@dataclass(frozen=True)
class Score:
    """How a game stands if it ends on its last turn. `impossible` says why it could not have been played, if so.

    `places` is the finishing order of more than two sides, with those that are level together.
    """

    totals: dict[str, Exact]
    earnings: tuple[tuple[Earning, Exact], ...]
    verdicts: tuple[Verdict, ...]
    winners: tuple[str, ...]
    ends: tuple[Test, ...]
    overall: dict[str, tuple[Exact, ...]]
    playing: tuple[str, ...]
    conceded: tuple[str, ...]
    places: tuple[tuple[str, ...], ...]
    checklist: tuple[tuple[Figure, bool], ...]
    impossible: tuple[str, ...]

    @property
    def overall_winner(self) -> str | None:
        """Of the sides that played on, the highest on the first figure where one is. None if there is no such side."""
        playing = {side: figures for side, figures in self.overall.items() if side not in self.conceded}
        best = [side for side, figures in playing.items() if figures == max(playing.values())]
        return best[0] if len(best) == 1 else None


def evaluate(program: Program, game: Game) -> Score:
    return score_of(program, run(program, game))


def score_of(program: Program, turns: list[list[Exact]]) -> Score:
    last = turns[-1]
    playing = [side.id for side in program.sides if side.id not in program.playing or last[program.playing[side.id]]]
    figures = {side: tuple(last[each.values[side]] for each in program.overall) for side in playing}
    conceded = tuple(side for side, has_conceded in program.conceded.items() if last[has_conceded])

    def standing(side: str) -> tuple[Exact, ...]:
        return last[program.won[side]], side not in conceded, *(last[each.values[side]] for each in program.ranking)

    order = sorted(playing if program.ranking else (), key=standing, reverse=True)
    return Score(
        totals={total.key: last[total.points] for total in program.totals},
        earnings=tuple((earning, last[earning.points]) for earning in program.earnings),
        verdicts=tuple(_verdict(contest, last) for contest in program.contests),
        winners=tuple(side for side, won in program.won.items() if last[won]),
        ends=tuple(end for end in program.ends if last[end.holds]),
        overall=figures if program.overall else {},
        playing=tuple(playing),
        conceded=conceded,
        places=tuple(tuple(level) for _, level in groupby(order, standing)),
        checklist=tuple((goal, bool(last[goal.value])) for goal in program.checklist if last[goal.applies]),
        impossible=tuple(_impossible(program, turns)),
    )


def _verdict(contest: Contest, values: list[Exact]) -> Verdict:
    conflict, overlap, gap = values[contest.conflict], values[contest.overlap], values[contest.gap]
    return Verdict(
        contest,
        "conflict" if conflict else "overlap" if overlap else "gap" if gap else "decided",
        tuple(outcome for outcome in contest.outcomes if values[outcome.matches]),
        tuple(outcome for outcome in contest.outcomes if values[outcome.counts]),
        None if contest.measure is None else values[contest.measure],
    )


def _impossible(program: Program, turns: list[list[Exact]]) -> Iterator[str]:
    for limit in (*program.limits, *program.divisors):
        broken = [n for n, values in enumerate(turns, 1) if not values[limit.holds]]
        if broken and (limit.every_turn or broken[-1] == len(turns)):
            yield f"{limit.name} (turn {broken[0]})" if limit.every_turn else limit.name
    for end in (end for end in program.ends if end.every_turn):
        if early := next((n for n, values in enumerate(turns[:-1], 1) if values[end.holds]), None):
            yield f"The game ended on turn {early}: {end.name}"
