"""What the command prints does not depend on the machine's language settings."""

import pytest

from tests.projects import PACK, missiondeck, write_project


@pytest.mark.parametrize(
    "settings", [{"PYTHONIOENCODING": "cp1252"}, {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}]
)
def test_output_is_utf_8_whatever_the_locale(tmp_path, monkeypatch, settings):
    for folder, turns in (("old", 8), ("new", 6)):
        mission = f"name: Привал\nturns: {turns}"
        write_project(tmp_path / folder, {"content/club/pack.yaml": PACK, "content/club/missions/halt.yaml": mission})
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    done = missiondeck("diff", "../old", cwd=tmp_path / "new", own_process=True)
    assert (done.returncode, "Привал" in done.stdout, "8 → 6" in done.stdout) == (0, True, True), done.stderr
