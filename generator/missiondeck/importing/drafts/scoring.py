"""Draft a mission's scoring: the document's words, and its victory levels as results where their winners are plain."""

from collections.abc import Mapping
from dataclasses import dataclass

from missiondeck.importing.data.bands import Bands, VictoryLevel, victory_bands, winners
from missiondeck.importing.data.rows import rows_at
from missiondeck.importing.document import Block, text_of
from missiondeck.importing.drafts.rules import Notes
from missiondeck.importing.drafts.yaml_output import Commented, OneLine, Value
from missiondeck.model import Band, slug
from missiondeck.support import counted, listed


@dataclass(frozen=True)
class Results:
    """`keys` go under `scoring`. `sides` are those that the results call for, in a mission that lists none."""

    keys: dict[str, Value]
    sides: list[str]


def take_results(blocks: list[Block], sides: Mapping[str, str], notes: Notes) -> Results | None:
    """Take the table of victory levels out of the blocks, if they have just one. `sides` has the text on each."""
    found = [
        (at, rows.end, bands)
        for at in range(len(blocks))
        if (rows := rows_at(blocks, at)) and (bands := victory_bands(rows, text_of(blocks[max(at - 2, 0) : at])))
    ]
    if len(found) != 1:
        return None
    start, end, bands = found[0]
    new_sides = [] if sides else bands.parties or ["Player 1", "Player 2"]
    sides = sides or dict.fromkeys(new_sides, "")
    winning = {"": "us"} if bands.is_lead and len(sides) == 2 else winners(bands, sides)
    if winning is None:
        parties = listed(bands.parties or ["each"], "or")
        notes.to_do.append(f"The victory levels stayed as text: it is not plain which side {parties} is.")
        return None
    caption = blocks[start - 1].text if start and blocks[start - 1].kind == "heading" else ""
    del blocks[start - bool(caption) : end]
    notes.data.append(counted(len(bands.levels), "victory level"))
    return Results(_keys(bands, winning, caption, notes), new_sides)


def _keys(bands: Bands, winning: Mapping[str, str], caption: str, notes: Notes) -> dict[str, Value]:
    """Results need a total. Until the awards are written, players work it out and enter it."""
    if bands.is_lead:
        fact = OneLine(ask="Points", number="0 or more", each="side")
    else:
        label = bands.figure if slug(bands.figure) else "Points"
        fact = OneLine(ask=label, number=str(bands.span), starts="0" if 0 in bands.span and bands.span.low else None)
    award = OneLine(points="us.entered" if bands.is_lead else "entered")
    task = "Players add up their points and enter them. To have them worked out, replace `facts` and `awards`."
    results = {level.name: _result(level, bands, winning) for level in bands.levels}
    return {
        "totals": "each side" if bands.is_lead else "net",
        "facts": notes.with_to_do({"entered": fact}, task),
        "awards": {"Points entered": award},
        "results": Commented(results, ": ".join(filter(None, [caption, bands.header]))),
    }


def _result(level: VictoryLevel, bands: Bands, winning: Mapping[str, str]) -> Value:
    band = level.band
    if level.is_draw and bands.is_lead and band.high and not band.low:
        band = Band(-band.high, band.high)  # either side's lead
    winner = None if level.is_draw else winning[level.party]
    result = OneLine(band=level.written if _reads_as(level.written, band) else str(band), winner=winner)
    return result if result["band"] == level.written else Commented(result, level.written)


def _reads_as(written: str, band: Band) -> bool:
    try:
        return Band.parse(written) == band
    except ValueError:
        return False
