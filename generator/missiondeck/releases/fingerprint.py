"""List a pack's cards, each with a fingerprint of its rules and rulings.

Fingerprints are printed in QR codes, so the same rules must give the same one in every later release.
"""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Literal

from pydantic import JsonValue

from missiondeck.load import Edition, Files, LoadedPack, once_per_pack
from missiondeck.model import (
    BRACES,
    PICTURE,
    Board,
    Canonical,
    ClaimEvaluator,
    Erratum,
    FormulaError,
    Mission,
    Model,
    Pack,
    Ref,
    as_read,
    canonical_json,
    children,
    is_within,
    join,
    picture_file,
    rules_for_every_mission,
    traits_of,
    walk,
)
from missiondeck.releases.cards_of_options import OptionCard, option_cards
from missiondeck.releases.manifest import file_digest

CardKind = Literal["mission", "secondary", "option", "setup", "conditions"]
FINGERPRINT_LENGTH = 10
# What a card brings along from elsewhere in the pack, where a key of its own names it.
_CARRIED = frozenset({"rule", "table", "weather", "terrain"})


@dataclass(frozen=True)
class CardSubject:
    """What one card is about, however many faces it takes.

    `key` is a mission's id, `secondaries.<id>`, `setup`, `conditions` or where an option is written.
    `paths` hold all that it prints, and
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
    return traits_of(type(owner), field).in_fingerprint is not False


def _read(pack: Pack, path: str, prose: str) -> str:
    """A figure such as `{raid.turns}` counts by its value, which may change while the prose does not."""

    def figures(braces: re.Match[str]) -> str:
        with suppress(FormulaError):
            if not braces["shown"] and re.search("[A-Za-z]", braces["formula"]):
                return (
                    " ".join(map(str, ClaimEvaluator(pack, pack.mission_at(path)).figures(braces["formula"])))
                    or braces[0]
                )
        return braces[0]

    return as_read(BRACES.sub(figures, prose))


@once_per_pack
def card_subjects(loaded: LoadedPack) -> dict[str, CardSubject]:
    """By key, in the order of a deck."""
    editions = (loaded.printed,) if loaded.corrected is loaded.printed else (loaded.printed, loaded.corrected)
    subjects = {}
    options = option_cards(loaded.printed)
    if editions[1:]:
        options |= {key: card for key, card in option_cards(loaded.corrected).items() if key not in options}
    for kind, key, name, roots in _subjects(loaded, options):
        contents = [_carried(edition, roots) for edition in editions]
        paths = tuple(dict.fromkeys(path for content in contents for path in content))
        rules = dict.fromkeys(
            canonical_json(_rules(e.pack, each, loaded.files)) for e, each in zip(editions, contents, strict=True)
        )
        errata = (each for each in errata_at(loaded, paths) if each.matters)
        rulings = sorted(_read(loaded.printed.pack, key, each.ruling or each.note) for each in errata)
        fingerprint = hashlib.sha256(canonical_json([kind, [*rules], [*rulings]]).encode()).hexdigest()[
            :FINGERPRINT_LENGTH
        ]
        page = "tables" if kind == "setup" and not loaded.printed.pack.setup else key.partition(".")[0]
        page = options[key].page if kind == "option" else page
        subjects[key] = CardSubject(kind, key, name, f"{page}/", paths, fingerprint)
    return subjects


def _subjects(
    loaded: LoadedPack, options: dict[str, OptionCard]
) -> Iterator[tuple[CardKind, str, str, tuple[str, ...]]]:
    pack = loaded.printed.pack
    both = (loaded.printed, loaded.corrected)
    house_rules = dict.fromkeys(rule.path for each in both for rule in rules_for_every_mission(each.names))
    for mission in pack.missions:
        yield "mission", mission.id, mission.name, (mission.id, *house_rules)
    printed = {each.id for each in pack.secondaries}
    for secondary in (*pack.secondaries, *(it for it in loaded.corrected.pack.secondaries if it.id not in printed)):
        yield "secondary", (key := join("secondaries", secondary.id)), secondary.name, (key,)
    if pack.setup or pack.tables:
        yield "setup", "setup", "Set-up", ("setup", "overall", *(join("tables", table.id) for table in pack.tables))
    if pack.conditions:
        yield "conditions", "conditions", "Conditions", tuple(join("conditions", each.id) for each in pack.conditions)
    for key, card in options.items():
        yield "option", key, card.offered.option.name, (card.offered.path,)


def _carried(edition: Edition, roots: tuple[str, ...]) -> dict[str, object]:
    """What lies at these paths, with the rules, tables and conditions that its keys name, and so on. By path."""
    queue = [(root, value) for root in roots if (value := value_at(edition.pack, root)) is not None]
    for outer, whole in queue:
        for path, value in walk(whole, outer):
            if isinstance(value, Ref) and _CARRIED.issuperset(value.KINDS):
                target = edition.names.find(value, value.KINDS, path)
                if target and not any(is_within(target.path, known) for known, _ in queue):
                    queue.append((target.path, target.item))
    return dict(queue)


def _rules(pack: Pack, carried: dict[str, object], files: Files) -> JsonValue:
    images = [value.image for value in carried.values() if isinstance(value, Mission) and value.image]
    pictures = [file_digest(files.get(image.file, b"")) for image in images]
    boards = (each for path, value in carried.items() for _, each in walk(value, path) if type(each) is Board)
    pictures += sorted(file_digest(files.get(board.map, b"")) for board in boards if board.map)

    def read(path: str, prose: str) -> str:
        return " ".join([_read(pack, path, prose), *picture_digests(prose, files).values()])

    forms = (Canonical(_is_rules, partial(read, path)).of(value) for path, value in carried.items() if value)
    return [*sorted(map(canonical_json, forms)), *pictures]


def picture_digests(prose: str, files: Files) -> dict[str, str]:
    """A digest of each of the pack's files that some prose shows, by its name."""
    names = map(picture_file, PICTURE.finditer(prose)) if "![" in prose else ()
    return {name: file_digest(files[name]) for name in names if name in files}


def errata_at(loaded: LoadedPack, paths: tuple[str, ...]) -> list[Erratum]:
    """Those that are shown at or under any of these paths. One on a default reaches all that inherit it."""
    shown = (erratum for place, erratum in loaded.errata_by_path if any(is_within(place, path) for path in paths))
    return list({erratum.id: erratum for erratum in shown}.values())


def value_at(pack: Pack, path: str) -> object:
    value: object = pack
    for step in ["missions", *path.split(".")] if pack.mission_at(path) else path.split("."):
        value = dict(children(value)).get(step)
    return value
