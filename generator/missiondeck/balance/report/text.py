"""Write the balance report for a terminal."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence

from missiondeck.balance.figures import LossGrid
from missiondeck.balance.pack import MeasuredMission
from missiondeck.balance.report.words import CAVEAT, MissionWords, axis_labels, cell_letters, grid_letters, grid_note

_WIDTH = 110


def balance_as_text(missions: Iterable[MeasuredMission]) -> str:
    blocks = (block for mission in missions for block in _blocks(MissionWords(mission)) if block)
    return "\n\n".join("\n".join(line.rstrip() for line in block) for block in (*blocks, _wrapped(CAVEAT, "")))


def _blocks(words: MissionWords) -> Iterator[list[str]]:
    yield [words.mission.name, "=" * len(words.mission.name), *_wrapped(words.verdict, "")]
    totals = [("  " * line.is_part + line.name, line.least, line.most) for line in words.totals]
    yield _table(("Points", "Least", "Most"), totals)
    awards = [(line.name, line.least, line.most, line.share, line.changes_winner) for line in words.awards]
    yield _table(("Award", "Least", "Most", "Of the most", "Can change the winner"), awards)
    yield [line for note in words.notes for line in _wrapped(note, "  ")]
    needs = [line for need in words.needs for line in (f"    {need.result}", *_wrapped(need.game, " " * 6))]
    yield needs and ["  The least that each result needs", *needs]
    yield list(_grid(words, words.figures.grid)) if words.figures.grid else []


def _wrapped(text: str, indent: str) -> list[str]:
    return textwrap.wrap(text, _WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False)


def _table(heads: Sequence[str], rows: Sequence[Sequence[str]], gap: str = "  ") -> list[str]:
    """The first column is set to the left, and the figures to the right."""
    first, *rest = (max(map(len, column)) for column in zip(heads, *rows, strict=True))
    lines = (gap.join([row[0].ljust(first), *map(str.rjust, row[1:], rest)]) for row in (heads, *rows))
    return [f"  {line}" for line in lines] if rows else []


def _grid(words: MissionWords, grid: LossGrid) -> Iterator[str]:
    letters = grid_letters(grid)
    yield "  Results by losses"
    yield f"    Down: {words.axis_title(grid.rows)}"
    yield from [f"    Across: {words.axis_title(grid.columns)}"] * bool(grid.columns.sides)
    cells = ([(cell_letters(letters, cell) or ".").rjust(2) for cell in row] for row in grid.cells)
    rows = [(label, *row) for label, row in zip(axis_labels(grid.rows), cells, strict=True)]
    yield from (f"  {line}" for line in _table(("", *axis_labels(grid.columns)), rows, " "))
    yield from (f"    {letter}  {grid.results[place].name}" for place, letter in letters.items())
    yield from _wrapped(grid_note(grid), "    ")
