"""Time a project's commands, each beside what it is compared with in the same run."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from bench.documents import write_documents
from bench.figure import Figure
from bench.generated import generated_project
from bench.projects import REPOSITORY, Bench, cold_run, edit_one_mission, shipped
from bench.stopwatch import QUICK_RUNS, Reading, median, run
from missiondeck.pipeline import pack_folders
from missiondeck.releases import VERSIONS_FOLDER

# As many as the middle one of the shipped packs has.
_MISSIONS = 7


def against_the_tools(bench: Bench) -> Iterator[Figure]:
    """In CPU time, since a build uses every core and the tools use one."""
    cold, mkdocs, documents = bench.cold.cpu_seconds, bench.mkdocs.cpu_seconds, write_documents(bench.built)
    weasyprint = median(lambda: run(REPOSITORY, "bench.one_pass", str(documents)), bench.runs).cpu_seconds
    basis = f"{cold:.1f} s of CPU; MkDocs {mkdocs:.1f} s, WeasyPrint {weasyprint:.1f} s"
    yield Figure("Cold build, to MkDocs and WeasyPrint", cold / (mkdocs + weasyprint), 1.4, "{:.2f}×", basis)


def rebuilds(bench: Bench) -> Iterator[Figure]:
    root, cold = bench.built, bench.cold.seconds
    same = median(lambda: run(root, "missiondeck", "build")).seconds
    yield Figure("Build with nothing changed, to cold", same / cold, 0.02, "{:.1%}", f"{same:.2f} s; {cold:.1f} s")
    edited = median(lambda: _after_an_edit(root, "build")).seconds
    yield Figure("Build after editing a mission, to cold", edited / cold, 0.12, "{:.1%}", f"{edited:.1f} s")


def _after_an_edit(root: Path, command: str, one_core: bool = False) -> Reading:
    edit_one_mission(root)
    return run(root, "missiondeck", command, one_core=one_core)


def check(bench: Bench) -> Iterator[Figure]:
    """The two take turns, so that a slow spell of the machine falls on both."""
    root = shipped(bench.scratch / "checked")
    files = (file.relative_to(root) for file in root.glob("content/**/*.yaml"))
    working = sorted(str(file) for file in files if VERSIONS_FOLDER not in file.parts)
    run(root, "missiondeck", "check")
    turns = [
        (_after_an_edit(root, "check", one_core=True), run(root, "yamllint", *working, may_fail=True, one_core=True))
        for _ in range(QUICK_RUNS)
    ]
    ours, yamllint = (statistics.median(each.seconds for each in side) for side in zip(*turns, strict=True))
    basis = f"{ours:.2f} s; yamllint {yamllint:.2f} s"
    yield Figure("`check` after editing a mission, to yamllint", ours / yamllint, 0.6, "{:.2f}×", basis)


def balance(bench: Bench) -> Iterator[Figure]:
    """One command for each pack, against one `check` of them all. Each starts with nothing cached."""
    root, runs = shipped(bench.scratch / "balanced"), range(bench.runs)
    checked = statistics.median(cold_run(root, "check").cpu_seconds for _ in runs)
    packs = statistics.median(sum(cold_run(root, "balance", p).cpu_seconds for p in pack_folders(root)) for _ in runs)
    basis = f"{packs:.1f} s of CPU; {checked:.1f} s"
    yield Figure("Cold `balance`, to cold `check`", packs / checked, 3, "{:.2f}×", basis)


def ten_times(bench: Bench) -> Iterator[Figure]:
    def cold_build(missions: int) -> Reading:
        root = generated_project(bench.scratch / f"generated-{missions}", missions)
        return median(lambda: cold_run(root, "build"), bench.runs)

    small, large = cold_build(_MISSIONS), cold_build(10 * _MISSIONS)
    basis = f"{large.seconds:.0f} s; {small.seconds:.1f} s"
    yield Figure("Ten times the missions: time", large.seconds / small.seconds, 10, "{:.1f}×", basis)
    basis = f"{large.megabytes:.0f} MB; {small.megabytes:.0f} MB"
    yield Figure("Ten times the missions: peak memory", large.megabytes / small.megabytes, 2, "{:.1f}×", basis)
