import random
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given, settings, strategies as st

from missiondeck.dice import odds, outcomes, possible_rolls, rolls_in
from missiondeck.model import Band, Dice, Rolls
from tests.projects import REPOSITORY

# As written: the standard spelling, the size of each die, and the total of one fall.
NOTATIONS = {
    "d3": ("1D3", [3], sum),
    "2D6": ("2D6", [6, 6], sum),
    "3D4 \u2212 2": ("3D4-2", [4] * 3, lambda fall: sum(fall) - 2),
    "2D10+5": ("2D10+5", [10, 10], lambda fall: sum(fall) + 5),
    "d%": ("1D100", [100], sum),
    "1D88": ("1D88", [88], sum),
    "1d66": ("D66", [6, 6], lambda fall: 10 * fall[0] + fall[1]),
    "D66+1": ("D66+1", [6, 6], lambda fall: 10 * fall[0] + fall[1] + 1),
    "D88": ("D88", [8, 8], lambda fall: 10 * fall[0] + fall[1]),
    "d444": ("D444", [4] * 3, lambda fall: 100 * fall[0] + 10 * fall[1] + fall[2]),
    "D8+D12": ("1D8+1D12", [8, 12], sum),
    "D6+2-D4": ("1D6-1D4+2", [6, 4], lambda fall: fall[0] - fall[1] + 2),
    "2D6 keep highest": ("2D6 (keep highest)", [6, 6], max),
    "2d20kl1+1": ("2D20 (keep lowest)+1", [20, 20], lambda fall: min(fall) + 1),
    "4D4, drop the lowest": ("4D4 (keep highest 3)", [4] * 4, lambda fall: sum(fall) - min(fall)),
    "D6-3d4kh2": ("1D6-3D4 (keep highest 2)", [6, 4, 4, 4], lambda fall: fall[0] - sum(fall[1:]) + min(fall[1:])),
}
NOT_DICE = ["", "6", "D", "D1", "0D6", "21D6", "D1001", "1+D6", "-D6", "D6+", "2D6kh2", "D6kh", "11D6kh", "15D6+6D4"]


@pytest.mark.parametrize("written", NOTATIONS)
def test_odds_are_those_of_every_way_that_the_dice_can_fall(written):
    dice, (spelling, sizes, total) = Dice.parse(written), NOTATIONS[written]
    ways = Counter(map(total, product(*(range(1, size + 1) for size in sizes))))
    assert (str(dice), Dice.parse(spelling)) == (spelling, dice)
    assert outcomes(dice) == ways.total()
    assert odds(dice) == {roll: Fraction(count, ways.total()) for roll, count in ways.items()}
    assert possible_rolls(dice) == list(odds(dice)) == sorted(ways)


@pytest.mark.parametrize("written", NOT_DICE)
def test_what_is_not_dice_is_refused_with_advice(written):
    with pytest.raises(ValueError, match=r"\. (Write|Roll|Keep) "):
        Dice.parse(written)


def test_the_largest_roll_has_exact_odds():
    chances = odds(Dice.parse("20D1000"))
    assert (len(chances), chances[20], chances[22]) == (19_981, Fraction(1, 1000**20), Fraction(210, 1000**20))


def parsed(text):
    try:
        dice = Dice.parse(text)
    except ValueError:
        return None
    return {"pools": [vars(pool) for pool in dice.pools], "modifier": dice.modifier, "digits": dice.digits}


def test_the_browser_reads_and_totals_every_notation_as_python_does(page):
    script = (REPOSITORY / "site_overrides/assets/js/dice/roll.js").read_text(encoding="utf-8")
    load = "const dice = await import(URL.createObjectURL(new Blob([script], {type: 'text/javascript'})));"
    chance = random.Random(1)
    pieces = ["d", "D6", "d66", "2d", "4D8", "%", "3", "8", "0", "+", "-", "+d4", " ", "kh", "dl", " keep lowest", ")"]
    texts = [*NOTATIONS, *NOT_DICE, *("".join(chance.choices(pieces, k=chance.randint(1, 4))) for _ in range(4000))]
    texts += [str(Dice.parse(text)) for text in texts if parsed(text)]
    read = "texts.map(dice.parseDice).map(each => each && (delete each.text, each))"
    assert page.evaluate(f"async ([script, texts]) => {{ {load} return {read}; }}", [script, texts]) == list(
        map(parsed, texts)
    )
    assert sum(map(bool, map(parsed, texts))) > 500

    throw = "texts.map(text => dice.roll(text)).map(r => [r, dice.readRoll(r.dice, r.faces.join(' ')).total])"
    texts = [*NOTATIONS] * 20
    thrown = page.evaluate(f"async ([script, texts]) => {{ {load} return {throw}; }}", [script, texts])
    for text, (rolled, typed) in zip(texts, thrown, strict=True):
        _, sizes, total = NOTATIONS[text]
        assert all(1 <= face <= size for face, size in zip(rolled["faces"], sizes, strict=True))
        assert rolled["total"] == typed == total(rolled["faces"])


@pytest.mark.parametrize(
    ("dice", "band", "expected"),
    [("D66", "15 to 21", [15, 16, 21]), ("2D6", "11+", [11, 12]), ("D6", "2.5 or less", [1, 2]), ("D6", "7", [])],
)
def test_the_rolls_in_a_band(dice, band, expected):
    assert rolls_in(Dice.parse(dice), Band.parse(band)) == expected


RUNS = st.lists(st.tuples(st.integers(-9, 9), st.integers(-9, 9)), max_size=4)


@settings(derandomize=True, database=None, deadline=None)
@given(RUNS, RUNS)
def test_rolls_behave_as_sets(first, second):
    one, two = ({roll for low, high in runs for roll in range(low, high + 1)} for runs in (first, second))
    some, others = Rolls.of(first), Rolls.of(second)
    assert (list(some), list(some & others), list(some - others)) == (sorted(one), sorted(one & two), sorted(one - two))
    assert set(some.plus(others)) == {a + b for a in one for b in two}
    assert not some or Rolls.parse(str(some)) == some


def test_the_manuals_dice_and_rows_give_what_it_says():
    manual = (REPOSITORY / "docs/tables.md").read_text(encoding="utf-8")
    for heading, read in (("Dice", lambda text: Dice.parse(text).totals), ("Rows", Rolls.parse)):
        section = manual.split(f"\n## {heading}\n")[1].split("\n## ")[0]
        lines = re.findall(r"^\| (`.*?`) \|.*?([^|]+) \|$", section, re.M)
        assert len(lines) >= 5
        for spellings, gives in lines:
            for rolls in map(read, re.findall(r'`"?(.+?)"?`(?:, |$)', spellings)):
                assert gives.strip() == (str(rolls) if heading == "Rows" else f"{rolls.low} to {rolls.high}")
