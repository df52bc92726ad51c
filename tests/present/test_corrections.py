"""Pages, cards and sheets give the rules to play by, and mark what an erratum changed."""

import json
import re
from functools import cache

import pytest
from markupsafe import Markup

from missiondeck.printing import CardDimensions, Deck
from missiondeck.printing.corrections import corrections_html
from missiondeck.releases import card_subjects
from missiondeck.site import site_files
from tests.projects import PACK, pack_of

RAID = """
name: Nihgt Raid
turns: 4
sides:
  red: {groups: {Van: {units: [{unit: Tnak, pilot: Ann}, {unit: F94 Jet, pilot: Bo}]}}}
  blue: {}
rules:
  Crates: A unit may lift a crate. It then moves 9 hexes.
  Fog: Nobody sees far.
  Rain: It pours.
  Old rule: Left over from a draft.
scoring:
  totals: net
  facts:
    crates: {ask: Crates carried off, number: 0 to 6}
  awards:
    Each crate: {points: 1, for_each: crates}
  wins:
    Clean sweep: {when: crates == 6, winner: red, text: Carry off all six.}
  results:
    Red Victory: {band: 3 or more, winner: red}
    Draw: {band: 3}
    Blue Victory: {band: 2 or less, winner: blue}
"""
ERRATA = """
- {name: Title, editorial: raid.name, note: A slip in the heading., correct: {raid.name: Night Raid}}
- name: Tank
  editorial: raid.sides.red.groups.van.units.ann
  note: A slip in the roster.
  correct: {raid.sides.red.groups.van.units.ann.unit: Tank}
- name: Three crates
  answers: band-overlap raid.scoring.results.red-victory
  note: Two results share a total.
  ruling: Red needs four.
  correct: {raid.scoring.results.red-victory.band: 4 or more}
- name: Speed
  editorial: raid.rules.crates
  note: Nothing is that fast.
  ruling: Read it as two.
  correct: {raid.rules.crates.text: A unit may lift a crate. It then moves 2 hexes.}
- {name: Draft, editorial: raid.rules.old-rule, note: It means nothing., correct: {raid.rules.old-rule: none}}
- {name: Jet, answers: designation-drift raid.sides.red.groups.van.units.bo.unit, note: A hyphen may be missing.}
- {name: Fog, editorial: raid.rules.fog, note: No range is given., ruling: Sight is 5 hexes.}
- {name: Rain, editorial: raid.rules.rain, note: It has no rules., ruling: Agree on some first.}
"""
SETTLED = ("A slip in the heading", "A slip in the roster", "Red needs four", "Read it as two", "It means nothing")
FILES = {"missions/raid.yaml": RAID, "errata.yaml": ERRATA}


def load(files):
    loaded = pack_of(files)
    assert loaded.problems == ()
    return loaded


def site_of(files):
    return {name: data.decode() for name, data in site_files([load(files)], "Club", "", cards=False).files.items()}


@cache
def site():
    return site_of(FILES)


def deck_of(files, as_printed=False):
    return Deck(load(files), CardDimensions(360, 504), "https://club.example/", as_printed)


def plain(html):
    return Markup(re.sub("</(td|th|p|div)>|<span>", " ", html)).striptags()


def on_card(files, key="raid", as_printed=False):
    card = deck_of(files, as_printed).card(key)
    return plain(card.opening + card.front + card.back)


def rules_and_errata(page):
    rules, _, errata = page.partition("## Errata")
    return plain(rules), plain(errata)


def with_erratum(correct, ruling="Do so.", **files):
    erratum = f"- {{name: Fix, editorial: raid, note: It is wrong., ruling: {ruling}, correct: {{{correct}}}}}"
    return {"missions/raid.yaml": RAID, "errata.yaml": erratum, **files}


def test_a_page_and_a_card_give_the_corrected_rules_with_only_a_mark():
    card, (page, _) = on_card(FILES), rules_and_errata(site()["test/raid/index.md"])
    for text in (card, page):
        assert all(words in text for words in ("Tank", "4 or more", "moves 2 hexes"))
        assert [words for words in ("Tnak", "3 or more", "9 hexes", "Left over", *SETTLED) if words in text] == []
    assert all(words in card for words in ("Red Victory†", "Crates.†", "Tank†", "† Corrected."))
    assert all(words in page for words in ("2 hexes. †", "Name corrected"))


