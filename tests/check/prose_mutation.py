"""Measure the checks that read English: the wrong figures that they find, and their findings in sound text.

`python -m tests.check.prose_mutation [SEED] [FOLDER ...]` prints the figures for the manual, for every pack in the
repository or for the packs in those folders.
"""

import sys
from collections import Counter
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from missiondeck.check.base import CheckContext
from missiondeck.check.locate import gather
from missiondeck.check.pack import all_checks, context_of
from missiondeck.check.runner import run_checks
from missiondeck.load import load_pack
from missiondeck.model import walk
from missiondeck.pipeline import DiskCache
from missiondeck.pipeline.folders import files_under
from tests.check.prose_plants import sites, with_text, without_claims
from tests.projects import REPOSITORY

SEED = 1
SORTS = ("claimed", "beside", "other")
_HOMES = ("content/*", "examples/*/content/*", "tests/packs/*", "templates/starter/pack")


def folders():
    return sorted(file.parent for home in _HOMES for file in REPOSITORY.glob(f"{home}/pack.yaml"))


@cache
def _loaded(folder):
    """The pack as it is, and with no claims."""
    files = files_under(folder, folder.parent)[0]
    loaded = load_pack(folder.name, files, cache=DiskCache(REPOSITORY))
    return loaded, without_claims(loaded.printed)


def unplanted(folder):
    """What the checks that read English find in a pack with no claims and nothing `intended`."""
    loaded, bare = _loaded(folder)
    missions = tuple(mission.model_copy(update={"intended": ()}) for mission in bare.pack.missions)
    bare = replace(bare, pack=bare.pack.model_copy(update={"intended": (), "missions": missions}))
    checks = [check for check in all_checks().values() if check.reads_english]
    return [case.finding for case in gather(run_checks(checks, context_of(loaded, bare)), bare)]


def mission_count(folder):
    return len(_loaded(folder)[0].printed.pack.missions)


def outcomes(folder, seed=SEED, sorts=SORTS):
    """Each site, its planted text, and whether a new finding points at that text. Each is planted alone."""
    loaded, bare = _loaded(folder)
    pack = bare.pack
    known = cache(lambda home: _faults(bare, pack, home))
    for site in sites(loaded.printed):
        if site.sort in sorts:
            text = site.planted(Random(f"{seed} {site.path} {site.start}"))
            home = mission.id if (mission := pack.mission_at(site.path)) else ""
            new = _faults(bare, with_text(pack, site.path, text), home) - known(home)
            yield site, text, any(site.path in paths for paths, _ in new)


def _faults(edition, pack, home):
    """In one mission, or outside them all. To save time, the other missions' values are not listed again."""
    names, mission = copy(edition.names), pack.mission(home)
    names.values = list(walk(pack.model_copy(update={"missions": (mission,)}) if mission else pack))
    check, context = all_checks()["prose-mismatch"], CheckContext(pack, names, origins=edition.origins)
    faults = check.in_mission(context, mission) if mission else check.find(context)
    return {((fault.at.path, *(other.path for other in fault.others)), fault.message) for fault in faults}


def _report(seed, chosen, sorts=SORTS):
    total = Counter()
    for folder in chosen:
        counts = Counter()
        for site, text, is_found in outcomes(folder, seed, sorts):
            counts.update([site.sort, *[f"{site.sort} found"] * is_found])
            if not is_found and site.sort != "other":
                words = " ".join(text[max(0, site.start - 60) : site.end + 50].split())
                sys.stderr.write(f"missed ({site.sort}, {site.text[site.start : site.end]}) {site.path}: {words}\n")
        findings = unplanted(folder)
        sys.stderr.writelines(f"unplanted: {each.key}: {each.message}\n" for each in findings)
        counts.update(missions=mission_count(folder), findings=len(findings))
        sys.stdout.write(_row(f"`{folder.name}`", counts))
        total += counts
    sys.stdout.write(_row("All", total))


def _row(name, counts):
    found = " | ".join(f"{counts[f'{sort} found']} of {counts[sort]}" for sort in SORTS)
    return f"| {name} | {counts['missions']} | {found} | {counts['findings']} |\n"


if __name__ == "__main__":
    _report(next(iter(sys.argv[1:]), SEED), [Path(each).resolve() for each in sys.argv[2:]] or folders())
