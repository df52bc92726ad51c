"""Scoring reads as a rulebook does, in the author's own labels."""

import pytest
from hypothesis import given, settings, strategies as st

from missiondeck.present import RenderContext, ScoringWords, formula_in_words, mission_view, secondary_entry
from missiondeck.present.wording.formulas import Formulas
from missiondeck.scoring import compile_scoring
from tests.projects import PACK, SHIPPED, pack_of, shipped

NAMES = """
turns: 5
sides:
  red: {name: Rangers, groups: [{name: Scouts, units: [Rover]}]}
  blue: {name: Blue, groups: [{name: Watch, units: [Sentry]}]}
scoring:
  fates: {escaped: {only: red, from_turn: 4}}
  facts:
    holder: {ask: Who holds the hill?, one_of: sides, each: turn}
    owner: {ask: Who controls it?, one_of: sides, for: [West, Centre, East]}
    broken: {ask: Who failed morale?, one_of: sides}
    size: {ask: Game size, one_of: [small, large]}
    held: {ask: Relics held, number: 0 to 6, each: side}
    near: {ask: How many units are in the zone?, number: 0 to 6, each: [side, turn]}
    depots: {ask: Depots destroyed, number: 0 to 4}
    morale: {ask: Morale, number: 0 to 9, each: side}
    left: {ask: Has a scanner left the map?}
    ashore: {ask: Did the convoy get ashore?}
    blown: {ask: Bridge blown?}
    alive: {ask: Is your commander still alive?, each: side}
    scanned: {ask: Scanned?, each: side, for: [Mast, Bunker]}
    rolls: {ask: Scan rolls, dice: D6}
    lost: {ask: Units lost, unit_values: BV, each: side}
    odd: {ask: How strong was the signal?, number: 0 to 6}
  values:
    target: 15 if size == large else 10
    markers: count(owner == us)
    safe: us.alive and not blown
"""


def loaded_with(more=""):
    loaded = pack_of({"missions/raid.yaml": NAMES + more, "pack.yaml": PACK + "stats: [Cost]"})
    assert loaded.problems == ()
    return loaded


PLAIN = loaded_with().printed.pack


def scoring_of(more):
    loaded = loaded_with(more)
    return mission_view(RenderContext(loaded), loaded.printed.pack.missions[0]).scoring


def told(row):
    return " | ".join(filter(None, (row.value, row.name, row.text.striptags())))


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("holder == us", "your side holds the hill"),
        ("holder != us", "your side does not hold the hill"),
        ("holder == red", "Rangers hold the hill"),
        ("not holder", "nobody holds the hill"),
        ("broken == them", "the enemy failed morale"),
        ("us.held > them.held", "your side holds more relics than the enemy"),
        (
            "us.total > them.total and us.total >= 3",
            "your side has more points than the enemy and has at least 3 points",
        ),
        ("2 <= us.held <= 4", "your side holds 2 to 4 relics"),
        ("3 > them.near", "the enemy has fewer than 3 units in the zone"),
        ("us.near == 1", "your side has exactly 1 unit in the zone"),
        ("depots == 4", "all 4 depots are destroyed"),
        ("not depots", "no depots are destroyed"),
        ("us.morale <= 2", "your side's morale is at most 2"),
        ("left and not blown", "a scanner has left the map and the bridge is not blown"),
        ("not (left or ashore)", "no scanner has left the map and the convoy did not get ashore"),
        ("(left or ashore) and blown", "(a scanner has left the map or the convoy got ashore) and the bridge is blown"),
        ("them.safe", "the enemy's commander is still alive and the bridge is not blown"),
        ("size == large", "the game size is Large"),
        ("all(owner == us)", "your side controls all of West, Centre and East"),
        ("not any(us.scanned)", "your side has scanned neither Mast nor Bunker"),
        ("us.markers >= 2", "your side controls at least 2 of West, Centre and East"),
        ("us.markers > them.markers", "your side controls more of West, Centre and East than the enemy"),
        ("streak(owner.centre == us) >= 2", "your side controls Centre for at least 2 turns running"),
        ("not ever(holder == them)", "the enemy does not hold the hill on any turn"),
        ("any(rolls == 6)", "there is at least one scan roll of 6"),
        ("sum(them.lost)", "the total BV of the enemy's units lost"),
        ("operational(red) == 0", "no Rangers units are operational"),
        ("escaped(scouts) >= 2", "at least 2 Scouts units have escaped"),
        ("destroyed(them, cost)", "the total Cost of enemy units destroyed"),
        ("turn >= 3", "it is turn 3 or later"),
        ("2 * (depots + 1)", "2 \u00d7 (the number of depots destroyed + 1)"),
        ("6 - (depots - 1)", "6 \u2212 (the number of depots destroyed \u2212 1)"),
        ("odd > 2", "the answer to \u201cHow strong was the signal?\u201d is more than 2"),
    ],
)
def test_a_formula(formula, words):
    assert formula_in_words(formula, PLAIN, PLAIN.missions[0]) == words


