"""Release a pack from the editor, as the command does, and write the announcement."""

from typing import Any

from missiondeck.check import report_on
from missiondeck.diff import ReleaseSpan, changes_as_messages, compare, edits_to_mark, markable, marked_edits
from missiondeck.editor.workspace import Workspace
from missiondeck.load import LoadedPack
from missiondeck.model import parse_date
from missiondeck.pipeline import freeze, is_taken, refuse_bad_name
from missiondeck.releases import releases_of
from missiondeck.support import Finding, UsageError, counted


def release_form(workspace: Workspace, pack_id: str) -> dict[str, Any]:
    """What an author needs to know first. `reworded` are the edits that may be marked as wording."""
    loaded = workspace.pack(pack_id)
    findings, releases = _findings(workspace, loaded), releases_of(loaded)
    _refuse_errors(findings)
    changes = compare(releases[-1].loaded, loaded, prove=False).changes if releases else ()
    return {
        "name": loaded.printed.pack.name,
        "version": loaded.printed.pack.version,
        "released": [each.version for each in releases],
        "isUnchanged": bool(releases) and releases[-1].is_working_copy,
        "reworded": [{"path": each.path, "summary": each.summary, "texts": each.texts} for each in markable(changes)],
        "staleErrata": sum(each.check == "stale-erratum" for each in findings),
    }


def release(
    workspace: Workspace, pack_id: str, version: str, date: str, note: str, wording: list[str]
) -> dict[str, Any]:
    """Gives the files that it adds or changes, and the version that pack.yaml now names."""
    refuse_bad_name(version)
    try:
        day = parse_date(date)
    except ValueError as error:
        raise UsageError(str(error)) from None
    loaded = workspace.pack(pack_id)
    if is_taken(loaded, version):
        raise UsageError(f"There is already a version {version}. Give this one a new name.")
    _refuse_errors(_findings(workspace, loaded))
    before = workspace.folder(pack_id)
    freeze(workspace.root, loaded, version, day, note, [change.path for change in edits_to_mark(loaded, wording)])
    workspace.forget_files()
    after = workspace.folder(pack_id).files
    files = {f"{before.folder}/{name}": data for name, data in after.items() if before.files.get(name) != data}
    return {"files": files, "version": workspace.pack(pack_id).printed.pack.version}


def announcement(workspace: Workspace, pack_id: str, site_url: str) -> list[str]:
    """The post for the latest release, in as many messages as a chat needs."""
    releases = releases_of(workspace.pack(pack_id))
    *earlier, latest = releases
    pack, site_url = latest.loaded.printed.pack, site_url and f"{site_url.rstrip('/')}/"
    if not earlier:
        return changes_as_messages([(pack, [])], {pack.id: ReleaseSpan(brought=(latest,))}, site_url)
    changes = compare(earlier[-1].loaded, latest.loaded, marked=marked_edits(releases)).changes
    return changes_as_messages([(pack, changes)], {pack.id: ReleaseSpan(earlier[-1], (latest,))}, site_url)


def _findings(workspace: Workspace, loaded: LoadedPack) -> tuple[Finding, ...]:
    return report_on(workspace.folder(loaded.id), workspace.cache, loaded).findings


def _refuse_errors(findings: tuple[Finding, ...]) -> None:
    if errors := sum(each.blocks for each in findings):
        raise UsageError(f"The pack has {counted(errors, 'error')} to fix first. See Problems, under the text.")
