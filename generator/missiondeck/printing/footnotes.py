"""Decide where each erratum is printed in a document, and number those that are cited again."""

from dataclasses import dataclass, field

from missiondeck.present import Note, Notes


@dataclass
class Footnotes:
    """An erratum is printed under the first thing that it is about. It has a number only if something else cites it.

    One that the corrected rules settle is only marked.

    `numbers` starts with those that a draft found to be cited. For `play`, there are none that only say how we read
    the source: they change nothing at the table, and nothing on a card looks wrong without them.
    """

    play: bool = False
    numbers: dict[str, int] = field(default_factory=dict)
    said: list[str] = field(default_factory=list)
    has_corrections: bool = False

    def are_corrected(self, notes: Notes) -> bool:
        """Whether their place takes a dagger. If any does, the document has to say what that means."""
        found = any(note.changes_place for note in notes)
        self.has_corrections |= found
        return found

    def show(self, notes: Notes) -> bool:
        """Whether any of them would leave a mark or words."""
        return any(note.changes_place or self._keeps(note) for note in notes)

    def unsaid(self, notes: Notes) -> Notes:
        fresh = tuple({note.id: note for note in notes if note.id not in self.said and self._keeps(note)}.values())
        self.said += (note.id for note in fresh)
        return fresh

    def cite(self, notes: Notes, ahead: bool = False) -> list[int]:
        """The numbers of those that were printed earlier or, looking `ahead`, of all."""
        cited = (note.id for note in notes if note.id in self.said or (ahead and self._keeps(note)))
        return sorted({self.numbers.setdefault(name, len(self.numbers) + 1) for name in cited})

    def afresh(self) -> "Footnotes":
        """For the same document again, numbered in the order of printing."""
        cited = [name for name in self.said if name in self.numbers]
        return Footnotes(self.play, {name: number for number, name in enumerate(cited, 1)})

    def _keeps(self, note: Note) -> bool:
        return note.stays if self.play else not note.is_settled
