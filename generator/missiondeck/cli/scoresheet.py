"""The arguments of `missiondeck score` come in; the score, or what the mission asks for, is printed."""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import typer

from missiondeck.cli.console import progress, results
from missiondeck.cli.lookup import one_of, readable_pack, split_address
from missiondeck.cli.scorelines import asks, asks_lines, score_lines
from missiondeck.errors import WrongCallError
from missiondeck.load.pack import LoadedPack
from missiondeck.model.base import is_within, join
from missiondeck.model.erratum import Erratum
from missiondeck.model.mission import Mission
from missiondeck.model.names import pick
from missiondeck.present.reader import Reader
from missiondeck.scoring.core import Exact
from missiondeck.scoring.evaluate import Score, evaluate
from missiondeck.scoring.game import Game, GameError, guesses, read_game, split_words
from missiondeck.scoring.lower import ScoringError, lower
from missiondeck.scoring.retell import Version

# The checks whose errata tell players what to do about each kind of verdict.
_ADVISERS = {
    "gap": ("band-gap", "outcome-gap"),
    "overlap": ("band-overlap", "outcome-conflict"),
    "conflict": ("outcome-conflict",),
}


def print_score(address: str, words: list[str], as_printed: bool, as_json: bool) -> None:
    pack_name, mission_name = split_address(address, "mission")
    loaded = readable_pack(pack_name)
    version = _version(loaded, mission_name, as_printed)
    if not words:
        results.print(json.dumps({"asks": asks(version)}, indent=2) if as_json else "\n".join(asks_lines(version)))
        return
    game, score = _scored(version, words)
    rulings, advice = _errata(loaded, version.mission, score, as_printed)
    guessed = list(guesses(*version, split_words(words), game))
    if as_json:
        for guess in guessed:
            progress.print(guess)
        results.print(json.dumps(_as_json(game.turn, score) | {"rulings": rulings, "advice": advice}, indent=2))
    else:
        notes = [*(f"Follows our ruling: {each}" for each in rulings), *(f"Our errata say: {each}" for each in advice)]
        notes += guessed
        results.print("\n".join([*score_lines(version, game, score), *([""] if notes else []), *notes]))


def _version(loaded: LoadedPack, name: str, as_printed: bool) -> Version:
    pack = (loaded.printed if as_printed else loaded.corrected).pack
    mission = one_of(pack.missions, name, "mission")
    try:
        return Version(pack, mission, lower(pack, mission))
    except ScoringError as error:
        progress.print(f"{error} Run `missiondeck check {loaded.id}` to see where.")
        raise typer.Exit(1) from None


def _scored(version: Version, words: list[str]) -> tuple[Game, Score]:
    try:
        game = read_game(*version, split_words(words))
    except GameError as error:
        raise WrongCallError(str(error)) from None
    score = evaluate(version.program, game)
    if not score.impossible:
        return game, score
    if reasons := evaluate(replace(version.program, divisors=()), game).impossible:
        raise WrongCallError(f"That game cannot be played. {'. '.join(reasons)}.")
    progress.print(
        f"In this game, the scoring divides by zero. Run `missiondeck check {version.pack.id}` to see where."
    )
    raise typer.Exit(1)


def _places(loaded: LoadedPack, mission: Mission) -> Iterator[str]:
    """Where the rules that score this mission are written."""
    yield from (join(mission.id, "scoring"), join(mission.id, "turns"), "overall")
    earlier = (pick(loaded.printed.pack.missions, fact.result_of) for fact in mission.scoring.facts if fact.result_of)
    yield from (join(each.id, "scoring", "carries") for each in earlier if each)


def _errata(loaded: LoadedPack, mission: Mission, score: Score, as_printed: bool) -> tuple[list[str], list[str]]:
    """The rulings that the score follows, and those that tell players what to do where it gives no single result."""
    places, reader = tuple(_places(loaded, mission)), Reader(loaded)
    rulings, advice = [], []
    for path, erratum in loaded.errata_by_path:
        if any(is_within(path, place) for place in places):
            words = reader.plain(erratum.ruling or erratum.note, path)
            rulings += [words] if erratum.correct and not as_printed else []
            advice += [words] if _advises(erratum, score) and words not in rulings else []
    return list(dict.fromkeys(rulings)), list(dict.fromkeys(advice))


def _advises(erratum: Erratum, score: Score) -> bool:
    checks = {check for verdict in score.verdicts for check in _ADVISERS.get(verdict.status, ())}
    return any(key.partition(" ")[0] in checks for key in erratum.answers)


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
