"""Compare the names of files however a system stores them, and tell which files are nobody's work."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal

# Windows allows no straight double quote in a name, so every kind of quote is read as an apostrophe.
_PLAIN = str.maketrans('"\u2018\u2019\u201c\u201d', "'''''", "\u200b\u00ad\ufeff")
_SYSTEM_FOLDER = re.compile(r"\..*|__MACOSX|@eaDir|\$RECYCLE\.BIN", re.IGNORECASE | re.DOTALL)
_LEFT_BEHIND = re.compile(
    r".*~|#.*#|~\$.*|.*\.(bak\d*|old|orig|rej|swp|tmp|save|autosave)|(eh)?thumbs\.db|desktop\.ini|icon\r|.*zone\.identifier",
    re.IGNORECASE,
)

Reason = Literal[
    "outside", "linked folder", "broken link", "special", "bad name", "large", "loose", "no pack", "unused"
]


@dataclass(frozen=True)
class Unread:
    """A file or a folder, named from the project's folder, and why it is not read."""

    file: str
    reason: Reason


def plain_file_name(name: str) -> str:
    """The name as it would be typed: with its accents joined to their letters, and plain quotes and spaces."""
    return re.sub(r"\s", " ", unicodedata.normalize("NFC", name.translate(_PLAIN)))


def is_system_folder(name: str) -> bool:
    """Whether a folder of this name is hidden, or made by a system or an archiver."""
    return bool(_SYSTEM_FOLDER.fullmatch(name))


def is_clutter(path: str) -> bool:
    """Whether the file at this path is hidden, an editor's backup, or a system's own."""
    parts = path.split("/")
    return any(map(is_system_folder, parts)) or bool(_LEFT_BEHIND.fullmatch(parts[-1]))
