"""Time a project's builds, each beside what it is compared with in the same run."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from bench import projects
from bench.documents import write_documents
from bench.figure import Figure
from bench.stopwatch import Reading, median, run
from missiondeck.pipeline import pack_folders


def cold_build(root: Path) -> Reading:
    projects.forget_builds(root)
    return run(root, "missiondeck", "build")


def against_the_tools(root: Path, cold: Reading, runs: int) -> Figure:
    mkdocs = median(lambda: run(root / "build/mkdocs", "mkdocs", "build"), runs).seconds
    documents = write_documents(root)
    weasyprint = median(lambda: run(projects.REPOSITORY, "bench.one_pass", str(documents)), runs).seconds
    basis = f"{cold.seconds:.1f} s; MkDocs {mkdocs:.1f} s, WeasyPrint {weasyprint:.1f} s"
    return Figure("Cold build, to MkDocs and WeasyPrint", cold.seconds / (mkdocs + weasyprint), 1.5, "{:.2f}×", basis)


def rebuilds(root: Path, cold: Reading, runs: int) -> Iterator[Figure]:
    """The project has been built."""

    def after_an_edit(command: str) -> Reading:
        projects.edit_one_mission(root)
        return run(root, "missiondeck", command)

    same = median(lambda: run(root, "missiondeck", "build"), runs).seconds
    yield Figure("Rebuild with nothing changed, to cold", same / cold.seconds, 0.05, "{:.1%}", f"{same:.2f} s")
    edited = median(lambda: after_an_edit("build"), runs).seconds
    yield Figure("Rebuild after editing a mission, to cold", edited / cold.seconds, 0.35, "{:.0%}", f"{edited:.1f} s")
    check = median(lambda: after_an_edit("check"), runs).seconds
    yamllint = median(lambda: run(root, "yamllint", "content", may_fail=True), runs).seconds
    basis = f"{check:.2f} s; yamllint {yamllint:.2f} s"
    yield Figure("`check` after editing a mission, to yamllint", check / yamllint, 1, "{:.2f}×", basis)


def balance(root: Path, runs: int) -> Figure:
    """One command for each pack, against one `check` of them all. Each starts with nothing cached."""

    def cold(*arguments: str) -> float:
        projects.forget_builds(root)
        return run(root, "missiondeck", *arguments).cpu_seconds

    check = statistics.median(cold("check") for _ in range(runs))
    packs = statistics.median(sum(cold("balance", pack) for pack in pack_folders(root)) for _ in range(runs))
    return Figure(
        "Cold `balance`, to cold `check`", packs / check, 3, "{:.2f}×", f"{packs:.1f} s of CPU; {check:.1f} s"
    )


def ten_times(root: Path, cold: Reading) -> Iterator[Figure]:
    large = cold_build(projects.multiplied(root, 10))
    yield Figure("Ten times the missions: time", large.seconds / cold.seconds, 11, "{:.1f}×", f"{large.seconds:.0f} s")
    basis = f"{large.megabytes:.0f} MB to {cold.megabytes:.0f} MB"
    yield Figure("Ten times the missions: peak memory", large.megabytes / cold.megabytes, 3, "{:.1f}×", basis)
