"""Recognise a table that is rolled on: its rows are rolls, and its header or the words before it name the dice."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from missiondeck.importing.data.rows import Rows
from missiondeck.importing.document import Block, Row
from missiondeck.model import Dice, Rolls, slug

_DICE = re.compile(r"(?i)(?<![\w-])\d{0,2}d(?:\d{1,3}|%)(?: ?[+-] ?\d{1,2}\b)?(?![\w-])")
# With these, the roll is not just the dice that are named.
_NOT_PLAIN = re.compile(r"(?i)\b(?:highest|lowest|tens|multipl\w+|halve|subtract|add(?:ing)?)\b|d\d+ ?[x×*/] ?\d")
_ROLL = re.compile(r"(?i)(?:(?:die|dice) )?(?:rolls?|results?|scores?|totals?)?|die|dice")


@dataclass(frozen=True)
class DiceTable:
    """`rows` are whole, with the rolls first."""

    dice: str
    header: Row
    rows: tuple[Row, ...]

    @property
    def goes_past_its_dice(self) -> bool:
        return any(not Rolls.parse(row[0].text) & Dice.parse(self.dice).totals for row in self.rows)


def dice_table(rows: Rows, before: Sequence[Block]) -> DiceTable | None:
    keys = [row[0] for row in rows.body if row]
    try:
        rolls = [Rolls.parse(key.text) for key in keys]
        dice = _named_dice(rows, before)
        totals = Dice.parse(dice).totals
    except ValueError:
        return None
    is_two_tables = any(_DICE.fullmatch(cell.text) or cell.text == rows.header[0].text for cell in rows.header[1:])
    is_unique = len({slug(key.text) + key.text[:1] for key in keys}) == len(rows.body)
    is_plain = all(words.is_only_text for words in (*keys, *rows.header)) and all(len(row) > 1 for row in rows.body)
    if is_two_tables or not (is_unique and is_plain and len(keys) > 1 and all(rolls)):
        return None
    if not (rows.header and _DICE.search(rows.header[0].text)) and not _fits(rolls, totals, is_list=not rows.header):
        return None
    return DiceTable(dice, rows.header, rows.body)


def _named_dice(rows: Rows, before: Sequence[Block]) -> str:
    heading = rows.header[0].text if rows.header else ""
    if not _DICE.search(heading) and not _ROLL.fullmatch(heading):
        return ""
    # Going back, past captions and tables like this one, to the first sentence.
    for text in (heading, *(block.text for block in reversed(before[-20:]) if block.kind != "item")):
        if found := {
            match[0].upper().replace(" ", "").removeprefix("1D").lstrip("D"): match[0] for match in _DICE.finditer(text)
        }:
            is_rolled = text is heading or len(text) < 60 or re.search(r"(?i)\broll", text)
            return next(iter(found.values())) if len(found) == 1 and is_rolled and not _NOT_PLAIN.search(text) else ""
        if text.endswith("."):
            break
    return ""


def _fits(rolls: list[Rolls], totals: Rolls, is_list: bool) -> bool:
    """Whether the rows run from the least roll to the greatest. A list that stops short is steps, not results."""
    reaches = [any(end in each for each in rolls) for end in (totals.low or 0, totals.high or 0)]
    if (0 in rolls[-1] and totals.high in (10, 100)) or "00" in str(rolls[-1]):
        reaches[1] = True
    is_counting = all(each.low == each.high == place for place, each in enumerate(rolls, 1))
    return all(reaches) and not (is_list and is_counting and len(rolls) != len(totals))
