"""Find the fonts and pictures that a pack names and the text that it prints, and check that the files are there."""

import re
from collections.abc import Iterable, Iterator, Mapping
from html import unescape

from missiondeck.load import LoadedPack, is_yaml
from missiondeck.model import PICTURE, Names, Pack, Prose, join, named_pictures
from missiondeck.present import character_name, missing_characters
from missiondeck.releases import VERSIONS_FOLDER
from missiondeck.support import Finding, Location, advise, listed

_NEVER_PRINTED = re.compile(r"^theme\.|(?:^|\.)(?:id|(?:image|art)\.file|board\.map|aliases\.\d+)$")


def named_files(names: Names) -> list[tuple[str, str, str]]:
    """The files that keys name: the path of each, its name, and whether it is a "picture" or a "font"."""
    named = [(each.path, each.file, "picture") for each in named_pictures(names) if not each.written]
    return named + [(join("theme.font", key), name, "font") for key, name in names.pack.theme.font or () if name]


def texts_beyond_ascii(values: Iterable[tuple[str, object]]) -> Iterator[tuple[str, str]]:
    """The printed text that may need more than plain letters, by path, with entities such as `&times;` decoded."""
    for path, value in values:
        if isinstance(value, str):
            if ("&" in value or not value.isascii()) and not _NEVER_PRINTED.search(path):
                yield path, unescape(PICTURE.sub(r"\g<caption>", value)) if isinstance(value, Prose) else value
        elif isinstance(value, dict) and not path.endswith(".correct"):
            yield from ((path, key) for key in value if not key.isascii())


def missing_files(loaded: LoadedPack) -> list[Finding]:
    """Only names are compared, letter case and all. A release would not copy a file from an older one."""
    known = [name for name in loaded.files if not is_yaml(name) and not name.lower().startswith(f"{VERSIONS_FOLDER}/")]
    found: dict[Location, Finding] = {}
    for edition in (loaded.printed, loaded.corrected):
        for path, name, kind in named_files(edition.names):
            if name not in known and (at := edition.origins.locate(path)) not in found:
                message = f'There is no {kind} "{name}" in {loaded.folder}.'
                help = f"Put it there, and name it from that folder. {advise(name, known, 'other files')}"
                mission = edition.pack.mission_at(path)
                owner = mission.id if mission else None
                found[at] = Finding("unusable-file", at, message, help, pack=loaded.id, mission=owner)
    return list(found.values())


def own_font(pack: Pack, files: Mapping[str, bytes]) -> bytes:
    """The regular file of the pack's typeface, or nothing if it uses ours."""
    return files.get(pack.theme.font.regular, b"") if pack.theme.font else b""


def first_missing(values: Iterable[tuple[str, object]], own: bytes) -> Iterator[tuple[str, str, str]]:
    """Each path at which characters that no font has first appear, with the first of them and a message."""
    reported: set[str] = set()
    for path, text in texts_beyond_ascii(values):
        if new := [each for each in missing_characters(text, own) if each not in reported]:
            reported.update(new)
            names = [*map(character_name, new[:3]), *([f"{len(new) - 3} more"] if new[3:] else [])]
            yield path, new[0], f"The fonts for printing have no {listed(names, 'or')}, so no PDF can be made."
