"""Documents of our own, as Markdown, plain text and Word."""

import io
from pathlib import Path

import docx
from docx.shared import Pt

from tests.pictures.samples import photograph, saved

MARKDOWN = (Path(__file__).with_name("texts") / "salt-marsh.md").read_bytes()
TEXT = (Path(__file__).with_name("texts") / "void-lanes.txt").read_bytes()
# Each is a level of heading and its words, a paragraph, or a table's rows.
_WORD = [
    (0, "Winter Raids"),
    (1, "Scenario 1: The Frozen Ford"),
    (2, "Objective"),
    "Carry the relic over the ice.",
    (2, "Attacker"),
    [["Unit", "Count"], ["Raider", "6"], ["Wolf", "2"]],
    (2, "Defender"),
    [["Unit", "Count"], ["Monk", "9"]],
    (2, "Game Length"),
    "The game lasts 7 turns.",
    (2, "Special Rules"),
    "Thin Ice: Roll for each model that runs. It costs {5} *stamina* & <luck> # always.",
    [["D6", "Effect"], ["1", "Falls through"], ["2-5", "Slips"], ["6", "Slides on"]],
    (2, "Victory Conditions"),
    "The attacker wins if the relic leaves the table.",
    (1, "Scenario 2: Smoke on the Hill"),
    (2, "Setup"),
    "Put a beacon on the highest ground.",
    (2, "Victory Conditions"),
    "Whoever lights it wins.",
]
WORD_TEXT = " ".join(
    each if isinstance(each, str) else each[1] if isinstance(each, tuple) else " ".join(map(" ".join, each))
    for each in _WORD
)


def word(has_styles=True, has_extras=False):
    """Without styles, a heading is only bold and large, as most people make one."""
    document = docx.Document()
    for part in _WORD:
        if isinstance(part, str):
            document.add_paragraph(part)
        elif isinstance(part, list):
            table = document.add_table(len(part), len(part[0]))
            for row, texts in zip(table.rows, part, strict=True):
                for cell, text in zip(row.cells, texts, strict=True):
                    cell.text = text
        elif has_styles:
            document.add_heading(part[1], part[0])
        else:
            run = document.add_paragraph().add_run(part[1])
            run.bold, run.font.size = True, Pt((24, 16, 11)[part[0]])
    if has_extras:
        document.add_picture(io.BytesIO(saved(photograph(60, 40), "PNG")))
        document.sections[0].footer.paragraphs[0].text = "Playtest copy"
    document.save(out := io.BytesIO())
    return out.getvalue()
