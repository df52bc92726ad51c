"""A mission comes in; the grid in which players write each turn's points goes out."""

from dataclasses import dataclass
from math import ceil

from missiondeck.model.mission import Mission
from missiondeck.model.names import pick, pick_side
from missiondeck.model.pack import Pack
from missiondeck.scoring.lower import ScoringError, lower

_LABEL, _BOX, _CRAMPED = 48, 15.5, 0.78  # the least widths in points, and their share on a narrow card
_NARROW = 200
_OPEN_TURNS, _MOST_TURNS = 10, 30


@dataclass(frozen=True)
class GridRow:
    """`side` is the side's place from 1, or 0 for a row that is nobody's."""

    name: str
    track: str = ""
    side: int = 0


@dataclass(frozen=True)
class Grid:
    """`runs` are its columns' headings, in as many runs as fit. A `wide` label has side and track on one line."""

    rows: tuple[GridRow, ...]
    runs: tuple[tuple[str, ...], ...]
    wide: bool


def score_grid(pack: Pack, mission: Mission, width: float) -> Grid | None:
    """Give it the corrected pack. With no turn limit and nothing earned by the turn, there is a tally."""
    try:
        earnings = lower(pack, mission).earnings
    except ScoringError:
        earnings = ()
    if not mission.turns and not earnings:
        return None
    scored = sorted({(each.side or "", each.track or "") for each in earnings}, key=lambda pair: _order(mission, *pair))
    rows = tuple(_row(mission, side, track) for side, track in scored) or (GridRow("Played"),)
    wide = width >= _NARROW and any(row.track for row in rows)
    room = width - 1.7 * _LABEL if wide else width / (_CRAMPED if width < _NARROW else 1) - _LABEL
    most = max(3, int(room / _BOX) - 1)
    last = mission.turns or (min(_OPEN_TURNS, most - 1) if any(each.each_turn for each in earnings) else 0)
    turns = [str(turn) for turn in range(1, min(last, _MOST_TURNS) + 1)] or ["Tally"]
    return Grid(rows, _runs([*turns, *(["Total"] if scored else [])], most), wide)


def _order(mission: Mission, side: str, track: str) -> list[bool]:
    return [*(each.id != side for each in mission.sides), *(each.id != track for each in mission.scoring.tracks)]


def _row(mission: Mission, side_id: str, track_id: str) -> GridRow:
    side, tracks = pick_side(mission, side_id or None), mission.scoring.tracks
    track = pick(tracks, track_id) if len(tracks) > 1 else None
    name = (side.role.capitalize() or side.name) if side else "Points"
    return GridRow(name, track.name if track else "", mission.sides.index(side) + 1 if side else 0)


def _runs(headings: list[str], most: int) -> tuple[tuple[str, ...], ...]:
    length = ceil(len(headings) / ceil(len(headings) / most))
    return tuple(tuple(headings[start : start + length]) for start in range(0, len(headings), length))
