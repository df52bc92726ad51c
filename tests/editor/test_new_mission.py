"""Whatever is answered, the New mission form writes a file that checks clean, or says which answer is wrong."""

import random

import pytest

from editor.builder.folders import read_folder, under
from missiondeck import editor
from missiondeck.pipeline import starter_project
from tests.projects import REPOSITORY


@pytest.fixture
def workspace(tmp_path):
    editor.write_files(workspace := editor.Workspace(tmp_path), starter_project())
    editor.write_files(workspace, {"content/bare/pack.yaml": b"format: 1\nname: Bare\n"})
    return workspace


def questions(workspace, pack):
    return [each for section in editor.mission_questions(workspace, pack) for each in section["questions"]]


def usual_answers(workspace, pack):
    return {each["key"]: each["value"] for each in questions(workspace, pack)} | {"name": "Night Raid"}


def findings_after(workspace, pack, answers):
    drafted = editor.draft_mission(workspace, pack, answers)
    assert drafted["faults"] == {}
    editor.write_files(workspace, drafted["files"])
    return [each["message"] for each in editor.check(workspace)["findings"] if each["file"] in drafted["files"]]


@pytest.mark.parametrize("pack", ["frontier", "bare"])
@pytest.mark.parametrize("seed", range(6))
def test_any_choices_check_clean(workspace, pack, seed):
    draw, answers = random.Random(seed), usual_answers(workspace, pack)
    for each in questions(workspace, pack):
        if each["kind"] in ("choice", "tick"):
            answers[each["key"]] = draw.choice(list(each["options"]) or ["yes", ""])
        for other, values in each["follows"].items():
            answers[each["key"]] = values[answers[other] if answers.get("board") != "pack" else "inches"]
    assert findings_after(workspace, pack, answers | {"kills": "yes", "achieved_name": "Burn the bridge"}) == []


@pytest.mark.parametrize("pack", ["league", "dfa-mercs"])
def test_it_suits_a_pack_with_sides_and_scoring_of_its_own(workspace, pack):
    editor.write_files(workspace, under(f"content/{pack}", read_folder(REPOSITORY / "content" / pack)))
    found = findings_after(workspace, pack, usual_answers(workspace, pack))
    # The league rolls for its missions, so a new one needs a row in its table too.
    assert ["never comes up" in each for each in found] == [True] * (pack == "league")


@pytest.mark.parametrize("name", ["No", "1.10", "Raid: #2 [night] {x}", '\'Tis *the* "End"', "夜襲"])
def test_a_name_stays_as_it_was_typed(workspace, name):
    editor.write_files(
        workspace, editor.draft_mission(workspace, "bare", usual_answers(workspace, "bare") | {"name": name})["files"]
    )
    assert [each.name for each in workspace.pack("bare").printed.pack.missions] == [name]


@pytest.mark.parametrize(("key", "typed"), [("name", " "), ("name", "Water Rights"), ("turns", "0"), ("turns", "lots")])
def test_a_wrong_answer_is_named_and_nothing_is_written(workspace, key, typed):
    drafted = editor.draft_mission(workspace, "frontier", usual_answers(workspace, "frontier") | {key: typed})
    assert (drafted["files"], list(drafted["faults"])) == ({}, [key])
