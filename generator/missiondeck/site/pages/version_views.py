"""Work out what pages say about versions: labels, badges, histories and whether a card is current."""

import datetime
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from missiondeck.diff import Change, IssuedCard, Timeline, by_weight, day_in_words
from missiondeck.model import Item, Pack, is_within, join
from missiondeck.present import LIST_PAGES, address_of, anchor_of, page_of
from missiondeck.releases import Label, Release


@dataclass(frozen=True)
class Topic:
    """Changes about one thing. `address` is its page today, if it has one. `rulings` are those that made them."""

    about: str
    address: str
    changes: list[Change]
    rulings: tuple[str, ...] = ()


# Topics by the heading of their weight.
Outline = dict[str, list[Topic]]


@dataclass(frozen=True)
class VersionEntry:
    """One version, and changes in it or since it. The draft has no `release`. `name` is a mission's at the time."""

    place: int
    release: Release | None
    outline: Outline
    name: str = ""


@dataclass(frozen=True)
class CardStatus:
    """What to tell someone who holds a card.

    `since` is the release that brought it in, unless that was the first. `until` put it out of date, if one did.
    """

    fingerprint: str
    name: str
    name_now: str
    release: Release | None
    since: Release | None
    until: Release | None
    is_withdrawn: bool
    changes: tuple[Change, ...]


def page_paths(pack: Pack) -> list[str]:
    """The id path of each thing in a pack that has a page of its own."""
    return [
        *(mission.id for mission in pack.missions),
        *(join("rules", rule.id) for rule in pack.rules),
        *(join("campaigns", each.id) for each in pack.campaigns),
        *(key for key in LIST_PAGES if getattr(pack, key)),
    ]


class VersionViews:
    """Templates see this as `versions`. Paths are those of the pack as it is today."""

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.pack = timeline, timeline.history.loaded.printed.pack
        self.latest = timeline.release(timeline.latest)
        self.changes_address = f"{self.pack.id}/changes/"

    @staticmethod
    def day(date: datetime.date) -> str:
        return day_in_words(date).replace(" ", "\u00a0", 1)

    def replaced_on(self, place: int) -> datetime.date | None:
        """The first day on which a later release is in effect."""
        return min((release.date for release in self.timeline.releases[place + 1 :]), default=None)

    def in_force_before(self, place: int) -> list[tuple[Release, datetime.date | None, datetime.date]]:
        """Each earlier release that is ever in force, with its first day and the day on which it is replaced."""
        releases = self.timeline.releases[:place]
        spans = ((each, each.date if n else None, self.replaced_on(n)) for n, each in enumerate(releases))
        return [(each, start, end) for each, start, end in spans if end and (start is None or start < end)]

    def folder(self, release: Release) -> str:
        return f"{self.pack.id}/versions/{release.version}/"

    def label(self, path: str) -> Label:
        return self.timeline.history.page_label(path) if path else self.timeline.history.label()

    def page_in(self, path: str, old: int, new: int) -> str | None:
        """The page that shows in one version what a path names in another, from the pack's own address."""
        pack = self.timeline.loaded(new).printed.pack
        path = self.timeline.follow(path, old, new)
        found = (page for page in page_paths(pack) if is_within(path, self.timeline.follow(page, new, old)))
        return next((page_of(pack, page).removeprefix(f"{pack.id}/") for page in found), None)

    def page_today(self, path: str, place: int) -> str:
        """Or the pack's own page, if there is none."""
        return f"{self.pack.id}/{self.page_in(path, place, self.timeline.today) or ''}"

    def page_as_released(self, path: str) -> str | None:
        page = self.page_in(path, self.timeline.today, self.timeline.latest) if path else ""
        return None if page is None or self.latest is None else self.folder(self.latest) + page

    def outline(self, changes: Iterable[Change], place: int) -> Outline:
        def topic(about: str, group: list[Change]) -> Topic:
            first = group[0]
            path = first.mission if first.mission and first.kind != "odds" else first.path
            page = self.page_in(path, place, self.timeline.today)
            return Topic(about, f"{self.pack.id}/{page}" if page else "", group)

        return {
            heading: [topic(about, list(group)) for about, group in groupby(section, lambda change: change.about)]
            for heading, section in by_weight(changes).items()
        }

    def history(self, mission: str) -> list[VersionEntry]:
        """Newest first."""
        timeline, entries = self.timeline, []
        for place in range(timeline.today, 0, -1):
            if (then := timeline.mission_at(mission, place)) and (found := timeline.of_mission(mission, place)):
                entries.append(VersionEntry(place, timeline.release(place), self.outline(found, place), then.name))
        return entries

    def badge(self, mission: str) -> str:
        """Only for the latest release. Being rolled more or less often does not change a mission."""
        changes = self.timeline.of_mission(mission, self.timeline.latest) if self.timeline.latest else []
        if self.latest is None or all(change.kind == "odds" for change in changes):
            return ""
        is_new = any(change.kind == "added" and change.path == change.mission for change in changes)
        return f"{'New' if is_new else 'Changed'} in {self.latest.version}"

    def has_card(self, address: str) -> bool:
        return any(f"{self.pack.id}/{card.page}" == address for card in self.timeline.history.cards.values())

    def verdicts(self, address: str) -> list[CardStatus]:
        """For each released card whose QR code leads to a page, at once or by a redirect."""
        page = address.removeprefix(f"{self.pack.id}/")
        issued = (each for each in self.timeline.issued if page in (each.card.page, f"{each.key}/"))
        return list(
            {each.card.fingerprint: self._verdict(each) for each in sorted(issued, key=lambda e: e.place)}.values()
        )

    def _verdict(self, issued: IssuedCard) -> CardStatus:
        timeline, card, now = self.timeline, issued.card, self.timeline.successor(issued)
        had = ({each.fingerprint for each in timeline.cards(place).values()} for place in range(issued.place + 1))
        first = next(place for place, fingerprints in enumerate(had) if card.fingerprint in fingerprints)
        since = timeline.release(first) if first else None
        if now and now.fingerprint == card.fingerprint:
            return CardStatus(card.fingerprint, card.name, now.name, self.latest, since, None, False, ())
        releases = timeline.release(issued.place), since, timeline.release(issued.place + 1)
        return CardStatus(
            card.fingerprint, card.name, (now or card).name, *releases, now is None, timeline.since_printed(issued)
        )

    @cached_property
    def renames(self) -> dict[str, str]:
        """Each former path that nothing has taken since, with the path today: declared, or seen in the history."""
        today = {
            path: value for path, value in self.timeline.history.loaded.printed.names.values if isinstance(value, Item)
        }
        declared = ((join(path.rpartition(".")[0], was), path) for path, item in today.items() for was in item.formerly)
        return {was: now for was, now in (*self._renames_seen(), *declared) if was not in today and now in today}

    def _renames_seen(self) -> Iterator[tuple[str, str]]:
        timeline = self.timeline
        for place in range(timeline.today):
            for path in timeline.comparison(place, place + 1).old.paths:
                yield path, timeline.follow(path, place, timeline.today)

    def anchors(self, address: str) -> dict[str, str]:
        """Each anchor that a page once had, with the address that it stands for now."""

        def page_now(was: str) -> str:
            outer = ".".join(was.split(".")[: 2 if was.startswith("rules.") else 1])
            return page_of(self.pack, self.renames.get(outer, outer))

        moved = ((was, now) for was, now in self.renames.items() if anchor_of(was) and page_now(was) == address)
        return {anchor_of(was): address_of(self.pack, now) for was, now in moved}
