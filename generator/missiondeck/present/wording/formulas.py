"""Put a formula into words, and judge whether those words are needed and whether they read well."""

import ast
import operator
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

from missiondeck.model import FormulaError, Mission, Pack, Value, parse_formula, parse_number, pick
from missiondeck.present.wording.formula.amounts import constant
from missiondeck.present.wording.formula.choices import values_of
from missiondeck.present.wording.formula.conditions import Conditions
from missiondeck.present.wording.formula.labels import phrase
from missiondeck.present.wording.formula.names import Viewpoint
from missiondeck.support import listed, signed, with_minus, without_s

VARIES = "Varies"
_MOST_WORDS = 45
_MOST_FIGURES = 3
_MOST_WORKED_OUT = 30
_ARITHMETIC: dict[type, Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
}
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SAME = {"held": "hold", "taken": "take", "killed": "destroyed", "kill": "destroyed", "lost": "destroyed"}
# Words that a name may leave out and still say the same.
_SMALL = {
    "a", "all", "an", "and", "are", "at", "each", "for", "has", "have", "if", "in", "is", "it", "its", "number",
    "of", "on", "one", "own", "side", "that", "the", "there", "total", "turn", "unit", "units", "your", "friendly",
    "point", "points", "s",
}  # fmt: skip


@dataclass(frozen=True)
class Wording:
    """A formula in words. `terms` are the named values in them, and `facts` the ids of the facts.

    `flaws` say why they read badly, if they do.
    """

    words: str
    terms: tuple[Value, ...] = ()
    facts: frozenset[str] = frozenset()
    flaws: tuple[str, ...] = ()
    synonyms: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def has_figures_in(self, text: str) -> bool:
        return _has_figures(text, self.words)

    def unspoken(self) -> "Wording":
        """What the words rely on, where a name says them already."""
        return Wording("", self.terms, self.facts)

    def is_said_by(self, name: str) -> bool:
        """Whether a name has all the words and figures, so that these would only repeat it."""
        said, words = _stems(name), re.sub("at least( one)?", "", self.words)
        if below := re.search(r"less than (\d+)", words):
            words = words.replace(below[0], "") if re.search(rf"\bto {int(below[1]) - 1}\b", name) else words
        for used, others in sorted(self.synonyms.items(), key=lambda pair: -len(pair[0])):
            if used and any(_stems(other) and _stems(other) <= said for other in others):
                words = words.replace(used, "")
        return _has_figures(name, words) and _stems(words, _SMALL) <= said


def _stems(text: str, without: Collection[str] = ("s", "the")) -> set[str]:
    """The starts of the words, so that "scanned" matches "scan" and "attacking" matches "attacker"."""
    words = (word for word in re.findall(r"[^\W\d]+", text.lower()) if word not in without)
    return {without_s(_SAME.get(word, word))[:4] for word in words}


def _has_figures(text: str, words: str) -> bool:
    """A text that says "every depot" need not say how many there are."""
    is_every = re.search(r"(?i)\b(all|every)\b", text)
    return _figures(re.sub(r"\ball \d+", "", words) if is_every else words) <= _figures(text)


def _figures(text: str) -> set[str]:
    spelt = {str(n) for n, word in enumerate(_NUMBERS) if re.search(rf"(?<!least )\b{word}\b", text.lower())}
    return spelt | set(re.findall(r"\d+(?:\.\d+)?", re.sub(r"(?<=\d),(?=\d{3})", "", text)))


def _highest(words: Conditions, node: ast.expr) -> str:
    if words.is_condition(node):
        return f"you win if {words.condition(node)}"
    is_least = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
    tally = words.tally(node.operand if isinstance(node, ast.UnaryOp) else node)
    if tally and tally.noun.counted and tally.owner in ("", words.view.us):
        return phrase("fewest" if is_least else "most", tally.noun.say(), tally.when)
    figure = words.amount(node.operand if isinstance(node, ast.UnaryOp) else node)
    return f"the {'lowest' if is_least else 'highest'} figure wins: {figure}"


def _times(words: Conditions, node: ast.expr) -> str:
    if each := words.each(node):
        return f"for {each}"
    amount = words.operand(node)
    if " if " in amount:
        words.flaws.append("its `for_each` is not a simple count")
    return f"multiplied by {amount}"


