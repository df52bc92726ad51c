"""Format what a mission asks for, and a scored game, as text or JSON."""

from collections.abc import Iterator
from typing import Any

from missiondeck.model import is_within, join
from missiondeck.present import ErratumText, ScoreReport
from missiondeck.scoring import NOBODY, OPERATIONAL, CompiledMission, Exact, Input, Offer, Program, Score
from missiondeck.support import listed, roughly, show_number

_UNDECIDED = {
    "gap": "none. The rules give no result for this game.",
    "overlap": "the rules give more than one: ",
    "conflict": "the rules conflict: ",
}


def asks(compiled: CompiledMission) -> dict[str, str]:
    """Each name that `score` takes, with what it means."""
    program = compiled.program
    read = {step.key for step in program.steps if step.op in ("input", "length")}
    hands = {join(each.id, each.side or ""): each for each in program.offers if not each.key}
    taking = {option.key for offer in hands.values() for option in offer.options}
    inputs = (each for each in program.inputs if (not each.built_in or each.key in read) and each.key not in taking)
    turn = f"The last turn played{f' (1 to {program.turns})' if program.turns else ''}"
    return {
        "turn": turn,
        **{key: f"{offer.name} ({_options(offer)})" for key, offer in hands.items()},
        **{each.key: f"{each.ask} ({_answers(each)})" for each in inputs},
        **dict(_fates(program)),
    }


def _options(offer: Offer) -> str:
    how = "what is taken on each turn, with + between options" if offer.refill else f"up to {offer.count}, with commas"
    return f"{how}: {', '.join(option.id for option in offer.options)}"


def asks_lines(compiled: CompiledMission) -> Iterator[str]:
    names = asks(compiled)
    yield f"{compiled.mission.name} asks for:"
    yield from (f"  {name:<{max(map(len, names))}}  {ask}" for name, ask in names.items())
    yield "\nGive each as NAME=VALUE. What you leave out did not happen."
    if each := next((each for each in compiled.program.inputs if each.each_turn and not each.choice), None):
        first, then = (NOBODY, each.options[0].id) if each.options else (each.low, min(each.low + 1, each.high))
        yield f"Put commas between turns: {each.key}={first},{then},{then}"
    if unit := next((unit for unit in compiled.program.units if unit.scored and unit.fates[1:]), None):
        yield f"You can also name one unit: {unit.key}.{unit.fates[1]}=1"


def _fates(program: Program) -> Iterator[tuple[str, str]]:
    """For each side, and for its groups if it has several."""
    for side in program.sides:
        for fate in (fate for fate in program.fates if fate.id != OPERATIONAL):
            units = [unit for unit in program.units if unit.side == side.id and fate.id in unit.fates]
            groups = dict.fromkeys(".".join(unit.key.split(".")[:2]) for unit in units if unit.scored)
            for owner in (side.id, *(groups if len(groups) > 1 else ())) if groups else ():
                most = sum(unit.count for unit in units if is_within(unit.key, owner))
                yield f"{owner}.{fate.id}", f"{fate.name} (0 to {most})"


def _answers(asked: Input) -> str:
    kind = {
        "flag": "yes or no",
        "choice": listed([*(option.id for option in asked.options), *[NOBODY] * (not asked.low)], "or"),
        "number": f"{asked.low} to {asked.high}",
        "list": f"a list with commas, each {asked.low} to {asked.high}",
    }[asked.kind]
    return f"{kind}; one for each turn" if asked.each_turn else kind


