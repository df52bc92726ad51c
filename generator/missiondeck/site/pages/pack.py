"""Write all the pages of a pack, in the order of the menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from missiondeck.model import Mission, Rule, has_choices_to_make, join
from missiondeck.present import Glance, condition_entry, glance, rule_entries, rule_entry, secondary_entry, table_views
from missiondeck.site.page import PackPageContext, Page
from missiondeck.site.pages.campaigns import campaign_pages
from missiondeck.site.pages.choices import shared_choices
from missiondeck.site.pages.errata import errata_page
from missiondeck.site.pages.mission import mission_page


@dataclass(frozen=True)
class MissionRow:
    mission: Mission
    goal: Markup
    glance: Glance


def pack_pages(pack_context: PackPageContext, more: tuple[Page, ...] = ()) -> list[Page]:
    """`more` are pages made elsewhere, which the pack's own page should list too."""
    campaigns = list(campaign_pages(pack_context))
    others = [*(page for page, _ in campaigns), *_reference_pages(pack_context), *more]
    missions = [mission_page(pack_context, mission, others=others) for mission in pack_context.pack.missions]
    return [front_page(pack_context, others), *missions, *others, *(sheet for _, sheet in campaigns)]


def one_page(pack_context: PackPageContext, address: str, others: list[Page]) -> Page | None:
    """The page at an address, without writing all the rest. The pack's page and a mission's link to `others`."""
    if address == pack_context.root:
        return front_page(pack_context, others)
    for mission in pack_context.pack.missions:
        if pack_context.address(mission.id) == address:
            return mission_page(pack_context, mission, others=others)
    return next((page for page in pages_beside_missions(pack_context) if page.address == address), None)


def pages_beside_missions(pack_context: PackPageContext) -> Iterator[Page]:
    yield from (page for pages in campaign_pages(pack_context) for page in pages)
    yield from _reference_pages(pack_context)


def front_page(pack_context: PackPageContext, others: list[Page], **values: Any) -> Page:
    context, pack = pack_context.render_context(""), pack_context.pack
    rows = [MissionRow(each, context.phrase(each.goal, each.id), glance(context, each)) for each in pack.missions]
    return pack_context.page(
        "",
        "pack.md",
        pack.name,
        about=context.plain(pack.summary, ""),
        summary=context.prose(pack.summary, ""),
        overall=context.prose(pack.overall.text, "overall") if pack.overall else "",
        compared=[context.phrase(each.text, "overall") or each.name for each in pack.overall.compare]
        if pack.overall
        else [],
        rows=rows,
        notes=context.notes("name", "summary", "overall"),
        # A column that is the same for every mission compares nothing.
        columns=[
            key for key in ("turns", "board", "forces", "conditions") if len({getattr(r.glance, key) for r in rows}) > 1
        ],
        others=others,
        **values,
    )


def _reference_pages(pack_context: PackPageContext) -> Iterator[Page]:
    pack = pack_context.pack
    choices, option_diagrams = shared_choices(pack_context)
    if pack.setup or choices:
        players = [
            count for each in pack.missions for count in (sum(not s.optional for s in each.sides), len(each.sides))
        ]
        context = pack_context.render_context("setup")
        steps = rule_entries(context, pack.setup, "setup")
        yield pack_context.page(
            "setup",
            "setup.md",
            "Set up a game",
            steps=list(zip(pack.setup, steps, strict=True)),
            choices=choices,
            option_diagrams=option_diagrams,
            choosing=[each.id for each in pack_context.loaded.corrected.pack.missions if has_choices_to_make(each)],
            players=(max(2, min(players, default=2)), max([2, *players])),
        )
    if pack.secondaries:
        context = pack_context.render_context("secondaries")
        entries = [secondary_entry(context, secondary) for secondary in pack.secondaries]
        title = "Secondary objectives"
        yield pack_context.page("secondaries", "entries.md", title, entries=entries)
    if pack.conditions:
        yield _conditions_page(pack_context)
    if pack.tables:
        context = pack_context.render_context("tables")
        tables = table_views(context, pack.tables, "")
        yield pack_context.page("tables", "tables.md", "Tables", tables=tables)
    yield from (_chapter_page(pack_context, chapter) for chapter in pack.rules)
    if pack.errata:
        yield errata_page(pack_context)


def _conditions_page(pack_context: PackPageContext) -> Page:
    context, kinds = (
        pack_context.render_context("conditions"),
        dict.fromkeys(condition.kind for condition in pack_context.pack.conditions),
    )
    by_kind = {
        kind: [condition_entry(context, c) for c in pack_context.pack.conditions if c.kind == kind] for kind in kinds
    }
    return pack_context.page("conditions", "conditions.md", "Conditions", kinds=by_kind)


def _chapter_page(pack_context: PackPageContext, chapter: Rule) -> Page:
    path = join("rules", chapter.id)
    context = pack_context.render_context(path)
    entry = rule_entry(context, chapter, path)
    return pack_context.page(path, "chapter.md", chapter.name, chapter=entry, name_notes=context.name_notes(path))
