"""Compile what is so in every possible game, and what ends a game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from missiondeck.model import End, Fact, join, slug
from missiondeck.scoring.compiler.blocks import ScoringBlock
from missiondeck.scoring.compiler.formula.functions import as_flag
from missiondeck.scoring.compiler.formula.terms import Many, entries
from missiondeck.scoring.compiler.inputs import can_be_rolled, flag_input, read_input, rolls_between
from missiondeck.scoring.compiler.scope import Scope
from missiondeck.scoring.program import EARLIER_LIMIT, TURN_LIMIT, At, Input, Test


def fact_inputs(scope: Scope) -> Iterator[tuple[Input, Test | None]]:
    """Each with the limit that keeps it unanswered while its `only_if` fails."""
    own = [(scope.blocks[0], fact.id, fact) for fact in scope.facts.of_mission]
    others = [(block, *each) for block in scope.blocks[1:] for each in block.facts.items()]
    for block, name, fact in (*own, *others):
        for asked in scope.facts.inputs(fact):
            if block.holders and asked.side not in block.holders and "side" in fact.each:
                yield replace(asked, asked=scope.steps.no, option=block.id), None
                continue
            held = scope.choices.held(block, asked.side)
            with scope.inside(block):
                asked, limit = _only_if(scope, join(block.path, "facts", name, "only_if"), fact, asked)
            yield replace(asked, asked=scope.steps.op("and", asked.asked, held), option=block.id), limit


def _only_if(scope: Scope, path: str, fact: Fact, asked: Input) -> tuple[Input, Test | None]:
    if fact.only_if is None:
        return asked, None
    steps, test = scope.steps, scope.meaning(fact.only_if, path, asked.side)
    if isinstance(test, Many):
        test = test.items.get(slug(asked.thing), test)
    holds = steps.all(as_flag(steps, term) for term, _ in entries(test))
    answer, present = entries(scope.facts.read(fact, asked))[0]
    is_unanswered = steps.op("not", present) if present else steps.op("equal", answer.step, steps.number(asked.default))
    name = f'"{" ".join(filter(None, (asked.thing and f"{asked.thing}:", asked.ask)))}" does not apply'
    limit = scope.test(asked.key, path, name, steps.op("or", holds, is_unanswered))
    return replace(asked, asked=steps.op("and", asked.asked, holds)), limit


def limits_of(scope: Scope, inputs: Iterable[Input], only_ifs: Iterable[Test]) -> Iterator[Test]:
    steps = scope.steps
    for block in scope.blocks:
        for clause in block.scoring.always:
            path = join(block.path, "always", clause.id)
            broken = (
                steps.op("and", applies, steps.op("not", holds))
                for applies, holds in _for_each_side(scope, block, clause.when, path)
            )
            yield scope.test(clause.id, path, clause.name, steps.op("not", steps.any(broken)))
    yield from only_ifs
    yield from _fate_turns(scope)
    for asked in inputs:
        if (holds := can_be_rolled(steps, asked)) != steps.yes:
            yield scope.test(asked.key, scope.path, f"{asked.dice} cannot give that number", holds)


def _for_each_side(scope: Scope, block: ScoringBlock, when: str | None, path: str) -> list[tuple[At, At]]:
    """Whether the block applies to each side, and whether the condition holds for it."""
    with scope.inside(block):
        return [
            (scope.applies(block, us), scope.flag(when, join(path, "when"), us) if when else scope.steps.yes)
            for us in block.holders or scope.sides or (None,)
        ]


def _fate_turns(scope: Scope) -> Iterator[Test]:
    steps = scope.steps
    for fate in scope.fates.all:
        if fate.from_turn:
            none = steps.op("equal", scope.fates.count(fate, scope.fates.roster), steps.no)
            holds = steps.op("or", none, steps.between(steps.turn, fate.from_turn, None))
            name = f"No unit is {fate.name.lower()} before turn {fate.from_turn}"
            yield scope.test(fate.id, join(scope.path, "fates", fate.id), name, holds)


def ends_of(scope: Scope) -> Iterator[tuple[Test, Input | None]]:
    """Each with the question that it asks, if it is rolled."""
    steps, mission = scope.steps, scope.mission
    yield from (_end(scope, block, end) for block in scope.blocks for end in block.scoring.ends)
    if (last := mission.last_turn) and (limit := scope.quantities.turn_limit()) is not None:
        path, is_last = join(mission.id, "turns"), steps.between(steps.turn, last, None)
        if steps.constant(limit) is None:
            holds = steps.op("and", steps.at_most(limit, steps.turn), steps.op("not", is_last))
            yield scope.test(EARLIER_LIMIT, path, "The last turn is over", holds), None
        yield scope.test(TURN_LIMIT, path, f"Turn {last} is over", is_last), None


def _end(scope: Scope, block: ScoringBlock, end: End) -> tuple[Test, Input | None]:
    steps, path, key = scope.steps, join(block.path, "ends", end.id), join(block.id, end.id)
    holds = steps.any(steps.op("and", *pair) for pair in _for_each_side(scope, block, end.when, path))
    holds = steps.op("and", holds, steps.between(steps.turn, end.from_turn, end.to_turn))
    if not end.dice:
        return scope.test(key, path, end.name, holds), None
    if (limit := scope.quantities.turn_limit()) is not None:
        holds = steps.op("and", holds, steps.op("less", steps.turn, limit))
    ask, rolls = f"{end.name}: did {end.dice} roll {end.rolls}?", rolls_between(end.dice, end.rolls)
    asked = flag_input(steps, key, ask, fact=key, each_turn=True, dice=str(end.dice), rolls=rolls, asked=holds)
    return scope.test(key, path, end.name, steps.op("and", holds, read_input(steps, asked))), asked
