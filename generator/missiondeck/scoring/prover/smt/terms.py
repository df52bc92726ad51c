"""Write SMT-LIB terms as text, which Z3 reads many times faster than its Python objects can be built."""

from collections.abc import Iterable

from missiondeck.scoring.steps import Exact

Term = str


def number(value: Exact) -> Term:
    size = str(abs(value)) if value.denominator == 1 else f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return f"(- {size})" if value < 0 else size


def all_of(terms: Iterable[Term]) -> Term:
    return f"(and true {' '.join(terms)})"


def any_of(terms: Iterable[Term]) -> Term:
    return f"(or false {' '.join(terms)})"


def sum_of(terms: Iterable[Term]) -> Term:
    return f"(+ 0 {' '.join(terms)})"


def within(term: Term, low: Exact, high: Exact) -> Term:
    return f"(<= {number(low)} {term} {number(high)})"


def cases(term: Term, outcomes: Iterable[tuple[Exact, Term]]) -> Term:
    """The outcome listed for the term's value. The last one serves for any other value."""
    *tested, (_, otherwise) = outcomes
    return "".join(f"(ite (= {term} {number(value)}) {then} " for value, then in tested) + otherwise + ")" * len(tested)


class Script:
    """Collects declarations and assertions. Names are numbered, so no author's text reaches Z3."""

    def __init__(self) -> None:
        self.lines: list[str] = []

    def unknown(self, sort: str = "Int") -> Term:
        name = f"x{len(self.lines)}"
        self.lines.append(f"(declare-const {name} {sort})")
        return name

    def whole(self, low: Exact, high: Exact) -> Term:
        name = self.unknown()
        self.require(within(name, low, high))
        return name

    def one_of(self, low: int, high: int) -> Term:
        """As `whole`, but made of yes-or-no unknowns, so that comparing it takes Z3 no arithmetic."""
        tests = [f"(ite {self.unknown('Bool')} {number(value)} " for value in range(high, low, -1)]
        return self.define("Int", "".join(tests) + number(low) + ")" * len(tests))

    def define(self, sort: str, term: Term) -> Term:
        name = f"d{len(self.lines)}"
        self.lines.append(f"(define-const {name} {sort} {f'(+ 0.0 {term})' if sort == 'Real' else term})")
        return name

    def require(self, term: Term) -> None:
        self.lines.append(f"(assert {term})")
