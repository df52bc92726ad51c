"""A project's packs and events come in; every file that MkDocs is given goes out, with the menu."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from missiondeck.event.data import round_files
from missiondeck.event.pages import event_pages
from missiondeck.event.plan import Plan
from missiondeck.event.words import dates
from missiondeck.load.pack import LoadedPack
from missiondeck.present.addresses import relative
from missiondeck.present.templates import render
from missiondeck.site.pack_pages import front_page
from missiondeck.site.pack_site import PackSite
from missiondeck.site.page import Page, Shelf, as_json
from missiondeck.site.search import search_entries

Menu = list[str | dict[str, Any]]


@dataclass(frozen=True)
class SiteFiles:
    """`files` are named from the site's root."""

    files: dict[str, bytes]
    menu: Menu


def site_files(
    packs: Sequence[LoadedPack], name: str, description: str, cards: bool, events: Sequence[Plan] = ()
) -> SiteFiles:
    parts = [PackSite(loaded, cards) for loaded in packs]
    events = sorted(events, key=lambda plan: plan.event.date, reverse=True)
    home = _lone_home(parts[0], events, description) if len(parts) == 1 else _home(parts, events, name, description)
    of_events = list(event_pages(events, {key: at for part in parts for key, at in part.written.old_roots.items()}))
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


def _home(parts: list[PackSite], events: Sequence[Plan], name: str, description: str) -> Page:
    shelves = [Shelf(part.loaded, part.cards) for part in parts]
    credited = [(shelf.reader(""), shelf.pack.credits) for shelf in shelves]
    body = render(
        "site/home.md",
        title=name,
        description=description,
        events=[(plan, dates(plan)) for plan in events],
        shelves=[(shelf, shelf.reader("").plain(shelf.pack.summary, "")) for shelf in shelves],
        notices=list(dict.fromkeys(reader.plain(credits.notice, "") for reader, credits in credited if credits)),
        link=lambda target: relative(target, ""),
    )
    return Page("", name, body, description, meta={"hide": ["navigation", "toc", "footer"]})


def _lone_home(part: PackSite, events: Sequence[Plan], description: str) -> Page:
    """With only one pack there is nothing to choose, so the site opens on that pack's missions."""
    shelf = part.shelf
    others = [page for page in part.written.pages[1 + len(shelf.pack.missions) :] if page.in_menu]
    listed = [(plan, dates(plan)) for plan in events]
    page = front_page(replace(shelf, elsewhere={shelf.root: ""}), others, events=listed, description=description)
    return replace(page, description=description or page.description)


def _menu(pages: list[Page]) -> dict[str, Menu]:
    front, *rest = (page for page in pages if page.in_menu)
    return {front.menu_title: [front.file, *({page.menu_title: page.file} for page in rest)]}
