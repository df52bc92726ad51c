"""Nothing is dropped: change any field that affects play, and both the pages and the cards change.

`full_pack/` writes every such field. A new field fails here until it is written there and shown, or listed below.
"""

import inspect
import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
from markupsafe import Markup

from missiondeck.load import Edition
from missiondeck.model import (
    Band,
    Dice,
    Formula,
    Hexes,
    Landmark,
    Model,
    Pack,
    Pair,
    Prose,
    Ref,
    is_within,
    traits_of,
    walk,
)
from missiondeck.model.values.paper import CARD_SIZES
from missiondeck.model.values.text import MissionRef
from missiondeck.printing.cards.content import Deck
from missiondeck.printing.cards.dimensions import CardDimensions
from missiondeck.site.page import PackPageContext
from missiondeck.site.pages.mission import mission_page
from missiondeck.site.pages.pack import pack_pages
from tests.diff.test_every_field import with_value
from tests.projects import pack_of

ASKED = "It shapes how the calculator asks. What players see is the rule that reads the answer."
NOT_SHOWN = {
    "Pack.errata": "Errata are about the rules and not part of them. They have tests of their own.",
    "Pack.campaigns": "A campaign has a page and a log sheet in place of a card, with tests of their own.",
    "Pack.sheets": "A catalogue: only the sheets that a mission uses are shown.",
    "Pack.unit_types": "A catalogue: only the types that a mission counts are shown.",
    **dict.fromkeys(("Mission.image", "Board.map"), "It is a picture, and this compares words."),
    "Objective.always": "It states what cannot happen on the table anyway, for the calculator and the prover.",
    "Result.otherwise": "It cannot change alone, as a result without it needs a `when` or a `band`.",
    **dict.fromkeys(("Fact.number", "Fact.numbers", "Fact.at_most", "Fact.starts", "Fact.side"), ASKED),
    "Fact.one_of": "Only the answers that a rule names are shown.",
}
# Changes that `changed` would not find, or that would leave the pack unsound.
CHANGES = {
    "Area.between": (Landmark("west"), Landmark("Beach")),
    "Choice.default": "400",
    "Fact.each": (),
    "Scoring.totals": "each side",
    "Fact.things": ("West", "Centre", "East"),
    "Fact.result_of": MissionRef("skirmish"),
}
FOLDER = Path(__file__).with_name("full_pack")


def owner_of(kind, name):
    """A field goes by the class that declares it: `within` is `Area.within`, in a marker or a zone."""
    return next(each for each in kind.__mro__ if name in inspect.get_annotations(each)).__name__


def types_in(annotation):
    yield annotation
    yield from (inner for each in get_args(annotation) for inner in types_in(each))


def fields_of_play(kind=Pack, seen=None):
    """Each field that `diff` reports as a change to play, as its type and its name."""
    seen = set() if seen is None else seen
    seen.add(kind)
    kind.model_rebuild()
    for name, field in kind.model_fields.items():
        if traits_of(kind, name).weight in (None, "play"):
            yield kind, name
            if not {f"{kind.__name__}.{name}", f"{owner_of(kind, name)}.{name}"} & NOT_SHOWN.keys():
                for inner in types_in(field.annotation):
                    if isinstance(inner, type) and issubclass(inner, Model) and inner not in seen:
                        yield from fields_of_play(inner, seen)


@cache
def full_pack():
    loaded = pack_of({file.relative_to(FOLDER).as_posix(): file.read_bytes() for file in FOLDER.rglob("*.yaml")})
    assert loaded.problems == ()
    return loaded


