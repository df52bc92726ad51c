"""Write one pack's part of the site, in every version. It comes from the cache if the pack has not been edited."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from missiondeck.diff import Timeline
from missiondeck.load import LoadedPack
from missiondeck.present import published_pictures
from missiondeck.releases import History, releases_of
from missiondeck.site.browser_data.calculator import play_data
from missiondeck.site.browser_data.tables import roller_data
from missiondeck.site.page import PackPageContext, Page, as_json
from missiondeck.site.pages.pack import pack_pages
from missiondeck.site.pages.version_views import VersionViews
from missiondeck.site.pages.versions import changes_page, old_version_contexts, redirects, withdrawn_pages
from missiondeck.site.search import SearchEntry, names_in, search_entries
from missiondeck.support import SitePath, digest_of_files


@dataclass(frozen=True)
class PackPages:
    """`pages` start with the pack's own, in the order of the menu. `texts` are its data and redirects, by file.

    `old_roots` has the address of each release that has pages of its own, by its folder in the project.
    """

    pages: list[Page]
    texts: dict[SitePath, str]
    old_roots: dict[str, SitePath]
    search: list[SearchEntry]


@dataclass(frozen=True)
class PackSite:
    """With `cards`, its pages link to the files for printing."""

    loaded: LoadedPack
    cards: bool

    @cached_property
    def _versions(self) -> VersionViews:
        return VersionViews(Timeline(History(self.loaded)))

    @cached_property
    def pack_context(self) -> PackPageContext:
        """Today's."""
        return PackPageContext(self.loaded, self.cards, extra={"versions": self._versions})

    @cached_property
    def written(self) -> PackPages:
        loaded = self.loaded
        key = ["pages", loaded.folder, digest_of_files(loaded.files), str(self.cards)]
        return loaded.cache.get_or_make(PackPages, key, self._write)

    def files(self) -> dict[str, bytes]:
        """By their names from the site's root."""
        texts = {page.file: page.markdown for page in self.written.pages} | self.written.texts
        roots = self.written.old_roots
        old = (
            PackPageContext(each.loaded, folder=roots[each.folder])
            for each in releases_of(self.loaded)
            if each.folder in roots
        )
        images = dict(image for pack_context in (PackPageContext(self.loaded), *old) for image in _images(pack_context))
        return {file: text.encode() for file, text in texts.items()} | images

    def _write(self) -> PackPages:
        pack_context, versions, old = self.pack_context, self._versions, old_version_contexts(self._versions)
        pages = pack_pages(pack_context, more=(changes_page(pack_context, versions),))
        pages += withdrawn_pages(pack_context, versions, pages)
        data = [*self._games(), *(pair for each in (pack_context, *old) for pair in _data(each))]
        return PackPages(
            [*pages, *(page for each in old for page in pack_pages(each))],
            redirects(pack_context, versions, pages) | {file: as_json(value) for file, value in data},
            {each.loaded.folder: each.root for each in old},
            list(search_entries(pages, pack_context.pack.name, names_in(self.loaded))),
        )

    def _games(self) -> Iterator[tuple[str, object]]:
        cards = self._versions.timeline.history.cards
        for mission in self.pack_context.pack.missions:
            yield f"{self.pack_context.root}{mission.id}/play.json", play_data(self.loaded, mission, cards=cards)


def _data(pack_context: PackPageContext) -> Iterator[tuple[str, object]]:
    loaded = pack_context.loaded
    yield f"{pack_context.root}pack.json", loaded.printed.pack.model_dump(mode="json")
    yield f"{pack_context.root}tables.json", roller_data(loaded)
    if loaded.corrected is not loaded.printed:
        yield f"{pack_context.root}pack-corrected.json", loaded.corrected.pack.model_dump(mode="json")


def _images(pack_context: PackPageContext) -> Iterator[tuple[str, bytes]]:
    for name, data in published_pictures(pack_context.loaded).items():
        yield pack_context.root + name, data
