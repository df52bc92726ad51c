"""Put the parts of a formula that give a number into words."""

import ast
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction

from missiondeck.model import literal, parse_formula, pick
from missiondeck.present.wording.formula.labels import Noun, choice_subject, noun_of, phrase
from missiondeck.present.wording.formula.names import FormulaNames, Recorded
from missiondeck.support import is_plural, listed, possessive, show_number, signed, with_minus, without_s

_SIGNS: dict[type, str] = {ast.Add: "+", ast.Sub: "\u2212", ast.Mult: "\u00d7", ast.Div: "\u00f7"}
_ROUNDED = {"round": "rounded to the nearest whole number", "round_down": "rounded down", "round_up": "rounded up"}
_SHARES = {2: "half", 3: "a third of", 4: "a quarter of"}
_WHEN = {"total": "in all", "previous": "on the turn before"}
BEST_ENEMY = "the best-placed enemy"
BOUNDS: dict[type, str] = {
    ast.Eq: "", ast.NotEq: "other than", ast.Lt: "less than", ast.LtE: "at most",
    ast.Gt: "more than", ast.GtE: "at least",
}  # fmt: skip


@dataclass(frozen=True)
class Tally:
    """A number of things, which a side may own. `when` says over which turns, and `most` is all that there can be."""

    noun: Noun
    owner: str = ""
    when: str = ""
    most: Fraction | None = None

    def say(self) -> str:
        if self.owner and self.noun.head == "points":
            return phrase(possessive(self.owner), "total", self.when)
        if self.owner and self.noun.counted and self.noun.is_a_deed:
            return phrase("the number of", self.noun.for_owner(self.owner).say(), "by", self.owner, self.when)
        if self.owner:
            return phrase(possessive(self.owner), self.noun.say().removeprefix("your "), self.when)
        is_named = self.noun.counted and not self.noun.head.endswith("points")
        return phrase(
            "the number of" if is_named else "the",
            "total" if self.noun.head == "points" else self.noun.say(),
            self.when,
        )


def constant(node: ast.expr) -> Fraction | None:
    """The number that this is, if it is just a number."""
    if (
        isinstance(node, ast.UnaryOp)
        and not isinstance(node.op, ast.Not)
        and (size := constant(node.operand)) is not None
    ):
        return -size if isinstance(node.op, ast.USub) else size
    return literal(node) if isinstance(node, ast.Constant) else None


