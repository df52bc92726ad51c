"""Pack this installation as a wheel, for a project's workflow to install.

A project that carries its tool needs no address to fetch it from, and builds the same way for years.
"""

import base64
import hashlib
import io
import zipfile
from importlib import metadata
from pathlib import Path

from missiondeck.support import CONSTRAINTS, HOME, PACKAGE, PAGES_WORKFLOW, SHIPPED_PACKS, SITE_OVERRIDES, TEMPLATES

_INSTALLED = metadata.distribution("missiondeck")
_INFO = f"missiondeck-{_INSTALLED.version}.dist-info"
WHEEL_NAME = f"missiondeck-{_INSTALLED.version}-py3-none-any.whl"


def own_wheel() -> bytes:
    """It leaves out the shipped packs, which are other people's missions and no part of the project."""
    files = {f"missiondeck/{name}": path.read_bytes() for name, path in sorted(_our_files().items())}
    for name in ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE"):
        files[f"{_INFO}/{name}"] = str(_INSTALLED.read_text(name)).encode()
    record = [*(f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()), f"{_INFO}/RECORD,,\n"]
    wheel = io.BytesIO()
    with zipfile.ZipFile(wheel, "w") as archive:
        for name, data in (*files.items(), (f"{_INFO}/RECORD", "".join(record).encode())):
            entry = zipfile.ZipInfo(name)  # dated 1980, so the bytes repeat
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return wheel.getvalue()


def _our_files() -> dict[str, Path]:
    """By their names in the package. In a checkout, all but the code lies beside it."""
    beside = (*TEMPLATES.rglob("*"), *SITE_OVERRIDES.rglob("*"), CONSTRAINTS, PAGES_WORKFLOW)
    return {
        path.relative_to(base).as_posix(): path
        for base, paths in ((PACKAGE, PACKAGE.rglob("*")), (HOME, beside))
        for path in paths
        if path.is_file() and path.parent.name != "__pycache__" and not path.is_relative_to(SHIPPED_PACKS)
    }


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
