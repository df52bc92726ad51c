"""Write the balance report as one HTML page with charts. It needs no script and no other file."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import cycle

from missiondeck.balance.figures import LossGrid
from missiondeck.balance.pack import MeasuredMission
from missiondeck.balance.report.words import (
    CAVEAT,
    MissionWords,
    RangeLine,
    axis_labels,
    cell_letters,
    grid_letters,
    grid_note,
)
from missiondeck.model import Pack
from missiondeck.present import render
from missiondeck.scoring import Bound, Exact
from missiondeck.support import listed

_NEUTRAL = "#59636e"
_PALEST, _DEEPEST = 16, 58  # percent of a side's colour in the grid, which keeps black letters readable


@dataclass(frozen=True)
class RangeBar:
    """Starts and widths, as percentages. Games reach the ends of the solid part, and the rest is not ruled out."""

    line: RangeLine
    colour: str
    solid: tuple[float, float]
    possible: tuple[float, float]
    zero: float


@dataclass(frozen=True)
class GridCell:
    letters: str
    title: str
    background: str


@dataclass(frozen=True)
class GridChart:
    down: str
    across: str
    columns: list[str]
    rows: list[tuple[str, list[GridCell]]]
    key: list[GridCell]
    note: str


@dataclass(frozen=True)
class MissionSection:
    words: MissionWords
    colours: dict[str | None, str]
    totals: list[RangeBar]
    awards: list[RangeBar]
    grid: GridChart | None


def balance_as_html(pack: Pack, missions: Iterable[MeasuredMission]) -> str:
    sections = [_section(pack, MissionWords(mission)) for mission in missions]
    return render("balance/report.html", pack=pack, sections=sections, caveat=CAVEAT)


def _section(pack: Pack, words: MissionWords) -> MissionSection:
    colours: dict[str | None, str] = {None: _NEUTRAL}
    colours |= zip(
        (side.id for side in words.program.sides), cycle(pack.theme.side_colours or [_NEUTRAL]), strict=False
    )
    totals, awards, grid = words.totals, words.awards, words.figures.grid
    bars = _bars([*totals, *awards], colours)
    return MissionSection(
        words, colours, bars[: len(totals)], bars[len(totals) :], _chart(words, grid, colours) if grid else None
    )


def _bars(lines: list[RangeLine], colours: dict[str | None, str]) -> list[RangeBar]:
    """All share one scale, so that an award can be seen against the totals. An open end runs off it."""
    least, most = [line.extent.least for line in lines], [line.extent.most for line in lines]
    known = [0, *(n for bound in (*least, *most) for n in (bound.found, bound.limit) if n is not None)]
    margin = Fraction(max(known) - min(known) or 1, 4)
    low = min(known) - margin * any(bound.limit is None for bound in least)
    high = max(known) + margin * any(bound.limit is None for bound in most)

    def span(start: Exact, end: Exact) -> tuple[float, float]:
        left, width = (round(float(100 * n / Fraction(high - low or 1)), 2) for n in (start - low, end - start))
        return left, width

    def bar(line: RangeLine, start: Bound, end: Bound) -> RangeBar:
        reached = [n for n in (start.found, end.found) if n is not None] or [0]
        possible = span(low if start.limit is None else start.limit, high if end.limit is None else end.limit)
        return RangeBar(line, colours[line.side], span(min(reached), max(reached)), possible, span(0, 0)[0])

    return list(map(bar, lines, least, most))


def _chart(words: MissionWords, grid: LossGrid, colours: dict[str | None, str]) -> GridChart:
    letters = grid_letters(grid)
    shades = _shades(grid, list(letters), colours)

    def cell(places: tuple[int, ...]) -> GridCell:
        stripes = (
            f"{shades[p]} {100 * n // len(places)}% {100 * (n + 1) // len(places)}%" for n, p in enumerate(places)
        )
        title = listed((grid.results[place].name for place in places), "or") or "No finished game"
        return GridCell(
            cell_letters(letters, places) or "·",
            title,
            f"linear-gradient(90deg, {', '.join(stripes)})" if places else "none",
        )

    rows = [(label, list(map(cell, row))) for label, row in zip(axis_labels(grid.rows), grid.cells, strict=True)]
    titles = words.axis_title(grid.rows), words.axis_title(grid.columns)
    return GridChart(*titles, axis_labels(grid.columns), rows, [cell((place,)) for place in letters], grid_note(grid))


def _shades(grid: LossGrid, shown: list[int], colours: dict[str | None, str]) -> dict[int, str]:
    """A result has its winner's colour, deeper the further its cells lie towards that side's best corner."""

    def advantage(place: int) -> float:
        gaps = [c - r for r, row in enumerate(grid.cells) for c, cell in enumerate(row) if place in cell]
        return sum(gaps) / len(gaps) * (1 if grid.results[place].winner in grid.rows.sides else -1)

    shades = {}
    for place in shown:
        winner = grid.results[place].winner
        same = sorted((each for each in shown if grid.results[each].winner == winner), key=advantage)
        depth = _PALEST + (_DEEPEST - _PALEST) * (same.index(place) + 1) // len(same) if winner else _PALEST
        shades[place] = f"color-mix(in srgb, {colours[winner]} {depth}%, white)"
    return shades