@dataclass
class Amounts(FormulaNames, ABC):
    @abstractmethod
    def condition(self, node: ast.expr, negated: bool = False) -> str: ...

    def is_condition(self, node: ast.expr, inside: tuple[str, ...] = ()) -> bool:
        """Whether this is yes or no. `inside` are the values that led here, since one may depend on itself."""
        match node:
            case (
                ast.Compare()
                | ast.BoolOp()
                | ast.UnaryOp(op=ast.Not())
                | ast.Call(func=ast.Name(id="any" | "all" | "ever"))
            ):
                return True
            case ast.Call(func=ast.Name(id="previous" | "only" | "without"), args=[inner, *_]):
                return self.is_condition(inner, inside)
        if found := self.recorded(node):
            fact = found.fact
            return not (fact.number or fact.numbers or fact.dice or fact.unit_values or fact.one_of or fact.result_of)
        if named := self.value(node):
            formula = parse_formula(named[0].value)
            return named[0].id not in inside and self.is_condition(formula, (*inside, named[0].id))
        return False

    def amount(self, node: ast.expr, signs: bool = False) -> str:
        """With `signs`, figures that are the whole amount are written as points: +2."""
        if (number := constant(node)) is not None:
            return signed(number) if signs else with_minus(show_number(number))
        if self.is_condition(node):
            return f"1 if {self.condition(node)}"
        if tally := self.tally(node):
            return tally.say()
        if named := self.value(node):
            whose = named[1] and self.side(named[1])
            term = self.term(named[0])
            return phrase(possessive(whose) if whose else "the", "number of" if is_plural(term) else "", term)
        if found := self.recorded(node):
            subject = choice_subject(found.fact.ask, self.proper) if found.fact.one_of else None
            if subject is None or found.thing:
                return self.quoted(found)
            return phrase(possessive(found.owner), subject.removeprefix("the ")) if found.owner else subject
        return self._worked_out(node, signs)

    def _worked_out(self, node: ast.expr, signs: bool) -> str:
        match node:
            case ast.Name(id=name):
                known = {
                    "turn": "the turn number",
                    "turns": "the turn limit",
                    "players": "the number of players",
                    "nobody": "nobody",
                }
                return known.get(name) or self.side(node) or name.replace("_", " ")
            case ast.Attribute(value=owner, attr=name):
                return f"{possessive(self.amount(owner))} {name.replace('_', ' ')}"
            case ast.UnaryOp(op=op, operand=operand):
                return phrase("minus" if isinstance(op, ast.USub) else "", self.operand(operand))
            case ast.BinOp(left=left, op=ast.Div(), right=right) if (by := constant(right)) and by in _SHARES:
                return f"{_SHARES[int(by)]} {self.operand(left)}"
            case ast.BinOp(ast.BinOp(ast.Constant(100), ast.Mult(), part), ast.Div(), whole):
                return f"{self.operand(part)} as a percentage of {self.operand(whole)}"
            case ast.BinOp(left=left, op=op, right=right):
                return f"{self.operand(left, op, signs)} {_SIGNS[type(op)]} {self.operand(right, op, is_right=True)}"
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                rest = self.amount(otherwise, signs)
                first = self.operand(body) if isinstance(body, ast.IfExp) else self.amount(body, signs)
                return phrase(
                    f"{first} if {self.condition(test)},", "" if isinstance(otherwise, ast.IfExp) else "otherwise", rest
                )
            case ast.Call(func=ast.Name(id=name), args=arguments) if arguments:
                return self._call(name, arguments, signs)
        return ast.unparse(node)

    def operand(
        self, node: ast.expr, op: ast.operator | None = None, signs: bool = False, is_right: bool = False
    ) -> str:
        """In brackets, where its place in the whole could be mistaken."""
        words = self.amount(node, signs and constant(node) is not None)
        if isinstance(node, ast.BinOp) and op:
            is_sum, in_sum = isinstance(node.op, ast.Add | ast.Sub), isinstance(op, ast.Add | ast.Sub)
            is_plain = words.count(f" {_SIGNS[type(node.op)]} ") > 0
            return words if is_plain and (in_sum > is_sum or (in_sum == is_sum and not is_right)) else f"({words})"
        is_loose = isinstance(node, ast.BinOp | ast.IfExp) or self.is_condition(node)
        return f"({words})" if is_loose or (isinstance(node, ast.Call) and ", " in words) else words

    def _call(self, name: str, arguments: list[ast.expr], signs: bool) -> str:
        first = arguments[0]
        if name in _ROUNDED:
            inner = self.operand(first) if isinstance(first, ast.IfExp) else self.amount(first, signs)
            return f"{inner}, {_ROUNDED[name]}"
        if name in ("min", "max", "at_least", "at_most"):
            return self._extreme(name in ("max", "at_least"), arguments)
        if narrowed := self.narrowed(ast.Call(ast.Name(name), arguments, [])):
            return f"{self.operand(first)} {narrowed[1]}"
        if name == "carried" and (found := self.recorded(first)):
            earlier = pick(self.pack.missions, found.fact.result_of)
            return f"the points carried from {earlier.name if earlier else 'the earlier mission'}"
        if name == "streak":
            return f"the number of turns running on which {self.condition(first)}"
        if name == "abs" and isinstance(first, ast.BinOp) and isinstance(first.op, ast.Sub):
            return f"the difference between {self.operand(first.left)} and {self.operand(first.right)}"
        if name in ("count", "sum") and self.is_condition(first):
            return f"the number of {self.among(first)}"
        if name == "total" and self.is_condition(first):
            return f"the number of turns on which {self.condition(first)}"
        if name in _WHEN:
            return f"{self.operand(first)} {_WHEN[name]}"
        self.flaws.append(f"{name}() has no plain words here")
        words = {"sum": "the sum of {}", "abs": "{}, ignoring any minus", "position": "the place in order of {}"}
        return words.get(name, f"the {name.replace('_', ' ')} of {{}}").format(listed(map(self.operand, arguments)))

    def _extreme(self, is_max: bool, arguments: list[ast.expr]) -> str:
        bounds = [each for each in arguments if constant(each) is not None]
        if len(arguments) == 2 and len(bounds) == 1:
            other = next(each for each in arguments if each is not bounds[0])
            words = self.operand(other) if isinstance(other, ast.IfExp) else self.amount(other)
            return f"{words}, but at {'least' if is_max else 'most'} {self.amount(bounds[0])}"
        word = ("higher" if is_max else "lower") if len(arguments) == 2 else "highest" if is_max else "lowest"
        return f"the {word} of {listed(map(self.operand, arguments))}"

    def among(self, node: ast.expr, one: bool = False) -> str:
        """The things for which a condition holds: "West, Centre and East that your side controls"."""
        mentions = self.things_in(node)
        with self.about("it"):
            words = self.condition(node)
        if not mentions:
            self.flaws.append("it counts something that has no name")
            return f"{'case' if one else 'cases'} in which {words}"
        things = listed(mentions[0])
        if len(mentions) == 1 and words.endswith(" it"):
            return phrase("of" if one else "", things, "that", words.removesuffix(" it"))
        if len(mentions) == 1 and words.startswith("it is "):
            return phrase("of" if one else "", things, "that", "is" if one else "are", words.removeprefix("it is "))
        return phrase("of" if one else "", things, "where", words)

    def tally(self, node: ast.expr) -> Tally | None:
        """What this is a number of, if it is as simple as that."""
        if found := self.recorded(node):
            return self._of_fact(found)
        if named := self.value(node):
            formula = self.formula_of(named[0])
            with self.seen_by(named[1]):
                return self.tally(formula) if formula else None
        match node:
            case ast.Name(id=name):
                return self._of_points(name, "")
            case ast.Attribute(value=owner, attr=name) if whose := self.side(owner):
                return self._of_points(name, whose)
            case ast.Call() if counted := self.units(node):
                noun, stat = counted
                return Tally(Noun(f"total {stat.name}", f"of {noun.say()}", counted=False) if stat else noun)
            case ast.Call(func=ast.Name(id="count"), args=[inner]) if placed := self.placed(inner):
                return Tally(placed)
            case ast.Call(func=ast.Name(id="count" | "sum"), args=[ast.Attribute(value=owner, attr="checklist")]):
                return Tally(Noun("goals", "met"), self.side(owner))
            case ast.Call(func=ast.Name(id=name), args=[inner]):
                return self._of_call(name, inner)
        if (narrowed := self.narrowed(node)) and (tally := self.tally(narrowed[0])):
            return replace(tally, when=phrase(tally.when, narrowed[1]))
        return None

    def _of_points(self, name: str, owner: str) -> Tally | None:
        track = pick(self.scoring.tracks, name)
        if name == "rest" and track is None:
            return Tally(Noun("other points"), owner or ("" if self.scoring.totals == "net" else self.view.us))
        if name != "total" and track is None:
            return None
        named = track.name if track else ""
        return Tally(Noun(named if track and is_plural(named) else phrase(named, "points")), owner)

    def _of_fact(self, found: Recorded) -> Tally | None:
        fact = found.fact
        noun = noun_of(fact.ask, self.proper) if fact.number or fact.numbers or fact.dice or fact.unit_values else None
        if noun is None:
            return None
        if not noun.head:
            noun = Noun("units" if fact.unit_values else "number", noun.tail, counted=bool(fact.unit_values))
        if fact.dice and not noun.counted:
            noun = Noun(f"{noun.head}s", "" if noun.tail.startswith("for ") else noun.tail)
        return Tally(noun, found.owner, found.thing and f"for {found.thing}", fact.number.high if fact.number else None)

    def _of_call(self, name: str, inner: ast.expr) -> Tally | None:
        if name == "count" and isinstance(inner, ast.Compare) and len(inner.ops) == 1:
            found, bound = self.recorded(inner.left), constant(inner.comparators[0])
            if found and (found.fact.dice or found.fact.numbers) and bound is not None and (of := self._of_fact(found)):
                tail = phrase(of.noun.tail, "of", BOUNDS[type(inner.ops[0])], show_number(bound))
                return replace(of, noun=replace(of.noun, tail=tail))
        tally = None if self.is_condition(inner) else self.tally(inner)
        if tally is None:
            return None
        if name in _WHEN:
            return replace(tally, when=phrase(tally.when.removesuffix(_WHEN[name]).strip(), _WHEN[name]), most=None)
        fact = found.fact if (found := self.recorded(inner)) else None
        is_list = bool(fact and (fact.numbers or fact.dice or fact.unit_values))
        if name == "sum" and fact and is_list:
            whose = possessive(tally.owner) if tally.owner else "the"
            return Tally(Noun(phrase("total", fact.unit_values), f"of {whose} {tally.noun.say()}", counted=False))
        if name == "sum":
            is_all = fact and (fact.things or ("side" in fact.each and not tally.owner))
            return replace(tally, when="in all" if is_all and not tally.when else tally.when, most=None)
        if name == "max" and tally.owner == self.view.them and not is_list and not (fact and fact.things):
            return replace(tally, owner=BEST_ENEMY)
        if name == "count" and is_list:
            return tally if tally.noun.counted else replace(tally, noun=Noun(f"{tally.noun.head}s", tally.noun.tail))
        return None

    def each(self, node: ast.expr) -> str:
        """What a `for_each` counts, as it follows "for": "each relic held". Nothing, if it is not a simple count."""
        match node:
            case ast.BinOp(left=left, op=ast.Add(), right=right) if constant(left) is None and constant(right) is None:
                parts = self.each(left), self.each(right)
                return " and ".join(parts) if all(parts) else ""
            case ast.Call(func=ast.Name(id="count" | "sum"), args=[inner]) if self.things_in(
                inner
            ) and self.is_condition(inner):
                return f"each {self.among(inner, one=True)}"
            case ast.Call(func=ast.Name(id="total"), args=[inner]) if self.is_condition(inner):
                return f"each turn on which {self.condition(inner)}"
        if tally := self.tally(node):
            noun, whose = tally.noun, "" if tally.owner == self.view.us else tally.owner
            if not noun.counted and noun.head.startswith("total"):
                measure = noun.head.removeprefix("total").strip()
                unit = (
                    measure if measure.isupper() or is_plural(measure) else phrase("point", measure and f"of {measure}")
                )
                return phrase("each", without_s(unit), noun.tail, tally.when)
            if not noun.counted:
                return phrase("each point of", whose and possessive(whose), noun.say(), tally.when)
            each = f"each of {possessive(whose)} {noun.say()}" if whose else noun.so_many("each", one=True)
            return phrase(each, tally.when)
        if (
            (named := self.value(node))
            and named[1] is None
            and isinstance(formula := self.formula_of(named[0]), ast.Call)
        ):
            return self.each(formula)
        return ""
