"""Search a mission's scoring for gaps, clashes, unreachable results and divisions by zero."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction

from missiondeck.model import join
from missiondeck.scoring.program import TURN_LIMIT, At, Contest, Outcome, Program, Test
from missiondeck.scoring.prover.band_gaps import BandGap, band_gaps, overlaps, spans
from missiondeck.scoring.prover.causes import Pair, blamed, cause_of_gap, cause_of_hole, grouped, leaves_loss_unsaid
from missiondeck.scoring.prover.fairness import asked_of_fairness, idle_tiers, twins, winless, wipe_outs
from missiondeck.scoring.prover.faults import Clash, Division, Gap, Proof, UndecidedQuestion, Unreached
from missiondeck.scoring.prover.game_search import BeyondHorizonError, Games
from missiondeck.scoring.prover.smt.solver import TooHardError


def prove(program: Program) -> Proof:
    return _Prover(program).proof()


def _asked(program: Program) -> Iterator[At]:
    yield from (threshold.holds for threshold in program.thresholds)
    for contest in program.contests:
        yield from (contest.gap, contest.overlap, contest.conflict)
        yield from () if contest.measure is None else (contest.measure,)
        yield from (at for outcome in contest.outcomes for at in (outcome.matches, outcome.counts))


class _Prover:
    def __init__(self, program: Program) -> None:
        self.program, self.games = program, Games(program, [*_asked(program), *asked_of_fairness(program)])
        self.steps = self.games.steps
        self.doubts: list[UndecidedQuestion] = []

    def proof(self) -> Proof:
        divisions, contests = tuple(self._divisions()), self.program.contests
        with self._asking(join(self.program.mission, "scoring"), "any game can be finished"):
            if not self.games.exists(self.steps.yes):
                return Proof(finished=bool(divisions), divisions=divisions)
        # A ladder that serves each side is a contest for each, and its faults would be found once for each.
        gaps = grouped((gap for contest in contests for gap in self._gaps(contest)), cause_of_gap)
        clashes = grouped((each for contest in contests for each in self._clashes(contest)), lambda c: c.outcome.path)
        return Proof(
            gaps=tuple(same[0] for same in gaps),
            clashes=tuple(same[0] for same in clashes),
            unreached=tuple(self._unreached()),
            divisions=divisions,
            doubts=tuple(dict.fromkeys(self.doubts)),
            winless=tuple(winless(self.games)),
            wipe_outs=tuple(wipe_outs(self.games)),
            idle_tiers=tuple(idle_tiers(self.games)),
            twins=tuple(twins(self.games)),
        )

    @contextmanager
    def _asking(self, path: str, question: str) -> Iterator[None]:
        try:
            yield
        except TooHardError as error:
            horizon = self.games.horizon if isinstance(error, BeyondHorizonError) else None
            self.doubts.append(UndecidedQuestion(path, question, horizon))

    def _divisions(self) -> Iterator[Division]:
        for same in grouped(self.program.divisors, lambda divisor: divisor.path):
            with self._asking(same[0].path, "a formula can divide by zero"):
                if game := self.games.smallest(
                    self.steps.op("not", self.steps.all(each.holds for each in same)), defined=False
                ):
                    yield Division(same[0], game)

    def _gaps(self, contest: Contest) -> Iterator[Gap]:
        question = "a finished game can have no result"
        judged = [each for each in self.program.contests if each.side] if leaves_loss_unsaid(contest) else [contest]
        is_gap = self.steps.all(each.gap for each in judged)
        found = []
        for hole in band_gaps(spans(self.program, contest)) if self.games.may_exist(is_gap) else ():
            with self._asking(contest.path, question):
                found += [hole] if self.games.exists(self.steps.all([is_gap, self._in(contest, hole)])) else []
        for same in grouped(found, cause_of_hole):
            with self._asking(contest.path, question):
                if game := self.games.smallest(self.steps.all([is_gap, self._in(contest, same[0])])):
                    yield Gap(contest, tuple(same), game)

    def _in(self, contest: Contest, hole: BandGap) -> At:
        if contest.measure is None:
            return self.steps.yes
        sides = ((self.steps.above, hole.edges.low), (self.steps.below, hole.edges.high))
        return self.steps.all(passes(contest.measure, edge) for passes, edge in sides if edge is not None)

    def _clashes(self, contest: Contest) -> Iterator[Clash]:
        question, pairs, doubts = "a game can have two results", [], len(self.doubts)
        rivals = [(contest.outcomes[a], contest.outcomes[b]) for a, b in contest.clashes]
        is_clash = self.steps.any([contest.overlap, contest.conflict])
        for pair in rivals if self.games.may_exist(is_clash) else ():
            with self._asking(contest.path, question):
                pairs += [pair] if self.games.exists(self._both(pair)) else []
        on_paper = overlaps(spans(self.program, contest)) if len(self.doubts) == doubts else []
        for outcome, others in blamed(contest, pairs):
            with self._asking(contest.path, question):
                if game := self.games.smallest(self._both((outcome, others[0]))):
                    yield Clash(contest, outcome, others, game)
            on_paper = [(a, b) for a, b in on_paper if outcome.path not in (a.path, b.path)]
        idle = blamed(contest, [pair for pair in on_paper if pair in rivals])
        yield from (Clash(contest, outcome, others, None) for outcome, others in idle)

    def _both(self, pair: Pair) -> At:
        return self.steps.all(outcome.counts for outcome in pair)

    def _unreached(self) -> Iterator[Unreached]:
        outcomes = [(contest, outcome) for contest in self.program.contests for outcome in contest.outcomes]
        for same in grouped(outcomes, lambda each: each[1].path):
            contest, outcome = same[0]
            with self._asking(outcome.path, f'any game gives "{outcome.name}"'):
                if not self.games.reaches([each.counts for _, each in same]):
                    yield self._explained(outcome, [each.matches for _, each in same], contest.measure)
        tests = (*self.program.thresholds, *(end for end in self.program.ends if end.id != TURN_LIMIT))
        for copies in grouped(tests, lambda test: test.path):
            with self._asking(copies[0].path, f'any game reaches "{copies[0].name}"'):
                if not self.games.reaches([test.holds for test in copies]):
                    yield self._explained(copies[0], [test.holds for test in copies], None)

    def _explained(self, what: Outcome | Test, matches: list[At], measure: At | None) -> Unreached:
        with suppress(TooHardError):  # it is unreachable all the same
            if self.games.reaches(matches):
                return Unreached(what, outranked=True)
            if isinstance(what, Outcome) and what.band and measure is not None:
                edges = [(measure, what.band.low, False), (measure, what.band.high, True)]
            else:
                edges = _threshold(self.program, matches[0])
            known = [(at, edge, above) for at, edge, above in edges if edge is not None]
            nearest = (self.games.nearest(*each) for each in known)
            return Unreached(what, False, tuple(e for _, e, _ in known), tuple(n for n in nearest if n is not None))
        return Unreached(what)


def _threshold(program: Program, at: At) -> list[tuple[At, Fraction | None, bool]]:
    """If a test only compares a figure with a number: the figure, the number, and whether games stay above it."""
    step, negated = program.steps[at], False
    if step.op == "or":  # the same test, read for each side
        return _threshold(program, step.args[0])
    if step.op == "not":
        step, negated = program.steps[step.args[0]], True
    if step.op != "less":
        return []
    a, b = (program.steps[arg] for arg in step.args)
    if b.op == "number":
        return [(step.args[0], Fraction(b.number), not negated)]
    return [(step.args[1], Fraction(a.number), negated)] if a.op == "number" else []
