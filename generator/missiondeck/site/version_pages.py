"""A pack's chronicle comes in; its What changed page, its old versions and its redirects go out."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from missiondeck.diff.change import Change
from missiondeck.diff.compare import as_corrected, as_printed, compare
from missiondeck.model.base import is_within
from missiondeck.model.pack import RESERVED_IDS
from missiondeck.present.addresses import anchor_of, page_of, relative
from missiondeck.present.templates import render
from missiondeck.site.chronicle import Chronicle, Entry, Topic
from missiondeck.site.page import Page, Shelf


def _page_at(shelf: Shelf, address: str, template: str, title: str, **values: Any) -> Page:
    """A page that shows no id path."""
    return replace(shelf, folder=address).page("", template, title, **values)


def changes_page(shelf: Shelf, versions: Chronicle) -> Page:
    timeline, loaded = versions.timeline, shelf.loaded
    latest, today = timeline.latest, timeline.today
    # Each erratum already says what its correction does to results, so nothing is proved here.
    corrections = compare(as_printed(loaded), as_corrected(loaded), prove=False).changes
    return _page_at(
        shelf,
        versions.changes_address,
        "changes.md",
        "What changed",
        about=f"What has changed in {shelf.pack.name}, from version to version.",
        since=[
            Entry(place, timeline.release(place), versions.outline(timeline.changes(place, latest), latest))
            for place in reversed(range(latest))
        ],
        draft=versions.outline(timeline.changes(latest, today), today) if timeline.has_draft else None,
        corrections={
            heading: [part for topic in topics for part in _by_ruling(shelf, topic)]
            for heading, topics in versions.outline((c for c in corrections if c.weight != "upkeep"), today).items()
        },
    )


def _by_ruling(shelf: Shelf, topic: Topic) -> list[Topic]:
    """A corrected formula is hard to read, and its ruling says the same in plain words. Those with none come first."""
    parts: dict[tuple[str, ...], list[Change]] = {(): []}
    for change in topic.changes:
        parts.setdefault(_rulings(shelf, change.path), []).append(change)
    return [replace(topic, changes=changes, rulings=rulings) for rulings, changes in parts.items() if changes]


def _rulings(shelf: Shelf, path: str) -> tuple[str, ...]:
    reader = shelf.reader("")
    rulings = (
        reader.plain(erratum.ruling, corrected)
        for erratum in shelf.pack.errata
        for corrected in erratum.correct
        if erratum.ruling and (is_within(path, corrected) or is_within(corrected, path))
    )
    return tuple(dict.fromkeys(rulings))


def old_shelves(versions: Chronicle) -> list[Shelf]:
    """Every release but the one that the pack's own pages show."""
    return [
        Shelf(release.loaded, folder=versions.folder(release), old=True, extra={"versions": versions, "place": place})
        for place, release in enumerate(versions.timeline.releases[: versions.timeline.today])
    ]


def withdrawn_pages(shelf: Shelf, versions: Chronicle, pages: list[Page]) -> list[Page]:
    """A printed QR code must always open something. `pages` are those that the pack has today."""
    timeline, taken = versions.timeline, {page.address for page in pages} | dict(_former_pages(versions)).keys()
    gone = {}
    for issued in sorted(timeline.issued, key=lambda each: each.place):
        address = shelf.root + (f"{issued.key}/" if issued.card.kind == "mission" else issued.card.page)
        if address not in taken:
            title = "Secondary objectives" if issued.card.kind == "secondary" else issued.card.name
            last, by = timeline.releases[issued.place], timeline.release(issued.place + 1)
            page = _page_at(shelf, address, "withdrawn.md", title, last=last, by=by, was=issued.card.page)
            gone[address] = replace(page, in_menu=False)
    return list(gone.values())


def redirects(shelf: Shelf, versions: Chronicle, pages: list[Page]) -> dict[str, str]:
    """From former ids; and from the addresses that the latest release will keep once it is old."""
    moves = dict(_former_pages(versions))
    for issued in versions.timeline.issued:
        if issued.card.kind == "mission" and issued.key != issued.card.key:
            moves.setdefault(shelf.root + issued.card.page, f"{shelf.root}{issued.key}/")
    if versions.latest and not versions.timeline.has_draft:
        folder = versions.folder(versions.latest)
        kept = (page.address for page in pages if page.in_menu and page.address != versions.changes_address)
        moves |= {folder + address.removeprefix(shelf.root): address for address in kept}
    titles = {page.address: page.title for page in pages}
    return {
        f"{was}index.html": render("site/redirect.html", title=titles[now], href=relative(now, was))
        for was, now in moves.items()
        if was not in titles and now in titles
    }


def _former_pages(versions: Chronicle) -> Iterator[tuple[str, str]]:
    for was, now in versions.renames.items():
        is_mission = "." not in was and was and was not in RESERVED_IDS
        if is_mission or (was.startswith("rules.") and not anchor_of(was)):
            yield f"{versions.pack.id}/{was.replace('.', '/')}/", page_of(versions.pack, now)
