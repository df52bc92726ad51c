"""Print a whole event as one PDF, or report what stops it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from markupsafe import Markup

from missiondeck.events import EventFile, EventPlan, PlannedRound
from missiondeck.model import walk
from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.jobs import CardJob, DeckJob, SheetsJob
from missiondeck.printing.cards.sheets import SheetLayout
from missiondeck.printing.events.content import round_job, schedule_job
from missiondeck.printing.findings import fit_findings, glyph_findings
from missiondeck.printing.pdf.assemble import Bookmark, join_pdfs, pdf_bytes_of, share_fonts
from missiondeck.printing.pdf.job_runner import JobResult, JobRunner
from missiondeck.printing.print_run import PrintRun
from missiondeck.printing.print_theme import Asset
from missiondeck.support import Finding


@dataclass(frozen=True)
class EventOrder:
    """`decks` are those of the pinned versions, by folder. Cards are printed if they have `layouts` too."""

    paper: str
    site_url: str
    decks: dict[str, Deck]
    layouts: dict[str, SheetLayout]


@dataclass(frozen=True)
class Part:
    """`first` and `last` are pages, counted from 1."""

    title: str
    first: int
    last: int


@dataclass(frozen=True)
class PrintPack:
    pdf: bytes = b""
    parts: tuple[Part, ...] = ()
    findings: list[Finding] = field(default_factory=list)


def print_pack(plan: EventPlan, source: EventFile, order: EventOrder, runner: JobRunner) -> PrintPack:
    decks = [order.decks[round.pin.loaded.folder] for round in plan.rounds]
    schedule = schedule_job(plan, order.paper, order.site_url)
    rounds = [round_job(plan, r, deck, order.paper, order.site_url) for r, deck in zip(plan.rounds, decks, strict=True)]
    printed = runner.run([schedule, *rounds])
    faults = _Faults(plan, source)
    faults.note(plan.rounds[0], decks[0], schedule.text, printed[0], "the schedule")
    for round, deck, job, result in zip(plan.rounds, decks, rounds, printed[1:], strict=True):
        faults.note(
            round, deck, job.frame + job.opening + job.text + job.record, result, f"the sheets of {round.title}"
        )
    titles = ["Schedule", *(f"{round.title}, {round.mission.name}" for round in plan.rounds)]
    for round in plan.rounds if order.layouts else ():
        titles.append(f"Cards to cut and fold for {round.title}")
        printed.append(_cards(plan, round, order, runner, faults))
    return PrintPack(findings=faults.found) if faults.found else _bound(plan, titles, printed, order)


def _cards(plan: EventPlan, round: PlannedRound, order: EventOrder, runner: JobRunner, faults: "_Faults") -> JobResult:
    """The mission's card for each table. Its QR code opens the round, so that it never leads to newer rules."""
    deck, key = order.decks[round.pin.loaded.folder], round.mission.id
    card = replace(deck.card(key), link=order.site_url and order.site_url + plan.address_of(round))
    run = PrintRun(deck, {key: CardJob(card, bleed=0)}, ())
    (drawn,) = runner.run(run.jobs)
    if findings := run.findings([drawn]):
        faults.add(findings)
        return JobResult()
    copies = ((card.name, Asset.of(drawn.pdf), drawn.pages),) * plan.event.tables
    (whole,) = runner.run([DeckJob(card.name, deck.theme, copies)])
    return runner.run([SheetsJob(card.name, deck.theme, Asset.of(whole.pdf), order.layouts[deck.loaded.folder])])[0]


def _bound(plan: EventPlan, titles: Sequence[str], printed: Sequence[JobResult], order: EventOrder) -> PrintPack:
    ends = accumulate(each.pages for each in printed)
    parts = tuple(
        Part(title, end - each.pages + 1, end) for title, each, end in zip(titles, printed, ends, strict=True)
    )
    pdf = join_pdfs(each.pdf for each in printed)
    share_fonts(pdf, next(iter(order.decks.values())).theme)
    pdf_bytes = pdf_bytes_of(pdf, plan.event.name, [Bookmark(1, part.title, part.first - 1) for part in parts])
    return PrintPack(pdf_bytes, parts)


@dataclass
class _Faults:
    """What cannot be printed, at the event's file if that is where it is written, and otherwise at the pack's."""

    plan: EventPlan
    source: EventFile
    found: list[Finding] = field(default_factory=list)

    def note(self, round: PlannedRound, deck: Deck, html: str, printed: JobResult, what: str) -> None:
        paths, text = deck.subjects[round.mission.id].paths, Markup(html).unescape()
        for character in sorted(set(text)):
            self.add(self._placed(glyph_findings(deck.loaded, deck.theme, character, paths), character))
        self.add(self._placed(fit_findings(deck.loaded, printed, paths, what), "".join(printed.spills[:1])))

    def _placed(self, findings: Iterator[Finding], words: str) -> list[Finding]:
        paths = (path for path, value in walk(self.plan.event) if words and isinstance(value, str) and words in value)
        if (path := next((each for each in paths if not each.endswith(".id")), None)) is None:
            return list(findings)
        return [replace(each, location=self.source.at(path, words), mission=None) for each in findings]

    def add(self, findings: Sequence[Finding]) -> None:
        known = {(each.check, each.location) for each in self.found}
        self.found += [each for each in findings if (each.check, each.location) not in known]
