"""A plan comes in; what the calculator and the results desk read goes out, as `assets/js/event/` describes it."""

from fractions import Fraction

from missiondeck.event.plan import Plan, PlannedRound
from missiondeck.model.scoring import Overall
from missiondeck.site.play import decided_by, play_data
from missiondeck.site.play_program import Data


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


def _exact(number: Fraction) -> str:
    return f"{number.numerator}/{number.denominator}"
