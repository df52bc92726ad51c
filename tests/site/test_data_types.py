"""The data that Python writes has the types that the scripts declare, according to TypeScript."""

import re
import subprocess

import pytest

from missiondeck.events import load_events
from missiondeck.pipeline import load_project, read_project
from missiondeck.site.browser_data.calculator import play_data
from missiondeck.site.browser_data.events import desk_data, link_context, round_data
from missiondeck.site.browser_data.tables import roller_data
from missiondeck.site.page import as_json
from tests.projects import REPOSITORY, shipped

SCRIPTS = REPOSITORY / "site_overrides/assets/js"


@pytest.mark.slow
def test_the_scripts_types_fit_the_data(tmp_path):
    (plan,) = load_events(read_project(REPOSITORY), list(shipped().values())).plans
    northwind = shipped()["northwind-highlanders"]
    missions = [(loaded, loaded.printed.pack.missions[0]) for loaded in shipped().values()]
    examples = [load_project(REPOSITORY / "examples" / name)[0] for name in ("ember-circuit", "thornwater-rising")]
    missions += [(loaded, loaded.printed.pack.missions[1]) for loaded in examples]
    samples = [
        *(('import("JS/play/program.js").Data', play_data(*each)) for each in missions),
        ('Omit<import("JS/table/data.js").Pack, "folder">', roller_data(northwind)),
        ('import("JS/event/desk/reports.js").Round', round_data(plan, plan.rounds[0])),
        ('Omit<import("JS/event/desk/reports.js").Event, "rules">', desk_data(plan)),
        ('import("JS/play/game.js").Context', {**link_context(plan, plan.rounds[0]), "table": 1}),
    ]
    # A function's type parameter allows keys that the scripts do not read.
    lines = (f"(<T extends {kind}>(data: T) => data)({as_json(data)});" for kind, data in samples)
    (tmp_path / "data.ts").write_text(re.sub('"JS/', f'"{SCRIPTS}/', "\n".join(lines)), encoding="utf-8")
    config = {"extends": str(REPOSITORY / "tsconfig.json"), "include": ["data.ts"]}
    (tmp_path / "tsconfig.json").write_text(as_json(config), encoding="utf-8")
    done = subprocess.run(["npx", "tsc", "--project", tmp_path], cwd=REPOSITORY, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[:2000]
