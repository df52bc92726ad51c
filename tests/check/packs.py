"""Packs for the checker's tests, and their findings."""

from functools import cache

from missiondeck.cache import Cache
from missiondeck.check.base import Subject
from missiondeck.check.judge import run_checks
from missiondeck.check.run import all_checks, check_pack, subject_of
from missiondeck.folders import files_under
from missiondeck.load.pack import load_pack
from missiondeck.model.names import Names
from tests.projects import REPOSITORY, pack_of, shipped

CLEAN = REPOSITORY / "tests" / "packs" / "brinewatch"


@cache
def clean_pack():
    """An original pack for another game, with nothing wrong in it."""
    return load_pack(CLEAN.name, files_under(CLEAN, REPOSITORY)[0], cache=Cache.of(REPOSITORY))


@cache
def shipped_findings():
    return [finding for loaded in shipped().values() for finding in check_pack(loaded)]


def faults_in(check, pack):
    return [found.fault for found in run_checks([all_checks()[check]], Subject(pack, Names(pack)))]


def faults_of(check, files):
    """What one check finds in a pack that loads."""
    loaded = pack_of(files)
    assert not loaded.problems
    return [found.fault for found in run_checks([all_checks()[check]], subject_of(loaded, loaded.printed))]


def findings_of(files):
    """Every finding but those for what a short example leaves out."""
    return [finding for finding in check_pack(pack_of(files)) if finding.check != "missing-element"]
