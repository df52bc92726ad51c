"""Sheets for an office printer, measured as they would come out of it."""

import pytest

from missiondeck.model import MM, PAPERS
from missiondeck.model.values.paper import CARD_SIZES
from tests.cards.club import NAMES


def folios(page, face):
    """For each card on a page, the start and the end of the words that number that face."""
    found = {number: page.places(f"Mission {number} · {face}/2") for number in range(1, len(NAMES) + 1)}
    return {number: places[0] for number, places in found.items() if places}


def card_middle(folio, from_middle):
    """The point that is level with the footer and half-way across the card, and the way that the words run."""
    (x, y), (end_x, end_y) = folio
    way = (round((end_x - x) / (length := max(abs(end_x - x), abs(end_y - y)))), round((end_y - y) / length))
    return (end_x - from_middle * way[0], end_y - from_middle * way[1]), way


def seen_through(club, size, *arguments):
    """Each card's middle and way on a sheet's front, and on its back."""
    (_, end), width = folios(club.pages("alder", "--size", size)[0], 1)[1], CARD_SIZES[size][0]
    pages = club.pages("--size", size, *arguments)
    sheets = [(page, page) for page in pages] if "fold" in arguments else zip(pages[::2], pages[1::2], strict=True)
    pairs = []
    for front, back in sheets:
        fronts, backs = folios(front, 1), folios(back, 2)
        assert fronts.keys() == backs.keys()
        pairs += [[card_middle(side[number], end[0] - width / 2) for side in (fronts, backs)] for number in fronts]
    assert len(pairs) == len(NAMES)
    return pairs


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", ["tarot", "5x7"])
def test_each_back_lands_behind_its_front_and_the_right_way_up(club, size, paper, flip):
    width, height = PAPERS[paper]
    for (front, way), ((x, y), (across, up)) in seen_through(club, size, "--sheet", paper, "--flip", flip):
        behind, way_behind = ((width - x, y), (-across, up)) if flip == "long" else ((x, height - y), (across, -up))
        assert behind == pytest.approx(front, abs=0.5)
        assert way_behind == (-way[0], -way[1])  # through the paper, the words on the back run backwards


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", ["tarot", "5x7"])
def test_folded_faces_stand_side_by_side(club, size, paper):
    width = CARD_SIZES[size][0]
    for ((x, y), way), (back, back_way) in seen_through(club, size, "--sheet", paper, "--flip", "fold"):
        assert back_way == way
        assert back == pytest.approx((x - width * way[0], y - width * way[1]), abs=0.5)


def test_an_offset_moves_only_the_backs(club):
    plain, moved = (seen_through(club, "5x7", "--sheet", "a4", *more) for more in ([], ["--back-offset=1.5,-2"]))
    for (front, ((x, y), _)), (moved_front, (back, _)) in zip(plain, moved, strict=True):
        assert moved_front == front
        assert back == pytest.approx((x + 1.5 * MM, y + 2 * MM), abs=0.01)


@pytest.mark.parametrize("bleed", [0, 3])
def test_crop_marks_line_up_with_the_cuts_and_stay_off_the_art(club, bleed):
    front, _ = club.pages("alder", "--size", "a5", "--sheet", "a4", "--bleed", f"{bleed}mm")
    scale, (width, height) = 4, (side / MM for side in PAPERS["a4"])
    picture = front.picture(scale / MM).convert("L")

    def inked(left, top, right, bottom):
        return picture.crop([round(scale * edge) for edge in (left, top, right, bottom)]).getextrema()[0] < 200

    left, right, top = (width - 148) / 2, (width + 148) / 2, (height - 210) / 2
    for cut in (left, right):
        assert inked(cut - 0.3, top - bleed - 4, cut + 0.3, top - bleed - 1)
        assert not inked(cut - 0.8, top - bleed - 0.8, cut + 0.8, top + 5)
        assert not inked(cut + 0.6, 0, cut + 3, top - 1) and not inked(cut - 3, 0, cut - 0.6, top - 1)
    assert inked(left + 8, top - 2.8, left + 12, top - 0.4) == bool(bleed)  # the ribbon runs past the cut


def test_the_calibration_sheet_has_a_scale_that_moves_with_the_offset(club):
    (front, back), (_, moved) = (club.pages("--calibration", *more) for more in ([], ["--back-offset=2,0"]))
    assert "100 mm" in front.text and "--back-offset" in back.text
    ((start, _),), ((moved_start, _),) = back.places("Right (mm)"), moved.places("Right (mm)")
    assert moved_start == pytest.approx((start[0] + 2 * MM, start[1]), abs=0.05)
