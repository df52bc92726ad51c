"""A `PACK/THING` argument comes in; the pack and the thing go out, or the command stops and says why."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import typer

from missiondeck.cache import Cache
from missiondeck.cli.console import progress
from missiondeck.cli.report import print_findings
from missiondeck.errors import WrongCallError
from missiondeck.load.pack import LoadedPack
from missiondeck.load.project import load_project
from missiondeck.model.base import Item
from missiondeck.model.names import pick
from missiondeck.suggest import advise

AnyItem = TypeVar("AnyItem", bound=Item)


def readable_pack(name: str) -> LoadedPack:
    """A pack of the project in the current folder. If any of its files cannot be read, the command exits with 1."""
    (loaded,) = load_project(Path(), [name], Cache.of(Path()))
    if loaded.problems:
        print_findings(progress, loaded.problems, [loaded])
        raise typer.Exit(1)
    return loaded


def split_address(address: str, noun: str) -> tuple[str, str]:
    pack, _, rest = address.partition("/")
    if not pack or not rest:
        raise WrongCallError(f'"{address}" does not name a {noun}. Write it as PACK/{noun.upper()}.')
    return pack, rest


def one_of(items: Iterable[AnyItem], name: str, noun: str) -> AnyItem:
    known = tuple(items)
    if (item := pick(known, name)) is None:
        raise WrongCallError(f'There is no {noun} "{name}". {advise(name, (each.id for each in known), f"{noun}s")}')
    return item
