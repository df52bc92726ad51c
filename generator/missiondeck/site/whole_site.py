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
from missiondeck.site.search import SearchEntry, search_entries
from missiondeck.support import NO_CACHE, SitePath, digest_of_files

Menu = list[str | dict[str, Any]]


@dataclass(frozen=True)
class SiteFiles:
    """`files` are named from the site's root."""

    files: dict[str, bytes]
    menu: Menu


@dataclass(frozen=True)
class EventSite:
    pages: list[Page]
    texts: dict[SitePath, str]
    search: list[SearchEntry]


def site_files(
    packs: Sequence[LoadedPack], name: str, description: str, cards: bool, events: Sequence[EventPlan] = ()
) -> SiteFiles:
    parts = [PackSite(loaded, cards) for loaded in packs]
    events = sorted(events, key=lambda plan: plan.event.date, reverse=True)
    home = _lone_home(parts[0], events, description) if len(parts) == 1 else _home(parts, events, name, description)
    of_events = _event_site(events, parts, cards)
    texts = {page.file: page.markdown for page in (home, *of_events.pages)} | of_events.texts
    index = [*(entry for part in parts for entry in part.written.search), *of_events.search]
    texts["search/index.json"] = as_json(index)
    files = {file: data for part in parts for file, data in part.files().items()}
    sections = filter(None, (*(part.written.pages for part in parts), of_events.pages))
    menu: Menu = [{"Home": home.file}, *map(_menu, sections)]
    return SiteFiles(files | {file: text.encode() for file, text in texts.items()}, menu)


def _event_site(events: Sequence[EventPlan], parts: list[PackSite], cards: bool) -> EventSite:
    """It is cached until an event is edited, or a pack that one names."""
    named = {pin.loaded.id for plan in events for pin in plan.pins}
    parts = [part for part in parts if part.loaded.id in named]
    old_roots = {key: at for part in parts for key, at in part.written.old_roots.items()}

    def write() -> EventSite:
        pages = list(event_pages(events, old_roots, cards))
        texts = {
            plan.address_of(round) + file: as_json(data)
            for plan in events
            for round in plan.rounds
            for file, data in round_files(plan, round).items()
        }
        return EventSite(pages, texts, list(search_entries(pages, "Events", {})))

    written = (text for plan in events for text in (plan.id, repr(plan.event), repr(plan.results)))
    pinned = (pin.loaded for plan in events for pin in plan.pins)
    packs = (each for loaded in (*pinned, *(part.loaded for part in parts)) for each in _identity(loaded))
    cache = parts[0].loaded.cache if parts else NO_CACHE
    return cache.get_or_make(EventSite, ["event pages", str(cards), *written, *packs], write)


def _identity(loaded: LoadedPack) -> tuple[str, str]:
    return loaded.folder, digest_of_files(loaded.files)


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
    others = part.beside_missions
    listed = [(plan, EventText(plan).dates()) for plan in events]
    page = front_page(
        replace(pack_context, elsewhere={pack_context.root: ""}), others, events=listed, description=description
    )
    return replace(page, description=description or page.description)


def _menu(pages: list[Page]) -> dict[str, Menu]:
    """Every page has its title here, so that MkDocs need not read one page to render another."""
    return {pages[0].menu_title: [{page.menu_title: page.file} for page in pages if page.in_menu]}
