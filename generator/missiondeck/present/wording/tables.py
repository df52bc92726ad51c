"""Say how a table is rolled on and read."""

import re

from missiondeck.model import Band, Row, Table
from missiondeck.support import counted, sentences, signed

_LONGEST_HEADING = 8  # letters of dice that fit above a column of rolls


def first_heading(table: Table) -> str:
    dice = str(table.dice or "")
    return table.heading or ("Roll" if len(dice) > _LONGEST_HEADING else dice)


def how_to_roll(table: Table) -> str:
    """Only what the rows and their heading do not show already. For most tables that is nothing."""
    has_columns = len(table.columns) > 1
    together = "read every column of the row" if has_columns and table.read == "together" else ""
    if not table.is_random:
        return sentences(f"use it {_turns(table.remind)}" if table.remind else "", together)
    ways = (
        "in secret" if table.secret else "",
        "once for each column" if has_columns and table.read == "apart" else "",
        _turns(table.remind) if table.remind else "",
    )
    manner = " ".join(filter(None, ways))
    if table.is_deck:
        most = f"draw at most {table.draw} in all, and put none back" if table.draw else ""
        return sentences(
            f"draw at random {manner}".replace("random in secret", "random and in secret").strip(), most, together
        )
    is_unsaid = not re.search(rf"\b1?{re.escape(str(table.dice).removeprefix('1'))}\b", first_heading(table).upper())
    most = f"reroll any repeat, and stop after {counted(table.draw, 'result')}" if table.draw else ""
    return sentences(f"roll {table.dice} {manner}".strip() if manner or is_unsaid else "", most, together)


def _turns(turns: Band) -> str:
    if turns.high is None:
        return "each turn" if turns.low == 1 else f"each turn from turn {turns.low}"
    if turns.low is None:
        return f"each turn up to turn {turns.high}"
    return f"on turn {turns}" if turns.low == turns.high else f"on turns {turns}"


def reroll_sentence(table: Table, row: Row) -> str:
    if not row.reroll:
        return ""
    verb = "draw" if table.is_deck else "roll"
    return f"{verb.capitalize()} again." if row.must_reroll else f"You may {verb} again."


def modifier_amount(amount: Band) -> str:
    """Such as "+1", "+1 to +6" or "0 or more"."""
    low, high = (None if end is None else signed(end) for end in (amount.low, amount.high))
    if low is None or high is None:
        return f"{high} or less" if low is None else f"{low} or more"
    return low if low == high else f"{low} to {high}"
