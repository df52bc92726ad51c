"""An order for one PDF comes in; the PDF goes out, or the findings that stop it. See to `file_findings` first."""

from dataclasses import dataclass, field, replace

from missiondeck.cards.card import Deck
from missiondeck.cards.jobs import SheetsJob
from missiondeck.cards.look import Asset
from missiondeck.cards.press import Job, Press
from missiondeck.cards.run import PrintRun
from missiondeck.cards.sheets import Layout
from missiondeck.cards.summary import SummaryJob
from missiondeck.findings import Finding
from missiondeck.versions.reprint import Reprint


@dataclass(frozen=True)
class Order:
    """`keys` are the cards. Without a `layout` there is one face a page. A `reprint` puts its summary first."""

    keys: tuple[str, ...]
    bleed: float = 0
    layout: Layout | None = None
    reprint: Reprint | None = None


@dataclass(frozen=True)
class Delivery:
    """`long` are the names of those that take more than one card."""

    pdf: bytes = b""
    pages: int = 0
    findings: list[Finding] = field(default_factory=list)
    long: tuple[str, ...] = ()


def print_cards(deck: Deck, order: Order, press: Press) -> Delivery:
    run = PrintRun.of(deck, order.keys, order.bleed)
    drawn = press.run(run.jobs, to_follow=1)
    if findings := run.findings(drawn):
        return Delivery(findings=findings)
    made = _delivered(run.deck_job(drawn), press)
    if order.layout:
        made = _delivered(SheetsJob(f"{deck.pack.name}: cards", deck.look, Asset.of(made.pdf), order.layout), press)
    if order.reprint:
        made = _delivered(SummaryJob.of(deck, order.reprint, order.layout, Asset.of(made.pdf)), press)
    long = (job.card.name for job, printed in zip(run.cards.values(), drawn, strict=True) if printed.pages > 2)
    return replace(made, long=tuple(long))


def print_rulebook(deck: Deck, paper: str, press: Press) -> Delivery:
    run = PrintRun.of(deck, book=paper)
    drawn = press.run(run.jobs, to_follow=1)
    if findings := run.findings(drawn):
        return Delivery(findings=findings)
    return _delivered(run.book_job(drawn, paper), press)


def _delivered(job: Job, press: Press) -> Delivery:
    (printed,) = press.run([job])
    return Delivery(printed.pdf, printed.pages)
