"""Build the views of a mission's awards, ends and results."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup, escape

from missiondeck.model import Ladder, Mission, Scoring, Side, join, pick, pick_side
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.present.wording.outcomes import winners_of
from missiondeck.present.wording.scoring import Line, ScoringWords, caps
from missiondeck.present.wording.terms import allies, term_lines
from missiondeck.support import possessive, sentence, sentences, signed


@dataclass(frozen=True)
class ScoringRow(View):
    """One row of a scoring table. `value` is its points or its band, and `text` a phrase.

    `side` is the place from 1 of the side that it favours, or 0. `tiers` are rows of which only the best counts.
    """

    anchor: str
    name: str
    value: str = ""
    text: Markup = Markup()
    side: int = 0
    tiers: tuple["ScoringRow", ...] = ()
    notes: Notes = ()


@dataclass(frozen=True)
class ScoringTable(View):
    """One table. Its `title` is a track's, a side's or the carried points', and may be empty."""

    title: str
    lines: tuple[ScoringRow, ...]
    text: Markup = Markup()
    notes: Notes = ()


@dataclass(frozen=True)
class ScoringView(View):
    """`bands` are the results that a total or a lead gives, as their title says, and `outcomes` those of conditions."""

    text: Markup
    total: str
    outcomes: ScoringTable
    bands: ScoringTable
    ends: ScoringTable
    awards: tuple[ScoringTable, ...]
    terms: tuple[ScoringRow, ...]
    ladders: tuple[ScoringTable, ...]
    carries: ScoringTable | None
    notes: Notes


def scoring_view(context: RenderContext, mission: Mission) -> ScoringView:
    view = _Tables(context, mission, mission.scoring, join(mission.id, "scoring")).view()
    limit = ScoringRow("", f"Turn {mission.turns} is over", notes=context.notes(join(mission.id, "turns")))
    ends = replace(view.ends, lines=(limit, *view.ends.lines)) if mission.turns else view.ends
    return replace(view, total=sentences(allies(mission), view.total), ends=ends)


def objective_view(context: RenderContext, mission: Mission | None, scoring: Scoring, path: str) -> ScoringView:
    """A secondary objective's or an option's own `scoring`, which lies at `path` and may read the mission's names."""
    host = mission or Mission(name="Any", sides=(Side(id="first", name="First"), Side(id="second", name="Second")))
    shared = {
        key: (*getattr(scoring, key), *getattr(host.scoring, key)) for key in ("facts", "values", "fates", "tracks")
    }
    whole = host.model_copy(update={"scoring": scoring.model_copy(update=shared)})
    return _Tables(context, whole, scoring, path).view()


def band_measure(mission: Mission) -> str:
    """What a mission's bands divide."""
    if not mission.bands_are_of_a_lead:
        return "Total"
    results = mission.scoring.results
    open_to_all = any(each.band and each.winner and not winners_of(mission, each.winner) for each in results)
    return "Lead" if open_to_all else f"{possessive(mission.sides[0].name)} lead"


def condition_lines(context: RenderContext, mission: Mission) -> Iterator[ScoringRow]:
    """Only the wins, results and rungs that a condition gives."""
    tables = _Tables(context, mission, mission.scoring, join(mission.id, "scoring"))
    yield from tables.outcomes()
    yield from (line for ladder in mission.scoring.ladders for line in tables.ladder(ladder).lines)


class _Tables:
    """`scoring` is what to show, and `mission` has every name that it reads."""

    def __init__(self, context: RenderContext, mission: Mission, scoring: Scoring, path: str) -> None:
        self.context, self.mission, self.scoring, self.path = context, mission, scoring, path
        self.words = ScoringWords(context.pack, mission)

    def view(self) -> ScoringView:
        context, scoring, path = self.context, self.scoring, self.path
        bands = self.rows(self.words.outcome(result) for result in scoring.results if result.band)
        whole = context.notes(join(path, "results"), join(path, "wins"))
        track = self.words.decided_track()
        decided = escape(f"This is the result for {track} alone." if track else "")
        return ScoringView(
            text=context.prose(scoring.text, path),
            total=self.words.total(),
            awards=tuple(self.awards()),
            terms=self.rows(term_lines(context.pack, self.mission, self.words.rules(), scoring)),
            ends=ScoringTable(
                "", self.rows(map(self.words.end, scoring.ends)), notes=context.notes(join(path, "ends"))
            ),
            outcomes=ScoringTable("", self.outcomes(), Markup() if bands else decided, () if bands else whole),
            bands=ScoringTable(
                band_measure(self.mission), bands, decided if bands else Markup(), whole if bands else ()
            ),
            ladders=tuple(map(self.ladder, scoring.ladders)),
            carries=self.carries(),
            notes=context.notes(path),
        )

    def rows(self, lines: Iterable[Line]) -> tuple[ScoringRow, ...]:
        return tuple(map(self._row, lines))

    def _row(self, line: Line) -> ScoringRow:
        path, favoured = join(self.path, line.step), winners_of(self.mission, line.side) if line.side else []
        return ScoringRow(
            anchor=self.context.anchor(path),
            name=line.name,
            value=line.value,
            text=Markup(" ").join(filter(None, (escape(line.lead), self.context.phrase(line.text, path)))),
            side=self.mission.sides.index(favoured[0]) + 1 if favoured else 0,
            tiers=self.rows(line.tiers),
            notes=self.context.notes(path),
        )

    def awards(self) -> Iterator[ScoringTable]:
        tracks = self.mission.scoring.tracks
        first = next(iter(tracks), None)
        for track in tracks or (None,):
            if awards := [each for each in self.scoring.awards if (pick(tracks, each.track) or first) is track]:
                limits = (
                    sentences(caps(track.max, track.max_per_turn)) if track in self.scoring.tracks and track else ""
                )
                yield ScoringTable(
                    track.name if track else "", self.rows(map(self.words.award, awards)), escape(limits)
                )

    def outcomes(self) -> tuple[ScoringRow, ...]:
        results = (result for result in self.scoring.results if not result.band)
        return self.rows(map(self.words.outcome, (*self.scoring.wins, *results)))

    def ladder(self, ladder: Ladder) -> ScoringTable:
        side, notes = pick_side(self.mission, ladder.id), self.context.notes(join(self.path, "ladders", ladder.id))
        return ScoringTable(side.name if side else "Each side", self.rows(self.words.ladder(ladder)), notes=notes)

    def carries(self) -> ScoringTable | None:
        if (carry := self.scoring.carries) is None:
            return None
        path, side = join(self.path, "carries"), pick_side(self.mission, carry.side)
        lines = [Line(join("carries", "points", each.id), each.name, signed(each.points)) for each in carry.points]
        lines.append(Line("carries.otherwise", "Any other result", signed(carry.otherwise)))
        words = (escape(sentence("for", side.name if side else carry.side)), self.context.phrase(carry.text, path))
        return ScoringTable(carry.name, self.rows(lines), Markup(" ").join(words).strip(), self.context.notes(path))
