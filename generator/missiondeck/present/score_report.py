"""Explain a scored game: its totals, its result, and the errata that bear on it.

The `score` command formats a `ScoreReport`. The calculator is given the same `ScoringRules`, and builds the same report
in `assets/js/play/report.js`.
"""

from dataclasses import dataclass
from fractions import Fraction

from missiondeck.load import LoadedPack
from missiondeck.model import Mission, Overall, Pack, loose_secondaries, pick
from missiondeck.present.context import RenderContext
from missiondeck.present.wording.outcomes import outcome_heading
from missiondeck.scoring import CompiledMission, Game, Score, compile_scoring, run, score_of, with_errata


@dataclass(frozen=True)
class ErratumText:
    """An erratum on the scoring, in plain text. See `ScoringErratum` for the last three fields."""

    name: str
    note: str
    ruling: str
    followed: bool
    explains: tuple[str, ...]
    applies: int


@dataclass(frozen=True)
class ScoringRules:
    """All that it takes to score and explain a game. With `primary_only`, something else decides the whole game."""

    compiled: CompiledMission
    errata: tuple[ErratumText, ...]
    primary_only: bool


@dataclass(frozen=True)
class ResultLine:
    """How one track or one side's ladder came out. `outcomes` are the headings of those that count."""

    label: str
    status: str
    outcomes: tuple[str, ...]


@dataclass(frozen=True)
class ScoreReport:
    """The score has `followed` some corrections, and other errata are `explaining` why it has no single result."""

    rules: ScoringRules
    turn: int
    score: Score
    results: tuple[ResultLine, ...]
    followed: tuple[ErratumText, ...]
    explaining: tuple[ErratumText, ...]

    @property
    def status(self) -> str:
        return next(
            (each.status for each in self.results if each.status != "decided"), "decided" if self.results else "gap"
        )

    @property
    def carried(self) -> Fraction | None:
        """The points that this result is worth in a later mission."""
        scoring, verdicts = self.rules.compiled.mission.scoring, self.score.verdicts
        decided = [each.id for v in verdicts if v.status == "decided" for each in v.counting if each.kind == "result"]
        if not scoring.carries or not decided:
            return None
        rewards = ((pick(scoring.results, each.name), each.points) for each in scoring.carries.points)
        return next(
            (points for result, points in rewards if result and result.id == decided[0]), scoring.carries.otherwise
        )


def scoring_rules(loaded: LoadedPack, mission: Mission, overall: Overall | None = None) -> ScoringRules:
    """`mission` is from the corrected pack. `overall` takes the place of the pack's own."""
    pack, context = loaded.corrected.pack, RenderContext(loaded, as_printed=True)
    program, errata = with_errata(loaded, compile_scoring(pack, mission, overall), overall)
    texts = (
        ErratumText(
            each.erratum.name,
            context.plain(each.erratum.note, each.path),
            context.plain(each.erratum.ruling, each.path),
            each.followed,
            each.explains,
            each.applies,
        )
        for each in errata
    )
    primary_only = is_primary_only(pack, mission, overall or pack.overall)
    return ScoringRules(CompiledMission(pack, mission, program), tuple(texts), primary_only)


def is_primary_only(pack: Pack, mission: Mission, overall: Overall | None) -> bool:
    """Whether there are points or objectives that the mission's result leaves out, and nothing else weighs."""
    counted = [track for track in mission.scoring.tracks if track.in_total]
    by_track = counted[1:] and all(result.track for result in mission.scoring.results)
    return bool(loose_secondaries(pack) or by_track) and not (overall and overall.compare)


def report_on_game(rules: ScoringRules, game: Game) -> ScoreReport:
    program = rules.compiled.program
    turns = run(program, game)
    score = score_of(program, turns)
    results = tuple(
        ResultLine(each.contest.name, each.status, tuple(outcome_heading(program, o) for o in each.counting))
        for each in score.verdicts
    )
    statuses = {line.status for line in results} or {"gap"}
    errata = [each for each in rules.errata if turns[-1][each.applies]]
    followed = tuple(each for each in errata if each.followed)
    explaining = tuple(each for each in errata if statuses.intersection(each.explains))
    return ScoreReport(rules, game.turn, score, results, followed, explaining)
