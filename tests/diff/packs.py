"""Two versions of a small pack, compared."""

from missiondeck.diff import compare
from tests.projects import PACK, pack_of


def loaded(files):
    """A text alone is the keys of a mission called Raid."""
    if isinstance(files, str):
        files = {"missions/raid.yaml": f"name: Raid\n{files}"}
    pack = pack_of(files)
    assert not pack.problems
    return pack


def in_pack(text, **missions):
    return {"pack.yaml": PACK + text, **{f"missions/{key}.yaml": keys for key, keys in missions.items()}}


def changes(old, new, prove=False):
    return compare(loaded(old), loaded(new), prove).changes


def summaries(old, new, prove=False):
    return [change.summary for change in changes(old, new, prove)]