@pytest.mark.parametrize(
    ("fact", "formula", "words"),
    [
        ("ask: Are both bridges blown?", "not it", "it is not true that both bridges are blown"),
        ("ask: Has nobody escaped?", "not it", "it is not true that nobody has escaped"),
        ("ask: Did anyone escape?", "not it", "nobody escaped"),
        ("ask: Is a unit holding the relic?", "it", "a unit is holding the relic"),
        ("ask: Is a unit in and the gate open?", "it",
         "the answer to \u201cIs a unit in and the gate open?\u201d is yes"),
        ("ask: Did you kill the enemy warlord?, each: side", "them.it", "the enemy killed your warlord"),
        ("ask: Have you lost half your force?, each: side", "them.it", "the enemy has lost half its force"),
        ("ask: Is the centre held?, each: side", "us.it", "your side holds the centre"),
        ("ask: Enemy units destroyed, number: 0 to 9, each: side", "them.it > 2",
         "the enemy has destroyed more than 2 of your units"),
        ("ask: Merchantmen that escaped, number: 0 to 9", "it * 2 > 5",
         "the number of merchantmen that escaped \u00d7 2 is more than 5"),
        ("ask: First blood, one_of: sides", "it == us", "\u201cFirst blood\u201d goes to your side"),
    ],
)  # fmt: skip
def test_a_label_keeps_its_meaning(fact, formula, words):
    mission = f"sides: [Red, Blue]\nscoring:\n  facts:\n    it:\n      {fact.replace(', ', chr(10) + '      ')}"
    pack = pack_of({"missions/raid.yaml": mission}).printed.pack
    assert formula_in_words(formula, pack, pack.missions[0]) == words


@pytest.mark.parametrize(
    ("award", "line"),
    [
        ("name: Hold the hill, points: 1, when: holder == us", "+1 | Hold the hill | Each turn."),
        (
            "name: Hold the hill, points: 1, when: holder == them, once: yes",
            "+1 | Hold the hill | Once a game, if the enemy holds the hill.",
        ),
        ("name: Each unit in the zone, points: 1, for_each: us.near", "+1 | Each unit in the zone | Each turn."),
        ("name: Any unit in the zone, points: 1, when: us.near > 0", "+1 | Any unit in the zone | Each turn."),
        ("name: Each depot destroyed, points: 2, for_each: depots", "+2 | Each depot destroyed"),
        ("name: Hold 3 relics, points: 2, when: us.held >= 3", "+2 | Hold 3 relics"),
        (
            "name: Hold 3 relics, points: 2, when: us.held >= 4",
            "+2 | Hold 3 relics | If your side holds at least 4 relics.",
        ),
        (
            "name: Raid, points: 2, for_each: depots, max: 6",
            "+2 | Raid | For each depot destroyed. At most 6 points a game.",
        ),
        ("name: Raid, points: 2, when: blown, text: Blow it up.", "+2 | Raid | Blow it up."),
        ("name: Raid, points: 2 * depots", "+2 | Raid | For each depot destroyed."),
        ("name: Raid, points: 2 if blown else 3", "+2 or +3 | Raid | +2 if the bridge is blown, otherwise +3."),
        (
            "name: Each BV of enemy units lost, points: 3, for_each: sum(them.lost)",
            "+3 | For each BV of enemy units lost",
        ),
    ],
)
def test_an_award(award, line):
    assert told(scoring_of(f"  awards: [{{{award}}}]").awards[0].lines[0]) == line


