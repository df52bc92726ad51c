"""Put the parts of a formula that are yes or no into words."""

import ast
import re
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import pairwise

from missiondeck.model import pick
from missiondeck.present.wording.formula.amounts import BEST_ENEMY, BOUNDS, Amounts, Tally, constant
from missiondeck.present.wording.formula.labels import Statement, phrase, who_statement, without_repeats, yes_statement
from missiondeck.support import listed, show_number, with_minus

_OPPOSITE: dict[type, type] = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.GtE, ast.GtE: ast.Lt, ast.Gt: ast.LtE, ast.LtE: ast.Gt,
}  # fmt: skip
_MIRRORED: dict[type, type] = {ast.Lt: ast.Gt, ast.Gt: ast.Lt, ast.LtE: ast.GtE, ast.GtE: ast.LtE}
_AGAINST: dict[type, tuple[str, str]] = {
    ast.Eq: ("as many", "as"), ast.NotEq: ("a different number of", "from"), ast.Lt: ("fewer", "than"),
    ast.LtE: ("no more", "than"), ast.Gt: ("more", "than"), ast.GtE: ("at least as many", "as"),
}  # fmt: skip
# The figure with which each comparison means none, or some.
_NONE: dict[type, int] = {ast.Eq: 0, ast.LtE: 0, ast.Lt: 1}
_SOME: dict[type, int] = {ast.NotEq: 0, ast.Gt: 0, ast.GtE: 1}
_LONGEST_TITLE = 3  # words in a label that can be quoted as the name of something that applies
_TURN: dict[type, str] = {
    ast.Eq: "it is turn {}", ast.NotEq: "it is not turn {}", ast.Lt: "it is before turn {}",
    ast.LtE: "it is turn {} or earlier", ast.Gt: "it is after turn {}", ast.GtE: "it is turn {} or later",
}  # fmt: skip


