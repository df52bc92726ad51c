"""A pack comes in; all its pages go out, in the order of the menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from missiondeck.model.base import join
from missiondeck.model.mission import Mission
from missiondeck.model.rule import Rule
from missiondeck.present.glance import Glance, glance
from missiondeck.present.rules import condition_entry, rule_entries, rule_entry, secondary_entry
from missiondeck.present.tables import table_views
from missiondeck.site.errata_page import errata_page
from missiondeck.site.mission_page import mission_page
from missiondeck.site.page import Page, Shelf


@dataclass(frozen=True)
class MissionRow:
    mission: Mission
    goal: Markup
    glance: Glance


def pack_pages(shelf: Shelf, more: tuple[Page, ...] = ()) -> list[Page]:
    """`more` are pages made elsewhere, which the pack's own page should list too."""
    others = [*_reference_pages(shelf), *([errata_page(shelf)] if shelf.pack.errata else []), *more]
    missions = [mission_page(shelf, mission, others=others) for mission in shelf.pack.missions]
    return [front_page(shelf, others), *missions, *others]


def front_page(shelf: Shelf, others: list[Page], **values: Any) -> Page:
    reader, pack = shelf.reader(""), shelf.pack
    rows = [MissionRow(each, reader.phrase(each.goal, each.id), glance(reader, each)) for each in pack.missions]
    return shelf.page(
        "",
        "pack.md",
        pack.name,
        about=reader.plain(pack.summary, ""),
        summary=reader.prose(pack.summary, ""),
        overall=reader.prose(pack.overall.text, "overall") if pack.overall else "",
        rows=rows,
        # A column that is the same for every mission compares nothing.
        columns=[
            key for key in ("turns", "board", "forces", "conditions") if len({getattr(r.glance, key) for r in rows}) > 1
        ],
        others=others,
        **values,
    )


def _reference_pages(shelf: Shelf) -> Iterator[Page]:
    pack = shelf.pack
    if pack.setup:
        reader = shelf.reader("setup")
        steps = rule_entries(reader, pack.setup, "setup")
        yield shelf.page(
            "setup",
            "setup.md",
            "Set up a game",
            steps=zip(pack.setup, steps, strict=True),
            errata=reader.shown,
        )
    if pack.secondaries:
        reader = shelf.reader("secondaries")
        entries = [secondary_entry(reader, secondary) for secondary in pack.secondaries]
        title = "Secondary objectives"
        yield shelf.page("secondaries", "entries.md", title, entries=entries, errata=reader.shown)
    if pack.conditions:
        yield _conditions_page(shelf)
    if pack.tables:
        reader = shelf.reader("tables")
        tables = table_views(reader, pack.tables, "")
        yield shelf.page("tables", "tables.md", "Tables", tables=tables, errata=reader.shown)
    yield from (_chapter_page(shelf, chapter) for chapter in pack.rules)


def _conditions_page(shelf: Shelf) -> Page:
    reader, kinds = shelf.reader("conditions"), dict.fromkeys(condition.kind for condition in shelf.pack.conditions)
    by_kind = {kind: [condition_entry(reader, c) for c in shelf.pack.conditions if c.kind == kind] for kind in kinds}
    return shelf.page("conditions", "conditions.md", "Conditions", kinds=by_kind, errata=reader.shown)


def _chapter_page(shelf: Shelf, chapter: Rule) -> Page:
    path = join("rules", chapter.id)
    reader = shelf.reader(path)
    entry = rule_entry(reader, chapter, path)
    return shelf.page(path, "chapter.md", chapter.name, chapter=entry, errata=reader.shown)