def test_a_tier_gives_its_figures_and_its_condition():
    tiers = "[{name: Most, points: 4 if blown else 5, when: us.held >= 4}, {points: 1, when: us.held > 0}]"
    assert [*map(told, scoring_of(f"  awards: [{{name: Engage, tiers: {tiers}}}]").awards[0].lines[0].tiers)] == [
        "+4 or +5 | Most | If your side holds at least 4 relics. +4 if the bridge is blown, otherwise +5.",
        "+1 | Your side holds at least one relic",
    ]


def test_a_value_is_explained_where_the_words_name_it_and_not_where_they_spell_it_out():
    draw = "{when: safe and markers == 0}"
    scoring = scoring_of(f"  results: {{Victory: {{when: us.total >= target, winner: us}}, Draw: {draw}}}")
    assert told(scoring.outcomes.lines[0]) == "Victory | Your side's total is at least the Target."
    assert [*map(told, scoring.terms)] == [
        "Target | 15 if the game size is Large, otherwise 10.",
        "Escaped | Possible only for Rangers, from turn 4.",
    ]


def test_an_end_is_spelt_out_if_its_name_is_no_sentence_or_lacks_a_figure():
    ends = "{The bridge is down: blown, Sudden death: us.total >= 12, A side has enough: us.held == 6}"
    assert [*map(told, scoring_of(f"  ends: {ends}").ends.lines[1:])] == [
        "The bridge is down",
        "Sudden death | A side has at least 12 points.",
        "A side has enough | A side holds 6 relics.",
    ]


def test_allies_are_named_and_win_together():
    mission = """
    sides: [{name: Red, team: North}, {name: Gold, team: North}, Blue]
    scoring:
      totals: net
      results: {Allied Victory: {band: 2 or more, winner: red}, Blue Victory: {band: 1 or less, winner: blue}}
    """
    loaded = pack_of({"missions/raid.yaml": mission})
    view = mission_view(RenderContext(loaded), loaded.printed.pack.missions[0])
    assert view.scoring.total == "Red and Gold are allies (North) and win together."
    assert [row.text for row in view.scoring.bands.lines] == ["Red and Gold win.", ""]
    assert view.glance.winning == (("Red and Gold", "A total of 2 or more."), ("Blue", "A total of 1 or less."))


CHOICES = """
sides: [Red, Blue, {name: Gold, optional: yes}]
board: {measure: inches, markers: [{name: Caches, count: D3, at: anywhere}]}
choices:
  Size:
    options: {Small: {turns: 4, scoring: {values: {target: 10}}}, Big: {turns: 6, scoring: {values: {target: 15}}}}
  Points: {number: 200 to 600}
  Flooded: {options: [West, East]}
  Orders: {each_side: yes, count: 2, options: [Scout, Raid, Hold]}
scoring:
  facts:
    owner: {ask: Who holds it?, one_of: sides, for: [West, East]}
    kills: {ask: Enemy units destroyed, number: 0 or more, each: side}
  checklist: [Scout the ridge]
  tie_breakers: {Bloodshed: us.kills}
"""


def view_of(mission, **files):
    loaded = pack_of({"missions/raid.yaml": mission, **files})
    assert loaded.problems == ()
    return mission_view(RenderContext(loaded), loaded.printed.pack.missions[0])


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("size == big", "the size is Big"),
        ("points / 10", "the figure chosen for Points \u00f7 10"),
        ("them.orders.raid", "the enemy has taken Raid"),
        ("count(caches) - players", "the number of Caches on the board \u2212 the number of players"),
        ("any(without(owner == us, flooded))", "your side holds West or East (except the one chosen as Flooded)"),
        ("rest < 2", "your side has fewer than 2 other points"),
        ("all(us.checklist)", "your side has met every goal on the checklist"),
        ("us.total > max(them.total)", "your side has more points than every enemy"),
    ],
)
def test_a_formula_that_reads_a_choice(formula, words):
    pack = pack_of({"missions/raid.yaml": CHOICES}).printed.pack
    assert formula_in_words(formula, pack, pack.missions[0]) == words


def test_what_the_options_settle_is_given_for_each():
    view = view_of(CHOICES + "  ends: {A side reaches the target: us.total >= target}")
    assert (view.glance.turns, view.glance.players) == ("4 or 6", "2 or 3")
    assert told(view.scoring.terms[0]) == "Target | 10 if the size is Small, otherwise 15."
    assert told(view.scoring.tie_breakers.lines[0]) == "Bloodshed | Most enemy units destroyed."


