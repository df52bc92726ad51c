"""Tables from their YAML to findings, odds, cards and changes."""

import re

import pytest
import yaml
from markupsafe import Markup

from missiondeck.check import check_pack
from missiondeck.diff import compare
from missiondeck.model import Row, Table
from missiondeck.present import RenderContext, render, table_view
from missiondeck.present.templates import environment
from missiondeck.printing.footnotes import Footnotes
from missiondeck.printing.html import PrintHtml
from missiondeck.printing.print_theme import print_theme_of
from tests.projects import PACK, REPOSITORY, missiondeck, pack_of, write_project

MANUAL = (REPOSITORY / "docs/tables.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"```yaml\n(name: (\w+)\n.*?)```\n\n```console\n\$ missiondeck (.*?)\n(.*?)```", MANUAL, re.S)
RECIPE_FILES = {f"tables/{name.lower()}.yaml": text for text, name, _, _ in RECIPES}


def with_table(keys, **files):
    return pack_of({"tables/t.yaml": f"{{name: T, {keys}}}", **files})


def findings(keys, **files):
    return [(each.check, f"{each.message} {each.help}") for each in check_pack(with_table(keys, **files))]


def club(folder, files):
    return write_project(folder, {f"content/club/{name}": text for name, text in {"pack.yaml": PACK, **files}.items()})


def test_the_manuals_recipes_check_clean_and_roll_as_it_shows(tmp_path):
    assert len(RECIPES) == MANUAL.count("```yaml")
    assert check_pack(pack_of(RECIPE_FILES)) == []
    club(tmp_path, RECIPE_FILES)
    for _, _, command, output in RECIPES:
        assert missiondeck(*command.split(), cwd=tmp_path).stdout == output


def test_roll_prints_plain_words_and_dice_only_where_there_are_some(tmp_path):
    linked = "{name: Map, dice: D2, rows: {1-2: {result: '[[Weather]] at **once**', reroll: optional}}}"
    club(tmp_path, {**RECIPE_FILES, "tables/map.yaml": linked})
    rolled = {
        name: missiondeck("roll", f"club/{name}", cwd=tmp_path).stdout for name in ("map", "orders", "battlefield")
    }
    assert re.fullmatch(r"Map \(1D2\): \d  Weather at once  You may roll again\.\n", rolled["map"])
    assert re.fullmatch(r"Orders: [A-Za-z ]+\n", rolled["orders"])
    assert re.fullmatch(r".*: \d  Light: \w+\n.*: \d  Wind: \w+\n", rolled["battlefield"])


@pytest.mark.parametrize(
    ("keys", "dice", "rows"),
    [
        ("dice: D100, rows: {01-90: A, 91-00: B}", "1D100", ["1 to 90", "91 to 100"]),
        ("dice: d%, rows: {01-99: A, 00: B}", "1D100", ["1 to 99", "100"]),
        ("dice: D10, rows: {0: A, 1-5: B, 6-9: C}", "1D10", ["10", "1 to 5", "6 to 9"]),
        ("dice: D10, rows: {1-8: A, '9, 0': B}", "1D10", ["1 to 8", "9 to 10"]),
        ("dice: D10, modifiers: {Hurt: -1}, rows: {0: A, 1-10: B}", "1D10", ["0", "1 to 10"]),
        ("dice: D10-1, rows: {0: A, 1-9: B}", "1D10-1", ["0", "1 to 9"]),
        ("dice: D88, rows: {48 or less: A, 49+: B}", "D88", ["48 or less", "49 or more"]),
        ("dice: D33, rows: {1-10: A, 11-33: B}", "1D33", ["1 to 10", "11 to 33"]),
        ("dice: D33, rows: {1-16: A, 17-33: B}", "1D33", ["1 to 16", "17 to 33"]),
        ("dice: D66, rows: {10 or less: A, 11-66: B}", "D66", ["10 or less", "11 to 66"]),
        ("dice: D6, rows: {'1, 2': A, '3, 5': B, 4 or 6: C}", "1D6", ["1 to 2", "3, 5", "4, 6"]),
        ("dice: D6, rows: {\u22644: A, '>4': B}", "1D6", ["4 or less", "5 or more"]),
        ("dice: 2D6, rows: {<5: A, 5-8: B, \u22659: C}", "2D6", ["4 or less", "5 to 8", "9 or more"]),
        ("rows: {<5: A, '1, 2': B, 91-00: C}", "None", ["<5", "1, 2", "0 to 91"]),
    ],
)
def test_dice_and_rows_as_people_write_them(keys, dice, rows):
    [table] = with_table(keys).printed.pack.tables
    assert (str(table.dice), [row.name for row in table.rows], findings(keys)) == (dice, rows, [])


@pytest.mark.parametrize(
    ("keys", "check", "words"),
    [
        ("dice: D6, rows: {2-4: A, 5-9: B, 10-12: C}", "roll-gap", "did you mean `dice: 2D6`?"),
        ("dice: D10, rows: {0-4: A, 5-9: B}", "roll-gap", "did you mean `dice: 1D10-1`?"),
        ("dice: D88, rows: {11-48: A, 61-88: B}", "roll-gap", "no row for 51 to 58 on D88: 8 of 64 rolls"),
        ("dice: D6, rows: {'1, 3, 5': A, '2, 3, 4, 6': B}", "roll-overlap", "share 3 on 1D6"),
        ("dice: D6, modifiers: {A: +2}, rows: {1-7: A, 7+: B}", "roll-overlap", "share 7, which 1D6 can give with"),
        ("dice: D6, rows: {1-3: A, 4-6: B, 9+: C}", "modifier-gap", "none for 7 or 8"),
        ("dice: D6, rows: {-2 or less: A, 1-6: B}", "modifier-gap", "none for -1 or 0"),
        ("dice: D6, modifiers: {A: +1, B: -2}, rows: {1-6: A}", "modifier-gap", "no row for -1, 0 or 7,"),
        ("dice: D6, modifiers: {A: 0 or more}, rows: {1-6: A, 7-9: B}", "modifier-gap", "no row for 10 or more"),
        ("dice: D6, modifiers: {A: +1}, rows: {1-7: A, 8+: B}", "modifier-gap", "8 or more cannot be rolled"),
        ("dice: D6, rows: {1: A, 2: B, 4-6: C, 3: D}", "rows-out-of-order", "for 3 comes after the row for 4 to 6"),
        ("draw: 2, rows: {1: A, 2: B}", "idle-table-key", "`draw` does nothing"),
        ("modifiers: {A: +1}, rows: [A, B]", "idle-table-key", "`modifiers` does nothing"),
        ("dice: D2, read: apart, rows: {1: A, 2: B}", "idle-table-key", "`read` does nothing"),
        ("dice: D2, rows: {1: A, 2: {reroll: yes, then: T}}", "idle-table-key", "`then` does nothing"),
        ("columns: [A, B], rows: [[a, b], [c]]", "ragged-table", "This row has 1 cell"),
        ("dice: D2, rows: [A, B]", "bad-value", "remove `dice` to draw"),
        ("dice: D2, rows: {1: A, 2: {result: B, weight: 2}}", "bad-value", "Remove `weight` or `dice`"),
        ("rows: 'Ace, King'", "bad-value", "A deck of one row"),
        ("rows: [{name: A, result: a}, b]", "bad-value", "no label"),
        ("dice: D2, modifiers: {A: 0.5}, rows: {1-2: A}", "bad-value", "Write whole numbers"),
        ("dice: D2, rows: {1-2: {reroll: maybe}}", "bad-value", "yes, no or optional"),
        ("read: apart, draw: 1, columns: [A, B], rows: [[a, b], [c, d]]", "bad-value", "a table of its own"),
    ],
)
def test_one_fault_is_one_finding(keys, check, words):
    [(found, text)] = findings(keys)
    assert found == check and words in text, text


@pytest.mark.parametrize("rows", ["[None, Rain]", "{None: {weight: 2}, Rain: {}}", "[{result: None, weight: 2}, Rain]"])
def test_a_decks_cards_are_its_results_however_they_are_written(rows):
    [table] = with_table(f"rows: {rows}").printed.pack.tables
    assert (table.is_deck, [row.cells for row in table.rows]) == (True, [("None",), ("Rain",)])


def test_missions_that_are_played_in_order_need_no_row():
    mission = "{name: %s, turns: 3, scoring: {facts: {before: {ask: Before, %s}}}}"
    files = {
        f"missions/{name}.yaml": mission % (name, "number: 0 to 1") for name in ("Ford", "Hill", "Siege", "Sortie")
    }
    table = "lists: missions, rows: {Ford: {weight: 2}, Hill: {}}"
    assert sum(check == "never-rolled" for check, _ in findings(table, **files)) == 2
    files["missions/Sortie.yaml"] = mission % ("Sortie", "result_of: Siege")
    assert "never-rolled" not in dict(findings(table, **files))


@pytest.mark.parametrize(
    ("rows", "missed"),
    [
        ("{1-3: Scout, 4-6: Hold}", True),
        ("{1-3: Scout, 4-5: Hold, 6: {result: Raid, reroll: yes}}", True),
        ("{1-3: Scout, 4-5: Hold, 6: 'Play [[Raid]]'}", False),
        ("{1-3: Scout, 4-6: Hold, 7+: Raid}", False),
        ("{1-6: Scout}", False),
    ],
)
def test_a_secondary_that_its_table_never_gives(rows, missed):
    files = {"secondaries.yaml": "{Scout: Reach the edge., Hold: Keep the hill., Raid: Burn the depot.}"}
    found = findings(f"dice: D6, lists: secondaries, rows: {rows}", **files)
    assert [(check, '"Raid" never comes up' in text) for check, text in found] == [("never-rolled", True)] * missed


def test_a_row_that_a_correction_adds_is_not_out_of_order():
    errata = "[{name: Gap, answers: roll-gap tables.t.rows, note: Gap., correct: {tables.t.rows.3: B}}]"
    checked = check_pack(with_table("dice: D6, rows: {1: A, 2: B, 4-6: C}", **{"errata.yaml": errata}))
    assert [(each.check, each.erratum) for each in checked] == [("roll-gap", "gap")]


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("rows: [Ace, King]", "rows: [{result: Ace, weight: 3}, King]", "Ace is now rolled 3 times in 4, was 1 in 2"),
        ("rows: {Ace: {weight: 1}, King: {}}", "rows: {Ace: {weight: 3}, King: {}}", "King is now rolled 1 time in 4"),
        ("dice: D6, rows: {1-5: A, 6: B}", "dice: 2D6kh, rows: {1-5: A, 6: B}", "B is now rolled 11 times in 36"),
        ("dice: D2, modifiers: {Elite: 1}, rows: {1+: A}", "dice: D2, modifiers: {Elite: 2}, rows: {1+: A}", "Elite"),
        ("dice: D2, rows: {1-2: A}", "dice: D2, rows: {1-2: {result: A, reroll: optional}}", "optional"),
    ],
)
def test_the_diff_tells_how_a_table_now_plays(old, new, says):
    changes = compare(with_table(old), with_table(new)).changes
    assert any(says in change.says and change.weight == "play" for change in changes), [each.says for each in changes]


