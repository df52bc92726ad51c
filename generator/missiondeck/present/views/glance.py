"""Sum a mission up at a glance: its turns, board and forces, and who wins."""

from dataclasses import dataclass

from missiondeck.model import Band, Mission, Result, Win, headcount, pick_side, roster
from missiondeck.present.context import RenderContext
from missiondeck.present.views.setup import board_in_brief
from missiondeck.present.wording.formulas import formula_in_words
from missiondeck.support import sentence, with_minus

_MOST_SAID = 3


@dataclass(frozen=True)
class Glance:
    """`winning` has a line for each side's ways to win, and one with no side for each way that is open to all."""

    turns: str
    board: str
    conditions: str
    forces: str
    winning: tuple[tuple[str, str], ...]


def glance(context: RenderContext, mission: Mission) -> Glance:
    units = [listed for listed in roster(context.pack, mission) if not listed.group.stage]
    sizes = [headcount(listed for listed in units if listed.side is side) for side in mission.sides]
    return Glance(
        turns=str(mission.turns or "No limit"),
        board=board_in_brief(mission.board),
        conditions=", ".join(use.name for use in (*mission.weather, *mission.terrain)),
        forces=f"{' v '.join(map(str, sizes))} units"
        if units and all(sizes)
        else context.plain(mission.forces, mission.id),
        # There is no room for errata here, so this follows the rulings.
        winning=_winning(context, context.loaded.corrected.pack.mission(mission.id) or mission),
    )


def _winning(context: RenderContext, mission: Mission) -> tuple[tuple[str, str], ...]:
    scoring = mission.scoring
    if scoring.ladders:
        return (("", "Each side is judged on its own ladder of victories and defeats."),)
    measure = f"A lead for {mission.sides[0].name}" if mission.bands_are_of_a_lead else "A total"
    spans = [(side.name, _winning_totals(mission, side.id)) for side in mission.sides]
    said = {side: [f"{measure} of {with_minus(span)}."] for side, span in spans if span}
    results = (result for result in scoring.results if result.winner and not said)
    ways: list[Result | Win] = [*results, *scoring.wins]
    for way in ways:
        side = pick_side(mission, way.winner)
        said.setdefault(side.name if side else "", []).append(_what_it_takes(context, mission, way))
    lines = [(side, " Or: ".join(words)) for side, words in said.items() if side]
    return (*lines, *(("", words) for words in said.get("", [])[:_MOST_SAID])) or (("", "The rules name no winner."),)


def _what_it_takes(context: RenderContext, mission: Mission, way: Result | Win) -> str:
    if way.text:
        return context.plain(way.text, mission.id)
    if isinstance(way, Result) and way.band:
        return sentence(f"{way.name}: a lead of {with_minus(way.band)}")
    words = formula_in_words(way.when, context.pack, mission) if way.when else ""
    return sentence(words or "in any other case")


def _winning_totals(mission: Mission, side: str) -> Band | None:
    won = (result for result in mission.scoring.results if (by := pick_side(mission, result.winner)) and by.id == side)
    bands = [result.band for result in won if result.band]
    lows, highs = [b.low for b in bands if b.low is not None], [b.high for b in bands if b.high is not None]
    low = min(lows) if bands and len(lows) == len(bands) else None
    high = max(highs) if bands and len(highs) == len(bands) else None
    return None if low is None and high is None else Band(low, high)
