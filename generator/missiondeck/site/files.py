"""A project's packs and events come in; every file that MkDocs is given goes out, with the menu."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from missiondeck.event.data import round_data
from missiondeck.event.pages import event_pages
from missiondeck.event.plan import Plan
from missiondeck.event.words import dates
from missiondeck.load.pack import LoadedPack
from missiondeck.present.addresses import relative
from missiondeck.present.templates import render
from missiondeck.site.pack_pages import front_page
from missiondeck.site.page import Page, Shelf
from missiondeck.site.play import play_data
from missiondeck.site.roller import roller_data
from missiondeck.site.version_pages import versioned_pack

Menu = list[str | dict[str, Any]]
IMAGE_TYPES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")


@dataclass(frozen=True)
class SiteFiles:
    """`files` are named from the site's root."""

    files: dict[str, bytes]
    menu: Menu


def site_files(
    packs: Sequence[LoadedPack], name: str, description: str, cards: bool, events: Sequence[Plan] = ()
) -> SiteFiles:
    versioned = [versioned_pack(Shelf(loaded, cards)) for loaded in packs]
    shelves, pages = [each.shelves[0] for each in versioned], [each.pages for each in versioned]
    events = sorted(events, key=lambda plan: plan.event.date, reverse=True)
    is_lone = len(packs) == 1
    home = (
        _lone_home(shelves[0], pages[0], events, description)
        if is_lone
        else _home_page(shelves, events, name, description)
    )
    files = {page.file: page.markdown.encode() for page in (home, *(page for each in pages for page in each))}
    for each in versioned:
        files |= each.redirects | {file: data for shelf in each.shelves for file, data in _data_files(shelf)}
    of_events = list(event_pages(events, [shelf for each in versioned for shelf in each.shelves]))
    files |= {page.file: page.markdown.encode() for page in of_events}
    files |= {f"{plan.address_of(r)}play.json": as_json(round_data(plan, r)) for plan in events for r in plan.rounds}
    return SiteFiles(files, [{"Home": home.file}, *map(_menu, filter(None, (*pages, of_events)))])


def as_json(data: object) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _data_files(shelf: Shelf) -> Iterator[tuple[str, bytes]]:
    loaded, pack = shelf.loaded, shelf.pack
    yield f"{shelf.root}pack.json", as_json(pack.model_dump(mode="json"))
    yield f"{shelf.root}tables.json", as_json(roller_data(loaded))
    for mission in () if shelf.old else pack.missions:
        cards = shelf.extra["versions"].timeline.history.cards
        yield f"{shelf.root}{mission.id}/play.json", as_json(play_data(loaded, mission, cards=cards))
    if loaded.corrected is not loaded.printed:
        yield f"{shelf.root}pack-corrected.json", as_json(loaded.corrected.pack.model_dump(mode="json"))
    for image in filter(None, (pack.theme.logo, *(mission.image.file for mission in pack.missions if mission.image))):
        if image in loaded.files and image.lower().endswith(IMAGE_TYPES):
            yield f"{shelf.root}{image}", loaded.files[image]


def _home_page(shelves: list[Shelf], events: Sequence[Plan], name: str, description: str) -> Page:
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


def _lone_home(shelf: Shelf, pages: list[Page], events: Sequence[Plan], description: str) -> Page:
    """With only one pack there is nothing to choose, so the site opens on that pack's missions."""
    others = [page for page in pages[1 + len(shelf.pack.missions) :] if page.in_menu]
    listed = [(plan, dates(plan)) for plan in events]
    page = front_page(replace(shelf, elsewhere={shelf.root: ""}), others, events=listed, description=description)
    return replace(page, description=description or page.description)


def _menu(pages: list[Page]) -> dict[str, Menu]:
    front, *rest = (page for page in pages if page.in_menu)
    return {front.menu_title: [front.file, *({page.menu_title: page.file} for page in rest)]}
