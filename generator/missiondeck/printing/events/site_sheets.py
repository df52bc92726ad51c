"""Print the sheets that the site offers for each event."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from missiondeck.events import EventFile, EventPlan
from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.dimensions import CardDimensions
from missiondeck.printing.events.whole_event import EventOrder, print_pack
from missiondeck.printing.findings import file_findings
from missiondeck.printing.pdf.job_runner import JobRunner, Progress
from missiondeck.printing.site_downloads import Downloads
from missiondeck.support import Cache, digest_of_files


def print_event_downloads(
    events: Sequence[tuple[EventPlan, EventFile]], site_url: str, cache: Cache, progress: Progress
) -> Downloads:
    """A fault in an event's sheets is only a warning here, as its pages and its desk work without them."""
    whole = Downloads()
    with JobRunner(cache, progress) as runner:
        for plan, source in events:
            written = [[name, text] for name, text in source.texts.items() if not name.endswith(".json")]
            packs = [[pin.loaded.folder, digest_of_files(pin.loaded.files)] for pin in plan.pins]
            key = ["event sheets", site_url, repr([written, packs])]
            made = cache.get_or_make(Downloads, key, partial(_print, plan, source, site_url, runner))
            whole.files.update(made.files)
            whole.findings.extend(replace(each, severity="warning") for each in made.findings)
    return whole


def _print(plan: EventPlan, source: EventFile, site_url: str, runner: JobRunner) -> Downloads:
    used = {round.pin.loaded.folder: round.pin.loaded for round in plan.rounds}
    if findings := [finding for loaded in used.values() for finding in file_findings(loaded)]:
        return Downloads(findings=findings)
    decks = {key: Deck(each, CardDimensions.of(each.printed.pack.theme.cards), "") for key, each in used.items()}
    made = print_pack(plan, source, EventOrder(plan.event.paper, site_url, decks, {}), runner)
    return Downloads({plan.sheets_address: made.pdf} if made.pdf else {}, made.findings)
