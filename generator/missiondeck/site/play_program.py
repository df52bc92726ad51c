"""A lowered program comes in; the same program goes out as plain data, which `assets/js/play/program.js` describes."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from fractions import Fraction
from typing import Any

from missiondeck.model.text import slug
from missiondeck.present.english import with_minus
from missiondeck.scoring.core import Step
from missiondeck.scoring.program import TURN_LIMIT, Contest, Input, Outcome, Program

Data = dict[str, Any]


def program_data(program: Program, conditions: Mapping[str, str] | None = None) -> Data:
    """`conditions` say what each result takes, by its path."""
    places = {unit.key: place for place, unit in enumerate(program.units)}
    read = {step.key for step in program.steps}
    return {
        "turns": program.turns,
        "net": program.net,
        "sides": [asdict(side) for side in program.sides],
        "fates": [asdict(fate) for fate in program.fates],
        "units": [asdict(unit) for unit in program.units],
        "inputs": [_input(each, each.key in read) for each in program.inputs],
        "steps": [_step(step, places) for step in program.steps],
        "limits": [
            {
                "name": limit.name,
                "holds": limit.holds,
                "everyTurn": limit.every_turn,
                "clears": limit.id if limit.path.endswith(".only_if") else "",
            }
            for limit in (*program.limits, *program.divisors)
        ],
        "ends": [
            {"name": end.name, "holds": end.holds, "everyTurn": end.every_turn, "isLimit": end.id == TURN_LIMIT}
            for end in program.ends
        ],
        "earnings": [{"id": e.id, "name": e.name, "side": e.side, "track": e.track, "points": e.points}
                     for e in program.earnings],
        "totals": [asdict(total) for total in program.totals],
        "contests": [_contest(program, contest, conditions or {}) for contest in program.contests],
        "won": program.won,
        "overall": [asdict(criterion) for criterion in program.overall],
    }  # fmt: skip


def _step(step: Step, places: dict[str, int]) -> list[Any]:
    """Numbers are text, since JavaScript would round them."""
    match step.op:
        case "number":
            return [step.op, str(step.number.numerator), str(step.number.denominator)]
        case "units":
            return [step.op, step.key, *(places[key] for key in step.units)]
        case "input" | "length" | "item":
            return [step.op, step.key, int(step.number)]
    return [step.op, *step.args]


def _input(each: Input, is_read: bool) -> Data:
    return {
        "key": each.key,
        "fact": each.fact,
        "ask": each.ask,
        "kind": each.kind,
        "side": each.side,
        "thing": each.thing,
        "eachTurn": each.each_turn,
        "atStart": each.at_start,
        "stays": each.stays,
        "low": each.low,
        "high": each.high,
        "start": each.default,
        "options": [asdict(option) for option in each.options],
        "atMost": each.at_most,
        "unitValues": each.unit_values,
        "dice": each.dice,
        "builtIn": each.built_in,
        "asked": each.asked,
        "read": is_read,
    }


def _contest(program: Program, contest: Contest, conditions: Mapping[str, str]) -> Data:
    winners = Counter(outcome.id for outcome in contest.outcomes)
    return {
        "name": contest.name,
        "side": contest.side,
        "measure": contest.measure,
        "outcomes": [
            _outcome(program, contest, each, winners[each.id] > 1) | {"text": conditions.get(each.path, "")}
            for each in contest.outcomes
        ],
        "gap": contest.gap,
        "overlap": contest.overlap,
        "conflict": contest.conflict,
    }


def _outcome(program: Program, contest: Contest, outcome: Outcome, is_shared: bool) -> Data:
    winner = next((side for side in program.sides if side.id == outcome.winner), None)
    names_winner = winner and not is_shared and set(slug(outcome.name).split("-")) & _words(winner.id, winner.name)
    return {
        "id": outcome.id,
        "name": f"{winner.name}: {outcome.name}" if winner and not (names_winner or contest.side) else outcome.name,
        "winner": outcome.winner,
        "band": with_minus(outcome.band or ""),
        "span": _span(program, outcome, is_shared),
        "matches": outcome.matches,
        "counts": outcome.counts,
    }


def _words(*names: str) -> set[str]:
    """Each word in the singular and the plural: "Highlander Victory" names the Highlanders."""
    words = {word.removesuffix("s") for name in names for word in slug(name).split("-") if len(word) > 2}
    return (words | {f"{word}s" for word in words}) - {"the", "and"}


def _span(program: Program, outcome: Outcome, is_shared: bool) -> list[float | None] | None:
    """Where a band lies along the contest's measure, which is the first side's lead. It is only for drawing."""
    if outcome.band is None or (is_shared and len(program.sides) != 2):
        return None
    ends: list[Fraction | None] = [outcome.band.low, outcome.band.high]
    if is_shared and outcome.winner != program.sides[0].id:
        ends = [None if end is None else -end for end in reversed(ends)]
    return [None if end is None else float(end) for end in ends]
