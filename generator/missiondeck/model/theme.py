"""How a pack's pages and cards look."""

from typing import Annotated

from pydantic import AfterValidator

from missiondeck.model.base import Model


def _colour(text: str) -> str:
    digits = text.removeprefix("#").lower()
    if len(digits) != 6 or digits.strip("0123456789abcdef"):
        raise ValueError(f'"{text}" is not a colour. Write six hex digits in quotes, like "#1f4e79".')
    return f"#{digits}"


Colour = Annotated[str, AfterValidator(_colour)]


class Theme(Model):
    """A pack's own look."""

    colour: Colour = "#1f4e79"
    """The accent colour."""
    side_colours: tuple[Colour, ...] = ("#b3261e", "#1f5fa8", "#2e7d32", "#8a5a00")
    """A colour for each side, in the order that missions list them."""
    logo: str = ""
    """An image in the pack's folder."""
