"""Run a build: check the project, then write its pages and draw its cards side by side."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from missiondeck.check import report_on
from missiondeck.events import EventPlan, Events, load_events
from missiondeck.load import LoadedPack, PackFolder, Project
from missiondeck.pipeline.disk_cache import DiskCache
from missiondeck.pipeline.project_folder import read_project
from missiondeck.pipeline.site_build.mkdocs_config import own_files, read_config, site_url
from missiondeck.pipeline.site_build.mkdocs_runner import MkDocsProject, run_mkdocs
from missiondeck.pipeline.site_build.output_folder import check_destination, has_editor, update_site
from missiondeck.pipeline.site_build.up_to_date import BuildStamp
from missiondeck.pipeline.site_build.work_folder import work_folder
from missiondeck.releases import released_project
from missiondeck.site import header_look, site_files, theme_files, with_offline_copy
from missiondeck.support import NO_CACHE, Cache, Finding, SitePath, second_process

# Told what is being done, and how many of how many parts of it are finished.
Progress = Callable[[str, int, int], None]
_FOR_PAGES = ("missiondeck.pipeline.site_build.stages", "missiondeck.site.whole_site", "mkdocs.commands.build")


@dataclass(frozen=True)
class BuildResult:
    """`findings` are the open ones. If any of them blocks, the last site stands."""

    packs: tuple[LoadedPack, ...]
    findings: list[Finding]
    events: Events

    @property
    def failed(self) -> bool:
        return any(finding.blocks for finding in self.findings)

    @property
    def published_events(self) -> list[EventPlan]:
        return self.events.plans_on(self.packs)


def build_site(root: Path, out: Path, cards: bool, released: bool, progress: Progress) -> BuildResult:
    check_destination(root, out)
    with (
        work_folder(root, lambda: progress("Waiting for another build of this project", 0, 1)) as work,
        second_process(_FOR_PAGES) if cards else nullcontext() as start,
    ):
        progress("Checking", 0, 1)
        stamp, built = BuildStamp.of(root, cards, released), check_site(root, released)
        if built.failed:
            return built
        progress("Writing pages", 0, 1)
        events, editor = built.published_events, has_editor(out)
        pages = partial(render_site, root, built.packs, cards, work, events, DiskCache(root), editor)
        if start:
            written = start(pages)
            printed, findings = draw_cards(root, built, progress)
            files, built = written.result() | printed, replace(built, findings=built.findings + findings)
        else:
            files = pages()
        files = with_offline_copy(files, str(read_config(root)["site_name"]))
        if not built.failed:
            update_site(out, files, work)
        if not built.findings:  # a warning should be seen on every build
            stamp.put_on(out, files)
        DiskCache(root).prune()
        return built


def check_site(root: Path, released: bool = False) -> BuildResult:
    project = read_project(root)
    return check_loaded(root, project, load_packs(root, project), released)


def check_loaded(root: Path, project: Project, packs: tuple[LoadedPack, ...], released: bool = False) -> BuildResult:
    """The first of a build's three steps, which a preview takes one at a time."""
    cache, folders = DiskCache(root), project.packs
    events = load_events(project, packs)
    if released:
        packs, findings = released_project(packs)
    else:
        reports = (report_on(folder, cache, loaded) for folder, loaded in zip(folders, packs, strict=True))
        findings = [finding for report in reports for finding in report.findings if finding.erratum is None]
    return BuildResult(packs, findings + events.findings + project.findings, events)


def load_packs(root: Path, project: Project, known: Sequence[LoadedPack] = ()) -> tuple[LoadedPack, ...]:
    """`known` packs may be used again."""
    return tuple(_unchanged(folder, known) or folder.load(DiskCache(root)) for folder in project.packs)


def _unchanged(folder: PackFolder, known: Sequence[LoadedPack]) -> LoadedPack | None:
    """What a folder holds unread is among its pack's problems and warnings, so a pack with any is loaded again."""
    clean = (each for each in known if not (each.problems or each.warnings or folder.unread))
    return next((each for each in clean if (each.folder, each.files) == (folder.folder, folder.files)), None)


def draw_cards(root: Path, built: BuildResult, progress: Progress) -> tuple[dict[str, bytes], list[Finding]]:
    """Every file that is for printing, and what did not fit."""
    from missiondeck.printing import print_downloads, print_event_downloads

    printed = print_downloads(
        built.packs, site_url(root), DiskCache(root), lambda *parts: progress("Drawing cards", *parts)
    )
    published = built.published_events
    events = [
        (each.plan, each.source) for each in built.events.all if each.plan and any(each.plan is p for p in published)
    ]
    sheets = print_event_downloads(
        events, site_url(root), DiskCache(root), lambda *parts: progress("Drawing event sheets", *parts)
    )
    # A fault in a pack is found on its cards too.
    known = {(each.check, each.location) for each in printed.findings}
    fresh = [each for each in sheets.findings if (each.check, each.location) not in known]
    return printed.files | sheets.files, printed.findings + fresh


def render_site(
    root: Path,
    packs: tuple[LoadedPack, ...],
    cards: bool,
    work: Path,
    events: Sequence[EventPlan] = (),
    cache: Cache = NO_CACHE,
    editor: bool = False,
) -> dict[str, bytes]:
    """Every file of the site but the cards and the offline copy, by its name from the site's root."""
    return run_mkdocs(mkdocs_project(root, packs, cards, events, cache, editor), work / "mkdocs", cache)


def mkdocs_project(
    root: Path,
    packs: tuple[LoadedPack, ...],
    cards: bool,
    events: Sequence[EventPlan],
    cache: Cache,
    editor: bool = False,
) -> MkDocsProject:
    config = read_config(root)
    description = str(config.get("site_description", ""))
    site = site_files(packs, str(config["site_name"]), description, cards, events)
    docs = own_files(root, config) | site.files
    extra = {**config["extra"], "header": header_look(packs), "has_editor": editor}
    theme = cache.get_or_make(dict[SitePath, bytes], ["theme"], theme_files)
    return MkDocsProject(config | {"nav": site.menu, "extra": extra}, docs, theme)
