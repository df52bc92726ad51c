"""Packs come in; every file that the site offers for printing goes out, by its path in the site."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from pydantic import TypeAdapter, with_config

from missiondeck.cache import Cache, digest_of_files
from missiondeck.cards.card import Deck
from missiondeck.cards.faults import file_findings
from missiondeck.cards.jobs import SheetsJob
from missiondeck.cards.look import Asset
from missiondeck.cards.press import BYTES_AS_TEXT, Job, Press, Printed, Progress
from missiondeck.cards.run import PrintRun
from missiondeck.cards.sheets import Layout
from missiondeck.cards.stock import Stock
from missiondeck.findings import Finding
from missiondeck.load.pack import LoadedPack
from missiondeck.model import paper

_BOOK_PAPER = "a4"


@with_config(BYTES_AS_TEXT)
@dataclass(frozen=True)
class Published:
    files: dict[str, bytes] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)


_STORED = TypeAdapter(Published)


def publish(packs: Sequence[LoadedPack], site_url: str, cache: Path, progress: Progress) -> Published:
    """A pack with a finding has no files. Without a `site_url`, cards have no QR code."""
    store = Cache(cache)
    keys = {loaded.id: ["published", loaded.folder, site_url, digest_of_files(loaded.files)] for loaded in packs}
    done = {name: _STORED.validate_json(data) for name, key in keys.items() if (data := store.get(key))}
    with Press(store, progress) as press:
        for name, published in _print([each for each in packs if each.id not in done], site_url, press).items():
            store.put(keys[name], _STORED.dump_json(published))
            done[name] = published
    files = {path: data for loaded in packs for path, data in done[loaded.id].files.items()}
    return Published(files, [finding for loaded in packs for finding in done[loaded.id].findings])


def _print(packs: list[LoadedPack], site_url: str, press: Press) -> dict[str, Published]:
    """All packs go through each stage together, so that no core waits for the last card of one."""
    results = {loaded.id: Published(findings=file_findings(loaded)) for loaded in packs}
    runs = [site_run(loaded, site_url) for loaded in packs if not results[loaded.id].findings]
    drawn = iter(press.run([job for run in runs for job in run.jobs], to_follow=4 * len(runs)))
    bindings: dict[str, Job] = {}
    for run in runs:
        printed, name = list(islice(drawn, len(run.jobs))), run.deck.loaded.id
        results[name].findings.extend(run.findings(printed))
        if not results[name].findings:
            results[name].files.update(_mission_files(run, printed))
            bindings[f"{name}/rulebook.pdf"] = run.book_job(printed, _BOOK_PAPER)
            bindings |= {f"{name}/cards.pdf": run.deck_job(printed)} if run.cards else {}
    _add(results, bindings, press, to_follow=2 * len(runs))
    _add(results, dict(pair for run in runs for pair in _sheets(run, results[run.deck.loaded.id])), press)
    return results


def site_run(loaded: LoadedPack, site_url: str) -> PrintRun:
    """The cards and the rulebook chapters that the site offers for a pack."""
    settings = loaded.printed.pack.theme.cards
    deck = Deck(loaded, Stock.of(settings), site_url)
    return PrintRun.of(deck, deck.subjects, paper.bleed(settings.bleed), _BOOK_PAPER, png=True)


def _mission_files(run: PrintRun, printed: list[Printed]) -> Iterator[tuple[str, bytes]]:
    for key, result in zip(run.cards, printed, strict=False):
        if result.png:
            yield f"{run.deck.loaded.id}/{key}/card.pdf", result.pdf
            yield f"{run.deck.loaded.id}/{key}/card.png", result.png


def _sheets(run: PrintRun, published: Published) -> Iterator[tuple[str, Job]]:
    deck, name = run.deck, run.deck.loaded.id
    for size in paper.PAPERS if f"{name}/cards.pdf" in published.files else ():
        layout = Layout(size, (deck.stock.width, deck.stock.height))
        cards = Asset.of(published.files[f"{name}/cards.pdf"])
        yield f"{name}/cards-{size}.pdf", SheetsJob(f"{deck.pack.name}: cards", deck.look, cards, layout)


def _add(results: dict[str, Published], jobs: dict[str, Job], press: Press, to_follow: int = 0) -> None:
    for path, printed in zip(jobs, press.run(list(jobs.values()), to_follow), strict=True):
        results[path.partition("/")[0]].files[path] = printed.pdf
