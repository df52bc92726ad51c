"""One measured figure beside its target, and a table of them."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """`form` formats the value and the most that it may be, and `basis` gives the readings behind the value."""

    what: str
    value: float
    most: float
    form: str
    basis: str

    @property
    def holds(self) -> bool:
        return self.value <= self.most

    @property
    def row(self) -> str:
        value = self.form.format(self.value) + ("" if self.holds else " **missed**")
        return f"| {self.what} | {value} | {self.form.format(self.most)} | {self.basis} |"


def as_markdown(figures: Iterable[Figure]) -> str:
    head = ["| What | Measured | Target | From |", "| --- | --- | --- | --- |"]
    return "\n".join([*head, *(figure.row for figure in figures)])