@dataclass(frozen=True)
class Formulas:
    """Words for the formulas of one mission, as read from one viewpoint."""

    pack: Pack
    mission: Mission | None
    view: Viewpoint = field(default_factory=Viewpoint)

    def condition(self, formula: str) -> Wording:
        """Where it is about each of a fact's things, each is "it"."""

        def say(words: Conditions, node: ast.expr) -> str:
            with words.about("it"):
                return words.condition(node)

        return self._worded(formula, say)

    def rate(self, formula: str) -> tuple[str, str] | None:
        """The figure and the count, if a formula is just a count of things or a figure times one."""
        try:
            node = parse_formula(formula)
            is_product = isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult)
            factors = [node.left, node.right] if isinstance(node, ast.BinOp) and is_product else [ast.Constant(1), node]
            size, count = sorted(factors, key=lambda each: constant(each) is None)
            tally = Conditions(self.pack, self.mission).tally(count)
        except FormulaError:
            return None
        is_rate = tally and tally.noun.counted and not tally.noun.head.endswith("points") and constant(size) is not None
        return (ast.unparse(size), ast.unparse(count)) if is_rate else None

    def things(self, formula: str) -> list[str]:
        """The things for each of which a condition has its own answer."""
        try:
            return next(iter(Conditions(self.pack, self.mission).things_in(parse_formula(formula))), [])
        except FormulaError:
            return []

    def reads_each_turn(self, formula: str) -> bool:
        """Whether it reads a fact of each turn outside total() and ever(), which has an award scored on each turn."""
        words, seen = Conditions(self.pack, self.mission), set[str]()

        def reads(node: ast.AST) -> bool:
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("total", "ever"):
                return False
            if isinstance(node, ast.expr) and (found := words.recorded(node)):
                return "turn" in found.fact.each
            if isinstance(node, ast.expr) and (named := words.value(node)) and named[0].id not in seen:
                seen.add(named[0].id)
                return reads(parse_formula(named[0].value))
            return any(map(reads, node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node)))

        try:
            return reads(parse_formula(formula))
        except FormulaError:
            return False

    def points(self, formula: str) -> Wording:
        return self._worded(formula, lambda words, node: words.amount(node, signs=True))

    def each(self, formula: str) -> Wording:
        """Such as "for each relic held"."""
        return self._worded(formula, _times)

    def highest(self, formula: str) -> Wording:
        """What wins a tie-breaker, such as "most enemy units destroyed"."""
        return self._worded(formula, _highest)

    def meaning(self, formula: str) -> Wording:
        """A condition or an amount, whichever it is."""
        return self._worded(
            formula, lambda words, node: words.condition(node) if words.is_condition(node) else words.amount(node)
        )

    def _worded(self, formula: str, say: Callable[[Conditions, ast.expr], str]) -> Wording:
        words = Conditions(self.pack, self.mission, self.view)
        try:
            said = say(words, parse_formula(formula))
        except FormulaError:
            return Wording(with_minus(formula))
        if re.search(r"\([^)]*\(", said):
            words.flaws.append("its words need brackets inside brackets")
        if len(said.split()) > _MOST_WORDS:
            words.flaws.append(f"it takes {len(said.split())} words to say")
        flaws = tuple(dict.fromkeys(words.flaws))
        return Wording(said, tuple(words.terms.values()), frozenset(words.facts), flaws, words.synonyms)

    def figures(self, formula: str) -> str:
        """Such as +15, "+2 or +3" or "+1 to +8". Nothing, where the points depend on a count."""
        try:
            found = sorted(self._possible(parse_formula(formula), ()))
        except FormulaError:
            return ""
        if len(found) > _MOST_FIGURES:
            return f"{signed(found[0])} to {signed(found[-1])}"
        return listed(map(signed, found), "or")

    def _possible(self, node: ast.expr, inside: tuple[str, ...]) -> set[Fraction]:
        if (number := constant(node)) is not None:
            return {number}
        match node:
            case ast.IfExp(body=body, orelse=otherwise):
                first, second = self._possible(body, inside), self._possible(otherwise, inside)
                return first | second if first and second else set()
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _ARITHMETIC:
                pairs = product(self._possible(left, inside), self._possible(right, inside))
                found = {_ARITHMETIC[type(op)](a, b) for a, b in pairs}
                return found if len(found) <= _MOST_WORKED_OUT else set()
            case ast.Call(func=ast.Name(id="carried"), args=[ast.Name(id=name)]) if self.mission:
                fact = pick(self.mission.scoring.facts, name)
                earlier = pick(self.pack.missions, fact.result_of) if fact else None
                carry = earlier.scoring.carries if earlier else None
                return {carry.otherwise, *(each.points for each in carry.points)} if carry else set()
            case ast.Name(id=name) if (
                self.mission and not inside[1:] and (value := pick(values_of(self.mission), name))
            ):
                return self._possible(parse_formula(value.value), (*inside, name))
        return set()


def formula_in_words(formula: str, pack: Pack, mission: Mission | None) -> str:
    return Formulas(pack, mission).meaning(formula).words


def points_in_words(points: str | None, pack: Pack, mission: Mission | None) -> str:
    """Such as +15, or +45 ÷ 'Mechs. Points that take more than that to say, or that the rules leave out, are a word."""
    if points is None:
        return "Not given"
    try:
        return signed(parse_number(points))
    except ValueError:
        wording = Formulas(pack, mission).points(points)
    words = wording.words
    for term in wording.terms:
        words = re.sub(rf"the (number of )?(?={re.escape(term.name)})", "", words)
    return words if len(words.split()) <= 3 and re.search(r"\d", words) else VARIES
