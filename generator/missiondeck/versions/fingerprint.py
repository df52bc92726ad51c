"""A loaded pack comes in; its cards go out, each with a fingerprint of its rules and rulings.

Fingerprints are printed in QR codes, so the same rules must give the same one in every later release.
"""

import hashlib
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue

from missiondeck.diff.essence import Essence, as_read, as_text, is_among
from missiondeck.load.pack import Edition, LoadedPack
from missiondeck.model.base import Item, Model, Named, is_within, join, walk
from missiondeck.model.erratum import Erratum
from missiondeck.model.mission import Image, Mission
from missiondeck.model.rule import Rule, Secondary
from missiondeck.model.scoring import Fact, Fate, Ladder, Scoring, Value
from missiondeck.model.table import Table
from missiondeck.model.text import Ref
from missiondeck.versions.manifest import digest

CardKind = Literal["mission", "secondary", "setup", "conditions"]
LENGTH = 10
# What a card brings along from elsewhere in the pack, where a key of its own names it.
_CARRIED = frozenset({"rule", "table", "weather", "terrain"})
_NOT_RULES = ((Item, "id"), (Item, "formerly"), (Named, "aliases"), (Mission, "number"), (Mission, "extends"),
              (Mission, "source"), (Mission, "story"), (Rule, "number"), (Rule, "remind"), (Secondary, "number"),
              (Table, "remind"), (Fact, "stays"), (Scoring, "examples"), (Image, "file"))  # fmt: skip
# Formulas and sides reach these by id, so there the id is part of the rules.
_MEANT_BY_ID = ((Fact, "id"), (Fate, "id"), (Value, "id"), (Ladder, "id"))


@dataclass(frozen=True)
class CardSubject:
    """What one card is about, however many faces it takes.

    `key` is a mission's id, `secondaries.<id>`, `setup` or `conditions`. `paths` hold all that it prints, and
    `page` is where the site shows it, from the pack's address.
    """

    kind: CardKind
    key: str
    name: str
    page: str
    paths: tuple[str, ...]
    fingerprint: str

    @property
    def address(self) -> str:
        """What its QR code holds, after `<site_url><pack>/`."""
        return f"{self.page}?card={self.fingerprint}"


def _is_rules(owner: Model, field: str) -> bool:
    return is_among(owner, field, _MEANT_BY_ID) or not is_among(owner, field, _NOT_RULES)


_RULES = Essence(keep=_is_rules, read=as_read)


def card_subjects(loaded: LoadedPack) -> dict[str, CardSubject]:
    """By key, in the order of a deck."""
    readings = [_Reading(loaded, loaded.printed)]
    readings += [_Reading(loaded, loaded.corrected)] if loaded.corrected is not loaded.printed else []
    subjects = {}
    for kind, key, name, roots in _subjects(loaded):
        paths = tuple(dict.fromkeys(path for reading in readings for path in reading.carried(roots)))
        rules = list(dict.fromkeys(as_text(reading.rules(roots)) for reading in readings))
        text = as_text([kind, [*rules], [*sorted(_rulings(loaded.printed, paths))]])
        page = "tables" if kind == "setup" and not loaded.printed.pack.setup else key.partition(".")[0]
        subjects[key] = CardSubject(
            kind, key, name, f"{page}/", paths, hashlib.sha256(text.encode()).hexdigest()[:LENGTH]
        )
    return subjects


def _subjects(loaded: LoadedPack) -> Iterator[tuple[CardKind, str, str, tuple[str, ...]]]:
    pack = loaded.printed.pack
    for mission in pack.missions:
        yield "mission", mission.id, mission.name, (mission.id,)
    for secondary in pack.secondaries:
        yield "secondary", (key := join("secondaries", secondary.id)), secondary.name, (key,)
    if pack.setup or pack.tables:
        yield "setup", "setup", "Set-up", ("setup", "overall", *(join("tables", table.id) for table in pack.tables))
    if pack.conditions:
        yield "conditions", "conditions", "Conditions", tuple(join("conditions", each.id) for each in pack.conditions)


class _Reading:
    """One edition of a pack, by path."""

    def __init__(self, loaded: LoadedPack, edition: Edition) -> None:
        self.files, self.edition, self.values = loaded.files, edition, dict(walk(edition.pack))

    def carried(self, roots: tuple[str, ...]) -> list[str]:
        return carried(self.edition, self.values, roots)

    def rules(self, roots: tuple[str, ...]) -> JsonValue:
        values = [self.values[path] for path in self.carried(roots) if self.values[path]]
        images = [value.image for value in values if isinstance(value, Mission) and value.image]
        pictures = [digest(self.files.get(posixpath.normpath(image.file), b"")) for image in images]
        return [*sorted(as_text(_RULES.of(value)) for value in values), *pictures]


def carried(edition: Edition, values: dict[str, object], roots: tuple[str, ...]) -> list[str]:
    """These paths, and those of the rules, tables and conditions that their keys name, and so on."""
    paths = [root for root in roots if root in values]
    for outer in paths:
        for path, value in walk(values[outer], outer):
            if isinstance(value, Ref) and _CARRIED.issuperset(value.KINDS):
                target = edition.names.find(value, value.KINDS, path)
                if target and not any(is_within(target.path, known) for known in paths):
                    paths.append(target.path)
    return paths


def _rulings(edition: Edition, paths: tuple[str, ...]) -> Iterator[str]:
    for erratum in edition.pack.errata:
        if erratum.matters and is_about(erratum, edition, paths):
            yield as_read(erratum.ruling or erratum.note)


def is_about(erratum: Erratum, edition: Edition, paths: tuple[str, ...]) -> bool:
    """Whether an erratum is shown at any of these paths, or under one. One on a default reaches all that inherit it."""
    subjects = (*erratum.subjects, *(key.strip().lower() for key in erratum.correct))
    places = (place for subject in subjects for place in (subject, *edition.origins.reached_from(subject)))
    return any(is_within(place, path) for place in places for path in paths)
