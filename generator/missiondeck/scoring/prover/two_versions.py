"""Search for a game that two versions of a mission score differently."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import zip_longest

from missiondeck.scoring.game import Game
from missiondeck.scoring.program import Input
from missiondeck.scoring.prover.game_search import smallest
from missiondeck.scoring.prover.renaming import Renaming, deciding
from missiondeck.scoring.prover.smt.encoding import Encoding
from missiondeck.scoring.prover.smt.needed_steps import FURTHEST_HORIZON, USUAL_HORIZON, needed_steps
from missiondeck.scoring.prover.smt.solver import Solver
from missiondeck.scoring.prover.smt.terms import Script, Term, all_of, any_of, cases, number
from missiondeck.scoring.prover.smt.variables import LAST, alike

_Flags = dict[object, list[Term]]


class Pairing:
    """Each version has unknowns of its own, tied to the other's. Any method may raise `TooHardError`."""

    def __init__(self, renaming: Renaming) -> None:
        self.renaming, script = renaming, Script()
        self.old, self.new = both = _encodings(script, renaming)
        self._tied = all_of([*self._same_fates(), *(tie for pair in renaming.inputs for tie in self._same(*pair))])
        self._allowed = [all_of([e.possible(), e.finished(), e.holding(e.program.divisors)]) for e in both]
        self._played = all_of([self._tied, *self._allowed, _plays_on(*both), _plays_on(*both[::-1])])
        self._horizon = self.old.horizon or self.new.horizon
        self._short = all_of(f"(<= {each.turn} {self._horizon})" for each in both if self._horizon)
        self._solver = Solver(script)

    def _same_fates(self) -> Iterator[Term]:
        for kind, cohort in self.new.unknowns.cohorts.items():
            for fate, count in self.old.unknowns.cohorts[kind].met.items():
                yield f"(= {count} {cohort.met[self.renaming.key(fate, set(cohort.met))]})"

    def _same(self, old: Input, new: Input) -> Iterator[Term]:
        before, after = self.old.unknowns, self.new.unknowns
        pairs = list(zip_longest(before.answers[old.key].values(), after.answers[new.key].values(), fillvalue="0"))
        if old.at_most:
            pairs.append((before.lengths[old.key], after.lengths[new.key]))
        if not old.each_turn:
            yield from (self._equal(old, new, *pair) for pair in pairs)
            return
        for turn in range(1, self.old.reading.horizon + 1):
            same = self._equal(old, new, before.answer(old.key, turn), after.answer(new.key, turn))
            yield f"(=> (and (<= {turn} {before.turn}) (<= {turn} {after.turn})) {same})"
        same = self._equal(old, new, before.answers[old.key][LAST], after.answers[new.key][LAST])
        yield f"(=> (= {before.turn} {after.turn}) {same})"

    def _equal(self, old: Input, new: Input, was: Term, now: Term) -> Term:
        options = [self.renaming.option(old, new, n) for n in range(old.high + 1)] if old.kind == "choice" else []
        if options != list(range(len(options))):
            was = cases(was, enumerate(map(number, options)))
        return f"(= {was} {now})"

    def winners_differ(self) -> Term:
        return self._differ(_winners)

    def results_differ(self) -> Term:
        return any_of([self._differ(_results), self._differ(_overall_winners)])

    def _differ(self, flags: Callable[[Encoding, Callable[[str | None], object]], _Flags]) -> Term:
        old, new = flags(self.old, self.renaming.id), flags(self.new, lambda id: id)
        return any_of(f"(xor {any_of(old[key])} {any_of(new[key])})" for key in list(old | new))

    def smallest(self, condition: Term) -> tuple[Game, Game] | None:
        """The record as each version has it."""
        if self._rules_out(self._played, self._short, condition):
            return None
        old, new = self.old.unknowns, self.new.unknowns
        sizes = [f"(abs (- {old.turn} {new.turn}))", *map("(+ {} {})".format, old.sizes()[:3], new.sizes()[:3])]
        sizes += [*new.sizes(), *old.sizes()]
        values = smallest(self._solver, all_of([self._played, self._short, condition]), sizes, [*old.all(), *new.all()])
        return (old.game(values), new.game(values)) if values else None

    def _exists(self, *conditions: Term) -> bool:
        return not self._rules_out(*conditions) and self._solver.solve(all_of(conditions), ["0"]) is not None

    def _rules_out(self, *conditions: Term) -> bool:
        """One length of game at a time: with that fixed, the two records are one, and what is unchanged cancels."""
        lengths = [f"(= {self.old.turn} {self.new.turn} {turn})" for turn in range(1, self.old.reading.horizon + 1)]
        others = f"(not {any_of(lengths)})"
        return all(self._solver.rules_out(all_of([*conditions, each])) for each in (others, *lengths))

    def share_a_game(self) -> bool:
        return self._exists(self._played)

    def horizon_of_agreement(self) -> int | None:
        """Given that no short game flips: None if no long one can either."""
        differ = any_of([self.winners_differ(), self.results_differ()])
        is_open = self._horizon and self._exists(self._played, f"(not {self._short})", differ)
        return self._horizon if is_open else None

    def allow_other_games(self) -> bool:
        """Whether one version has a finished game that the other does not."""
        bounds = (((a.low, a.high, a.at_most), (b.low, b.high, b.at_most)) for a, b in self.renaming.inputs)
        if self.old.program.turns != self.new.program.turns or any(a != b for a, b in bounds):
            return True
        same_turn = f"(= {self.old.turn} {self.new.turn})"
        return self._exists(self._tied, self._short, same_turn, f"(xor {' '.join(self._allowed)})")


