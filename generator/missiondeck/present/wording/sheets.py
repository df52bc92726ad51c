"""Put a board's size, its sheets and their arrangement into words."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby

from missiondeck.board import sheet_size
from missiondeck.model import Board, Pack, Pair, SheetUse, pick, squash
from missiondeck.support import counted, listed, sentences, show_number

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_TURNS = {90: "90° clockwise", 180: "through 180°", 270: "90° anticlockwise"}


def size_in_words(size: Pair, measure: str) -> str:
    return f"{show_number(size.across)} × {show_number(size.down)} {measure}"


def sheet_names(sheets: Iterable[SheetUse]) -> str:
    """Copies of one sheet that are listed together are counted together."""
    runs = ((name, sum(sheet.count for sheet in run)) for name, run in groupby(sheets, lambda sheet: sheet.name))
    return listed(_several(name, copies) if copies > 1 else name for name, copies in runs)


def _several(name: str, copies: int) -> str:
    """A title has no plural, but a sheet that is only called a sheet does."""
    return counted(copies, name.lower()) if squash(name) in ("sheet", "map", "mapsheet") else f"{copies} × {name}"


def sheet_called(board: Board, sheet: SheetUse) -> str:
    """Its name, or "the second Hills" where others share that."""
    alike = [other.id for other in board.sheets if other.name == sheet.name]
    if len(alike) == 1:
        return sheet.name
    place = alike.index(sheet.id)
    return f"the {_ORDINALS[place]} {sheet.name}" if place < len(_ORDINALS) else f"{sheet.name} number {place + 1}"


def sheet_title(board: Board, sheet: SheetUse) -> str:
    name = sheet_called(board, sheet)
    return name[0].upper() + name[1:]


def sheets_named(board: Board, written: Iterable[str], last: str) -> str:
    """The sheets that an area names. Another name for a sheet stays as it was written, but an id does not."""
    found = ((name, pick(board.sheets, name)) for name in written)
    names = (
        sheet_called(board, sheet) if sheet and squash(sheet.id) == squash(name) else name for name, sheet in found
    )
    return listed(dict.fromkeys(names), last)


def board_in_words(pack: Pack, board: Board) -> str:
    size = size_in_words(board.size, board.measure) if board.size else ""
    grid = board.layout
    if not board.sheets and not grid and not board.sheet_size:
        return sentences(size)
    sheets = _by_product(pack, board) or (counted(grid.across * grid.down, "sheet") if grid else "")
    if any(sheet.position for sheet in board.sheets) and sheets == sheet_names(board.sheets):
        sheets = f"lay out {counted(sum(sheet.count for sheet in board.sheets), 'sheet')} from the top left"
    turned = (f"turn {_copies(board, sheet)} {_TURNS[sheet.turned]}" for sheet in board.sheets if sheet.turned)
    return sentences(
        sheets + _arrangement(board),
        *_rows(board),
        *turned,
        _sheet_sizes(pack, board),
        size and f"the board is {size}",
    )


def _copies(board: Board, sheet: SheetUse) -> str:
    return sheet_called(board, sheet) if sheet.count == 1 else f"each {sheet.name}"


def _by_product(pack: Pack, board: Board) -> str:
    """Sheets are grouped by the product that they come in, unless their order says where they lie."""

    def product(sheet: SheetUse) -> str:
        return known.set if (known := pick(pack.sheets, sheet.name)) else ""

    sheets = list(board.sheets)
    if not _arrangement(board):
        products, names = [product(sheet) for sheet in sheets], [sheet.name for sheet in sheets]
        sheets.sort(key=lambda sheet: (products.index(product(sheet)), names.index(sheet.name)))
    return "; ".join(sheet_names(run) + (f" ({name})" if name else "") for name, run in groupby(sheets, product))


def _arrangement(board: Board) -> str:
    grid = board.layout
    if grid is None or grid.across * grid.down <= 1 or any(sheet.position for sheet in board.sheets):
        return ""
    differ = len({sheet.name for sheet in board.sheets}) > 1
    if grid.down == 1:
        return ", side by side" + " from left to right" * differ
    if grid.across == 1:
        return ", from top to bottom" if differ else ", one above another"
    return f", in {counted(grid.down, 'row')} of {show_number(grid.across)}" + " from the top left" * differ


def _rows(board: Board) -> Iterator[str]:
    """Such as "Row 2: Lake between columns 1 and 2"."""
    laid = sorted((at.down, at.across, sheet_called(board, sheet)) for sheet in board.sheets for at in sheet.position)
    for row, sheets in groupby(laid, lambda each: each[0]):
        columns = (f"{name} {_position(column, 'column')}" for _, column, name in sheets)
        yield f"{_position(row, 'row').removeprefix('in ')}: {listed(columns)}"


def _position(place: Fraction, noun: str) -> str:
    whole, part = divmod(place, 1)
    if part == Fraction(1, 2):
        return f"across {noun}s {whole} and {whole + 1}"
    return f"in {noun} {show_number(place)}"


def _sheet_sizes(pack: Pack, board: Board) -> str:
    sizes: dict[Pair | None, list[str]] = {}
    for sheet in board.sheets:
        sizes.setdefault(sheet_size(pack, board, sheet), []).append(sheet.name)
    if len(sizes) > 1:
        known = ((size, list(dict.fromkeys(names))) for size, names in sizes.items() if size)
        return "; ".join(
            f"{listed(names)} {'is' if len(names) == 1 else 'are'} {size_in_words(size, board.measure)}"
            for size, names in known
        )
    size = next(iter(sizes), board.sheet_size)
    is_one = sum(sheet.count for sheet in board.sheets) == 1
    return f"{'it' if is_one else 'each sheet'} is {size_in_words(size, board.measure)}" if size else ""
