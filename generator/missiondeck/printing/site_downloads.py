"""Print every PDF and picture of a card that the site offers."""

from collections.abc import Iterator, Mapping, Sequence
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


def _print(packs: Sequence[LoadedPack], site_url: str, runner: JobRunner) -> dict[str, Downloads]:
    """The packs go through each stage together, so that no core waits for the last card of one."""
    results = {loaded.id: Downloads(findings=file_findings(loaded)) for loaded in packs}
    runs = {loaded.id: site_run(loaded, site_url) for loaded in packs if not results[loaded.id].findings}
    drawn = _run_each({name: run.jobs for name, run in runs.items()}, runner, to_follow=5 * len(runs))
    for name, run in runs.items():
        results[name].findings.extend(run.findings(drawn[name]))
    joining = {name: _joining(run, drawn[name]) for name, run in runs.items() if not results[name].findings}
    last: dict[str, Job] = {}
    for name, (frame, *decks) in _run_each(joining, runner, to_follow=3 * len(joining)).items():
        run, made = runs[name], results[name]
        made.findings.extend(run.frame_findings(frame))
        if not made.findings:
            made.files.update(_mission_files(run, drawn[name]))
            last[f"{name}/rulebook.pdf"] = run.binding_job(drawn[name], frame)
            for deck in decks:
                made.files[f"{name}/cards.pdf"] = deck.pdf
                last.update(_sheets(run.deck, Asset.of(deck.pdf)))
    for path, printed in zip(last, runner.run(list(last.values())), strict=True):
        results[path.partition("/")[0]].files[path] = printed.pdf
    return results


def site_run(loaded: LoadedPack, site_url: str) -> PrintRun:
    """The cards and the rulebook that the site offers for a pack."""
    settings = loaded.printed.pack.theme.cards
    deck = Deck(loaded, CardDimensions.of(settings), site_url)
    return PrintRun.of(deck, deck.subjects, parse_bleed(settings.bleed), _BOOK_PAPER, png=True)


def _run_each(jobs: Mapping[str, Sequence[Job]], runner: JobRunner, to_follow: int) -> dict[str, list[JobResult]]:
    results = iter(runner.run([job for some in jobs.values() for job in some], to_follow))
    return {name: list(islice(results, len(some))) for name, some in jobs.items()}


def _joining(run: PrintRun, drawn: list[JobResult]) -> list[Job]:
    """The rulebook's frame, and the deck if there are any cards."""
    return [run.frame_job(drawn), *([run.deck_job(drawn)] if run.cards else [])]


def _mission_files(run: PrintRun, printed: list[JobResult]) -> Iterator[tuple[str, bytes]]:
    for key, result in zip(run.cards, run.of_cards(printed), strict=True):
        if result.png:
            yield f"{run.deck.loaded.id}/{key}/card.pdf", result.pdf
            yield f"{run.deck.loaded.id}/{key}/card.png", result.png


def _sheets(deck: Deck, cards: Asset) -> Iterator[tuple[str, Job]]:
    for size in PAPERS:
        layout = SheetLayout(size, (deck.dimensions.width, deck.dimensions.height))
        yield f"{deck.loaded.id}/cards-{size}.pdf", SheetsJob(f"{deck.pack.name}: cards", deck.theme, cards, layout)
