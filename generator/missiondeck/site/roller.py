"""A pack comes in; what the browser's roller and guided set-up read goes out. They follow the corrected pack."""

from typing import Any

from missiondeck.dice import throws
from missiondeck.load.pack import LoadedPack
from missiondeck.model.base import is_within
from missiondeck.model.names import CELL_KINDS
from missiondeck.model.table import Row, Table
from missiondeck.present.reader import Reader


def roller_data(loaded: LoadedPack) -> dict[str, Any]:
    pack, names = loaded.corrected.pack, loaded.corrected.names
    tables = {t.path: t.item for t in names.targets if isinstance(t.item, Table) and t.item.dice}
    steps = [
        {
            "id": step.id,
            "rollOff": step.roll_off and str(step.roll_off),
            "table": _table_path(loaded, step.roll, "setup"),
            "eachSide": step.each_side,
            "veto": step.veto,
        }
        for step in pack.setup
    ]
    return {
        "tables": {path: _table(loaded, table, path) for path, table in tables.items()},
        "steps": steps,
        "sides": [{"id": side.id, "name": side.name} for mission in pack.missions[:1] for side in mission.sides],
    }


def _table_path(loaded: LoadedPack, name: str | None, path: str) -> str | None:
    target = loaded.corrected.names.find(name or "", ("table",), path)
    return target.path if target and isinstance(target.item, Table) and target.item.dice else None


def _table(loaded: LoadedPack, table: Table, path: str) -> dict[str, Any]:
    reader = Reader(loaded)
    errata = {erratum.id: erratum for at, erratum in loaded.errata_by_path if is_within(at, path) and erratum.ruling}
    return {
        "name": table.name,
        "dice": str(table.dice),
        "columns": table.columns,
        "lists": table.lists,
        "secret": table.secret,
        "draw": table.draw,
        "onlyIf": reader.plain(table.only_if, path),
        "rulings": [reader.plain(erratum.ruling, path) for erratum in errata.values() if erratum.matters],
        "rows": [_row(reader, table, row, path) for row in table.rows],
    }


def _row(reader: Reader, table: Table, row: Row, path: str) -> dict[str, Any]:
    assert table.dice is not None
    kinds = CELL_KINDS.get(table.lists or "", ())
    named = ((cell, reader.loaded.corrected.names.find(cell, kinds, path)) for cell in row.cells)
    return {
        "id": row.id,
        "throws": [throw for throw in throws(table.dice) if throw in row.throws],
        "cells": [{"text": reader.plain(cell, path), "id": target and target.item.id} for cell, target in named],
        "then": _table_path(reader.loaded, row.then, path),
        "reroll": row.reroll,
    }
