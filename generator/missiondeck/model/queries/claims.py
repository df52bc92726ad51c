"""Evaluate a formula in prose, such as `count(markers)`, whose value is fixed before play."""

import ast
import operator
import re
from collections.abc import Callable, Sized
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from itertools import islice, product

from missiondeck.model.content.board import Board
from missiondeck.model.content.choice import Option
from missiondeck.model.content.mission import Mission
from missiondeck.model.content.pack import Pack
from missiondeck.model.content.scoring import Award, Scoring, Track
from missiondeck.model.content.table import Table
from missiondeck.model.queries.names import pick, squash
from missiondeck.model.queries.roster import headcount, roster, select
from missiondeck.model.values.dice import Dice
from missiondeck.model.values.formula import FormulaError, literal, parse_formula
from missiondeck.model.values.number_words import Figures
from missiondeck.model.values.numbers import NUMBER, parse_number, plain
from missiondeck.model.values.quantity import Quantity
from missiondeck.model.values.text import Formula
from missiondeck.support import limits, listed, show_number

_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv}
_HELP = (
    "Use `turns`, a fixed entry of `values`, count(), turn(), points(), or sum(), min() or max() of `table.column`, "
    "with + - * /."
)
_READS = {
    "count": "Name units, a marker, zone, sheet, building or table; or write markers, zones, buildings or awards.",
    "turn": "Name a deployment, exit, award, fact or fate that has a turn, or a table of turns.",
    "points": "Name an award, tier or secondary objective whose points are a number.",
}


class NotFixedError(FormulaError):
    """A quantity that is settled only at the table. `shown` is what prose can print for it, such as its dice."""

    def __init__(self, formula: str, quantity: object) -> None:
        self.shown = "" if isinstance(quantity, Formula) else str(quantity)
        help = f"Write {{{formula}}} on its own to print that." if self.shown else "Say it in words, without braces."
        super().__init__(f'{formula} is "{quantity}", which is not one fixed figure.', help, formula)


def is_about_turns(formula: str) -> bool:
    return bool(re.search(r"\bturns?\b", formula, re.IGNORECASE))


