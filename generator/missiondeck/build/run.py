"""A project's folder comes in; it is checked and, unless that finds an open error, its site is built."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from missiondeck.build.config import own_files, read_config, site_url
from missiondeck.build.output import check_destination, swap_in
from missiondeck.build.stage import lay_out, run_mkdocs
from missiondeck.build.stamp import Stamp
from missiondeck.cache import Cache
from missiondeck.check.project import report_on
from missiondeck.event.load import Events, load_events
from missiondeck.event.plan import Plan
from missiondeck.findings import Finding
from missiondeck.load.pack import LoadedPack
from missiondeck.load.project import read_project
from missiondeck.site.assets import theme_files
from missiondeck.site.files import site_files
from missiondeck.site.offline import with_offline_copy
from missiondeck.versions.frozen import released_project
from missiondeck.workers import meanwhile

# Told what is being done, and how many of how many parts of it are finished.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Built:
    """`findings` are the open ones. If any of them blocks, the last site stands."""

    packs: tuple[LoadedPack, ...]
    findings: list[Finding]
    events: Events

    @property
    def failed(self) -> bool:
        return any(finding.blocks for finding in self.findings)


def build_site(root: Path, out: Path, cards: bool, released: bool, progress: Progress) -> Built:
    check_destination(root, out)
    progress("Checking", 0, 1)
    stamp, built = Stamp.of(root, cards, released), check_site(root, released)
    if built.failed:
        return built
    progress("Writing pages", 0, 1)
    pages = partial(write_pages, root, built, cards, root / "build")
    if cards:
        with meanwhile(pages) as written:
            printed, findings = draw_cards(root, built, progress)
        files, built = written.result() | printed, replace(built, findings=built.findings + findings)
    else:
        files = pages()
    files = with_offline_copy(files, str(read_config(root)["site_name"]))
    if not built.failed:
        swap_in(out, files)
    if not built.findings:  # a warning should be seen on every build
        stamp.put_on(files)
    Cache.of(root).prune()
    return built


def check_site(root: Path, released: bool = False) -> Built:
    """The first of a build's three steps, which a preview takes one at a time."""
    cache = Cache.of(root)
    folders = read_project(root)
    packs = tuple(folder.load(cache) for folder in folders)
    events = load_events(root, packs)
    if released:
        packs, findings = released_project(packs)
    else:
        reports = (report_on(folder, cache, loaded) for folder, loaded in zip(folders, packs, strict=True))
        findings = [finding for report in reports for finding in report.findings if finding.erratum is None]
    return Built(packs, findings + events.findings, events)


def write_pages(root: Path, built: Built, cards: bool, work: Path) -> dict[str, bytes]:
    return render_site(root, built.packs, cards, work, built.events.plans_on(built.packs))


def draw_cards(root: Path, built: Built, progress: Progress) -> tuple[dict[str, bytes], list[Finding]]:
    """Every file that is for printing, and what did not fit."""
    from missiondeck.cards.publish import publish

    cache = Cache.of(root).folder
    printed = publish(built.packs, site_url(root), cache, lambda *parts: progress("Drawing cards", *parts))
    return printed.files, printed.findings


def render_site(
    root: Path, packs: tuple[LoadedPack, ...], cards: bool, work: Path, events: Sequence[Plan] = ()
) -> dict[str, bytes]:
    """Every file of the site but the cards and the offline copy, by its name from the site's root."""
    config = read_config(root)
    description = str(config.get("site_description", ""))
    site = site_files(packs, str(config["site_name"]), description, cards, events)
    docs = own_files(root, config) | site.files
    lay_out(work / "mkdocs", config | {"nav": site.menu}, docs, theme_files(Cache(work / "cache")))
    return run_mkdocs(work / "mkdocs")
