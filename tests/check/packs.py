"""Packs for the checker's tests, and their findings."""

from functools import cache

from missiondeck.check import check_pack
from missiondeck.check.base import CheckContext
from missiondeck.check.pack import all_checks, context_of
from missiondeck.check.runner import run_checks
from missiondeck.load import load_pack
from missiondeck.model import Names
from missiondeck.pipeline import DiskCache
from missiondeck.pipeline.folders import files_under
from tests.projects import REPOSITORY, pack_of, shipped

CLEAN = REPOSITORY / "tests" / "packs" / "brinewatch"


@cache
def clean_pack():
    """An original pack for another game, with nothing wrong in it."""
    return load_pack(CLEAN.name, files_under(CLEAN, REPOSITORY)[0], cache=DiskCache(REPOSITORY))


@cache
def shipped_findings():
    return [finding for loaded in shipped().values() for finding in check_pack(loaded)]


def faults_in(check, pack):
    return [found.fault for found in run_checks([all_checks()[check]], CheckContext(pack, Names(pack)))]


def faults_of(check, files):
    """What one check finds in a pack that loads."""
    loaded = pack_of(files)
    assert not loaded.problems
    return [found.fault for found in run_checks([all_checks()[check]], context_of(loaded, loaded.printed))]


def findings_of(files):
    """Every finding but those for what a short example leaves out."""
    return [finding for finding in check_pack(pack_of(files)) if finding.check != "missing-element"]
