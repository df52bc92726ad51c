"""Copy a shipped pack as an author's own: with its corrections written into its files, and no history."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from missiondeck.check import check_pack
from missiondeck.load import Files, LoadedPack, PackFiles, Tree, corrected_tree, is_yaml, load_pack
from missiondeck.model import Erratum, join
from missiondeck.pipeline.starter.yaml_editor import rewrite
from missiondeck.releases import VERSIONS_FOLDER
from missiondeck.support import NO_CACHE

# The rules are no longer the source's, so its version would mislead.
_FIRST_VERSION = "0.1"


def copy_pack(pack_id: str, shipped: Files) -> tuple[Files, list[Erratum]]:
    """The files, and the errata that have become part of them. Errata without a correction stay as notes."""
    files: Files = {name: data for name, data in shipped.items() if not name.startswith(f"{VERSIONS_FOLDER}/")}
    printed = load_pack(pack_id, files).printed
    applied = [each for each in printed.pack.errata if printed.origins.is_written(join("errata", each.id, "correct"))]

    def corrected(source: PackFiles, written: Tree) -> Tree:
        tree = _without(corrected_tree(written, printed.origins, source), {join("errata", e.id) for e in applied})
        return tree.with_child("version", Tree("text", tree.at, "version", _FIRST_VERSION))

    files = _edited(pack_id, files, corrected)
    if applied:
        outdated = set(_outdated(load_pack(pack_id, files)))
        files = _edited(pack_id, files, lambda _, written: _without(written, outdated))
    return files, applied


def _edited(pack_id: str, files: Files, change: Callable[[PackFiles, Tree], Tree]) -> Files:
    source = PackFiles(f"content/{pack_id}", files, NO_CACHE)
    written = source.tree()
    assert not source.problems, source.problems  # a file that cannot be read would be left out
    pictures = {name: data for name, data in files.items() if not is_yaml(name)}
    return pictures | rewrite(source, written, change(source, written))


def _outdated(loaded: LoadedPack) -> Iterator[str]:
    """The paths of examples that show the rules before their correction, and of answers that it made needless."""
    findings = check_pack(loaded)
    for finding in findings:
        if finding.check == "wrong-example" and not finding.erratum:
            yield loaded.printed.origins.written_at(finding.subject)
    keys = {finding.key for finding in findings}
    for erratum in loaded.printed.pack.errata:
        stale = [str(n) for n, key in enumerate(erratum.answers, 1) if key not in keys]
        if len(stale) == len(erratum.answers) and not erratum.editorial:
            yield join("errata", erratum.id)
        yield from (join("errata", erratum.id, "answers", n) for n in stale)


def _without(tree: Tree, paths: set[str], is_pack: bool = True) -> Tree:
    """Less what was written at these paths, and less any key that this leaves empty."""
    children = {
        key: kept
        for key, child in tree.children.items()
        if child.written not in paths
        and ((kept := _without(child, paths, False)).children or not child.children or is_pack)
    }
    return replace(tree, children=children)