def changed(value, annotation):
    """Another value of the same kind. None if the only change to make is to take this one away."""
    words = [word for each in types_in(annotation) if get_origin(each) is Literal for word in get_args(each)]
    match value:
        case bool():
            return not value
        case int() | Fraction():
            return value + 90 if value == 180 else value + 1
        case Band():
            return Band(value.low and value.low + 1, value.high and value.high + 1)
        case Dice() | Hexes():
            return type(value).parse("3D4" if isinstance(value, Dice) else "0505")
        case Pair():
            return Pair(value.across + 1, value.down + 1)
        case Formula():
            return Formula(re.sub(r"\d+", "7", value) if re.search(r"\d", value) else f"({value}) if turn > 7 else 0")
        case str() if value in words:
            return next((word for word in words if word != value), None)
        case Prose():
            return Prose(f"{value} Or so.")
        case str() if not isinstance(value, Ref):
            return f"{value}x"
        case dict():
            return {key: changed(each, annotation) for key, each in value.items()}
        case (first, *rest):
            other = None if isinstance(first, Model) else changed(first, annotation)
            return tuple(value[:-1]) if other is None else (other, *rest)
    return None


def shown(pack, mission):
    """The words of one mission's page and cards, or else of the pages and cards that the missions share."""
    edition = Edition(pack, full_pack().printed.origins)
    loaded = replace(full_pack(), printed=edition, corrected=edition)
    context, deck = PackPageContext(loaded), Deck(loaded, CardDimensions(*CARD_SIZES["5x7"]), "")
    pages = [mission_page(context, pack.mission(mission))] if mission else pack_pages(context)
    cards = [deck.card(key) for key in deck.subjects if not mission or is_within(key, mission)]
    return {
        "page": [Markup(page.body).striptags() for page in pages],
        "card": [each.name + (each.opening + each.front + each.back).striptags() for each in cards],
    }


def part_of(pack, mission):
    """Only as much of the pack as it takes to show a change, which keeps this quick."""
    wanted = {mission or "crossing", *(("battle", "skirmish") if mission == "inland" else ())}
    return pack.model_copy(update={"missions": tuple(each for each in pack.missions if each.id in wanted)})


@cache
def shown_before(mission):
    return shown(part_of(full_pack().printed.pack, mission), mission)


@cache
def written():
    """The first place where each field is written, by the name of the field. Missions come first."""
    pack, places = full_pack().printed.pack, {}
    for path, model in sorted(walk(pack), key=lambda pair: pack.mission_at(pair[0]) is None):
        if isinstance(model, Model) and ".always." not in path:
            for name in model.model_fields_set:
                places.setdefault(f"{owner_of(type(model), name)}.{name}", (path, model))
    return places


FIELDS = sorted({f"{owner_of(kind, name)}.{name}" for kind, name in fields_of_play()})
TO_SHOW = [field for field in FIELDS if field not in NOT_SHOWN]


def holds_others(field):
    """Whether another field is tried inside this one, such as an award's points in `awards`. That proves both."""
    path, model = written()[field]
    value = getattr(model, field.partition(".")[2])
    inside = {id(each) for _, each in walk(value, path or "pack") if isinstance(each, Model)}
    return any(id(written()[other][1]) in inside for other in TO_SHOW if other in written())


def test_every_field_is_written_in_the_pack():
    assert [field for field in TO_SHOW if field not in written()] == []


@pytest.mark.parametrize("field", [each for each in TO_SHOW if each in written() and not holds_others(each)])
def test_a_change_to_a_field_shows(field):
    (path, model), name, pack = written()[field], field.partition(".")[2], full_pack().printed.pack
    declared = type(model).model_fields[name]
    other = CHANGES[field] if field in CHANGES else changed(getattr(model, name), declared.annotation)
    if other is None:
        other = type(getattr(model, name))("Other") if declared.is_required() else declared.default
    mission = pack.mission_at(path) and pack.mission_at(path).id
    now = shown(part_of(with_value(pack, model, model.model_copy(update={name: other})), mission), mission)
    assert [where for where, before in shown_before(mission).items() if now[where] == before] == [], (path, other)


def test_each_exception_is_a_field():
    assert {*NOT_SHOWN, *CHANGES} <= {*FIELDS}
