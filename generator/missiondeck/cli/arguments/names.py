"""Look up a `PACK/THING` argument, or stop and say why not."""

from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import typer

from missiondeck.cli.output.console import progress
from missiondeck.cli.output.findings_text import print_findings
from missiondeck.load import LoadedPack
from missiondeck.model import Item, pick
from missiondeck.pipeline import DiskCache, load_project
from missiondeck.support import UsageError, advise

AnyItem = TypeVar("AnyItem", bound=Item)


def readable_pack(name: str) -> LoadedPack:
    """A pack of the project in the current folder. If any of its files cannot be read, the command exits with 1."""
    (loaded,) = load_project(Path(), [name], DiskCache(Path()))
    if loaded.problems:
        print_findings(progress, loaded.problems, [loaded])
        raise typer.Exit(1)
    return loaded


def split_address(address: str, noun: str) -> tuple[str, str]:
    pack, _, rest = address.partition("/")
    if not pack or not rest:
        raise UsageError(f'"{address}" does not name a {noun}. Write it as PACK/{noun.upper()}.')
    return pack, rest


def one_of(items: Iterable[AnyItem], name: str, noun: str) -> AnyItem:
    known = tuple(items)
    if (item := pick(known, name)) is None:
        raise UsageError(f'There is no {noun} "{name}". {advise(name, (each.id for each in known), f"{noun}s")}')
    return item
