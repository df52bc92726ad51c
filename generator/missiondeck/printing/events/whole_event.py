"""Print a whole event as one PDF, or report what stops it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, count

from markupsafe import Markup

from missiondeck.events import EventFile, EventPlan, PlannedRound
from missiondeck.model import walk
from missiondeck.present import EventText
from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.jobs import CardJob, DeckJob, SheetsJob
from missiondeck.printing.cards.sheets import SheetLayout
from missiondeck.printing.events.content import GameSheet, Part, RoundDeck, schedule_job
from missiondeck.printing.events.jobs import ScheduleJob, SheetJob
from missiondeck.printing.events.reference import needs_reference, reference_job
from missiondeck.printing.findings import fit_findings, glyph_findings
from missiondeck.printing.pdf.assemble import join_pdfs, pdf_bytes_of, share_fonts
from missiondeck.printing.pdf.bookmarks import Bookmark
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
class PrintPack:
    pdf: bytes = b""
    parts: tuple[Part, ...] = ()
    findings: list[Finding] = field(default_factory=list)


def print_pack(plan: EventPlan, source: EventFile, order: EventOrder, runner: JobRunner) -> PrintPack:
    """There is a PDF, whatever the findings, unless something could not be drawn at all."""
    sheets, faults = _game_sheets(plan, order, runner), _PrintFaults(plan, source)
    jobs = list(_in_order(sheets, order))
    printed = runner.run([job for _, _, job in jobs], to_follow=1)
    titles = [title for title, _, _ in jobs]
    made = list(printed)
    for round in plan.rounds if order.layouts else ():
        titles.append(f"Cards to cut and fold for {round.title}")
        made.append(_cards(plan, round, order, runner, faults))
    schedule, front = _schedule(plan, titles, made, order, runner)
    faults.note(sheets[0], schedule.text, front, "the schedule")
    for (_, sheet, job), result in zip(jobs, printed, strict=True):
        faults.note(
            sheet, job.html, result, f"the sheets of {sheet.round.title}" if job.record else "the reference sheet"
        )
    if not all(each.pdf for each in (front, *made)):
        return PrintPack(findings=faults.found)
    parts = _parts(["Schedule", *titles], [front, *made], 0)
    pdf = join_pdfs(each.pdf for each in (front, *made))
    share_fonts(pdf, sheets[0].deck.theme)
    bookmarks = [Bookmark(1, part.title, part.first - 1) for part in parts]
    return PrintPack(pdf_bytes_of(pdf, plan.event.name, bookmarks), parts, faults.found)


def _game_sheets(plan: EventPlan, order: EventOrder, runner: JobRunner) -> list[GameSheet]:
    """Each round's sheet is whole, unless a short one takes fewer pages."""

    def pages(sheets: Sequence[GameSheet]) -> list[int]:
        return [each.pages for each in runner.run([sheet.job(order.paper, order.site_url) for sheet in sheets], 1)]

    whole = [GameSheet(plan, round, order.decks[round.pin.loaded.folder]) for round in plan.rounds]
    taken = pages(whole)
    copies = plan.event.tables + plan.event.spares
    short = [replace(sheet, short=used > copies) for sheet, used in zip(whole, taken, strict=True)]
    return [
        tried if after < before else sheet
        for sheet, before, tried, after in zip(whole, taken, short, pages(short), strict=True)
    ]


def _in_order(sheets: Sequence[GameSheet], order: EventOrder) -> Iterator[tuple[str, GameSheet, SheetJob]]:
    """Each with its title. A reference sheet comes before the first round that needs it."""
    needing = list(filter(needs_reference, sheets))
    for sheet in sheets:
        sharing = [each for each in needing if each.deck is sheet.deck]
        if sharing and sharing[0] is sheet:
            title = f"Reference sheets for {EventText.numbers([each.round for each in sharing])}"
            yield title, sheet, reference_job(sharing, order.paper, order.site_url)
        yield f"{sheet.round.title}, {sheet.round.mission.name}", sheet, sheet.job(order.paper, order.site_url)


def _schedule(
    plan: EventPlan, titles: Sequence[str], printed: Sequence[JobResult], order: EventOrder, runner: JobRunner
) -> tuple[ScheduleJob, JobResult]:
    """It gives the pages of what follows it, which depend on its own length."""
    for pages in count(1):
        job = schedule_job(plan, _parts(titles, printed, pages), order.paper, order.site_url)
        (result,) = runner.run([job])
        if result.pages <= pages:
            break
    return job, result


def _parts(titles: Sequence[str], printed: Sequence[JobResult], before: int) -> tuple[Part, ...]:
    ends = (before + end for end in accumulate(each.pages for each in printed))
    return tuple(Part(title, end - each.pages + 1, end) for title, each, end in zip(titles, printed, ends, strict=True))


def _cards(
    plan: EventPlan, round: PlannedRound, order: EventOrder, runner: JobRunner, faults: "_PrintFaults"
) -> JobResult:
    """The mission's card for each table. Its QR code opens the round, so that it never leads to newer rules."""
    deck, key = RoundDeck(plan, round, order.decks[round.pin.loaded.folder]), round.mission.id
    card = replace(deck.card(key), link=order.site_url and order.site_url + plan.address_of(round))
    run = PrintRun(deck, {key: CardJob(card, bleed=0)}, None)
    (drawn,) = runner.run(run.jobs)
    if findings := run.findings([drawn]):
        faults.add(findings)
        return JobResult()
    copies = ((card.name, Asset.of(drawn.pdf), drawn.pages),) * plan.event.tables
    (whole,) = runner.run([DeckJob(card.name, deck.theme, copies)])
    return runner.run([SheetsJob(card.name, deck.theme, Asset.of(whole.pdf), order.layouts[deck.loaded.folder])])[0]


@dataclass
class _PrintFaults:
    """What cannot be printed, at the event's file if that is where it is written, and otherwise at the pack's."""

    plan: EventPlan
    source: EventFile
    found: list[Finding] = field(default_factory=list)

    def note(self, sheet: GameSheet, html: str, printed: JobResult, what: str) -> None:
        deck = sheet.deck
        paths, text = deck.subjects[sheet.round.mission.id].paths, Markup(html).unescape()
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
