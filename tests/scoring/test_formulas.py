"""A formula or a roll that makes no sense gets a clear message, and nothing else goes wrong."""

from contextlib import suppress

import pytest
from hypothesis import given, settings, strategies as st

from missiondeck.model import Dice, FormulaError, parse_formula
from missiondeck.scoring import CompiledMission, ScoringError, compile_scoring
from missiondeck.scoring.compiler.formula.functions import FUNCTIONS
from tests.scoring.missions import FORCES, loaded_with, play, version

SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=250)
FACTS = """facts:
  held: {ask: Held, number: 0 to 9, each: [side, turn]}
  gate: {ask: Gate, one_of: sides, for: [North, South]}
  rolls: {ask: Rolls, dice: D6, at_most: 2}
  front-line: Front line?
"""


def faults(scoring):
    with pytest.raises(ScoringError) as caught:
        version(scoring, FORCES)
    return caught.value.faults


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("us.hled", 'Did you mean "held"'),
        ("front-line", 'Write hyphens as underscores: "front_line"'),
        ("held", "`us.held` or `them.held`"),
        ("rolls", "gives several values"),
        ("count(gate = us)", "write == in place of ="),
        ("destroyed(them).cost", "write destroyed(them, cost)"),
        ("sum(held + rolls)", "pairs values of different things"),
        ("us", "used here as a number"),
        ("gate.north == 2", "can never be equal"),
        ("gate.nrth == us", "not one of this fact's things"),
        ("us.rolls", "not recorded for each side"),
        ("turn.x", "has no parts"),
        ("destroyed(scoots)", 'No listed unit is in "scoots"'),
        ("destroyed(1)", "takes the names of units"),
        ("summ(held)", 'no function "summ"'),
        ("sum(1, 2)", "is given 2 values"),
        ("position(turn)", "numbers the things of a fact"),
        ("carried(rolls)", "no points to look up"),
        ("us.total", "depends on itself"),
        ("turn = 3", "write == in place of ="),
        ("(1 + 2", "Close every bracket"),
        ("max(1,000)", "could be one number or two"),
        ("2 ** 3", "not something that a formula can do"),
        ("1e9", "is not a number"),
        ("turn % 2", 'cannot have "%"'),
        ("turn / (2 - 2)", "divides by zero"),
        ("-" * 60 + "1", "nested more than 50 deep"),
        ("1+" * 1000 + "1", "longer than 2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_formula_is_one_fault_at_its_path(formula, words):
    (fault,) = faults(f"{FACTS}awards: [{{name: A, points: '{formula}'}}]")
    assert fault.path == "raid.scoring.awards.a.points"
    assert words in f"{fault.message} {fault.help}"


def test_nobody_is_a_choice_whether_or_not_it_is_listed():
    scoring = "facts: {holder: {ask: Who, one_of: [%s, nobody]}}\nawards: [{name: A, points: 1, when: holder == %s}]"
    assert play(version(scoring % ("Red, Blue", "us")), "holder=blue").totals == {"red": 0, "blue": 1}
    assert play(version(scoring % ("Hill", "nobody"))).totals == {"red": 1, "blue": 1}
    (fault,) = faults(scoring % ("Saxons, Vikings", "us"))
    assert fault.help.endswith("`one_of: sides`. Its choices are now: saxons, vikings.")


def test_every_unit_needs_a_stat_that_is_added_up():
    scoring = "awards: [{name: A, points: 'destroyed(them, cost)'}]"
    with pytest.raises(ScoringError, match="adds up Cost, which is not given for: Sentry"):
        version(scoring, FORCES.replace(", cost: 20", ""))
    for written, points in (("Cost: 20", 40), ("cost: 0", 0)):
        assert play(version(scoring, FORCES.replace("cost: 20", written)), "blue.destroyed=2").totals["red"] == points


def test_a_side_has_no_net_total():
    (fault,) = faults("totals: net\nresults: {Win: {when: us.total > 0, winner: us}}")
    assert "a side has no points of its own" in fault.message


def test_a_mission_with_no_sides_has_no_winner_whatever_its_facts_are_called():
    assert play(version("facts: {conceded: {ask: Gave up, each: side}}", head="")).winners == ()


def test_a_bad_value_is_not_blamed_on_the_formulas_that_use_it():
    awards = "awards: [{name: A, points: 1, when: who == us}, {name: B, points: 1 / who, when: who == them}]"
    assert [fault.path for fault in faults(f"values: {{who: nonsense}}\n{awards}")] == ["raid.scoring.values.who.value"]


def test_every_bad_formula_is_found_in_one_run():
    assert len(faults("values: {unused: nonsense}\nends: {E: oops}\nawards: [{name: A, points: 1 +}]")) == 3


def test_numbers_that_would_grow_without_end_are_refused():
    values = "".join(f"  v{n + 1}: v{n} * v{n}\n" for n in range(11))
    (fault,) = faults(f"values:\n  v0: turn\n{values}")
    assert "too large" in fault.message


def test_nested_chains_of_comparisons_are_lowered_once_each():
    formula = "0 < (" * 40 + "turn" + ") < 2" * 40
    assert play(version(f"awards: [{{name: A, points: {formula}}}]")).totals["red"] == 1


@SEEDED
@given(st.text(max_size=20) | st.text("0123456789.,()+-*/<>=! _aeifnort×\u0660\n", max_size=20))
def test_any_text_is_a_formula_or_is_refused(text):
    try:
        assert parse_formula(text)
    except FormulaError as error:
        assert error.message and error.help


WORDS = "0 1 2.5 turn us them team red nobody yes held us.held gate gate.north rolls front_line scouts cost".split()  # noqa: SIM905
NAMES = [*FUNCTIONS, "destroyed", "fielded", "carried"]
FORMULAS = st.recursive(
    st.sampled_from(WORDS),
    lambda part: st.one_of(
        st.builds("({} {} {})".format, part, st.sampled_from(["+", "-", "*", "/", "<", "==", "and", "or"]), part),
        st.builds("{}({})".format, st.sampled_from(NAMES), st.lists(part, max_size=2).map(", ".join)),
        st.builds("({} if {} else {})".format, part, part, part),
        st.builds("({}).{}".format, part, st.sampled_from(["held", "north", "total"])),
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def pack():
    return loaded_with(f"{FACTS}awards: [{{name: A, points: 1}}]", FORCES).printed.pack


@SEEDED
@given(formula=FORMULAS)
def test_any_well_formed_formula_scores_or_is_refused(pack, formula):
    (mission,) = pack.missions
    award = mission.scoring.awards[0].model_copy(update={"points": formula})
    mission = mission.model_copy(update={"scoring": mission.scoring.model_copy(update={"awards": (award,)})})
    try:
        program = compile_scoring(pack, mission)
    except ScoringError as error:
        assert all(fault.message and fault.help for fault in error.faults)
    else:
        assert (
            play(CompiledMission(pack, mission, program), "held.red=1,2 rolls=3 gate.north=blue")
            .totals["red"]
            .denominator
        )


@SEEDED
@given(st.text(max_size=8) | st.text("0123456789dD+- ", max_size=8) | st.from_regex(r"\d?d\d{1,2}([+-]\d)?"))
def test_any_text_is_a_roll_that_prints_as_itself_or_is_refused(text):
    dice = None
    with suppress(ValueError):
        dice = Dice.parse(text)
    assert dice is None or Dice.parse(str(dice)) == dice
