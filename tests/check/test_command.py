"""`missiondeck check`, as its users see it."""

import json
from io import StringIO
from textwrap import dedent

import pytest
from rich.console import Console

from missiondeck.check import check_pack
from missiondeck.cli.output.findings_text import print_findings
from tests.projects import PACK, missiondeck, pack_of, write_project

FILES = {
    "content/demo/pack.yaml": PACK + "checks: {missing-element: off}",
    "content/demo/conditions.yaml": "- {name: Heavy Rain, kind: weather}",
    "content/demo/missions/raid.yaml": """
        name: Raid
        weather: [Heavy Rainfall]
        sides:
          red:
            groups:
              Air:
                units:
                  - F-92 Stingray
                  - F94 Stingray
        scoring:
          totals: net
          awards: {Showing up: {points: 1}}
          examples:
            - {name: Quiet, given: {turn: 2}, total: 5}
        """,
    "content/demo/errata.yaml": """
        - name: Lost hyphen
          answers: [designation-drift raid.sides.red.groups.air.units.f94-stingray.unit]
          note: F94 should be F-94.
        """,
}


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(write_project(tmp_path, FILES))
    return tmp_path


def check(*arguments):
    return missiondeck("check", *arguments, cwd=".")


def printed(files, **options):
    loaded, out = pack_of(files), StringIO()
    findings = [finding for finding in check_pack(loaded) if finding.check != "missing-element"]
    print_findings(Console(file=out, soft_wrap=True, **options), findings, [loaded])
    return out.getvalue()


def test_text(project):
    result = check("--all")
    assert result.returncode == 1
    assert result.stdout == dedent("""\
        error[unresolved-reference]: There is no weather called "Heavy Rainfall".
         --> content/demo/missions/raid.yaml:2:11
        2 | weather: [Heavy Rainfall]
          |           ^^^^^^^^^^^^^^
         ::: content/demo/conditions.yaml:1:10
        1 | - {name: Heavy Rain, kind: weather}
          |          ---------- the nearest name
          = help: Did you mean "Heavy Rain"?
          = key: unresolved-reference raid.weather.heavy-rainfall.name

        answered[designation-drift]: The Stingray is "F94" here and "F-92" elsewhere, which differ in punctuation.
         --> content/demo/missions/raid.yaml:9:13
        9 |           - F94 Stingray
          |             ^^^
         ::: content/demo/missions/raid.yaml:8:13
        8 |           - F-92 Stingray
          |             ---- "F-92" here
          = help: Write both in the same form, such as that of "F-92".
          = key: designation-drift raid.sides.red.groups.air.units.f94-stingray.unit
          = erratum: lost-hyphen

        error[wrong-example]: The example's total is 5; the scoring gives 1.
          --> content/demo/missions/raid.yaml:14:46
        14 |     - {name: Quiet, given: {turn: 2}, total: 5}
           |                                              ^
           = help: Fix the example, or the scoring if the example is right.
           = replay: missiondeck score demo/raid turn=2 --as-printed
           = key: wrong-example raid.scoring.examples.quiet

        Checked 1 pack: 2 errors. Errata answer 1 finding.
        """)
    assert "designation-drift" not in check().stdout


def test_json(project):
    findings = json.loads(check("--all", "--format", "json").stdout)["findings"]
    file = "content/demo/missions/raid.yaml"
    assert findings[1] == {
        "check": "designation-drift",
        "severity": "warning",
        "pack": "demo",
        "mission": "raid",
        "file": file,
        "line": 9,
        "column": 13,
        "end_line": 9,
        "end_column": 16,
        "message": 'The Stingray is "F94" here and "F-92" elsewhere, which differ in punctuation.',
        "help": 'Write both in the same form, such as that of "F-92".',
        "key": "designation-drift raid.sides.red.groups.air.units.f94-stingray.unit",
        "related": [{"file": file, "line": 8, "column": 13, "end_line": 8, "end_column": 17, "label": '"F-92" here'}],
        "replay": None,
        "erratum": {"id": "lost-hyphen", "note": "F94 should be F-94.", "ruling": None},
    }
    assert (findings[2]["erratum"], findings[2]["replay"]) == (None, "missiondeck score demo/raid turn=2 --as-printed")


