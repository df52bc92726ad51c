"""Load a pack twice: as printed, and with its errata's corrections made."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from missiondeck.load.expected_type import ExpectedType, keys_of
from missiondeck.load.inherit import inherit
from missiondeck.load.origins import Origins
from missiondeck.load.pack_files import LISTS, Files, PackFiles, is_yaml
from missiondeck.load.tree import Tree, as_removal, merge
from missiondeck.load.validation import unpack, unpack_item, validate
from missiondeck.model import FORMAT, Erratum, Model, Names, Pack, PackFile, named_pictures
from missiondeck.support import NO_CACHE, Cache, Finding, is_clutter, plain_file_name


@dataclass(frozen=True)
class Edition:
    """One reading of a pack, and where each of its values was written.

    `sources` holds the JSON that each item was validated from, by its list and id. The pack's own is under "".
    """

    pack: Pack
    origins: Origins
    sources: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    @cached_property
    def names(self) -> Names:
        return Names(self.pack)


@dataclass(frozen=True)
class LoadedPack:
    """What could be read. Whatever has a problem is left out, and `broken` names its lists, such as `missions`.

    `files` are by their plain names, as a pack writes them. `cache` is where work on this pack may be kept.
    `warnings` are about what was passed over in reading. Unlike `problems`, they stop nothing.
    """

    id: str
    folder: str
    files: Files
    printed: Edition
    corrected: Edition
    problems: tuple[Finding, ...]
    broken: frozenset[str]
    cache: Cache = NO_CACHE
    warnings: tuple[Finding, ...] = ()

    @cached_property
    def worked_out(self) -> dict[object, object]:
        """See `once_per_pack`."""
        return {}

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "worked_out"}

    @cached_property
    def used_files(self) -> frozenset[str]:
        """Its YAML, and the files that it names, such as pictures and fonts. Its old versions are left out."""
        texts = (value for edition in (self.printed, self.corrected) for _, value in edition.names.values)
        named = {text for text in texts if type(text) is str}
        named |= {each.file for edition in (self.printed, self.corrected) for each in named_pictures(edition.names)}
        used = (name for name in self.files if is_yaml(name) or name in named)
        return frozenset(name for name in used if not name.lower().startswith("versions/"))

    @cached_property
    def to_play(self) -> Edition:
        """What pages and cards show: the corrected pack.

        A whole mission, chapter or other entry that a correction removes stays, as links and printed cards lead to it.
        """
        lists = {}
        for key in LISTS:
            printed, corrected = (
                {item.id: item for item in getattr(edition.pack, key)} for edition in (self.printed, self.corrected)
            )
            if printed.keys() - corrected.keys():
                lists[key] = tuple((printed | corrected).values())
        if not lists:
            return self.corrected
        return Edition(self.corrected.pack.model_copy(update=lists), self.corrected.origins)

    @cached_property
    def errata_by_path(self) -> tuple[tuple[str, Erratum], ...]:
        """Each path that an erratum is about or corrects, and each path that inherits from one."""
        return tuple(
            (path, erratum)
            for erratum in self.printed.pack.errata
            for subject in dict.fromkeys((*erratum.subjects, *(key.strip().lower() for key in erratum.correct)))
            for path in self.printed.origins.reached_from(subject)
        )


def load_pack(pack_id: str, files: Files, folder: str | None = None, cache: Cache = NO_CACHE) -> LoadedPack:
    """Never raises for bad content. `files` are named from the pack's folder, with forward slashes."""
    files = {name: data for name, data in files.items() if not is_clutter(name)}
    source = PackFiles(folder or f"content/{pack_id}", files, cache)
    written = source.tree()
    printed, broken = _edition(pack_id, written, source)
    corrected = printed
    if not source.problems and (patched := corrected_tree(written, printed.origins, source)) is not written:
        corrected, _ = _edition(pack_id, patched, source)
    problems, warnings = (
        tuple(dict.fromkeys(replace(each, pack=pack_id, mission=_mission_of(each, written)) for each in found))
        for found in (source.problems, source.warnings)
    )
    return LoadedPack(
        pack_id, source.folder, _by_plain_name(files), printed, corrected, problems, broken, cache, warnings
    )


def _by_plain_name(files: Files) -> Files:
    """Of two files whose names are typed alike, the one with the plain name has it."""
    return {name if (plain := plain_file_name(name)) in files else plain: data for name, data in files.items()}


def _mission_of(problem: Finding, written: Tree) -> str | None:
    missions = written.children["missions"].children.items()
    in_file = [key for key, tree in missions if tree.at.file == problem.location.file != written.at.file]
    return in_file[0] if len(in_file) == 1 else None


def _edition(pack_id: str, written: Tree, source: PackFiles) -> tuple[Edition, frozenset[str]]:
    tree = inherit(written, source.problems)
    own = tree.without(*LISTS)
    head = validate(Pack, own, data := {**unpack(own), "id": pack_id}, source.problems)
    sources = {"": {"": json.dumps(data, ensure_ascii=False) if head else pack_id}}
    lists: dict[str, list[Model]] = {}
    broken = set() if head else {"pack"}
    for key, expected in LISTS.items():
        lists[key], sources[key] = [], {}
        for item_id, each in tree.children[key].children.items():
            if each.form == "removed":
                continue
            if item := validate(expected.model, each, data := unpack_item(item_id, each), source.problems):
                lists[key].append(item)
                sources[key][item_id] = json.dumps(data, ensure_ascii=False)
            else:
                broken.add(key)
    origins = Origins(source.texts)
    origins.record(tree, "")
    keys = dict(head or Pack(format=FORMAT, name=pack_id))
    return Edition(Pack.model_validate(keys | lists | {"id": pack_id}), origins, sources), frozenset(broken)


def corrected_tree(written: Tree, origins: Origins, source: PackFiles) -> Tree:
    """Corrections are made before anything is inherited, so one to a default reaches every mission."""
    for key, value in source.corrections():
        steps = key.text.strip().lower().split(".")
        is_mission = steps[0] not in keys_of(PackFile) or steps[0] in written.children["missions"].children
        expected = LISTS["missions"] if is_mission else ExpectedType("fields", PackFile)
        if not _is_known(steps, expected, origins):
            message = f'There is nothing at "{key.text}" to correct.'
            source.normaliser.refuse("bad-correction", key.at, message, "Copy the path from the finding's key.")
            continue
        patch = as_removal(source.normaliser.patch(steps, value, expected, ""))
        if is_mission:
            written = written.with_child("missions", merge(written.children["missions"], patch, keep_place=True))
        else:
            written = merge(written, patch, keep_place=True)
    return written


def _is_known(steps: list[str], expected: ExpectedType, origins: Origins) -> bool:
    """Whether the path's parent exists. Its last step may be new, and so may the list that holds that step."""
    for depth, step in enumerate(steps[: max(1, len(steps) - 1)], 1):
        if expected.form == "items" and not origins.is_written(".".join(steps[:depth])):
            return False
        expected = keys_of(expected.model).get(step, expected) if expected.form == "fields" else expected.inner
    return True
