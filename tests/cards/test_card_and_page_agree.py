"""Seeded random prose, read back from a page in Chromium and from a card's PDF."""

import random
import re
from dataclasses import dataclass

from missiondeck.check import check_pack
from missiondeck.pipeline import load_project
from tests.browser import Server, build_into, scrolls_sideways, serious_axe_findings
from tests.cards.club import MISSION, Club

WORDS = [
    "hold", "the", "ford", "Each", "unit.", "none", "None", "Zoë", "4", "12", "D6*10", "D3*5", "2**3", "(D6+1)*2", "5+",
    "-1", "+2", "1/2", "½", '6"', "4′", "50%", "#2", "a_b_c", "R&D", "<5", ">=3", "<b>", "<Range:12>", "[3](melee)",
    "(*)", "___", "x|y", "6`", "~3~", "==4==", "^2^", "$5", "a\\b", ":smile:", "--", "...", "(c)", "⚄", "★", "✓", "♠",
]  # fmt: skip
STARTS = ["Roll", "Take", "- 1", "+ 2", "> 5", "# of", "* if", "6. Then", "!!!", "===", "---"]
NOISE = [*"-*+>#|_`[]()<!\\&:.", "**", "1.", "4.", "##", "|-|-|", "Word", "b", "7", " ", " ", " ", "\n", "\n", "\n\n"]


@dataclass(frozen=True)
class Sample:
    """`shown` is what a reader must see, or None if the marks are random and only the letters and figures are sure."""

    typed: str
    shown: str | None = None


def phrase(dice, most=6):
    """As typed, and as shown."""
    words = " ".join(dice.choices(WORDS, k=dice.randint(1, most)))
    mark = dice.choice(["", "", "*", "**"])
    return f"{words} {mark}now{mark}", f"{words} now"


def block(dice):
    kind = dice.choice(["paragraph", "paragraph", "bullets", "numbers", "heading", "quote", "table"])
    lines = [phrase(dice) for _ in range(dice.randint(2, 3))]
    if kind == "table":
        rows = [[phrase(dice, 1), phrase(dice, 2)] for _ in lines]
        typed = ["| " + " | ".join(cell.replace("|", "\\|") for cell, _ in row) + " |" for row in rows]
        return "\n".join([typed[0], "| --- | :-: |", *typed[1:]]), " ".join(cell for row in rows for _, cell in row)
    first, start = dice.randint(1, 9), dice.choice(STARTS)
    marks = {
        "paragraph": [(f"{start} ", f"{start} "), ("", ""), ("", "")],
        "bullets": [(f"{dice.choice('-*•')} ", "")] * 3,
        "numbers": [(f"{first + step}. ",) * 2 for step in range(3)],
        "heading": [("## ", ""), ("", ""), ("", "")],
        "quote": [("> So ", "So "), ("> ", ""), ("> ", "")],
    }[kind]
    typed, shown = zip(
        *((mark[0] + line[0], mark[1] + line[1]) for mark, line in zip(marks, lines, strict=False)), strict=True
    )
    # Two blocks that each look like an item would make one list, so a plain line closes each.
    return "\n".join(typed) + "\n\nOr", " ".join(shown) + " Or"


def sample(dice):
    if dice.random() < 0.3:
        return Sample("Go " * dice.randint(0, 1) + "".join(dice.choices(NOISE, k=dice.randint(5, 30))).strip() + " x")
    typed, shown = zip(*(block(dice) for _ in range(dice.randint(1, 2))), strict=True)
    return Sample("\n\n".join(typed), " ".join(shown))


def literal(text, indent):
    return "|2\n" + "".join(f"{' ' * indent}{line}\n" for line in text.split("\n"))


def mission_with(samples):
    """Even ones are rules, which are blocks. Odd ones are awards' texts, which stand inside a line."""
    named = [(f"Zq{number}z", each.typed) for number, each in enumerate(samples)]
    awards = (
        f"    - name: {name}\n      points: 1\n      when: holder == us\n      text: {literal(text, 8)}"
        for name, text in named[1::2]
    )
    rules = (f"  {name}: {literal(text, 4)}" for name, text in named[::2])
    return (
        MISSION.format(name="Alder").replace("  results:", "".join(awards) + "  results:") + "rules:\n" + "".join(rules)
    )


def bare(text):
    return re.sub(r"[\s•]", "", text)


def is_within(needle, text):
    rest = iter(text)
    return all(each in rest for each in needle)


def test_every_letter_figure_and_sign_reaches_page_and_card_or_check_warns(tmp_path, page):
    dice, club = random.Random(1), Club(tmp_path / "club")
    samples = [sample(dice) for _ in range(50)]
    club.write({"missions/alder.yaml": mission_with(samples)})
    findings = check_pack(load_project(club.root)[0])
    warned = " ".join(each.subject for each in findings if each.check in ("dash-or-minus", "lost-text"))
    on_card = bare(" ".join(face.text for face in club.pages("alder", "--size", "300x300mm")))
    with Server(build_into(club.root, tmp_path / "site")) as server:
        page.goto(f"{server.url}club/alder/")
        on_page = bare(page.locator("article").inner_text())
        assert not scrolls_sideways(page) and serious_axe_findings(page) == []
    judged = [(f"Zq{number}z", each) for number, each in enumerate(samples) if f"zq{number}z" not in warned]
    assert len(judged) > 0.8 * len(samples)
    for name, each in judged:
        for where, text in (("page", on_page), ("card", on_card)):
            found = text.rpartition(name)[2].partition("Zq")[0]
            if each.shown is None:
                assert is_within(re.findall(r"[^\W_1]", each.typed), found), (where, each.typed, found)
            else:
                assert bare(each.shown) in found, (where, each.typed, found)
