"""Where the editor's sources are, and how files are read and packed."""

import gzip
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
REPOSITORY = SOURCE.parent
NODE_MODULES = REPOSITORY / "node_modules"
KEPT = REPOSITORY / "build" / "editor"  # downloads, and what is slow to make

Files = dict[str, bytes]


def read_folder(folder: Path, pattern: str = "**/*") -> Files:
    found = (path for path in sorted(folder.glob(pattern)) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def under(folder: str, files: Mapping[str, bytes]) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def zipped(files: Mapping[str, bytes], compress: bool = True) -> bytes:
    """Its entries are dated 1980, so the same files give the same bytes and browsers keep their copy."""
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if compress else zipfile.ZIP_STORED)
    return out.getvalue()


def packed(files: Mapping[str, bytes]) -> bytes:
    """A zip that is compressed as a whole, which makes it smaller and lets the browser unpack it as it arrives."""
    return gzip.compress(zipped(files, compress=False), compresslevel=6, mtime=0)


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {entry.filename: archive.read(entry) for entry in archive.infolist() if not entry.is_dir()}
