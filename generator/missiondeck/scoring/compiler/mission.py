"""Compile a mission's scoring into a `Program`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from missiondeck.model import Fact, Mission, Overall, Pack, join, slug
from missiondeck.scoring.compiler.awards import Awards
from missiondeck.scoring.compiler.divisors import zero_divisions
from missiondeck.scoring.compiler.functions import as_flag
from missiondeck.scoring.compiler.results import Contests
from missiondeck.scoring.compiler.scope import CompileFault, Scope
from missiondeck.scoring.compiler.terms import Many, Term, entries
from missiondeck.scoring.program import TURN_LIMIT, Contest, Criterion, Input, Option, Program, Test
from missiondeck.scoring.steps import TooLargeError


class ScoringError(Exception):
    """Every reason why a mission's scoring cannot be compiled."""

    def __init__(self, faults: list[CompileFault]) -> None:
        super().__init__(faults[0].message)
        self.faults = tuple({fault.path: fault for fault in reversed(faults)}.values())[::-1]


class CompiledMission(NamedTuple):
    """A mission with its scoring compiled."""

    pack: Pack
    mission: Mission
    program: Program


def compile_scoring(pack: Pack, mission: Mission, overall: Overall | None = None) -> Program:
    """`overall` takes the place of the pack's own, as an event's does."""
    scope = Scope(pack, mission)
    try:
        program = _program(scope, overall or pack.overall)
    except (TooLargeError, RecursionError):
        message = "This scoring is too large to work out, or gives numbers that are."
        raise ScoringError([CompileFault(scope.path, message, "Use fewer or smaller formulas.")]) from None
    if scope.faults:
        raise ScoringError(scope.faults)
    return program


def _program(scope: Scope, overall: Overall | None) -> Program:
    awards = Awards(scope)
    totals, contests = awards.totals(), Contests(awards).all()
    asked = [_asked(scope, fact, each) for fact in scope.facts.all for each in scope.facts.inputs(fact)]
    limits = (*_always(scope), *(limit for _, limit in asked if limit), *_fate_turns(scope))
    ends, conceded = tuple(_ends(scope)), _conceded(scope)
    won = _won(scope, contests, conceded)
    criteria = tuple(_criteria(scope, overall, won)) if overall else ()
    for value in scope.scoring.values:  # so that a fault in one that nothing uses yet is found too
        scope.resolve(next(iter(scope.sides), None), value.id)
    at_end = [*(total.points for total in totals), *(at for each in criteria for at in each.values.values())]
    at_end += [outcome.matches for contest in contests for outcome in contest.outcomes]
    divisors = () if scope.faults else tuple(_divisors(scope, at_end, (*limits, *ends)))
    units = scope.fates.inputs()
    return Program(
        mission=scope.mission.id,
        turns=scope.mission.turns,
        net=scope.scoring.totals == "net",
        sides=tuple(Option(side.id, side.name) for side in scope.mission.sides),
        fates=tuple(Option(fate.id, fate.name) for fate in scope.fates.all if any(fate.id in u.fates for u in units)),
        units=units,
        inputs=tuple(each for each, _ in asked),
        steps=tuple(scope.steps.list),
        limits=limits,
        divisors=divisors,
        ends=ends,
        thresholds=tuple(awards.thresholds),
        earnings=awards.in_order(),
        totals=totals,
        contests=contests,
        won=won,
        conceded=conceded,
        overall=criteria,
    )


def _asked(scope: Scope, fact: Fact, asked: Input) -> tuple[Input, Test | None]:
    """The input with its `only_if` counted in, and the limit that keeps it unanswered while that fails."""
    if fact.only_if is None:
        return asked, None
    steps, path = scope.steps, join(scope.path, "facts", fact.id, "only_if")
    test = scope.meaning(fact.only_if, path, asked.side)
    if isinstance(test, Many):
        test = test.items.get(slug(asked.thing), test)
    holds = steps.all(as_flag(steps, term) for term, _ in entries(test))
    answer, present = entries(scope.facts.read(asked))[0]
    is_unanswered = steps.op("not", present) if present else steps.op("equal", answer.step, steps.number(asked.default))
    name = f'"{" ".join(filter(None, (asked.thing and f"{asked.thing}:", asked.ask)))}" does not apply'
    limit = scope.test(asked.key, path, name, steps.op("or", holds, is_unanswered))
    return replace(asked, asked=steps.op("and", asked.asked, holds)), limit


