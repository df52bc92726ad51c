"""Report the files in `content/` that are not read, so that no work is left out in silence."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PurePosixPath

from missiondeck.load.pack_files import is_yaml
from missiondeck.load.yaml_nodes import too_large
from missiondeck.support import Finding, Location, Reason, Unread, counted, limits

_HIDE = "move it out of content/, or start its name with a dot."
_EXPLANATIONS: dict[Reason, tuple[str, str]] = {
    "outside": ("This links to something outside the project, so it is not read.", "Put a copy of it here."),
    "linked folder": ("This is a link to a folder, so it is not read.", "Put a copy of the folder here."),
    "broken link": ("This link leads to no file, so it is not read.", "Put the file itself here, or delete the link."),
    "special": ("This is not an ordinary file, so it is not read.", "Move it out of content/."),
    "bad name": ("This name is not UTF-8, so what it names is not read.", "Rename it."),
    "large": (
        f"This file is larger than the limit of {limits.PICTURE_BYTES:,} bytes, so it is not read.",
        f"If it is a picture, save a smaller one. Otherwise {_HIDE}",
    ),
    "loose": ("This file is in no pack, so it is not read.", f"Put it in a pack's folder, or {_HIDE}"),
    "no pack": (
        "This folder has no `.yaml` file, so it is not read.",
        f"To make it a pack, add `pack.yaml`. Or {_HIDE}",
    ),
    "unused": (
        "This file is not read: its name does not end in `.yaml`, and nothing names it as a picture or a font.",
        f"If it is only for you, {_HIDE}",
    ),
}
_FOR_PEOPLE = re.compile(r"(readme|licen[cs]e|copying|notice|ofl)([-_].*)?(\.md|\.txt)?", re.IGNORECASE)
_MOST_IN_A_FOLDER = 3


def unread_findings(unread: Iterable[Unread], pack: str = "") -> list[Finding]:
    """A folder full of files that are left out for one reason gives one finding."""
    alike = defaultdict(list)
    for each in unread:
        if not _is_for_people(each):
            finding = _finding(each, pack)
            alike[PurePosixPath(each.file).parent, finding.message, finding.help].append(finding)
    return [finding for findings in alike.values() for finding in _summed_up(findings)]


def _is_for_people(unread: Unread) -> bool:
    """A read-me or a licence is not meant to be read by a program."""
    return unread.reason in ("loose", "unused") and bool(_FOR_PEOPLE.fullmatch(PurePosixPath(unread.file).name))


def _summed_up(findings: list[Finding]) -> list[Finding]:
    first, *others = findings
    if len(findings) <= _MOST_IN_A_FOLDER or first.blocks:
        return findings
    return [replace(first, message=f"{first.message} The same goes for {counted(len(others), 'other')} beside it.")]


def _finding(unread: Unread, pack: str) -> Finding:
    at, name = Location(unread.file), PurePosixPath(unread.file)
    message, help = _EXPLANATIONS[unread.reason]
    if unread.reason == "outside":
        return Finding("bad-file", at, message, help, pack=pack)
    if unread.reason == "large" and is_yaml(name.name):
        return replace(too_large(unread.file).finding, pack=pack)
    if unread.reason == "loose" and is_yaml(name.name):
        help = "Move it into a pack: a mission goes in content/PACK/missions/, and an event in content/events/."
    elif unread.reason == "unused" and is_yaml(name.name):
        message, help = (
            "No part of a pack is kept here, so this is not read.",
            f"Move it to its list's folder, or {_HIDE}",
        )
    elif unread.reason == "unused" and name.suffix == ".json" and name.parent.as_posix() == "content/events":
        message = "This is not named as any event's results, so it is not published."
        help = "Name a desk's saved file after its event's: `spring-open-desk.json` for `spring-open.yaml`."
    elif unread.reason == "unused" and looks_like_yaml(name.name):
        message = f"This looks like YAML, but its name ends in `{name.suffix}`, so it is not read."
        help = "Rename it to end in `.yaml`."
    return Finding("unread-file", at, message, help, "warning", pack)


def looks_like_yaml(file: str) -> bool:
    """`raid.yaml.txt`, `raid.ymal` or `raid.yam`."""
    name = PurePosixPath(file)
    return is_yaml(name.stem) or bool(re.fullmatch(r"\.(?=.*y)[yaml]{2,5}\s*", name.suffix, re.IGNORECASE))
