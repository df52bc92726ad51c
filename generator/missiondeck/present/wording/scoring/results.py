"""Say what ends a game, and who wins it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from missiondeck.model import End, Goal, Ladder, Result, Value, Win, join, pick, pick_side, squash
from missiondeck.present.wording.formula.names import ANY_SIDE, in_sentence
from missiondeck.present.wording.formulas import Formulas, Wording
from missiondeck.present.wording.outcomes import names_side, winners_of
from missiondeck.present.wording.scoring.lines import NOTHING, Line, Scored, unless_said
from missiondeck.present.wording.turns import each_turn
from missiondeck.support import agreeing, listed, sentence, sentences, turn_span, with_minus

_SENTENCE = re.compile(
    r"(?i)^(an?|the|all|one|either|every|no|both) \S+ \S|\b(is|are|has|have|runs|ends|wins|reaches)\b"
)

_DRAWN = re.compile(r"(?i)\b(draw|drawn|tie|tied|stalemate|dead heat)\b")


class ResultWords(Scored):
    def end(self, end: End) -> Line:
        """A name that is a sentence is the rule, as long as it has the figures or leaves them to the results."""
        said = Formulas(self.pack, self.mission, ANY_SIDE).condition(end.when) if end.when and not end.text else NOTHING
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
        is_team = not pick_side(self.mission, item.winner)
        names = winners[0].team if is_team else listed(in_sentence(side.name) for side in winners)
        return f"{names} {agreeing(names, 'wins')}"

    def _names_winner(self, item: Result | Win) -> bool:
        """Whether it is plain from a result's name who wins, or that nobody does."""
        if item.winner is None:
            return bool(_DRAWN.search(item.name)) or len(self.mission.sides) < 2
        winners = winners_of(self.mission, item.winner)
        is_victory = bool(re.search(r"(?i)\b(victory|wins?|won)\b", item.name))
        if not winners or not is_victory:
            return is_victory
        others = [side for side in self.mission.sides if side not in winners]
        return len(winners) == 1 and names_side(item.name, winners[0], others)

    def goal(self, goal: Goal) -> Line:
        said = (
            unless_said(self._formulas(goal.side).condition(goal.when), goal.name)
            if goal.when and not goal.text
            else NOTHING
        )
        lead = sentences(said.words, f"{self._sides([goal.side])} only" if goal.side else "")
        return Line(join("checklist", goal.id), goal.name, lead=lead, text=goal.text, side=goal.side, wordings=(said,))

    def tie_rule(self) -> str:
        """The words before the tie-breakers."""
        camps = {squash(side.team) or side.id for side in self.mission.sides}
        is_among_leaders = len(camps) > 2 and self.mission.bands_are_of_a_lead
        among = ", among the sides with the most points" if is_among_leaders else ""
        return f"If no side wins, use these tie-breakers in order{among}:"

    def tie_breaker(self, figure: Value) -> Line:
        formulas = self._formulas()
        said = NOTHING if figure.text else formulas.highest(figure.value)
        name = sentence(said.words)[:-1] if said.words.lower() == f"most {figure.name.lower()}" else figure.name
        said = unless_said(said, f"you win most {name}")
        return Line(
            join("tie_breakers", figure.id), name, lead=sentence(said.words), text=figure.text, wordings=(said,)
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


def _with_pronoun(condition: str, wins: str) -> str:
    """For "Red wins if it has…", where the winner is also the condition's subject."""
    winner, _, verb = wins.rpartition(" ")
    if not condition.startswith(f"{winner} "):
        return condition
    return ("it" if verb == "wins" else "they") + condition.removeprefix(winner)
