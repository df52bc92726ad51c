"""Combine a pack's files into one tree."""

import unicodedata
from collections.abc import Iterator, Mapping as MappingOf
from functools import lru_cache
from pathlib import PurePosixPath

from missiondeck.load.expected_type import ExpectedType, keys_of
from missiondeck.load.lost_lines import lost_line_warnings
from missiondeck.load.normalise import Normaliser, item_ids
from missiondeck.load.parse_cache import parse_cached
from missiondeck.load.tree import Tree
from missiondeck.load.yaml_nodes import Mapping, Node, Scalar, decode
from missiondeck.model import RESERVED_IDS, Item, PackFile, slug
from missiondeck.support import Cache, ContentError, Finding, Location, advise

Files = MappingOf[str, bytes]
LISTS = {key: expected for key, expected in keys_of(PackFile).items() if expected.form == "items"}


def is_yaml(name: str) -> bool:
    return PurePosixPath(name).suffix.lower() in (".yaml", ".yml")


@lru_cache(maxsize=4096)
def _part(name: str) -> str:
    """The key of the pack that a file gives: `missions/a.yaml` gives `missions`, and `sheets.yml` gives `sheets`."""
    return PurePosixPath(name).with_suffix("").parts[0].lower().replace("-", "_")


def _stem(name: str) -> str:
    return unicodedata.normalize("NFC", PurePosixPath(name).stem)


def _is_defaults(name: str) -> bool:
    return _part(name) == "defaults" and "/" not in name


