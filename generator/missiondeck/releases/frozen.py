"""Read a pack's frozen releases, and report any that were edited or damaged."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from pydantic import ValidationError

from missiondeck.load import Files, LoadedPack, load_pack
from missiondeck.releases.manifest import (
    MANIFEST,
    VERSIONS_FOLDER,
    Manifest,
    digests,
    fault_in_name,
    file_digest,
    released_files,
)
from missiondeck.support import Cache, Finding, Location, UsageError

CHECK = "edited-version"
_RESTORE = "Put it back as it was, from git or a backup. To change the rules, edit the pack itself and release again."


@dataclass(frozen=True, eq=False)
class Release:
    """`date` is the day on which it takes effect. `note` is the author's, as plain text."""

    version: str
    date: datetime.date
    note: str
    order: int
    files: Files
    working_copy: LoadedPack
    wording: tuple[str, ...] = ()

    @property
    def folder(self) -> str:
        return f"{self.working_copy.folder}/{VERSIONS_FOLDER}/{self.version}"

    @cached_property
    def is_working_copy(self) -> bool:
        """Whether no file has been edited since, so that there is nothing to load or to compare."""
        return digests(released_files(self.working_copy)) == digests(self.files)

    @cached_property
    def loaded(self) -> LoadedPack:
        """Loaded when first asked for, and never checked again."""
        now = self.working_copy
        if not now.problems and self.is_working_copy:
            return replace(now, folder=self.folder, files=self.files)
        return _load(now.id, self.folder, tuple(self.files.items()), now.cache)


@lru_cache(maxsize=128)
def _load(pack_id: str, folder: str, files: tuple[tuple[str, bytes], ...], cache: Cache) -> LoadedPack:
    return load_pack(pack_id, dict(files), folder, cache)


def frozen_folders(loaded: LoadedPack) -> dict[str, dict[str, bytes]]:
    """The files of each folder under `versions/`, by the folder's name."""
    folders: dict[str, dict[str, bytes]] = defaultdict(dict)
    for name, data in loaded.files.items():
        match name.split("/", 2):
            case [top, version, rest] if top == VERSIONS_FOLDER:
                folders[version][rest] = data
    return folders


def _manifest(version: str, files: Files) -> Manifest | str:
    """The folder's manifest, or what is wrong with it."""
    if MANIFEST not in files:
        return f"has no {MANIFEST}"
    try:
        manifest = Manifest.model_validate_json(files[MANIFEST].removeprefix(b"\xef\xbb\xbf"))
    except ValidationError as error:
        first = error.errors()[0]
        return f"has a {MANIFEST} that cannot be read ({': '.join((*map(str, first['loc']), first['msg']))})"
    if manifest.version != version:
        return f'was released as "{manifest.version}", and its folder has been renamed'
    return "has a name that no version may have" if fault_in_name(version) else manifest


def releases_of(loaded: LoadedPack) -> tuple[Release, ...]:
    """From first to latest. A folder whose manifest cannot be read is no release, and `problems` says so."""
    found = []
    for version, files in frozen_folders(loaded).items():
        if isinstance(record := _manifest(version, files), Manifest):
            own = {name: data for name, data in files.items() if name in record.files}
            found.append(Release(version, record.date, record.note, record.order, own, loaded, record.wording))
    return tuple(sorted(found, key=lambda release: (release.order, release.date, release.version)))


def release_named(loaded: LoadedPack, version: str) -> Release:
    known = {release.version: release for release in releases_of(loaded)}
    if version not in known:
        advice = f"Its versions are: {', '.join(known)}." if known else "It has never been released."
        raise UsageError(f'The pack "{loaded.id}" has no version "{version}". {advice}')
    return known[version]


def released(loaded: LoadedPack) -> LoadedPack | None:
    """The pack without its edits since the last release, and with all its history. None if it has no release."""
    if not (known := releases_of(loaded)):
        return None
    history = {name: data for name, data in loaded.files.items() if name.startswith(f"{VERSIONS_FOLDER}/")}
    return replace(known[-1].loaded, folder=loaded.folder, files={**known[-1].files, **history})


def release_problems(loaded: LoadedPack) -> list[Finding]:
    """Only digests are compared: a frozen version is not loaded for this."""
    return [
        Finding(
            check=CHECK,
            location=Location(f"{loaded.folder}/{VERSIONS_FOLDER}/{version}/{name}"),
            message=message,
            help=_RESTORE,
            pack=loaded.id,
        )
        for version, files in frozen_folders(loaded).items()
        for name, message in _damage(version, files)
    ]


def _damage(version: str, files: Files) -> Iterator[tuple[str, str]]:
    manifest = _manifest(version, files)
    if isinstance(manifest, str):
        yield MANIFEST, f'The frozen version "{version}" {manifest}.'
        return
    for name in sorted({*manifest.files, *(files.keys() - {MANIFEST})}):
        if name not in files:
            yield name, f"Version {version} was released with {name}, which is now missing."
        elif name not in manifest.files:
            yield name, f"Version {version} was released without {name}, which has been added since."
        elif file_digest(files[name]) != manifest.files[name]:
            yield name, f"Version {version} is frozen, and its {name} has been edited since it was released."


def released_project(packs: Iterable[LoadedPack]) -> tuple[tuple[LoadedPack, ...], list[Finding]]:
    """What `build --released` builds. Drafts are not checked, and releases only for damage."""
    built, findings = [], []
    for loaded in packs:
        findings += release_problems(loaded)
        if latest := released(loaded):
            built.append(latest)
            findings += latest.problems
        else:
            findings.append(_never_released(loaded))
    # A site with nothing in it should not take the place of the last one.
    return tuple(built), findings if built else [replace(finding, severity="error") for finding in findings]


def _never_released(loaded: LoadedPack) -> Finding:
    return Finding(
        check="unreleased",
        location=loaded.printed.origins.locate("name"),
        message=f'The pack "{loaded.id}" has never been released, so it is left out.',
        help=f"Run `missiondeck release {loaded.id} VERSION`, or build without `--released`.",
        severity="warning",
        pack=loaded.id,
    )
