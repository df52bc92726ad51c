"""Versions of a pack in which every mission has a new name and a reworded goal, with the truth about each.

The names and goals are model-written. Run `python -m tests.diff.renamed_packs` for the figures in the manual.
"""

import random
import re
from collections import Counter
from dataclasses import dataclass

from missiondeck.diff import compare
from missiondeck.model import slug
from tests.projects import PACK, REPOSITORY, pack_of

LEAGUE = {
    "assassination": ("Headhunt", "Bring down their leader and withdraw."),
    "breakthrough": ("Run the Gauntlet", "Cut off from friends, one force has to punch through to safety."),
    "control-raid": ("Data Harvest", "Whoever downloads the most wins."),
    "domination": ("High Ground", "Park your biggest machine in the middle and stay there."),
    "extraction-raid": ("Snatch", "Find the prize, grab it and run."),
    "map-control": ("Wide Front", "Hold ground, turn after turn."),
    "objective-raid": ("Sabotage", "Blow up two buildings before you leave."),
    "point-control": ("Strongpoints", "Hold ground, turn after turn."),
    "recon-raid": ("Eyes On", "Look around, then report back."),
    "road-block": ("Ambush Alley", "Stop the trucks."),
    "standup-fight": ("Slugfest", "Last side standing wins."),
}
PLACES = "quarry shrine bridge depot orchard tower harbour mine chapel ford mill barrow kiln"
OLD_NAMES = "Anvil Bastion Citadel Deluge Ember Fulcrum Gambit Hammer Impasse Javelin Keystone Lantern Maelstrom"
NEW_NAMES = "Nomad Onslaught Pincer Quiver Rampart Sickle Tempest Uproar Vigil Warden Yoke Zenith Xiphos"
FORM = """name: {name}
turns: 5
goal: {goal}
sides:
  red: {{home: north, deploy: {{within: 6, of: home}}}}
  blue: {{home: south, deploy: {{within: 6, of: home}}}}
scoring:
  facts: {{held: {{ask: Markers held, number: 0 to 5, each: [side, turn]}}}}
  awards:
    - {{name: Each marker held, points: {each}, for_each: us.held, from_turn: 2}}
    - {{name: Hold several, points: {bonus}, when: us.held >= 3, at_turn: last}}
  results: {{Victory: {{when: us.total > them.total, winner: us}}, Draw: {{otherwise: yes}}}}
"""


@dataclass
class Renamed:
    """`truth` has each old mission's new id. One that it lacks was replaced."""

    old: dict
    new: dict
    truth: dict


def _league_files():
    folder = REPOSITORY / "content/league"
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.yaml")}


def league(seed=0, retune=False, replace=0):
    """`retune` also changes a points value in each mission. `replace` missions are only in each of the versions."""
    chance = random.Random(seed)
    files = {name: data.decode() for name, data in _league_files().items()}
    shared = {name: text for name, text in files.items() if name == "pack.yaml" or name.startswith("rules/")}
    apart = chance.sample(sorted(LEAGUE), 2 * replace)
    made = Renamed(dict(shared), dict(shared), {})
    for was, (name, goal) in LEAGUE.items():
        text = re.sub(r"(?m)^number:.*\n", "", files[f"missions/{was}.yaml"])
        if was not in apart[:replace]:
            made.old[f"missions/{was}.yaml"] = text
        text = re.sub(r"(?m)^name:.*", f"name: {name}", re.sub(r"(?m)^goal:.*\n(  .*\n)*", f"goal: {goal}\n", text))
        if was not in apart[replace:]:
            made.new[f"missions/{slug(name)}.yaml"] = text.replace("points: ", "points: 7 + ", int(retune))
        if was not in apart:
            made.truth[was] = slug(name)
    return made


def from_one_form(seed=0, retune=False, replace=0):
    """Thirteen missions that differ only in two points values, which some share, and one word of the goal."""
    chance, made = random.Random(seed), Renamed({"pack.yaml": PACK}, {"pack.yaml": PACK}, {})
    rows = zip(OLD_NAMES.split(), chance.sample(NEW_NAMES.split(), 13), PLACES.split(), strict=True)
    for place, (was, now, thing) in enumerate(rows):
        each, bonus = chance.randint(1, 5), chance.randint(2, 6)
        goal = f"{was} rewards the side that controls the {thing} markers at the end of each turn."
        made.old[f"missions/{was.lower()}.yaml"] = FORM.format(name=was, goal=goal, each=each, bonus=bonus)
        if place < replace:
            thing, each, bonus = f"new{thing}", chance.randint(1, 5), chance.randint(2, 6)
        else:
            made.truth[was.lower()] = now.lower()
        goal = f"In {now}, score from turn 2 for every {thing} marker that you control."
        made.new[f"missions/{now.lower()}.yaml"] = FORM.format(name=now, goal=goal, each=each, bonus=bonus + retune)
    return made


def tally(made):
    """How many renames are right, missed, wrong but called a guess, or wrong and stated as fact."""
    old, new = pack_of(made.old), pack_of(made.new)
    assert not old.problems
    assert not new.problems
    version = compare(old, new, prove=False).old
    counts = Counter()
    for mission in old.printed.pack.missions:
        now, truth = version.paths.get(mission.id), made.truth.get(mission.id)
        if now == truth:
            counts["right" if now else "rightly removed"] += 1
        else:
            counts["missed" if not now else "wrong guess" if now in version.guesses else "wrong fact"] += 1
    return counts


if __name__ == "__main__":
    for make in (league, from_one_form):
        for edits in ({}, {"retune": True}, {"replace": 3}):
            seeds = range(1 if make is league and "replace" not in edits else 10)
            print(make.__name__, edits, dict(sum((tally(make(seed, **edits)) for seed in seeds), Counter())))  # noqa: T201