def test_github(project):
    write_project(project, {"content/demo/missions/a, b.yaml": "name: A\nweather: [100% Fog]"})
    lines = check("--all", "--format", "github").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["::error", "::error", "::notice", "::error"]
    assert lines[0].startswith("::error file=content/demo/missions/a%2C b.yaml,") and '"100%25 Fog"' in lines[0]
    assert lines[1] == (
        "::error file=content/demo/missions/raid.yaml,line=2,endLine=2,col=11,endColumn=24,title=unresolved-reference::"
        'There is no weather called "Heavy Rainfall".%0Acontent/demo/conditions.yaml:1:10: the nearest name'
        '%0Ahelp: Did you mean "Heavy Rain"?%0Akey: unresolved-reference raid.weather.heavy-rainfall.name'
    )


def test_githubs_summary_has_every_finding_as_text(project, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(file := project / "summary.md"))
    write_project(project, {f"content/demo/missions/m{n}.yaml": f"name: M{n}\nweather: [<b>Fog]" for n in range(12)})
    annotations = check("--format", "github").stdout.splitlines()
    text = file.read_text("utf-8")
    assert text.count("<tr>") == len(annotations) > 12
    assert text.startswith("## Checked 1 pack") and "&lt;b&gt;Fog" in text and "<b>" not in text
    assert "content/demo/missions/m11.yaml:2:11" in text


def test_drafted_errata_pass_once_their_notes_are_written(project):
    errata, draft = project / "content/demo/errata.yaml", check("--draft-errata").stdout
    kept = errata.read_text()
    errata.write_text(kept + draft)
    assert [each["check"] for each in json.loads(check("--format", "json").stdout)["findings"]] == ["bad-erratum"] * 2
    errata.write_text(kept + draft.replace('note: ""', "note: As printed."))
    result = check()
    assert (result.returncode, result.stdout) == (0, "Checked 1 pack: no problems found. Errata answer 3 findings.\n")
    assert check("--draft-errata").stdout == ""


def test_explain_needs_no_project(tmp_path):
    result = missiondeck("check", "--explain", "bad-yaml", cwd=tmp_path)
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "# bad-yaml")
    result = missiondeck("check", "--explain", "band-overlaps", cwd=tmp_path, own_process=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert 'Did you mean "band-overlap"?' in result.stderr


def test_colour_is_for_terminals_and_text_cannot_add_its_own():
    files = {"missions/raid.yaml": 'name: Raid\nweather: ["[red]Fog\\e[2J"]'}
    assert "\x1b" not in printed(files)
    assert '"[red]Fog\ufffd[2J"' in printed(files)
    assert "\x1b[1;31merror[unresolved-reference]" in printed(files, force_terminal=True, color_system="standard")


def test_carets_line_up_under_wide_letters_and_on_long_lines():
    wide = printed({"missions/raid.yaml": "name: Raid\ngoal: 霧の中 TBD"})
    assert "2 | goal: 霧の中 TBD\n  |              ^^^\n" in wide
    source, carets = printed({"missions/raid.yaml": f"name: Raid\ngoal: {'far ' * 80}TBD{' off' * 80}"}).splitlines()[
        2:4
    ]
    assert (source.index("TBD"), source[4], source[-1]) == (carets.index("^^^"), "…", "…")


def test_a_span_over_two_lines_and_a_whole_file():
    wrapped = printed({"missions/raid.yaml": "name: Raid\nturns: 6\ngoal: >\n  Last {five =\n  turns} turns."})
    assert wrapped.splitlines()[2:6] == [
        "4 |   Last {five =",
        "  |        ^^^^^^^",
        "5 |   turns} turns.",
        "  |   ^^^^^^",
    ]
    assert "|" not in printed({"stray.yaml": "name: Raid"})
