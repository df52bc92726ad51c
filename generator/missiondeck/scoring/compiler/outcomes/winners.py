"""Compile who has conceded, and who then wins."""

from missiondeck.model import join
from missiondeck.scoring.compiler.awards import Awards
from missiondeck.scoring.compiler.formula.terms import entries
from missiondeck.scoring.compiler.inputs import flag_input, read_input
from missiondeck.scoring.compiler.outcomes.results import Contests
from missiondeck.scoring.compiler.outcomes.tie_breakers import tie_figures
from missiondeck.scoring.compiler.scope import Scope
from missiondeck.scoring.program import At, Contest, Criterion, Input


def concessions(scope: Scope) -> tuple[dict[str, At], tuple[Input, ...]]:
    """Whether each side has conceded. With more than two, several may, so each is asked.

    There are none where a mission has a fact of its own by that name, which means something else.
    """
    steps = scope.steps
    if not scope.sides or (fact := entries(scope.meaning("conceded", scope.path, None))[0][0]).options != scope.sides:
        return {}, ()
    conceded = {side: steps.op("equal", fact.step, scope.side_term(side).step) for side in scope.sides}
    if len(scope.sides) <= 2:
        return conceded, ()
    ask = "Has anyone conceded, while the rest play on?"
    asked = {
        side: flag_input(steps, join("conceded", side), ask, side, asked=scope.plays(side)) for side in scope.sides
    }
    return {side: steps.op("or", conceded[side], read_input(steps, asked[side])) for side in asked}, (*asked.values(),)


def winners(awards: Awards, contests: tuple[Contest, ...], conceded: dict[str, At]) -> dict[str, At]:
    """A side that concedes cannot win. The others are judged among themselves, and win if no enemy is left."""
    scope, steps = awards.scope, awards.steps
    if not conceded:
        return {side: _decided(scope, contests, side) for side in scope.sides}
    with scope.leaving_out(conceded):
        among_the_rest = Contests(awards).all() if scope.sides[2:] else contests
        plays = {side: scope.plays(side) for side in scope.sides}

    def won(side: str) -> At:
        enemies = scope.enemies(side)
        gave_up = steps.any(conceded[enemy] for enemy in enemies)
        is_alone = steps.op("and", gave_up, steps.op("not", steps.any(plays[enemy] for enemy in enemies)))
        return steps.op("and", plays[side], steps.op("or", is_alone, _decided(scope, among_the_rest, side)))

    return {side: won(side) for side in scope.sides}


def _decided(scope: Scope, contests: tuple[Contest, ...], side: str) -> At:
    steps, ours = scope.steps, [contest for contest in contests if side in contest.won]
    decided = ours[0].won[side] if ours else steps.no
    if ours[1:] and ours[1].side and not scope.scoring.results:  # with no automatic win, the ladder decides
        return steps.op("if", steps.any(win.counts for win in ours[0].outcomes), decided, ours[1].won[side])
    return decided


def ranking(awards: Awards, contests: tuple[Contest, ...]) -> tuple[Criterion, ...]:
    """What puts more than two sides in order, after the winners."""
    scope = awards.scope
    if len(set(map(scope.camp, scope.sides))) <= 2 or not scope.mission.bands_are_of_a_lead:
        return ()
    track = contests[0].track if contests else None
    points = Criterion("Points", {side: awards.total(side, track) for side in scope.sides})
    return points, *(Criterion(figure.name, values) for figure, values in tie_figures(scope))
