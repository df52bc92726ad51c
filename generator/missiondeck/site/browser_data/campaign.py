"""Build the data that a campaign's page reads. It follows the errata's corrections.

The same shapes are JSDoc types in `assets/js/campaign/standing.js`.
"""

from collections.abc import Iterator, Mapping
from typing import TypedDict

from missiondeck.model import Appearance, is_within, join, pick, slug
from missiondeck.present import RenderContext, outcome_heading
from missiondeck.scoring import CampaignPlan, IdAndName, Program, Stop, is_fate_named, outcome_key


class ListedUnitData(TypedDict):
    key: str
    unit: str
    name: str
    pilot: str
    pilotName: str
    side: str
    count: int
    optional: bool
    source: str | None
    rules: list[str]


class CampaignOutcomeData(TypedDict):
    key: str
    id: str
    name: str
    winner: str


class CampaignContestData(TypedDict):
    name: str
    outcomes: list[CampaignOutcomeData]


class RouteData(TypedDict):
    outcomes: tuple[str, ...]
    winners: tuple[str, ...]
    to: str | None
    ending: str | None
    gains: Mapping[str, int]


class StopData(TypedDict):
    id: str
    formerly: tuple[str, ...]
    mission: str
    name: str
    text: str
    sides: list[IdAndName]
    contests: list[CampaignContestData]
    hasOverall: bool
    routes: list[RouteData]
    lost: list[str]
    earlier: dict[str, str]
    units: list[ListedUnitData]


class StockData(TypedDict):
    id: str
    formerly: tuple[str, ...]
    name: str
    starts: int
    maxPerUnit: int | None
    text: str


class CampaignData(TypedDict):
    pack: str
    id: str
    formerly: tuple[str, ...]
    name: str
    notes: list[IdAndName]
    stocks: list[StockData]
    endings: dict[str, list[str]]
    stops: list[StopData]


def campaign_data(context: RenderContext, plan: CampaignPlan) -> CampaignData:
    campaign = plan.campaign
    return {
        "pack": context.pack.id,
        "id": campaign.id,
        "formerly": campaign.formerly,
        "name": campaign.name,
        "notes": [IdAndName(slug(name), name) for name in campaign.notes],
        "stocks": [
            {
                "id": each.id,
                "formerly": each.formerly,
                "name": each.name,
                "starts": each.starts,
                "maxPerUnit": each.max_per_unit,
                "text": context.plain(each.text, plan.path),
            }
            for each in campaign.stocks
        ],
        "endings": {each.id: [each.name, context.plain(each.text, plan.path)] for each in campaign.endings},
        "stops": [_stop(context, plan, stop) for stop in plan.stops.values()],
    }


def _stop(context: RenderContext, plan: CampaignPlan, stop: Stop) -> StopData:
    mission, program, missions = stop.mission, stop.program, context.loaded.corrected.pack.missions
    fates = program.fates if program else ()
    return {
        "id": stop.id,
        "formerly": (*stop.written.formerly, *mission.formerly),
        "mission": mission.id,
        "name": mission.name,
        "text": context.plain(stop.written.text, stop.path),
        "sides": [IdAndName(side.id, side.name) for side in mission.sides],
        "contests": list(_contests(program)) if program else [],
        "hasOverall": bool(program and program.overall),
        "routes": [
            {
                "outcomes": each.outcomes,
                "winners": each.winners,
                "to": each.to,
                "ending": each.ending,
                "gains": each.gains,
            }
            for each in stop.routes
        ],
        "lost": [fate.id for fate in fates if any(is_fate_named(fate, name) for name in plan.campaign.lost)],
        "earlier": {fact.id: one.id for fact in mission.scoring.facts if (one := pick(missions, fact.result_of))},
        "units": [_unit(context, plan, stop, unit) for unit in stop.units if plan.follows(stop, unit)],
    }


def _contests(program: Program) -> Iterator[CampaignContestData]:
    for contest in program.contests:
        yield {
            "name": contest.name,
            "outcomes": [
                {
                    "key": outcome_key(contest, each),
                    "id": each.id,
                    "name": outcome_heading(program, each),
                    "winner": each.winner or "",
                }
                for each in contest.outcomes
            ],
        }


def _unit(context: RenderContext, plan: CampaignPlan, stop: Stop, listed: Appearance) -> ListedUnitData:
    entry, source = listed.entry, listed.source
    is_played = source and any(each.mission is source for each in plan.stops.values())
    return {
        "key": entry.key,
        "unit": listed.unit,
        "name": f"{entry.unit.unit} {entry.unit.name}".strip(),
        "pilot": listed.pilot,
        "pilotName": entry.unit.pilot,
        "side": entry.side.name,
        "count": entry.unit.count,
        "optional": entry.optional,
        "source": source.id if source and is_played else None,
        "rules": _rules(context, stop, listed) if source else [],
    }


def _rules(context: RenderContext, stop: Stop, listed: Appearance) -> list[str]:
    """What a group of survivors says about who is fielded, with the rulings on it."""
    entry = listed.entry
    path = join(stop.mission.id, "sides", entry.side.id, "groups", entry.group.id)
    errata = (each for at, each in context.loaded.errata_by_path if is_within(at, path) and each.ruling)
    rulings = (f"Our ruling: {context.plain(each.ruling, path)}" for each in errata)
    return list(filter(None, (context.plain(entry.group.text, path), *rulings)))