@dataclass
class Conditions(Amounts):
    def condition(self, node: ast.expr, negated: bool = False) -> str:
        match node:
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return self.condition(operand, not negated)
            case ast.BoolOp():
                return self._joined(node, negated)[1]
            case ast.Compare(left=left, ops=[op], comparators=[right]):
                return self._comparison(left, _OPPOSITE[type(op)] if negated else type(op), right)
            case ast.Compare(left=low, comparators=[middle, high]) if not negated and _is_range(node):
                return self._has(middle, f"{self.amount(low)} to {self.amount(high)}")
            case ast.Compare():
                return self.condition(_unchained(node), negated)
            case ast.Call(func=ast.Name(id="any" | "all" as name), args=[inner]):
                return self._quantified(name == "all", inner, negated)
            case ast.Call(func=ast.Name(id="ever"), args=[inner]):
                return f"{self._grouped(inner, negated)} on {'any' if negated else 'at least one'} turn"
            case ast.Call(func=ast.Name(id="previous"), args=[ast.Call(func=ast.Name(id="ever"), args=[inner])]):
                return f"{self._grouped(inner, negated)} on {'any' if negated else 'an'} earlier turn"
            case ast.Call(func=ast.Name(id="previous"), args=[inner]):
                return f"{self._grouped(inner, negated)} on the turn before"
        return self._named(node, negated)

    def _named(self, node: ast.expr, negated: bool) -> str:
        """A value, a fact or a number that stands as a condition."""
        if narrowed := self.narrowed(node):
            return self.condition(narrowed[0], negated)
        if (named := self.value(node)) and self.is_condition(node):
            if formula := self.formula_of(named[0]):
                with self.seen_by(named[1]):
                    return self.condition(formula, negated)
            whose = named[1] and self.side(named[1])
            return Statement(f"\u201c{self.term(named[0])}\u201d", "applies", f"to {whose}" if whose else "").say(
                negated
            )
        if (found := self.recorded(node)) and self.is_condition(node):
            said = yes_statement(found.fact.ask, self.proper, found.owner, found.thing)
            if said and said.subject.startswith("\u201c") and len(said.subject.split()) > _LONGEST_TITLE:
                said = None
            return said.say(negated) if said else f"{self.quoted(found)} is {'no' if negated else 'yes'}"
        if found and (found.fact.one_of or found.fact.result_of):
            return self._comparison(node, ast.Eq if negated else ast.NotEq, ast.Name("nobody"))
        if isinstance(node, ast.Name) and not self.tally(node) and not self.value(node):
            return phrase("not" if negated else "", self.amount(node))
        return self._comparison(node, ast.Eq if negated else ast.NotEq, ast.Constant(0))

    def _joined(self, node: ast.expr, negated: bool) -> tuple[str, str]:
        """The word that joins a condition's parts, if it has several, and its words."""
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            return self._joined(node.operand, not negated)
        if (named := self.value(node)) and self.is_condition(node) and (formula := self.formula_of(named[0])):
            with self.seen_by(named[1]):
                return self._joined(formula, negated)
        if isinstance(node, ast.Compare) and node.ops[1:] and (negated or not _is_range(node)):
            return self._joined(_unchained(node), negated)
        if not isinstance(node, ast.BoolOp):
            return "", self.condition(node, negated)
        word = "and" if isinstance(node.op, ast.And) != negated else "or"
        parts = [self._joined(value, negated) for value in node.values]
        said = [f"({words})" if inner not in ("", word) else words for inner, words in parts]
        said = without_repeats(said, (self.view.us, self.view.them))
        is_long = any(re.search(r" (and|or) ", re.sub(r"\(.*?\)", "", words)) for words in said)
        return word, f"{', '.join(said[:-1])}{',' if is_long else ''} {word} {said[-1]}"

    def _grouped(self, node: ast.expr, negated: bool = False) -> str:
        word, words = self._joined(node, negated)
        return f"({words})" if word else words

    def _quantified(self, every: bool, inner: ast.expr, negated: bool) -> str:
        if isinstance(inner, ast.Attribute) and inner.attr == "checklist":
            goals = "every goal" if every else "any goal" if negated else "at least one goal"
            return Statement.about(self.side(inner.value), "has", f"met {goals} on the checklist").say(negated)
        mentions = self.things_in(inner)
        if self._is_simple(inner):
            things = mentions[0]
            if every:
                named = f"{'both' if len(things) == 2 else 'all of'} {listed(things)}"
                with self.about(named):
                    return self.condition(inner) if not negated else f"it is not true that {self.condition(inner)}"
            with self.about(
                f"neither {' nor '.join(things)}"
                if negated and len(things) == 2
                else f"none of {listed(things)}"
                if negated
                else listed(things, "or")
            ):
                return self.condition(inner)
        how_many = ("not every one" if every else "none") if negated else "every one" if every else "at least one"
        if mentions:
            with self.about("it"):
                return f"for {how_many} of {listed(mentions[0])}, {self._grouped(inner)}"
        return self._quantified_sides(how_many, inner)

    def _quantified_sides(self, how_many: str, inner: ast.expr) -> str:
        """any() or all() of something that each side has, or each enemy, or each entry of a list."""
        word = {"none": "no"}.get(how_many) or how_many.removesuffix(" one" if "every" in how_many else "")
        rolls = self.tally(ast.Call(ast.Name("count"), [inner], []))
        if rolls and "every" not in word:
            return self._owning(rolls, word, one=word != "no").say()
        first = inner.left if isinstance(inner, ast.Compare) else inner
        view, found = self.view, self.recorded(first)
        is_simple = not isinstance(inner, ast.Compare) or constant(inner.comparators[-1]) is not None
        if is_simple and found and "side" in found.fact.each and isinstance(first, ast.Name):
            self.view, owned = replace(view, us=f"{word} side"), ast.Attribute(ast.Name("us"), first.id)
            inner = ast.Compare(owned, inner.ops, inner.comparators) if isinstance(inner, ast.Compare) else owned
        elif is_simple and ast.unparse(first).startswith("them."):
            self.view = replace(view, them=f"{word} enemy")
        else:
            self.flaws.append("any() and all() have no plain words here")
            return f"in {word} case, {self._grouped(inner)}"
        words, self.view = self.condition(inner), view
        return words

    def _comparison(self, left: ast.expr, op: type, right: ast.expr) -> str:
        if (constant(left) is not None and constant(right) is None) or (self.side(left) and self.recorded(right)):
            return self._comparison(right, _MIRRORED.get(op, op), left)
        if op in (ast.Eq, ast.NotEq) and (said := self._choice(left, right, negated=op is ast.NotEq)):
            return said
        if ast.unparse(left) == "turn" and constant(right) is not None:
            return _TURN[op].format(self.amount(right))
        if (number := constant(right)) is not None:
            return self._against_figure(left, op, number)
        if said := self._more_things(left, op, right):
            return said
        ours, theirs = self.tally(left), self.tally(right)
        if ours and theirs and ours.noun.counted and ours.owner and replace(theirs, owner=ours.owner) == ours:
            more, than = _AGAINST[op]
            other = "every enemy" if theirs.owner == BEST_ENEMY and op in (ast.Gt, ast.GtE) else theirs.owner
            return ours.noun.owned(ours.owner, more, False, phrase(ours.when, than, other)).say()
        if (
            ours
            and theirs
            and op is ast.Eq
            and not ours.owner
            and ours.noun.tail
            and theirs.noun == replace(ours.noun, tail="")
        ):
            return ours.noun.existing("all", False, ours.when).say()
        return self._is(left, phrase(BOUNDS[op] or "equal to", self._side_of_comparison(right)))

    def _more_things(self, left: ast.expr, op: type, right: ast.expr) -> str:
        """For `us.held > them.held`, where the value counts things: "your side controls more of … than the enemy"."""
        ours, theirs = self.value(left), self.value(right)
        if not (ours and theirs and ours[0] is theirs[0] and theirs[1] and (formula := self.formula_of(ours[0]))):
            return ""
        (more, than), other = _AGAINST[op], self.side(theirs[1])
        with self.seen_by(ours[1]):
            said = self._some_things(formula, more.removesuffix(" of"))
        return said and f"{said} {than} {other}"

    def _some_things(self, node: ast.expr, quantity: str) -> str:
        """For a count of a fact's things: "your side controls at least 2 of West, Centre and East"."""
        match node:
            case ast.Call(func=ast.Name(id="count" | "sum"), args=[inner]) if self._is_simple(inner):
                quantity = "none" if quantity == "exactly 0" else quantity
                with self.about(f"{quantity} of {listed(self.things_in(inner)[0])}"):
                    return self.condition(inner)
        return ""

    def _is_simple(self, node: ast.expr) -> bool:
        """Whether this is one plain statement about a fact's things, in which "any of them" could stand."""
        inner = narrowed[0] if (narrowed := self.narrowed(node)) else node
        is_plain = self.recorded(inner) or (isinstance(inner, ast.Compare) and "!=" not in ast.unparse(inner))
        return bool(is_plain) and self.is_condition(node) and len(self.things_in(node)) == 1

    def _side_of_comparison(self, node: ast.expr) -> str:
        words = self.amount(node)
        return f"({words})" if isinstance(node, ast.IfExp) or self.is_condition(node) or ", " in words else words

    def _is(self, node: ast.expr, what: str) -> str:
        tally = self.tally(node)
        is_several = tally and tally.noun.counted and not re.search(r"^the number|\btotal\b", tally.say())
        return f"{self._side_of_comparison(node)} {'are' if is_several else 'is'} {what}"

    def _choice(self, left: ast.expr, right: ast.expr, negated: bool) -> str:
        """Words for a fact that is, or is not, one of its answers. Nothing for any other comparison."""
        found, name = self.recorded(left), right.id if isinstance(right, ast.Name) else ""
        if self.is_condition(left) and name in ("yes", "true", "no", "false"):
            return self.condition(left, negated != (name in ("no", "false")))
        if found is None or not (found.fact.one_of or found.fact.result_of):
            return ""
        fact, who = found.fact, self.side(right)
        if name == "nobody":
            who, negated = "a side" if negated else "nobody", False
        if isinstance(right, ast.Call) and ast.unparse(right) == f"previous({ast.unparse(left)})":
            said = who_statement(fact.ask, "a different side" if negated else "the same side", found.thing)
            return f"{said.say()} {'from' if negated else 'as on'} the turn before" if said else ""
        earlier = pick(self.pack.missions, fact.result_of)
        if earlier and (result := pick(earlier.scoring.results, name)):
            return Statement(f"the result of {earlier.name}", "was", result.name).say(negated)
        option = name and self.option(fact, name)
        said = who_statement(fact.ask, who or option, found.thing) if (who or option) and not found.owner else None
        if said:
            return said.say(negated)
        is_prize = fact.one_of == ("sides",) and not re.search(r"\?|(er|or|side)\b", fact.ask)  # such as "First blood"
        if who and is_prize and not found.thing and not found.owner:
            return Statement(f"\u201c{fact.ask}\u201d", "goes", f"to {who}").say(negated)
        answer = {"nobody": "not settled", "a side": "settled"}.get(who) if name == "nobody" else option or who
        return Statement(self.amount(left), "is", answer).say(negated) if answer else ""

    def _against_figure(self, left: ast.expr, op: type, number: Fraction) -> str:
        tally, shown = self.tally(left), with_minus(show_number(number))
        is_points = bool(tally and tally.noun.head.endswith("points"))  # which may be below 0
        if tally and tally.noun.counted and not is_points:
            if number == _NONE.get(op):
                return self._owning(tally, "no", one=False).say()
            if number == _SOME.get(op):
                return self._owning(tally, "at least one", one=True).say()
        bound = BOUNDS[op] or ("" if tally and (tally.most == number or not tally.noun.counted) else "exactly")
        if tally and tally.noun.counted and op is ast.Eq and tally.most == number > 1 and not tally.owner:
            bound = "all"
        if tally and tally.noun.counted and op is ast.Lt:
            bound = "fewer than"
        return self._has(left, phrase(bound, shown), one=number == 1)

    def _has(self, node: ast.expr, quantity: str, one: bool = False) -> str:
        if (tally := self.tally(node)) and tally.noun.counted:
            if tally.noun.head == "points" and not tally.owner:
                return phrase("the total", tally.when, "is", quantity.replace("fewer", "less"))
            return self._owning(tally, quantity, one).say()
        match node:
            case ast.Call(func=ast.Name(id="streak"), args=[inner]):
                return f"{self._grouped(inner)} for {quantity} {'turn' if one else 'turns'} running"
            case ast.Call(func=ast.Name(id="total"), args=[inner]) if self.is_condition(inner):
                return f"{self._grouped(inner)} on {quantity} {'turn' if one else 'turns'}"
        if (named := self.value(node)) and isinstance(formula := self.formula_of(named[0]), ast.Call):
            with self.seen_by(named[1]):
                if said := self._some_things(formula, quantity):
                    return said
        return self._some_things(node, quantity) or self._is(node, quantity)

    def _owning(self, tally: Tally, quantity: str, one: bool) -> Statement:
        if quantity == "no" and tally.when == "in all":
            tally = replace(tally, when="")
        if tally.owner:
            return tally.noun.owned(tally.owner, quantity, one, tally.when)
        return tally.noun.existing(quantity, one, tally.when)


def _is_range(node: ast.Compare) -> bool:
    """Whether it is like `2 <= held <= 4`."""
    ends = (constant(node.left), constant(node.comparators[-1]))
    return [type(op) for op in node.ops] == [ast.LtE, ast.LtE] and None not in ends


def _unchained(node: ast.Compare) -> ast.BoolOp:
    links = zip(node.ops, pairwise([node.left, *node.comparators]), strict=True)
    return ast.BoolOp(ast.And(), [ast.Compare(left, [op], [right]) for op, (left, right) in links])
