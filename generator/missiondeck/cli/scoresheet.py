"""The arguments of `missiondeck score` come in; the score, or what the mission asks for, is printed."""

import json
from collections.abc import Iterator
from typing import Any

import typer

from missiondeck.cli.console import progress, results
from missiondeck.cli.lookup import one_of, readable_pack, split_address
from missiondeck.errors import WrongCallError
from missiondeck.model.base import is_within
from missiondeck.model.numbers import show_number
from missiondeck.scoring.core import Exact
from missiondeck.scoring.evaluate import Score, Verdict, evaluate
from missiondeck.scoring.game import NOBODY, GameError, read_game
from missiondeck.scoring.lower import ScoringError, lower
from missiondeck.scoring.program import OPERATIONAL, Input, Outcome, Program

_UNDECIDED = {
    "gap": "No result: the rules give none for this game.",
    "overlap": "The rules give more than one result:",
    "conflict": "The rules conflict:",
}


def print_score(address: str, pairs: list[str], as_printed: bool, as_json: bool) -> None:
    pack_name, mission_name = split_address(address, "mission")
    loaded = readable_pack(pack_name)
    edition = loaded.printed if as_printed else loaded.corrected
    mission = one_of(edition.pack.missions, mission_name, "mission")
    try:
        program = lower(edition.pack, mission)
        game = read_game(edition.pack, mission, program, _given(pairs))
    except ScoringError as error:
        progress.print(f"{error} Run `missiondeck check {loaded.id}` to see where.")
        raise typer.Exit(1) from None
    except GameError as error:
        raise WrongCallError(str(error)) from None
    if not pairs:
        asks = dict(_asks(program))
        lines = [
            f"{mission.name} asks for:",
            *(f"  {name:<{max(map(len, asks))}}  {ask}" for name, ask in asks.items()),
        ]
        results.print(json.dumps({"asks": asks}, indent=2) if as_json else "\n".join(lines))
        return
    score = evaluate(program, game)
    if score.impossible:
        raise WrongCallError(f"That game cannot be played. {'. '.join(score.impossible)}.")
    scoring = f"{mission.id}.scoring"
    corrects = (
        e
        for e in edition.pack.errata
        for key in e.correct
        for path in edition.origins.reached_from(key)
        if is_within(path, scoring)
    )
    rulings = [] if as_printed else list(dict.fromkeys(erratum.ruling or erratum.note for erratum in corrects))
    if as_json:
        results.print(json.dumps(_as_json(game.turn, score) | {"rulings": rulings}, indent=2))
    else:
        lines = [f"{mission.name}, after turn {game.turn}", *_points(program, score), *_results(program, score)]
        results.print("\n".join([*lines, *(f"Follows our ruling: {ruling}" for ruling in rulings)]))


def _given(pairs: list[str]) -> dict[str, list[str]]:
    given = {}
    for pair in pairs:
        name, equals, values = pair.partition("=")
        if not equals or name in given:
            raise WrongCallError(f'"{pair}" is {"given twice" if equals else "not NAME=VALUE"}.')
        given[name] = [value.strip() for value in values.split(",")] if values else []
    return given


def _asks(program: Program) -> Iterator[tuple[str, str]]:
    yield "turn", f"The last turn played{f' (1 to {program.turns})' if program.turns else ''}"
    for each in program.inputs:
        if not each.built_in or each.kind != "list" or program.overall:
            yield each.key, f"{each.ask} ({_answers(each)}{'; one for each turn' if each.each_turn else ''})"
    for depth in (1, 2):
        for fate in (fate for fate in program.fates if fate.id != OPERATIONAL):
            units = [unit for unit in program.units if unit.scored and fate.id in unit.fates]
            for owner in dict.fromkeys(".".join(unit.key.split(".")[:depth]) for unit in units):
                most = sum(unit.count for unit in units if is_within(unit.key, owner))
                yield f"{owner}.{fate.id}", f"{fate.name} (0 to {most})"


def _answers(asked: Input) -> str:
    return {
        "flag": "yes or no",
        "choice": ", ".join([*(option.id for option in asked.options), NOBODY]),
        "number": f"{asked.low} to {asked.high}",
        "list": f"a list, each {asked.low} to {asked.high}",
    }[asked.kind]


def _points(program: Program, score: Score) -> Iterator[str]:
    names = {side.id: side.name for side in program.sides}
    for side in dict.fromkeys(total.side for total in program.totals):
        rows = [(earning.name, points) for earning, points in score.earnings if earning.side == side and points]
        rows += [(total.name, score.totals[total.key]) for total in program.totals if total.side == side]
        yield f"\n{names[side]}" if side else ""
        yield from (f"  {show_number(points):>7}  {name}" for name, points in rows)


def _results(program: Program, score: Score) -> Iterator[str]:
    names = {side.id: side.name for side in program.sides}

    def named(outcome: Outcome, verdict: Verdict) -> str:
        return (
            f"{outcome.name} ({names[outcome.winner]})" if outcome.winner and not verdict.contest.side else outcome.name
        )

    yield ""
    for verdict in score.verdicts:
        outcomes = " and ".join(named(outcome, verdict) for outcome in verdict.counting)
        yield f"{verdict.contest.name or 'Result'}: {f'{_UNDECIDED.get(verdict.status, str())} {outcomes}'.strip()}"
    if not score.verdicts:
        yield "The rules name no winner."
    if score.overall:
        yield f"Overall: {names[score.overall_winner] if score.overall_winner else 'a draw'}"
    yield f"Ended: {'; '.join(end.name for end in score.ends)}" if score.ends else "No end condition is met."


def _as_json(turn: int, score: Score) -> dict[str, Any]:
    def plain(number: Exact) -> float:
        return int(number) if number.denominator == 1 else float(number)

    return {
        "turn": turn,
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
        "status": next(
            (v.status for v in score.verdicts if v.status != "decided"), "decided" if score.verdicts else "gap"
        ),
        "winners": score.winners,
        "overall_winner": score.overall_winner,
        "ends": [end.name for end in score.ends],
    }
