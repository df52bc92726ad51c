"""Copy a shipped pack as an author's own: with its corrections written into its files, and no history."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import reduce

from missiondeck.check import check_pack
from missiondeck.load import Files, LoadedPack, PackFiles, Tree, corrected_tree, is_yaml, load_pack
from missiondeck.model import Erratum, join, walk
from missiondeck.pipeline.starter.yaml_editor import rewrite
from missiondeck.releases import VERSIONS_FOLDER
from missiondeck.support import NO_CACHE, Finding

# The rules are no longer the source's, so its version would mislead.
_FIRST_VERSION = "0.1"
# These checks give advice that a pack can do without. Where the source trips one, the README's note is enough.
_ADVICE = ("duplicate-content", "no-time-limit")
_LINK = re.compile(r"\[\[(?:[^\]|]*\|)?([^\]]*)\]\]")


@dataclass(frozen=True)
class PackCopy:
    """`corrections` are the errata that have become part of the files, and `questions` are the rest."""

    files: Files
    corrections: tuple[Erratum, ...] = ()
    questions: tuple[Erratum, ...] = ()


def copy_pack(pack_id: str, shipped: Files) -> PackCopy:
    """An erratum stays in the pack only if `check` still needs its answer."""
    files: Files = {name: data for name, data in shipped.items() if not name.startswith(f"{VERSIONS_FOLDER}/")}
    original = load_pack(pack_id, files)
    printed, paths = original.printed, [path for path, _ in walk(original.corrected.pack)]
    corrections = tuple(each for each in printed.pack.errata if each.correct)
    questions = tuple(each for each in printed.pack.errata if not each.correct)

    def corrected(source: PackFiles, written: Tree) -> Tree:
        tree = _in_order(corrected_tree(written, printed.origins, source), paths)
        tree = _without(tree, {join("errata", each.id) for each in corrections})
        return tree.with_child("version", Tree("text", tree.at, "version", _FIRST_VERSION))

    files = _edited(pack_id, files, corrected)
    loaded = load_pack(pack_id, files)
    findings = check_pack(loaded)
    outdated = set(_outdated(loaded, findings))

    def tidied(_: PackFiles, written: Tree) -> Tree:
        tree = _without(written, outdated)
        tree = tree.with_child("errata", _unlinked(tree.children["errata"]))
        return reduce(_with_check_off, sorted({each.check for each in findings if each.check in _ADVICE}), tree)

    return PackCopy(_edited(pack_id, files, tidied), corrections, questions)


def without_links(text: str) -> str:
    """The text with each link replaced by its words."""
    return _LINK.sub(r"\1", text)


def _edited(pack_id: str, files: Files, change: Callable[[PackFiles, Tree], Tree]) -> Files:
    source = PackFiles(f"content/{pack_id}", files, NO_CACHE)
    written = source.tree()
    assert not source.problems, source.problems  # a file that cannot be read would be left out
    pictures = {name: data for name, data in files.items() if not is_yaml(name)}
    return pictures | rewrite(source, written, change(source, written))


def _in_order(tree: Tree, paths: list[str]) -> Tree:
    """Corrections set no order, but a file does. So the items that they reach take the order of the pack's `paths`."""
    children = [(key, _in_order(child, paths)) for key, child in tree.children.items()]
    if tree.passed and tree.form == "items":
        place = {path: number for number, path in enumerate(paths)}
        children.sort(key=lambda child: place.get(join(tree.written, child[0]), len(paths)))
    return tree._replace(children=dict(children))


def _outdated(loaded: LoadedPack, findings: list[Finding]) -> Iterator[str]:
    """The paths of examples that show the rules before their correction, and of all that errata need not say."""
    for finding in findings:
        if finding.check == "wrong-example" and not finding.erratum:
            yield loaded.printed.origins.written_at(finding.subject)
    keys = {finding.key for finding in findings if finding.check not in _ADVICE}
    for erratum in loaded.printed.pack.errata:
        if not keys.intersection(erratum.answers):
            yield join("errata", erratum.id)
        yield join("errata", erratum.id, "editorial")
        for number, key in enumerate(erratum.answers, 1):
            if key not in keys:
                yield join("errata", erratum.id, "answers", str(number))


def _unlinked(tree: Tree) -> Tree:
    """A link in an erratum would become an error when the author deleted its mission."""
    children = {key: _unlinked(child) for key, child in tree.children.items()}
    return tree._replace(text=without_links(tree.text), children=children)


def _with_check_off(pack: Tree, check: str) -> Tree:
    checks = pack.children.get("checks", Tree("entries", pack.at, "checks"))
    return pack.with_child("checks", checks.with_child(check, Tree("text", pack.at, join("checks", check), "off")))


def _without(tree: Tree, paths: set[str], is_pack: bool = True) -> Tree:
    """Less what was written at these paths, and less any key that this leaves empty."""
    children = {
        key: kept
        for key, child in tree.children.items()
        if child.written not in paths
        and ((kept := _without(child, paths, False)).children or not child.children or is_pack)
    }
    return tree._replace(children=children)
