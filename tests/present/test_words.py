"""Data put into a player's words."""

import pytest

from missiondeck.present import RenderContext, mission_view, place_notes, relative
from tests.projects import PACK, pack_of


def view_of(text, link=None, **files):
    loaded = pack_of({"missions/raid.yaml": text, **files})
    assert loaded.problems == ()
    return place_notes(
        mission_view(RenderContext(loaded, link, "raid", as_printed=True), loaded.printed.pack.mission("raid"))
    )


@pytest.mark.parametrize(
    ("deploy", "words"),
    [
        ("{enter: west, sheet: Hills, turn: 1}", "Enter from the west edge of Hills on turn 1."),
        ("{within: 6, of: east}", "Set up within 6 hexes of the east edge."),
        ("{sheets: [Hills, Lake]}", "Set up anywhere on Hills or Lake."),
        ("{at_least: 4, within: 10, of: home}", "Set up 4 to 10 hexes from your home edge."),
        ("{more_than: 10, of: side edges}", "Set up more than 10 hexes from both side edges."),
        ("{hexes: 01xx, sheet: Lake}", "Set up in hex column 01xx on Lake."),
        ("{hex: 0818, facing: north}", "Set up in hex 0818, facing north."),
        ("{part: own half, side: defender}", "Set up in the defender's half."),
        ("{turns: [7, 8], within: 1, of: 1014}", "On turn 7 or 8, place them within 1 hex of hex 1014."),
        ("{count: 2, sheet: Lake}", "Place up to 2 units anywhere on Lake."),
        ("{at_least: 8, of: long edges}", "Set up at least 8 hexes from both long edges."),
    ],
)
def test_a_deployment(deploy, words):
    view = view_of(f"board: {{sheets: [Hills, Lake]}}\nsides:\n  attacker: {{deploy: {deploy}}}\n  defender: {{}}")
    assert [step.summary for step in view.deployment[0].steps] == [words]


def test_sides_that_deploy_alike_are_told_once_with_the_chooser_first():
    sides = "attacker: {home: opposite, deploy: {enter: home}}, defender: {home: short, deploy: {enter: home}}"
    (both,) = view_of(f"sides: {{{sides}}}").deployment
    assert (both.side, both.home) == (
        "Both sides",
        "The defender chooses a short home edge; the attacker has the opposite one.",
    )


@pytest.mark.parametrize(
    ("prose", "html"),
    [
        ("Hold for {turns} turns.", "Hold for 8 turns."),
        ("A {-2 = -4 / 2} modifier.", "A -2 modifier."),
        ("All {five = count(markers)} markers.", "All five markers."),
        ("{To-Do: more} {nothing} {{ turns }} {x = y}", "{To-Do: more} {nothing} {{ turns }} {x = y}"),
        ("See [[NIGHT|the dark]].", 'See <a class="ref" href="#rules.night">the dark</a>.'),
        ("See [[Day]].", 'See <span class="ref">Day</span>.'),
        ("**Win** <b>now</b>", "<strong>Win</strong> &lt;b&gt;now&lt;/b&gt;"),
        ("[x](javascript:alert(1))", "[x](javascript:alert(1))"),
    ],
)
def test_prose(prose, html):
    text = f"turns: 8\nrules: {{Night: Dark.}}\ngoal: >\n  {prose}\n"
    assert view_of(text, lambda address: relative(address, "test/raid/")).goal == html


def test_the_glance_gives_each_side_its_total_and_its_other_ways_to_win():
    scoring = """{
      wins: {Escape: {when: turn == 3, winner: red, text: Get away.}},
      results: {Win: {band: 1 or more, winner: red}, Loss: {band: 0 or less, winner: blue}}}"""
    view = view_of(f"sides: [Red, Blue]\nscoring: {scoring}")
    assert [(side, words.partition(" of ")[2]) for side, words in view.glance.winning] == [
        ("Red", "1 or more. Or: Get away."),
        ("Blue", "0 or less."),
    ]


def test_the_bands_of_two_totals_are_headed_as_a_lead():
    sides, results = "sides: [Reds, Blue]\n", "scoring: {{results: {{Win: {{band: 4 or more, winner: {}}}}}}}"
    either, first = (view_of(sides + results.format(winner)) for winner in ("us", "reds"))
    assert (either.scoring.bands.title, first.scoring.bands.title) == ("Lead", "Reds' lead")
    assert either.glance.winning == (("", "Win: a lead of 4 or more."),)


def test_a_formula_names_sides_as_players_know_them_and_sums_a_stat():
    scoring = """{
      awards: [{name: Kills, points: "destroyed(them, cost)"}],
      results: {Win: {when: attacker.total > defender.total, winner: attacker}}}"""
    sides = "{attacker: {name: Vikings}, defender: {name: The Fyrd}}"
    view = view_of(f"sides: {sides}\nscoring: {scoring}", **{"pack.yaml": PACK + "stats: [Cost]"})
    assert view.scoring.awards[0].lines[0].text == "The total Cost of enemy units destroyed."
    assert view.glance.winning == (("Vikings", "Vikings have more points than The Fyrd."),)


def test_an_optional_group_says_so():
    view = view_of("sides: {red: {groups: {Reserve: {optional: yes, units: [Tank]}}}}")
    assert view.forces[0].groups[0].text == "Optional."


def test_the_glance_counts_units_only_if_every_side_lists_its_own():
    sides = "{red: {groups: {All: {units: [Tank]}}}, blue: {}}"
    assert view_of(f"forces: Blue brings 500 points.\nsides: {sides}").glance.forces == "Blue brings 500 points."


def test_a_ruling_is_spelt_out_once_and_a_cells_note_stands_by_its_cell():
    errata = """
    - {editorial: [raid.rules.a, raid.rules.b], note: Which?, ruling: Use B., correct: {raid.rules.a.text: B.}}
    - {editorial: raid.tables.t.rows.1-6.cells.lynx, note: A cat?}
    """
    table = "{dice: D6, columns: [Light, Heavy], rows: {1-6: [Lynx, Ox]}}"
    view = view_of(f"rules: {{A: A., B: B.}}\ntables: {{T: {table}}}", **{"errata.yaml": errata})
    assert [note.repeat for rule in view.rules for note in rule.notes] == [False, True]
    assert [len(cell.notes) for cell in view.tables[0].rows[0].cells] == [1, 0]


def test_as_printed_a_correction_that_adds_a_value_leaves_no_marker_of_its_own():
    errata = "- {editorial: raid.rules.a, note: Where?, correct: {raid.story: Far away.}}"
    view = view_of("rules: {A: A.}", **{"errata.yaml": errata})
    assert (len(view.rules[0].notes), view.notes) == (1, ())


def test_a_note_on_a_default_shows_in_the_missions_that_inherit_it():
    files = {
        "pack.yaml": PACK + "defaults: {rules: {Night: Dark.}}",
        "errata.yaml": "- {editorial: defaults.rules.night.text, note: How dark?}",
    }
    assert [note.note for note in view_of("turns: 1", **files).rules[0].notes] == ["How dark?"]
    assert view_of("rules: {Night: Pitch dark.}", **files).errata == ()


def test_asking_for_notes_changes_nothing():
    errata = "- {editorial: raid.rules.night, note: How dark?}"
    context = RenderContext(pack_of({"missions/raid.yaml": "rules: {Night: Dark.}", "errata.yaml": errata}))
    asked = [context.notes(path) for path in ("raid", "raid.rules.night", "raid")]
    assert [len(notes) for notes in asked] == [1, 1, 1]
    assert [len(notes) for notes in place_notes(asked)] == [0, 1, 0]
