"""Declare a Z3 variable for each thing that players record, and read a `Game` back from a solution."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass

from missiondeck.scoring.game import Game
from missiondeck.scoring.program import OPERATIONAL, Input, Program, UnitInput
from missiondeck.scoring.prover.smt.step_ranges import LONGEST_GAME
from missiondeck.scoring.prover.smt.terms import Script, Term, all_of, number, sum_of, within
from missiondeck.scoring.steps import Exact, ProgramStep

# Stands for the last turn, whichever it is, where a turn's number is wanted.
LAST = 0


@dataclass(frozen=True)
class Cohort:
    """Units that the scoring cannot tell apart, and how many of them met each fate but `operational`."""

    units: tuple[UnitInput, ...]
    met: dict[str, Term]

    def with_fate(self, fate: str) -> Term:
        size = sum(unit.count for unit in self.units)
        return f"(- {size} {sum_of(self.met.values())})" if fate == OPERATIONAL else self.met[fate]


def alike(program: Program) -> dict[str, Hashable]:
    """For each unit that is scored, a value that it shares with the rest of its cohort."""
    mentions = defaultdict(list)
    for position, step in enumerate(program.steps):
        for key in step.units:
            mentions[key].append(position)
    return {unit.key: (unit.side, unit.fates, *mentions[unit.key]) for unit in program.units if unit.scored}


class Unknowns:
    """`turns` are the turns before the last that have answers of their own. The latest also stands for any after it.

    `kinds` is given where these are tied to another version's unknowns, which Z3 can merge only as plain numbers.
    """

    def __init__(
        self,
        script: Script,
        program: Program,
        inputs: Iterable[Input],
        turns: range,
        kinds: Mapping[str, Hashable] | None,
    ) -> None:
        self._tied = kinds is not None
        kinds = kinds or alike(program)
        self.script, self.turns = script, turns
        self.turn = script.whole(1, program.turns or LONGEST_GAME)
        self.inputs = {asked.key: asked for asked in inputs}
        self.lengths = {key: script.whole(0, asked.at_most) for key, asked in self.inputs.items() if asked.at_most}
        # By input, and then by turn or by place in its list.
        self.answers = {key: self._answers(asked) for key, asked in self.inputs.items()}
        members = defaultdict(list)
        for unit in (unit for unit in program.units if unit.key in kinds):
            members[kinds[unit.key]].append(unit)
        self.cohorts = {kind: self._cohort(tuple(units)) for kind, units in members.items()}

    def _answers(self, asked: Input) -> dict[int, Term]:
        if not asked.at_most:
            turns = (*self.turns, LAST) if asked.each_turn else (LAST,)
            unknown = self.script.whole if self._tied or asked.kind == "number" else self.script.one_of
            return {turn: unknown(asked.low, asked.high) for turn in turns}
        items = {place: self.script.unknown() for place in range(asked.at_most)}
        for place, item in items.items():
            is_there = f"(< {place} {self.lengths[asked.key]})"
            self.script.require(f"(ite {is_there} {within(item, asked.low, asked.high)} (= {item} 0))")
        return items

    def _cohort(self, units: tuple[UnitInput, ...]) -> Cohort:
        size = sum(unit.count for unit in units)
        cohort = Cohort(units, {fate: self.script.whole(0, size) for fate in units[0].fates if fate != OPERATIONAL})
        self.script.require(f"(<= 0 {cohort.with_fate(OPERATIONAL)})")
        return cohort

    def leaf(self, step: ProgramStep, turn: int) -> Term:
        if step.op == "units":
            return sum_of(each.with_fate(step.key) for each in self.cohorts.values() if each.units[0].key in step.units)
        if step.op == "length":
            return self.lengths[step.key]
        return self.answers[step.key][turn if self.inputs[step.key].each_turn else int(step.number)]

    def answer(self, key: str, turn: int) -> Term:
        """A fact of each turn, on a turn that may be the last. Past those written out, it is taken as the last."""
        answers = self.answers[key]
        return f"(ite (= {self.turn} {turn}) {answers[LAST]} {answers.get(turn, answers[LAST])})"

    def all(self) -> list[Term]:
        answers = (term for each in self.answers.values() for term in each.values())
        return [self.turn, *self.lengths.values(), *answers, *self._fates()]

    def _fates(self) -> list[Term]:
        return [term for cohort in self.cohorts.values() for term in cohort.met.values()]

    def sizes(self, quick: bool = False) -> list[Term]:
        """What makes a game long to tell, weightiest first. None is negative. Unless `quick`, they settle the game."""
        plain = [asked for asked in self.inputs.values() if not asked.at_most]
        lists = [asked for asked in self.inputs.values() if asked.at_most]
        events = [*self._fates()[::-1], *self.lengths.values(), *self._departures(plain[::-1])]
        unusual = sum_of(self._departures(asked for asked in plain if asked.built_in))
        # A list of units worth 100 each reads better than one of units worth 1.
        values = (item for asked in lists if asked.unit_values for item in self.answers[asked.key].values())
        odd = sum_of(f"(ite (= 0 (mod {item} 100)) 0 1)" for item in values)
        falls = (asked for asked in self.inputs.values() if asked.low < asked.default)
        signs = [f"(ite (< {term} {number(a.default)}) 1 0)" for a in falls for term in self.answers[a.key].values()]
        if quick:
            return [unusual, self._count(plain), self.turn, self._latest(plain), odd, sum_of(self._departures(lists))]
        return [unusual, sum_of(events), self.turn, *events, odd, *self._departures(lists), *signs]

    def _count(self, plain: list[Input]) -> Term:
        """How much is recorded, where any option of a choice counts as one."""
        answers = ((each, term) for each in plain if each.kind != "number" for term in self.answers[each.key].values())
        picks = (f"(ite (= {term} {number(each.default)}) 0 1)" for each, term in answers)
        numbers = self._departures(each for each in plain if each.kind == "number")
        return sum_of([*self._fates(), *self.lengths.values(), *picks, *numbers])

    def _latest(self, plain: list[Input]) -> Term:
        """The last turn on which anything is recorded."""
        latest = "0"
        for place, turn in enumerate((*self.turns, LAST), 1):
            same = (f"(= {self.answers[each.key][turn]} {number(each.default)})" for each in plain if each.each_turn)
            latest = f"(ite {all_of(same)} {latest} {place})"
        return latest

    def _departures(self, inputs: Iterable[Input]) -> list[Term]:
        """How far each answer is from its default, the latest turn first so that things happen early."""
        answers = ((asked, term) for asked in inputs for term in reversed(self.answers[asked.key].values()))
        return [f"(abs (- {term} {number(asked.default)}))" for asked, term in answers]

    def game(self, values: Mapping[Term, Exact]) -> Game:
        turn = int(values[self.turn])
        facts = {key: self._recorded(asked, turn, values) for key, asked in self.inputs.items()}
        fates = {key: met for cohort in self.cohorts.values() for key, met in _shared(cohort, values).items() if met}
        return Game(turn, {key: answers for key, answers in facts.items() if answers}, fates)

    def _recorded(self, asked: Input, last: int, values: Mapping[Term, Exact]) -> tuple[int, ...]:
        known = {place: int(values[term]) for place, term in self.answers[asked.key].items()}
        if asked.at_most:
            return tuple(known.values())[: int(values[self.lengths[asked.key]])]
        before = range(1, last) if asked.each_turn else ()
        answers = [*(known[min(n, len(self.turns))] if self.turns else asked.default for n in before), known[LAST]]
        while answers and answers[-1] == asked.default:
            answers.pop()
        return tuple(answers)


def _shared(cohort: Cohort, values: Mapping[Term, Exact]) -> dict[str, dict[str, int]]:
    """The cohort's fates, given to its units in the order of the roster."""
    left = {fate: int(values[term]) for fate, term in cohort.met.items()}
    fates: dict[str, dict[str, int]] = {unit.key: {} for unit in cohort.units}
    for unit in cohort.units:
        for fate in left:
            if taken := min(left[fate], unit.count - sum(fates[unit.key].values())):
                fates[unit.key][fate] = taken
                left[fate] -= taken
    return fates
