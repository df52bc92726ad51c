"""How a pack's pages and cards look."""

from typing import Annotated

from pydantic import AfterValidator, Field

from missiondeck.model.base import Model
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Whole
from missiondeck.model.values.paper import parse_bleed, parse_card_size
from missiondeck.model.values.text import FileName


def _colour(text: str) -> str:
    digits = text.removeprefix("#").lower()
    if len(digits) != 6 or digits.strip("0123456789abcdef"):
        raise ValueError(f'"{text}" is not a colour. Write six hex digits in quotes, like "#1f4e79".')
    return f"#{digits}"


def _size(text: str) -> str:
    parse_card_size(text)
    return text


def _bleed(text: str) -> str:
    parse_bleed(text)
    return text


Colour = Annotated[str, AfterValidator(_colour)]


class Font(Model):
    """A typeface for cards and the rulebook: TTF or OTF files in the pack's folder. Ours fills any gaps in it."""

    SHORT = "regular"

    regular: FileName
    """The file for ordinary text."""
    bold: FileName = ""
    """The file for headings. By default the regular one, thickened."""
    italic: FileName = ""
    """The file for emphasis. By default the regular one, slanted."""


class Cards(Model):
    """How the site's cards are printed. The `cards` command starts from these too."""

    size: Annotated[str, AfterValidator(_size)] = "5x7"
    """`poker`, `tarot`, `4x6`, `5x7`, `a6`, `a5`, or a width and height such as `90x140mm`."""
    bleed: Annotated[str, AfterValidator(_bleed)] = "0"
    """How far the art runs past the cut, such as `3mm` or `1/8in`."""
    smallest_type: Annotated[Whole, Field(ge=7, le=18)] | None = None
    """The size in points below which text goes on to another card. By default 7 or 8, to suit the card."""
    largest_type: Annotated[Whole, Field(ge=7, le=10)] | None = None
    """A limit in points on the deck's size of type, which is 8 to 10. Set it if most cards need less, so all match."""


class Theme(Model):
    """A pack's own look."""

    colour: Colour = "#1f4e79"
    """The accent colour."""
    side_colours: tuple[Colour, ...] = ("#b3261e", "#1f5fa8", "#2e7d32", "#8a5a00")
    """A colour for each side, in the order that missions list them."""
    logo: Annotated[FileName, Traits(weight="upkeep")] = ""
    """A picture in the pack's folder, for its cards, sheets and pages."""
    cover: Annotated[FileName, Traits(weight="upkeep")] = ""
    """A picture for the rulebook's cover and the pack's page."""
    card_back: Annotated[FileName, Traits(weight="upkeep")] = ""
    """A picture for the backs of the cards that are dealt face down."""
    font: Font | None = None
    """Its own typeface."""
    cards: Cards = Cards()
    """The size of its cards."""
