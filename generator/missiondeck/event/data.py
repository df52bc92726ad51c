"""A plan comes in; what the calculator and the results desk read goes out, as `assets/js/event/` describes it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from missiondeck.event.plan import Pin, Plan, PlannedRound
from missiondeck.model.scoring import Overall
from missiondeck.scoring.core import Exact
from missiondeck.scoring.lower import ScoringError, lower
from missiondeck.site.play import decided_by, play_data
from missiondeck.site.play_program import Data


def round_files(plan: Plan, round: PlannedRound) -> dict[str, Data]:
    """`play.json`, and `play-<rules>.json` for each release in which the round's rules differ."""
    data = round_data(plan, round)
    others = {f"play-{each['rules']}.json": each for each in _in_other_releases(plan, round)}
    others.pop(f"play-{data['rules']}.json", None)
    return {"play.json": data, **others}


def _in_other_releases(plan: Plan, round: PlannedRound) -> Iterator[Data]:
    ids = {round.mission.id, *round.mission.formerly}
    for release in (each for each in round.pin.others if not each.loaded.problems):
        pin = Pin(release.version, release.loaded, frozen=True)
        overall = plan.event.overall or release.loaded.corrected.pack.overall
        for mission in (each for each in release.loaded.printed.pack.missions if each.id in ids):
            with suppress(ScoringError):  # the event's formulas may make no sense in that release
                yield round_data(plan, replace(round, pin=pin, mission=mission, overall=overall))


def round_data(plan: Plan, round: PlannedRound) -> Data:
    """A mission's `play.json`, with the event's `figures` too. Its `rules` owe nothing to the tie-breakers."""
    data = play_data(round.pin.loaded, round.mission, Overall(compare=plan.figures_of(round)), round.pin.cards)
    offered = {each.id for each in round.secondaries}
    return {
        **data,
        "version": round.pin.version,
        **decided_by(round.pin.loaded.corrected.pack, round.scored, round.overall, round.pin.cards),
        "overall": data["overall"][: len(round.overall.compare) if round.overall else 0],
        "figures": data["overall"],
        "secondaries": [each for each in data["secondaries"] if each["id"] in offered],
        "mostSecondaries": 1 if round.rolled_on else None,
        "reminders": [*_roll(round), *data["reminders"]],
    }


def _roll(round: PlannedRound) -> list[Data]:
    table = round.rolled_on
    text = ["Each player rolls once, and chooses the result under Secondary objectives."]
    return [{"name": table.name, "first": 1, "last": 1, "text": text, "table": table.path}] if table else []


def context(plan: Plan, round: PlannedRound) -> Data:
    """What every result link says of its game, but for the table."""
    fixed = {side.id: [each.id for each in own] for side, own in round.fixed}
    named = {"event": plan.id, "name": plan.event.name, "round": round.number}
    return named if round.rolled_on else {**named, "secondaries": fixed}


def desk_data(plan: Plan) -> Data:
    standings = plan.event.standings
    return {
        "id": plan.id,
        "tables": plan.event.tables,
        "rounds": [plan.address_of(round) for round in plan.rounds],
        "possible": [_possible(plan, round) for round in plan.rounds],
        "points": {key: _exact(getattr(standings, key)) for key in ("win", "draw", "loss")},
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


def _possible(plan: Plan, round: PlannedRound) -> list[Data]:
    """What each figure of a paper result can be."""
    from missiondeck.scoring.prove.figures import possible_values

    program = lower(round.pin.loaded.corrected.pack, round.scored, Overall(compare=plan.figures_of(round)))
    most = {side.id: 1 for side in round.mission.sides} if round.rolled_on else {}
    most |= {side.id: len(own) for side, own in round.fixed}
    inputs = tuple(
        replace(each, at_most=most.get(each.side or "", 0)) if each.built_in and each.kind == "list" else each
        for each in program.inputs
    )
    return [
        {
            "ranges": [[_exact(number or 0) for number in span] for span in each.ranges],
            "combinations": each.combinations and [list(map(_exact, values)) for values in each.combinations],
            "winnerLeads": each.winner_leads,
        }
        for each in possible_values(replace(program, inputs=inputs))
    ]


def _exact(number: Exact) -> str:
    return f"{number.numerator}/{number.denominator}"
