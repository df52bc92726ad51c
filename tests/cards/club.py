"""A small project of our own, and the `cards` command run on it without the cost of a new process."""

import sys
from dataclasses import dataclass
from unittest.mock import patch

import pytest

from missiondeck.cli.main import main
from tests.cards.reading import pages_of
from tests.projects import PACK, write_project

NAMES = ("Alder", "Birch", "Cedar")
MISSION = """
name: {name}
goal: Hold the grove.
turns: 4
board: {{measure: inches, size: 24 x 24}}
sides:
  red: {{home: north, deploy: {{within: 6, of: home}}}}
  blue: {{home: south, deploy: {{within: 6, of: home}}}}
scoring:
  facts:
    holder: {{ask: Who holds it, one_of: sides, each: turn}}
  awards:
    - {{name: Held, points: 1, when: holder == us}}
  results:
    Victory: {{when: us.total > them.total, winner: us}}
    Draw: {{when: us.total == them.total}}
"""


@dataclass
class Outcome:
    status: int
    out: str
    err: str


class Club:
    """It is the current folder."""

    def __init__(self, root, capsys):
        self.root, self._capsys = root, capsys
        self.write({"pack.yaml": PACK} | {f"missions/{name.lower()}.yaml": MISSION.format(name=name) for name in NAMES})

    def write(self, files):
        write_project(self.root, {f"content/club/{name}": text for name, text in files.items()})

    def add_to_alder(self, text):
        self.write({"missions/alder.yaml": MISSION.format(name="Alder") + text})

    def run(self, *arguments):
        with patch.object(sys, "argv", ["missiondeck", *arguments]), pytest.raises(SystemExit) as stop:
            main()
        out, err = self._capsys.readouterr()
        return Outcome(stop.value.code, out, " ".join(err.split()))

    def cards(self, *arguments):
        return self.run("cards", "club", *arguments, "--out", "out.pdf")

    def pages(self, *arguments):
        done = self.cards(*arguments)
        assert done.status == 0, done.err
        return pages_of((self.root / "out.pdf").read_bytes())
