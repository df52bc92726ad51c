"""A figure in the data, with the words by which prose would refer to it."""

from dataclasses import dataclass, replace
from fractions import Fraction

from missiondeck.check.english.mentions import Amount, Kind, Mention
from missiondeck.check.english.words import Stems, stems


@dataclass(frozen=True)
class DataFigure:
    """The value at `path`, which `says` puts into words. Prose may give it as any of `amounts`.

    It is described by the text of its `owners`. Another sentence describes it if it has a word from each of `topics`.
    A limit has a `boundary`: the least figure on its upper side. A figure that is not `firm` can bear out a
    sentence, and never contradicts one. One that is `only_with` some words holds only in a sentence that has one.
    """

    kind: Kind
    amounts: tuple[Amount, ...]
    path: str
    says: str
    owners: tuple[str, ...] = ()
    topics: tuple[Stems, ...] = ()
    boundary: Fraction | None = None
    firm: bool = True
    only_with: Stems = frozenset()

    @property
    def loose(self) -> "DataFigure":
        return replace(self, firm=False)

    def agrees(self, mention: Mention) -> bool:
        if self.only_with and not self.only_with & stems(mention.sentence):
            return False
        if self.boundary is not None and mention.boundary is not None:
            return self.boundary == mention.boundary
        if self.kind == "percent" and isinstance(mention.amount, Fraction):
            return any(isinstance(each, Fraction) and abs(each - mention.amount) < 1 for each in self.amounts)
        return mention.amount in self.amounts

    def is_topic_of(self, words: Stems) -> bool:
        return bool(self.topics) and all(topic & words for topic in self.topics)
