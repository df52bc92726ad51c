"""Write the changes to a pack as a post for its players, in Markdown."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass

from missiondeck.diff.change import Change, by_weight
from missiondeck.diff.formats import Report, printable
from missiondeck.diff.split_post import split_post
from missiondeck.load import LoadedPack
from missiondeck.model import Pack
from missiondeck.present import render
from missiondeck.releases import Release, digests, released_files

_ADDRESS = re.compile(r"(https?://[^\s<>\\]{0,380}[\w/])")


@dataclass(frozen=True)
class ReleaseSpan:
    """The releases that a comparison covers. `since` is the old version's, and `brought` are those after it.

    `is_draft` if the new version is later than them all.
    """

    since: Release | None = None
    brought: tuple[Release, ...] = ()
    is_draft: bool = False


def span_of(old: LoadedPack, new: LoadedPack, releases: Sequence[Release]) -> ReleaseSpan:
    """A folder or a git revision is a release if it has the same files. A comparison backwards announces none."""
    first, last = _place(old, releases), _place(new, releases)
    if not releases or old.files == new.files or (first is not None and last is not None and first >= last):
        return ReleaseSpan()
    since = None if first is None else releases[first]
    if last is None:
        return ReleaseSpan(since, () if first is None else tuple(releases[first + 1 :]), is_draft=True)
    return ReleaseSpan(since, tuple(releases[last if first is None else first + 1 : last + 1]))


def _place(loaded: LoadedPack, releases: Sequence[Release]) -> int | None:
    files = digests(released_files(loaded))
    same = (n for n, each in enumerate(releases) if each.folder == loaded.folder or digests(each.files) == files)
    return max(same, default=None)


def changes_as_messages(report: Report, spans: dict[str, ReleaseSpan] | None = None, site_url: str = "") -> list[str]:
    """Each pack has a post of its own, in as many messages as it needs. `spans` are by a pack's id."""
    posts = (_post(pack, changes, (spans or {}).get(pack.id, ReleaseSpan()), site_url) for pack, changes in report)
    return [message for post in posts for message in split_post(post)] or ["No changes."]


def joined_messages(messages: Sequence[str]) -> str:
    """The line between two messages is a comment, which a pull request does not show."""
    rest = (f"\n\n<!-- message {n} of {len(messages)} -->\n\n{each}" for n, each in enumerate(messages[1:], 2))
    return messages[0] + "".join(rest)


def _post(pack: Pack, changes: Sequence[Change], span: ReleaseSpan, site_url: str) -> str:
    release = span.brought[-1] if span.brought and not span.is_draft else None
    anchor = "#draft" if span.is_draft else f"#since-{span.since.version}" if span.since else ""
    is_removed = any(change.kind == "removed" and not change.path for change in changes)
    is_first = bool(release) and not span.since and not changes
    page = "" if is_first else f"changes/{anchor}"
    text = render(
        "diff/changes.md.jinja",
        pack=pack,
        span=span,
        release=release,
        link=site_url and not is_removed and f"{site_url}{pack.id}/{page}".replace(" ", "%20"),
        sections=by_weight(change for change in changes if change.weight != "upkeep"),
        changes_play=any(change.weight == "play" for change in changes),
        is_first=is_first,
        day=day_in_words,
        literal=_literal,
        with_links=_with_links,
    )
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def day_in_words(date: datetime.date) -> str:
    """In English whatever the machine's language, as all our other words are."""
    months = "January February March April May June July August September October November December"
    return f"{date.day} {months.split()[date.month - 1]} {date.year}"


def _literal(text: str) -> str:
    """Backslashes, since chat programs do not read entities."""
    escaped = re.sub(r"[\\`*_\[\]<>~|#&@$]", r"\\\g<0>", printable(text))
    return re.sub(r"^(\d*)([-+]|(?<=\d)[.)])(?= )", r"\1\\\2", escaped)


def _with_links(text: str) -> str:
    """A backslash would break a web address."""
    return "".join(f"<{part}>" if n % 2 else _literal(part) for n, part in enumerate(_ADDRESS.split(printable(text))))
