"""Gather all the lines of a block of scoring."""

from collections.abc import Iterator

from missiondeck.present.wording.scoring.awards import AwardWords
from missiondeck.present.wording.scoring.lines import Line
from missiondeck.present.wording.scoring.results import ResultWords


class ScoringWords(AwardWords, ResultWords):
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