def report_lines(report: ScoreReport, guesses: list[str]) -> Iterator[str]:
    (_, mission, program), score = report.rules.compiled, report.score
    yield f"{mission.name}, after turn {report.turn}"
    yield from _points(program, score)
    yield from _checklist(program, score)
    yield ""
    if score.conceded:
        winners = listed(_name(program, side) for side in score.winners)
        winner = f" Winner: {winners}." if winners else ""
        conceded = listed(_name(program, side) for side in score.conceded)
        yield f"Conceded by {conceded}.{winner} Otherwise it stood at:"
    elif score.ends:
        yield f"Ended: {'; '.join(end.name for end in score.ends)}."
    elif program.ends:
        yield "The game is not over. If it ended now:"
    yield from _result_lines(report)
    notes = [f"Follows our ruling: {each}" for each in _rulings(report.followed)]
    notes += [f"Our errata say: {each}" for each in _rulings(report.explaining)]
    yield from ("", *notes, *guesses) if notes or guesses else ()


def _result_lines(report: ScoreReport) -> Iterator[str]:
    (_, mission, program), score = report.rules.compiled, report.score
    for line in (each for each in report.results if each.outcomes or each.status == "gap"):
        yield f"{line.label or 'Result'}: {_UNDECIDED.get(line.status, '')}{listed(line.outcomes)}"
    if not report.results:
        yield "The rules name no winner."
    if score.places[1:]:
        places = (" = ".join(_name(program, side) for side in level) for level in score.places)
        yield f"Finishing order: {', '.join(places)}"
    if score.overall:
        yield f"Overall: {_name(program, score.overall_winner) if score.overall_winner else 'a draw'}"
    elif report.results and report.rules.primary_only:
        yield "This decides the primary objective only: the pack gives no overall result."
    if mission.scoring.carries and report.carried is not None:
        yield f"{mission.scoring.carries.name}: {show_number(report.carried)}"


def _rulings(errata: tuple[ErratumText, ...]) -> list[str]:
    return list(dict.fromkeys(each.ruling or each.note for each in errata))


def _points(program: Program, score: Score) -> Iterator[str]:
    absent = program.playing.keys() - score.playing
    for side in dict.fromkeys(total.side for total in program.totals if total.side not in absent):
        yield f"\n{_name(program, side)}" if side else ""
        for total in (total for total in program.totals if total.side == side):
            ours = [(e.name, points) for e, points in score.earnings if (e.side, e.track) == (side, total.track)]
            yield from (f"  {show_number(points):>7}    {name}" for name, points in ours if points)
            points = score.totals[total.key]
            is_capped = bool(ours) and points != sum(points for _, points in ours)
            yield f"  {show_number(points):>7}  {total.name}{roughly(points)}{' (capped)' if is_capped else ''}"


def _checklist(program: Program, score: Score) -> Iterator[str]:
    for side in dict.fromkeys(goal.side for goal, _ in score.checklist):
        yield f"\n{_name(program, side)}: goals"
        yield from (
            f"  {'met' if met else 'not met':>7}    {goal.name}" for goal, met in score.checklist if goal.side == side
        )


def _name(program: Program, side_id: str | None) -> str:
    return next(side.name for side in program.sides if side.id == side_id)


def report_as_json(report: ScoreReport) -> dict[str, Any]:
    def plain(number: Exact) -> float:
        return int(number) if number.denominator == 1 else float(number)

    score = report.score
    return {
        "turn": report.turn,
        "totals": {key: plain(points) for key, points in score.totals.items()},
        "exact": {key: str(points) for key, points in score.totals.items()},
        "awards": [
            {"id": e.id, "name": e.name, "side": e.side, "track": e.track, "points": plain(p)}
            for e, p in score.earnings
        ],
        "results": [
            {
                "name": o.name,
                "winner": o.winner,
                "side": v.contest.side,
                "track": v.contest.track,
                "counts": o in v.counting,
            }
            for v in score.verdicts
            for o in v.matching
        ],
        "status": report.status,
        "winners": score.winners,
        "overall_winner": score.overall_winner,
        "places": score.places,
        "checklist": [
            {"id": goal.id, "name": goal.name, "side": goal.side, "met": met} for goal, met in score.checklist
        ],
        "ends": [end.name for end in score.ends],
        "rulings": _rulings(report.followed),
        "advice": _rulings(report.explaining),
    }