def _always(scope: Scope) -> Iterator[Test]:
    for clause in scope.scoring.always:
        path = join(scope.path, "always", clause.id)
        holds = scope.steps.all(scope.flag(clause.when, join(path, "when"), us) for us in scope.sides or (None,))
        yield scope.test(clause.id, path, clause.name, holds)


def _fate_turns(scope: Scope) -> Iterator[Test]:
    steps = scope.steps
    for fate in scope.fates.all:
        if fate.from_turn:
            none = steps.op("equal", scope.fates.count(fate, scope.fates.roster), steps.no)
            holds = steps.op("or", none, steps.between(steps.turn, fate.from_turn, None))
            name = f"No unit is {fate.name.lower()} before turn {fate.from_turn}"
            yield scope.test(fate.id, join(scope.path, "fates", fate.id), name, holds)


def _ends(scope: Scope) -> Iterator[Test]:
    for clause in scope.scoring.ends:
        path = join(scope.path, "ends", clause.id)
        holds = scope.steps.any(scope.flag(clause.when, join(path, "when"), us) for us in scope.sides or (None,))
        yield scope.test(clause.id, path, clause.name, holds)
    if turns := scope.mission.turns:
        holds = scope.steps.between(scope.steps.turn, turns, None)
        yield scope.test(TURN_LIMIT, join(scope.mission.id, "turns"), f"Turn {turns} is over", holds)


def _divisors(scope: Scope, at_end: list[int], tests: tuple[Test, ...]) -> Iterator[Test]:
    steps, each_turn = scope.steps, (test.holds for test in tests if test.every_turn)
    for quotient, failed in zero_divisions(steps, [*at_end, *(test.holds for test in tests)], each_turn).items():
        path = scope.quotients[quotient]
        if failed == steps.yes:
            scope.faults.append(CompileFault(path, "This divides by zero.", "Change what comes after the slash.", "/"))
        elif failed != steps.no:
            yield Test("divisor", path, "A formula cannot divide by zero", steps.op("not", failed), every_turn=False)


def _conceded(scope: Scope) -> dict[str, int]:
    """It is empty where a mission has a fact of its own by that name, which means something else."""
    if not scope.sides or (fact := entries(scope.name("conceded", None))[0][0]).options != scope.sides:
        return {}
    return {side: scope.steps.op("equal", fact.step, scope.side_term(side).step) for side in scope.sides}


def _won(scope: Scope, contests: tuple[Contest, ...], conceded: dict[str, int]) -> dict[str, int]:
    steps = scope.steps

    def won(side: str) -> int:
        ours = [contest for contest in contests if side in contest.won]
        decided = ours[0].won[side] if ours else steps.no
        if ours[1:] and ours[1].side and not scope.scoring.results:  # with no automatic win, the ladder decides
            decided = steps.op("if", steps.any(win.counts for win in ours[0].outcomes), decided, ours[1].won[side])
        if len(scope.enemies(side)) != 1 or not conceded:
            return decided
        return steps.op("if", steps.any(conceded.values()), conceded[scope.enemies(side)[0]], decided)

    return {side: won(side) for side in scope.sides}


def _criteria(scope: Scope, overall: Overall, won: dict[str, int]) -> Iterator[Criterion]:
    for side, step in won.items():
        scope.derived[side, "won"] = lambda step=step: Term(step, "flag")  # type: ignore[misc]
    for figure in overall.compare:
        path = join("overall", "compare", figure.id, "value")
        yield Criterion(figure.name, {side: scope.number(figure.value, path, side) for side in scope.sides})
