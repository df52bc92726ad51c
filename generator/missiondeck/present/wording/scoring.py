"""Say what each award, end and result takes, where its name and its `text` do not.

An author's `text` stands for an item's formulas. Without one they are put into words, unless the name says it all.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from missiondeck.model import Award, Clause, Ladder, Mission, Pack, Result, Tier, Win, join, pick, pick_side
from missiondeck.present.wording.formula.vocabulary import ANY_SIDE, Viewpoint, in_sentence
from missiondeck.present.wording.formulas import VARIES, Formulas, Wording, points_in_words
from missiondeck.present.wording.outcomes import names_side, winners_of
from missiondeck.scoring import ScoringError, compile_scoring
from missiondeck.support import agreeing, counted, listed, sentence, sentences, show_number, turn_span, with_minus

_SENTENCE = re.compile(
    r"(?i)^(an?|the|all|one|either|every|no|both) \S+ \S|\b(is|are|has|have|runs|ends|wins|reaches)\b"
)
_NOTHING = Wording("")
_DRAWN = re.compile(r"(?i)\b(draw|drawn|tie|tied|stalemate)\b")


@dataclass(frozen=True)
class Line:
    """One line of the scoring. `step` is its path from there, and `side` the side that it favours.

    `lead` is words of our own, which go before the author's `text`. `wordings` are the formulas that it spells out.
    """

    step: str
    name: str
    value: str = ""
    lead: str = ""
    text: str = ""
    side: str | None = None
    tiers: tuple["Line", ...] = ()
    wordings: tuple[Wording, ...] = ()


class ScoringWords:
    """The lines of a mission's `scoring`."""

    def __init__(self, pack: Pack, mission: Mission) -> None:
        self.pack, self.mission, self.scoring = pack, mission, mission.scoring

    def _formulas(self, side: str | None = None) -> Formulas:
        """For what only one side reads, `us` is that side."""
        named = pick_side(self.mission, side)
        return Formulas(self.pack, self.mission, Viewpoint.of(named.name) if named else Viewpoint())

    def _side_name(self, name: str) -> str:
        return side.name if (side := pick_side(self.mission, name)) else name

    @cached_property
    def _each_turn(self) -> set[str]:
        """The ids of the awards that are scored on every turn."""
        try:
            return {each.id for each in compile_scoring(self.pack, self.mission).earnings if each.each_turn}
        except ScoringError:
            return set()

    def total(self) -> str:
        is_net = self.scoring.totals == "net" and self.scoring.awards
        return sentences("add up one total for the game" if is_net else "", caps(self.scoring.max, None, "in all"))

    def award(self, award: Award) -> Line:
        is_net, step = self.scoring.totals == "net", join("awards", award.id)
        formulas = self._formulas(award.side[0] if is_net and award.side else None)
        value, worth = _worth(formulas, award.points, award.text) if not award.tiers else ("", _NOTHING)
        each, when = (
            _unless_said(word(formula), award.name) if formula and not award.text else _NOTHING
            for word, formula in ((formulas.each, award.for_each), (formulas.condition, award.when))
        )
        lead = sentences(
            worth.words,
            ", ".join(filter(None, (self._timing(award), each.words, when.words and f"if {when.words}"))),
            f"{listed(map(self._side_name, award.side))} only" if award.side and not is_net else "",
            caps(award.max, award.max_per_turn),
            "only the best one counts" if award.tiers else "",
        )
        says_each = each.words or {"each", "per", "every"} & set(award.name.lower().split())
        return Line(
            step=step,
            name=self._award_name(award),
            value=f"{value} each" if award.for_each and award.points and not says_each else value,
            lead=lead,
            text=award.text,
            tiers=tuple(_tier(formulas, tier, join(step, "tiers", tier.id), award.text) for tier in award.tiers),
            wordings=(worth, each, when),
        )

    def _award_name(self, award: Award) -> str:
        """Beside its points, "Each BV destroyed" would be a thing that is worth them, and it is a rate."""
        measures = (*(fact.unit_values for fact in self.scoring.facts), *(stat.name for stat in self.pack.stats))
        is_rate = any(measure and award.name.startswith(f"Each {measure} ") for measure in measures)
        return f"For e{award.name[1:]}" if is_rate else award.name

    def _timing(self, award: Award) -> str:
        if award.at_turn:
            turn = "the game" if award.at_turn == "last" else f"turn {award.at_turn}"
            return "" if re.search(rf"(?i)\b(end of|on) {turn}\b", award.name) else f"at the end of {turn}"
        span = turn_span(award.from_turn, award.to_turn)
        if award.once:
            return f"once a game {span}".strip()
        is_said = not span and re.search(r"(?i)\b(each|every|per) turn\b", f"{award.name} {award.text}")
        return f"each turn {span}".strip() if (span or award.id in self._each_turn) and not is_said else ""

    def end(self, end: Clause) -> Line:
        """A name that is a sentence is the rule, as long as it has the figures or leaves them to the results."""
        said = Formulas(self.pack, self.mission, ANY_SIDE).condition(end.when)
        is_stated = _SENTENCE.search(end.name) and (said.has_figures_in(end.name) or re.search(r"\bwins?$", end.name))
        line = Line(join("ends", end.id), end.name, text=end.text)
        if end.text:
            return line
        if is_stated or said.is_said_by(end.name):
            return replace(line, wordings=(Wording("", said.terms),))
        return replace(line, lead=sentence(said.words), wordings=(said,))

    def outcome(self, item: Result | Win) -> Line:
        is_win = isinstance(item, Win)
        line = Line(join("wins" if is_win else "results", item.id), item.name, text=item.text, side=item.winner)
        wins, track = self._who_wins(item), pick(self.scoring.tracks, item.track)
        is_automatic = isinstance(item, Win) and item.overrides and self.scoring.awards and self.scoring.results
        how = ", whatever the points" if is_automatic else ""
        decides = f"decides {track.name} only" if track and not self.decided_track() else ""
        if isinstance(item, Result) and item.band:
            lead = sentences("" if self._names_winner(item) else wins, decides)
            return replace(line, value=with_minus(item.band), lead=lead)
        if item.text:
            is_plain = self._text_names_winner(item) or (not how and self._names_winner(item))
            return replace(line, lead=sentences("" if is_plain else wins + how, decides))
        if not item.when:
            lead = "in any other case" if self._names_winner(item) else f"{wins} in any other case"
            return replace(line, lead=sentences(lead, decides))
        said = self.condition_of(item)
        if is_win and said.is_said_by(item.name):
            return replace(line, lead=sentences(wins + how, decides), wordings=(said.unspoken(),))
        words = (
            said.words
            if not how and self._names_winner(item)
            else f"{wins}{how and how + ','} if {_with_pronoun(said.words, wins)}"
        )
        return replace(line, lead=sentences(words, decides), wordings=(said,))

    def decided_track(self) -> str:
        """The name of the track that all the results decide, if they share one."""
        scoring = self.scoring
        items = (*scoring.results, *(win for win in scoring.wins if win.track))
        names = {track.name if (track := pick(scoring.tracks, item.track)) else "" for item in items}
        return names.pop() if len(names) == 1 else ""

    def condition_of(self, item: Result | Win) -> Wording:
        formulas = self._formulas(item.winner) if item.winner else Formulas(self.pack, self.mission, ANY_SIDE)
        return formulas.condition(item.when or "yes")

    def _who_wins(self, item: Result | Win) -> str:
        if item.winner is None:
            return "no side wins"
        winners = winners_of(self.mission, item.winner)
        if not winners:
            return "your team wins" if any(side.team for side in self.mission.sides) else "your side wins"
        names = listed(in_sentence(side.name) for side in winners)
        return f"{names} {agreeing(names, 'wins')}"

    def _names_winner(self, item: Result | Win) -> bool:
        """Whether it is plain from a result's name who wins, or that nobody does."""
        if item.winner is None:
            return bool(_DRAWN.search(item.name)) or not self.mission.sides
        winners = winners_of(self.mission, item.winner)
        if not winners:
            return bool(re.search(r"(?i)\b(victory|wins?|won)\b", item.name))
        others = [side for side in self.mission.sides if side not in winners]
        return len(winners) == 1 and names_side(item.name, winners[0], others)

    def _text_names_winner(self, item: Result | Win) -> bool:
        if item.winner is None or not re.search(r"(?i)\b(wins?|loses?|victory)\b", item.text):
            return False
        winners = winners_of(self.mission, item.winner)
        others = [side for side in self.mission.sides if side not in winners]
        return all(names_side(item.text, side, others) for side in winners)

    def ladder(self, ladder: Ladder) -> Iterator[Line]:
        side = pick_side(self.mission, ladder.id)
        for key, levels in (("victories", ladder.victories), ("defeats", ladder.defeats)):
            for level in levels:
                said = () if level.text else (self._formulas(ladder.id).condition(level.when),)
                yield Line(
                    step=join("ladders", ladder.id, key, level.id),
                    name=level.name,
                    lead=sentences(*(each.words for each in said)),
                    text=level.text,
                    side=side.id if side and key == "victories" else None,
                    wordings=said,
                )

    def rules(self) -> Iterator[Line]:
        """Every line but the terms."""
        scoring = self.scoring
        for line in map(self.award, scoring.awards):
            yield from (line, *line.tiers)
        yield from map(self.end, scoring.ends)
        yield from map(self.outcome, (*scoring.wins, *scoring.results))
        yield from (line for ladder in scoring.ladders for line in self.ladder(ladder))


