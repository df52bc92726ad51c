"""Follow the edits to rules that an author marked, when releasing, as wording that does not change play."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from missiondeck.diff.change import Change
from missiondeck.diff.comparison import compare
from missiondeck.diff.wording.spelling_only import has_same_figures
from missiondeck.load import LoadedPack
from missiondeck.model import is_within, slug
from missiondeck.releases import Release, releases_of
from missiondeck.support import UsageError

_ALL = "all"


def marked_edits(releases: Sequence[Release]) -> frozenset[tuple[str, str]]:
    """Each text with one that means the same. Two marked edits in a row are one, for a player who skips a version."""
    edits: set[tuple[str, str]] = set()
    for before, after in pairwise(releases):
        changes = compare(before.loaded, after.loaded, prove=False).changes if after.wording else ()
        marked = [change.texts for change in changes if change.texts and change.path in after.wording]
        edits |= {*marked, *((first, new) for first, last in edits for old, new in marked if old == last)}
    return frozenset(edits)


def markable(changes: Iterable[Change]) -> list[Change]:
    """The edits to rules that count as play only because nobody has said otherwise."""
    return [
        change for change in changes if change.weight == "play" and change.texts and has_same_figures(*change.texts)
    ]


def edits_to_mark(loaded: LoadedPack, paths: Sequence[str]) -> list[Change]:
    """The edits since the last release that `release --wording` names."""
    if not paths:
        return []
    if not (releases := releases_of(loaded)):
        raise UsageError("--wording marks edits since the last release, and this is the first. Leave it out.")
    changes = compare(releases[-1].loaded, loaded, prove=False).changes
    return list({change.path: change for path in paths for change in _named(path, changes)}.values())


def _named(written: str, changes: Sequence[Change]) -> list[Change]:
    """An edit to a figure is marked only by its own whole path, so that it cannot be hidden by accident."""
    path, open_edits = ".".join(map(slug, written.split("."))), markable(changes)
    exact = [change for change in changes if change.texts and change.path == path]
    if found := exact or [change for change in open_edits if is_within(change.path, path) or path == _ALL]:
        return found
    known = "".join(f"\n  {change.path}" for change in changes if change.texts and change.weight == "play")
    advice = f"These texts were edited. One whose figures changed needs its whole path.{known}"
    raise UsageError(f'--wording "{written}" names no reworded rule. {advice if known else "Leave it out."}')
