"""Look up where in the files the value at an id path was written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate

from missiondeck.load.tree import Tree
from missiondeck.model import is_within, join, slug
from missiondeck.support import Location


@dataclass
class Origins:
    """`texts` holds the text of each file, by the name that locations use."""

    texts: Mapping[str, str]
    _places: dict[str, tuple[Location, str]] = field(default_factory=dict)
    _replaced: dict[str, Tree] = field(default_factory=dict)

    def record(self, tree: Tree, path: str, written: str | None = None) -> None:
        self._places.setdefault(path, (tree.at, written or tree.written))
        if tree.replaces and is_within(tree.replaces.written, "defaults"):
            self._replaced[path] = tree.replaces
        if not tree.children:
            return
        # Missions come first, since one keeps its path if its id has since become a key of the pack.
        for key, child in tree.present() if path else sorted(tree.present(), key=lambda each: each[0] != "missions"):
            if not path and key == "missions":
                for mission_id, mission in child.present():
                    self.record(mission, mission_id)
            elif tree.form == "list" and slug(child.text):
                self.record(child, join(path, key))
                self.record(child, join(path, slug(child.text)), join(tree.written, slug(child.text)))
            else:
                self.record(child, join(path, key))

    def replaced_default(self, path: str) -> list[str]:
        """The entries of the list in `defaults` whose place the list at this path took."""
        return [entry.text for entry in self._replaced[path].children.values()] if path in self._replaced else []

    def is_written(self, path: str) -> bool:
        """Whether the pack has a value at this path, or inherits one from it."""
        return path in self._places or any(is_within(written, path) for written in self._heirs)

    @cached_property
    def _heirs(self) -> dict[str, list[str]]:
        """For each path at which an inherited value was written, the paths that have it."""
        heirs: dict[str, list[str]] = {}
        for path, (_, written) in self._places.items():
            if written != path:
                heirs.setdefault(written, []).append(path)
        return heirs

    @cached_property
    def holding_defaults(self) -> frozenset[str]:
        """The paths of the values that are inherited from `defaults`, and of all that hold one."""
        heirs = (path for written, paths in self._heirs.items() if is_within(written, "defaults") for path in paths)
        return frozenset(outer for path in heirs for outer in accumulate(path.split("."), join))

    def _nearest(self, path: str) -> str:
        while path not in self._places:
            path = path.rpartition(".")[0]
        return path

    def locate(self, path: str, words: str = "") -> Location:
        """The place of the value at a path, or of the nearest that holds it; or of some words within that value."""
        at = self._places[self._nearest(path)][0]
        return (self._find(at, words) if words.strip() else None) or at

    def written_at(self, path: str) -> str:
        """The path at which the value was written: in `defaults` or in another mission, if it is inherited."""
        nearest = self._nearest(path)
        return self._places[nearest][1] + path.removeprefix(nearest)

    def reached_from(self, written: str) -> list[str]:
        """The paths of every value that is, or inherits, the one written at this path."""
        tail = ""
        while written:
            if paths := [written] * (written in self._places) + self._heirs.get(written, []):
                return [path + tail for path in paths]
            written, _, step = written.rpartition(".")
            tail = f".{step}{tail}"
        return []

    def _find(self, at: Location, words: str) -> Location | None:
        span = "\n".join(self.texts.get(at.file, "").split("\n")[at.line - 1 : at.end_line])
        pattern = r"\s+".join(re.escape(word).replace("'", "['\u2019]") for word in words.split())
        match = re.compile(pattern, re.IGNORECASE).search(span, at.column - 1)
        if match is None:
            return None
        start, end = ((at.line + span.count("\n", 0, n), n - span.rfind("\n", 0, n)) for n in match.span())
        return Location(at.file, *start, *end)
