"""Work out which values the figures of an overall result can have at the end of a game."""

import math
from contextlib import suppress
from dataclasses import dataclass
from itertools import permutations

from missiondeck.scoring.program import Criterion, Program
from missiondeck.scoring.prover.game_search import Games
from missiondeck.scoring.prover.smt.solver import TooHardError
from missiondeck.scoring.prover.smt.step_ranges import Range, ranges
from missiondeck.scoring.steps import Exact

_MOST_COMBINATIONS = 200


@dataclass(frozen=True)
class PossibleValues:
    """Each side's value is within its entry of `ranges`. Where they are few, `combinations` lists all that occur.

    `winner_leads` is whether the mission's winner is proved never to have less than a side that played on.
    """

    ranges: tuple[Range, ...]
    combinations: list[list[Exact]] | None
    winner_leads: bool


def possible_values(program: Program) -> list[PossibleValues]:
    """One for each figure of `program.overall`, with its sides in order."""
    if not program.overall:
        return []
    asked = [at for figure in program.overall for at in figure.values.values()]
    games, spans = Games(program, [*asked, *program.won.values(), *program.conceded.values()]), ranges(program)
    found = []
    for figure in program.overall:
        own, combinations, leads = tuple(spans[at] for at in figure.values.values()), None, False
        with suppress(TooHardError):
            if math.prod(each.size for each in own) <= _MOST_COMBINATIONS:
                combinations = games.combinations(list(figure.values.values()))
            leads = _winner_leads(games, figure)
        found.append(PossibleValues(own, combinations, leads))
    return found


def _winner_leads(games: Games, figure: Criterion) -> bool:
    steps, won, value = games.steps, games.program.won, figure.values
    trails = steps.any(steps.all([won[a], steps.op("less", value[a], value[b])]) for a, b in permutations(won, 2))
    return not games.may_exist(steps.all([trails, steps.played_on()]))
