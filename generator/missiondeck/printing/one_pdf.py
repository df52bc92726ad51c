"""Print the one PDF that `missiondeck cards` asks for. Check `file_findings` first."""

from dataclasses import dataclass, field, replace

from missiondeck.diff import Reprint
from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.jobs import SheetsJob
from missiondeck.printing.cards.reprint_summary import SummaryJob
from missiondeck.printing.cards.sheets import SheetLayout
from missiondeck.printing.pdf.job_runner import Job, JobRunner
from missiondeck.printing.print_run import PrintRun
from missiondeck.printing.print_theme import Asset
from missiondeck.support import Finding


@dataclass(frozen=True)
class CardOrder:
    """`keys` are the cards. Without a `layout` there is one face a page. A `reprint` puts its summary first."""

    keys: tuple[str, ...]
    bleed: float = 0
    layout: SheetLayout | None = None
    reprint: Reprint | None = None


@dataclass(frozen=True)
class PrintResult:
    """`long` are the names of those that take more than one card."""

    pdf: bytes = b""
    pages: int = 0
    findings: list[Finding] = field(default_factory=list)
    long: tuple[str, ...] = ()


def print_cards(deck: Deck, order: CardOrder, runner: JobRunner) -> PrintResult:
    run = PrintRun.of(deck, order.keys, order.bleed)
    drawn = runner.run(run.jobs, to_follow=1)
    if findings := run.findings(drawn):
        return PrintResult(findings=findings)
    made = _delivered(run.deck_job(drawn), runner)
    if order.layout:
        made = _delivered(SheetsJob(f"{deck.pack.name}: cards", deck.theme, Asset.of(made.pdf), order.layout), runner)
    if order.reprint:
        made = _delivered(SummaryJob.of(deck, order.reprint, order.layout, Asset.of(made.pdf)), runner)
    long = (job.card.name for job, printed in zip(run.cards.values(), drawn, strict=True) if printed.pages > 2)
    return replace(made, long=tuple(long))


def print_rulebook(deck: Deck, paper: str, runner: JobRunner) -> PrintResult:
    run = PrintRun.of(deck, book=paper)
    drawn = runner.run(run.jobs, to_follow=2)
    if findings := run.findings(drawn):
        return PrintResult(findings=findings)
    (frame,) = runner.run([run.frame_job(drawn)], to_follow=1)
    findings = run.frame_findings(frame)
    return PrintResult(findings=findings) if findings else _delivered(run.binding_job(drawn, frame), runner)


def _delivered(job: Job, runner: JobRunner) -> PrintResult:
    (printed,) = runner.run([job])
    return PrintResult(printed.pdf, printed.pages)
