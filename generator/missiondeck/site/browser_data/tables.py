"""Build a pack's `tables.json`, which the roller and the guided set-up read. It follows the corrections."""

import math

from missiondeck.dice import row_rolls
from missiondeck.load import LoadedPack
from missiondeck.model import CELL_KINDS, Band, Rolls, Row, Table, is_within, name_from_key
from missiondeck.present import RenderContext, modifier_amount
from missiondeck.scoring import IdAndName
from missiondeck.site.browser_data.types import ModifierData, RowData, StepData, TableData, TablesData


def roller_data(loaded: LoadedPack) -> TablesData:
    pack, names = loaded.corrected.pack, loaded.corrected.names
    tables = {t.path: t.item for t in names.targets if isinstance(t.item, Table) and t.item.is_random}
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
        "sides": [IdAndName(side.id, side.name) for mission in pack.missions[:1] for side in mission.sides],
    }


def _table_path(loaded: LoadedPack, name: str | None, path: str) -> str | None:
    target = loaded.corrected.names.find(name or "", ("table",), path)
    return target.path if target and isinstance(target.item, Table) and target.item.is_random else None


def _table(loaded: LoadedPack, table: Table, path: str) -> TableData:
    context = RenderContext(loaded)
    errata = {erratum.id: erratum for at, erratum in loaded.errata_by_path if is_within(at, path) and erratum.ruling}
    return {
        "name": table.name,
        "dice": str(table.dice or ""),
        "modifiers": [_modifier(name, amount) for name, amount in table.modifiers.items() if table.dice],
        "columns": table.columns,
        "read": table.read if len(table.columns) > 1 else None,
        "lists": table.lists,
        "secret": table.secret,
        "draw": table.draw,
        "onlyIf": context.plain(table.only_if, path),
        "rulings": [context.plain(erratum.ruling, path) for erratum in errata.values() if erratum.matters],
        "rows": [
            _row(context, table, row, rolls, path) for row, rolls in zip(table.rows, row_rolls(table), strict=True)
        ],
    }


def _modifier(name: str, amount: Band) -> ModifierData:
    added = Rolls.within(amount)
    return {"name": name_from_key(name), "amount": modifier_amount(amount), "low": added.low, "high": added.high}


def _end(end: float) -> int | None:
    return int(end) if math.isfinite(end) else None


def _row(context: RenderContext, table: Table, row: Row, rolls: Rolls, path: str) -> RowData:
    kinds = CELL_KINDS.get(table.lists or "", ())
    named = ((cell, context.loaded.corrected.names.find(cell, kinds, path)) for cell in row.cells)
    return {
        "id": row.id,
        "label": "" if table.dice else row.name,
        "rolls": [(_end(low), _end(high)) for low, high in rolls.runs],
        "cells": [
            {"text": context.plain(cell, path), "id": target.item.id if target else None} for cell, target in named
        ],
        "then": _table_path(context.loaded, row.then, path),
        "reroll": row.must_reroll,
        "mayReroll": row.reroll == "optional",
        "text": context.plain(row.text, path),
    }
