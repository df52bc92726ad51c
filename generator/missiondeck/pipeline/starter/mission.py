"""Make a new mission's file, with whatever the pack's defaults leave it needing."""

import re
from itertools import cycle
from pathlib import PurePosixPath

from missiondeck.load import LoadedPack, is_yaml, load_pack
from missiondeck.model import RESERVED_IDS, Mission, pick, slug
from missiondeck.pipeline.starter.templates import fill_in, yaml_text
from missiondeck.support import UsageError

USUAL_SIZES = {"hexes": (32, 17), "inches": (48, 36), "cm": (120, 90)}
_LONGEST_NAME = 100
_BARE = "a-mission-with-nothing-of-its-own"


def new_mission(loaded: LoadedPack, typed: str) -> tuple[str, bytes]:
    """The file's name from the project's folder, and its bytes. `typed` is an id or a name."""
    name = _name(typed)
    if not can_name_a_mission(name) or "/" in name or "\\" in name:
        raise UsageError(f"That cannot name a mission. Give a few words, as in {loaded.id}/night-raid.")
    file, inherited = free_file(loaded, name), inherited_mission(loaded)
    values = {"number": next_number(loaded), "inherited": inherited, "undeployed": _undeployed(inherited)}
    return f"{loaded.folder}/{file}", fill_in("mission.yaml", name=yaml_text(name), sizes=USUAL_SIZES, **values)


def _name(typed: str) -> str:
    name = " ".join(re.sub(r"(?i)^missions/|\.ya?ml$", "", typed).split())
    return " ".join(map(str.capitalize, re.split("[-_ ]+", name))).strip() if name.islower() else name


def can_name_a_mission(name: str) -> bool:
    return bool(slug(name)) and name.isprintable() and len(name) <= _LONGEST_NAME


def free_file(loaded: LoadedPack, name: str) -> str:
    """The file for a mission of this name, from the pack's folder. It refuses a name that is in use."""
    if slug(name) in RESERVED_IDS:
        raise UsageError(f'A mission cannot have the id "{slug(name)}", which the pack or its site uses.')
    if taken := pick(loaded.printed.pack.missions, name):
        file = loaded.printed.origins.locate(taken.id).file
        raise UsageError(f'"{name}" already names the mission in {file}. Choose another name.')
    # A file that cannot be read is not among the missions.
    for file in loaded.files:
        if file.startswith("missions/") and is_yaml(file) and slug(PurePosixPath(file).stem) == slug(name):
            raise UsageError(f'"{name}" already names the file {loaded.folder}/{file}. Choose another name.')
    return f"missions/{slug(name)}.yaml"


def inherited_mission(loaded: LoadedPack) -> Mission:
    """All that a mission has from the pack's defaults."""
    bare = load_pack(loaded.id, {**loaded.files, f"missions/{_BARE}.yaml": b"name: Bare"}, cache=loaded.cache)
    return bare.printed.pack.mission(_BARE) or Mission(name="Bare")


def next_number(loaded: LoadedPack) -> int | None:
    """None if the pack does not number its missions."""
    numbers = [mission.number for mission in loaded.printed.pack.missions if mission.number is not None]
    return max(numbers) + 1 if numbers else None


def _undeployed(inherited: Mission) -> dict[str, str | None]:
    """The sides that need a deployment, each with a home edge if it needs that too."""
    if not inherited.sides:
        return {"attacker": "south", "defender": "north"}
    edges = zip(inherited.sides, cycle(("south", "north", "west", "east")))
    return {side.id: None if side.home else edge for side, edge in edges if not side.deploy}
