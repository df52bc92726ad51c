"""One small project with every tool in it, and a host on which a new build replaces the old."""

import os
from contextlib import AbstractContextManager

from tests.browser import Server, build_into
from tests.projects import write_project

# WebDriver cannot listen for a page's errors, so this keeps them for the test to read. It is not in mkdocs.yml,
# where a script would bring in Material's as well, and the site would not be the one that most projects have.
_KEEP_ERRORS = """<script>{
    const keep = (error) => sessionStorage.setItem("errors", `${sessionStorage.getItem("errors") ?? ""}${error}\\n`);
    addEventListener("error", (event) => keep(`${event.message} in ${event.filename}`));
    addEventListener("unhandledrejection", (event) => keep(`${event.reason} ${event.reason?.stack}`));
}</script>"""
_PACK = """
    format: 1
    name: Club Pack
    version: "1.0"
    rules:
      Shared:
        rules:
          Carrying: A unit carries one crate in its wheelbarrow.
    secondaries:
      Scout: {text: Reach the far edge., points: 1}
      Hold Fast: {text: Lose nothing., points: 1}
    tables:
      Pick: {dice: 1D6, lists: missions, rows: {1-3: Raid, 4-6: Siege}}
      Side Job: {dice: 1D6, lists: secondaries, rows: {1-3: Scout, 4-6: Hold Fast}}
    setup:
      Choose roles: {roll_off: 2D6, text: The higher roll chooses.}
      Roll the mission: {roll: Pick}
      Roll side jobs: {roll: Side Job, each_side: yes}
    defaults:
      turns: 3
      board: {measure: inches, size: 36 x 36}
      sides:
        red: {home: north, deploy: {within: 6, of: home}}
        blue: {home: south, deploy: {within: 6, of: home}}
      scoring:
        facts:
          holder: {ask: Who holds the mill?, one_of: sides, each: turn}
        awards:
          - {name: Hold the mill, points: POINTS, when: holder == us}
        results:
          Victory: {winner: us, when: us.total > them.total}
          Draw: {otherwise: yes}
"""
_FILES = {
    "mkdocs.yml": "site_name: Test Site\n",
    "content/club/missions/raid.yaml": """
        name: Raid
        goal: The mill is worth POINTS points a turn.
        tables:
          Weather: {dice: 1D6, rows: {1-3: Fog, 4-6: Hail}}
    """,
    "content/club/missions/siege.yaml": "name: Siege\ngoal: Starve them out.\nturns: 4\n",
    "content/club/pack.yaml": _PACK,
    "content/events/night.yaml": """
        name: Club Night
        date: 2027-05-01
        tables: 2
        packs: {club: "1.0"}
        rounds:
          - {time: 18:00 to 19:00, mission: club/raid}
    """,
}


def build(folder, points):
    """Build the site with the mill worth this many points. A build with more points is the later one."""
    files = {name: text.replace("POINTS", str(points)) for name, text in _FILES.items()}
    served = build_into(write_project(folder / "project", files), folder / "served", head=_KEEP_ERRORS)
    # The server tells a changed file by its date, in whole seconds.
    for file in served.rglob("*"):
        os.utime(file, (points, points))
    return served


class Host(AbstractContextManager):
    """Serves a build on a port that no earlier test has used, so that a browser has nothing stored for it.

    Like GitHub Pages, it lets browsers keep any file for ten minutes, unless told otherwise.
    """

    _used_ports = set()

    def __init__(self, folder, first_build, cache_control="max-age=600"):
        self._live = folder / "live"
        self.publish(first_build)
        while (server := Server(self._live, cache_control=cache_control)).port in self._used_ports:
            server.stop()
        self._used_ports.add(server.port)
        self.url, self.stop = server.url, server.stop

    def publish(self, build):
        link = self._live.with_name("next")
        link.symlink_to(build)
        link.replace(self._live)

    def __exit__(self, *_):
        self.stop()