def test_a_card_in_a_hand_scores_once_and_its_tiers_are_read_with_their_award():
    secondaries = """
    Push:
      text: Get forward.
      scoring:
        facts: {units: {ask: Your units in the far half, number: 0 or more}}
        awards:
          - {name: Units in the far half, from_turn: 2, max: 4, tiers: [{name: 2 or more, points: 2, when: units >= 2}]}
          - {name: Foothold, points: 1, when: units > 0}
    """
    mission = "sides: [Red, Blue]\nchoices: {Orders: {from: secondaries, each_side: yes, refill: yes}}"
    loaded = pack_of({"missions/raid.yaml": mission, "secondaries.yaml": secondaries})
    tiered, plain = secondary_entry(RenderContext(loaded), loaded.printed.pack.secondaries[0]).scoring.awards[0].lines
    assert [*map(told, (tiered, *tiered.tiers, plain))] == [
        "Units in the far half | From turn 2. At most 4 points. Only the best one counts.",
        "+2 | 2 or more",
        "+1 | Foothold | If at least one of your units is in the far half.",
    ]


@pytest.mark.parametrize(
    ("mission", "turns"),
    [
        ("turns: 6\nscoring: {ends: {Dusk: {dice: D6, rolls: 4 or more, from_turn: 5}}}", "5 or 6"),
        ("turns: 8\nscoring: {ends: {Dusk: {dice: D6, rolls: 6, from_turn: 5}}}", "5 to 8"),
        ("scoring: {ends: {Dusk: {dice: D6, rolls: 6, from_turn: 5}}}", "5 or more"),
        ("turns: 2D3+1", "2D3+1"),
        ("turns: no limit", "No limit"),
        ("turns: not given", "Not given"),
        ("goal: Win.", ""),
    ],
)
def test_the_length_of_a_game(mission, turns):
    assert view_of(mission).glance.turns == turns


@pytest.mark.parametrize("pack", SHIPPED)
def test_awards_are_said_to_be_scored_each_turn_just_when_they_are(pack):
    pack = shipped()[pack].corrected.pack
    for mission in pack.missions:
        scored = {each.id: each.each_turn for each in compile_scoring(pack, mission).earnings}
        for award in (each for each in mission.scoring.awards if not each.once and not each.at_turn):
            said = ScoringWords(pack, mission).award(award.model_copy(update={"name": "It", "text": ""})).lead
            assert ("Each turn" in said) == scored[award.id], (mission.id, award.id)


LEAVES = st.sampled_from(
    [
        "holder",
        "owner",
        "owner.west",
        "us.held",
        "them.near",
        "held",
        "depots",
        "left",
        "us.alive",
        "us.scanned",
        "rolls",
        "them.lost",
        "target",
        "us.markers",
        "safe",
        "us",
        "them",
        "red",
        "nobody",
        "turn",
        "total",
        "us.total",
        "destroyed(them)",
        "count(blue)",
        "0",
        "1",
        "7",
        "unknown",
    ]
)
FORMULAS = st.recursive(
    LEAVES,
    lambda inner: st.one_of(
        st.builds(
            "({} {} {})".format, inner, st.sampled_from(["+", "-", "*", "/", "==", "!=", "<", ">=", "and", "or"]), inner
        ),
        st.builds(
            "{}({})".format,
            st.sampled_from(
                ["sum", "count", "any", "all", "max", "abs", "round", "total", "ever", "streak", "previous"]
            ),
            inner,
        ),
        st.builds("(not {})".format, inner),
        st.builds("({} if {} else {})".format, inner, inner, inner),
        st.builds("({} <= {} <= {})".format, inner, inner, inner),
    ),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(FORMULAS)
def test_any_formula_gets_words_that_keep_its_figures(formula):
    words = Formulas(PLAIN, PLAIN.missions[0])
    for said in (words.condition(formula), words.points(formula), words.each(formula)):
        assert said.words.count("7") >= formula.count("7")
        assert said.words.count("(") == said.words.count(")")
        assert said.words == " ".join(said.words.split()) != ""


def test_a_value_that_depends_on_itself_still_gets_words():
    pack = pack_of({"missions/raid.yaml": "scoring: {values: {a: b and b, b: a or a}}"}).printed.pack
    assert "\u201cA\u201d applies" in formula_in_words("a", pack, pack.missions[0])
