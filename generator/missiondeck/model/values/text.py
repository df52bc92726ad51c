"""Kinds of text: ids, formulas and references.

Each kind is a subclass of `str`, so that a walk over a pack can tell them apart.
"""

import posixpath
import re
import unicodedata
from functools import cache
from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

from missiondeck.model.values.numbers import parse_number
from missiondeck.support import plain_file_name, show_number

_SIGNS = {"+": "plus", "-": "minus", "\u2212": "minus", "*": "star"}


@cache
def slug(name: str) -> str:
    """The id that a name has by default: "The Cat's Eye" gives `the-cats-eye`."""
    return re.sub(r"[\W_]+", "-", re.sub("['\u2019]", "", unicodedata.normalize("NFC", name).casefold())).strip("-")


@cache
def signs(name: str) -> tuple[str, ...]:
    """Words for the signs that a slug leaves out, and that may be all that tells "Armour+" from "Armour"."""
    marks = re.findall(r"[^\w\s-]|(?<!\S)-(?=\d)|(?<=\S)-(?=[\s)-]*$)", name)
    symbols = (mark for mark in marks if mark in _SIGNS or unicodedata.category(mark).startswith("S"))
    return tuple(_SIGNS.get(mark) or slug(unicodedata.name(mark, "sign").removesuffix(" SIGN")) for mark in symbols)


def name_from_key(key: str) -> str:
    """A name for an item that has only its key: `wiped-out` gives "Wiped out"."""
    if re.fullmatch(r"[a-z][a-z0-9_-]*", key):
        return re.sub("[-_]", " ", key).capitalize()
    return key


def from_the_folder(name: str) -> str:
    return name and posixpath.normpath(plain_file_name(name).replace("\\", "/"))


# A file in a pack's folder, as `art/logo.png`, whether that or `.\art\logo.png` was written.
FileName = Annotated[str, AfterValidator(from_the_folder)]


class Text(str):
    """Text of a particular kind."""

    __slots__ = ()

    @classmethod
    def clean(cls, text: str) -> str:
        return " ".join(text.split())

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(lambda text: cls(cls.clean(text)), core_schema.str_schema())


class Formula(Text):
    """An expression about the game, in the small language that `missiondeck.scoring` reads."""

    __slots__ = ()

    @classmethod
    def clean(cls, text: str) -> str:
        """A bare number has one spelling, so that `+5,000` is `5000`."""
        try:
            return show_number(parse_number(text)) if "/" not in text else super().clean(text)
        except ValueError:
            return super().clean(text)


class Ref(Text):
    """The id, name or alias of something else. `KINDS` says what it may name, `WORDS` what else it may be."""

    __slots__ = ()
    KINDS: ClassVar[tuple[str, ...]] = ()
    WORDS: ClassVar[tuple[str, ...]] = ()


class MissionRef(Ref):
    KINDS = ("mission",)


class RuleRef(Ref):
    KINDS = ("rule",)


class TableRef(Ref):
    KINDS = ("table",)


class SheetRef(Ref):
    KINDS = ("sheet",)


class CatalogueSheetRef(Ref):
    KINDS = ("catalogue sheet",)


class WeatherRef(Ref):
    KINDS = ("weather",)


class TerrainRef(Ref):
    KINDS = ("terrain",)


class StageRef(Ref):
    KINDS = ("stage",)


class SideRef(Ref):
    KINDS = ("side",)


class SideOrTeamRef(Ref):
    KINDS = ("side", "team")


class WinnerRef(Ref):
    KINDS = ("side", "team")
    WORDS = ("us",)


class UnitsRef(Ref):
    KINDS = ("group", "formation", "unit", "side", "unit type", "team")


class UnitTypeRef(Ref):
    KINDS = ("unit type",)


class TrackRef(Ref):
    KINDS = ("track",)


class ResultRef(Ref):
    KINDS = ("result",)
