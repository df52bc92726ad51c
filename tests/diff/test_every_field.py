"""No field of the model can change unseen: a pack is made up with every field filled, and each is changed in turn."""

import re
import types
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, Union, get_args, get_origin

import pytest
from hypothesis import given, settings, strategies as st

from missiondeck.diff import changes_as_json, compare
from missiondeck.load import Edition
from missiondeck.model import Band, Dice, Hexes, Model, Pack, Pair, Row, is_within, walk
from missiondeck.model.content.facts import NamedInFormulas
from tests.projects import pack_of, shipped

PHRASES = {Band: "{n} to 9", Dice: "{n}D6", Pair: "{n} x 4", Hexes: "010{n}"}


def sample(kind, n, inside=()):
    """The `n`th value of a type. Models that lie `inside` themselves stop at the second level."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, types.UnionType):
        return sample(arguments[0], n, inside)
    if origin is Literal:
        return arguments[n % len(arguments)]
    if origin is tuple:
        return () if inside.count(arguments[0]) > 1 else (sample(arguments[0], n, inside),)
    if origin is dict:
        return {"key": sample(arguments[1], n, inside)}
    if kind in PHRASES:
        return kind.parse(PHRASES[kind].format(n=n))
    if kind in (bool, int, Fraction):
        return n % 2 == 0 if kind is bool else kind(n)
    if not isinstance(kind, type):
        return f"value{n}"
    if issubclass(kind, Model):
        kind.model_rebuild()
        fields = {name: sample(field.annotation, n, (*inside, kind)) for name, field in kind.model_fields.items()}
        if issubclass(kind, NamedInFormulas):  # no two of these may share an id
            fields["id"] = f"{kind.__name__.lower()}{n}"
        return kind.model_construct(**fields | ({"name": str(n)} if kind is Row else {}))
    return kind(f"word{n}")


@cache
def full_pack():
    return sample(Pack, 1)


def with_value(value, old, new):
    """A copy in which one model, wherever it lies, gives way to another."""
    if value is old:
        return new
    if isinstance(value, Model):
        edits = {name: edited for name, part in value if (edited := with_value(part, old, new)) is not part}
        return value.model_copy(update=edits) if edits else value
    if isinstance(value, tuple):
        entries = tuple(with_value(entry, old, new) for entry in value)
        return value if all(a is b for a, b in zip(entries, value, strict=True)) else entries
    return value


def cut_down(value, model):
    """A copy without the lists of models that do not lead to this one. It is far quicker to compare."""
    if value is model or not isinstance(value, Model):
        return value
    edits = {}
    for name, part in value:
        if isinstance(part, tuple) and part and isinstance(part[0], Model):
            edits[name] = tuple(cut_down(entry, model) for entry in part if with_value(entry, model, None) is not entry)
        else:
            edits[name] = cut_down(part, model)
    return value.model_copy(update=edits)


def holding(loaded, pack):
    edition = Edition(pack, loaded.printed.origins)
    return replace(loaded, printed=edition, corrected=edition)


def assert_seen(loaded, path, model, name):
    field = type(model).model_fields[name]
    others = (str(n) if isinstance(model, Row) and name == "name" else sample(field.annotation, n) for n in (2, 3))
    # A key that has only one value to give is dropped.
    mutant = model.model_copy(update={name: next((other for other in others if other != getattr(model, name)), None)})
    changes = compare(loaded, holding(loaded, with_value(loaded.printed.pack, model, mutant)), prove=False).changes
    around = path.rpartition(".")[0] if name == "id" else path
    around = around.partition(".and.")[0]  # an area's further limits are told as one sentence with it
    assert any(not around or is_within(change.path, around) for change in changes), (path, name)
    assert all(change.about and change.says for change in changes)
    assert not any(re.search("(yes|no) → (yes|no)", change.says) for change in changes), "give it a player's words"
    assert changes_as_json([(loaded.printed.pack, changes)])


FIRST_OF_EACH = {type(value): (path, value) for path, value in [*walk(full_pack())][::-1] if isinstance(value, Model)}


@pytest.mark.parametrize(("path", "model"), FIRST_OF_EACH.values(), ids=[kind.__name__ for kind in FIRST_OF_EACH])
def test_each_field_of_each_type(path, model):
    loaded = holding(pack_of({}), cut_down(full_pack(), model))
    for name in type(model).model_fields:
        assert_seen(loaded, path, model, name)


@cache
def real_fields():
    """A model that is the default of its field is one object that many missions share, so those are left out."""
    return [
        (loaded.id, path, model)
        for loaded in shipped().values()
        for path, model in walk(loaded.printed.pack)
        if isinstance(model, Model) and model.model_fields_set
    ]


@settings(derandomize=True, database=None, deadline=None, max_examples=15)
@given(st.data())
def test_any_field_of_a_real_pack(data):
    pack_id, path, model = real_fields()[data.draw(st.integers(0, len(real_fields()) - 1))]
    name = data.draw(st.sampled_from(list(type(model).model_fields)))
    loaded = shipped()[pack_id]
    assert_seen(holding(loaded, loaded.printed.pack), path, model, name)
