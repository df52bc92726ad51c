"""Choose the reader for a file, or say why there is none and what to do."""

import json
import re
from pathlib import PurePosixPath

from missiondeck.importing.document import Block, Document, Words
from missiondeck.importing.readers.lines import blocks_from_lines
from missiondeck.importing.readers.markdown import read_markdown
from missiondeck.support import UsageError, limits

_SAVE_AS = "Open it in your word processor, save it as Word (.docx), and import that."
_COPY = "Copy its text into a .txt file, and import that."
# By how the file starts, whatever it is called.
_OTHER_FORMATS = {
    rb"%PDF-": "is a PDF. Import the document that it was made from, or copy its text into a .txt file.",
    rb"\xd0\xcf\x11\xe0": "is an old Word file (.doc), or has a password. Save it as .docx with none, and import that.",
    rb"\{\\rtf": f"is Rich Text (.rtf). {_SAVE_AS}",
    rb"(?s)PK.{28}mimetypeapplication/vnd\.oasis": f"is an OpenDocument file. {_SAVE_AS}",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "is a picture, whose words cannot be read. Import a document with the text.",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype html|html|\?xml)": f"is a web page or XML. {_COPY}",
}
_OTHER_ENDINGS = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), _SAVE_AS),
    **dict.fromkeys((".yaml", ".yml"), "If it is a mission already, put it in the pack's missions folder."),
    ".gdoc": "In Google Docs, choose File, Download, Microsoft Word (.docx), and import that.",
    ".pdf": _COPY,
}
_MARKDOWN = re.compile(r"^#{2,6} \S|\A\s*# [^\W\d]|^# [A-Z]|^\*\*[^*\n]+\*\*", re.MULTILINE)


def refuse_large(name: str, size: int) -> None:
    if size > limits.PICTURE_BYTES:
        raise UsageError(
            f"{name} is larger than the limit of {limits.PICTURE_BYTES:,} bytes. Split it, or take out its pictures."
        )


def read_document(name: str, data: bytes) -> Document:
    refuse_large(name, len(data))
    ending = PurePosixPath(name).suffix.lower()
    for start, problem in _OTHER_FORMATS.items():
        if re.match(start, data):
            raise UsageError(f"{name} {problem}")
    if data and (data.startswith(b"PK\x03\x04") or ending == ".docx") and ending != ".pages":
        from missiondeck.importing.readers.word import read_word  # mammoth is slow to import

        document = read_word(name, data)
    elif ending in _OTHER_ENDINGS:
        raise UsageError(f"{name} is not a .docx, .md or .txt file. {_OTHER_ENDINGS[ending]}")
    else:
        document = _read_text(name, _decoded(name, data), ending in (".md", ".markdown"))
    if not any(re.search(r"\w", block.all_text) for block in document.blocks):
        scans = " Words in pictures cannot be read." if document.pictures else ""
        raise UsageError(f"{name} has no text in it.{scans} Check that it is the right file, and that it was saved.")
    return document


def _decoded(name: str, data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UsageError(
            f"{name} is not UTF-8 text: line {line} has the byte 0x{data[error.start]:02X}. "
            "Save it again, and choose the encoding UTF-8."
        ) from None
    if "\0" in text:
        raise UsageError(f"{name} is not text. Import a .docx, .md or .txt file.")
    return "\n".join(text.splitlines())


def _read_text(name: str, text: str, is_markdown: bool) -> Document:
    if len(re.sub(r"data:image/[\w+]+;base64,[\w+/=]+", "", text)) > limits.IMPORT_CHARACTERS:
        raise UsageError(f"{name} has more than {limits.IMPORT_CHARACTERS:,} characters. Import it in parts.")
    if is_markdown or _MARKDOWN.search(text):
        return read_markdown(text)
    lines = text.split("\n")
    blocks = [
        Block("paragraph", Words.of(line), follows=bool(before.strip()))
        for before, line in zip(["", *lines], lines, strict=False)
    ]
    return Document(blocks_from_lines(blocks, may_be_wrapped=True))
