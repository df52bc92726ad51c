"""What prose becomes: which marks are Markdown, and which stay as signs."""

import random
import re

import pytest

from missiondeck.check import check_pack
from missiondeck.model import Prose
from missiondeck.pipeline.starter.yaml_writer import wrapped_prose
from missiondeck.present import RenderContext, to_html
from tests.projects import REPOSITORY, pack_of

MANUAL = (REPOSITORY / "docs/prose.md").read_text(encoding="utf-8")
SIGNS = re.findall(r"(?m)^\| `(.+?)` \|", MANUAL.partition("## Signs stay signs")[2])
MORE_SIGNS = [
    "2**3 or 2**4", "D6 *10 and D3* 5", "(D6+1)*(D3)*2", '6"*2 for Elite*', "Heroes (*) and beasts (*)", "___/___",
    "- D3 wounds", "> D6 hits", "> half strength", "# 3 goes first", "# Units lost", "6` by 4`", "<Range:12>",
    "-", "* * *", "---", "6. Then stop", "[a](javascript:alert(1))", "[3](1/2)", "red | blue", "snake_case_name",
]  # fmt: skip


def html(text, **options):
    return to_html(Prose.clean(text), lambda name: None, **options)


def shape(text, **options):
    return re.sub(r' (?:class|tabindex)="[^"]*"|</?span[^>]*>|\n', "", html(text, **options))


@pytest.mark.parametrize("inline", [False, True])
def test_signs_stay_as_typed(inline):
    assert len(SIGNS) > 5
    assert [html(text, inline=inline).striptags() for text in SIGNS + MORE_SIGNS] == SIGNS + MORE_SIGNS


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (
            "*a* _b_ **Note:** (**Elite**s)",
            "<p><em>a</em> <em>b</em> <strong>Note:</strong> (<strong>Elite</strong>s)</p>",
        ),
        ('On turn 3 *5 VP*, "*-1*"', "<p>On turn 3 <em>5 VP</em>, &quot;<em>-1</em>&quot;</p>"),
        ("Take a modifier of\n- 1 to hit.", "<p>Take a modifier of - 1 to hit.</p>"),
        ("If the roll is\n> Toughness, stop.", "<p>If the roll is &gt; Toughness, stop.</p>"),
        ("It ends on turn\n5. Then score.", "<p>It ends on turn 5. Then score.</p>"),
        ("Roll:\n4) a\n6) b\nwrapped", "<p>Roll:</p><ol><li>4) a</li><li>6) b wrapped</li></ol>"),
        ("1. a\n1. b\n\n1. c", "<ol><li>1. a</li><li>2. b</li><li>3. c</li></ol>"),
        ("- a\n  - b\n- + 2\n- - 1", "<ul><li>a<ul><li>b</li></ul></li><li>+ 2</li><li>- 1</li></ul>"),
        ("\uf0b7\tArrive\n\u2022 2 tanks", "<ul><li>Arrive</li><li>2 tanks</li></ul>"),
        ("# Night\nDark.\n### Turn #", "<div>Night</div><p>Dark.</p><div>Turn #</div>"),
        (
            "> We held\n> 5 days\n>\n> - a\n> - b",
            "<blockquote><p>We held 5 days</p><ul><li>a</li><li>b</li></ul></blockquote>",
        ),
        (
            "a | b\n-|-\n[[Fog|mist]] | x \\| y | extra\nAfter.",
            "<div><table><thead><tr><th>a</th><th>b</th><th></th></tr></thead>"
            "<tbody><tr><td>mist</td><td>x | y</td><td>extra</td></tr></tbody></table></div><p>After.</p>",
        ),
    ],
)
def test_marks_give_structure(typed, shown):
    assert shape(typed) == shown


def test_a_link_shows_its_address_only_on_paper():
    typed = "[the map](https://example.com/map) or <https://example.com>"
    assert html(typed).striptags() == "the map or https://example.com"
    assert html(typed, web_links=False).striptags() == "the map (https://example.com/map) or https://example.com"


def test_the_manuals_example_renders_and_can_stand_inside_a_paragraph():
    loaded = pack_of(dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", MANUAL, re.DOTALL)))
    assert {finding.check for finding in check_pack(loaded)} <= {"missing-element"}
    context, text = RenderContext(loaded), loaded.printed.pack.missions[0].rules[0].text
    block, phrase = context.prose(text, "salt-road"), context.phrase(text, "salt-road")
    assert all(part in block for part in ("<ol", "prose-heading", '<td class="prose-right">5+', "<blockquote"))
    assert phrase.striptags() == block.striptags()
    assert set(re.findall(r"<(\w+)", phrase)) == {"span", "strong"}


def test_cleaning_changes_only_white_space():
    """Printed fingerprints hash the words, so they must not depend on how the lines are read."""
    dice = random.Random(1)
    pieces = [*"-*>#|+", "##", "1.", "4.", "2)", "|-|-|", "Word", "end.", "5", "\n", "\n", "\n", "\n\n", "\n  "]
    for _ in range(3000):
        typed = "".join(each + " " * (not each.isspace()) for each in dice.choices(pieces, k=dice.randint(1, 14)))
        clean = Prose.clean(typed)
        assert clean.split() == typed.split()


def test_deep_nesting_loses_nothing():
    stairs = "\n".join(f"{'  ' * depth}- step" for depth in range(400))
    assert html(stairs).striptags().count("step") == 400
    assert html("> Start\n" + "> " * 400 + "End").striptags().endswith("End")


def test_a_long_row_or_subheading_is_not_wrapped_when_a_mission_is_copied():
    text = f"## {'Long ' * 40}\n| {'wide ' * 40} | b |\n| - | - |\n| 1 | 2 |\n\n{'Words ' * 40}"
    copied = wrapped_prose(text, 0)
    assert len(copied) > 6 and html("\n".join(copied)) == html(text)