@dataclass(frozen=True)
class ClaimEvaluator:
    """`mission` is None for prose that belongs to the whole pack. `reading` holds the formulas that led here."""

    pack: Pack
    mission: Mission | None
    reading: tuple[str, ...] = ()

    def figures(self, formula: str) -> Figures:
        """One figure, or several for a column of a table or a choice of turns."""
        if formula in self.reading or len(self.reading) > limits.FORMULA_NESTING:
            raise FormulaError(f'"{formula}" depends on itself.', "Give one of its parts a number.")
        return replace(self, reading=(*self.reading, formula))._figures(parse_formula(formula))

    def shown(self, formula: str) -> str:
        """What `{formula}` prints: its figures, or the dice of a quantity that is rolled."""
        try:
            return listed(map(show_number, self.figures(formula)), "or")
        except NotFixedError as error:
            if error.shown and error.words == ast.unparse(parse_formula(formula)):
                return error.shown
            raise

    def _fixed(self, formula: str, quantity: object) -> Figures:
        if isinstance(quantity, int):
            return (Fraction(quantity),)
        if isinstance(quantity, Formula):
            with suppress(FormulaError):
                return self.figures(quantity)
        raise NotFixedError(formula, quantity)

    def _by_option(self, name: str, read: Callable[[Mission | Option], object]) -> Figures:
        """The mission's own figure, and each that an option gives in its place."""
        if self.mission is None:
            return ()
        given, is_replaced = [], False
        for choice in self.mission.choices:
            offered = [read(option) for option in choice.options]
            given += offered
            is_replaced |= bool(offered) and all(offered) and not choice.optional and not choice.only_if
        quantities = given if is_replaced else [read(self.mission), *given]
        return tuple(sorted({figure for each in quantities if each for figure in self._fixed(name, each)}))

    def _figures(self, node: ast.expr) -> Figures:
        match node:
            case ast.Constant():
                return (literal(node),)
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as op, operand=operand):
                return tuple(-figure if isinstance(op, ast.USub) else figure for figure in self._figures(operand))
            case ast.BinOp(left=left, op=op, right=right):
                pairs = product(self._figures(left), self._figures(right))
                return tuple(_arithmetic(op, a, b) for a, b in islice(pairs, limits.COUNT))
            case ast.Name(id="turns") if found := self._by_option("turns", lambda part: part.turns):
                return found
            case ast.Name(id="turns"):
                raise FormulaError("There is no turn limit here to quote.", "Give the mission `turns`.", "turns")
            case ast.Name(id=name) if found := self._by_option(name, partial(_value_in, name)):
                return found
            case ast.Attribute(value=ast.Name(id=owner), attr=name):
                return self._part(owner, name)
            case ast.Call(func=ast.Name(id="sum" | "min" | "max" as name), args=[argument]):
                figures = self._figures(argument)
                return (sum(figures, Fraction(0)) if name == "sum" else sorted(figures)[-(name == "max")],)
            case ast.Call(func=ast.Name(id="count" | "turn" | "points" as name), args=[_, *_] as arguments):
                words = [ast.unparse(argument) for argument in arguments]
                if found := {"count": self._count, "turn": self._turn, "points": self._points}[name](words):
                    return found
                raise FormulaError(f'There is no "{", ".join(words)}" for {name}() to read.', _READS[name], words[0])
        raise FormulaError(
            f'"{ast.unparse(node)}" is not a figure that is fixed before play.', _HELP, ast.unparse(node)
        )

    def _count(self, words: list[str]) -> Figures:
        counts = self._pack_counts() | (_board_counts(self.mission.board) if self.mission else {})
        if self.mission and (units := select(roster(self.pack, self.mission), words)) and words != ["sheets"]:
            return (Fraction(headcount(units)),)
        if squash(words[0]) not in counts or len(words) > 1:
            return ()
        parts = counts[squash(words[0])]
        if len(parts) > 1 and any(isinstance(part, Dice) for part in parts):
            raise NotFixedError(f"count({words[0]})", " + ".join(map(str, parts)))
        return (sum((self._fixed(f"count({words[0]})", part)[0] for part in parts), Fraction(0)),)

    def _pack_counts(self) -> dict[str, list[Quantity]]:
        lists: dict[str, Sized] = {"missions": self.pack.missions, "secondaries": self.pack.secondaries}
        if self.mission:
            scoring = self.mission.scoring
            lists |= {squash(award.id): award.tiers for award in scoring.awards if award.tiers}
            lists |= {"awards": scoring.awards, "results": scoring.results, "rules": self.mission.rules}
            lists |= {squash(track.id): _awards_on(scoring, track) for track in scoring.tracks}
        lists |= {squash(table.id): table.rows for table in self._tables()}
        lists |= {"sides": self.mission.sides} if self.mission else {}
        return {name: [len(entries)] for name, entries in lists.items()}

    def _turn(self, words: list[str]) -> Figures:
        if self.mission is None:
            return ()
        if table := pick(self._tables(), words[0]):
            return _column(table, 0)
        if placement := pick([each for side in self.mission.sides for each in side.deploy], words[0]):
            return tuple(map(Fraction, placement.turns))
        scoring, exits = self.mission.scoring, [each for side in self.mission.sides for each in side.exit]
        timed = pick([*scoring.awards, *scoring.facts, *scoring.fates, *exits], words[0])
        turns = (getattr(timed, key, None) for key in ("at_turn", "from_turn", "to_turn"))
        return tuple(Fraction(turn) for turn in turns if isinstance(turn, int))[:1]

    def _points(self, words: list[str]) -> Figures:
        awards = self.mission.scoring.awards if self.mission else ()
        if award := pick(awards, words[0]):
            worths: list[Formula | None] = [tier.points for tier in award.tiers] or [award.points]
        else:
            tier = pick((tier for each in awards for tier in each.tiers), words[0])
            secondary = pick(self.pack.secondaries, words[0])
            if not tier and secondary and secondary.points is not None:
                return (secondary.points,)
            worths = [tier.points] if tier else []
        return tuple(figure for worth in worths if worth for figure in self.figures(worth))

    def _tables(self) -> list[Table]:
        tables, rules = [*(self.mission.tables if self.mission else ()), *self.pack.tables], list(self.pack.rules)
        rules += [*self.mission.rules, *self.mission.setup] if self.mission else []
        tables += [table for condition in self.pack.conditions for table in condition.tables]
        for rule in rules:
            tables += rule.tables
            rules += rule.rules
        return tables

    def _part(self, owner: str, name: str) -> Figures:
        """A column of a table, or a figure of another mission such as its `turns`."""
        if (table := pick(self._tables(), owner)) and squash(name) in map(squash, table.columns):
            if figures := _column(table, [squash(column) for column in table.columns].index(squash(name))):
                return figures
        elif mission := pick(self.pack.missions, owner):
            return (
                (Fraction(mission.number),)
                if name == "number" and mission.number
                else replace(self, mission=mission, reading=("",) * len(self.reading)).figures(name)
            )
        raise FormulaError(f'There are no figures at "{owner}.{name}".', "Name a table and one of its columns.", owner)


def _value_in(name: str, part: Mission | Option) -> Formula | None:
    value = pick(part.scoring.values, name) if part.scoring else None
    return value.value if value else None


def _column(table: Table, position: int) -> Figures:
    cells = (row.cells[position] for row in table.rows if position < len(row.cells))
    return tuple(parse_number(cell) for cell in cells if re.fullmatch(NUMBER, plain(cell)))


def _awards_on(scoring: Scoring, track: Track) -> list[Award]:
    return [award for award in scoring.awards if (pick(scoring.tracks, award.track) or scoring.tracks[0]) is track]


def _board_counts(board: Board) -> dict[str, list[Quantity]]:
    """The quantities that add up to each name's count."""
    groups: dict[str, dict[str, Quantity]] = {
        "sheets": {squash(sheet.id): sheet.count for sheet in board.sheets},
        "markers": {squash(marker.id): marker.how_many for marker in board.markers},
        "zones": {squash(zone.id): zone.how_many for zone in board.zones},
        "buildings": {squash(building.id): building.how_many for building in board.buildings},
    }
    each = {name: [count] for counts in groups.values() for name, count in counts.items()}
    return {kind: list(counts.values()) for kind, counts in groups.items()} | each


def _arithmetic(op: ast.operator, a: Fraction, b: Fraction) -> Fraction:
    if isinstance(op, ast.Div) and b == 0:
        raise FormulaError("This divides by zero.", "Change what comes after the slash.", "/")
    return Fraction(_ARITHMETIC[type(op)](a, b))
