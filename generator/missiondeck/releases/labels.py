"""Label each page and card with its release, or as a draft."""

import datetime
from dataclasses import dataclass
from functools import cached_property

from missiondeck.load import LoadedPack
from missiondeck.model import Canonical, Pack
from missiondeck.releases.fingerprint import CardSubject, card_subjects, value_at
from missiondeck.releases.frozen import releases_of

_ALL_BUT_VERSION = Canonical(keep=lambda owner, field: not (isinstance(owner, Pack) and field == "version"))


@dataclass(frozen=True)
class Label:
    """`version` is the last release, or what `pack.yaml` says if there is none. A draft was edited since then."""

    version: str
    draft: bool = False
    date: datetime.date | None = None

    def __str__(self) -> str:
        return f"Draft after {self.version}" if self.draft else self.version


class History:
    """Make one for each pack and keep it: whatever it works out, it works out once."""

    def __init__(self, loaded: LoadedPack) -> None:
        self.loaded = loaded
        self.releases = releases_of(loaded)

    @cached_property
    def cards(self) -> dict[str, CardSubject]:
        return card_subjects(self.loaded)

    def label(self) -> Label:
        """For the whole pack. A pack that has never been released is no draft."""
        return self._label(bool(self._edited_since) and self._is_draft)

    def card_label(self, key: str) -> Label:
        """For a card. It is a draft if its rules or rulings differ from those released."""
        return self._label(bool(self._edited_since) and self.cards[key].fingerprint not in self._released_cards)

    def page_label(self, path: str) -> Label:
        """For the page that shows what is at an id path: a mission's id, `rules.<chapter>`, `tables` and so on."""
        if not self._edited_since:
            return self._label(False)
        cards = (key for key, card in self.cards.items() if card.page == f"{path}/")
        old, new = (value_at(each.printed.pack, path) for each in (self._edited_since, self.loaded))
        edited = Canonical().of(old) != Canonical().of(new)
        return self._label(self._is_draft and (edited or any(self.card_label(key).draft for key in cards)))

    def _label(self, draft: bool) -> Label:
        if not self.releases:
            return Label(self.loaded.printed.pack.version)
        return Label(self.releases[-1].version, draft, self.releases[-1].date)

    @cached_property
    def _edited_since(self) -> LoadedPack | None:
        """The last release, if the files differ from it at all. Otherwise there is no need to load it."""
        return self.releases[-1].loaded if self.releases and not self.releases[-1].is_working_copy else None

    @cached_property
    def _released_cards(self) -> set[str]:
        return {card.fingerprint for card in card_subjects(self.releases[-1].loaded).values()}

    @cached_property
    def _is_draft(self) -> bool:
        old, new = (_ALL_BUT_VERSION.of(each.printed.pack) for each in (self.releases[-1].loaded, self.loaded))
        return old != new or self._released_cards != {card.fingerprint for card in self.cards.values()}
