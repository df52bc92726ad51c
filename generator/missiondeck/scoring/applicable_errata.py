"""Find the errata on a mission's scoring, and the games to which each one applies."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from missiondeck.load import LoadedPack
from missiondeck.model import Erratum, Mission, Overall, Pack, all_options, is_within, join, pick
from missiondeck.scoring.compiler.mission import ScoringError, compile_scoring
from missiondeck.scoring.program import At, Contest, Outcome, Program
from missiondeck.scoring.steps import Steps, TooLargeError

# The verdicts that an erratum explains, by the check that it answers.
_EXPLAINS = {
    "band-gap": ("gap",),
    "outcome-gap": ("gap",),
    "band-overlap": ("overlap",),
    "outcome-conflict": ("overlap", "conflict"),
}


@dataclass(frozen=True)
class ScoringErratum:
    """An erratum that the score has `followed`, that `explains` some verdicts, or neither: a ruling on how to play.

    The step `applies` says whether it matters in a given game.
    """

    erratum: Erratum
    path: str
    followed: bool
    explains: tuple[str, ...]
    applies: At


def earlier_missions(pack: Pack, mission: Mission) -> Iterator[Mission]:
    """The missions whose results this one asks for."""
    return filter(None, (pick(pack.missions, fact.result_of) for fact in mission.scoring.facts if fact.result_of))


def with_errata(
    loaded: LoadedPack, program: Program, overall: Overall | None = None
) -> tuple[Program, tuple[ScoringErratum, ...]]:
    """The corrected program with a step added for each erratum. `overall` is the one that it was compiled with."""
    mission = loaded.corrected.pack.mission(program.mission)
    assert mission
    carried = (join(each.id, "scoring", "carries") for each in earlier_missions(loaded.corrected.pack, mission))
    options = (join(each.path, "scoring") for each in all_options(loaded.corrected.pack, mission))
    places = (
        join(mission.id, "scoring"),
        join(mission.id, "turns"),
        *options,
        *carried,
        *(() if overall else ("overall",)),
    )
    no_winner = f"missing-element {mission.id}/victory"
    found = {
        erratum.id: (path, erratum)
        for path, erratum in loaded.errata_by_path
        if (any(is_within(path, place) for place in places) or no_winner in erratum.answers)
        and (erratum.correct or not is_within(path, join(mission.id, "scoring", "carries")))
    }
    tests = _Tests(loaded, program, overall)
    errata = []
    for path, erratum in found.values():
        # A correction fixes its finding, so there is no verdict left for it to explain.
        is_followed = bool(erratum.correct) and loaded.corrected is not loaded.printed
        answered = [] if is_followed else [key for key in erratum.answers if key.partition(" ")[0] in _EXPLAINS]
        explains = {status for key in answered for status in _EXPLAINS[key.partition(" ")[0]]}
        corrected = [key.strip().lower() for key in erratum.correct if is_followed]
        corrected = [path for path in corrected if not path.endswith(".text")]
        applies = tests.steps.yes
        with suppress(ScoringError, TooLargeError):  # where we cannot tell, it is shown in every game
            applies = tests.changes(corrected) if corrected else tests.shows(answered) if answered else applies
        if no_winner in erratum.answers and not is_followed:
            explains, applies = {"gap"}, tests.steps.yes
        errata.append(ScoringErratum(erratum, path, bool(corrected), tuple(sorted(explains)), applies))
    return replace(program, steps=tuple(tests.steps.list)), tuple(errata)


class _Tests:
    """Adds steps after those of a corrected program."""

    def __init__(self, loaded: LoadedPack, program: Program, overall: Overall | None) -> None:
        self.loaded, self.program, self.overall = loaded, program, overall
        self.steps = Steps()
        for step in program.steps:
            self.steps.leaf(step)

    def shows(self, keys: list[str]) -> At:
        """Whether the game has the gap or the clash that one of these findings is about."""
        return self.steps.any(
            self._gap(contest, path) if check.endswith("-gap") else self._clash(contest, path)
            for check, _, written in (key.partition("/")[0].partition(" ") for key in keys)
            for path in self.loaded.printed.origins.reached_from(written)
            for contest in self.program.contests
        )

    def _clash(self, contest: Contest, path: str) -> At:
        pairs = ((contest.outcomes[a], contest.outcomes[b]) for a, b in contest.clashes)
        return self.steps.any(self.steps.op("and", a.counts, b.counts) for a, b in pairs if path in (a.path, b.path))

    def _gap(self, contest: Contest, path: str) -> At:
        """A gap between bands is named after a band beside it."""
        beside = [outcome for outcome in contest.outcomes if outcome.path == path]
        if not beside or contest.measure is None:
            return contest.gap if is_within(path, contest.path) else self.steps.no
        # A band that either side can get is of that side's lead.
        lead = self.steps.greatest(contest.measure, self.steps.negated(contest.measure))
        figure = lead if beside[1:] else contest.measure
        return self.steps.op("and", contest.gap, self._near(figure, beside[0], contest))

    def _near(self, figure: At, outcome: Outcome, contest: Contest) -> At:
        """Whether no other band lies between the figure and this outcome's."""
        bands = [each.band for each in contest.outcomes if each.band]
        low, high = (outcome.band.low, outcome.band.high) if outcome.band else (None, None)
        below = [band.high for band in bands if band.high is not None and low is not None and band.high < low]
        above = [band.low for band in bands if band.low is not None and high is not None and band.low > high]
        return self.steps.between(figure, max(below, default=None), min(above, default=None))

    def changes(self, corrected: list[str]) -> At:
        """Whether the printed rules score the game otherwise, while something at these paths is in play."""
        steps, pack = self.steps, self.loaded.printed.pack
        mission = pack.mission(self.program.mission)
        printed = compile_scoring(pack, mission, self.overall) if mission else None
        if printed is None or not _recorded(printed) <= _recorded(self.program):
            return steps.yes
        moved: list[At] = []
        for step in printed.steps:
            moved.append(steps.leaf(step._replace(args=tuple(moved[arg] for arg in step.args))))
        was = {key: (moved[value], moved[in_play]) for key, (value, in_play) in _figures(printed).items()}
        now, absent = _figures(self.program), (steps.no, steps.no)
        pairs = {key: (was.get(key, absent), now.get(key, absent)) for key in was | now}
        differs = steps.any(self._differ(old[0], new[0]) for old, new in pairs.values())

        def in_play(path: str) -> At:
            there = [pair for (at, *_), pair in pairs.items() if is_within(path, at) or is_within(at, path)]
            return steps.any(self._differ(each[1], steps.no) for pair in there for each in pair) if there else steps.yes

        paths = [path for written in corrected for path in self.loaded.printed.origins.reached_from(written)]
        own = [path for path in paths if is_within(path, self.program.mission)]
        if any(is_within(path, join(self.program.mission, "scoring", "carries")) for path in own):
            return steps.yes
        return steps.op("and", differs, steps.any(map(in_play, own)) if own else steps.yes)

    def _differ(self, a: At, b: At) -> At:
        return self.steps.no if a == b else self.steps.op("not", self.steps.op("equal", a, b))


def _figures(program: Program) -> dict[tuple[str, str | None, str | None], tuple[At, At]]:
    """All that a score shows, by its path and sides: its value, and a step that is 0 unless it is in play."""
    return {
        **{(each.path, each.side, None): (each.points, each.points) for each in program.earnings},
        **{(end.path, None, None): (end.holds, end.holds) for end in program.ends},
        **{("total", each.key, None): (each.points, each.points) for each in program.totals},
        **{
            ("overall", side, str(place)): (at, at)
            for place, figure in enumerate(program.overall)
            for side, at in figure.values.items()
        },
        **{
            (outcome.path, contest.side, outcome.winner): (outcome.counts, outcome.matches)
            for contest in program.contests
            for outcome in contest.outcomes
        },
    }


def _recorded(program: Program) -> set[object]:
    """What a game must hold for the program to read it."""
    inputs = {(each.key, each.kind, each.each_turn, *(o.id for o in each.options)) for each in program.inputs}
    return {*inputs, *(unit.key for unit in program.units if unit.scored)}
