"""One measured figure beside its target, as a row of a table."""

from dataclasses import dataclass

HEAD = "| What | Measured | Target | From |\n| --- | --- | --- | --- |"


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
