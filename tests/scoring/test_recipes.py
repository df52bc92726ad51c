"""Every recipe in the manual loads, gives its examples, and has no fault in its scoring."""

import re

import pytest

from missiondeck.check import check_pack
from missiondeck.check.pack import all_checks
from missiondeck.scoring.compiler.formula.functions import FUNCTIONS
from tests.projects import REPOSITORY, pack_of
from tests.scoring.missions import play, version_in

MANUAL = "".join((REPOSITORY / "docs" / name).read_text(encoding="utf-8") for name in ("scoring.md", "choices.md"))
SECTIONS = {section.partition("\n")[0]: section for section in re.split(r"^#+ (?=[A-Z])", MANUAL, flags=re.MULTILINE)}
RECIPES = {
    title: blocks for title, text in SECTIONS.items() if (blocks := re.findall(r"```yaml\n(.*?)```", text, re.DOTALL))
}


def files_of(blocks):
    for block in blocks:
        name = named[1] if (named := re.match(r"# (\S+)\n", block)) else "missions/recipe.yaml"
        lines = [] if name == "pack.yaml" else ["name: Recipe\n", "sides: [Red, Blue]\n"]
        yield name, block + "".join(line for line in lines if f"\n{line.split()[0]}" not in f"\n{block}")


@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_is_sound(title):
    loaded = pack_of(dict(files_of(RECIPES[title])))
    ours = {"wrong-example", "bad-formula", "unresolved-reference"} | {n for n, c in all_checks().items() if c.proof}
    assert not loaded.problems
    assert [(each.key, each.message) for each in check_pack(loaded) if each.check in ours] == []
    assert loaded.printed.pack.overall or any(mission.scoring.examples for mission in loaded.printed.pack.missions)


@pytest.mark.parametrize(
    ("words", "winner"),
    [
        ("holder=red,red secondaries.blue=3", "red"),
        ("secondaries.blue=3 secondaries.red=0,0", "blue"),
        ("secondaries.red=0", "red"),
        ("turn=6", None),
        ("holder=red,red secondaries.red=3,3,3 conceded=red", "blue"),
    ],
)
def test_the_tie_breakers_apply_in_order(words, winner):
    loaded = pack_of(dict(files_of([*RECIPES["Scoring"], *RECIPES["Secondary objectives and tie-breakers"]])))
    assert play(version_in(loaded.printed.pack, "recipe"), words).overall_winner == winner


def test_every_function_is_in_the_manual():
    assert [name for name in FUNCTIONS if f"`{name}(" not in MANUAL] == []
