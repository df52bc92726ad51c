"""A small pack and an event for it. The pack is released as 1.0, and then changed and released again."""

import datetime

from missiondeck.pipeline import freeze, load_project
from tests.projects import write_project

PACK = {
    "pack.yaml": """
        format: 1
        name: Club Pack
        version: "1.0"
        rules:
          Shared:
            rules:
              Carrying: A unit carries one crate.
        secondaries:
          Scout: Reach the far edge.
        tables:
          Pick:
            dice: 1D6
            lists: missions
            rows: {1-2: Raid, 3-4: Siege, 5-6: Parley}
        defaults:
          turns: 3
          board: {measure: inches, size: 36 x 36}
          sides:
            red: {home: north, deploy: {within: 6, of: home}}
            blue: {home: south, deploy: {within: 6, of: home}}
          scoring:
            facts:
              crates: {ask: Crates taken, number: 0 to 9, each: side}
            awards:
              - {name: Each crate, points: 2, for_each: us.crates}
            results:
              Victory: {winner: us, when: us.total > them.total}
              Draw: {otherwise: yes}
    """,
    "missions/raid.yaml": "name: Raid\ngoal: Take the crates by [[Carrying]] them.\n",
    "missions/siege.yaml": "name: Siege\ngoal: Starve them out.\nturns: 4\n",
    "missions/parley.yaml": "name: Parley\ngoal: Talk them round.\nturns: 5\n",
}
EVENT = """\
name: Club Night
date: 2027-05-01
tables: 3
packs: {club: "1.0"}
rulings:
  Hands: Follow [[Carrying]].
rounds:
  - {time: 18:00 to 19:00, mission: raid}
  - {time: 19:15 to 20:15, draw: pick}
standings:
  win: 2
  draw: 0.5
  tie_breakers:
    - head to head
    - {name: Thirds, value: us.total / 3}
    - wins
"""


def club_project(root, **files):
    pack = {f"content/club/{name}": text for name, text in PACK.items()}
    return write_project(root, {**pack, "content/events/night.yaml": EVENT, **files})


def release(root, version):
    freeze(root, load_project(root, ["club"])[0], version, datetime.date(2027, 1, 1))


def move_on(root):
    release(root, "1.0")
    change_rules(root)


def change_rules(root):
    """Release 2.0, which pays 5 a crate, lets a unit carry two, and has no Raid."""
    file = root / "content/club/pack.yaml"
    text = file.read_text(encoding="utf-8").replace("points: 2", "points: 5").replace("one crate", "two crates")
    file.write_text(text.replace("1-2: Raid, 3-4: Siege", "1-4: Siege"), encoding="utf-8")
    (root / "content/club/missions/raid.yaml").unlink()
    release(root, "2.0")
