"""Make a new mission's file, with whatever the pack's defaults leave it needing."""

import re
from itertools import cycle

from missiondeck.load import LoadedPack, load_pack
from missiondeck.model import RESERVED_IDS, Mission, pick, slug
from missiondeck.pipeline.starter.templates import fill_in, yaml_text
from missiondeck.support import UsageError

_LONGEST_NAME = 100


def new_mission(loaded: LoadedPack, typed: str) -> tuple[str, bytes]:
    """The file's name from the project's folder, and its bytes. `typed` is an id or a name."""
    name = _name(typed)
    _refuse_bad_name(loaded, name)
    file = f"missions/{slug(name)}.yaml"
    bare = load_pack(loaded.id, {**loaded.files, file: b"name: Bare"}, cache=loaded.cache)
    inherited = bare.printed.pack.mission(slug(name)) or Mission(name=name)
    numbers = [mission.number for mission in loaded.printed.pack.missions if mission.number is not None]
    number = max(numbers) + 1 if numbers else None
    values = {"name": yaml_text(name), "number": number, "inherited": inherited, "undeployed": _undeployed(inherited)}
    return f"{loaded.folder}/{file}", fill_in("mission.yaml", **values)


def _name(typed: str) -> str:
    name = " ".join(re.sub(r"(?i)^missions/|\.ya?ml$", "", typed).split())
    return " ".join(map(str.capitalize, re.split("[-_ ]+", name))).strip() if name.islower() else name


def _refuse_bad_name(loaded: LoadedPack, name: str) -> None:
    if not slug(name) or "/" in name or "\\" in name or not name.isprintable() or len(name) > _LONGEST_NAME:
        raise UsageError(f"That cannot name a mission. Give a few words, as in {loaded.id}/night-raid.")
    if slug(name) in RESERVED_IDS:
        raise UsageError(f'A mission cannot have the id "{slug(name)}", which the pack or its site uses.')
    if taken := pick(loaded.printed.pack.missions, name):
        file = loaded.printed.origins.locate(taken.id).file
        raise UsageError(f'"{name}" already names the mission in {file}. Choose another name.')


def _undeployed(inherited: Mission) -> dict[str, str | None]:
    """The sides that need a deployment, each with a home edge if it needs that too."""
    if not inherited.sides:
        return {"attacker": "south", "defender": "north"}
    edges = zip(inherited.sides, cycle(("south", "north", "west", "east")))
    return {side.id: None if side.home else edge for side, edge in edges if not side.deploy}
