"""Build the data that an event's calculator and results desk read."""

# ruff: noqa: N815  (the keys are JavaScript's)

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NotRequired, TypedDict

from pydantic import JsonValue

from missiondeck.events import EventPlan, Pin, PlannedRound
from missiondeck.model import Overall, slug
from missiondeck.present import is_primary_only
from missiondeck.scoring import Criterion, Exact, ScoringError, compile_scoring
from missiondeck.site.browser_data.calculator import play_data, rules_hash
from missiondeck.site.browser_data.types import PlayData, ReminderData


class ForceLimitData(TypedDict):
    most: int
    measure: str


class RoundData(PlayData):
    """The `play.json` of an event's round."""

    figures: tuple[Criterion, ...]
    asked: list[str]
    forceLimit: ForceLimitData | None
    mostSecondaries: int | None


class LinkContext(TypedDict):
    event: str
    name: str
    round: int
    secondaries: NotRequired[dict[str, list[str]]]


class PossibleData(TypedDict):
    ranges: list[list[str]]
    combinations: list[list[str]] | None
    winnerLeads: bool


class TieBreakerData(TypedDict):
    name: str
    counted: str
    places: list[int]


class DeskData(TypedDict):
    id: str
    name: str
    tables: int
    players: list[str]
    pairing: str
    seed: str
    byeOutcome: str
    byeFigures: list[list[str]]
    rounds: list[str]
    possible: list[list[PossibleData]]
    points: dict[str, str]
    tieBreakers: list[TieBreakerData]


def round_files(plan: EventPlan, round: PlannedRound) -> dict[str, RoundData]:
    """`play.json`, and `play-<rules>.json` for each release in which the round's rules differ."""
    data = round_data(plan, round)
    others = {f"play-{each['rules']}.json": each for each in _in_other_releases(plan, round)}
    others.pop(f"play-{data['rules']}.json", None)
    return {"play.json": data, **others}


def _in_other_releases(plan: EventPlan, round: PlannedRound) -> Iterator[RoundData]:
    ids = {round.mission.id, *round.mission.formerly}
    for release in (each for each in round.pin.others if not each.loaded.problems):
        pin = Pin(release.version, release.loaded, frozen=True)
        overall = plan.event.overall or release.loaded.corrected.pack.overall
        for mission in (each for each in release.loaded.printed.pack.missions if each.id in ids):
            with suppress(ScoringError):  # the event's formulas may make no sense in that release
                yield round_data(plan, replace(round, pin=pin, mission=mission, overall=overall))


def round_data(plan: EventPlan, round: PlannedRound) -> RoundData:
    """A mission's `play.json`, with the event's `figures` too. Its `rules` owe nothing to the tie-breakers."""
    data = play_data(round.pin.loaded, round.mission, Overall(compare=plan.scored_figures_of(round)), round.pin.cards)
    pack = round.pin.loaded.corrected.pack
    asked = [each.name for each in plan.figures_of(round) if each.value in round.asked]
    limit = plan.force_limit_of(round)
    offered = {each.id for each in round.secondaries}
    return {
        **data,
        "version": round.pin.version,
        "rules": rules_hash(pack, round.scored, round.overall, round.pin.cards),
        "primaryOnly": is_primary_only(pack, round.scored, round.overall),
        "overall": data["overall"][: len(round.overall.compare) if round.overall else 0],
        "figures": (*data["overall"], *(Criterion(name=name, values={}) for name in asked)),
        "asked": asked,
        "forceLimit": {"most": limit[0], "measure": limit[1]} if limit else None,
        "secondaries": [each for each in data["secondaries"] if each["id"] in offered],
        "mostSecondaries": 1 if round.rolled_on else None,
        "reminders": [*_roll(round), *data["reminders"]],
    }


def _roll(round: PlannedRound) -> list[ReminderData]:
    table = round.rolled_on
    text = ["Each player rolls once, and chooses the result under Secondary objectives."]
    return [{"name": table.name, "first": 1, "last": 1, "text": text, "table": table.path}] if table else []


def link_context(plan: EventPlan, round: PlannedRound) -> LinkContext:
    """What every result link says of its game, but for the table."""
    fixed = {side.id: [each.id for each in own] for side, own in round.fixed}
    named: LinkContext = {"event": plan.id, "name": plan.event.name, "round": round.number}
    return named if round.rolled_on else {**named, "secondaries": fixed}


def desk_data(plan: EventPlan) -> DeskData:
    standings = plan.event.standings
    bye = standings.win if standings.bye.points is None else standings.bye.points
    return {
        "id": plan.id,
        "name": plan.event.name,
        "tables": plan.event.tables,
        "players": list(plan.event.players),
        "pairing": plan.event.pairing,
        "seed": plan.event.seed or plan.id,
        "byeOutcome": "win" if bye >= standings.win else "draw" if bye > standings.loss else "loss",
        "byeFigures": [_bye_figures(plan, round) for round in plan.rounds],
        "rounds": [plan.address_of(round) for round in plan.rounds],
        "possible": [_possible(plan, round) for round in plan.rounds],
        "points": {key: _exact(getattr(standings, key)) for key in ("win", "draw", "loss")} | {"bye": _exact(bye)},
        "tieBreakers": [
            {
                "name": each.name,
                "counted": each.counted,
                "places": [
                    [figure.value for figure in plan.figures_of(round)].index(each.figure.value)
                    for round in plan.rounds
                    if each.figure
                ],
            }
            for each in plan.tie_breakers
        ],
    }


def _bye_figures(plan: EventPlan, round: PlannedRound) -> list[str]:
    by_name = {slug(name): number for name, number in plan.event.standings.bye.figures.items()}
    by_formula = {each.value: by_name[slug(each.name)] for each in plan.figures if slug(each.name) in by_name}
    return [_exact(by_formula.get(each.value, 0)) for each in plan.figures_of(round)]


def published_results(plan: EventPlan) -> JsonValue:
    """The desk's saved file, without its copies of the rules that the site has anyway."""
    if not plan.results:
        return None
    desk = json.loads(plan.results)
    on_site = {f"{round.number}/{each['rules']}" for round in plan.rounds for each in round_files(plan, round).values()}
    return {**desk, "rules": {key: rules for key, rules in desk.get("rules", {}).items() if key not in on_site}}


def _possible(plan: EventPlan, round: PlannedRound) -> list[PossibleData]:
    """What each figure of a paper result can be."""
    from missiondeck.scoring import possible_values

    program = compile_scoring(
        round.pin.loaded.corrected.pack, round.scored, Overall(compare=plan.scored_figures_of(round))
    )
    most = {side.id: 1 for side in round.mission.sides} if round.rolled_on else {}
    most |= {side.id: len(own) for side, own in round.fixed}
    inputs = tuple(
        replace(each, at_most=most.get(each.side or "", 0)) if each.built_in and each.kind == "list" else each
        for each in program.inputs
    )
    return [
        {
            "ranges": [[_exact(number or 0) for number in span] for span in each.ranges],
            "combinations": [list(map(_exact, values)) for values in each.combinations] if each.combinations else None,
            "winnerLeads": each.winner_leads,
        }
        for each in possible_values(replace(program, inputs=inputs))
    ]


def _exact(number: Exact) -> str:
    return f"{number.numerator}/{number.denominator}"
