"""Collect shapes and words as SVG. No word is placed over another or off the page."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from missiondeck.board import Box, Point, Shape, around
from missiondeck.present.fonts import character_width
from missiondeck.present.templates import render

BLACK, WHITE = "#1b1b1b", "#fff"
# In ems: the height of a line of text, and how far its baseline lies below its middle.
LINE, DROP = 1.2, 0.34
_FIRST_SCRIPT_THE_FONT_LACKS = "\u0530"


@dataclass(frozen=True)
class Ink:
    """How a shape is painted. Lengths are in points."""

    fill: str = "none"
    stroke: str = ""
    width: float = 0.6
    dash: str = ""
    round: bool = False


@dataclass(frozen=True)
class Lettering:
    """Words by the middle of their baseline. `turn` is in degrees."""

    words: str
    x: str
    y: str
    colour: str
    bold: bool
    turn: int


@dataclass(frozen=True)
class MapPicture:
    """A picture that lies under everything else, stretched to a box."""

    url: str
    x: str
    y: str
    width: str
    height: str


@lru_cache(maxsize=4096)
def _advance(character: str, bold: bool) -> float:
    """In ems. A character that another font must supply is allowed the widest that one is likely to be."""
    is_covered = character < _FIRST_SCRIPT_THE_FONT_LACKS or "\u2000" <= character < "\u2070"
    return character_width(character, "Bold" if bold else "Regular") if is_covered else 1.3


def text_width(words: str, em: float, bold: bool = False) -> float:
    return em * sum(_advance(character, bold) for character in words)


def settings(words: str) -> list[tuple[str, ...]]:
    """Words on one line, and then on the two that are most nearly equal."""
    pairs = [(words[: at + 1].strip(), words[at + 1 :]) for at, character in enumerate(words[:-1]) if character in " /"]
    return [(words,), *sorted(pairs, key=lambda pair: max(map(len, pair)))[:1]]


def short(number: float, places: int = 1) -> str:
    """A number in as few characters as will do."""
    return f"{round(number, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096)
def _step(across: int, down: int) -> str:
    """A line, in tenths of a point."""
    if not down:
        return f"h{short(across / 10)}" if across else ""
    return f"l{short(across / 10)} {short(down / 10)}".replace(" -", "-") if across else f"v{short(down / 10)}"


def trace(points: Iterable[Point], closed: bool = False) -> str:
    """Path data for a line through points. Steps are taken between rounded points, so that no error builds up."""
    tenths = [(round(x * 10), round(y * 10)) for x, y in points]
    steps = (_step(to[0] - at[0], to[1] - at[1]) for at, to in pairwise(tenths))
    return f"M{short(tenths[0][0] / 10)} {short(tenths[0][1] / 10)}{''.join(steps)}{'z' * closed}"


def circle(centre: Point, radius: float) -> str:
    arc, across = f"a{short(radius)} {short(radius)} 0 1 0", 2 * round(radius, 1)
    return f"M{short(centre[0] - radius)} {short(centre[1])}{arc} {short(across)} 0{arc} {short(-across)} 0z"


def rectangle(box: Box) -> str:
    return trace([(box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)], True)


def outline(shape: Shape) -> str:
    return "".join(trace(points, closed) for points, closed in shape.paths())


@dataclass
class Canvas:
    """`taken` holds the room that words take up, and `busy` what words should keep off."""

    width: float
    height: float
    em: float
    paths: list[tuple[str, Ink]] = field(default_factory=list)
    tints: list[tuple[str, str]] = field(default_factory=list)
    texts: list[Lettering] = field(default_factory=list)
    taken: list[Box] = field(default_factory=list)
    busy: list[Box] = field(default_factory=list)
    plates: str = ""
    map: MapPicture | None = None

    def copy(self) -> "Canvas":
        return replace(self, paths=[*self.paths], texts=[*self.texts], taken=[*self.taken], busy=[*self.busy])

    def tint(self, path: str, colour: str, strength: float) -> None:
        """A pale fill under the grid. It is mixed here, since print shops prefer no transparency."""
        channels = (int(colour[at : at + 2], 16) for at in (1, 3, 5))
        self.tints.append((path, "#" + "".join(f"{round(255 - strength * (255 - each)):02x}" for each in channels)))

    def paint(self, path: str, ink: Ink) -> None:
        if path and self.paths and self.paths[-1][1] == ink and ink.fill == "none":
            self.paths[-1] = self.paths[-1][0] + path, ink
        elif path:
            self.paths.append((path, ink))

    def size_of(self, *lines: str, bold: bool = False) -> tuple[float, float]:
        """The room for lines of words, with a little to spare on each side."""
        return max(text_width(line, self.em, bold) for line in lines) + 0.4 * self.em, LINE * self.em * len(lines)

    def is_free(self, box: Box, keep_off: bool = True) -> bool:
        others = [*self.taken, *self.busy] if keep_off else self.taken
        return Box(0, 0, self.width, self.height).holds(box) and not any(map(box.grown(-0.01).meets, others))

    def write(self, words: str, box: Box, colour: str = BLACK, bold: bool = False, turn: int = 0) -> None:
        """Set words in the middle of a box, which the caller has found to be free."""
        x, y = box.centre
        drop = DROP * self.em
        x, y = (x - drop * turn / 90, y) if turn else (x, y + drop)
        self.texts.append(Lettering(words, short(x), short(y), colour, bold, turn))
        self.taken.append(box)

    def plate(self, box: Box) -> None:
        """Clear the ground behind words."""
        self.plates += rectangle(box.grown(-0.06 * self.em))

    def label(
        self, lines: tuple[str, ...], places: Iterable[Point], colour: str = BLACK, bold: bool = True
    ) -> Box | None:
        """Set lines of words, on a plate, at the first place that is free."""
        size, height = self.size_of(*lines, bold=bold), LINE * self.em
        box = next((box for box in (around(place, *size) for place in places) if self.is_free(box)), None)
        if box:
            self.plate(box)
            for at, line in enumerate(lines):
                self.write(line, box.strip("north", at * height, (at + 1) * height), colour, bold)
        return box

    def svg(self, alt: str = "", grids: Iterable[object] = ()) -> str:
        sizes = {"width": short(self.width), "height": short(self.height), "em": short(self.em)}
        return render("diagram/picture.svg", canvas=self, alt=alt, grids=grids, **sizes)
