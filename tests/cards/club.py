"""A small project of our own, and the `cards` command run on it."""

from tests.cards.reading import pages_of
from tests.projects import PACK, missiondeck, write_project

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


class Club:
    def __init__(self, root):
        self.root, self.out = root, root / "out.pdf"
        self.write({"pack.yaml": PACK} | {f"missions/{name.lower()}.yaml": MISSION.format(name=name) for name in NAMES})

    def write(self, files):
        write_project(self.root, {f"content/club/{name}": text for name, text in files.items()})

    def add_to_alder(self, text):
        self.write({"missions/alder.yaml": MISSION.format(name="Alder") + text})

    def run(self, *arguments):
        return missiondeck(*arguments, cwd=self.root)

    def cards(self, *arguments):
        return self.run("cards", "club", *arguments, "--out", "out.pdf")

    def pages(self, *arguments):
        done = self.cards(*arguments)
        assert done.returncode == 0, done.stderr
        return pages_of(self.out.read_bytes())
