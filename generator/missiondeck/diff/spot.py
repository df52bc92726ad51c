"""One version of a pack, and a place in it. A spot knows what its value means, however that was spelt."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import JsonValue

from missiondeck.diff.essence import Essence, as_text, order_matters, standard_formula, unwrapped
from missiondeck.load.files import is_yaml
from missiondeck.load.pack import Edition, LoadedPack
from missiondeck.model.base import Item, Model, join, step_of
from missiondeck.model.erratum import Erratum
from missiondeck.model.mission import Mission
from missiondeck.model.names import CELL_KINDS, LINK_KINDS, squash
from missiondeck.model.pack import Pack
from missiondeck.model.prose import BRACES, LINK
from missiondeck.model.scoring import Example
from missiondeck.model.table import Table
from missiondeck.model.text import Formula, Prose, Ref, slug
from missiondeck.versions.manifest import digest


@dataclass(frozen=True, eq=False)
class Reading:
    """For the old version, `paths` holds the new path of each item that has one, and `words` each new id.

    `words` are by mission, and then by what a formula calls the item.
    """

    loaded: LoadedPack
    shown: Edition
    paths: dict[str, str] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)

    def top(self) -> "Spot":
        return Spot(self, "", self.shown.pack)

    def path_now(self, path: str) -> str:
        outer = path
        while outer and outer not in self.paths:
            outer = outer.rpartition(".")[0]
        return self.paths.get(outer, "") + path.removeprefix(outer)


@dataclass(frozen=True, eq=False)
class Spot:
    """`owner` is the spot of the model that holds the value, in its `field`. `key` is its key in a mapping there."""

    reading: Reading
    path: str
    value: Any
    owner: "Spot | None" = None
    field: str = ""
    key: str = ""

    def under(self, name: str) -> "Spot":
        step = type(self.value).model_fields[name].alias or name
        path = "" if isinstance(self.value, Pack) and name == "missions" else join(self.path, step)
        return Spot(self.reading, path, getattr(self.value, name), self, name)

    def entries(self) -> list["Spot"]:
        listed = enumerate(self.value, 1)
        return [replace(self, path=join(self.path, step_of(entry, place)), value=entry) for place, entry in listed]

    def at_key(self, key: str) -> "Spot":
        return replace(self, path=join(self.path, slug(key)), value=self.value.get(key), key=key)

    def by_meaning(self) -> dict[str, str]:
        """A mapping's keys by what they mean. Those of an erratum are paths, and those of an example are names."""
        if isinstance(self.holder, Erratum):
            return {self._path_named(key): key for key in self.value}
        if isinstance(self.holder, Example):
            return {self._names(key.replace("-", "_")): key for key in self.value}
        return {key: key for key in self.value}

    def trail(self) -> Iterator["Spot"]:
        """From the pack down to the model that holds this value, and then the value itself if it is a model."""
        if self.owner:
            yield from self.owner.trail()
        if isinstance(self.value, Model):
            yield self

    @property
    def holder(self) -> Any:
        return self.owner.value if self.owner else None

    @property
    def mission(self) -> Mission | None:
        return next((spot.value for spot in self.trail() if isinstance(spot.value, Mission)), None)

    @property
    def is_list_of_items(self) -> bool:
        return isinstance(self.value, tuple) and any(isinstance(entry, Item) for entry in self.value)

    def meaning(self) -> JsonValue:
        """Like an essence, but a name stands for what it names: so what only follows a rename is no change."""
        match self.value:
            case tuple():
                meanings = [entry.meaning() for entry in self.entries()]
                return meanings if order_matters(self.holder, self.field) else sorted(meanings, key=as_text)
            case Model():
                return {name: self.under(name).meaning() for name in type(self.value).model_fields}
            case Ref():
                return self._target(self.value, self.value.KINDS)
            case Formula():
                return self._formula(self.value)
            case Prose():
                return self._prose()
            case str() if isinstance(self.holder, Erratum) and self.field in ("answers", "editorial"):
                return self._path_named(self.value)
        return self.picture() or Essence().of(self.value)

    def picture(self) -> str | None:
        """For the name of a file in the pack, such as a picture: a digest of what it holds."""
        name = self.value if type(self.value) is str else ""
        files = self.reading.loaded.files
        return digest(files[name]) if name in files and not is_yaml(name) else None

    def _target(self, name: str, kinds: tuple[str, ...]) -> str:
        target = self.reading.shown.names.find(name, kinds, self.path)
        if target is None or target.kind == "formation":
            return slug(name) or name
        return f"@{self.reading.path_now(target.path)}"

    def _path_named(self, written: str) -> str:
        """A path, or a finding's key: a check, a path and perhaps a detail."""
        check, _, subject = written.strip().lower().rpartition(" ")
        path, _, detail = subject.partition("/")
        return f"{check} {self.reading.path_now(path)}/{detail}"

    def _formula(self, formula: str) -> str:
        return self._names(standard_formula(formula))

    def _names(self, text: str) -> str:
        words = self.reading.words.get(self.path.partition(".")[0], {})
        return re.sub(r"[^\W\d]\w*", lambda m: words.get(squash(m[0]), squash(m[0])), text)

    def _prose(self) -> str:
        table = self.owner and self.owner.holder
        if self.field == "cells" and isinstance(table, Table) and table.lists in CELL_KINDS:
            return self._target(self.value, CELL_KINDS[table.lists])
        text = unwrapped(self.value)
        text = LINK.sub(lambda link: f"[[{self._target(link['target'], LINK_KINDS)}|{link['label'] or ''}]]", text)
        return BRACES.sub(lambda braces: f"{{{braces['shown'] or ''}={self._formula(braces['formula'])}}}", text)
