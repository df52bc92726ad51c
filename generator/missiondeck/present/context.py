"""The context that views are built in: it renders prose, makes links and finds errata."""

from collections.abc import Callable
from dataclasses import replace

from markupsafe import Markup

from missiondeck.load import LoadedPack
from missiondeck.model import LINK_KINDS, ClaimEvaluator, Erratum, is_within, join
from missiondeck.present.addresses import address_of, anchor_of, page_of
from missiondeck.present.notes import Note, Notes
from missiondeck.present.prose import to_html, with_values

_SHORT_RULING = 70


class RenderContext:
    """Views show the pack as printed.

    `link` turns an address from the site's root into an `href`. Without it, links are plain words.
    """

    def __init__(self, loaded: LoadedPack, link: Callable[[str], str] | None = None, home: str = "") -> None:
        self.loaded, self.pack, self.names = loaded, loaded.printed.pack, loaded.printed.names
        self._link, self._home = link, home

    def href(self, path: str) -> str | None:
        return self._link(address_of(self.pack, path)) if self._link else None

    def anchor(self, path: str) -> str:
        """The id of what lies at a path. If this page only repeats it from another, that is its whole path."""
        is_here = not self._home or page_of(self.pack, path) == page_of(self.pack, self._home)
        return anchor_of(path) if is_here else path

    def href_of(self, name: str, path: str, kinds: tuple[str, ...] = LINK_KINDS) -> str | None:
        target = self.names.find(name, kinds, path)
        return self.href(target.path) if target else None

    def prose(self, text: str, path: str, inline: bool = False) -> Markup:
        """Paragraphs and lists. Names and values in it are those of the mission that `path` lies in."""
        if not text:
            return Markup()
        filled = with_values(text, ClaimEvaluator(self.pack, self.pack.mission_at(path)))
        return to_html(filled, lambda name: self.href_of(name, path), inline, web_links=self._link is not None)

    def phrase(self, text: str, path: str) -> Markup:
        """Prose for the middle of a line or a table's cell."""
        return self.prose(text, path, inline=True)

    def plain(self, text: str, path: str) -> str:
        return self.phrase(text, path).striptags()

    def notes(self, *paths: str) -> Notes:
        """Every erratum at or under these paths. `place_notes` keeps each in the narrowest place that shows it."""
        near = (pair for pair in self.loaded.errata_by_path if pair[0].startswith(paths))  # a quick first test
        found = ((at, erratum, path) for at, erratum in near for path in paths if is_within(at, path))
        return tuple(replace(self.note(erratum, at), shown_at=path) for at, erratum, path in found)

    def note(self, erratum: Erratum, path: str = "") -> Note:
        at = path or join("errata", erratum.id)
        ruling = self.phrase(erratum.ruling, at)
        is_short = len(ruling.striptags()) <= _SHORT_RULING
        return Note(
            id=erratum.id,
            title=erratum.name,
            note=self.phrase(erratum.note, at),
            ruling=ruling,
            matters=erratum.matters,
            corrects=bool(erratum.correct),
            editorial=not erratum.answers,
            beside=ruling.striptags() if erratum.correct and erratum.matters and is_short else "",
            path=at,
        )
