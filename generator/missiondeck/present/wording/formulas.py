"""Put a formula into words. An author's own `text` is always better."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass

from missiondeck.model import FormulaError, Mission, Pack, Scoring, Side, Stat, parse_formula, parse_number, pick
from missiondeck.support import listed, possessive, signed, with_minus

VARIES = "Varies"
_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "\u2212", ast.Mult: "\u00d7", ast.Div: "\u00f7", ast.And: "and", ast.Or: "or",
    ast.UAdd: "+", ast.USub: "\u2212", ast.Not: "not ", ast.Eq: "is", ast.NotEq: "is not",
    ast.Lt: "is less than", ast.LtE: "is at most", ast.Gt: "is more than", ast.GtE: "is at least",
}  # fmt: skip
_CALLS = {
    "sum": "the sum of {}", "count": "the number of {}", "any": "any of {}", "all": "in every case {}",
    "min": "the least of {}", "max": "the greatest of {}", "abs": "the size of {}", "round": "{}, rounded",
    "round_down": "{}, rounded down", "round_up": "{}, rounded up", "total": "{} over all turns",
    "ever": "{} on any turn", "streak": "the turns running that {}", "previous": "{} a turn before",
    "position": "the place of {}", "carried": "the points carried from {}",
}  # fmt: skip
_PEOPLE = {"us": "you", "them": "the enemy", "team": "your team"}


@dataclass(frozen=True)
class _Words:
    scoring: Scoring
    sides: Sequence[Side]
    stats: Sequence[Stat]

    def of(self, node: ast.expr) -> str:
        match node:
            case ast.Name(id=name):
                return self._name(name)
            case ast.Attribute(value=owner, attr=name):
                return f"{possessive(self.of(owner))} {self._name(name)}"
            case ast.Call(func=ast.Name(id=name), args=arguments):
                parts = [self.of(argument) for argument in arguments]
                return _CALLS[name].format(listed(parts)) if name in _CALLS else self._amount(node)
            case ast.UnaryOp(op=op, operand=operand):
                return _SIGNS[type(op)] + self._part(operand, node)
            case ast.BinOp(left=left, op=op, right=right):
                return f"{self._part(left, node)} {_SIGNS[type(op)]} {self._part(right, node)}"
            case ast.BoolOp(op=op, values=values):
                return f" {_SIGNS[type(op)]} ".join(self._part(value, node) for value in values)
            case ast.Compare():
                return self._comparison(node)
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return f"{self.of(body)} if {self.of(test)}, or else {self.of(otherwise)}"
        return ast.unparse(node)

    def _part(self, node: ast.expr, whole: ast.expr) -> str:
        """In brackets, where its place in the whole could be mistaken."""
        loose = (
            ast.BoolOp | ast.IfExp
            if isinstance(whole, ast.BoolOp)
            else ast.BoolOp | ast.IfExp | ast.BinOp | ast.Compare
        )
        return f"({self.of(node)})" if isinstance(node, loose) else self.of(node)

    def _name(self, name: str) -> str:
        value = pick(self.scoring.values, name)
        named = value if value and value.text else pick(self.sides, name)
        return named.name if named else _PEOPLE.get(name, name.replace("_", " "))

    def _stat(self, node: ast.expr) -> Stat | None:
        return pick(self.stats, ast.unparse(node))

    def _amount(self, call: ast.Call) -> str:
        stat = next(filter(None, map(self._stat, call.args)), None)
        return self._units(call, f"the total {stat.name} of" if stat else "the number of", "")

    def _units(self, call: ast.Call, how_many: str, verb: str) -> str:
        whose = (each for each in call.args if not self._stat(each))
        names = [{"us": "friendly", "them": "enemy"}.get(ast.unparse(each), _proper(self.of(each))) for each in whose]
        return " ".join(filter(None, (how_many, *names, "units", verb, self.of(call.func))))

    def _comparison(self, node: ast.Compare) -> str:
        match node:
            case ast.Compare(ast.Call(ast.Name(name)) as call, [ast.Eq() | ast.Gt() as op], [ast.Constant(0)]):
                if name not in _CALLS:
                    return self._units(call, "no" if isinstance(op, ast.Eq) else "some", "are")
        links = (
            f"{_SIGNS[type(sign)]} {self.of(other)}" for sign, other in zip(node.ops, node.comparators, strict=True)
        )
        return f"{self.of(node.left)} {', which '.join(links)}".replace("you is", "you are")


def _proper(name: str) -> str:
    return name.title() if name.islower() else name


def formula_in_words(formula: str, pack: Pack, mission: Mission | None) -> str:
    scoring, sides = (mission.scoring, mission.sides) if mission else (Scoring(), ())
    try:
        return _Words(scoring, sides, pack.stats).of(parse_formula(formula))
    except FormulaError:
        return with_minus(formula)


def points_in_words(points: str | None, pack: Pack, mission: Mission | None) -> str:
    """Such as +15, or +45 ÷ 'Mechs. Points that take more than that to say, or that the rules leave out, are a word."""
    if points is None:
        return "Not given"
    try:
        return signed(parse_number(points))
    except ValueError:
        return VARIES if "(" in points or " if " in points else formula_in_words(points, pack, mission)
