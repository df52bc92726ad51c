"""Write a pack's What changed page, its old versions and its redirects."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from missiondeck.diff import Change, as_corrected, as_printed, compare
from missiondeck.model import RESERVED_IDS, is_within, join
from missiondeck.present import anchor_of, page_of, relative, render
from missiondeck.site.page import PackPageContext, Page
from missiondeck.site.pages.version_views import Topic, VersionEntry, VersionViews


def _page_at(pack_context: PackPageContext, address: str, template: str, title: str, **values: Any) -> Page:
    """A page that shows no id path."""
    return replace(pack_context, folder=address).page("", template, title, **values)


def changes_page(pack_context: PackPageContext, versions: VersionViews) -> Page:
    timeline, loaded = versions.timeline, pack_context.loaded
    latest, today = timeline.latest, timeline.today
    # Each erratum already says what its correction does to results, so nothing is proved here.
    corrections = compare(as_printed(loaded), as_corrected(loaded), prove=False).changes
    return _page_at(
        pack_context,
        versions.changes_address,
        "changes.md",
        "What changed",
        about=f"What has changed in {pack_context.pack.name}, from version to version.",
        since=[
            VersionEntry(place, timeline.release(place), versions.outline(timeline.changes(place, latest), latest))
            for place in reversed(range(latest))
        ],
        draft=versions.outline(timeline.changes(latest, today), today) if timeline.has_draft else None,
        corrections={
            heading: [part for topic in topics for part in _by_ruling(pack_context, topic)]
            for heading, topics in versions.outline((c for c in corrections if c.weight != "upkeep"), today).items()
        },
    )


def _by_ruling(pack_context: PackPageContext, topic: Topic) -> list[Topic]:
    """A corrected formula is hard to read, and its ruling says the same in plain words. Those with none come first."""
    parts: dict[tuple[str, ...], list[Change]] = {(): []}
    for change in topic.changes:
        parts.setdefault(_rulings(pack_context, change.path), []).append(change)
    return [replace(topic, changes=changes, rulings=rulings) for rulings, changes in parts.items() if changes]


def _rulings(pack_context: PackPageContext, path: str) -> tuple[str, ...]:
    context = pack_context.render_context("")
    rulings = (
        context.plain(erratum.ruling, corrected)
        for erratum in pack_context.pack.errata
        for corrected in erratum.correct
        if erratum.ruling and (is_within(path, corrected) or is_within(corrected, path))
    )
    return tuple(dict.fromkeys(rulings))


def old_version_contexts(versions: VersionViews) -> list[PackPageContext]:
    """Every release but the one that the pack's own pages show."""
    return [
        PackPageContext(
            release.loaded, folder=versions.folder(release), old=True, extra={"versions": versions, "place": place}
        )
        for place, release in enumerate(versions.timeline.releases[: versions.timeline.today])
    ]


def withdrawn_pages(pack_context: PackPageContext, versions: VersionViews, pages: list[Page]) -> list[Page]:
    """A printed QR code must always open something. `pages` are those that the pack has today."""
    timeline, taken = versions.timeline, {page.address for page in pages} | dict(_former_pages(versions)).keys()
    gone = {}
    for issued in sorted(timeline.issued, key=lambda each: each.place):
        address = pack_context.root + (f"{issued.key}/" if issued.card.kind == "mission" else issued.card.page)
        if address not in taken:
            title = "Secondary objectives" if issued.card.kind == "secondary" else issued.card.name
            last, by = timeline.releases[issued.place], timeline.release(issued.place + 1)
            page = _page_at(pack_context, address, "withdrawn.md", title, last=last, by=by, was=issued.card.page)
            gone[address] = replace(page, in_menu=False)
    return list(gone.values())


def redirects(pack_context: PackPageContext, versions: VersionViews, pages: list[Page]) -> dict[str, str]:
    """From former ids; and from the addresses that the latest release will keep once it is old."""
    moves = dict(_former_pages(versions))
    for issued in versions.timeline.issued:
        if issued.card.kind == "mission" and issued.key != issued.card.key:
            moves.setdefault(pack_context.root + issued.card.page, f"{pack_context.root}{issued.key}/")
    if versions.latest and not versions.timeline.has_draft:
        folder = versions.folder(versions.latest)
        kept = (page.address for page in pages if page.in_menu and page.address != versions.changes_address)
        moves |= {folder + address.removeprefix(pack_context.root): address for address in kept}
    titles = {page.address: page.title for page in pages}
    return {
        f"{was}index.html": render("site/redirect.html", title=titles[now], href=relative(now, was))
        for was, now in moves.items()
        if was not in titles and now in titles
    }


def _former_pages(versions: VersionViews) -> Iterator[tuple[str, str]]:
    for was, now in versions.renames.items():
        is_mission = "." not in was and was and was not in RESERVED_IDS
        is_campaign = was.count(".") == 1 and now in (join("campaigns", each.id) for each in versions.pack.campaigns)
        if is_mission or is_campaign or (was.startswith("rules.") and not anchor_of(was)):
            yield f"{versions.pack.id}/{was.replace('.', '/')}/", page_of(versions.pack, now)
