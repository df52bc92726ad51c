"""Draft a side: who it is, its groups of units, and its deployment in words."""

import re
from collections.abc import Sequence
from itertools import groupby

from missiondeck.importing.data.rosters import RosterUnit, listed_units, tabled_units
from missiondeck.importing.document import Block, Words
from missiondeck.importing.drafts.prose import inline, prose
from missiondeck.importing.drafts.rules import Notes, apart
from missiondeck.importing.drafts.yaml_output import Commented, OneLine, Value
from missiondeck.importing.outline.section_names import label_of
from missiondeck.model import slug
from missiondeck.support import counted

_DEPLOYMENT = re.compile(r"(?i)deployment|set[- ]?up")
_OF_UNITS = re.compile(r"(?i)\b(?:units?|forces?|roster|troops|consists?|following)\b")


def side_keys(name: str, blocks: Sequence[Block], notes: Notes) -> dict[str, Value]:
    text: list[Block] = []
    deployment: list[Block] = []
    groups: list[Value] = []
    group_ids: set[str] = set()
    total = 0
    into = text
    for run in _runs(blocks):
        caption = into[-1] if into and into[-1].kind == "heading" else None
        if units := notes.makes_data and (into is text or caption) and _units(run, into[-1] if into else None):
            title = apart(into.pop().text if caption else "Units", group_ids)
            group_ids.add(slug(title))
            header = ", ".join(cell.text for row in run[0].rows[:1] for cell in row)
            groups.append(
                {"name": title, "units": Commented(_written(units, notes), header and f"From a table: {header}")}
            )
            total += sum(int(unit.count or 1) for unit in units)
            into = text
            continue
        label = label_of(run[0]) if run[0].kind == "paragraph" else None
        title = label[0] if label else run[0].text if run[0].kind == "heading" else ""
        if _DEPLOYMENT.fullmatch(title) and not deployment:
            into, heading = deployment, title
            run = [label[1]] if label else []
        elif title:
            into = text
        into += run
    if total:
        notes.data.append(f"{counted(total, 'unit')} of {name}")
    deploy = Commented({"text": prose(deployment)}, heading) if deployment else None
    return {"text": prose(text), "deploy": deploy, "groups": groups or None}


def _runs(blocks: Sequence[Block]) -> list[list[Block]]:
    """Each list, and each run of short lines, is taken together."""

    def key(pair: tuple[int, Block]) -> object:
        at, block = pair
        is_line = block.kind == "paragraph" and len(block.text) < 100 and not re.search(r"[.:]", block.text)
        return block.kind if block.kind == "item" or is_line else at

    return [[block for _, block in run] for _, run in groupby(enumerate(blocks), key=key)]


def _units(run: list[Block], before: Block | None) -> list[RosterUnit] | None:
    if run[0].kind == "table":
        return tabled_units(run[0])
    if run[0].kind not in ("item", "paragraph"):
        return None
    is_group = (
        before is not None
        and before.kind == "heading"
        and not re.search(r"(?i)rule|objective|abilit|note|option", before.text)
    )
    has_caption = is_group or (before is not None and before.text.endswith(":") and bool(_OF_UNITS.search(before.text)))
    return None if run[0].marker[:1].isdigit() else listed_units(run, has_caption)


def _written(units: list[RosterUnit], notes: Notes) -> list[Value]:
    written: list[Value] = []
    ids: set[str] = set()
    for unit in units:
        notes.stats |= {slug(stat): stat for stat in unit.stats}
        own = unit.pilot or unit.name or unit.unit
        ids.add(free := slug(apart(own, ids)))
        keys = {"id": "" if free == slug(own) else free, "name": unit.name, "rank": unit.rank, "pilot": unit.pilot}
        keys |= {"unit": unit.unit, "count": unit.count, **{slug(stat): figure for stat, figure in unit.stats.items()}}
        keys["text"] = inline(Words.of(unit.text))
        written.append(OneLine({key: value for key, value in keys.items() if value}))
    return written
