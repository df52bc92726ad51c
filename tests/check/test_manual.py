import re
from io import StringIO

import pytest
from rich.console import Console

from missiondeck.check import check_pack, manual_page
from missiondeck.check.help_pages import pages
from missiondeck.check.pack import all_checks
from missiondeck.cli.output.findings_text import print_findings
from missiondeck.support import UsageError
from tests.projects import REPOSITORY, pack_of

WITH_EXAMPLES = [name for name, text in pages().items() if "## Fails" in text or name in all_checks()]


def example(name, heading):
    section = pages()[name].split(f"\n## {heading}\n")[1].split("\n## ")[0]
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", section, re.DOTALL))
    assert files
    return pack_of(files)


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_the_failing_example_fails(name):
    loaded = example(name, "Fails")
    assert name in {finding.check for finding in check_pack(loaded)}
    assert {problem.check for problem in loaded.problems} <= {name}


@pytest.mark.parametrize("name", WITH_EXAMPLES)
def test_the_passing_example_passes(name):
    loaded = example(name, "Passes")
    assert name not in {finding.check for finding in check_pack(loaded)}
    assert not loaded.problems


def test_every_finding_that_the_code_makes_has_a_page():
    sources = (path.read_text(encoding="utf-8") for path in (REPOSITORY / "generator").rglob("*.py"))
    made = r'(?:Finding|ContentError|refuse|report|_finding)\(\s*(?:check=|loaded, )?"([a-z-]+)"'
    names = {name for source in sources for name in re.findall(made, source)}
    assert {"bad-yaml", "too-large", "stale-erratum", "does-not-fit"} <= names <= set(pages())


def test_the_manual_lists_every_name_and_each_checks_severity():
    manual = (REPOSITORY / "docs" / "checks.md").read_text(encoding="utf-8")
    assert [name for name in pages() if f"| `{name}` |" not in manual] == []
    assert [name for name, check in all_checks().items() if f"| `{name}` | {check.severity} |" not in manual] == []


def test_a_page_is_found_however_its_name_is_written():
    assert manual_page("Roll_Gap").startswith("# roll-gap\n\nSeverity: error.\n\nRolls that no row")
    with pytest.raises(UsageError, match='Did you mean "roll-gap"'):
        manual_page("role-gap")


def test_the_manuals_errata_answer_the_finding_that_it_shows():
    errata, checks = ((REPOSITORY / "docs" / name).read_text(encoding="utf-8") for name in ("errata.md", "checks.md"))
    files = dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", errata + checks.partition("\n## Checks that")[0], re.DOTALL))
    assert [each.erratum for each in check_pack(pack_of(files))] == ["carrying-a-crate", "three-crates"]
    loaded, out = pack_of({**files, "errata.yaml": "[]"}, "demo"), StringIO()
    print_findings(Console(file=out, soft_wrap=True), check_pack(loaded), [loaded])
    assert f"```text\n{out.getvalue().strip()}\n```" in checks
