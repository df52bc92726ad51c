"""Build the views of a mission's awards, ends and results."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from markupsafe import Markup, escape

from missiondeck.model import Ladder, Mission, Objective, Track, join, pick, pick_side
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.present.wording.outcomes import winners_of
from missiondeck.present.wording.scoring.awards import caps
from missiondeck.present.wording.scoring.lines import Line
from missiondeck.present.wording.scoring.terms import term_lines, who_plays
from missiondeck.present.wording.scoring.words import ScoringWords
from missiondeck.present.wording.turns import turn_limit
from missiondeck.support import listed, possessive, sentence, sentences, signed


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
    """`bands` are the results that a total or a lead gives, as their title says, and `outcomes` those of conditions.

    `decides` is the name of the track that they are all for, if they are for just one.
    """

    text: Markup
    total: str
    decides: str
    outcomes: ScoringTable
    bands: ScoringTable
    ends: ScoringTable
    awards: tuple[ScoringTable, ...]
    checklist: ScoringTable
    tie_breakers: ScoringTable
    terms: tuple[ScoringRow, ...]
    ladders: tuple[ScoringTable, ...]
    carries: ScoringTable | None
    notes: Notes


def scoring_view(context: RenderContext, mission: Mission) -> ScoringView:
    view = _ScoringTables(context, ScoringWords(context.pack, mission), join(mission.id, "scoring")).view()
    lines = view.ends.lines
    if limit := turn_limit(mission):
        lines = (
            ScoringRow("", limit[0], text=escape(limit[1]), notes=context.notes(join(mission.id, "turns"))),
            *lines,
        )
    return replace(view, total=sentences(who_plays(mission), view.total), ends=replace(view.ends, lines=lines))


def objective_view(context: RenderContext, mission: Mission | None, scoring: Objective, path: str) -> ScoringView:
    """A secondary objective's or an option's own `scoring`, which lies at `path` and may read the mission's names."""
    return _ScoringTables(context, ScoringWords(context.pack, mission or Mission(name="Any"), scoring), path).view()


def band_measure(mission: Mission) -> str:
    """What a mission's bands divide."""
    if not mission.bands_are_of_a_lead:
        return "Total"
    results = mission.scoring.results
    open_to_all = any(each.band and each.winner and not winners_of(mission, each.winner) for each in results)
    return "Lead" if open_to_all else f"{possessive(mission.sides[0].name)} lead"


def condition_lines(context: RenderContext, mission: Mission) -> Iterator[ScoringRow]:
    """Only the wins, results and rungs that a condition gives."""
    tables = _ScoringTables(context, ScoringWords(context.pack, mission), join(mission.id, "scoring"))
    yield from tables.outcomes()
    yield from (line for ladder in mission.scoring.ladders for line in tables.ladder(ladder).lines)


class _ScoringTables:
    def __init__(self, context: RenderContext, words: ScoringWords, path: str) -> None:
        self.context, self.words, self.path = context, words, path
        self.mission, self.scoring = words.mission, words.scoring

    def view(self) -> ScoringView:
        context, scoring, path = self.context, self.scoring, self.path
        bands = self.rows(self.words.outcome(result) for result in scoring.results if result.band)
        whole = context.notes(join(path, "results"), join(path, "wins"))
        return ScoringView(
            text=context.prose(scoring.text, path),
            total=self.words.total(),
            decides=self.words.decided_track(),
            awards=tuple(self.awards()),
            terms=self.rows(term_lines(self.words)),
            ends=ScoringTable(
                "", self.rows(map(self.words.end, scoring.ends)), notes=context.notes(join(path, "ends"))
            ),
            outcomes=ScoringTable("", self.outcomes(), notes=() if bands else whole),
            bands=ScoringTable(band_measure(self.mission), bands, notes=whole if bands else ()),
            checklist=ScoringTable("Checklist", self.rows(map(self.words.goal, scoring.checklist))),
            tie_breakers=ScoringTable(
                self.words.tie_rule(), self.rows(map(self.words.tie_breaker, scoring.tie_breakers))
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
        """A table for each track. An objective's awards have no title unless they name a track, as its choice may."""
        tracks = self.mission.scoring.tracks
        usual = next(iter(self.scoring.tracks), None)
        dealt = [pick(tracks, choice.track) for choice in self.mission.choices]
        for track in (None, *tracks):
            awards = [each for each in self.scoring.awards if (pick(tracks, each.track) or usual) is track]
            limits = _limits(track) if track and track in self.scoring.tracks else ""
            if awards:
                yield ScoringTable(
                    track.name if track else "",
                    self.rows(self.words.awards[each.id] for each in awards),
                    escape(limits),
                )
            elif track and track in self.scoring.tracks and (limits or track in dealt):
                names = [choice.name for choice, its in zip(self.mission.choices, dealt, strict=True) if its is track]
                row = ScoringRow("", f"See {'the options for ' + listed(names) if names else 'the options in play'}")
                yield ScoringTable(track.name, (row,), escape(limits))

    def outcomes(self) -> tuple[ScoringRow, ...]:
        results = (result for result in self.scoring.results if not result.band)
        return self.rows((*map(self.words.outcome, self.scoring.wins), *map(self.words.outcome, results)))

    def ladder(self, ladder: Ladder) -> ScoringTable:
        side, notes = pick_side(self.mission, ladder.id), self.context.notes(join(self.path, "ladders", ladder.id))
        return ScoringTable(side.name if side else "Each side", self.rows(self.words.ladder(ladder)), notes=notes)

    def carries(self) -> ScoringTable | None:
        if (carry := self.scoring.carries) is None:
            return None
        path, side = join(self.path, "carries"), pick_side(self.mission, carry.side)
        places = {result.id: place for place, result in enumerate(self.scoring.results)}
        points = sorted(carry.points, key=lambda each: places.get(each.id, len(places)))
        lines = [Line(join("carries", "points", each.id), each.name, signed(each.points)) for each in points]
        lines.append(Line("carries.otherwise", "Any other result", signed(carry.otherwise)))
        words = (escape(sentence("for", side.name if side else carry.side)), self.context.phrase(carry.text, path))
        return ScoringTable(carry.name, self.rows(lines), Markup(" ").join(words).strip(), self.context.notes(path))


def _limits(track: Track) -> str:
    return sentences(caps(track.max, track.max_per_turn), "" if track.in_total else "not part of the total")
