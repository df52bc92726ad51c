"""Write each event's page, its standings, and a page for each round that shows the rules in force."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from markupsafe import Markup

from missiondeck.events import EventPlan, Pin, PlannedRound
from missiondeck.load import EVENTS
from missiondeck.model import Target
from missiondeck.present import EventText, address_of, relative, render, secondary_entry
from missiondeck.site.browser_data.events import desk_data, link_context, published_results
from missiondeck.site.page import PackPageContext, Page
from missiondeck.site.pages.mission import mission_page


def event_pages(plans: Sequence[EventPlan], old_roots: Mapping[str, str], has_pdfs: bool) -> Iterator[Page]:
    """The list of them all comes first. `old_roots` are the addresses of old releases, by their folders."""
    if plans:
        home, events = f"{EVENTS}/", [(plan, EventText(plan).dates()) for plan in plans]
        yield Page(home, "Events", render("site/events.md", events=events, link=partial(relative, page=home)))
    for plan in plans:
        pages = _Pages(plan, old_roots)
        yield from (pages.front(has_pdfs), pages.standings(), *map(pages.round, plan.rounds))


@dataclass(frozen=True)
class _Pages:
    plan: EventPlan
    old_roots: Mapping[str, str]

    def _pack_context(self, pin: Pin) -> PackPageContext:
        """A release has a shelf of its own only once the pack has moved on from it."""
        return PackPageContext(pin.loaded, folder=self.old_roots.get(pin.loaded.folder, ""))

    def _prose(self, page: str, round: PlannedRound | None) -> Callable[[str], Markup]:
        def href(pin: Pin, target: Target) -> str:
            return relative(self._pack_context(pin).moved(address_of(pin.loaded.printed.pack, target.path)), page)

        return partial(EventText(self.plan, round).prose, href=href)

    def _values(self, page: str, round: PlannedRound | None = None) -> dict[str, Any]:
        return {"plan": self.plan, "words": EventText(self.plan), "prose": self._prose(page, round)}

    def front(self, has_pdfs: bool) -> Page:
        plan = self.plan
        body = render(
            "site/event.md",
            **self._values(plan.address),
            link=partial(relative, page=plan.address),
            has_pdfs=has_pdfs,
            packs=[(pin, self._pack_context(pin).root) for pin in plan.pins],
            desk=desk_data(plan),
        )
        return Page(plan.address, plan.event.name, body, f"{EventText(plan).dates()}: the schedule and the results.")

    def standings(self) -> Page:
        plan, at = self.plan, f"{self.plan.address}standings/"
        data = {"desk": desk_data(plan), "results": published_results(plan)}
        body = render("site/event_standings.md", **self._values(at), **data, link=partial(relative, page=at))
        return Page(at, f"Standings: {plan.event.name}", body, "The standings, and each player's games.", in_menu=False)

    def round(self, round: PlannedRound) -> Page:
        at, mission, loaded = self.plan.address_of(round), round.shown, round.pin.loaded
        pack_context = PackPageContext(
            loaded, folder=self._pack_context(round.pin).root, elsewhere={f"{loaded.id}/{mission.id}/": at}
        )
        context = pack_context.render_context(mission.id)
        extra = {
            **self._values(at, round),
            "round": round,
            "link_context": link_context(self.plan, round),
            "secondaries": [(owners, secondary_entry(context, each)) for owners, each in round.held],
        }
        page = mission_page(replace(pack_context, extra=extra), mission, "event_round.md")
        return replace(page, title=f"{round.title}: {mission.name}", in_menu=False)
