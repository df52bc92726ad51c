"""A campaign's rules in words, and the rows of its log sheet."""

from dataclasses import dataclass

from markupsafe import Markup

from missiondeck.model import Appearance, join, name_from_key, pick, squash
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.scoring import CampaignPlan, PlannedRoute, Stop, is_fate_named
from missiondeck.support import listed, with_minus


@dataclass(frozen=True)
class RouteView(View):
    after: str
    then: str


@dataclass(frozen=True)
class StopView(View):
    """`routes` are empty in a campaign that only follows its list."""

    name: str
    href: str | None
    text: Markup
    needs: str
    routes: tuple[RouteView, ...]
    notes: Notes


@dataclass(frozen=True)
class StockView(View):
    name: str
    starts: int
    limit: str
    text: Markup
    notes: Notes


@dataclass(frozen=True)
class EndingView(View):
    name: str
    text: Markup


@dataclass(frozen=True)
class UnitRow(View):
    name: str
    pilots: tuple[str, ...]
    side: str
    count: int


@dataclass(frozen=True)
class CampaignView(View):
    """A campaign that `is_in_order` plays each mission once, as listed."""

    anchor: str
    text: Markup
    carried: str
    is_in_order: bool
    stops: tuple[StopView, ...]
    stocks: tuple[StockView, ...]
    endings: tuple[EndingView, ...]
    units: tuple[UnitRow, ...]
    headings: tuple[str, ...]
    notes: Notes


def campaign_view(context: RenderContext, plan: CampaignPlan) -> CampaignView:
    campaign, stops, units = plan.campaign, plan.stops.values(), _unit_rows(plan)
    return CampaignView(
        anchor=context.anchor(plan.path),
        text=context.prose(campaign.text, plan.path),
        carried=_carried(plan) if units else "",
        is_in_order=all(route.to == stop.routes[-1].to for stop in stops for route in stop.taken),
        stops=tuple(_stop(context, plan, stop) for stop in stops),
        stocks=tuple(
            StockView(
                each.name,
                each.starts,
                f"At most {each.max_per_unit} for each unit." if each.max_per_unit else "",
                context.phrase(each.text, plan.path),
                context.notes(join(plan.path, "stocks", each.id)),
            )
            for each in campaign.stocks
        ),
        endings=tuple(EndingView(each.name, context.phrase(each.text, plan.path)) for each in campaign.endings),
        units=units,
        headings=campaign.notes,
        notes=context.notes(plan.path),
    )


def _stop(context: RenderContext, plan: CampaignPlan, stop: Stop) -> StopView:
    has_routes = any(each.written.next for each in plan.stops.values())
    missions = context.loaded.corrected.pack.missions
    sources = dict.fromkeys(unit.source.name for unit in stop.units if unit.source)
    results = [one.name for fact in stop.mission.scoring.facts if (one := pick(missions, fact.result_of))]
    needs = [f"the {what} of {listed(names)}" for what, names in (("survivors", sources), ("result", results)) if names]
    return StopView(
        stop.mission.name,
        context.href(stop.mission.id),
        context.phrase(stop.written.text, stop.path),
        f"It uses {', and '.join(needs)}." if needs else "",
        tuple(RouteView(_after(stop, route), _then(plan, route)) for route in stop.taken) if has_routes else (),
        context.notes(stop.path),
    )


def _after(stop: Stop, route: PlannedRoute) -> str:
    name = route.written.name if route.written else ""
    if not route.outcomes and squash(name) in ("", "otherwise"):
        return "Otherwise" if stop.taken[1:] else "Then"
    if route.outcomes:
        return name_from_key(name)
    winners = [side.name for side in stop.mission.sides if side.id in route.winners]
    return f"A win for {listed(winners)}" if winners else "A draw"


def _then(plan: CampaignPlan, route: PlannedRoute) -> str:
    ending, stocks = pick(plan.campaign.endings, route.ending), plan.campaign.stocks
    end = f"the campaign ends in {ending.name}" if ending else "the campaign ends"
    gains = [f"{each.name} {with_minus(f'{route.gains[each.id]:+}')}" for each in stocks if each.id in route.gains]
    return (f"play {plan.stops[route.to].mission.name}" if route.to else end) + f" ({', '.join(gains)})" * bool(gains)


def _carried(plan: CampaignPlan) -> str:
    fates = (fate for stop in plan.stops.values() if stop.program for fate in stop.program.fates)
    names = dict.fromkeys(fate.name for fate in fates if any(is_fate_named(fate, name) for name in plan.campaign.lost))
    return f"A unit is out of the campaign once it is: {listed(names, 'or')}." if names else ""


def _unit_rows(plan: CampaignPlan) -> tuple[UnitRow, ...]:
    units: dict[str, list[Appearance]] = {}
    for stop in plan.stops.values():
        for unit in (each for each in stop.units if plan.follows(stop, each)):
            units.setdefault(unit.unit, []).append(unit)
    rows = [
        UnitRow(
            f"{(entry := each[0].entry).unit.unit} {entry.unit.name}".strip(),
            tuple(dict.fromkeys(filter(None, (one.entry.unit.pilot for one in each)))),
            entry.side.name,
            entry.unit.count,
        )
        for each in units.values()
    ]
    sides = [row.side for row in rows]
    return tuple(sorted(rows, key=lambda row: sides.index(row.side)))
