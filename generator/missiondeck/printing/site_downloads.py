"""Print every PDF and picture of a card that the site offers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from missiondeck.load import LoadedPack
from missiondeck.model import PAPERS, parse_bleed
from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.dimensions import CardDimensions
from missiondeck.printing.cards.jobs import SheetsJob
from missiondeck.printing.cards.sheets import SheetLayout
from missiondeck.printing.findings import file_findings
from missiondeck.printing.pdf.job_runner import Job, JobResult, JobRunner, Progress
from missiondeck.printing.print_run import PrintRun
from missiondeck.printing.print_theme import Asset
from missiondeck.support import Cache, Finding, SitePath, digest_of_files

_BOOK_PAPER = "a4"


@dataclass(frozen=True)
class Downloads:
    files: dict[SitePath, bytes] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)


def print_downloads(packs: Sequence[LoadedPack], site_url: str, cache: Cache, progress: Progress) -> Downloads:
    """A pack with a finding has no files. Without a `site_url`, cards have no QR code."""
    keys = {loaded.id: ["published", loaded.folder, site_url, digest_of_files(loaded.files)] for loaded in packs}
    done = {name: kept for name, key in keys.items() if (kept := cache.get(Downloads, key))}
    with JobRunner(cache, progress) as runner:
        for name, published in _print([each for each in packs if each.id not in done], site_url, runner).items():
            cache.put(Downloads, keys[name], published)
            done[name] = published
    files = {path: data for loaded in packs for path, data in done[loaded.id].files.items()}
    return Downloads(files, [finding for loaded in packs for finding in done[loaded.id].findings])


def _print(packs: list[LoadedPack], site_url: str, runner: JobRunner) -> dict[str, Downloads]:
    """All packs go through each stage together, so that no core waits for the last card of one."""
    results = {loaded.id: Downloads(findings=file_findings(loaded)) for loaded in packs}
    runs = [site_run(loaded, site_url) for loaded in packs if not results[loaded.id].findings]
    drawn = iter(runner.run([job for run in runs for job in run.jobs], to_follow=3 * len(runs)))
    bindings: dict[str, Job] = {}
    for run in runs:
        printed, name = list(islice(drawn, len(run.jobs))), run.deck.loaded.id
        results[name].findings.extend(run.findings(printed))
        if not results[name].findings:
            results[name].files.update(_mission_files(run, printed))
            results[name].files[f"{name}/rulebook.pdf"] = printed[0].pdf
            bindings |= {f"{name}/cards.pdf": run.deck_job(printed)} if run.cards else {}
    _add(results, bindings, runner, to_follow=2 * len(runs))
    _add(results, dict(pair for run in runs for pair in _sheets(run, results[run.deck.loaded.id])), runner)
    return results


def site_run(loaded: LoadedPack, site_url: str) -> PrintRun:
    """The cards and the rulebook that the site offers for a pack."""
    settings = loaded.printed.pack.theme.cards
    deck = Deck(loaded, CardDimensions.of(settings), site_url)
    return PrintRun.of(deck, deck.subjects, parse_bleed(settings.bleed), _BOOK_PAPER, png=True)


def _mission_files(run: PrintRun, printed: list[JobResult]) -> Iterator[tuple[str, bytes]]:
    for key, result in zip(run.cards, run.of_cards(printed), strict=True):
        if result.png:
            yield f"{run.deck.loaded.id}/{key}/card.pdf", result.pdf
            yield f"{run.deck.loaded.id}/{key}/card.png", result.png


def _sheets(run: PrintRun, published: Downloads) -> Iterator[tuple[str, Job]]:
    deck, name = run.deck, run.deck.loaded.id
    for size in PAPERS if f"{name}/cards.pdf" in published.files else ():
        layout = SheetLayout(size, (deck.dimensions.width, deck.dimensions.height))
        cards = Asset.of(published.files[f"{name}/cards.pdf"])
        yield f"{name}/cards-{size}.pdf", SheetsJob(f"{deck.pack.name}: cards", deck.theme, cards, layout)


def _add(results: dict[str, Downloads], jobs: dict[str, Job], runner: JobRunner, to_follow: int = 0) -> None:
    for path, printed in zip(jobs, runner.run(list(jobs.values()), to_follow), strict=True):
        results[path.partition("/")[0]].files[path] = printed.pdf
