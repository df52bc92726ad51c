"""An erratum: a note on a fault in a pack's source, with its ruling and corrections."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import JsonValue, field_validator, model_validator

from missiondeck.model.base import FieldError, Item, join
from missiondeck.model.field_traits import Traits
from missiondeck.model.values.numbers import Flag
from missiondeck.model.values.prose import Prose
from missiondeck.model.values.text import slug

# Where a reader looks for what a mission lacks.
_LACKING = {"end": "scoring.ends", "victory": "scoring.results"}


class Erratum(Item):
    """A note that answers findings, or points out a conflict that only a reader can see."""

    name: str = ""
    """A short title."""
    answers: Annotated[tuple[str, ...], Traits(weight="upkeep", ordered=False)] = ()
    """The keys of the findings that it answers: each a check and a path."""
    editorial: Annotated[tuple[str, ...], Traits(weight="upkeep", ordered=False)] = ()
    """For a conflict that no check finds: the paths that it is about."""
    note: Annotated[Prose, Traits(weight="wording")]
    """What is wrong."""
    ruling: Prose = Prose()
    """How to play it, or what to agree on first."""
    changes_play: Annotated[
        Flag | None, Traits(when_yes="now matters at the table", when_no="no longer matters at the table")
    ] = None
    """Whether it matters at the table. By default it does if it has a ruling."""
    correct: Annotated[dict[str, JsonValue], Traits(label="correction")] = {}
    """New values by path. The roller and the calculator follow them."""

    @classmethod
    def default_id(cls, written: Mapping[str, str]) -> str:
        return slug(written.get("name") or written.get("answers") or written.get("editorial", ""))

    @field_validator("answers", "editorial")
    @classmethod
    def _one_spelling(cls, keys: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(" ".join(key.lower().split()) for key in keys)

    @model_validator(mode="after")
    def _is_about_something(self) -> Self:
        if not self.answers and not self.editorial:
            raise FieldError("", "This erratum is about nothing. Add `answers` or `editorial`.")
        return self

    @property
    def matters(self) -> bool:
        return bool(self.ruling) if self.changes_play is None else self.changes_play

    @property
    def subjects(self) -> tuple[str, ...]:
        """The paths at which it is shown."""
        return (*map(_subject, self.answers), *self.editorial)


def _subject(key: str) -> str:
    path, _, detail = key.partition(" ")[2].partition("/")
    return join(path, _LACKING.get(detail, "")) if key.startswith("missing-element ") else path
