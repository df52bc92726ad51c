"""Group a diagram's marks into legend entries, each with its pen and its caption or letter."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import count

from missiondeck.present.diagram.layout.captions import Caption
from missiondeck.present.diagram.layout.marks import Mark
from missiondeck.present.diagram.layout.page import DiagramPage
from missiondeck.present.diagram.paint.canvas import BLACK
from missiondeck.present.diagram.paint.pen import BUILDING_FILLS, Look, Pen
from missiondeck.present.wording.areas import designation

# In ems: the least height of a hex that can hold a capital letter.
LETTER_FITS = 0.85
# With more pieces than this that look alike, captions would hide them.
_MOST_CAPTIONS = 6
# I and O are left out, for they look like the digits of hex numbers.
_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"


@dataclass(eq=False)
class LegendEntry:
    """The last three are filled in as it is drawn: `unnumbered` lists the hexes that are left to the legend."""

    mark: Mark
    pen: Pen
    letter: str = ""
    caption: str = ""
    is_named: bool = False
    lacks_room: bool = False
    unnumbered: list[str] = field(default_factory=list)

    @property
    def tag(self) -> str:
        return self.letter or self.caption

    @property
    def is_drawn(self) -> bool:
        return bool(self.mark.pieces or self.mark.lanes)


def entries_of(marks: list[Mark], colours: tuple[str, ...], page: DiagramPage) -> list[LegendEntry]:
    """Sides first, as the legend lists them."""
    placings = sorted((mark for mark in marks if mark.kind == "placing"), key=_size, reverse=True)
    entries = []
    for mark in sorted(marks, key=lambda mark: (mark.side is None, mark.side)):
        if mark.side is not None:
            entries.append(
                LegendEntry(mark, Pen(mark.kind, mark.side, (*colours, BLACK)[min(mark.side, len(colours))]))
            )
        elif mark.kind != "building":
            entries.append(LegendEntry(mark, Pen(mark.kind, placings.index(mark) if mark.kind == "placing" else 0)))
    return entries + _buildings([mark for mark in marks if mark.kind == "building"], page)


def _size(mark: Mark) -> float:
    return max((piece.shape.area for piece in mark.pieces), default=0)


def _buildings(marks: list[Mark], page: DiagramPage) -> list[LegendEntry]:
    """A few kinds differ by shade, and more by letter. Where a hex cannot hold a letter, all are drawn alike."""
    if len(marks) <= len(BUILDING_FILLS):
        return [LegendEntry(mark, Pen("building", shade)) for shade, mark in enumerate(marks)]
    if page.views[0].hex_height >= LETTER_FITS * page.em:
        return [LegendEntry(mark, Pen("building", 1)) for mark in marks]
    pieces = tuple(replace(piece, numbers=()) for mark in marks for piece in mark.pieces)
    return [LegendEntry(replace(marks[0], name=Caption("Buildings"), pieces=pieces, note=""), Pen("building"))]


def tagged(entries: list[LegendEntry], cramped: set[Look]) -> list[LegendEntry]:
    """Fresh entries with captions. Those that look alike in greyscale get letters if captions will not do."""
    drawn = [entry for entry in entries if entry.is_drawn and entry.mark.kind not in ("home", "ring", "split")]
    alike = Counter(entry.pen.look for entry in drawn)
    pieces = Counter(entry.pen.look for entry in drawn for _ in entry.mark.pieces)
    plain = {entry.pen.look for entry in drawn if not entry.mark.name.caption or entry.mark.kind == "building"}
    plain |= cramped | {look for look in pieces if pieces[look] > _MOST_CAPTIONS}
    own = _own_letters([entry for entry in drawn if entry.pen.look in plain and alike[entry.pen.look] > 1])
    spare = (letter * repeat for repeat in count(1) for letter in _LETTERS)
    letters = (letter for letter in spare if letter not in own.values())
    fresh = [LegendEntry(entry.mark, entry.pen) for entry in entries]
    for entry, old in zip(fresh, entries, strict=True):
        if old in drawn and entry.pen.look not in plain:
            entry.caption = entry.mark.name.caption
        elif old in drawn and alike[entry.pen.look] > 1:
            entry.letter = own.get(old) or next(letters)
    return fresh


def _own_letters(entries: list[LegendEntry]) -> dict[LegendEntry, str]:
    """Something called "3" or "Objective B" is drawn with that number or letter, unless another shares it."""
    named = ((entry, entry.mark.things[0].area.name) for entry in entries if len(entry.mark.things) == 1)
    found = {entry: letter for entry, name in named if (letter := designation(name))}
    uses = Counter(found.values())
    return {entry: letter for entry, letter in found.items() if uses[letter] == 1}
