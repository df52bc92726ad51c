"""Compile a mission's scoring into a `Program`."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from missiondeck.model import Mission, Overall, Pack, join
from missiondeck.scoring.compiler.awards import Awards
from missiondeck.scoring.compiler.formula.divisors import zero_divisions
from missiondeck.scoring.compiler.formula.terms import Term
from missiondeck.scoring.compiler.formula.units import RELATIVE
from missiondeck.scoring.compiler.limits_and_ends import ends_of, fact_inputs, limits_of
from missiondeck.scoring.compiler.outcomes.checklist import Checklist
from missiondeck.scoring.compiler.outcomes.results import Contests
from missiondeck.scoring.compiler.outcomes.winners import concessions, ranking, winners
from missiondeck.scoring.compiler.scope import CompileFault, Scope
from missiondeck.scoring.program import Criterion, IdAndName, Input, Offer, Program, Test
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


def compile_scoring(
    pack: Pack, mission: Mission, overall: Overall | None = None, without: Collection[str] = ()
) -> Program:
    """`overall` takes the place of the pack's own, as an event's does. Awards at the paths `without` are worth 0."""
    scope = Scope(pack, mission)
    try:
        program = _program(scope, overall or pack.overall, without)
    except (TooLargeError, RecursionError):
        message = "This scoring is too large to work out, or gives numbers that are."
        raise ScoringError([CompileFault(scope.path, message, "Use fewer or smaller formulas.")]) from None
    if scope.faults:
        raise ScoringError(scope.faults)
    return program


def _program(scope: Scope, overall: Overall | None, without: Collection[str]) -> Program:
    awards, checklist = Awards(scope, without), Checklist(scope)
    totals, contests = awards.totals(), Contests(awards).all()
    facts, offers, ends = list(fact_inputs(scope)), list(scope.choices.offers()), list(ends_of(scope))
    conceded, concession_inputs = concessions(scope)
    rolled = scope.quantities.inputs()
    inputs = (
        *scope.facts.taking_part,
        *scope.choices.inputs(),
        *rolled,
        *(asked for asked, _ in facts),
        *(asked for _, asked in ends if asked),
        *concession_inputs,
    )
    _refuse_clashes(scope, inputs)
    only_ifs = (limit for _, limit in facts if limit)
    limits = (*limits_of(scope, inputs, only_ifs), *(limit for _, its in offers for limit in its))
    won = winners(awards, contests, conceded)
    criteria = tuple(_criteria(scope, overall, won)) if overall else ()
    for block in scope.blocks:  # so that a fault in a value that nothing uses yet is found too
        for value in block.scoring.values:
            scope.resolve(next(iter(block.holders or scope.sides), None), join(block.id, value.id))
    quantities, goals, order = tuple(scope.quantities.figures()), tuple(checklist.figures()), ranking(awards, contests)
    at_end = [*(total.points for total in totals), *(at for each in criteria for at in each.values.values())]
    at_end += [outcome.matches for contest in contests for outcome in contest.outcomes]
    divisors = () if scope.faults else tuple(_divisors(scope, at_end, (*limits, *(end for end, _ in ends))))
    units = scope.fates.inputs()
    return Program(
        mission=scope.mission.id,
        turns=scope.mission.last_turn,
        net=scope.scoring.totals == "net",
        sides=tuple(IdAndName(side.id, side.name) for side in scope.mission.sides),
        fates=tuple(
            IdAndName(fate.id, fate.name) for fate in scope.fates.all if any(fate.id in u.fates for u in units)
        ),
        units=units,
        inputs=inputs,
        steps=tuple(scope.steps.list),
        limits=limits,
        divisors=divisors,
        ends=tuple(end for end, _ in ends),
        thresholds=tuple(awards.thresholds),
        earnings=awards.in_order(),
        totals=totals,
        contests=contests,
        won=won,
        conceded=conceded,
        overall=criteria,
        tiers=tuple(awards.tiers),
        offers=(
            *(offer for offer, _ in offers),
            *(Offer(each.key, each.ask, None, each.key, each.asked, dice=each.dice) for each in rolled),
        ),
        quantities=quantities,
        checklist=goals,
        playing=scope.facts.playing,
        ranking=order,
        collapsed=tuple(dict.fromkeys(scope.collapsed)),
    )


def _refuse_clashes(scope: Scope, inputs: tuple[Input, ...]) -> None:
    """A choice may share its id with a track, as a fact may: formulas then mean the choice."""
    help = "Give one of them another name, or an `id`."
    taken = (*scope.scoring.facts, *scope.scoring.values)
    for choice in scope.mission.choices:
        if choice.id in ("total", "turn", "turns", *RELATIVE, *(item.id for item in taken)):
            path = join(scope.mission.id, "choices", choice.id)
            scope.refuse(path, f'"{choice.id}" already means something else in formulas.', help)
    for key, count in Counter(each.key for each in inputs).items():
        if count > 1 and any(each.key == key and each.rolls for each in inputs):
            scope.refuse(scope.path, f'Two things that players record are both called "{key}".', help)


def _divisors(scope: Scope, at_end: list[int], tests: tuple[Test, ...]) -> Iterator[Test]:
    steps, each_turn = scope.steps, (test.holds for test in tests if test.every_turn)
    for quotient, failed in zero_divisions(steps, [*at_end, *(test.holds for test in tests)], each_turn).items():
        path = scope.quotients[quotient]
        if failed == steps.yes:
            scope.faults.append(CompileFault(path, "This divides by zero.", "Change what comes after the slash.", "/"))
        elif failed != steps.no:
            yield Test("divisor", path, "A formula cannot divide by zero", steps.op("not", failed), every_turn=False)


def _criteria(scope: Scope, overall: Overall, won: dict[str, int]) -> Iterator[Criterion]:
    for side, step in won.items():
        scope.derived[side, "won"] = lambda step=step: Term(step, "flag")  # type: ignore[misc]
    for figure in overall.compare:
        path = join("overall", "compare", figure.id, "value")
        yield Criterion(figure.name, {side: scope.number(figure.value, path, side) for side in scope.sides})
