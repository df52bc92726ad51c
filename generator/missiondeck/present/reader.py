"""What every view is built with: one pack, read for one page or card. It renders prose and hands out errata."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property

from markupsafe import Markup

from missiondeck.load.pack import LoadedPack
from missiondeck.model.base import is_within, join
from missiondeck.model.erratum import Erratum
from missiondeck.model.names import LINK_KINDS
from missiondeck.present.addresses import address_of, anchor_of, page_of
from missiondeck.present.prose import to_html, with_values
from missiondeck.scoring.claims import Fixed

_SHORT_RULING = 70


@dataclass(frozen=True)
class Note:
    """An erratum as one page or card shows it. `beside` is a ruling short enough to stand by the printed value."""

    id: str
    number: int
    title: str
    note: Markup
    ruling: Markup
    matters: bool
    corrects: bool
    editorial: bool
    beside: str = field(compare=False)


Notes = tuple[Note, ...]


class Reader:
    """Views show the pack as printed. Use a new reader for each page or card.

    `link` turns an address from the site's root into an `href`. Without it, links are plain words.
    """

    def __init__(self, loaded: LoadedPack, link: Callable[[str], str] | None = None, home: str = "") -> None:
        self.loaded, self.pack, self.names = loaded, loaded.printed.pack, loaded.printed.names
        self._link, self._home = link, home
        self._shown: dict[str, Note] = {}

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
        filled = with_values(text, Fixed(self.pack, self.pack.mission_at(path)))
        return to_html(filled, lambda name: self.href_of(name, path), inline, web_links=self._link is not None)

    def phrase(self, text: str, path: str) -> Markup:
        """Prose for the middle of a line or a table's cell."""
        return self.prose(text, path, inline=True)

    def plain(self, text: str, path: str) -> str:
        return self.phrase(text, path).striptags()

    @cached_property
    def _waiting(self) -> list[tuple[str, Erratum]]:
        return list(self.loaded.errata_by_path)

    def notes(self, *paths: str) -> Notes:
        """The errata at or under these paths that no view has taken yet: so ask for parts before their whole."""
        near = (pair for pair in self._waiting if pair[0].startswith(paths))  # a quick test that most of them fail
        if not (taken := [pair for pair in near if any(is_within(pair[0], path) for path in paths)]):
            return ()
        self._waiting[:] = [pair for pair in self._waiting if pair not in taken]
        spelt_out = set(self._shown)  # once on a page is enough
        notes = {erratum.id: self.note(erratum, path) for path, erratum in taken}.values()
        return tuple(replace(note, beside="") if note.id in spelt_out else note for note in notes)

    def last_notes(self, path: str) -> Notes:
        """What is left under a path. A correction that adds a value needs no marker if its erratum has one already."""
        is_written = self.loaded.printed.origins.is_written
        left = (at for at, each in self._waiting if each.id not in self._shown or is_written(at))
        return self.notes(*(at for at in left if is_within(at, path)))

    def note(self, erratum: Erratum, path: str = "") -> Note:
        if erratum.id not in self._shown:
            at = path or join("errata", erratum.id)
            ruling = self.plain(erratum.ruling, at)
            self._shown[erratum.id] = Note(
                id=erratum.id,
                number=len(self._shown) + 1,
                title=erratum.name,
                note=self.phrase(erratum.note, at),
                ruling=self.phrase(erratum.ruling, at),
                beside=ruling if erratum.correct and erratum.matters and len(ruling) <= _SHORT_RULING else "",
                matters=erratum.matters,
                corrects=bool(erratum.correct),
                editorial=not erratum.answers,
            )
        return self._shown[erratum.id]

    @property
    def shown(self) -> Notes:
        """Every erratum that a view has taken so far, by number."""
        return tuple(self._shown.values())
