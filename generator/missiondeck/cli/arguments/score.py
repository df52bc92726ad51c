"""Score the game that the arguments of `score` give, or stop and say why not."""

from dataclasses import replace

import typer

from missiondeck.cli.arguments.names import one_of, readable_pack, split_address
from missiondeck.cli.output.console import progress
from missiondeck.present import ScoreReport, ScoringRules, report_on_game, scoring_rules
from missiondeck.scoring import GameError, ScoringError, evaluate, guesses, read_game, split_words
from missiondeck.support import UsageError


def rules_of(address: str, as_printed: bool) -> ScoringRules:
    pack_name, mission_name = split_address(address, "mission")
    loaded = readable_pack(pack_name)
    loaded = replace(loaded, corrected=loaded.printed) if as_printed else loaded
    try:
        return scoring_rules(loaded, one_of(loaded.corrected.pack.missions, mission_name, "mission"))
    except ScoringError as error:
        progress.print(f"{error} Run `missiondeck check {loaded.id}` to see where.")
        raise typer.Exit(1) from None


def report_of(rules: ScoringRules, words: list[str]) -> tuple[ScoreReport, list[str]]:
    """Also gives a sentence for each count that did not say which units it meant."""
    compiled = rules.compiled
    try:
        game = read_game(*compiled, split_words(words))
    except GameError as error:
        raise UsageError(str(error)) from None
    report = report_on_game(rules, game)
    if not report.score.impossible:
        return report, list(guesses(*compiled, split_words(words), game))
    if reasons := evaluate(replace(compiled.program, divisors=()), game).impossible:
        raise UsageError(f"That game cannot be played. {'. '.join(reasons)}.")
    progress.print(
        f"In this game, the scoring divides by zero. Run `missiondeck check {compiled.pack.id}` to see where."
    )
    raise typer.Exit(1)
