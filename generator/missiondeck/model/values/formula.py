"""Parse a formula into a syntax tree. It is read as a Python expression, and never run."""

import ast
import re
import warnings
from fractions import Fraction
from functools import lru_cache

from missiondeck.model.values.numbers import parse_number, plain
from missiondeck.support import advise, limits

_SIGNS = str.maketrans({"\u00d7": "*", "\u00f7": "/", "\u2265": ">=", "\u2264": "<=", "\u2260": "!="})
_ALLOWED = (
    ast.BoolOp, ast.And, ast.Or, ast.UnaryOp, ast.Not, ast.UAdd, ast.USub, ast.BinOp, ast.Add, ast.Sub, ast.Mult,
    ast.Div, ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.IfExp, ast.Call, ast.Name,
    ast.Attribute, ast.Constant, ast.Load,
)  # fmt: skip
_GRAMMAR = "Use numbers, names, + - * /, == != < <= > >=, and, or, not, `a if test else b` and functions."
_COMPARE = "To compare two things, write == in place of =."


class FormulaError(Exception):
    """`words` are the part of the formula at fault, if one part is."""

    def __init__(self, message: str, help: str, words: str = "") -> None:
        super().__init__(message)
        self.message, self.help, self.words = message, help, words


@lru_cache(maxsize=4096)
def parse_formula(formula: str) -> ast.expr:
    if len(formula) > limits.FORMULA_CHARACTERS:
        message = f"This formula is longer than {limits.FORMULA_CHARACTERS:,} characters."
        raise FormulaError(message, "Name its parts under `values`.")
    text = _without_thousands(plain(formula).translate(_SIGNS))
    if stray := re.search(r"[^\w\s.,()+*/<>=!-]", text):
        raise FormulaError(f'A formula cannot have "{stray[0]}" in it.', _GRAMMAR, stray[0])
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise FormulaError(f'"{formula}" is not a formula.', _syntax_help(text)) from None
    _refuse_the_rest(tree, text, 1)
    return tree


def name_help(name: str, known: list[str], noun: str) -> str:
    """Help for a name that is not among the known ones. `nova-cats` is read as `nova` minus `cats`."""
    joined = [word for word in known if word.startswith(f"{name}_")]
    return f'Write hyphens as underscores: "{joined[0]}".' if joined else advise(name, known, noun)


def literal(node: ast.Constant) -> Fraction:
    """A number in a formula, exactly."""
    return Fraction(repr(node.value))


def _without_thousands(text: str) -> str:
    def joined(match: re.Match[str]) -> str:
        if text.count("(", 0, match.start()) > text.count(")", 0, match.start()):
            message = f'Inside brackets, "{match[0]}" could be one number or two.'
            raise FormulaError(message, "Drop the comma. For two numbers, add a space after it.", match[0])
        return match[0].replace(",", "")

    return re.sub(r"(?<![\w.])\d{1,3}(?:,\d{3})+(?!\d)", joined, text)


def _syntax_help(text: str) -> str:
    if text.count("(") != text.count(")"):
        return "Close every bracket that it opens. Inside { }, a comma cuts a formula short: put it in quotes."
    if re.search(r"(?<![=!<>])=(?!=)", text):
        return _COMPARE
    return f"Write a name of several words with underscores. {_GRAMMAR}"


def _refuse_the_rest(node: ast.AST, text: str, depth: int) -> None:
    if depth > limits.FORMULA_NESTING:
        message = f"This formula is nested more than {limits.FORMULA_NESTING} deep."
        raise FormulaError(message, "Name its parts under `values`.")
    words = ast.get_source_segment(text, node) or text
    if not isinstance(node, _ALLOWED) or (isinstance(node, ast.Call) and not isinstance(node.func, ast.Name)):
        help = _COMPARE if isinstance(node, ast.keyword) else _GRAMMAR
        raise FormulaError(f'"{words}" is not something that a formula can do.', help, words)
    if isinstance(node, ast.Constant):
        try:
            parse_number(f"0{words}" if words.startswith(".") else words)
        except ValueError:
            raise FormulaError(f'"{words}" is not a number.', "Write it like 5 or 7.5.", words) from None
    for child in ast.iter_child_nodes(node):
        _refuse_the_rest(child, text, depth + 1)
