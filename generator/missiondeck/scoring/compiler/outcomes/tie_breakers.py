"""Compile a mission's tie-breakers into results."""

from collections.abc import Iterator
from dataclasses import replace

from missiondeck.model import Value, join
from missiondeck.scoring.compiler.awards import Awards
from missiondeck.scoring.compiler.scope import Scope
from missiondeck.scoring.program import At, Outcome
from missiondeck.scoring.steps import Steps


def tie_figures(scope: Scope) -> Iterator[tuple[Value, dict[str, At]]]:
    for figure in scope.scoring.tie_breakers:
        path = join(scope.path, "tie_breakers", figure.id, "value")
        yield figure, {side: scope.number(figure.value, path, side) for side in scope.sides}


def break_ties(awards: Awards, results: list[Outcome], track: str | None) -> list[Outcome]:
    """The results, with a win on each tie-breaker for games that have no winner. A draw stands only if none decides."""
    scope, steps = awards.scope, awards.steps
    if not scope.scoring.tie_breakers:
        return results
    is_tied = steps.op("not", steps.any(result.matches for result in results if result.winner))
    left = {side: scope.plays(side) for side in scope.sides}
    if len(set(map(scope.camp, scope.sides))) > 2 and scope.mission.bands_are_of_a_lead:
        left = _highest(steps, left, {side: awards.total(side, track) for side in scope.sides})
    wins: list[Outcome] = []
    for figure, values in tie_figures(scope):
        left = _highest(steps, left, values)
        is_open = steps.op("and", is_tied, steps.op("not", steps.any(win.matches for win in wins)))
        path, name = join(scope.path, "tie_breakers", figure.id), f"Victory on a tie-breaker ({figure.name})"
        for side in scope.sides:
            alone = steps.op("not", steps.any(left[enemy] for enemy in scope.enemies(side)))
            matches = steps.all([is_open, left[side], alone])
            wins.append(Outcome(join("tie-breakers", figure.id), path, name, "result", side, None, matches, matches))
    stands = steps.op("not", steps.any(win.matches for win in wins))
    kept = (each if each.winner else replace(each, matches=steps.op("and", each.matches, stands)) for each in results)
    return [*kept, *wins]


def _highest(steps: Steps, left: dict[str, At], values: dict[str, At]) -> dict[str, At]:
    """Of the sides that are left, whether each is the highest, or level with it."""

    def is_beaten(side: str) -> At:
        others = (other for other in left if other != side)
        return steps.any(
            steps.op("and", left[other], steps.op("less", values[side], values[other])) for other in others
        )

    return {side: steps.op("and", left[side], steps.op("not", is_beaten(side))) for side in left}
