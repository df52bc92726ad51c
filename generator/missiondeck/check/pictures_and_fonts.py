"""Check that the fonts and pictures that a pack names are there."""

from missiondeck.load import LoadedPack, is_yaml
from missiondeck.model import Pack, join
from missiondeck.releases import VERSIONS_FOLDER
from missiondeck.support import Finding, Location, advise


def named_files(pack: Pack) -> list[tuple[str, str, str]]:
    """The path at which each is named, its name, and whether it is a "picture" or a "font"."""
    pictures = {join(each.id, "image", "file"): each.image.file for each in pack.missions if each.image}
    named = [(path, name, "picture") for path, name in {"theme.logo": pack.theme.logo, **pictures}.items()]
    named += [(join("theme.font", key), name, "font") for key, name in pack.theme.font or ()]
    return [(path, name, kind) for path, name, kind in named if name]


def missing_files(loaded: LoadedPack) -> list[Finding]:
    """Only names are compared, letter case and all. A release would not copy a file from an older one."""
    known = [name for name in loaded.files if not is_yaml(name) and not name.lower().startswith(f"{VERSIONS_FOLDER}/")]
    found: dict[Location, Finding] = {}
    for edition in (loaded.printed, loaded.corrected):
        for path, name, kind in named_files(edition.pack):
            if name not in known and (at := edition.origins.locate(path)) not in found:
                message = f'There is no {kind} "{name}" in {loaded.folder}.'
                help = f"Put it there, and name it from that folder. {advise(name, known, 'other files')}"
                mission = edition.pack.mission_at(path)
                owner = mission.id if mission else None
                found[at] = Finding("unusable-file", at, message, help, pack=loaded.id, mission=owner)
    return list(found.values())
