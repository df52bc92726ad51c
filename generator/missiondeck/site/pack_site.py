"""Write one pack's part of the site, in every version. It comes from the cache if the pack has not been edited."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from missiondeck.diff import Timeline
from missiondeck.load import LoadedPack
from missiondeck.model import Mission
from missiondeck.present import LIST_PAGES, published_pictures
from missiondeck.releases import VERSIONS_FOLDER, History
from missiondeck.site.browser_data.calculator import play_data
from missiondeck.site.browser_data.tables import roller_data
from missiondeck.site.page import PackPageContext, Page, as_json
from missiondeck.site.pages.mission import mission_page
from missiondeck.site.pages.pack import pack_pages
from missiondeck.site.pages.version_views import VersionViews, page_paths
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
    pictures: dict[SitePath, bytes]


@dataclass(frozen=True)
class OldVersion:
    pages: list[Page]
    texts: dict[SitePath, str]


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

    @property
    def beside_missions(self) -> list[Page]:
        """The pages that each mission's page links to."""
        return [page for page in self.written.pages[1 + len(self.loaded.to_play.pack.missions) :] if page.in_menu]

    def files(self) -> dict[str, bytes]:
        """By their names from the site's root."""
        texts = {page.file: page.markdown for page in self.written.pages} | self.written.texts
        return {file: text.encode() for file, text in texts.items()} | self.written.pictures

    def mission_page(self, mission: Mission, others: Sequence[Page]) -> Page:
        return mission_page(self.pack_context, mission, others=others)

    def _write(self) -> PackPages:
        pack_context, versions, contexts = self.pack_context, self._versions, old_version_contexts(self._versions)
        pages = pack_pages(pack_context, more=(changes_page(pack_context, versions),))
        pages += withdrawn_pages(pack_context, versions, pages)
        old = [self._old_version(place, each) for place, each in enumerate(contexts)]
        texts = redirects(pack_context, versions, pages) | _as_json([*self._games(), *_data(pack_context)])
        return PackPages(
            [*pages, *(page for each in old for page in each.pages)],
            texts | {file: text for each in old for file, text in each.texts.items()},
            {each.loaded.folder: each.root for each in contexts},
            list(search_entries(pages, pack_context.pack.name, names_in(self.loaded))),
            dict(image for each in (pack_context, *contexts) for image in _images(each)),
        )

    def _old_version(self, place: int, context: PackPageContext) -> OldVersion:
        """All that its pages take from the working files is where each one's link to the current rules leads."""
        frozen = {name: data for name, data in self.loaded.files.items() if name.startswith(f"{VERSIONS_FOLDER}/")}
        paths = ["", *page_paths(context.loaded.printed.pack), *page_paths(context.pack), *LIST_PAGES]
        links = (self._versions.page_today(path, place) for path in dict.fromkeys(paths))
        key = ["old pages", context.loaded.folder, digest_of_files(frozen), *links]
        return self.loaded.cache.get_or_make(
            OldVersion, key, lambda: OldVersion(pack_pages(context), _as_json(_data(context)))
        )

    def _games(self) -> Iterator[tuple[str, object]]:
        cards = self._versions.timeline.history.cards
        for mission in self.pack_context.pack.missions:
            yield f"{self.pack_context.root}{mission.id}/play.json", play_data(self.loaded, mission, cards=cards)


def _as_json(data: Iterable[tuple[str, object]]) -> dict[str, str]:
    return {file: as_json(value) for file, value in data}


def _data(pack_context: PackPageContext) -> Iterator[tuple[str, object]]:
    loaded = pack_context.loaded
    yield f"{pack_context.root}pack.json", loaded.printed.pack.model_dump(mode="json")
    yield f"{pack_context.root}tables.json", roller_data(loaded)
    if loaded.corrected is not loaded.printed:
        yield f"{pack_context.root}pack-corrected.json", loaded.corrected.pack.model_dump(mode="json")


def _images(pack_context: PackPageContext) -> Iterator[tuple[str, bytes]]:
    for name, data in published_pictures(pack_context.loaded).items():
        yield pack_context.root + name, data