def _unless_said(said: Wording, name: str) -> Wording:
    return said.unspoken() if said.is_said_by(name) else said


def _with_pronoun(condition: str, wins: str) -> str:
    """For "Red wins if it has…", where the winner is also the condition's subject."""
    winner, _, verb = wins.rpartition(" ")
    if not condition.startswith(f"{winner} "):
        return condition
    return ("it" if verb == "wins" else "they") + condition.removeprefix(winner)


def _worth(formulas: Formulas, points: str | None, text: str) -> tuple[str, Wording]:
    """What stands in the column of points, and the words that it needs beside it."""
    short = points_in_words(points, formulas.pack, formulas.mission)
    if points is None:
        return short, _NOTHING
    said = formulas.points(points)
    if short != VARIES:
        return short, said.unspoken()
    is_told = text and said.has_figures_in(text)
    return formulas.figures(points) or VARIES, _NOTHING if is_told else said


def _tier(formulas: Formulas, tier: Tier, step: str, text: str) -> Line:
    """`text` is its award's."""
    value, worth = _worth(formulas, tier.points, text)
    when = formulas.condition(tier.when)
    is_told = tier.name and (when.is_said_by(tier.name) or (text and when.has_figures_in(f"{tier.name} {text}")))
    return Line(
        step=step,
        name=tier.name or sentence(when.words).removesuffix("."),
        value=value,
        lead=sentences("" if is_told or not tier.name else f"if {when.words}", worth.words),
        wordings=(worth, when if not is_told else _NOTHING if text else when.unspoken()),
    )


def caps(most: Fraction | None, a_turn: Fraction | None, span: str = "a game") -> str:
    limits = [(cap, per) for cap, per in ((a_turn, "a turn"), (most, span)) if cap is not None]
    said = [f"{show_number(cap) if n else counted(cap, 'point')} {per}" for n, (cap, per) in enumerate(limits)]
    return f"at most {listed(said)}" if said else ""
