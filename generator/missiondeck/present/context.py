"""The context that views are built in: it renders prose, makes links and finds errata."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from markupsafe import Markup

from missiondeck.load import LoadedPack, once_per_pack
from missiondeck.model import LINK_KINDS, ClaimEvaluator, Erratum, is_within, join
from missiondeck.present.addresses import address_of, anchor_of, page_of
from missiondeck.present.notes import Correction, Note, Notes
from missiondeck.present.pictures.links import PictureLinks
from missiondeck.present.prose import to_html, with_values

if TYPE_CHECKING:
    from missiondeck.present.corrections import Corrections


class RenderContext:
    """Views show the corrected rules, or with `as_printed` the source's.

    `link` turns an address from the site's root into an `href`. Without it, links are plain words.
    """

    def __init__(
        self, loaded: LoadedPack, link: Callable[[str], str] | None = None, home: str = "", as_printed: bool = False
    ) -> None:
        edition = loaded.printed if as_printed else loaded.to_play
        self.loaded, self.as_printed, self.pack, self.names = loaded, as_printed, edition.pack, edition.names
        self._link, self._home = link, home
        self.pictures = PictureLinks(loaded, link)

    def href(self, path: str) -> str | None:
        return self._link(address_of(self.pack, path)) if self._link else None

    def anchor(self, path: str) -> str:
        """The id of what lies at a path. If this page only repeats it from another, that is its whole path."""
        is_here = not self._home or page_of(self.pack, path) == page_of(self.pack, self._home)
        return anchor_of(path) if is_here else path

    def href_of(self, name: str, path: str, kinds: tuple[str, ...] = LINK_KINDS) -> str | None:
        target = self.names.find(name, kinds, path) or self.loaded.to_play.names.find(name, kinds, path)
        return self.href(target.path) if target else None

    def prose(self, text: str, path: str, inline: bool = False) -> Markup:
        """Paragraphs and lists. Names and values in it are those of the mission that `path` lies in."""
        if not text:
            return Markup()
        filled = with_values(text, ClaimEvaluator(self.pack, self.pack.mission_at(path)))
        return to_html(
            filled,
            lambda name: self.href_of(name, path),
            inline,
            web_links=self._link is not None,
            picture=self.pictures.img,
        )

    def phrase(self, text: str, path: str) -> Markup:
        """Prose for the middle of a line or a table's cell."""
        return self.prose(text, path, inline=True)

    def plain(self, text: str, path: str) -> str:
        return self.phrase(text, path).striptags()

    def notes(self, *paths: str) -> Notes:
        """Every erratum at or under these paths. `place_notes` keeps each in the narrowest place that shows it."""
        near = (each for each in self._errata if each[0].startswith(paths))  # a quick first test
        found = ((at, erratum, path) for at, erratum in near for path in paths if is_within(at, path))
        return tuple(replace(self.note(erratum, at), shown_at=path) for at, erratum, path in found)

    def name_notes(self, path: str) -> Notes:
        """Those that correct the name of what lies at a path, for a mark by its title."""
        return tuple(note for note in self.notes(join(path, "name")) if note.corrections)

    def note(self, erratum: Erratum, path: str = "") -> Note:
        at = path or join("errata", erratum.id)
        return Note(
            id=erratum.id,
            title=erratum.name,
            note=self._source.phrase(erratum.note, at),
            ruling=self._source.phrase(erratum.ruling, at),
            matters=erratum.matters,
            corrects=bool(erratum.correct),
            editorial=not erratum.answers,
            as_printed=self.as_printed,
            corrections=self._corrections_at(erratum, at),
            path=at,
        )

    def every_note(self) -> Notes:
        """A note for each erratum at each path that it is about."""
        return tuple(self.note(erratum, path) for path, erratum in self._errata)

    def _corrections_at(self, erratum: Erratum, path: str) -> tuple[Correction, ...]:
        is_corrected = any(is_within(path, outer) for outer in self._corrected_by(erratum))
        found = self._corrections.at(path) if is_corrected else None
        return (replace(found, removed=tuple(map(self.anchor, found.removed))),) if found else ()

    def _corrected_by(self, erratum: Erratum) -> list[str]:
        keys = () if self.as_printed else (key.strip().lower() for key in erratum.correct)
        # Only the corrected pack knows who inherits what a correction adds to `defaults`.
        editions = (self.loaded.printed, self.loaded.corrected)
        return [*dict.fromkeys(path for key in keys for each in editions for path in each.origins.reached_from(key))]

    @cached_property
    def _errata(self) -> list[tuple[str, Erratum]]:
        known = _errata_by_reading(self.loaded)
        if self.as_printed not in known:
            known[self.as_printed] = self._placed_errata()
        return known[self.as_printed]

    def _placed_errata(self) -> list[tuple[str, Erratum]]:
        about: dict[str, list[str]] = {}
        for path, erratum in self.loaded.errata_by_path:
            about.setdefault(erratum.id, []).append(path)
        corrected = {each.id: self._corrected_by(each) for each in self.loaded.printed.pack.errata}
        return [
            (at, erratum)
            for erratum in self.loaded.printed.pack.errata
            for path in dict.fromkeys((*about.get(erratum.id, ()), *corrected[erratum.id]))
            for at in (self._corrections.narrowed(path) if path in corrected[erratum.id] else [path])
        ]

    @cached_property
    def _source(self) -> "RenderContext":
        """An erratum's words are about the source, so the values in them are the printed ones."""
        return RenderContext(self.loaded, self._link, self._home, as_printed=True)

    @property
    def _corrections(self) -> "Corrections":
        return _corrections_of(self.loaded)


@once_per_pack
def _corrections_of(loaded: LoadedPack) -> "Corrections":
    from missiondeck.present.corrections import Corrections  # which builds views, and they import this module

    return Corrections(loaded)


@once_per_pack
def _errata_by_reading(_: LoadedPack) -> dict[bool, list[tuple[str, Erratum]]]:
    """Where each erratum is shown, by `as_printed`. The first context to ask fills it in."""
    return {}