def test_a_mark_opens_the_printed_words_and_the_reason():
    for page in ("raid", "errata"):
        text = plain(site()[f"test/{page}/index.md"])
        assert "Nothing is that fast." in text
        assert "Printed: It then moves 9 hexes. Now: It then moves 2 hexes." in text
        assert "Printed: 3 or more Now: 4 or more" in text
        assert "Left over from a draft. Now removed." in text


def test_what_has_no_correction_stays_in_place_briefly():
    for text in (on_card(FILES), rules_and_errata(site()["test/raid/index.md"])[0]):
        assert "A hyphen may be missing." in text
        assert "It has no rules. Our ruling: Agree on some first." in text
        assert "Our ruling: Sight is 5 hexes." in text and "No range is given" not in text


def test_cards_as_printed_have_the_source_and_every_note():
    text = on_card(FILES, as_printed=True)
    assert all(words in text for words in ("Tnak", "3 or more", "9 hexes", "Left over", "No range is given", *SETTLED))
    assert "†" not in text
    assert [deck_of(FILES, printed).card("raid").name for printed in (True, False)] == ["Nihgt Raid", "Night Raid"]


def test_the_rulebook_lists_each_correction():
    text = plain(corrections_html(deck_of(FILES)))
    assert all(words in text for words in (*SETTLED, "Printed: Nihgt Raid Now: Night Raid", "Printed: Tnak Now: Tank"))
    assert "hyphen" not in text
    assert corrections_html(deck_of(FILES, as_printed=True)) == corrections_html(deck_of({"missions/raid.yaml": RAID}))


def test_titles_have_the_corrected_name_and_search_knows_both():
    files = site()
    assert "Night Raid" in files["index.md"] and "Nihgt" not in files["index.md"]
    assert 'title: "Night Raid"' in files["test/raid/index.md"]
    assert json.loads(files["test/raid/play.json"])["name"] == "Night Raid"
    entries = {address: (title, names) for address, title, _, _, names, _ in json.loads(files["search/index.json"])}
    assert entries["test/raid/"] == ("Night Raid", ["Night Raid", "Nihgt Raid"])
    assert {"Tank", "Tnak"} <= set(entries["test/raid/#sides.red.van.ann"][1])


def test_corrections_move_no_address_anchor_or_data():
    printed = site_of({"missions/raid.yaml": RAID})
    was, now = (set(re.findall(' id="(.*?)"', each["test/raid/index.md"])) for each in (printed, site()))
    assert "rules.old-rule" in was and was <= now and printed.keys() <= site().keys()
    assert json.loads(site()["test/pack.json"])["missions"] == json.loads(printed["test/pack.json"])["missions"]
    assert deck_of(FILES).card("raid").link.endswith(f"raid/?card={card_subjects(load(FILES))['raid'].fingerprint}")


@pytest.mark.parametrize(
    ("correct", "ruling", "stays"),
    [
        ("raid.scoring.wins.clean-sweep.when: crates >= 5", "Five will do.", True),
        ("raid.scoring.wins.clean-sweep: {when: crates >= 5, text: Carry off five.}", "Five will do.", False),
        ("raid.scoring.wins.clean-sweep.when: crates >= 5, raid.turns: 5", "Five will do.", True),
        ("raid.scoring.facts.crates.ask: Crates, raid.turns: 5", "Play five.", False),
        ("raid.rules.fog.text: Sight is short.", "Agree how short.", True),
        ("raid.rules.dark: Nobody sees.", "It is dark.", False),
        ("raid.story: Far away.", "It is far.", False),
    ],
)
def test_a_ruling_stays_unless_the_corrected_words_say_it_all(correct, ruling, stays):
    files = with_erratum(correct, ruling)
    assert (ruling in on_card(files)) == stays
    assert (ruling in rules_and_errata(site_of(files)["test/raid/index.md"])[0]) == stays


