"""Write a compiled program as the data that `assets/js/play/program.js` runs."""

from collections.abc import Mapping
from fractions import Fraction

from missiondeck.present import is_open_to_all, outcome_heading
from missiondeck.scoring import EARLIER_LIMIT, TURN_LIMIT, Contest, Earning, Input, Outcome, Program, ProgramStep
from missiondeck.site.browser_data.types import ContestData, EarningData, InputData, OutcomeData, ProgramData
from missiondeck.support import with_minus

_LIMITS = (TURN_LIMIT, EARLIER_LIMIT)


def program_data(program: Program, conditions: Mapping[str, str] | None = None) -> ProgramData:
    """`conditions` say what each result takes, by its path."""
    places = {unit.key: place for place, unit in enumerate(program.units)}
    read, scored = {step.key for step in program.steps}, program.scored_inputs()
    return {
        "turns": program.turns,
        "net": program.net,
        "sides": program.sides,
        "fates": program.fates,
        "units": program.units,
        "inputs": [_input(each, each.key in (scored if each.choice else read)) for each in program.inputs],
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
            {"name": end.name, "holds": end.holds, "everyTurn": end.every_turn, "isLimit": end.id in _LIMITS}
            for end in program.ends
        ],
        "earnings": list(map(_earning, program.earnings)),
        "totals": program.totals,
        "contests": [_contest(program, contest, conditions or {}) for contest in program.contests],
        "won": program.won,
        "overall": program.overall,
        "conceded": program.conceded,
        "playing": program.playing,
        "ranking": program.ranking,
        "offers": program.offers,
        "quantities": program.quantities,
        "checklist": program.checklist,
    }


def _earning(each: Earning) -> EarningData:
    data: EarningData = {
        "id": each.id,
        "name": each.name,
        "side": each.side,
        "track": each.track,
        "points": each.points,
    }
    return data if each.applies is None else {**data, "option": each.option, "applies": each.applies}


def _step(step: ProgramStep, places: dict[str, int]) -> list[str | int]:
    """Numbers are text, since JavaScript would round them."""
    match step.op:
        case "number":
            return [step.op, str(step.number.numerator), str(step.number.denominator)]
        case "units":
            return [step.op, step.key, *(places[key] for key in step.units)]
        case "input" | "length" | "item":
            return [step.op, step.key, int(step.number)]
    return [step.op, *step.args]


def _input(each: Input, is_read: bool) -> InputData:
    data: InputData = {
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
        "options": each.options,
        "atMost": each.at_most,
        "unitValues": each.unit_values,
        "dice": each.dice,
        "builtIn": each.built_in,
        "asked": each.asked,
        "read": is_read,
    }
    if each.choice or each.option or each.rolls:
        data.update({"choice": each.choice, "option": each.option, "secret": each.secret, "rolls": each.rolls})
    return data


def _contest(program: Program, contest: Contest, conditions: Mapping[str, str]) -> ContestData:
    return {
        "name": contest.name,
        "side": contest.side,
        "track": contest.track,
        "measure": contest.measure,
        "outcomes": [_outcome(program, each, conditions.get(each.path, "")) for each in contest.outcomes],
        "gap": contest.gap,
        "overlap": contest.overlap,
        "conflict": contest.conflict,
    }


def _outcome(program: Program, outcome: Outcome, text: str) -> OutcomeData:
    return {
        "id": outcome.id,
        "name": outcome_heading(program, outcome),
        "winner": outcome.winner,
        "band": with_minus(outcome.band or ""),
        "span": _span(program, outcome, is_open_to_all(program, outcome)),
        "matches": outcome.matches,
        "counts": outcome.counts,
        "text": text,
    }


def _span(program: Program, outcome: Outcome, is_shared: bool) -> list[float | None] | None:
    """Where a band lies along the contest's measure, which is the first side's lead. It is only for drawing."""
    if outcome.band is None or (is_shared and len(program.sides) != 2):
        return None
    ends: list[Fraction | None] = [outcome.band.low, outcome.band.high]
    if is_shared and outcome.winner != program.sides[0].id:
        ends = [None if end is None else -end for end in reversed(ends)]
    return [None if end is None else float(end) for end in ends]
