"""List the cards to print again since a release, and those to take out of the deck."""

from dataclasses import dataclass

from missiondeck.diff.change import Change
from missiondeck.diff.comparison import Comparison, compare
from missiondeck.diff.history.marked_wording import marked_edits
from missiondeck.load import LoadedPack
from missiondeck.model import is_within, join
from missiondeck.releases import CardSubject, Release, card_subjects, errata_at, release_named, releases_of


@dataclass(frozen=True)
class Reprinted:
    """`replaces` is the name on the card that this takes the place of, where that was another."""

    card: CardSubject
    changes: tuple[Change, ...]
    is_new: bool
    replaces: str


@dataclass(frozen=True)
class Reprint:
    """A `withdrawn` card has no successor."""

    since: Release
    cards: tuple[Reprinted, ...]
    withdrawn: tuple[CardSubject, ...]


def reprint(loaded: LoadedPack, version: str) -> Reprint:
    since = release_named(loaded, version)
    comparison = compare(since.loaded, loaded, prove=False, marked=marked_edits(releases_of(loaded)))
    olds = {comparison.old.path_now(key): card for key, card in card_subjects(since.loaded).items()}
    news, cards = card_subjects(loaded), []
    for key, card in news.items():
        old = olds.get(key)
        if old is None:
            cards.append(Reprinted(card, (), True, ""))
        elif old.fingerprint != card.fingerprint:
            changes = card_changes(comparison, old, card, loaded)
            cards.append(Reprinted(card, changes, False, "" if old.name == card.name else old.name))
    return Reprint(since, tuple(cards), tuple(card for key, card in olds.items() if key not in news))


def card_changes(comparison: Comparison, old: CardSubject, new: CardSubject, loaded: LoadedPack) -> tuple[Change, ...]:
    """The changes to what a card prints, its own before shared ones. `loaded` is the pack of the new card."""
    paths = [*new.paths, *old.paths, *map(comparison.old.path_now, old.paths)]
    for card, pack in ((old, comparison.old.loaded), (new, loaded)):
        paths += [join("errata", each.id) for each in errata_at(pack, card.paths) if each.matters or each.correct]

    def is_printed(change: Change) -> bool:
        is_inherited = change.is_inherited and change.touches(new.key)
        return is_inherited or any(is_within(change.path, path) for path in paths)

    shown = (change for change in comparison.changes if change.weight != "upkeep" and change.kind != "result")
    printed = (change for change in shown if is_printed(change) and not change.path.endswith((".story", ".source")))
    return tuple(sorted(printed, key=lambda each: (each.weight != "play", not is_within(each.path, new.key))))
