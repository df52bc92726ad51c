"""A mission comes in, with or without a scored game; the lines that `missiondeck score` shows go out."""

from collections.abc import Iterator

from missiondeck.model.base import is_within
from missiondeck.model.names import pick
from missiondeck.model.numbers import roughly, show_number
from missiondeck.present.english import listed
from missiondeck.scoring.evaluate import Score, Verdict
from missiondeck.scoring.game import NOBODY, Game
from missiondeck.scoring.program import OPERATIONAL, Input, Outcome, Program
from missiondeck.scoring.retell import Version

_UNDECIDED = {
    "gap": "none. The rules give no result for this game.",
    "overlap": "the rules give more than one: ",
    "conflict": "the rules conflict: ",
}


def asks(version: Version) -> dict[str, str]:
    """Each name that `score` takes, with what it means."""
    program = version.program
    read = {step.key for step in program.steps if step.op in ("input", "length")}
    inputs = (each for each in program.inputs if not each.built_in or each.key in read)
    turn = f"The last turn played{f' (1 to {program.turns})' if program.turns else ''}"
    return {"turn": turn, **{each.key: f"{each.ask} ({_answers(each)})" for each in inputs}, **dict(_fates(program))}


def asks_lines(version: Version) -> Iterator[str]:
    names = asks(version)
    yield f"{version.mission.name} asks for:"
    yield from (f"  {name:<{max(map(len, names))}}  {ask}" for name, ask in names.items())
    yield "\nGive each as NAME=VALUE. What you leave out did not happen."
    if each := next((each for each in version.program.inputs if each.each_turn), None):
        first, then = (NOBODY, each.options[0].id) if each.options else (each.low, min(each.low + 1, each.high))
        yield f"Put commas between turns: {each.key}={first},{then},{then}"
    if unit := next((unit for unit in version.program.units if unit.scored and unit.fates[1:]), None):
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
        "choice": listed([*(option.id for option in asked.options), NOBODY], "or"),
        "number": f"{asked.low} to {asked.high}",
        "list": f"a list with commas, each {asked.low} to {asked.high}",
    }[asked.kind]
    return f"{kind}; one for each turn" if asked.each_turn else kind


def score_lines(version: Version, game: Game, score: Score) -> Iterator[str]:
    program = version.program
    yield f"{version.mission.name}, after turn {game.turn}"
    yield from _points(program, score)
    yield ""
    if conceder := _conceder(program, game):
        winners = listed(_name(program, side) for side in score.winners)
        yield f"Conceded by {conceder}.{f' Winner: {winners}.' if winners else ''} Otherwise it stood at:"
    elif score.ends:
        yield f"Ended: {'; '.join(end.name for end in score.ends)}."
    elif program.ends:
        yield "The game is not over. If it ended now:"
    yield from (_verdict(program, verdict) for verdict in score.verdicts if verdict.counting or verdict.status == "gap")
    yield from _consequences(version, score)


def _conceder(program: Program, game: Game) -> str:
    asked = next((each for each in program.inputs if each.key == "conceded" and each.built_in), None)
    answer = game.facts.get("conceded", (0,))[0] if asked else 0
    return asked.options[answer - 1].name if asked and answer else ""


def _points(program: Program, score: Score) -> Iterator[str]:
    for side in dict.fromkeys(total.side for total in program.totals):
        yield f"\n{_name(program, side)}" if side else ""
        for total in (total for total in program.totals if total.side == side):
            ours = [(e.name, points) for e, points in score.earnings if (e.side, e.track) == (side, total.track)]
            yield from (f"  {show_number(points):>7}    {name}" for name, points in ours if points)
            points = score.totals[total.key]
            is_capped = bool(ours) and points != sum(points for _, points in ours)
            yield f"  {show_number(points):>7}  {total.name}{roughly(points)}{' (capped)' if is_capped else ''}"


def _name(program: Program, side_id: str | None) -> str:
    return next(side.name for side in program.sides if side.id == side_id)


def _verdict(program: Program, verdict: Verdict) -> str:
    def named(outcome: Outcome) -> str:
        has_winner = outcome.winner and not verdict.contest.side
        return f"{outcome.name} ({_name(program, outcome.winner)})" if has_winner else outcome.name

    outcomes = listed(map(named, verdict.counting))
    return f"{verdict.contest.name or 'Result'}: {_UNDECIDED.get(verdict.status, '')}{outcomes}"


def _consequences(version: Version, score: Score) -> Iterator[str]:
    program, carry = version.program, version.mission.scoring.carries
    if not score.verdicts:
        yield "The rules name no winner."
    if score.overall:
        yield f"Overall: {_name(program, score.overall_winner) if score.overall_winner else 'a draw'}"
    elif score.verdicts and (version.pack.secondaries or version.mission.scoring.tracks[1:]):
        yield "This decides the primary objective only: the pack gives no overall result."
    decided = [each for v in score.verdicts if v.status == "decided" for each in v.counting if each.kind == "result"]
    if carry and decided:
        results = version.mission.scoring.results
        rewards = (r.points for r in carry.points if (found := pick(results, r.name)) and found.id == decided[0].id)
        yield f"{carry.name}: {show_number(next(rewards, carry.otherwise))}"
