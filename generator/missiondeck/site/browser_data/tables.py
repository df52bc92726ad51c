"""Build a pack's `tables.json`, which the roller and the guided set-up read. It follows the corrections."""

from missiondeck.dice import possible_rolls
from missiondeck.load import LoadedPack
from missiondeck.model import CELL_KINDS, Row, Table, is_within
from missiondeck.present import RenderContext
from missiondeck.scoring import Option
from missiondeck.site.browser_data.types import RowData, StepData, TableData, TablesData


def roller_data(loaded: LoadedPack) -> TablesData:
    pack, names = loaded.corrected.pack, loaded.corrected.names
    tables = {t.path: t.item for t in names.targets if isinstance(t.item, Table) and t.item.dice}
    steps: list[StepData] = [
        {
            "id": step.id,
            "rollOff": str(step.roll_off) if step.roll_off else None,
            "table": _table_path(loaded, step.roll, "setup"),
            "eachSide": step.each_side,
            "veto": step.veto,
        }
        for step in pack.setup
    ]
    return {
        "tables": {path: _table(loaded, table, path) for path, table in tables.items()},
        "steps": steps,
        "sides": [Option(side.id, side.name) for mission in pack.missions[:1] for side in mission.sides],
    }


def _table_path(loaded: LoadedPack, name: str | None, path: str) -> str | None:
    target = loaded.corrected.names.find(name or "", ("table",), path)
    return target.path if target and isinstance(target.item, Table) and target.item.dice else None


def _table(loaded: LoadedPack, table: Table, path: str) -> TableData:
    context = RenderContext(loaded)
    errata = {erratum.id: erratum for at, erratum in loaded.errata_by_path if is_within(at, path) and erratum.ruling}
    return {
        "name": table.name,
        "dice": str(table.dice),
        "columns": table.columns,
        "lists": table.lists,
        "secret": table.secret,
        "draw": table.draw,
        "onlyIf": context.plain(table.only_if, path),
        "rulings": [context.plain(erratum.ruling, path) for erratum in errata.values() if erratum.matters],
        "rows": [_row(context, table, row, path) for row in table.rows],
    }


def _row(context: RenderContext, table: Table, row: Row, path: str) -> RowData:
    assert table.dice is not None
    kinds = CELL_KINDS.get(table.lists or "", ())
    named = ((cell, context.loaded.corrected.names.find(cell, kinds, path)) for cell in row.cells)
    return {
        "id": row.id,
        "rolls": [roll for roll in possible_rolls(table.dice) if roll in row.rolls],
        "cells": [
            {"text": context.plain(cell, path), "id": target.item.id if target else None} for cell, target in named
        ],
        "then": _table_path(context.loaded, row.then, path),
        "reroll": row.reroll,
    }
