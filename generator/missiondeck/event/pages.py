"""Events' plans come in; a page for each goes out, and one for each of its rounds that shows the rules in force."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from missiondeck.event import words
from missiondeck.event.data import context, desk_data
from missiondeck.event.plan import Pin, Plan, PlannedRound
from missiondeck.load.project import EVENTS
from missiondeck.model.names import Target
from missiondeck.present.addresses import address_of, relative
from missiondeck.present.rules import secondary_entry
from missiondeck.present.templates import render
from missiondeck.site.mission_page import mission_page
from missiondeck.site.page import Page, Shelf


def event_pages(plans: Sequence[Plan], old_roots: Mapping[str, str]) -> Iterator[Page]:
    """The list of them all comes first. `old_roots` are the addresses of old releases, by their folders."""
    if plans:
        home, events = f"{EVENTS}/", [(plan, words.dates(plan)) for plan in plans]
        yield Page(home, "Events", render("site/events.md", events=events, link=partial(relative, page=home)))
    for plan in plans:
        pages = _Pages(plan, old_roots)
        yield from (pages.front(), *map(pages.round, plan.rounds))


@dataclass(frozen=True)
class _Pages:
    plan: Plan
    old_roots: Mapping[str, str]

    def _shelf(self, pin: Pin) -> Shelf:
        """A release has a shelf of its own only once the pack has moved on from it."""
        return Shelf(pin.loaded, folder=self.old_roots.get(pin.loaded.folder, ""))

    def _prose(self, page: str) -> Callable[[str], Markup]:
        def href(pin: Pin, target: Target) -> str:
            return relative(self._shelf(pin).moved(address_of(pin.loaded.printed.pack, target.path)), page)

        return partial(self.plan.prose, href=href)

    def _values(self, page: str) -> dict[str, Any]:
        return {"plan": self.plan, "words": words, "prose": self._prose(page)}

    def front(self) -> Page:
        plan = self.plan
        body = render(
            "site/event.md",
            **self._values(plan.address),
            link=partial(relative, page=plan.address),
            packs=[(pin, self._shelf(pin).root) for pin in plan.pins],
            desk=desk_data(plan),
        )
        return Page(plan.address, plan.event.name, body, f"{words.dates(plan)}: the schedule and the results.")

    def round(self, round: PlannedRound) -> Page:
        at, mission, loaded = self.plan.address_of(round), round.mission, round.pin.loaded
        shelf = Shelf(loaded, folder=self._shelf(round.pin).root, elsewhere={f"{loaded.id}/{mission.id}/": at})
        reader = shelf.reader(mission.id)
        extra = {
            **self._values(at),
            "round": round,
            "context": context(self.plan, round),
            "secondaries": [(owners, secondary_entry(reader, each)) for owners, each in round.held],
        }
        page = mission_page(replace(shelf, extra=extra), mission, reader, "event_round.md")
        return replace(page, title=f"{round.title}: {mission.name}", in_menu=False)
