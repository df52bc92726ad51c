"""Compile a formula's syntax tree into steps."""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial, reduce

from missiondeck.model import FormulaError, literal, squash
from missiondeck.scoring.compiler.formula.functions import FUNCTIONS, TAKE_SEVERAL, TAKE_TWO, as_flag
from missiondeck.scoring.compiler.formula.terms import Many, Meaning, Term, as_number, entries, spread
from missiondeck.scoring.compiler.formula.vocabulary import Vocabulary
from missiondeck.support import advise, counted


@dataclass(frozen=True)
class Expression:
    """`us` is the side that the formula is read for."""

    words: Vocabulary
    us: str | None

    def compile(self, node: ast.expr) -> Meaning:
        steps = self.words.steps
        match node:
            case ast.Constant():
                return Term(steps.number(literal(node)))
            case ast.Name(id=name):
                return self.words.name(name, self.us)
            case ast.Attribute(value=ast.Call(func=ast.Name(id=function)) as call, attr=name) if (
                function in self.words.functions()
            ):
                help = f"To add up a stat, write {ast.unparse(ast.Call(call.func, [*call.args, ast.Name(name)], []))}."
                raise FormulaError(f'{function}() gives a number, which has no ".{name}".', help, name)
            case ast.Attribute(value=owner, attr=name):
                return self._attribute(self.compile(owner), name)
            case ast.Call(func=ast.Name(id=name), args=arguments):
                return self.words.call(name, arguments, self.us) or self._call(name, arguments)
            case ast.UnaryOp(op=op, operand=operand):
                return spread(lambda term: self._unary(op, term), self.compile(operand))
            case ast.BinOp(left=left, op=op, right=right):
                return spread(lambda a, b: self._arithmetic(op, a, b), self.compile(left), self.compile(right))
            case ast.BoolOp(op=op, values=values):
                return self._logic("and" if isinstance(op, ast.And) else "or", values)
            case ast.Compare(left=left, ops=ops, comparators=rights):
                links = self._comparisons(left, zip(ops, rights, strict=True))
                return spread(lambda *terms: Term(steps.all(term.step for term in terms), "flag"), *links)
        assert isinstance(node, ast.IfExp)
        return spread(self._choose, *map(self.compile, (node.test, node.body, node.orelse)))

    def _choose(self, test: Term, a: Term, b: Term) -> Term:
        step = self.words.steps.op("if", as_flag(self.words.steps, test), a.step, b.step)
        return Term(step, a.kind if a.kind == b.kind else "number", a.options or b.options)

    def _attribute(self, owner: Meaning, name: str) -> Meaning:
        if isinstance(owner, Term):
            if owner.side is None:
                raise FormulaError(f'What comes before ".{name}" has no parts.', "Put a side there, or `us`.", name)
            return self.words.of_side(owner.side, name)
        for key, item in owner.items.items():
            if squash(key) == squash(name):
                return item
        if all(isinstance(item, Many) or item.side for item in owner.items.values()):
            return replace(owner, items={key: self._attribute(item, name) for key, item in owner.items.items()})
        known = [key.replace("-", "_") for key in owner.items]
        raise FormulaError(f'"{name}" is not one of this fact\'s things.', advise(name, known, "things"), name)

    def _call(self, name: str, arguments: list[ast.expr]) -> Meaning:
        if name not in FUNCTIONS:
            help = advise(name, [*FUNCTIONS, *self.words.functions()], "functions")
            raise FormulaError(f'There is no function "{name}".', help, name)
        if len(arguments) != (2 if name in TAKE_TWO else 1) and not (arguments and name in TAKE_SEVERAL):
            help = "Give it two." if name in TAKE_TWO else "Give it one."
            raise FormulaError(f"{name}() is given {counted(len(arguments), 'value')}.", help, name)
        values = [self.compile(argument) for argument in arguments]
        if name == "sum" and isinstance(values[0], Term) and any(map(self._collapses, ast.walk(arguments[0]))):
            self.words.collapses()
        return FUNCTIONS[name](self.words.steps, *values)

    def _collapses(self, node: ast.AST) -> bool:
        """Whether this is like `max(1, list)`, which gives one figure where an author may expect one for each entry."""
        match node:
            case ast.Call(func=ast.Name(id="min" | "max"), args=[_, _, *_] as arguments):
                return any(isinstance(self.compile(argument), Many) for argument in arguments)
        return False

    def _unary(self, op: ast.AST, term: Term) -> Term:
        steps = self.words.steps
        if isinstance(op, ast.Not):
            return Term(steps.op("not", as_flag(steps, term)), "flag")
        return Term(steps.negated(as_number(term)) if isinstance(op, ast.USub) else as_number(term))

    def _arithmetic(self, op: ast.AST, left: Term, right: Term) -> Term:
        steps, a, b = self.words.steps, as_number(left), as_number(right)
        if isinstance(op, ast.Div):
            self.words.divides(quotient := steps.op("div", a, b))
            return Term(quotient)
        if isinstance(op, ast.Sub):
            return Term(steps.minus(a, b))
        return Term(steps.op("add" if isinstance(op, ast.Add) else "mul", a, b))

    def _logic(self, op: str, nodes: list[ast.expr]) -> Meaning:
        steps = self.words.steps

        def joined(*terms: Term) -> Term:
            return Term(reduce(partial(steps.op, op), (as_flag(steps, term) for term in terms)), "flag")

        return spread(joined, *map(self.compile, nodes))

    def _comparisons(self, first: ast.expr, links: Iterable[tuple[ast.cmpop, ast.expr]]) -> Iterator[Meaning]:
        left = self.compile(first)
        for op, node in links:
            right = self._option(left, node) or self.compile(node)
            yield spread(lambda a, b, op=op: Term(self._compare(a, op, b), "flag"), left, right)
            left = right

    def _option(self, choice: Meaning, node: ast.expr) -> Term | None:
        """The right side of `weather == storm`, which means something only beside its choice."""
        options = next((term.options for term, _ in entries(choice)), ())
        written = [squash(option) for option in options]
        if isinstance(node, ast.Name | ast.Constant) and (name := squash(ast.unparse(node))) in written:
            return Term(self.words.steps.number(written.index(name) + 1), "choice", options)
        return None

    def _compare(self, a: Term, op: ast.cmpop, b: Term) -> int:
        steps = self.words.steps
        if isinstance(op, ast.Eq | ast.NotEq):
            if (a.kind == "choice") != (b.kind == "choice") or (a.options and b.options and a.options != b.options):
                options = ", ".join(option.replace("-", "_") for option in (*(a.options or b.options), "nobody"))
                help = f"Compare the choice with one of: {options}."
                if a.kind == b.kind and (a.side or b.side):
                    options = ", ".join(option.replace("-", "_") for option in (b if a.side else a).options)
                    help = f"To compare it with a side, give the fact `one_of: sides`. Its choices are now: {options}."
                raise FormulaError("These two can never be equal.", help)
            equal = steps.op("equal", a.step, b.step)
            return equal if isinstance(op, ast.Eq) else steps.op("not", equal)
        low, high = (a, b) if isinstance(op, ast.Lt | ast.LtE) else (b, a)
        if isinstance(op, ast.Lt | ast.Gt):
            return steps.op("less", as_number(low), as_number(high))
        return steps.at_most(as_number(low), as_number(high))
