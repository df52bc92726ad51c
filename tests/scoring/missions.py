"""Small missions, written as YAML and loaded as an author's would be."""

from textwrap import dedent, indent

from missiondeck.check import check_pack
from missiondeck.check.pack import all_checks
from missiondeck.scoring import CompiledMission, compile_scoring, evaluate, read_game, split_words
from tests.projects import PACK, pack_of

TWO_SIDES = "sides: [Red, Blue]"
FORCES = """
sides:
  red:
    name: Red
    groups:
      - name: Scouts
        units: [{unit: Rover, count: 2, cost: 10}]
      - name: Line
        units:
          - {unit: Hauler, type: tank, cost: 50, carries: [{unit: Rifles, cost: 5}]}
          - {unit: Gun, type: tank, optional: yes, cost: 30}
  blue:
    name: Blue
    groups:
      - name: Watch
        units: [{unit: Sentry, count: 3, cost: 20}]
"""
CATALOGUE = "stats: [Cost]\nunit_types: [Squad, Tank]\n"


def mission_file(scoring, head=TWO_SIDES):
    return f"name: Raid\n{dedent(head)}\nscoring:\n{indent(dedent(scoring), '  ')}"


def loaded_with(scoring, head=TWO_SIDES, pack="", more=None):
    files = {"pack.yaml": PACK + CATALOGUE + dedent(pack), "missions/raid.yaml": mission_file(scoring, head)}
    loaded = pack_of(files | (more or {}))
    assert not loaded.problems, [problem.message for problem in loaded.problems]
    return loaded


def version_in(pack, mission_id="raid"):
    mission = pack.mission(mission_id)
    return CompiledMission(pack, mission, compile_scoring(pack, mission))


def version(*parts, **named):
    return version_in(loaded_with(*parts, **named).printed.pack)


def game_of(version, words):
    return read_game(*version, split_words(words.split() if isinstance(words, str) else words))


def play(version, words=""):
    return evaluate(version.program, game_of(version, words))


def results(score):
    return [outcome.name for verdict in score.verdicts for outcome in verdict.counting]


def proved(loaded):
    return proofs_among(check_pack(loaded))


def proofs_among(findings):
    """The prover's findings, by key."""
    proofs = {name for name, check in all_checks().items() if check.proof}
    return {finding.key: finding for finding in findings if finding.check in proofs}
