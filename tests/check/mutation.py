"""Plants faults in the corrected packs, and counts those that are found at the planted line.

`python -m tests.check.mutation [SEED]` prints the figures for the manual.
"""

import sys
from collections import Counter
from functools import cache
from random import Random
from unittest.mock import patch

from missiondeck.check.locate import gather
from missiondeck.check.pack import all_checks, context_of
from missiondeck.check.runner import run_checks
from missiondeck.load import Edition, load_pack, pack_files as files
from tests.check.packs import clean_pack
from tests.check.plants import Planter
from tests.projects import shipped

SEED = 1
EACH_CHECK = 9
PLANTED = [name for name in all_checks() if hasattr(Planter, name.replace("-", "_"))]

_shape_file = files.PackFiles._file
_shaped = {}


def _shape_once(source, name, *rest):
    """A file with a fault is shaped afresh, since that is what reports the fault."""
    known = (source.folder, name, source.texts[f"{source.folder}/{name}"], source.normaliser.stats)
    if known not in _shaped or _shaped[known].is_broken():
        _shaped[known] = _shape_file(source, name, *rest)
    return _shaped[known]


def outcomes(check, seed=SEED):
    """Each plant, with how it was found: at the "caret", at the "other place", or else "missed"."""
    random = Random(f"{seed} {check}")
    sites = [(pack, plant) for pack in _packs() for plant in Planter(_sound(pack, check), random).plants(check)]
    chosen = random.sample(sites, min(EACH_CHECK, len(sites)))
    # Only the edited files need reading again.
    with patch.object(files.PackFiles, "_file", _shape_once):
        return [outcome for pack, plants in _batches(chosen) for outcome in _tried(check, pack, plants)]


def _packs():
    return {**shipped(), clean_pack().id: clean_pack()}


def _subject(loaded, as_printed):
    return context_of(loaded, loaded.printed if as_printed else loaded.corrected)


@cache
def _unplanted(pack, as_printed):
    return _subject(_packs()[pack], as_printed)


def _sound(pack, check):
    return _unplanted(pack, check == "wrong-example")


def _batches(sites):
    """Plants in different files of one pack share a run, since loading takes most of the time."""
    batches, depths = {}, Counter()
    for pack, plant in sites:
        depths[plant.at.file] += 1
        batches.setdefault((pack, depths[plant.at.file]), []).append(plant)
    return [(pack, plants) for (pack, _), plants in batches.items()]


def _tried(check, pack, plants):
    loaded = _packs()[pack]
    edited = {_name(loaded, plant): _planted(loaded, plant) for plant in plants}
    mutated = load_pack(pack, {**loaded.files, **edited}, loaded.folder, loaded.cache)
    if mutated.problems:
        # A plant that makes its file unreadable is the loader's to find, and is not counted.
        unreadable = {problem.location.file for problem in mutated.problems}
        rest = [plant for plant in plants if f"{loaded.folder}/{_name(loaded, plant)}" not in unreadable]
        return _tried(check, pack, rest) if 0 < len(rest) < len(plants) else []
    found = _findings(check, _subject(mutated, check == "wrong-example"))
    new = [finding for finding in found if (finding.key, finding.message) not in _known(pack, check)]
    return [(plant, _outcome(new, *_planted_line(loaded, plant))) for plant in plants]


def _planted_line(loaded, plant):
    at = plant.heading or plant.at
    return f"{loaded.folder}/{plant.copy}" if plant.copy else at.file, at.line


@cache
def _known(pack, check):
    return {(finding.key, finding.message) for finding in _findings(check, _sound(pack, check))}


def _name(loaded, plant):
    return plant.copy or plant.at.file.removeprefix(f"{loaded.folder}/")


def _planted(loaded, plant):
    at, lines = plant.at, loaded.printed.origins.texts[plant.at.file].split("\n")
    lines[at.line - 1] = lines[at.line - 1][: at.column - 1] + plant.text + lines[at.line - 1][at.end_column - 1 :]
    return "\n".join(lines).encode()


def _findings(check, subject):
    found = run_checks([all_checks()[check]], subject)
    return [case.finding for case in gather(found, Edition(subject.pack, subject.origins))]


def _outcome(findings, file, line):
    def covers(at):
        return at.file == file and at.line <= line <= at.end_line

    if any(covers(finding.location) for finding in findings):
        return "caret"
    return "other place" if any(covers(other.location) for each in findings for other in each.related) else "missed"


def _row(name, counts):
    return f"| {name} | {counts.total()} | {counts['caret']} | {counts['other place']} | {counts['missed']} |\n"


if __name__ == "__main__":
    total = Counter()
    for name in PLANTED:
        results = outcomes(name, *sys.argv[1:])
        total += (counts := Counter(outcome for _, outcome in results))
        sys.stdout.write(_row(f"`{name}`", counts))
        sys.stderr.writelines(f"missed: {plant.at} {plant.text}\n" for plant, outcome in results if outcome == "missed")
    sys.stdout.write(_row("All", total))
