"""Reduce a value to a canonical form, which is the same however the value was typed.

Printed fingerprints hash this form, so it must never change.
"""

import ast
import json
import re
from collections.abc import Callable, Iterator
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache

from pydantic import JsonValue

from missiondeck.model.base import Item, Model
from missiondeck.model.content.mission import Mission
from missiondeck.model.content.scoring import Scoring
from missiondeck.model.field_traits import traits_of
from missiondeck.model.values.formula import FormulaError, parse_formula
from missiondeck.model.values.prose import BRACES, LINK, Prose
from missiondeck.model.values.text import Formula, Ref, slug

_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")
# Found once prose is unwrapped, so that where its lines break cannot change a fingerprint.
_BULLET = re.compile(r"(?:^|(?<=[.:;!?] ))[-*] ")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3})(?=\S)(.{1,500}?)(?<=\S)\1(?![\w*])")


def order_matters(owner: Model, field: str) -> bool:
    """Whether the entries of one of a model's lists would mean something else in another order."""
    if isinstance(owner, Mission) and field == "sides":
        # A band is then of the first side's lead.
        return owner.bands_are_of_a_lead and any(each.band and each.winner != "us" for each in owner.scoring.results)
    if isinstance(owner, Scoring) and field == "tracks":
        return any(award.track is None for award in owner.awards)
    if (ordered := traits_of(type(owner), field).ordered) is not None:
        return ordered
    return not any(isinstance(entry, Item) for entry in getattr(owner, field) or ())


def unwrapped(text: str) -> str:
    return " ".join(text.translate(_QUOTES).split())


def as_read(prose: str) -> str:
    """Prose as players read it, without the marks of its links, claims, bullets and emphasis."""
    bare = _EMPHASIS.sub(r"\2", _BULLET.sub("", unwrapped(prose)))
    unlinked = LINK.sub(lambda link: (link["label"] or link["target"]).strip(), bare)
    return BRACES.sub(lambda braces: (braces["shown"] or braces[0]).strip(), unlinked)


class _OneSpelling(ast.NodeTransformer):
    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        return node.operand if isinstance(node.op, ast.UAdd) else node

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return ast.Constant(int(node.value)) if isinstance(node.value, float) and node.value.is_integer() else node


@lru_cache(maxsize=4096)
def standard_formula(formula: str) -> str:
    """`+15` gives `15`, and `(a+b)` gives `a + b`. A formula that cannot be read stays as it is."""
    try:
        return ast.unparse(_OneSpelling().visit(deepcopy(parse_formula(formula))))
    except FormulaError:
        return formula


@dataclass(frozen=True)
class Canonical:
    """`keep` chooses among a model's fields, and `read` takes the meaning from prose."""

    keep: Callable[[Model, str], bool] = lambda owner, field: True
    read: Callable[[str], str] = unwrapped

    def of(self, value: object) -> JsonValue:
        match value:
            case Model():
                return dict(self._fields(value))
            case dict():
                return {key: self.of(entry) for key, entry in value.items()}
            case tuple() | list():
                return [self.of(entry) for entry in value]
            case Prose():
                return self.read(value)
            case Formula():
                return standard_formula(value)
            case Ref():
                return slug(value) or value
            case None | bool() | int():
                return value
        return unwrapped(str(value))

    def of_field(self, owner: Model, field: str) -> JsonValue:
        form = self.of(getattr(owner, field))
        return sorted(form, key=canonical_json) if isinstance(form, list) and not order_matters(owner, field) else form

    def _fields(self, model: Model) -> Iterator[tuple[str, JsonValue]]:
        """Defaults are left out, so that a field which a later release adds changes nothing."""
        for name, field in type(model).model_fields.items():
            if getattr(model, name) != field.default and self.keep(model, name):
                form = self.of_field(model, name)
                if field.is_required() or form != self.of(field.default):
                    yield field.alias or name, form


def canonical_json(form: JsonValue) -> str:
    return json.dumps(form, sort_keys=True, separators=(",", ":"))
