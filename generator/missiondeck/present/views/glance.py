"""Sum a mission up at a glance: its turns, board and forces, and who wins."""

from dataclasses import dataclass

from missiondeck.model import Band, Mission, Result, Side, Win, headcount, roster
from missiondeck.present.context import RenderContext
from missiondeck.present.views.setup import board_in_brief
from missiondeck.present.wording.outcomes import winners_of
from missiondeck.present.wording.scoring.words import ScoringWords
from missiondeck.present.wording.turns import turns_in_brief
from missiondeck.support import listed, sentence, with_minus

_MOST_SAID = 3


@dataclass(frozen=True)
class Glance:
    """`winning` has a line for each side's ways to win, and one with no side for each way that is open to all."""

    status: str
    players: str
    turns: str
    board: str
    conditions: str
    forces: str
    winning: tuple[tuple[str, str], ...]


def glance(context: RenderContext, mission: Mission) -> Glance:
    units = [each for each in roster(context.pack, mission) if not each.group.stage]
    sizes = [headcount(each for each in units if each.side is side) for side in mission.sides]
    return Glance(
        status=mission.status[:1].upper() + mission.status[1:],
        players=_players(mission),
        turns=turns_in_brief(mission),
        board=board_in_brief(mission.board),
        conditions=", ".join(use.name for use in (*mission.weather, *mission.terrain)),
        forces=f"{' v '.join(map(str, sizes))} units"
        if units and all(sizes)
        else context.plain(mission.forces, mission.id),
        # There is no room for errata here, so this follows the rulings even where the rest is as printed.
        winning=_winning(context, context.loaded.corrected.pack.mission(mission.id) or mission),
    )


def _players(mission: Mission) -> str:
    """Only where the number may vary."""
    fewest, most = sum(not side.optional for side in mission.sides), len(mission.sides)
    return "" if fewest == most else f"{max(1, fewest)} {'or' if most == fewest + 1 else 'to'} {most}"


def _winning(context: RenderContext, mission: Mission) -> tuple[tuple[str, str], ...]:
    scoring = mission.scoring
    if scoring.ladders:
        return (("", "Each side is judged on its own ladder of victories and defeats."),)
    measure = f"A lead for {mission.sides[0].name}" if mission.bands_are_of_a_lead else "A total"
    spans = [(_winners(mission, side.id), _winning_totals(mission, side)) for side in mission.sides]
    said = {side: [f"{measure} of {with_minus(span)}."] for side, span in spans if span}
    has_bands = bool(said)
    results = (result for result in scoring.results if result.winner and not (result.band and has_bands))
    ways: list[Result | Win] = [*results, *scoring.wins]
    for way in ways:
        said.setdefault(_winners(mission, way.winner or ""), []).append(_what_it_takes(context, mission, way))
    lines = [(side, " Or: ".join(words)) for side, words in said.items() if side]
    return (*lines, *(("", words) for words in said.get("", [])[:_MOST_SAID])) or (("", "The rules name no winner."),)


def _winners(mission: Mission, winner: str) -> str:
    return listed(side.name for side in winners_of(mission, winner))


def _what_it_takes(context: RenderContext, mission: Mission, way: Result | Win) -> str:
    if way.text:
        return context.plain(way.text, mission.id)
    if isinstance(way, Result) and way.band:
        return sentence(f"{way.name}: a lead of {with_minus(way.band)}")
    return sentence(ScoringWords(context.pack, mission).condition_of(way).words if way.when else "in any other case")


def _winning_totals(mission: Mission, side: Side) -> Band | None:
    won = (result for result in mission.scoring.results if result.winner and side in winners_of(mission, result.winner))
    bands = [result.band for result in won if result.band]
    lows, highs = [b.low for b in bands if b.low is not None], [b.high for b in bands if b.high is not None]
    low = min(lows) if bands and len(lows) == len(bands) else None
    high = max(highs) if bands and len(highs) == len(bands) else None
    return None if low is None and high is None else Band(low, high)
