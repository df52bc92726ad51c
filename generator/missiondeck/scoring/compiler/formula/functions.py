"""The functions that formulas may call on values. Those that count units are in `units`."""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction

from missiondeck.model import FormulaError
from missiondeck.scoring.compiler.formula.terms import Many, Meaning, Term, as_number, entries, is_list, single, spread
from missiondeck.scoring.steps import Steps


def as_flag(steps: Steps, term: Term) -> int:
    """A number is yes unless it is 0, and a choice unless it is nobody."""
    return term.step if term.kind == "flag" else steps.op("not", steps.op("equal", term.step, steps.no))


def _there(steps: Steps, present: int | None) -> int:
    return steps.yes if present is None else present


def _sum(steps: Steps, values: Meaning) -> Term:
    def added(term: Term, present: int | None) -> int:
        needs_no_mask = present is None or (steps.list[term.step].op == "item")
        return as_number(term) if needs_no_mask else steps.op("if", _there(steps, present), as_number(term), steps.no)

    return Term(steps.sum(added(*entry) for entry in entries(values)))


def _holding(steps: Steps, values: Meaning) -> list[int]:
    return [steps.all([_there(steps, present), as_flag(steps, term)]) for term, present in entries(values)]


def _count(steps: Steps, values: Meaning) -> Term:
    """How many are yes; of a list of numbers, how long it is."""
    if is_list(values) and all(term.kind == "number" for term, _ in entries(values)):
        return Term(steps.sum(_there(steps, present) for _, present in entries(values)))
    return Term(steps.sum(_holding(steps, values)))


def _all(steps: Steps, values: Meaning) -> Term:
    failing = spread(lambda term: Term(steps.op("not", as_flag(steps, term)), "flag"), values)
    return Term(steps.op("not", steps.any(_holding(steps, failing))), "flag")


def _extreme(pick: Callable[[Steps, int, int], int]) -> Callable[..., Term]:
    def extreme(steps: Steps, *values: Meaning) -> Term:
        """Entries that a list does not have are passed over. With nothing at all, it is 0."""
        best = found = steps.no
        for term, present in (entry for value in values for entry in entries(value)):
            further = steps.op("if", found, pick(steps, best, as_number(term)), term.step)
            best = steps.op("if", _there(steps, present), further, best)
            found = steps.op("or", found, _there(steps, present))
        return Term(best)

    return extreme


def _position(steps: Steps, values: Meaning) -> Many:
    if not isinstance(values, Many):
        raise FormulaError("position() numbers the things of a fact.", "Give it a fact that has `for`.")
    return replace(values, items={key: Term(steps.number(n)) for n, key in enumerate(values.items, 1)})


def _chosen(wanted: bool) -> Callable[[Steps, Meaning, Meaning], Many]:
    def narrowed(steps: Steps, values: Meaning, choice: Meaning) -> Many:
        """The things of a fact that a choice names, or else those that it does not."""
        if isinstance(choice, Term):
            taken = {key: steps.op("equal", choice.step, steps.number(n)) for n, key in enumerate(choice.options, 1)}
        else:
            taken = {key: as_flag(steps, single(item)) for key, item in choice.items.items()}
        if not isinstance(values, Many) or not taken.keys() & values.items.keys():
            help = "Give it a fact that has `for`, and then a choice whose options have the same names."
            raise FormulaError("The choice names none of these things.", help)
        kept = {key: taken.get(key, steps.no) for key in values.items}
        kept = kept if wanted else {key: steps.op("not", step) for key, step in kept.items()}
        return replace(
            values, present={key: steps.op("and", values.present.get(key, steps.yes), kept[key]) for key in kept}
        )

    return narrowed


def _bounded(pick: Callable[[Steps, int, int], int]) -> Callable[[Steps, Meaning, Meaning], Meaning]:
    return lambda steps, *pair: spread(lambda a, b: Term(pick(steps, as_number(a), as_number(b))), *pair)


def _each(operation: Callable[[Steps, Term], Term]) -> Callable[[Steps, Meaning], Meaning]:
    return lambda steps, values: spread(lambda term: operation(steps, term), values)


def _half(steps: Steps) -> int:
    return steps.number(Fraction(1, 2))


FUNCTIONS: dict[str, Callable[..., Meaning]] = {
    "sum": _sum,
    "count": _count,
    "any": lambda steps, values: Term(steps.any(_holding(steps, values)), "flag"),
    "all": _all,
    "min": _extreme(Steps.least),
    "max": _extreme(Steps.greatest),
    "position": _position,
    "only": _chosen(wanted=True),
    "without": _chosen(wanted=False),
    "at_least": _bounded(Steps.greatest),
    "at_most": _bounded(Steps.least),
    "abs": _each(lambda s, x: Term(s.greatest(as_number(x), s.negated(x.step)))),
    "round_down": _each(lambda s, x: Term(s.op("floor", as_number(x)))),
    "round_up": _each(lambda s, x: Term(s.negated(s.op("floor", s.negated(as_number(x)))))),
    "round": _each(lambda s, x: Term(s.op("floor", s.op("add", as_number(x), _half(s))))),
    "total": _each(lambda s, x: Term(s.op("total", as_number(x)))),
    "ever": _each(lambda s, x: Term(s.ever(as_flag(s, x)), "flag")),
    "streak": _each(lambda s, x: Term(s.op("streak", as_flag(s, x)))),
    "previous": _each(lambda s, x: Term(s.op("previous", x.step), x.kind, x.options)),
}
TAKE_SEVERAL = ("min", "max")
TAKE_TWO = ("only", "without", "at_least", "at_most")
