"""A mission comes in; the few facts that a player wants first go out, in a phrase each."""

from dataclasses import dataclass

from missiondeck.model.mission import Mission
from missiondeck.model.names import pick_side
from missiondeck.model.numbers import Band
from missiondeck.model.roster import headcount, roster
from missiondeck.model.scoring import Result, Win
from missiondeck.present.english import sentence, with_minus
from missiondeck.present.formulas import formula_in_words
from missiondeck.present.reader import Reader
from missiondeck.present.setup import board_in_brief

_MOST_SAID = 3


@dataclass(frozen=True)
class Glance:
    """`winning` has a line for each side's ways to win, and one with no side for each way that is open to all."""

    turns: str
    board: str
    conditions: str
    forces: str
    winning: tuple[tuple[str, str], ...]


def glance(reader: Reader, mission: Mission) -> Glance:
    units = [listed for listed in roster(reader.pack, mission) if not listed.group.stage]
    sizes = [headcount(listed for listed in units if listed.side is side) for side in mission.sides]
    return Glance(
        turns=str(mission.turns or "No limit"),
        board=board_in_brief(mission.board),
        conditions=", ".join(use.name for use in (*mission.weather, *mission.terrain)),
        forces=f"{' v '.join(map(str, sizes))} units"
        if units and all(sizes)
        else reader.plain(mission.forces, mission.id),
        # There is no room for errata here, so this follows the rulings.
        winning=_winning(reader, reader.loaded.corrected.pack.mission(mission.id) or mission),
    )


def _winning(reader: Reader, mission: Mission) -> tuple[tuple[str, str], ...]:
    scoring = mission.scoring
    if scoring.ladders:
        return (("", "Each side is judged on its own ladder of victories and defeats."),)
    measure = "A total" if scoring.totals == "net" or not mission.sides else f"A lead for {mission.sides[0].name}"
    spans = [(side.name, _winning_totals(mission, side.id)) for side in mission.sides]
    said = {side: [f"{measure} of {with_minus(span)}."] for side, span in spans if span}
    results = (result for result in scoring.results if result.winner and not said)
    ways: list[Result | Win] = [*results, *scoring.wins]
    for way in ways:
        side = pick_side(mission, way.winner)
        said.setdefault(side.name if side else "", []).append(_what_it_takes(reader, mission, way))
    lines = [(side, " Or: ".join(words)) for side, words in said.items() if side]
    return (*lines, *(("", words) for words in said.get("", [])[:_MOST_SAID])) or (("", "The rules name no winner."),)


def _what_it_takes(reader: Reader, mission: Mission, way: Result | Win) -> str:
    if way.text:
        return reader.plain(way.text, mission.id)
    if isinstance(way, Result) and way.band:
        return sentence(f"{way.name}: a lead of {with_minus(way.band)}")
    words = formula_in_words(way.when, mission.scoring, mission.sides, reader.pack.stats) if way.when else ""
    return sentence(words or "in any other case")


def _winning_totals(mission: Mission, side: str) -> Band | None:
    won = (result for result in mission.scoring.results if (by := pick_side(mission, result.winner)) and by.id == side)
    bands = [result.band for result in won if result.band]
    lows, highs = [b.low for b in bands if b.low is not None], [b.high for b in bands if b.high is not None]
    low = min(lows) if bands and len(lows) == len(bands) else None
    high = max(highs) if bands and len(highs) == len(bands) else None
    return None if low is None and high is None else Band(low, high)
