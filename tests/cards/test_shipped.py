"""Every card that we ship, at every named size, read back from its PDF."""

import re
from collections import Counter
from functools import cache
from itertools import combinations
from urllib.parse import urlsplit

import pytest
from markupsafe import Markup

from missiondeck.model import Award, Rule, Unit, walk
from missiondeck.model.values.paper import CARD_SIZES, INCH
from missiondeck.pipeline import DiskCache
from missiondeck.printing import CardDimensions, Deck, JobRunner
from missiondeck.printing.cards.faces import Faces
from missiondeck.printing.print_run import PrintRun
from tests.cards.reading import pages_of, words
from tests.projects import REPOSITORY, shipped

# The address that .ci/run builds with, so that the 5x7 cards of that build are not drawn again.
SITE_URL = "https://example.org/missions/"
SAFE = INCH / 8
# A face that is short of room gives a ruling without its reason.
REASON = re.compile(r'<small class="why">.*?</small>', re.DOTALL)


@cache
def deck(pack, size="5x7"):
    return Deck(shipped()[pack], CardDimensions(*CARD_SIZES[size]), SITE_URL)


def printed(pack, key, size="5x7"):
    run = PrintRun.of(deck(pack, size), [key], png=size == "5x7")
    (drawn,) = JobRunner(DiskCache(REPOSITORY), cores=1).run(run.jobs)
    assert run.findings([drawn]) == []
    return run.cards[key].card, pages_of(drawn.pdf)


def plain(html):
    return Markup(re.sub(r"</?(?:td|th|p|div|li|h2|span|b class)\b[^>]*>", " ", str(html))).striptags()


def names_in(mission):
    """Taken from the model, so that a template cannot drop one unseen."""
    for _, item in walk(mission):
        if isinstance(item, Unit):
            yield from (item.unit, item.pilot, item.name)
        elif isinstance(item, Rule | Award):
            yield item.name


@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize(("pack", "key"), [(pack, key) for pack in shipped() for key in deck(pack).subjects])
def test_every_word_is_there_legible_and_safe_from_the_cut(pack, key, size):
    card, faces = printed(pack, key, size)
    width, height = CARD_SIZES[size]
    on_card = words(" ".join(face.text for face in faces))

    assert words(plain(REASON.sub("", card.opening + card.front + card.back + card.grid))) - on_card == Counter()
    if mission := deck(pack).pack.mission(key):
        assert words(" ".join(set(names_in(mission)))).keys() - on_card.keys() == set()
    assert len(faces) % 2 == 0
    for face in faces:
        assert face.page.get_trimbox() == pytest.approx((0, 0, width, height), abs=0.01)
        assert [run for run in face.runs if run.size < 7] == []
        assert [run for run in face.runs if min(run.left, run.bottom, width - run.right, height - run.top) < SAFE] == []
        assert [(a, b) for a, b in combinations(face.runs, 2) if a.overlaps(b) and a.text != b.text] == []
    # The backs of secondary objectives are all alike, to be dealt face down.
    for face in faces[:1] if card.kind == "secondary" else faces:
        assert words(f"{card.name} {card.imprint}") <= words(face.text)
        assert not ends_with_a_heading(face, card)
    assert next(filter(None, (face.codes() for face in reversed(faces)))) == [card.link]


def ends_with_a_heading(face, card):
    headings = {Markup(each).unescape().upper() for each in re.findall('data-words="(.*?)"', card.front + card.back)}
    foot = Faces(card).frame.foot
    return min((run for run in face.runs if run.top > foot), key=lambda run: run.bottom).text in headings


@pytest.mark.parametrize("pack", shipped())
def test_every_code_leads_to_a_page(pack, site):
    for key in deck(pack).subjects:
        address = urlsplit(deck(pack).card(key).link.removeprefix(SITE_URL))
        assert (site.root / address.path / "index.html").is_file(), key


@pytest.mark.parametrize("pack", ["league", "dfa-mercs"])
def test_at_5x7_a_mission_is_one_card_that_is_flipped_once(pack):
    for mission in deck(pack).pack.missions:
        card, (front, back) = printed(pack, mission.id)
        assert words(plain(card.opening.partition("</table>")[0])) <= words(front.text)
        assert "SET-UP" in front.text and "home edge" in front.text
        assert "THE GAME ENDS WHEN" in back.text and "WHO WINS" in back.text and back.codes()
        for face, html in ((front, card.front), (back, card.back)):
            rules = plain(
                re.sub(r'<p class="(?:erratum note|missing)[^>]*>.*?</p>', "", REASON.sub("", html), flags=re.S)
            )
            lines = [run for run in face.runs if len(run.text) > 30 and run.text in rules]
            least = 9 if mission.id == "intercept" else 10  # it has the most to say
            assert lines and min(line.size for line in lines) >= least, mission.id


def test_the_faults_of_a_deal_with_the_dragon_are_noted_on_its_card():
    text = " ".join(face.text for face in printed("northwind-highlanders", "a-deal-with-the-dragon")[1])
    assert re.search(r'F94 Stingray \(fighter\) Our note: .{0,60}"F94".{0,80}"F-92"', text)
    assert re.search(r"Heavy Rainfall\. .{0,100}no rule describes it.{0,60}Our ruling:", text)


def test_a_roster_that_runs_on_repeats_its_header():
    _, faces = printed("northwind-highlanders", "fall-from-glory", "poker")
    rosters = [face for face in faces if "Forces, continued" in face.text or "Lieutenant" in face.text]
    assert len(rosters) > 2
    assert all(re.search("(ATTACKER|DEFENDER) P G", face.text) for face in rosters)
