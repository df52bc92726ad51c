"""Build the views of a mission's awards, ends and results."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from markupsafe import Markup, escape

from missiondeck.model import Award, Ladder, Level, Mission, Result, Win, join, pick, pick_side
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.present.wording.formulas import VARIES, formula_in_words, points_in_words
from missiondeck.scoring import ScoringError, compile_scoring
from missiondeck.support import listed, possessive, sentence, sentences, show_number, signed, turn_span, with_minus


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
    lines, scoring = _Lines(context, mission), mission.scoring
    path = lines.path
    ends = [lines.line(join("ends", end.id), end.name, text=end.text) for end in scoring.ends]
    if mission.turns:
        ends.insert(0, ScoringRow("", f"Turn {mission.turns} is over", notes=context.notes(join(mission.id, "turns"))))
    wins = tuple(lines.outcome("wins", win) for win in scoring.wins)
    results = [(result, lines.outcome("results", result)) for result in scoring.results]
    bands = tuple(line for result, line in results if result.band)
    whole = context.notes(join(path, "results"), join(path, "wins"))
    return ScoringView(
        text=context.prose(scoring.text, path),
        total=lines.total(),
        awards=tuple(lines.awards()),
        terms=tuple(lines.line(join("values", v.id), v.name, text=v.text) for v in scoring.values if v.text),
        ends=ScoringTable("", tuple(ends), notes=context.notes(join(path, "ends"))),
        outcomes=ScoringTable(
            "", (*wins, *(line for result, line in results if not result.band)), notes=() if bands else whole
        ),
        bands=ScoringTable(band_measure(mission), bands, notes=whole if bands else ()),
        ladders=tuple(map(lines.ladder, scoring.ladders)),
        carries=lines.carries(),
        notes=context.notes(path),
    )


def band_measure(mission: Mission) -> str:
    """What a mission's bands divide."""
    if not mission.bands_are_of_a_lead:
        return "Total"
    open_to_all = any(
        each.band and each.winner and not pick_side(mission, each.winner) for each in mission.scoring.results
    )
    return "Lead" if open_to_all else f"{possessive(mission.sides[0].name)} lead"


def condition_lines(context: RenderContext, mission: Mission) -> Iterator[ScoringRow]:
    """Only the wins, results and rungs that a condition gives."""
    lines, scoring = _Lines(context, mission), mission.scoring
    yield from (lines.outcome("wins", win) for win in scoring.wins)
    yield from (lines.outcome("results", result) for result in scoring.results if not result.band)
    yield from (line for ladder in scoring.ladders for line in lines.ladder(ladder).lines)


class _Lines:
    def __init__(self, context: RenderContext, mission: Mission) -> None:
        self.context, self.mission, self.scoring = context, mission, mission.scoring
        self.path = join(mission.id, "scoring")

    @cached_property
    def _each_turn(self) -> set[str]:
        """The ids of the awards that are scored on every turn."""
        try:
            return {
                earning.id for earning in compile_scoring(self.context.pack, self.mission).earnings if earning.each_turn
            }
        except ScoringError:
            return set()

    def line(
        self, step: str, name: str, value: str = "", text: str = "", lead: str = "", side: str | None = None
    ) -> ScoringRow:
        """`lead` is words of our own, which go before the author's `text`."""
        path, favoured = join(self.path, step), pick_side(self.mission, side)
        words = Markup(" ").join(filter(None, (escape(lead), self.context.phrase(text, path))))
        number = self.mission.sides.index(favoured) + 1 if favoured else 0
        return ScoringRow(self.context.anchor(path), name, value, words, number, notes=self.context.notes(path))

    def _in_words(self, formula: str) -> str:
        return formula_in_words(formula, self.context.pack, self.mission)

    def _side_name(self, name: str) -> str:
        return side.name if (side := pick_side(self.mission, name)) else name

    def total(self) -> str:
        net = "add up one total for the game" if self.scoring.totals == "net" and self.scoring.awards else ""
        return sentences(net, _caps(self.scoring.max, None, "in all"))

    def awards(self) -> Iterator[ScoringTable]:
        for track in self.scoring.tracks or (None,):
            first = next(iter(self.scoring.tracks), None)
            awards = [each for each in self.scoring.awards if (pick(self.scoring.tracks, each.track) or first) is track]
            if awards:
                caps = escape(sentences(_caps(track.max, track.max_per_turn))) if track else Markup()
                yield ScoringTable(track.name if track else "", tuple(map(self._award, awards)), caps)

    def _award(self, award: Award) -> ScoringRow:
        step = join("awards", award.id)
        tiers = tuple(
            self.line(
                join(step, "tiers", tier.id),
                tier.name or self._in_words(tier.when),
                points_in_words(tier.points, self.context.pack, self.mission),
            )
            for tier in award.tiers
        )
        whose = (
            f"{listed(map(self._side_name, award.side))} only" if award.side and self.scoring.totals != "net" else ""
        )
        best = "only the best one counts" if tiers else ""
        points = "" if tiers else points_in_words(award.points, self.context.pack, self.mission)
        worth = self._in_words(award.points or "") if points == VARIES and not award.text else ""
        lead = sentences(worth, whose, self._timing(award), _caps(award.max, award.max_per_turn), best)
        each = award.for_each and award.points and not {"each", "per", "every"} & set(award.name.lower().split())
        return replace(self.line(step, award.name, f"{points} each" if each else points, award.text, lead), tiers=tiers)

    def _timing(self, award: Award) -> str:
        if award.at_turn:
            said = award.at_turn != "last" and f"turn {award.at_turn}" in award.name.lower()
            return "" if said else f"at the end of {'the game' if award.at_turn == 'last' else f'turn {award.at_turn}'}"
        span = turn_span(award.from_turn, award.to_turn)
        if award.once:
            return f"once a game {span}".strip()
        return f"each turn {span}".strip() if (span or not award.for_each) and award.id in self._each_turn else ""

    def outcome(self, key: str, item: Result | Win) -> ScoringRow:
        band = item.band if isinstance(item, Result) else None
        lead = ""
        if not item.text and not band:
            lead = sentence(self._in_words(item.when) if item.when else "in any other case")
        return self.line(join(key, item.id), item.name, with_minus(band or ""), item.text, lead, item.winner)

    def ladder(self, ladder: Ladder) -> ScoringTable:
        side, step = pick_side(self.mission, ladder.id), join("ladders", ladder.id)

        def rung(key: str, level: Level) -> ScoringRow:
            lead = "" if level.text else sentence(self._in_words(level.when))
            winner = side.id if side and key == "victories" else None
            return self.line(join(step, key, level.id), level.name, text=level.text, lead=lead, side=winner)

        rungs = (
            *(rung("victories", each) for each in ladder.victories),
            *(rung("defeats", each) for each in ladder.defeats),
        )
        return ScoringTable(side.name if side else "Each side", rungs, notes=self.context.notes(join(self.path, step)))

    def carries(self) -> ScoringTable | None:
        if (carry := self.scoring.carries) is None:
            return None
        path = join(self.path, "carries")
        rows = [self.line(join("carries", "points", each.id), each.name, signed(each.points)) for each in carry.points]
        rows.append(self.line("carries.otherwise", "Any other result", signed(carry.otherwise)))
        return ScoringTable(carry.name, tuple(rows), self.context.phrase(carry.text, path), self.context.notes(path))


def _caps(most: Fraction | None, a_turn: Fraction | None, span: str = "a game") -> str:
    caps = [f"{show_number(cap)} {per}" for cap, per in ((a_turn, "a turn"), (most, span)) if cap is not None]
    return f"at most {listed(caps)}" if caps else ""
