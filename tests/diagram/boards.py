"""Small missions for these tests, and what is drawn of them."""

from xml.etree import ElementTree

from missiondeck.board import locate, plan_of
from missiondeck.present import diagrams
from tests.projects import pack_of, shipped

SVG = "{http://www.w3.org/2000/svg}"
SITE, CARD, POKER = (330, None), (320, 170), (160, 120)
TWO_SHEETS = "{sheets: [Hills, Town], sheet_size: 16 x 17, layout: 2 x 1}"
TABLE = "{measure: inches, size: 48 x 36}"


def mission_of(text):
    loaded = pack_of({"missions/raid.yaml": f"name: Raid\n{text}"})
    assert not loaded.problems
    return loaded.corrected.pack, loaded.corrected.pack.missions[0]


def shipped_mission(address):
    pack = shipped()[address.partition("/")[0]].corrected.pack
    return pack, pack.mission(address.partition("/")[2])


def drawn(text, size=CARD):
    (diagram,) = diagrams(*mission_of(text), *size)
    return diagram


def region(board, area, home="west"):
    """Where one side may set up."""
    plan = plan_of(*mission_of(f"board: {board}\nsides:\n  red: {{home: {home}, deploy: {area}}}"), None)
    return locate(plan, plan.surface.grounds[0], plan.things[-1].area, plan.things[-1].side).region


def numbers(cells):
    return {f"{column + 1:02}{row + 1:02}" for column, row in cells}


def words_in(diagram):
    return [text.text for text in ElementTree.fromstring(diagram.svg).iter(f"{SVG}text")]


def labels_of(diagram):
    return [key.label for key in diagram.legend]
