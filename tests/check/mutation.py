"""Plants faults in the corrected packs, one at a time, and counts those that are found.

`python -m tests.check.mutation [SEED]` prints the figures for the manual.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random
from unittest.mock import patch

from missiondeck.check.locate import gather
from missiondeck.check.run import all_checks, run_checks, subject_of
from missiondeck.load import files
from missiondeck.load.pack import load_pack
from tests.check.packs import clean_pack
from tests.check.plants import Planter
from tests.projects import shipped

SEED = 1
EACH_CHECK = 10
# Nothing in a pack's text makes a proof undecidable on purpose.
PLANTED = [name for name in all_checks() if name != "undecided"]

_parse_once = cache(files.parse)


def outcomes(check, seed=SEED):
    """Each plant, with how it was found: "caret", "other place" or "missed"."""
    random = Random(f"{seed} {check}")
    sites = [
        (loaded, plant)
        for loaded in (*shipped().values(), clean_pack())
        for plant in Planter(loaded, random).plants(check)
    ]
    random.shuffle(sites)
    results = []
    # Only the edited file needs parsing again.
    with patch.object(files, "parse", _parse_once):
        for loaded, plant in sites:
            mutated, line = _mutated(loaded, plant)
            # A plant that makes the file unreadable is the loader's to find.
            if not mutated.problems:
                results.append((plant, _outcome(check, loaded, mutated, line)))
            if len(results) == EACH_CHECK:
                break
    return results


def _mutated(loaded, plant):
    at, name = plant.at, plant.at.file.removeprefix(f"{loaded.folder}/")
    lines = loaded.printed.origins.texts[at.file].split("\n")
    lines[at.line - 1] = lines[at.line - 1][: at.column - 1] + plant.text + lines[at.line - 1][at.end_column - 1 :]
    edited = {**loaded.files, plant.copy or name: "\n".join(lines).encode()}
    return load_pack(loaded.id, edited, loaded.folder), (f"{loaded.folder}/{plant.copy or name}", at.line)


def _outcome(check, loaded, mutated, line):
    before, after = (_findings(check, each, line[0]) for each in (loaded, mutated))
    old = {(finding.key, finding.message) for finding in before}
    new = [finding for finding in after if (finding.key, finding.message) not in old]
    if any(_covers(finding.location, *line) for finding in new):
        return "caret"
    is_named = any(_covers(other.location, *line) for finding in new for other in finding.related)
    return "other place" if is_named else "missed"


def _findings(check, loaded, file):
    edition = loaded.printed if check == "wrong-example" else loaded.corrected
    subject = subject_of(loaded, edition)
    if mission := edition.pack.mission(file.rpartition("/")[2].removesuffix(".yaml")):
        subject = replace(subject, only=frozenset({mission.id}))
    return [case.finding for case in gather(run_checks([all_checks()[check]], subject), edition)]


def _covers(at, file, line):
    return at.file == file and at.line <= line <= at.end_line


if __name__ == "__main__":
    total = Counter()
    for name in PLANTED:
        results = outcomes(name, *sys.argv[1:])
        counts = Counter(outcome for _, outcome in results)
        total += counts
        sys.stdout.write(
            f"| {name} | {counts.total()} | {counts['caret']} | {counts['other place']} | {counts['missed']} |\n"
        )
        sys.stderr.writelines(f"missed: {plant.at} {plant.text}\n" for plant, outcome in results if outcome == "missed")
    sys.stdout.write(f"| all | {total.total()} | {total['caret']} | {total['other place']} | {total['missed']} |\n")
