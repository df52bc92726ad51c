"""Follow a pack through its releases: what changed in each, and what became of each id."""

from dataclasses import dataclass
from functools import cached_property

from missiondeck.diff.change import Change
from missiondeck.diff.comparison import Comparison, compare
from missiondeck.diff.history.changed_cards import card_changes
from missiondeck.diff.history.marked_wording import marked_edits
from missiondeck.load import LoadedPack, once_per_pack
from missiondeck.model import Mission
from missiondeck.releases import CardSubject, History, Release, card_subjects


@dataclass(frozen=True)
class IssuedCard:
    """A card as it was last released, in the version at `place`. `key` is its subject's key today."""

    card: CardSubject
    place: int
    key: str


@once_per_pack
def _comparisons_with(_: LoadedPack) -> dict[object, Comparison]:
    """By the earlier pack's `id`, which is safe as they hold that pack. Those between releases outlast an edit."""
    return {}


class Timeline:
    """Versions go by their place: each release in turn, and then the draft if there is one."""

    def __init__(self, history: History) -> None:
        self.history, self.releases = history, history.releases
        self.has_draft = history.label().draft
        self.latest = max(len(self.releases) - 1, 0)
        self.today = self.latest + self.has_draft

    def release(self, place: int) -> Release | None:
        return self.releases[place] if place < len(self.releases) else None

    def loaded(self, place: int) -> LoadedPack:
        return self.history.loaded if place == self.today else self.releases[place].loaded

    def cards(self, place: int) -> dict[str, CardSubject]:
        return card_subjects(self.loaded(place))

    @cached_property
    def _marked(self) -> frozenset[tuple[str, str]]:
        return marked_edits(self.releases)

    def comparison(self, old: int, new: int) -> Comparison:
        known, key = _comparisons_with(self.loaded(new)), (id(self.loaded(old)), self._marked)
        if key not in known:
            known[key] = compare(self.loaded(old), self.loaded(new), marked=self._marked)
        return known[key]

    def changes(self, old: int, new: int) -> list[Change]:
        """Those that players would notice."""
        return [change for change in self.comparison(old, new).changes if change.weight != "upkeep"]

    def follow(self, path: str, old: int, new: int) -> str:
        """One step at a time, since a rename is easier to see between neighbours."""
        for place in range(old, new):
            path = self.comparison(place, place + 1).old.path_now(path)
        return path

    def mission_at(self, mission: str, place: int) -> Mission | None:
        """A mission, named by its id today, as it was in an earlier version."""
        missions = self.loaded(place).printed.pack.missions
        return next((each for each in missions if self.follow(each.id, place, self.today) == mission), None)

    def of_mission(self, mission: str, place: int) -> list[Change]:
        """What the version at a place did to a mission."""
        then = self.mission_at(mission, place)
        return [change for change in self.changes(place - 1, place) if change.touches(then.id)] if then else []

    @cached_property
    def issued(self) -> list[IssuedCard]:
        """Every card that was ever released. A pack that never was has only its cards of today."""
        last = {card.address: (card, place) for place in range(self.latest + 1) for card in self.cards(place).values()}
        return [IssuedCard(card, place, self.follow(card.key, place, self.today)) for card, place in last.values()]

    def successor(self, issued: IssuedCard) -> CardSubject | None:
        """The same subject's card in the latest release. None if it has been withdrawn."""
        return self.cards(self.latest).get(self.follow(issued.card.key, issued.place, self.latest))

    def since_printed(self, issued: IssuedCard) -> tuple[Change, ...]:
        if (now := self.successor(issued)) is None or now.fingerprint == issued.card.fingerprint:
            return ()
        return card_changes(self.comparison(issued.place, self.latest), issued.card, now, self.loaded(self.latest))