ROLLED = {"name": "T", "dice": "D6", "columns": ["A", "B"], "rows": {"1-3": {"cells": ["a", "b"]}, "4-6": ["c", "d"]}}
DECK = {"name": "T", "columns": ["A", "B"], "rows": [{"cells": ["a", "b"]}, ["c", "d"]]}
TABLE_EDITS = {
    "name": "U", "dice": "D6+1", "modifiers": {"Elite": 1}, "text": "Words.", "heading": "Luck", "columns": ["C", "D"],
    "read": "apart", "secret": "yes", "draw": 2, "only_if": "It rains.", "remind": 2,
}  # fmt: skip
ROW_EDITS = {"name": "1-2", "cells": ["e", "f"], "weight": 2, "then": "T", "reroll": "optional", "text": "Words."}
# These name a table for links and checks, and say nothing to a player.
UNSHOWN = {"id", "aliases", "formerly", "lists", "rows"}


def printed(table):
    loaded = pack_of({"tables/t.yaml": yaml.safe_dump(table)})
    view = table_view(RenderContext(loaded), loaded.printed.pack.tables[0], "tables.t")
    theme = print_theme_of(loaded)
    card = environment().from_string('{% import "cards/parts.html" as parts with context %}{{ parts.table(it) }}')
    known = {"it": view, "theme": theme, "footnotes": Footnotes(False)}
    wide, narrow = (card.render(known, print_html=PrintHtml(theme, width, 9)) for width in (300, 10))
    return [Markup(html).striptags() for html in (render("site/table.html", view=view, titled=True), wide, narrow)]


def test_every_key_shows_on_the_page_and_on_the_card():
    assert (Table.model_fields.keys() - UNSHOWN, Row.model_fields.keys() - UNSHOWN) == (
        set(TABLE_EDITS),
        set(ROW_EDITS),
    )
    for base, skipped in ((ROLLED, {"weight"}), (DECK, {"dice", "heading", "name"})):
        edited = [base | {key: value} for key, value in TABLE_EDITS.items() if key not in skipped]
        for key in ROW_EDITS.keys() - skipped:
            first = {"cells": ["a", "b"], key: ROW_EDITS[key]}
            edited.append(base | {"rows": base["rows"] | {"1-3": first} if base is ROLLED else [first, ["c", "d"]]})
        for table in edited:
            assert all(was != now for was, now in zip(printed(base), printed(table), strict=True)), table


def test_a_heading_does_not_hide_the_dice():
    assert all("Roll 1D6." in text for text in printed(ROLLED | {"heading": "Luck"}))