def test_a_corrected_default_is_marked_only_where_it_is_inherited():
    files = {
        "pack.yaml": PACK + "defaults: {rules: {Night: Dark.}}",
        "missions/raid.yaml": "turns: 1",
        "missions/siege.yaml": "rules: {Night: Moonlit.}",
        "errata.yaml": "- {editorial: defaults.rules.night.text, note: N., correct: {defaults.rules.night.text: Dim.}}",
    }
    assert "Night.† Dim." in on_card(files) and "†" not in on_card(files, "siege")


def test_entries_that_a_correction_adds_to_a_list_are_each_marked():
    text = on_card(with_erratum("raid.scoring.ends: {Dawn: turn == 3, Looted: crates == 6}"))
    assert "Dawn.†" in text and "Looted.†" in text


def test_a_mission_that_a_correction_removes_keeps_its_page_and_card_with_the_ruling():
    files = with_erratum("raid: none", "Skip this mission.")
    assert "Skip this mission." in on_card(files)
    assert "Skip this mission." in rules_and_errata(site_of(files)["test/raid/index.md"])[0]


def test_a_secondary_has_its_corrected_name_and_text_on_its_card_and_in_the_calculator():
    correct = "secondaries.scuot.name: Scout, secondaries.scuot.text: Reach the far edge."
    files = with_erratum(correct, **{"secondaries.yaml": "Scuot: {text: To do., points: 1}"})
    assert deck_of(files).card("secondaries.scuot").name == "Scout"
    assert re.match(r"Reach the far edge\..*†", on_card(files, "secondaries.scuot"))
    (secondary,) = json.loads(site_of(files)["test/raid/play.json"])["secondaries"]
    assert (secondary["name"], secondary["text"]) == ("Scout", ["Reach the far edge."])


def test_what_a_correction_adds_to_the_defaults_is_marked_in_each_mission():
    pack = PACK + "defaults: {rules: {Fog: Sight is short.}}\n"
    card = on_card(with_erratum("defaults.rules.dusk: {name: Dusk, text: Light fails.}", **{"pack.yaml": pack}))
    assert "Dusk.† Light fails." in card and "Do so." not in card


def test_a_place_is_marked_only_if_its_own_words_changed():
    correct = "raid.scoring.facts.crates.ask: Crates taken, raid.rules.fog.text: Sight is short., raid.story: Dusk."
    card = on_card(with_erratum(correct) | {"missions/raid.yaml": RAID + "story: Dsuk.\ngoal: Raid.\n"})
    assert re.findall(r"\S*†", card) == ["Fog.†", "†"]


def test_a_secondary_or_an_option_that_a_correction_adds_has_a_card_unless_as_printed():
    files = with_erratum(
        "secondaries.loot: {name: Loot, text: Take a crate.}, "
        "raid.choices.ground.options.fen: {name: Fen, rules: {Mire: Nobody runs.}}",
        **{"secondaries.yaml": "- {name: Spy, text: Look.}"},
    )
    files["missions/raid.yaml"] += "choices: {Ground: {options: [Plain, Hill]}}\n"
    assert "Take a crate." in on_card(files, "secondaries.loot")
    assert "Nobody runs." in on_card(files, "raid.choices.ground.options.fen")
    assert list(deck_of(files, as_printed=True).subjects) == ["raid", "secondaries.spy"]


def test_a_corrected_cell_is_listed_once_and_not_as_removed():
    table = "name: Loot\ndice: 1D2\ncolumns: [Find]\nrows: {1: {cells: [Glod]}, 2: {cells: [Dust]}}"
    files = with_erratum("tables.loot.rows.1.cells: [Gold]", **{"tables/loot.yaml": table})
    files["errata.yaml"] = files["errata.yaml"].replace("editorial: raid", "editorial: tables.loot.rows.1.cells.glod")
    listed = plain(corrections_html(deck_of(files)))
    assert listed.count("Glod") == 1
    assert "Printed: Glod Now: Gold" in listed
    assert "removed" not in listed


def test_a_deck_can_be_held_to_a_smaller_type():
    assert CardDimensions(360, 504).sizes() == (10, 9, 8)
    held = CardDimensions(360, 504, largest_type=9)
    assert (held.sizes(), held.easy, held.sizes(is_dealt=True)[0]) == ((9, 8), 9, 16)
