"""Recognise a table of victory levels, and whose victory each level is."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from missiondeck.importing.data.rows import POINTS, Rows
from missiondeck.model import Band, slug
from missiondeck.support import without_s

_LEVEL = (
    r"decisive|substantial|marginal|major|minor|total|complete|crushing|overwhelming|narrow|pyrrhic|solid|clear|"
    r"strategic|tactical|moral|great|glorious|heroic|close|slight|partial|an?|the|for|to|player|side"
)
_VICTORY = re.compile(r"(?i)\b(?:victory|wins?)\b")
_DRAW = re.compile(r"(?i)(?:an? )?(?:draw|tie|stalemate)")
_LEAD = re.compile(r"(?i)\b(?:difference|differential|margin|lead)\b")
_OTHER_FIGURE = re.compile(r"(?i)\d?d\d|\b(?:roll|turn|round)s?\b|%")


@dataclass(frozen=True)
class VictoryLevel:
    """`party` is who wins, in the table's words. It is empty in a draw, and where either side may win."""

    name: str
    band: Band
    written: str
    party: str
    is_draw: bool


@dataclass(frozen=True)
class Bands:
    """With `is_lead`, the figure is the winner's lead. Otherwise it is one total for the game."""

    figure: str
    header: str
    levels: tuple[VictoryLevel, ...]
    is_lead: bool

    @property
    def parties(self) -> list[str]:
        return list({_stem(level.party): level.party for level in reversed(self.levels) if level.party}.values())[::-1]

    @property
    def span(self) -> Band:
        """What players may enter. Both ends cannot be open, so the lower one is then far below the last level."""
        lows, highs = ([getattr(level.band, end) for level in self.levels] for end in ("low", "high"))
        largest = max(abs(end) for end in (*lows, *highs) if end is not None)
        low = Fraction(-(10 ** (len(str(int(largest))) + 1))) if None in lows else min(lows)
        return Band(low, None if None in highs else max(highs))


def victory_bands(rows: Rows, lead_in: str) -> Bands | None:
    if any(
        len(row) != 2 or not all(cell.is_only_text for cell in row)
        for row in (*rows.body, *filter(None, [rows.header]))
    ):
        return None
    at = 1 if _VICTORY.search(" ".join(row[0].text for row in rows.body)) else 0
    figure = rows.header[at].text if rows.header else ""
    levels = [_level(row[1 - at].text.rstrip("."), row[at].text) for row in rows.body]
    sure = tuple(level for level in levels if level)
    if len({slug(level.name) for level in sure}) < max(len(levels), 2) or _OTHER_FIGURE.search(figure):
        return None
    bands = Bands(figure, ", ".join(cell.text for cell in rows.header), sure, is_lead=False)
    wins = [level for level in sure if not level.is_draw]
    if wins and not bands.parties and _LEAD.search(f"{figure} {lead_in}") and (bands.span.low or 0) >= 0:
        return Bands(figure, bands.header, sure, is_lead=True)
    is_rolled = not figure and re.search(r"(?i)\broll", lead_in)
    return bands if len(bands.parties) == 2 and all(level.party for level in wins) and not is_rolled else None


def _level(name: str, figures: str) -> VictoryLevel | None:
    try:
        band = Band.parse(re.sub(POINTS, "", figures))
    except ValueError:
        return None
    is_draw = bool(_DRAW.fullmatch(name))
    if not is_draw and (not _VICTORY.search(name) or re.search(r"[.,;:]|\d{2}", name) or len(name.split()) > 6):
        return None
    if any(end is not None and end.denominator > 1 for end in (band.low, band.high)):
        return None
    party = re.sub(rf"(?i)\b(?:{_LEVEL})\b(?! (?:\d|[AB])\b)|[()!]", "", _VICTORY.sub("", name))
    return VictoryLevel(name, band, figures, "" if is_draw else " ".join(party.split()), is_draw)


def _stem(text: str) -> str:
    return f" {' '.join(map(without_s, slug(text).split('-')))} "


def winners(bands: Bands, sides: Mapping[str, str]) -> dict[str, str] | None:
    """The side's name for each party in the table. `sides` has what the document says of each, by its name."""
    found = {party: _sides_called(party, sides) for party in bands.parties}
    named = [names[0] for names in found.values() if names]
    if len(sides) != 2 or not named or len(set(named)) < len(named) or any(names[1:] for names in found.values()):
        return None
    other = next(iter(sides.keys() - named), "")
    by_stem = {_stem(party): names[0] if names else other for party, names in found.items()}
    return {level.party: by_stem[_stem(level.party)] for level in bands.levels if level.party}


def _sides_called(party: str, sides: Mapping[str, str]) -> list[str]:
    """By its name, or else by a first sentence that says who it is: any other may speak of its enemy."""

    def introduction(text: str) -> str:
        first = re.split(r"(?<=[a-z]\.) |\n", text, maxsplit=1)[0]
        match = re.search(r"(?i)\b(?:consists? of|made up of|drawn from|commands?|plays?|is an?|are the)\b(.*)", first)
        return (
            re.split(r"(?i)\b(?:against|facing|who|which|that|sent|attack\w*|defend\w*|\w+ing the)\b", match[1])[0]
            if match
            else ""
        )

    by_name = [name for name in sides if _stem(party) in _stem(name)]
    return by_name or [name for name, text in sides.items() if _stem(party) in _stem(introduction(text))]
