"""Every mission that we ship, as Chromium and WeasyPrint draw it."""

import io
import re
from functools import cache
from importlib.resources import files
from itertools import combinations

import pypdfium2
import pytest

from missiondeck.board import Box
from missiondeck.present import diagrams
from tests.diagram.boards import CARD, POKER, SITE, shipped_mission, words_in
from tests.projects import shipped

FONTS = "".join(
    f"@font-face {{font-family: 'Fira Sans Condensed'; font-weight: {weight};"
    f" src: url(file://{files('fontpkg_fira_sans_condensed')}/files/FiraSansCondensed-{name}.ttf)}}"
    for weight, name in ((400, "Regular"), (700, "Bold"))
)
# Each text's width as it is set, by the height of its capitals, in the picture's own points.
BOXES = """() => [...document.querySelectorAll("body > svg")].map(svg => [...svg.querySelectorAll("text")].map(text => {
  const em = parseFloat(getComputedStyle(text).fontSize), {x, width} = text.getBBox(), y = +text.getAttribute("y");
  const turn = text.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
  const ends = [new DOMPoint(x, y - 0.7 * em), new DOMPoint(x + width, y)].map(end => end.matrixTransform(turn));
  const [xs, ys] = ["x", "y"].map(key => ends.map(end => end[key]).sort((a, b) => a - b));
  return [text.textContent, em, [xs[0], ys[0], xs[1], ys[1]]];
}))"""


@cache
def all_drawn(size):
    packs = [loaded.corrected.pack for loaded in shipped().values()]
    return {f"{pack.id}/{mission.id}": diagrams(pack, mission, *size) for pack in packs for mission in pack.missions}


@pytest.mark.parametrize("size", [SITE, CARD, POKER])
def test_every_mission_has_a_diagram_that_fits(size):
    for address, found in all_drawn(size).items():
        assert found, address
        for diagram in found:
            assert diagram.width <= size[0] and diagram.height <= (size[1] or size[0]), address
            assert diagram.legend and diagram.alt, address


def test_the_same_mission_gives_the_same_bytes_and_no_two_share_an_id():
    assert diagrams(*shipped_mission("league/control-raid"), *CARD) == all_drawn(CARD)["league/control-raid"]
    every = [diagram for size in (CARD, POKER) for found in all_drawn(size).values() for diagram in found]
    ids = [name for diagram in every for name in re.findall(r' id="(.*?)"', diagram.svg)]
    assert len(ids) == len(set(ids)) > 0


def test_in_a_browser_no_words_overlap_or_are_clipped(tmp_path, new_page):
    every = [(name, each) for size in (SITE, CARD, POKER) for name, found in all_drawn(size).items() for each in found]
    page = tmp_path / "diagrams.html"
    page.write_text(f"<meta charset=utf-8><style>{FONTS}</style>{''.join(each.svg for _, each in every)}", "utf-8")
    tab = new_page(is_mobile=False)
    tab.goto(page.as_uri())
    assert tab.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => font.status))") == ["loaded"] * 2
    for (name, diagram), texts in zip(every, tab.evaluate(BOXES), strict=True):
        for words, em, box in texts:
            assert em >= 7 and Box(0, 0, diagram.width, diagram.height).holds(Box(*box)), (name, words)
        for (words, _, box), (others, _, other) in combinations(texts, 2):
            assert not Box(*box).meets(Box(*other)), (name, words, others)


def test_in_a_pdf_the_words_and_the_grid_are_there(caplog):
    from weasyprint import HTML
    from weasyprint.text.fonts import FontConfiguration

    (diagram,) = all_drawn(CARD)["northwind-highlanders/the-final-hook"]
    page = f"<style>{FONTS} @page {{size: 320pt 180pt; margin: 0}} body {{margin: 0}}</style>{diagram.svg}"
    (sheet,) = pypdfium2.PdfDocument(io.BytesIO(HTML(string=page).write_pdf(font_config=FontConfiguration())))
    assert not [record for record in caplog.records if record.levelname in ("WARNING", "ERROR")]
    assert sorted("".join(sheet.get_textpage().get_text_range().split())) == sorted(
        "".join("".join(words_in(diagram)).split())
    )
    # The first sheet's left side has nothing on it but its grid.
    empty = sheet.render(scale=4).to_pil().convert("L").crop((80, 120, 160, 400))
    assert 0.03 < sum(empty.histogram()[:240]) / (empty.width * empty.height) < 0.25
