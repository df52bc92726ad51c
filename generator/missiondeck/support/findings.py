"""Describe a problem in the content, and where it is. Loading, checking and printing all report these."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True, order=True, slots=True)
class Location:
    """A span in a file, named from the project's folder. Lines and columns count from 1; the end is exclusive."""

    file: str
    line: int = 1
    column: int = 1
    end_line: int = 1
    end_column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Related:
    """The other place in a conflict."""

    location: Location
    label: str


@dataclass(frozen=True)
class Finding:
    """`subject` is an id path, with `/detail` where one value can have several faults of a kind.

    A finding with no subject has no key, and no erratum can answer it.
    """

    check: str
    location: Location
    message: str
    help: str
    severity: Severity = "error"
    pack: str = ""
    mission: str | None = None
    subject: str = ""
    related: tuple[Related, ...] = ()
    replay: str = ""
    erratum: str | None = None

    @property
    def key(self) -> str:
        """How an erratum names this finding."""
        return f"{self.check} {self.subject}" if self.subject else ""

    @property
    def blocks(self) -> bool:
        """Whether it fails a build."""
        return self.severity == "error" and self.erratum is None


class ContentError(Exception):
    """A fault that stops one file from being read any further."""

    def __init__(self, check: str, location: Location, message: str, help: str) -> None:
        super().__init__(message)
        self.finding = Finding(check, location, message, help)
