"""Say what earns points, when, and up to what cap."""

import re
from fractions import Fraction
from functools import cached_property

from missiondeck.model import Award, Tier, join
from missiondeck.present.wording.formulas import VARIES, Formulas, Wording, points_in_words
from missiondeck.present.wording.scoring.lines import NOTHING, Line, Scored, unless_said
from missiondeck.present.wording.turns import each_turn
from missiondeck.support import counted, listed, sentence, sentences, show_number, turn_span


class AwardWords(Scored):
    def total(self) -> str:
        is_net = self.scoring is self.mission.scoring and self.scoring.totals == "net" and self.scoring.awards
        return sentences("add up one total for the game" if is_net else "", caps(self.scoring.max, None, "in all"))

    @cached_property
    def awards(self) -> dict[str, Line]:
        """By id."""
        return {award.id: self.award(award) for award in self.scoring.awards}

    def award(self, award: Award) -> Line:
        award = _as_rate(award, self._formulas())
        is_net, step = self.scoring.totals == "net", join("awards", award.id)
        formulas = self._formulas(award.side[0] if is_net and award.side else None)
        value, worth = _worth(formulas, award.points, award.text) if not award.tiers else ("", NOTHING)
        each, when = (
            unless_said(word(formula), award.name) if formula and not award.text else NOTHING
            for word, formula in ((formulas.each, award.for_each), (formulas.condition, award.when))
        )
        missed = formulas.points(award.otherwise) if award.otherwise else NOTHING
        things = next(filter(None, (formulas.things(tier.when) for tier in award.tiers)), [])
        lead = sentences(
            worth.words,
            ", ".join(
                filter(None, (self._timing(award), _phase(award.phase), each.words, when.words and f"if {when.words}"))
            ),
            missed.words and f"otherwise {missed.words}",
            f"{self._sides(award.side)} only" if award.side and not is_net else "",
            caps(award.max, award.max_per_turn, "" if self._is_in_a_hand else "a game"),
            f"{f'for each of {listed(things)}, ' if things else ''}only the best one counts" if award.tiers else "",
        )
        says_each = each.words or {"each", "per", "every"} & set(award.name.lower().split())
        return Line(
            step=step,
            name=self._award_name(award),
            value=f"{value} each" if award.for_each and award.points and not says_each else value,
            lead=lead,
            text=award.text,
            tiers=tuple(_tier(formulas, tier, join(step, "tiers", tier.id), award) for tier in award.tiers),
            wordings=(worth, each, when, missed),
        )

    def _award_name(self, award: Award) -> str:
        """Beside its points, "Each BV destroyed" would be a thing that is worth them, and it is a rate."""
        measures = (
            *(fact.unit_values for fact in self.mission.scoring.facts),
            *(stat.name for stat in self.pack.stats),
        )
        is_rate = any(measure and award.name.startswith(f"Each {measure} ") for measure in measures)
        return f"For e{award.name[1:]}" if is_rate else award.name

    def _timing(self, award: Award) -> str:
        if award.at_turn:
            turn = "the game" if award.at_turn == "last" else f"turn {award.at_turn}"
            return "" if re.search(rf"(?i)\b(end of|on|when) {turn}\b", award.name) else f"at the end of {turn}"
        span = turn_span(award.from_turn, award.to_turn)
        if self._is_in_a_hand:
            return span
        if award.once:
            return f"once a game {span}".strip()
        formulas = (
            award.points,
            award.for_each,
            award.when,
            award.otherwise,
            *(it for tier in award.tiers for it in (tier.points, tier.when)),
        )
        is_each_turn = span or any(map(self._formulas().reads_each_turn, filter(None, formulas)))
        is_said = not span and re.search(r"(?i)\b(each|every|per) turn\b", f"{award.name} {award.text}")
        return (
            f"{'on ' if award.from_turn and award.to_turn else ''}{each_turn(award.from_turn, award.to_turn)}"
            if is_each_turn and not is_said
            else ""
        )


def _as_rate(award: Award, formulas: Formulas) -> Award:
    """`points: 2 * us.held` is 2 for each, which has a figure to show."""
    rate = formulas.rate(award.points) if award.points and not award.for_each else None
    return award.model_copy(update={"points": rate[0], "for_each": rate[1]}) if rate else award


def _phase(phase: str) -> str:
    if not phase or re.match(r"(?i)(in|at|during|before|after) ", phase):
        return phase[:1].lower() + phase[1:]
    return (
        f"at the {phase[0].lower()}{phase[1:]}"
        if re.match(r"(?i)(start|end) of ", phase)
        else f"in {phase}"
        if re.match(r"(?i)(the|your|each) ", phase)
        else f"in the {phase}"
    )


def _worth(formulas: Formulas, points: str | None, text: str) -> tuple[str, Wording]:
    """What stands in the column of points, and the words that it needs beside it."""
    short = points_in_words(points, formulas.pack, formulas.mission)
    if points is None:
        return short, NOTHING
    said = formulas.points(points)
    if short != VARIES:
        return short, said.unspoken()
    is_told = text and said.has_figures_in(text)
    return formulas.figures(points) or VARIES, NOTHING if is_told else said


def _tier(formulas: Formulas, tier: Tier, step: str, award: Award) -> Line:
    text = award.text
    value, worth = _worth(formulas, tier.points, text)
    when = formulas.condition(tier.when)
    is_told = tier.name and (
        when.is_said_by(f"{award.name} {tier.name}") or (text and when.has_figures_in(f"{tier.name} {text}"))
    )
    return Line(
        step=step,
        name=tier.name or sentence(when.words).removesuffix("."),
        value=value,
        lead=sentences("" if is_told or not tier.name else f"if {when.words}", worth.words),
        wordings=(worth, when if not is_told else NOTHING if text else when.unspoken()),
    )


def caps(most: Fraction | None, a_turn: Fraction | None, span: str = "a game") -> str:
    limits = [(cap, per) for cap, per in ((a_turn, "a turn"), (most, span)) if cap is not None]
    said = [f"{show_number(cap) if n else counted(cap, 'point')} {per}".strip() for n, (cap, per) in enumerate(limits)]
    return f"at most {listed(said)}" if said else ""
