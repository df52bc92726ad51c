"""A cursor points at a value in one version of a pack, and says what that value means."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from pydantic import JsonValue

from missiondeck.load import Edition, LoadedPack, is_yaml
from missiondeck.model import (
    BRACES,
    CELL_KINDS,
    LINK,
    LINK_KINDS,
    Canonical,
    Erratum,
    Example,
    Formula,
    Item,
    Mission,
    Model,
    Pack,
    Prose,
    Ref,
    Table,
    Traits,
    Weight,
    canonical_json,
    join,
    named_pictures,
    order_matters,
    slug,
    squash,
    standard_formula,
    step_of,
    traits_of,
    unwrapped,
)
from missiondeck.releases import file_digest, picture_digests


@dataclass(frozen=True, eq=False)
class PackVersion:
    """For the old version, `paths` holds the new path of each item that has one, and `words` each new id.

    `words` are by mission, and then by what a formula calls the item. `guesses` holds the old name of each item
    whose rename is a guess, by its new path.
    """

    loaded: LoadedPack
    shown: Edition
    paths: dict[str, str] = field(default_factory=dict)
    words: dict[str, dict[str, str]] = field(default_factory=dict)
    guesses: dict[str, str] = field(default_factory=dict)

    def uses(self, word: str) -> bool:
        """Whether a word, in lower case, is anywhere in the pack's text."""
        return word in self._vocabulary

    @cached_property
    def _vocabulary(self) -> set[str]:
        texts = {value for _, value in self.shown.names.values if isinstance(value, str)}
        return set(re.findall(r"[a-z]+", " ".join(texts).casefold()))

    @cached_property
    def picture_paths(self) -> list[str]:
        """Where it names a picture."""
        return [each.path for each in named_pictures(self.shown.names)]

    def top(self) -> "Cursor":
        return Cursor(self, "", self.shown.pack)

    def path_now(self, path: str) -> str:
        outer = path
        while outer and outer not in self.paths:
            outer = outer.rpartition(".")[0]
        return self.paths.get(outer, "") + path.removeprefix(outer)


@dataclass(frozen=True, eq=False)
class Cursor:
    """`owner` is the cursor at the model that holds the value, in its `field`. `key` is its key in a mapping there."""

    version: PackVersion
    path: str
    value: Any
    owner: "Cursor | None" = None
    field: str = ""
    key: str = ""

    def under(self, name: str) -> "Cursor":
        step = type(self.value).model_fields[name].alias or name
        path = "" if isinstance(self.value, Pack) and name == "missions" else join(self.path, step)
        return Cursor(self.version, path, getattr(self.value, name), self, name)

    def entries(self) -> list["Cursor"]:
        listed = enumerate(self.value, 1)
        return [replace(self, path=join(self.path, step_of(entry, place)), value=entry) for place, entry in listed]

    def at_key(self, key: str) -> "Cursor":
        return replace(self, path=join(self.path, slug(key)), value=self.value.get(key), key=key)

    def by_meaning(self) -> dict[str, str]:
        """A mapping's keys by what they mean. Those of an erratum are paths, and those of an example are names."""
        if isinstance(self.holder, Erratum):
            return {self._path_named(key): key for key in self.value}
        if isinstance(self.holder, Example):
            return {self._names(key.replace("-", "_")): key for key in self.value}
        return {key: key for key in self.value}

    def trail(self) -> Iterator["Cursor"]:
        """From the pack down to the model that holds this value, and then the value itself if it is a model."""
        if self.owner:
            yield from self.owner.trail()
        if isinstance(self.value, Model):
            yield self

    @property
    def holder(self) -> Any:
        return self.owner.value if self.owner else None

    @property
    def traits(self) -> Traits:
        return traits_of(self.holder.__class__, self.field) if self.owner else Traits()

    @property
    def weight(self) -> Weight:
        """How much a change here matters. A field that does not say changes play: that is the safer mistake."""
        weights = {each.traits.weight for each in (*self.trail(), self)}
        if "upkeep" in weights:
            return "upkeep"
        if isinstance(self.value, Erratum):
            return "play" if self.value.matters or self.value.correct else "wording"
        return "wording" if "wording" in weights else "play"

    @property
    def mission(self) -> Mission | None:
        return next((cursor.value for cursor in self.trail() if isinstance(cursor.value, Mission)), None)

    @property
    def is_list_of_items(self) -> bool:
        return isinstance(self.value, tuple) and any(isinstance(entry, Item) for entry in self.value)

    def meaning(self) -> JsonValue:
        """Like a canonical form, but a name stands for what it names: so what only follows a rename is no change."""
        match self.value:
            case tuple():
                meanings = [entry.meaning() for entry in self.entries()]
                return meanings if order_matters(self.holder, self.field) else sorted(meanings, key=canonical_json)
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
        return self.picture() or Canonical().of(self.value)

    def picture(self) -> str | None:
        """For the name of a file in the pack, such as a picture: a digest of what it holds."""
        name = self.value if type(self.value) is str else ""
        files = self.version.loaded.files
        return file_digest(files[name]) if name in files and not is_yaml(name) else None

    def replaced_pictures(self, old: "Cursor") -> list[str]:
        """The files that this prose shows, as the old did, and that now hold another picture."""
        if not isinstance(self.value, Prose) or not isinstance(old.value, Prose):
            return []
        before, after = (picture_digests(each.value, each.version.loaded.files) for each in (old, self))
        return [name for name, digest in after.items() if before.get(name, digest) != digest]

    def link_targets(self) -> set[str]:
        """What the links in prose name. A dead link names nothing."""
        targets = (self._target(link["target"], LINK_KINDS) for link in LINK.finditer(unwrapped(self.value or "")))
        return {target for target in targets if target.startswith("@")}

    def _target(self, name: str, kinds: tuple[str, ...]) -> str:
        target = self.version.shown.names.find(name, kinds, self.path)
        if target is None or target.kind in ("formation", "team"):
            return slug(name) or name
        return f"@{self.version.path_now(target.path)}"

    def _path_named(self, written: str) -> str:
        """A path, or a finding's key: a check, a path and perhaps a detail."""
        check, _, subject = written.strip().lower().rpartition(" ")
        path, _, detail = subject.partition("/")
        return f"{check} {self.version.path_now(path)}/{detail}"

    def _formula(self, formula: str) -> str:
        return self._names(standard_formula(formula))

    def _names(self, text: str) -> str:
        words = self.version.words.get(self.path.partition(".")[0], {})
        return re.sub(r"[^\W\d]\w*", lambda m: words.get(squash(m[0]), squash(m[0])), text)

    def _prose(self) -> str:
        table = self.owner and self.owner.holder
        if self.field == "cells" and isinstance(table, Table) and table.lists in CELL_KINDS:
            return self._target(self.value, CELL_KINDS[table.lists])
        text = unwrapped(self.value)
        text = LINK.sub(lambda link: f"[[{self._target(link['target'], LINK_KINDS)}|{link['label'] or ''}]]", text)
        return BRACES.sub(lambda braces: f"{{{braces['shown'] or ''}={self._formula(braces['formula'])}}}", text)