class PackFiles:
    """`folder` is where the files lie in the project, which is how locations name them."""

    def __init__(self, folder: str, files: Files, cache: Cache) -> None:
        self.folder, self._cache = folder, cache
        self.texts: dict[str, str] = {}
        self.normaliser = Normaliser()
        self.warnings: list[Finding] = []
        names = sorted(name for name in files if is_yaml(name) and _part(name) != "versions")
        self._misnamed = [name for name in files if not is_yaml(name) and is_yaml(name.lower().removesuffix(".txt"))]
        self.nodes = {name: self._read(f"{folder}/{name}", files[name]) for name in names}

    @property
    def problems(self) -> list[Finding]:
        return self.normaliser.problems

    def _read(self, file: str, data: bytes) -> Node | None:
        try:
            self.texts[file] = decode(file, data)
            node = parse_cached(file, self.texts[file], self._cache)
        except ContentError as error:
            self.problems.append(error.finding)
            return None
        self.warnings += lost_line_warnings(self.texts[file], node)
        return node

    def tree(self) -> Tree:
        # Stats are keys of units, so they must be known before anything else is shaped.
        faults = len(self.problems)
        self.normaliser.stats = frozenset(self._list("stats", self._own_file()).children)
        del self.problems[faults:]
        pack = self._own_file()
        for key in LISTS:
            pack = pack.with_child(key, self._list(key, pack))
        self._refuse_strays()
        if (namesake := pack.children["missions"].children.get("campaigns")) and pack.children["campaigns"].children:
            message = 'A pack that has campaigns cannot also have a mission with the id "campaigns".'
            help = "Rename the mission's file. Give it `formerly: campaigns`, and its address will still open."
            self.normaliser.refuse("bad-file", namesake.at, message, help)
        return self._with_defaults(pack)

    def _own_file(self) -> Tree:
        names = [name for name in self.nodes if _part(name) == "pack"]
        at = Location(f"{self.folder}/{names[-1] if names else 'pack.yaml'}")
        if len(names) != 1:
            message = f"This pack has {' and '.join(names) or 'no pack.yaml'}."
            return self.normaliser.refuse(
                "bad-file", at, message, "Give it one `pack.yaml`, with `format: 1` and a `name`."
            )
        node = self.nodes[names[0]]
        return (
            Tree("broken", at, "")
            if node is None
            else self.normaliser.shape(node, ExpectedType("fields", PackFile), "")
        )

    def _with_defaults(self, pack: Tree) -> Tree:
        """`defaults` is written in `pack.yaml` or in a file of its own, and not in both."""
        written = [pack.children["defaults"]] if "defaults" in pack.children else []
        for name, node in self.nodes.items():
            if _is_defaults(name):
                broken = Tree("broken", Location(f"{self.folder}/{name}"), "defaults")
                written.append(
                    self.normaliser.shape(node, keys_of(PackFile)["defaults"], "defaults") if node else broken
                )
        once = self.normaliser.gather("fields", pack.at, "", (("defaults", tree.at, tree) for tree in written))
        return pack._replace(children=pack.children | once.children)

    def _list(self, key: str, pack: Tree) -> Tree:
        """One of the pack's lists, from `pack.yaml`, a file of its own and a folder together."""
        lists = [pack.children[key]] if key in pack.children else []
        names = [name for name in self.nodes if _part(name) == key]
        stems = [Scalar(pack.at, _stem(name), True) for name in names]
        model = LISTS[key].model
        assert issubclass(model, Item)
        ids = item_ids([(stem, stem) for stem in stems], model)
        lists += [self._file(name, key, item_id) for name, item_id in zip(names, ids, strict=True)]
        children = [(item_id, tree.at, tree) for part in lists for item_id, tree in self._items(key, part)]
        return self.normaliser.gather("items", lists[0].at if lists else pack.at, key, children)

    def _items(self, key: str, part: Tree) -> Iterator[tuple[str, Tree]]:
        if part.form == "broken":
            yield f"{key} in {part.at.file}", part
        for item_id, tree in part.children.items():
            if key == "missions" and item_id in RESERVED_IDS:
                message = f'A mission cannot have the id "{item_id}", which the pack or its site uses.'
                yield item_id, self.normaliser.refuse("bad-file", tree.at, message, "Rename the mission's file.")
            else:
                yield item_id, tree

    def _file(self, name: str, key: str, item_id: str) -> Tree:
        node, at, stem = self.nodes[name], Location(f"{self.folder}/{name}"), _stem(name)
        path, model = "" if key == "missions" else key, LISTS[key].model
        if "/" not in name:
            return Tree("broken", at, key) if node is None else self.normaliser.shape(node, LISTS[key], path)
        if node is None:
            return Tree("items", at, key, children={item_id: Tree("broken", at, key)})
        assert issubclass(model, Item)
        _, _, tree = self.normaliser.item(Scalar(at, stem, True), node, model, path, item_id)
        if (own := slug("".join(tree.texts("id")))) not in ("", item_id):
            message = f'The id here is "{own}", and the file\'s name gives "{item_id}".'
            tree = self.normaliser.refuse(
                "bad-file", tree.children["id"].at, message, "Remove `id`, or rename the file."
            )
        tree = tree._replace(at=tree.children.get("name", tree).at)
        return Tree("items", at, key, children={item_id: tree})

    def _refuse_strays(self) -> None:
        for name in self._misnamed:
            message = "This looks like YAML, but its name ends in `.txt`, as some editors save it."
            self.normaliser.refuse(
                "bad-file", Location(f"{self.folder}/{name}"), message, "Rename it to end in `.yaml`."
            )
        for name in self.nodes:
            if _part(name) not in ("pack", *LISTS) and not _is_defaults(name):
                help = advise(_part(name), ["pack", "defaults", *LISTS], "files and folders of a pack")
                help = "Write the defaults in one file, `defaults.yaml`." if _part(name) == "defaults" else help
                self.normaliser.refuse(
                    "bad-file", Location(f"{self.folder}/{name}"), "No part of a pack is kept here.", help
                )

    def corrections(self) -> Iterator[tuple[Scalar, Node]]:
        """Each path and new value under an erratum's `correct`, as written."""
        for name, node in self.nodes.items():
            if node is not None and _part(name) in ("errata", "pack"):
                yield from _corrections(node, in_errata=_part(name) == "errata")


def _corrections(node: Node, in_errata: bool) -> Iterator[tuple[Scalar, Node]]:
    if isinstance(node, Mapping):
        for key, value in node.entries:
            if in_errata and key.text.lower() == "correct" and isinstance(value, Mapping):
                yield from value.entries
            else:
                yield from _corrections(value, in_errata or key.text.lower() == "errata")
    elif not isinstance(node, Scalar):
        for entry in node.items:
            yield from _corrections(entry, in_errata)
