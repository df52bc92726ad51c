"""What docs/architecture.md promises, beside the layers that import-linter holds."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter

from tests.projects import REPOSITORY

IN_MEMORY = """
import sys
from pathlib import Path

folder = Path("examples/harbour-league/content/harbour")
files = {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
event = b"name: Night\\ndate: 2027-01-01\\ntables: 2\\npacks: {harbour: 2.0}\\nrounds: [lighthouse]"
blocked = "weasyprint pikepdf pypdfium2 mkdocs filelock multiprocessing missiondeck.pipeline missiondeck.printing"
sys.modules.update(dict.fromkeys(blocked.split()))
installed = (sys.prefix, sys.base_prefix, *(str(Path(name).resolve()) for name in ("generator", "templates")))

def refuse(event, arguments):
    is_import = event == "open" and (not isinstance(arguments[0], str) or arguments[0].startswith(installed))
    if event in ("open", "os.mkdir", "os.remove", "os.fork", "os.system", "subprocess.Popen") and not is_import:
        raise RuntimeError(f"{event} {arguments}")

sys.dont_write_bytecode = True
sys.addaudithook(refuse)
from missiondeck import check, diff, events, load, present, releases, scoring, site

project = load.Project((load.PackFolder("harbour", "content/harbour", files, ()),), {"night.yaml": event})
loaded = project.packs[0].load()
print([each.message for each in check.check_project(project).findings if each.blocks])
rules = present.scoring_rules(loaded, loaded.corrected.pack.mission("lighthouse"))
print(present.report_on_game(rules, scoring.read_game(*rules.compiled, {})).status)
print(len(list(diff.compare_projects([releases.releases_of(loaded)[0].loaded], [loaded]))))
pages = site.site_files([loaded], "Site", "", False, events.load_events(project, [loaded]).plans).files
print(b"<svg" in pages["harbour/lighthouse/index.md"], "events/night/index.md" in pages)
"""


def test_loading_checking_scoring_diffing_and_writing_pages_need_no_disk_process_or_pdf_library():
    done = subprocess.run([sys.executable, "-c", IN_MEMORY], cwd=REPOSITORY, capture_output=True, text=True)
    assert done.stdout.splitlines() == ["[]", "decided", "1", "True True"], done.stderr


def test_the_diagram_of_layers_is_the_import_contract():
    settings = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    (diagram,) = re.findall(
        r"(?s)## Layers.*?```text\n(.*?)```", (REPOSITORY / "docs/architecture.md").read_text("utf-8")
    )
    assert [line.split("  ")[0] for line in diagram.splitlines()] == layers


def test_no_two_classes_share_a_name():
    trees = (ast.parse(file.read_bytes()) for file in (REPOSITORY / "generator").rglob("*.py"))
    names = Counter(node.name for tree in trees for node in tree.body if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
