"""A file as people really save or type it gives the same pack as a clean one."""

import pytest

from missiondeck.model import Band, Dice
from tests.projects import PACK, pack_of

CLEAN = """\
name: The Cat's Café
turns: 8
goal: >
  Hold the line, and
  keep the 'Mechs alive.

  - First, this
  - Then that
board:
  sheets: ["Open Terrain #1"]
  markers:
    - {name: Cache, hex: 0303}
    - {name: Middle, at: centre}
sides:
  attacker: {deploy: {within: 3, of: north}}
  defender: {}
scoring:
  awards:
    - name: Cache held
      points: 5000
      once: yes
  results:
    Draw: {band: 1 to 3}
tables:
  - name: Weather
    dice: 2D6
    rows:
      2 to 7: Clear
      8 or more: Rain
"""


def mission_of(data, name="missions/raid.yaml"):
    loaded = pack_of({name: data})
    assert loaded.problems == ()
    return loaded.printed.pack.missions[0]


def test_everyday_words_for_an_edge_and_a_reminder():
    mission = mission_of("sides: {a: {home: Top}, b: {home: bottom}}\nrules: {Omens: {remind: Every turn}}")
    assert [side.home for side in mission.sides] == ["north", "south"]
    assert mission.rules[0].remind == Band.parse("1 or later")


def test_what_only_looks_like_a_count_or_a_cut_is_kept():
    names = ["4x4 Truck", "4 x 4 Truck", "2 Xenos", "Bell X1"]
    units = f"[{', '.join(names)}, {{unit: 2x Laser, count: 1}}]"
    mission = mission_of(f"source: Book  # 2 pages\nsides: {{red: {{groups: {{A: {{units: {units}}}}}}}}}")
    assert [unit.unit for unit in mission.sides[0].groups[0].units] == [*names, "2x Laser"]
    assert mission.source == "Book"


def test_the_clean_file_is_read_rightly():
    mission = mission_of(CLEAN)
    assert (mission.id, mission.name, mission.turns) == ("raid", "The Cat's Café", 8)
    assert mission.goal == "Hold the line, and keep the 'Mechs alive.\n\n- First, this\n- Then that"
    assert mission.board.sheets[0].name == "Open Terrain #1"
    assert str(mission.board.markers[0].hexes[0]) == "0303"
    assert [(side.id, side.name) for side in mission.sides] == [("attacker", "Attacker"), ("defender", "Defender")]
    assert mission.scoring.results[0].band == Band(1, 3)
    assert mission.tables[0].dice == Dice.parse("2D6")
    assert [row.id for row in mission.tables[0].rows] == ["2-7", "8-or-more"]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.rstrip().encode(),
        CLEAN.replace("\n", "  \n").encode(),
        f"---\n# A comment\n{CLEAN}\n\n...\n".encode(),
    ],
    ids=["crlf", "cr", "bom", "utf-16", "utf-16-be", "no last newline", "trailing spaces", "markers"],
)
def test_however_it_is_saved(saved):
    assert mission_of(saved) == mission_of(CLEAN)


@pytest.mark.parametrize("name", ["missions/raid.yml", "missions/Raid.YAML", "Missions/week one/raid.yaml"])
def test_whatever_the_file_is_called(name):
    assert mission_of(CLEAN, name) == mission_of(CLEAN)


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("'", "\u2019"),
        (": ", ":\u00a0"),
        ("  ", "\u00a0\u00a0"),
        ("é", "e\u0301"),
        ("2D6", "2d6"),
        ("1 to 3", "1-3"),
        ("1 to 3", "1\u20133"),
        ("2 to 7", "2\u20137"),
        ("8 or more", "8+"),
        ("turns: 8", "turns: +8"),
        ("turns: 8", "Turns: 8 #a comment"),
        ("turns: 8", 'turns: "8"'),
        ("once: yes", "once: true"),
        ("once: yes", "once: Yes"),
        ("0303", '"0303"'),
        ("centre", "Center"),
        ("of: north", "of: North edge"),
        ("goal: >", "goal: |"),
        ("line, and\n  keep", "line,\n  and keep"),
        ('["Open Terrain #1"]', '"Open Terrain #1"'),
    ],
)
def test_however_it_is_typed(clean, typed):
    assert clean in CLEAN
    assert mission_of(CLEAN.replace(clean, typed)) == mission_of(CLEAN)


@pytest.mark.parametrize("typed", ["5,000", "+5000", "+5,000"])
def test_points_however_they_are_typed(typed):
    assert mission_of(CLEAN.replace("5000", typed)) == mission_of(CLEAN)


def test_a_version_keeps_its_last_zero():
    assert pack_of({"pack.yaml": PACK + "version: 1.10\n"}).printed.pack.version == "1.10"


def test_other_scripts_make_ids_and_references():
    loaded = pack_of({"missions/штурм.yaml": "name: Штурм\nrules:\n  夜戦: Dark.\n"})
    assert loaded.printed.names.find("ШТУРМ", ("mission",)).path == "штурм"
    assert loaded.printed.names.find("夜戦", ("rule",)).path == "штурм.rules.夜戦"


def test_a_remark_after_a_number_may_start_with_a_digit():
    loaded = pack_of({"missions/raid.yaml": "name: Raid\nturns: 8 # 2 hours"})
    assert (loaded.problems, loaded.printed.pack.mission("raid").turns) == ((), 8)
