"""One type, `Area`, says where anything on a board is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar, get_args

from pydantic import Field, PlainSerializer, PlainValidator, TypeAdapter, model_validator

from missiondeck.model.base import FieldError, Model, Word
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Number, Pair, Parsed, has_two_lengths, how_to_measure, plain
from missiondeck.model.values.text import Ref, SheetRef, SideRef

T = TypeVar("T")

# `home`, `far`, `left` and `right` are as a side sees them from its home edge.
EdgeName = Literal["north", "south", "east", "west", "top", "bottom", "home", "far", "left", "right", "any edge"]
Edge = Annotated[EdgeName, Word]
Part = Annotated[
    Literal[
        "own half", "far half", "north half", "south half", "east half", "west half",
        "left quadrant", "right quadrant",
        "north-west quadrant", "north-east quadrant", "south-west quadrant", "south-east quadrant",
    ],
    Word,
]  # fmt: skip
# The words for one spot, and those for several with their number.
_SPOTS = (
    "centre", "north-west corner", "north-east corner", "south-west corner", "south-east corner",
    *(f"middle of {edge}" for edge in get_args(EdgeName) if edge != "any edge"),
)  # fmt: skip
_CORNERS = {"any corner": 4, "home corners": 2, "far corners": 2}


class Landmark(Ref):
    """What a distance is measured from: one of `WORDS`, a hex, a point such as `12 x 24`, or something placed."""

    KINDS = ("marker", "zone", "group", "formation", "unit", "side", "unit type", "building", "team")
    WORDS = (
        *get_args(EdgeName), "side edges", "long edges", "short edges", "other edges",
        "centre line", "sheet centres", *_SPOTS, *_CORNERS, "anywhere",
    )  # fmt: skip

    @classmethod
    def clean(cls, text: str) -> str:
        word = plain(text).replace("center", "centre")
        return next((known for known in cls.WORDS if word in (known, f"{known} edge")), super().clean(text))

    @property
    def hex(self) -> "Hexes | None":
        return Hexes.parse(self) if re.fullmatch(r"\d{4}", self) else None

    @property
    def point(self) -> Pair | None:
        try:
            return Pair.parse(self)
        except ValueError:
            return None

    @property
    def spots(self) -> int:
        """How many single places this names. An edge, a line and something placed name none."""
        return 1 if self in _SPOTS or self.hex or self.point else _CORNERS.get(self, 0)


@dataclass(frozen=True)
class Hexes(Parsed):
    """One hex (`0303`), a straight run (`1501-1517`), rows (`xx17`, `xx01-xx03`) or columns (`01xx`, `01xx-05xx`)."""

    first: str
    last: str

    @classmethod
    def parse(cls, value: object) -> Self:
        for form in (r"\d{4}", r"xx\d\d", r"\d\dxx"):
            if match := re.fullmatch(rf"({form})(?: ?(?:-|to) ?({form}))?", plain(value)):
                return cls(match[1], match[2] or match[1])
        help = "Write column and row as four digits: 0303, 1501-1517, xx17, 01xx or 01xx-05xx."
        raise ValueError(f'"{value}" is not a hex. {help}')

    @property
    def is_one_hex(self) -> bool:
        return self.first == self.last and "x" not in self.first

    def __str__(self) -> str:
        return self.first if self.first == self.last else f"{self.first}-{self.last}"


@cache
def _list_of(entry: Any) -> TypeAdapter[tuple[Any, ...]]:
    return TypeAdapter(tuple[entry, ...])


def _one_or_more(entry: Any, value: object) -> object:
    """A list of one is stored as its entry, so that it has the same path and fingerprint however it was written."""
    written = value if isinstance(value, list | tuple) else [] if value is None else [value]
    joined = ", ".join(map(str, written))
    if len(written) == 2 and has_two_lengths(joined) and not re.search(r"\d{4}", joined):
        raise ValueError(f'"{joined}" is read as a list, and neither number is a place. {how_to_measure(joined)}')
    entries = _list_of(entry).validate_python(written)
    if twice := next((each for place, each in enumerate(entries) if each in entries[:place]), None):
        raise ValueError(f'"{twice}" is listed twice. Remove one.')
    return entries[0] if len(entries) == 1 else entries or None


def one_or_more(value: T | tuple[T, ...] | None) -> tuple[T, ...]:
    """The entries of a key that takes one value or a list."""
    return value if isinstance(value, tuple) else () if value is None else (value,)


def _corner(value: object) -> Pair | Landmark:
    if (word := Landmark.clean(str(value))) in _SPOTS:
        return Landmark(word)
    if re.search(r"\d", word):
        return Pair.parse(value)
    help = "Write a point such as 12 x 24, or a spot such as centre, north-west corner or middle of north."
    raise ValueError(f'"{value}" is not one spot on the board. {help}')


_AS_WRITTEN = PlainSerializer(lambda value: list(value) if isinstance(value, tuple) else value)
Landmarks = Annotated[
    tuple[Landmark, ...] | Landmark | None,
    PlainValidator(partial(_one_or_more, Landmark)),
    _AS_WRITTEN,
    Traits(ordered=False),
]
Edges = Annotated[
    tuple[Edge, ...] | Edge | None,
    PlainValidator(partial(_one_or_more, Edge)),
    _AS_WRITTEN,
    Traits(ordered=False, is_place=True),
]
Corner = Annotated[Pair | Landmark, PlainValidator(_corner), PlainSerializer(str)]


class Area(Model):
    """A part of the board. Every key that is given must hold; with none, the place is not given."""

    SPELLINGS: ClassVar[Mapping[str, str]] = {"sheet": "sheets", "hex": "hexes", "from": "of"}

    sheets: Annotated[tuple[SheetRef, ...], Traits(ordered=False)] = ()
    """On these sheets. Edges and hex numbers are then those of each sheet."""
    hexes: Annotated[tuple[Hexes, ...], Traits(ordered=False)] = ()
    """In these hexes: `0303`, a run `1501-1517`, a row `xx17`, a column `01xx` or columns `01xx-05xx`."""
    at: Landmarks = None
    """Exactly at this landmark, such as `centre` or the point `12 x 24`, or at any of several; or `anywhere`."""
    part: Part | None = None
    """In this half or quadrant."""
    within: Number | None = None
    """No further than this from the landmark in `of`."""
    at_least: Number | None = None
    """No nearer than this to the landmark in `of`."""
    more_than: Number | None = None
    """Further than this from the landmark in `of`."""
    of: Landmarks = None
    """An edge, a corner, `centre`, `centre line`, a hex, a point, or the name of a marker, zone, building or group.
    With several, distances are from the nearest."""
    between: Annotated[tuple[Landmark, ...], Traits(ordered=False)] = ()
    """Between an edge and a second landmark."""
    polygon: tuple[Corner, ...] = ()
    """Inside these corners: points such as `12 x 24`, measured across and down from the top left, or named spots."""
    outside: Annotated[tuple[Landmark, ...], Traits(ordered=False)] = ()
    """Not in these zones."""
    side: SideRef | None = None
    """The side whose `home`, `far`, `left` and `right` are meant. By default, the side that deploys or places."""
    also: Annotated[tuple["Area", ...], Traits(ordered=False)] = Field(default=(), alias="and")
    """More limits that must hold too."""
    alternatives: Annotated[tuple["Area", ...], Traits(ordered=False)] = Field(default=(), alias="or")
    """Other areas, each of which may be used in place of the one that the other keys give."""

    @property
    def clearance(self) -> Number | None:
        """The distance to keep from `of`, whichever key gives it."""
        return self.more_than if self.at_least is None else self.at_least

    @property
    def has_area(self) -> bool:
        """Whether any key says where this is."""
        own = (self.sheets, self.hexes, self.at, self.part, self.of, self.between, self.polygon, self.outside)
        return any(own) or any(other.has_area for other in (*self.also, *self.alternatives))

    @property
    def branches(self) -> tuple["Area", ...]:
        """The areas to choose from, none of which has an `or`."""
        if not self.alternatives:
            return (self,)
        own = self.model_copy(update={"alternatives": ()})
        others = (each.model_copy(update={"side": each.side or self.side}) for each in self.alternatives)
        return (*([own] if own.has_area else []), *(branch for other in others for branch in other.branches))

    @property
    def spots(self) -> int:
        """How many single places `at` names, if it names nothing else."""
        spots = [landmark.spots for landmark in one_or_more(self.at)]
        return sum(spots) if all(spots) else 0

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        measured = (self.within, self.at_least, self.more_than) != (None, None, None)
        if self.at_least is not None and self.more_than is not None:
            raise FieldError("more_than", "`at_least` and `more_than` do not go together. Keep one of them.")
        if measured and self.of is None:
            raise FieldError("", "A distance needs something to measure from. Add `of`, such as `of: north`.")
        if self.of is not None and not measured:
            raise FieldError("of", f'"{", ".join(one_or_more(self.of))}" has no distance. Add `within` or `at_least`.')
        if len(self.between) not in (0, 2):
            raise FieldError("between", "`between` takes two landmarks. Write it like [home, centre line].")
        if len(self.polygon) in (1, 2):
            raise FieldError("polygon", "A polygon has at least three corners. Add the others.")
        if not all(other.has_area for other in self.alternatives):
            raise FieldError("or", "An area under `or` says nothing about where it is. Give it a place, or remove it.")
        for key in ("at", "of", "between", "outside"):
            if "anywhere" in one_or_more(getattr(self, key)) and (key, getattr(self, key)) != ("at", "anywhere"):
                raise FieldError(key, '"anywhere" is not a landmark. Write it alone, as `at: anywhere`.')
        return self
