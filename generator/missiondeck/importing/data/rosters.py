"""Recognise the units in a side's list or table."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from missiondeck.importing.document import Block
from missiondeck.model import Unit, slug
from missiondeck.support import limits

_STAT = r"[^\W\d_][^\W\d]*(?: [^\W\d]+)?:? \d{1,4}"
_STATS = re.compile(rf"(?P<before>[^()]+) \((?P<stats>{_STAT}(?:[,;/] ?{_STAT})+)\)(?:[,:]? (?:[-–—] )?(?P<after>.+))?")
_COUNTED = (
    re.compile(r"(?P<count>\d{1,3}) ?(?:[xX] |× ?|x(?=[A-Z]))(?P<unit>[^\d ].*)"),
    re.compile(r"(?P<unit>.+?) \(?[x×] ?(?P<count>\d{1,3})\)?"),
    re.compile(r"(?P<count>1) (?P<unit>[A-Z].*)"),
    # Only a plural shows that the figure is a count: "17 Pounder" is one gun.
    re.compile(
        r"(?P<count>[1-9]\d?) (?!mm|cm|in(?:ch)?\b|pdr|pounder|ton)"
        r"(?P<unit>[^\W\d][^(,]*(?:[^\Wsui]s|men|ry)\b(?: [(w].*|,.*)?)"
    ),
)
_SENTENCE = re.compile(
    r"[.:!?]$|^(?:May|Must|Can|Up to|Any|Each|If|No|Deploys?|Starts?|Enters?|Choose)\b|"
    r"\b(?:may|must|can|cannot|will|is|are|has|have|gets?|gains?|deploys?|enters?|starts?|sets? up|up to|any|or|"
    r"each|if|wins?|turns?|hexes|inches|within|(?<!\d )points|(?<!\d )pts)\b|^[\d,]+ (?:points|pts)"
)
_RANK = re.compile(
    r"(?P<rank>(?:[\w-]+ ){0,2}(?:[\w]+-)?(?:Captain|Lieutenant|Leftenant|Major|Colonel|General|"
    r"Sergeant|Corporal|Private|"
    r"Commander|Commodore|Admiral|Marshal|Cadet|Ensign|Grade|Lt\.|Sgt\.|Cpl\.|Capt\.)) (?P<name>.+)"
)
_COLUMNS = {
    "unit": r"units?|unit type|models?|vehicles?|ships?|troops|type|class",
    "pilot": r"pilot|commander|captain|leader|crew",
    "name": r"name",
    "count": r"count|number|no\.?|qty\.?|quantity|#",
}


@dataclass
class RosterUnit:
    """`stats` are by their names as written."""

    unit: str
    name: str = ""
    pilot: str = ""
    rank: str = ""
    count: str = ""
    stats: dict[str, str] = field(default_factory=dict)
    text: str = ""


def listed_units(lines: Sequence[Block], has_caption: bool) -> list[RosterUnit] | None:
    """A list is of units if no line is a sentence, and either a count or stats or its caption says so."""
    if any(
        _SENTENCE.search(each.text) or len(each.text) > 160 or each.depth or not each.words.is_only_text
        for each in lines
    ):
        return None
    units = [_unit(line.text) for line in lines]
    is_marked = [bool(unit.count or unit.stats) for unit in units]
    is_sure = any(is_marked) or has_caption if lines[0].kind == "item" else all(is_marked)
    return units if is_sure and all(map(_is_sound, units)) else None


def _unit(text: str) -> RosterUnit:
    name = text.rstrip("*†‡")
    unit = RosterUnit(name, text=text[len(name) :])
    if match := _STATS.fullmatch(name):
        pairs = [each.rpartition(" ") for each in re.split(r"[,;/] ?", match["stats"])]
        unit.stats = {stat.rstrip(":"): figure for stat, _, figure in pairs}
        unit.unit, unit.pilot = (match["after"], match["before"]) if match["after"] else (match["before"], "")
        if len(unit.stats) < len(pairs) or not (unit.unit[0].isupper() or unit.unit[0].isdigit()):
            return RosterUnit(text)
    if ranked := _RANK.fullmatch(unit.pilot):
        unit.rank, unit.pilot = ranked["rank"], ranked["name"]
    if counted := next(filter(None, (pattern.fullmatch(unit.unit) for pattern in _COUNTED)), None):
        unit.count, unit.unit = counted["count"], counted["unit"]
    return unit


def tabled_units(table: Block) -> list[RosterUnit] | None:
    """A table is of units if a column is headed so. Its columns of figures are stats, and any others are remarks."""
    header, *rows = ([cell.text for cell in row] for row in table.rows)
    columns: dict[str, int] = {}
    for at, heading in enumerate(header):
        key = next((key for key, names in _COLUMNS.items() if re.fullmatch(names, heading.lower())), "")
        columns.setdefault(key, at)
    columns.pop("", None)
    is_even = all(len(row) == len(header) for row in rows) and all(header) and len(set(header)) == len(header)
    if (
        "unit" not in columns
        or not rows
        or not is_even
        or not all(cell.is_only_text for row in table.rows for cell in row)
    ):
        return None
    units = [RosterUnit(**{key: row[at] for key, at in columns.items()}, stats={}) for row in rows]
    for at, heading in enumerate(header):
        is_stat = all(re.fullmatch(r"\d{1,6}|", row[at]) for row in rows)
        for unit, row in zip(units, rows, strict=True) if at not in columns.values() else ():
            if row[at] and is_stat:
                unit.stats[heading] = row[at]
            elif row[at]:
                unit.text = "; ".join(filter(None, [unit.text, f"{heading}: {row[at]}"]))
    has_total = any(re.match(r"(?i)(?:sub)?totals?\b", cell) for row in rows for cell in row)
    is_rolled = re.search(r"(?i)\b\d?d\d|roll", header[0])
    return units if all(map(_is_sound, units)) and not has_total and not is_rolled else None


def _is_sound(unit: RosterUnit) -> bool:
    is_counted = not unit.count or (unit.count.isdecimal() and 0 < int(unit.count) <= limits.COUNT)
    has_stats = all(slug(stat) and slug(stat) not in (*Unit.model_fields, "size") for stat in unit.stats)
    return bool(slug(unit.unit)) and is_counted and has_stats
