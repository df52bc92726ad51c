"""Digest all that bears on each mission, so that work on one can be kept while others are edited."""

import re

from missiondeck.load import Edition
from missiondeck.model import loose_secondaries, spellings, squash
from missiondeck.support import digest

_JSON_ESCAPE = re.compile(r"\\(?:u....|.)")


def mission_digests(edition: Edition, broken: frozenset[str]) -> dict[str, str]:
    """By the mission's id. There are none for an edition that was not loaded from files.

    Each covers the mission, every mission that it names, the names and numbers of the rest, and all that the pack has
    besides missions. It does not cover where anything is written, or files such as pictures.
    """
    pack, sources = edition.pack, edition.sources
    if not sources:
        return {}
    shared = [text for key, items in sources.items() if key != "missions" for text in (key, *items.values())]
    contents = [(each.id, each.name, each.aliases, each.formerly, each.number) for each in pack.missions]
    common = digest([*shared, repr((contents, sorted(broken), bool(loose_secondaries(pack))))])

    # A secondary objective is compiled as part of the missions that deal it.
    by_secondaries = _named_in(edition, "".join(sources["secondaries"].values()))
    named = {key: _named_in(edition, text) | by_secondaries for key, text in sources["missions"].items()}
    own = {key: digest([text]) for key, text in sources["missions"].items()}
    return {key: digest([common, key, *(own[each] for each in sorted(_reached(key, named)))]) for key in named}


def _named_in(edition: Edition, source: str) -> set[str]:
    """The missions whose names are anywhere in it: in a key such as `result_of`, in a formula, or just by chance."""
    letters = squash(_JSON_ESCAPE.sub("", source))
    return {mission.id for mission in edition.pack.missions if any(name in letters for name in spellings(mission))}


def _reached(start: str, named: dict[str, set[str]]) -> set[str]:
    reached, new = set[str](), {start}
    while new:
        reached |= new
        new = {each for key in new for each in named[key]} - reached
    return reached
