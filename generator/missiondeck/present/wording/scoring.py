"""Say what each award, end and result takes, where its name and its `text` do not.

An author's `text` stands for an item's formulas. Without one they are put into words, unless the name says it all.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from missiondeck.model import (
    Award,
    End,
    Goal,
    Ladder,
    Mission,
    Objective,
    Pack,
    Result,
    Scoring,
    Secondary,
    Tier,
    Value,
    Win,
    all_options,
    join,
    pick,
    pick_side,
    sides_named,
)
from missiondeck.present.wording.formula.choices import values_of
from missiondeck.present.wording.formula.vocabulary import ANY_SIDE, Viewpoint, in_sentence
from missiondeck.present.wording.formulas import VARIES, Formulas, Wording, points_in_words
from missiondeck.present.wording.outcomes import names_side, winners_of
from missiondeck.present.wording.turns import each_turn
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
    """The lines of a mission's `scoring`, or of an `objective`, which is an option's or a secondary's."""

    def __init__(self, pack: Pack, mission: Mission, objective: Objective | None = None) -> None:
        self.pack, self.mission, self.scoring = pack, mission, mission.scoring
        if objective:
            self.scoring = Scoring.model_construct(**dict(objective), totals=mission.scoring.totals)
            self.mission = _within(mission, objective)

    def _formulas(self, side: str | None = None) -> Formulas:
        """For what only one side reads, `us` is that side."""
        named = pick_side(self.mission, side)
        return Formulas(self.pack, self.mission, Viewpoint.of(named.name) if named else Viewpoint())

    def _sides(self, names: Iterable[str]) -> str:
        return listed(side.name for name in names for side in sides_named(self.mission, name))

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
        value, worth = _worth(formulas, award.points, award.text) if not award.tiers else ("", _NOTHING)
        each, when = (
            _unless_said(word(formula), award.name) if formula and not award.text else _NOTHING
            for word, formula in ((formulas.each, award.for_each), (formulas.condition, award.when))
        )
        missed = formulas.points(award.otherwise) if award.otherwise else _NOTHING
        things = next(filter(None, (formulas.things(tier.when) for tier in award.tiers)), [])
        lead = sentences(
            worth.words,
            ", ".join(
                filter(None, (self._timing(award), _phase(award.phase), each.words, when.words and f"if {when.words}"))
            ),
            missed.words and f"otherwise {missed.words}",
            f"{self._sides(award.side)} only" if award.side and not is_net else "",
            caps(award.max, award.max_per_turn),
            f"{f'for each of {listed(things)}, ' if things else ''}only the best one counts" if award.tiers else "",
        )
        says_each = each.words or {"each", "per", "every"} & set(award.name.lower().split())
        return Line(
            step=step,
            name=self._award_name(award),
            value=f"{value} each" if award.for_each and award.points and not says_each else value,
            lead=lead,
            text=award.text,
            tiers=tuple(_tier(formulas, tier, join(step, "tiers", tier.id), award.text) for tier in award.tiers),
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
            return "" if re.search(rf"(?i)\b(end of|on) {turn}\b", award.name) else f"at the end of {turn}"
        span = turn_span(award.from_turn, award.to_turn)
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

    def end(self, end: End) -> Line:
        """A name that is a sentence is the rule, as long as it has the figures or leaves them to the results."""
        said = (
            Formulas(self.pack, self.mission, ANY_SIDE).condition(end.when) if end.when and not end.text else _NOTHING
        )
        is_stated = _SENTENCE.search(end.name) and (said.has_figures_in(end.name) or re.search(r"\bwins?$", end.name))
        if not end.dice and (is_stated or said.is_said_by(end.name)):
            said = Wording("", said.terms)
        span = turn_span(end.from_turn, end.to_turn)
        if end.dice:
            roll = ", ".join(
                filter(
                    None,
                    (
                        f"at the end of {each_turn(end.from_turn, end.to_turn)}",
                        said.words and f"if {said.words}",
                        f"roll {end.dice}",
                    ),
                )
            )
            lead = sentences(roll, f"the game ends on {with_minus(end.rolls)}")
        else:
            lead = sentences(said.words, span and f"only {span}")
        return Line(join("ends", end.id), end.name, lead=lead, text=end.text, wordings=(said,))

    def outcome(self, item: Result | Win) -> Line:
        is_win, whole = isinstance(item, Win), self.mission.scoring
        line = Line(join("wins" if is_win else "results", item.id), item.name, text=item.text, side=item.winner)
        wins, track = self._who_wins(item), pick(self.mission.scoring.tracks, item.track)
        is_automatic = isinstance(item, Win) and item.overrides and whole.awards and whole.results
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
        items: tuple[Result | Win, ...] = (*scoring.results, *(win for win in scoring.wins if win.track))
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

    def goal(self, goal: Goal) -> Line:
        said = (
            _unless_said(self._formulas(goal.side).condition(goal.when), goal.name)
            if goal.when and not goal.text
            else _NOTHING
        )
        lead = sentences(said.words, f"{self._sides([goal.side])} only" if goal.side else "")
        return Line(join("checklist", goal.id), goal.name, lead=lead, text=goal.text, side=goal.side, wordings=(said,))

    def tie_breaker(self, figure: Value) -> Line:
        formulas = self._formulas()
        said = _NOTHING if figure.text else formulas.highest(figure.value)
        said = _unless_said(said, figure.name)
        return Line(
            join("tie_breakers", figure.id), figure.name, lead=sentence(said.words), text=figure.text, wordings=(said,)
        )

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
        for line in self.awards.values():
            yield from (line, *line.tiers)
        yield from map(self.end, scoring.ends)
        yield from map(self.goal, scoring.checklist)
        yield from map(self.outcome, scoring.wins)
        yield from map(self.outcome, scoring.results)
        yield from map(self.tie_breaker, scoring.tie_breakers)
        yield from (line for ladder in scoring.ladders for line in self.ladder(ladder))


def _within(mission: Mission, objective: Objective) -> Mission:
    """The mission as an objective's formulas see it: their own names come first."""
    own = {value.id for value in objective.values}
    names = {
        "facts": (*objective.facts, *mission.scoring.facts),
        "checklist": (*objective.checklist, *mission.scoring.checklist),
        "values": (*objective.values, *(value for value in values_of(mission) if value.id not in own)),
    }
    bare = [
        choice.model_copy(
            update={"options": tuple(each.model_copy(update={"scoring": None}) for each in choice.options)}
        )
        for choice in mission.choices
    ]
    return mission.model_copy(update={"scoring": mission.scoring.model_copy(update=names), "choices": tuple(bare)})


def host_of(pack: Pack, secondary: Secondary) -> Mission:
    """A mission whose names a secondary objective may read: the first that deals it, or else an empty one."""
    path = join("secondaries", secondary.id)
    dealers = (each for each in pack.missions if any(offered.path == path for offered in all_options(pack, each)))
    return next(dealers, Mission(name=secondary.name))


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
