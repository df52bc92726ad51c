"""Write the balance report as JSON. Scripts rely on its fields, so they are only ever added to."""

import json
from collections.abc import Iterable

from missiondeck.balance.figures import Extent, LossAxis, LossGrid, ResultNeed
from missiondeck.balance.pack import MeasuredMission
from missiondeck.balance.report.words import CAVEAT
from missiondeck.present import describe_game
from missiondeck.scoring import CompiledMission, Exact, evaluate

_Object = dict[str, object]
_OVERTURNS = {"overturn": True, "break a draw": False, "nothing": False}


def balance_as_json(missions: Iterable[MeasuredMission]) -> str:
    return json.dumps({"missions": list(map(_mission, missions)), "note": CAVEAT}, indent=2, ensure_ascii=False)


def _mission(measured: MeasuredMission) -> _Object:
    program, figures = measured.version.program, measured.figures
    quiet = evaluate(program, figures.quiet_game).totals if figures.quiet_game else None
    sides = [
        {
            "side": side,
            "can_win": can_win,
            **_extent(figures.total_of(side)),
            "doing_nothing": None if quiet is None else _plain(quiet.get("total" if program.net else side, 0)),
            "tracks": [
                {"track": t.track, **_extent(e)} for t, e in figures.totals if t.track and t.side in (side, None)
            ],
        }
        for side, can_win in figures.can_win.items()
    ]
    awards = [
        {
            "path": each.earnings[0].path,
            "name": each.earnings[0].name,
            **_extent(each.extent),
            "changes_winner": each.changes_winner,
        }
        for each in figures.awards
    ]
    return {
        "mission": program.mission,
        "net": program.net,
        "sides": sides,
        "awards": awards,
        "has_secondaries": figures.secondaries is not None,
        "secondaries_overturn": _OVERTURNS.get(figures.secondaries or "nothing"),
        "earliest_end": figures.earliest_end and figures.earliest_end.proved,
        "earliest_safe_lead": figures.safe_lead and figures.safe_lead.proved,
        "results": [_need(measured.version, need) for need in figures.needs],
        "losses": figures.grid and _grid(figures.grid),
    }


def _plain(number: Exact | None) -> float | None:
    return None if number is None else int(number) if number.denominator == 1 else float(number)


def _extent(extent: Extent) -> _Object:
    """`bounds` says what is known of each figure that is null."""
    ends = {"least": extent.least, "most": extent.most}
    unsure = {
        name: {"open": bound.open, "found": _plain(bound.found), "limit": _plain(bound.limit)}
        for name, bound in ends.items()
        if bound.proved is None
    }
    return {**{name: _plain(bound.proved) for name, bound in ends.items()}, "bounds": unsure}


def _need(version: CompiledMission, need: ResultNeed) -> _Object:
    told = need.game and describe_game(version, need.game)
    return {
        "path": need.outcome.path,
        "name": need.outcome.name,
        "side": need.side or need.outcome.winner,
        "possible": need.possible,
        "is_least": need.is_least and need.game is not None,
        "game": told and told.words,
        "replay": told and list(told.replay),
    }


def _grid(grid: LossGrid) -> _Object:
    def axis(each: LossAxis) -> _Object:
        return {"sides": each.sides, "destroyed": each.spans}

    cells = [[[grid.results[place].name for place in cell] for cell in row] for row in grid.cells]
    return {"rows": axis(grid.rows), "columns": axis(grid.columns), "cells": cells, "up_to_turn": grid.horizon}