def _encodings(script: Script, renaming: Renaming) -> tuple[Encoding, Encoding]:
    """Both get the same inputs, cohorts and horizon, so that their unknowns can be tied one to one."""
    programs = renaming.old, renaming.new
    readings = [needed_steps(program, deciding(program)) for program in programs]
    horizon = max(reading.horizon for reading in readings)
    if horizon > 1 or any(old.each_turn for old, _ in renaming.inputs):
        horizon = max(2, horizon, *(min(program.turns or USUAL_HORIZON, FURTHEST_HORIZON) for program in programs))
    old_kinds, new_kinds = map(alike, programs)
    kinds = [(old_kinds.get(old.key), new_kinds.get(new.key), new.fates) for old, new in renaming.units]
    old, new = (
        Encoding(
            script,
            replace(reading, inputs=tuple(pair[place] for pair in renaming.inputs), horizon=horizon),
            {pair[place].key: kind for pair, kind in zip(renaming.units, kinds, strict=True)},
        )
        for place, reading in enumerate(readings)
    )
    return old, new


def _plays_on(short: Encoding, long: Encoding) -> Term:
    """One game is the longer only if the other was cut short by an end that does not wait for the final state."""
    sudden = [end for end in short.program.ends if end.every_turn]
    # What ends a game by its final state would have ended the shorter one too, had that state come by then.
    final = any_of(long.flag(end.holds) for end in long.program.ends if not end.every_turn)
    return f"(=> (< {short.turn} {long.turn}) (and {any_of(short.flag(end.holds) for end in sudden)} (not {final})))"


def _winners(encoding: Encoding, new_id: Callable[[str | None], object]) -> _Flags:
    flags: _Flags = defaultdict(list)
    for contest in encoding.program.contests:
        for side, won in contest.won.items():
            flags[new_id(contest.track), new_id(side)].append(encoding.flag(won))
    return flags


def _results(encoding: Encoding, new_id: Callable[[str | None], object]) -> _Flags:
    flags: _Flags = defaultdict(list)
    for contest in encoding.program.contests:
        for outcome in contest.outcomes:
            key = tuple(map(new_id, (contest.side, contest.track, outcome.id, outcome.winner)))
            flags[key].append(encoding.flag(outcome.counts))
    return flags


def _overall_winners(encoding: Encoding, new_id: Callable[[str | None], object]) -> _Flags:
    def beats(side: str, other: str) -> Term:
        verdict = "false"
        for figure in reversed(encoding.program.overall):
            ours, theirs = (encoding.value(figure.values[each]) for each in (side, other))
            verdict = f"(or (> {ours} {theirs}) (and (= {ours} {theirs}) {verdict}))"
        if conceded := encoding.program.conceded:
            return f"(and (not {encoding.flag(conceded[side])}) (or {encoding.flag(conceded[other])} {verdict}))"
        return verdict

    sides = [side.id for side in encoding.program.sides] if encoding.program.overall else []
    return defaultdict(list, {new_id(a): [all_of(beats(a, b) for b in sides if b != a)] for a in sides})
