"""Gather every file that MkDocs is given, with the menu."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from missiondeck.events import EventPlan
from missiondeck.load import LoadedPack
from missiondeck.present import EventText, relative, render
from missiondeck.site.browser_data.events import round_files
from missiondeck.site.pack_site import PackSite
from missiondeck.site.page import PackPageContext, Page, as_json
from missiondeck.site.pages.events import event_pages
from missiondeck.site.pages.pack import front_page
from missiondeck.site.search import search_entries

Menu = list[str | dict[str, Any]]


@dataclass(frozen=True)
class SiteFiles:
    """`files` are named from the site's root."""

    files: dict[str, bytes]
    menu: Menu


def site_files(
    packs: Sequence[LoadedPack], name: str, description: str, cards: bool, events: Sequence[EventPlan] = ()
) -> SiteFiles:
    parts = [PackSite(loaded, cards) for loaded in packs]
    events = sorted(events, key=lambda plan: plan.event.date, reverse=True)
    home = _lone_home(parts[0], events, description) if len(parts) == 1 else _home(parts, events, name, description)
    of_events = list(
        event_pages(events, {key: at for part in parts for key, at in part.written.old_roots.items()}, cards)
    )
    texts = {page.file: page.markdown for page in (home, *of_events)}
    texts |= {
        plan.address_of(round) + file: as_json(data)
        for plan in events
        for round in plan.rounds
        for file, data in round_files(plan, round).items()
    }
    index = [*(entry for part in parts for entry in part.written.search), *search_entries(of_events, "Events", {})]
    texts["search/index.json"] = as_json(index)
    files = {file: data for part in parts for file, data in part.files().items()}
    sections = filter(None, (*(part.written.pages for part in parts), of_events))
    menu: Menu = [{"Home": home.file}, *map(_menu, sections)]
    return SiteFiles(files | {file: text.encode() for file, text in texts.items()}, menu)


def _home(parts: list[PackSite], events: Sequence[EventPlan], name: str, description: str) -> Page:
    pack_contexts = [PackPageContext(part.loaded, part.cards) for part in parts]
    credited = [(pack_context.render_context(""), pack_context.pack.credits) for pack_context in pack_contexts]
    body = render(
        "site/home.md",
        title=name,
        description=description,
        events=[(plan, EventText(plan).dates()) for plan in events],
        pack_contexts=[
            (pack_context, pack_context.render_context("").plain(pack_context.pack.summary, ""))
            for pack_context in pack_contexts
        ],
        notices=list(dict.fromkeys(context.plain(credits.notice, "") for context, credits in credited if credits)),
        link=lambda target: relative(target, ""),
    )
    return Page("", name, body, description, meta={"hide": ["navigation", "toc", "footer"]})


def _lone_home(part: PackSite, events: Sequence[EventPlan], description: str) -> Page:
    """With only one pack there is nothing to choose, so the site opens on that pack's missions."""
    pack_context = part.pack_context
    others = [page for page in part.written.pages[1 + len(pack_context.pack.missions) :] if page.in_menu]
    listed = [(plan, EventText(plan).dates()) for plan in events]
    page = front_page(
        replace(pack_context, elsewhere={pack_context.root: ""}), others, events=listed, description=description
    )
    return replace(page, description=description or page.description)


def _menu(pages: list[Page]) -> dict[str, Menu]:
    front, *rest = (page for page in pages if page.in_menu)
    return {front.menu_title: [front.file, *({page.menu_title: page.file} for page in rest)]}
