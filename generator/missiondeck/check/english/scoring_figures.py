"""List the figures in a mission's scoring: points, caps, turns, and the limits in its formulas."""

import ast
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from missiondeck.check.english.figure import DataFigure
from missiondeck.check.english.mentions import Kind, mentions_in
from missiondeck.check.english.words import Stems, stems
from missiondeck.model import (
    Band,
    ClaimEvaluator,
    Fact,
    Formula,
    FormulaError,
    Item,
    Mission,
    Model,
    Objective,
    Pack,
    Scoring,
    children,
    join,
    parse_formula,
    pick,
)  # fmt: skip
from missiondeck.support import counted, show_number

WINNING = stems("win winner victory victorious reach first lead ends draw lose")
CAPS = stems("maximum max cap capped limit")
# These are in too many sentences to tell one award from another.
_COMMON = stems("point vp score scores turn round game end side player total count sum number many earn worth")
_LOST = stems("lose destroy casualty dead wreck stop")
_KEPT = stems("operational survive alive keep remain intact leave")
_GAME = stems("game battle mission")
_SHARE = re.compile(r"percent|pct|share")


@dataclass(frozen=True)
class ScoringReader:
    """Reads the items of one `scoring`, which is at `path`."""

    evaluator: ClaimEvaluator
    scoring: Objective
    path: str

    def figures(self, path: str, item: Model) -> Iterator[DataFigure]:
        # A tier's figures are also those of its award, and a level's those of its ladder.
        owners = (path, path.rpartition(".tiers.")[0])
        name, topic = (f'"{item.name}"' if isinstance(item, Item) and item.name else "the scoring"), self._topic(item)
        for key, value in children(item):
            at = join(path, key)
            if key == "points" and value is not None and (worth := self._constant(str(value))) is not None:
                says = f"{name} is worth {counted(worth, 'point')}"
                yield DataFigure("points", (abs(worth),), at, says, owners, (topic,))
            elif key in ("max", "max_per_turn") and value is not None:
                says = f"{name} is capped at {counted(value, 'point')}{' a turn' if key != 'max' else ''}"
                yield DataFigure("points", (value,), at, says, owners, (CAPS,))
            elif key == "band" and value:
                yield from _band(value, at, f"{name} is for {value}", owners, stems(name))
            elif key == "rolls" and value:
                ends = tuple(end for end in (value.low, value.high) if end is not None)
                yield DataFigure("roll", ends, at, f"the game ends on {value}", owners, (stems("end"), _GAME))
            elif isinstance(value, Formula):
                yield from (replace(each, owners=owners) for each in self._formula(value, at, topic, ()))

    def _topic(self, item: Model) -> Stems:
        """The words of its name, of its formulas and of the questions that they read."""
        formulas = " ".join(value for _, value in children(item) if isinstance(value, Formula))
        facts = (pick(self.scoring.facts, name) for name in re.findall(r"\w+", formulas))
        asked = " ".join(fact.ask for fact in facts if fact)
        return stems(f"{getattr(item, 'name', '')} {formulas} {asked}") - _COMMON

    def _constant(self, formula: str) -> Fraction | None:
        try:
            figures = self.evaluator.figures(formula)
        except FormulaError:
            return None
        return figures[0] if len(figures) == 1 else None

    def _formula(self, formula: str, path: str, topic: Stems, within: tuple[str, ...]) -> Iterator[DataFigure]:
        try:
            tree = parse_formula(formula)
        except FormulaError:
            return
        for node in ast.walk(tree):
            name = node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""
            if isinstance(node, ast.Compare):
                for left, op, right in zip([node.left, *node.comparators], node.ops, node.comparators, strict=False):
                    yield from self._limit(left, op, right, path, topic)
            elif name and name not in within and (value := pick(self.scoring.values, name)) and len(within) < 4:
                at = join(self.path, "values", value.id, "value")
                yield from self._formula(value.value, at, topic, (*within, name))
            elif name and (fact := pick(self.scoring.facts, name)):
                yield from self._asked(fact)
            if name == "previous":
                yield DataFigure("length", (Fraction(2),), path, "it reads two turns", firm=False)
        compared = {id(each) for node in ast.walk(tree) if isinstance(node, ast.Compare) for each in _sides(node)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and id(node) not in compared:
                amount = Fraction(repr(node.value))
                is_divisor = bool(re.search(rf"/ ?{node.value!r}\b", formula)) and not _has_comparison(tree)
                is_turn = bool(re.search(rf"\bturn ?- ?{node.value!r}\b", formula))
                kind: Kind = "turn" if is_turn else "bare"
                amounts = (amount, amount + 1) if is_turn else (amount,)
                yield DataFigure(kind, amounts, path, f"the formula is {formula}", firm=is_divisor or is_turn)

    def _asked(self, fact: Fact) -> Iterator[DataFigure]:
        """A question may be the only place where a distance or a share is given."""
        at = join(self.path, "facts", fact.id, "ask")
        for mention in mentions_in(fact.ask):
            says = f"players are asked about {mention.words}"
            is_firm = mention.kind in ("within", "beyond", "percent", "turn", "length")
            yield DataFigure(mention.kind, (mention.amount,), at, says, firm=is_firm)

    def _limit(self, left: ast.expr, op: ast.cmpop, right: ast.expr, path: str, topic: Stems) -> Iterator[DataFigure]:
        says = f"the condition is {ast.unparse(ast.Compare(left, [op], [right]))}"
        is_past = isinstance(op, ast.Gt | ast.LtE)
        if self._constant(ast.unparse(left)) is not None:
            left, right, is_past = right, left, isinstance(op, ast.Lt | ast.GtE)
        measured, limit = ast.unparse(left), self._constant(ast.unparse(right))
        if share := self._share(left, right, limit):
            figure = DataFigure("percent", (share,), path, f"{says}, which is {round(share)}%", topics=(topic,))
            yield from (figure, replace(figure, amounts=(100 - share,), firm=False, only_with=_opposite(measured)))
            if whole := self._whole(ast.unparse(self._scaled(left)[1] or left)):
                units = Fraction(math.ceil(whole * share / 100))
                yield DataFigure("count", (units,), path, f"{says}, which takes {units}", firm=not is_past)
                yield DataFigure("count", (whole, whole - units), path, says, firm=False)
            return
        if limit is None and isinstance(right, ast.BinOp) and isinstance(right.op, ast.Add):
            limit = self._constant(ast.unparse(right.right))
        if limit is None:
            return
        if not isinstance(right, ast.Constant | ast.BinOp):
            says += f", where {ast.unparse(right)} is {show_number(limit)}"
        kind, nouns = self._kind(measured), self._topic_of(measured)
        topics = {"points": (WINNING,), "count": (nouns,), "percent": (topic,)}.get(kind, ())
        is_whole = limit.denominator == 1 and kind != "percent" and not isinstance(op, ast.Eq | ast.NotEq)
        boundary = limit + is_past if is_whole else None
        # "More than 3" may be put as "4", and "under 6" as "1 to 5".
        is_strict = isinstance(op, ast.Gt | ast.Lt) and (is_past or kind in ("roll", "turn"))
        nearest = limit + (1 if is_past else -1) if is_whole and is_strict else limit
        # "Any" and "none" are seldom put as figures.
        is_firm = kind == "turn" or abs(boundary or 2 * limit) > 1
        figure = DataFigure(kind, (abs(limit), abs(nearest)), path, says, (), topics, boundary, is_firm)
        yield figure
        if whole := Fraction(100) if kind == "percent" else self._whole(measured):
            # "Lose at most two" says the same as "keep six" of eight.
            rest = None if boundary is None else whole - boundary + 1
            yield replace(figure, amounts=(whole - limit,), boundary=rest, firm=False, only_with=_opposite(measured))

    def _topic_of(self, formula: str) -> Stems:
        facts = (pick(self.scoring.facts, name) for name in re.findall(r"\w+", formula))
        return stems(" ".join([formula, *(fact.ask for fact in facts if fact)])) - _COMMON

    def _whole(self, measured: str) -> Fraction | None:
        """How many units there are, of which this counts some."""
        counted_units = re.fullmatch(r"\w+(\([\w, ]+\))", measured)
        return self._constant(f"count{counted_units[1]}") if counted_units else None

    def _share(self, left: ast.expr, right: ast.expr, limit: Fraction | None) -> Fraction | None:
        """The percentage in `a * 100 >= 50 * b`, `a >= b / 2` or `a / b >= 0.5`."""
        (one, part), (other, whole) = self._scaled(left), self._scaled(right)
        if limit is not None and isinstance(part, ast.BinOp) and isinstance(part.op, ast.Div):
            return 100 * limit / one
        if whole is None or part is None or one == other:
            return None
        return 100 * min(one / other, other / one)

    def _scaled(self, node: ast.expr) -> tuple[Fraction, ast.expr | None]:
        """An expression as a number times the rest."""
        is_plain = isinstance(node, ast.Constant | ast.Name)
        if is_plain and (number := self._constant(ast.unparse(node))):
            return number, None
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult | ast.Div):
            (one, rest), (other, more) = self._scaled(node.left), self._scaled(node.right)
            factor = one * other if isinstance(node.op, ast.Mult) else one / other
            return factor, node if rest and more else rest or more
        return Fraction(1), node

    def _kind(self, measured: str) -> Kind:
        names = re.findall(r"\b[a-z_]\w*\b(?!\()", measured)
        values = " ".join(value.value for name in names if (value := pick(self.scoring.values, name)))
        facts = [fact for name in names if (fact := pick(self.scoring.facts, name))]
        asked = " ".join(fact.ask for fact in facts).lower()
        if _SHARE.search(f"{measured} {asked}") or "%" in asked or re.search(r"\b100\b", f"{measured} {values}"):
            return "percent"
        if "turn" in names:
            return "turn"
        if any(fact.dice for fact in facts):
            return "roll"
        is_total = not facts and any(
            name == "total" or pick(getattr(self.scoring, "tracks", ()), name) for name in names
        )
        return "points" if is_total else "count"


