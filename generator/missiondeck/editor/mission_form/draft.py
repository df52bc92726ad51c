"""Write a mission's file from the form's answers."""

import re
from collections.abc import Mapping
from dataclasses import asdict
from string import ascii_uppercase
from typing import Any

from missiondeck.check import check_pack
from missiondeck.editor.mission_form.answers import Answers, Faults, read_answers
from missiondeck.editor.mission_form.layout import USUAL_DISTANCES, marker_spots, side_keys
from missiondeck.editor.mission_form.questions import has_results, sections_for
from missiondeck.editor.workspace import Workspace
from missiondeck.load import LoadedPack, load_pack
from missiondeck.model import Rule, name_from_key, slug
from missiondeck.pipeline import fill_in, free_file, inherited_mission, next_number, wrapped_prose, yaml_text
from missiondeck.support import UsageError

# The key of a fault that belongs to no one question.
_WHOLE_FORM = ""
_CLAIM_OF_TURNS = re.compile(r"\{[^{}=\n]+= ?turns\}")
_PLACING_KEYS = ("sheets", "sheet_size", "layout", "map")


def mission_questions(workspace: Workspace, pack_id: str) -> list[dict[str, Any]]:
    """The form's sections, each with its questions."""
    loaded = workspace.pack(pack_id)
    if problem := next((each for each in loaded.problems if each.location.file in _settings_files(loaded)), None):
        where = f"{problem.location.file}, line {problem.location.line}"
        raise UsageError(f"A new mission builds on its pack, so first fix {where}. {problem.message}")
    return [asdict(section) for section in sections_for(inherited_mission(loaded))]


def _settings_files(loaded: LoadedPack) -> list[str]:
    return [f"{loaded.folder}/{stem}.{ending}" for stem in ("pack", "defaults") for ending in ("yaml", "yml")]


def draft_mission(
    workspace: Workspace, pack_id: str, typed: Mapping[str, str], despite_errors: bool = False
) -> dict[str, Any]:
    """`files` holds the new file. If the answers have `faults`, by their questions' keys, it is empty.

    A file in which `check` would find an error is refused, unless it is wanted `despite_errors`.
    """
    loaded = workspace.pack(pack_id)
    answers, faults = read_answers(loaded, inherited_mission(loaded), typed)
    if faults:
        return {"files": {}, "faults": faults}
    file = free_file(loaded, answers.given["name"])
    data = fill_in("form-mission.yaml", number=next_number(loaded), **_values(answers))
    faults = {} if despite_errors else _errors(loaded, file, data, slug(answers.given["name"]))
    return {"files": {} if faults else {f"{loaded.folder}/{file}": data}, "faults": faults}


def _errors(loaded: LoadedPack, file: str, data: bytes, mission_id: str) -> Faults:
    """Answers that are each sound may still not suit the pack, as when they give too few points for its victory."""
    findings = check_pack(load_pack(loaded.id, {**loaded.files, file: data}, cache=loaded.cache))
    for each in findings:
        if each.blocks and (each.mission == mission_id or each.location.file.endswith(f"/{file}")):
            return {_WHOLE_FORM: f"With these answers, the mission would have an error. {each.message}"}
    return {}


def _values(answers: Answers) -> dict[str, Any]:
    given, inherited = answers.given, answers.inherited
    turns = answers.number("turns")
    has_own_turns = turns != inherited.last_turn
    return {
        "given": given,
        "ticked": answers.ticked,
        "text": yaml_text,
        "prose": wrapped_prose,
        "turns": turns if has_own_turns else None,
        "board": _board(answers),
        "ring": USUAL_DISTANCES[answers.measure]["ring"],
        "depth": USUAL_DISTANCES[answers.measure]["depth"],
        "measure": answers.measure,
        "markers": _markers(answers),
        "side_ids": [yaml_text(side.id, in_brackets=True) for side in answers.sides],
        "sides": _sides(answers),
        "is_entering": given["deployment"] == "enter",
        "is_net": inherited.scoring.totals == "net",
        "track": next((yaml_text(each.id) for each in inherited.scoring.tracks if each.in_total), None),
        "victory": None if has_results(inherited) else _victory(answers),
        "setup": _restated(inherited.setup) if has_own_turns else {},
        "rules": _restated(inherited.rules) if has_own_turns else {},
    }


def _board(answers: Answers) -> dict[str, str]:
    """The keys that differ from the pack's board."""
    if not answers.has_own_board:
        return {}
    board = answers.inherited.board
    is_given = answers.measure == board.measure and "measure" in board.model_fields_set
    return {
        **({} if is_given else {"measure": answers.measure}),
        "size": "{:g} x {:g}".format(*answers.size),
        **{key: "none" for key in _PLACING_KEYS if getattr(board, key)},
    }


def _markers(answers: Answers) -> dict[str, str]:
    spots = marker_spots(answers.number("holder_count"), answers.line, answers.size, answers.measure)
    names = [f"Objective {letter}" for letter in ascii_uppercase] if len(spots) > 1 else ["Objective"]
    return dict(zip(names, spots, strict=False))


def _sides(answers: Answers) -> dict[str, dict[str, str]]:
    """What to write for each side, under its key."""
    deployment, sides = answers.given["deployment"], answers.sides
    if deployment == "pack":
        return {}
    written = {}
    for side, keys in zip(sides, side_keys(deployment, sides, answers.number(answers.distance_key)), strict=True):
        is_named = bool(answers.inherited.sides) or name_from_key(side.id) == side.name
        written[yaml_text(side.id)] = keys if is_named else {"name": yaml_text(side.name), **keys}
    return written


def _victory(answers: Answers) -> str:
    """The formula by which a side wins."""
    sides = answers.sides
    has_allies = len({side.team or side.id for side in sides}) < len(sides)
    ours = "sum(team.total)" if has_allies else "us.total"
    if "target" in answers.given:
        return f"{ours} >= {answers.number('target')}"
    return f"{ours} > " + ("sum(them.total)" if has_allies else "max(them.total)" if sides[2:] else "them.total")


def _restated(rules: tuple[Rule, ...]) -> dict[str, str]:
    """The pack's rules that state its turn limit, with this mission's in its place."""
    stating = (rule for rule in rules if _CLAIM_OF_TURNS.search(rule.text))
    return {yaml_text(rule.id): _CLAIM_OF_TURNS.sub("{turns}", rule.text) for rule in stating}
