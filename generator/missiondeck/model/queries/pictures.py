"""List the pictures that a pack names, in its keys and in its prose."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from missiondeck.model.base import join
from missiondeck.model.content.board import Board
from missiondeck.model.content.mission import Image
from missiondeck.model.content.theme import Theme
from missiondeck.model.queries.names import Names
from missiondeck.model.values.prose import PICTURE, Prose, picture_file

PictureUse = Literal["logo", "cover", "card back", "picture"]


@dataclass(frozen=True)
class NamedPicture:
    """`path` is where it is named. For one in prose, `written` is its file's name as it was typed."""

    path: str
    file: str
    use: PictureUse = "picture"
    written: str = ""


def named_pictures(names: Names) -> list[NamedPicture]:
    values = names.every(Prose, Image, Board, Theme)
    return [each for path, value in values for each in _named_in(path, value) if each.file]


def _named_in(path: str, value: object) -> Iterator[NamedPicture]:
    if isinstance(value, Prose) and "![" in value:
        yield from (NamedPicture(path, picture_file(each), written=each["file"]) for each in PICTURE.finditer(value))
    elif isinstance(value, Image):
        yield NamedPicture(join(path, "file"), value.file)
    elif isinstance(value, Board):
        yield NamedPicture(join(path, "map"), value.map)
    elif isinstance(value, Theme):
        yield NamedPicture(join(path, "logo"), value.logo, "logo")
        yield NamedPicture(join(path, "cover"), value.cover, "cover")
        yield NamedPicture(join(path, "card_back"), value.card_back, "card back")
