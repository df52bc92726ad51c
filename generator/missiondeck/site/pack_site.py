"""A pack comes in; its part of the site goes out, in every version, from the cache if the pack has not been edited."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property

from missiondeck.cache import digest_of_files
from missiondeck.load.pack import LoadedPack
from missiondeck.site.chronicle import Chronicle
from missiondeck.site.pack_pages import pack_pages
from missiondeck.site.page import Page, Shelf, as_json
from missiondeck.site.play import play_data
from missiondeck.site.roller import roller_data
from missiondeck.site.search import Entry, names_in, search_entries
from missiondeck.site.version_pages import changes_page, old_shelves, redirects, withdrawn_pages
from missiondeck.versions.frozen import releases
from missiondeck.versions.history import History
from missiondeck.versions.timeline import Timeline

_IMAGE_TYPES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg")


@dataclass(frozen=True)
class Written:
    """`pages` start with the pack's own, in the order of the menu. `texts` are its data and redirects, by file.

    `old_roots` has the address of each release that has pages of its own, by its folder in the project.
    """

    pages: list[Page]
    texts: dict[str, str]
    old_roots: dict[str, str]
    search: list[Entry]


@dataclass(frozen=True)
class PackSite:
    """With `cards`, its pages link to the files for printing."""

    loaded: LoadedPack
    cards: bool

    @cached_property
    def _versions(self) -> Chronicle:
        return Chronicle(Timeline(History(self.loaded)))

    @cached_property
    def shelf(self) -> Shelf:
        """Today's."""
        return Shelf(self.loaded, self.cards, extra={"versions": self._versions})

    @cached_property
    def written(self) -> Written:
        loaded = self.loaded
        if loaded.cache is None:
            return self._write()
        key = ["pages", loaded.folder, digest_of_files(loaded.files), str(self.cards)]
        kept = json.loads(loaded.cache.keep(key, lambda: json.dumps(asdict(self._write())).encode()))
        return Written([Page(**page) for page in kept["pages"]], kept["texts"], kept["old_roots"], kept["search"])

    def files(self) -> dict[str, bytes]:
        """By their names from the site's root."""
        texts = {page.file: page.markdown for page in self.written.pages} | self.written.texts
        roots = self.written.old_roots
        old = (Shelf(each.loaded, folder=roots[each.folder]) for each in releases(self.loaded) if each.folder in roots)
        images = dict(image for shelf in (Shelf(self.loaded), *old) for image in _images(shelf))
        return {file: text.encode() for file, text in texts.items()} | images

    def _write(self) -> Written:
        shelf, versions, old = self.shelf, self._versions, old_shelves(self._versions)
        pages = pack_pages(shelf, more=(changes_page(shelf, versions),))
        pages += withdrawn_pages(shelf, versions, pages)
        data = [*self._games(), *(pair for each in (shelf, *old) for pair in _data(each))]
        return Written(
            [*pages, *(page for each in old for page in pack_pages(each))],
            redirects(shelf, versions, pages) | {file: as_json(value) for file, value in data},
            {each.loaded.folder: each.root for each in old},
            list(search_entries(pages, shelf.pack.name, names_in(self.loaded))),
        )

    def _games(self) -> Iterator[tuple[str, object]]:
        cards = self._versions.timeline.history.cards
        for mission in self.shelf.pack.missions:
            yield f"{self.shelf.root}{mission.id}/play.json", play_data(self.loaded, mission, cards=cards)


def _data(shelf: Shelf) -> Iterator[tuple[str, object]]:
    loaded = shelf.loaded
    yield f"{shelf.root}pack.json", shelf.pack.model_dump(mode="json")
    yield f"{shelf.root}tables.json", roller_data(loaded)
    if loaded.corrected is not loaded.printed:
        yield f"{shelf.root}pack-corrected.json", loaded.corrected.pack.model_dump(mode="json")


def _images(shelf: Shelf) -> Iterator[tuple[str, bytes]]:
    pack, files = shelf.pack, shelf.loaded.files
    for image in filter(None, (pack.theme.logo, *(mission.image.file for mission in pack.missions if mission.image))):
        if image in files and image.lower().endswith(_IMAGE_TYPES):
            yield f"{shelf.root}{image}", files[image]