def reader_of(pack: Pack, mission: Mission | None, scoring: Objective, path: str) -> ScoringReader:
    """The values of an option or of a secondary objective come before the mission's."""
    if mission is None or scoring is not mission.scoring:
        values = (*scoring.values, *(mission.scoring.values if mission else ()))
        own = {"scoring": Scoring.model_construct(values=values), "choices": ()}
        mission = (mission or Mission.model_construct(name="")).model_copy(update=own)
    return ScoringReader(ClaimEvaluator(pack, mission), scoring, path)


def _opposite(measured: str) -> Stems:
    """Words that count the units that this formula does not."""
    return _KEPT if stems(measured) & _LOST else _LOST


def _sides(node: ast.Compare) -> list[ast.AST]:
    return [each for side in (node.left, *node.comparators) for each in ast.walk(side)]


def _has_comparison(tree: ast.expr) -> bool:
    return any(isinstance(node, ast.Compare) for node in ast.walk(tree))


def _band(band: Band, path: str, says: str, owners: tuple[str, ...], name: Stems) -> Iterator[DataFigure]:
    # A side's lead may be put as a positive figure, and a band may be described from either side of an end.
    for end, outward in ((band.low, 0), (band.high, 1)):
        if end is not None:
            boundary = end + outward if end > 0 else 1 - end - outward
            yield DataFigure("points", (abs(end),), path, says, owners, (name | WINNING,), boundary, firm=end != 0)
