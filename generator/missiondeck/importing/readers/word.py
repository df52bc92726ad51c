"""Read a Word file (.docx), with its tables, footnotes, text boxes, links and pictures."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

import mammoth.docx
from mammoth import documents as word

from missiondeck.importing.document import Block, Document, Row, Style, Words, text_of
from missiondeck.importing.outline.section_names import section_kind
from missiondeck.importing.readers.lines import blocks_from_lines, with_header
from missiondeck.importing.readers.word_xml import WordFile
from missiondeck.support import UsageError, limits

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WIDEST = 63  # columns, as in Word


def read_word(name: str, data: bytes) -> Document:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_unreadable(name, archive)
            return _WordReader(WordFile(archive)).read()
    except UsageError:
        raise
    except Exception as error:  # a damaged file can fail anywhere in the zip, the XML or mammoth
        raise UsageError(
            f"{name} is damaged, or is not a Word file. Open it in your word processor, and save it again as .docx."
        ) from error


def _refuse_unreadable(name: str, archive: zipfile.ZipFile) -> None:
    if not any(each.startswith("word/") for each in archive.namelist()):
        raise UsageError(f"{name} is not a Word file. Import a .docx, .md or .txt file.")
    sizes = {each.filename: each.file_size for each in archive.infolist()}
    xml = sum(size for part, size in sizes.items() if part.endswith((".xml", ".rels")))
    if xml > limits.IMPORT_XML_BYTES or sum(sizes.values()) > 2 * limits.PICTURE_BYTES:
        raise UsageError(f"{name} is too long to import at once. Split it into smaller documents.")


class _WordReader:
    def __init__(self, file: WordFile) -> None:
        self._file, self._style = file, cache(file.style)
        self._source = mammoth.docx.read(file.spelt_out()).value
        self._document = Document()
        self._notes: list[Any] = []  # footnotes and endnotes, in the order of their marks
        self._shown = 0

    def read(self) -> Document:
        lines: list[Block] = []
        for element in self._source.children:
            blocks = list(self._blocks([element]))
            if getattr(element, "numbering", None) is None:  # a note follows its paragraph, but does not cut a list
                blocks += self._waiting_notes()
            lines += blocks
        self._document.blocks = blocks_from_lines([*lines, *self._waiting_notes()], may_be_wrapped=False)
        self._keep_the_rest(text_of(lines) + text_of(self._document.blocks))
        return self._document

    def _keep_the_rest(self, read: str) -> None:
        """Headers, comments, equations and shapes: any paragraph whose letters were not all read, in order."""

        def letters(text: str) -> str:
            return re.sub(r"[\W\d_⁰-⁹¹²³]+|struck out", "", Words.of(text).text)

        known = letters(read)
        missed = (text for text in dict.fromkeys(self._file.paragraphs()) if letters(text) not in known)
        self._document.extra = [Block("paragraph", Words.of(text).tidy()) for text in missed]

    def _waiting_notes(self) -> Iterator[Block]:
        while self._shown < len(self._notes):
            self._shown += 1
            body = self._flat(self._source.notes.resolve(self._notes[self._shown - 1]).body)
            yield Block("paragraph", Words.joined([Words.of(f"[{self._shown}]"), body], " "))

    def _blocks(self, elements: Iterable[Any]) -> Iterator[Block]:
        for element in elements:
            if isinstance(element, word.Table):
                yield from self._table(element)
            elif isinstance(element, word.Paragraph):
                yield from self._paragraph(element)
            else:
                yield Block("paragraph", self._words(element, Style()))

    def _paragraph(self, paragraph: Any) -> Iterator[Block]:
        style, name = self._style(paragraph.style_id), (paragraph.style_name or "").lower()
        is_heading = style.rank is not None
        words = self._words(paragraph, Style(bold=style.bold and not is_heading, italic=style.italic))
        if is_heading:
            yield Block("heading", words[2:] if words.text.startswith("• ") else words, rank=style.rank or 0)
        elif re.fullmatch(r"toc \d", name):
            yield Block("item", words, marker="•")
        elif "quote" in name:
            yield Block("quote", words)
        else:
            runs = (each for each in paragraph.children if isinstance(each, word.Run) and each.children)
            size = max((run.font_size or style.size for run in runs), default=0)
            depth = int(paragraph.numbering.level_index) if paragraph.numbering else 0
            for place, line in enumerate(words.split("\n")):
                yield Block("paragraph", line, depth=depth, follows=place > 0, size=size)

    def _table(self, table: Any) -> Iterator[Block]:
        rows = [
            [cell for cell in row.children if isinstance(cell, word.TableCell)]
            for row in table.children
            if isinstance(row, word.TableRow)
        ]
        labels = [_plain(row[0]).strip() for row in rows if len(row) == 2]
        is_form = len(labels) > 1 and sum(bool(section_kind(each)) for each in labels[1:]) * 2 >= len(labels)
        if is_form or self._is_only_layout(rows):
            for row in rows:
                for place, cell in enumerate(row):
                    if is_form and len(row) == 2 and place == 0:
                        yield Block("heading", self._flat(cell.children), rank=9)
                    else:
                        yield from self._blocks(cell.children)
            return
        while len(rows[0]) == 1:  # a title across the top
            title = self._flat(rows.pop(0)[0].children)
            yield Block("paragraph", title)
        yield Block("table", rows=with_header(list(self._grid(rows))))

    def _is_only_layout(self, rows: list[list[Any]]) -> bool:
        """Whether a table is a frame or columns for ordinary text."""
        inside = [each for row in rows for cell in row for each in cell.children]
        has_parts = any(
            isinstance(each, word.Table) or self._style(getattr(each, "style_id", None)).rank in (0, 1, 2, 3)
            for each in inside
        )
        return has_parts or len(rows) < 2 or all(len(row) < 2 for row in rows)

    def _grid(self, rows: list[list[Any]]) -> Iterator[Row]:
        """A cell that spans rows is repeated in each, and one that spans columns is followed by empty ones."""
        above: dict[int, tuple[Words, int]] = {}
        for index, row in enumerate(rows):
            cells: list[Words] = []
            for cell in [*row, None]:
                while len(cells) in above and above[len(cells)][1] > index:
                    cells.append(above[len(cells)][0])
                if cell is not None:
                    for words in [self._flat(cell.children), *[Words()] * (min(cell.colspan, _WIDEST) - 1)]:
                        above[len(cells)] = words, index + cell.rowspan
                        cells.append(words)
            if any(cells):
                yield tuple(cells)

    def _flat(self, elements: Iterable[Any]) -> Words:
        parts = (part for block in self._blocks(elements) for part in (block.words, *sum(block.rows, ())))
        return Words.joined(parts, " ").tidy()

    def _words(self, element: Any, style: Style) -> Words:
        if isinstance(element, word.Run):
            return self._run(element, style)
        if isinstance(element, word.Hyperlink):
            style = replace(style, link=element.href or "")
        if isinstance(element, word.HasChildren):
            return Words.joined(self._words(child, style) for child in element.children)
        if isinstance(element, word.Image):
            return self._picture(element)
        if isinstance(element, word.NoteReference):
            keys = [(each.note_type, each.note_id) for each in self._notes]
            if (element.note_type, element.note_id) not in keys:
                self._notes.append(element)
            return Words.of(
                f"[{[*keys, (element.note_type, element.note_id)].index((element.note_type, element.note_id)) + 1}]"
            )
        return Words.of(_plain(element), style)

    def _run(self, run: Any, style: Style) -> Words:
        own = self._style(run.style_id)
        style = replace(
            style, bold=style.bold or run.is_bold or own.bold, italic=style.italic or run.is_italic or own.italic
        )
        words = Words.joined(self._words(child, style) for child in run.children)
        if run.vertical_alignment == "superscript" and words.text.isdigit():  # or "turn 5" with a note would be turn 51
            return replace(words, text=words.text.translate(_RAISED))
        if run.is_strikethrough and words:
            return Words.joined([Words.of("(struck out: "), words, Words.of(")")])
        return words

    def _picture(self, image: Any) -> Words:
        try:
            with image.open() as file:
                return self._document.picture(file.read(), image.content_type or "unknown", image.alt_text or "")
        except (KeyError, ValueError, OSError):
            self._document.notes.append("A picture is linked to and is not in the document, so it was left out.")
            return Words.of(image.alt_text or "")


def _plain(element: Any) -> str:
    if isinstance(element, word.HasChildren):
        return "".join(map(_plain, element.children))
    if isinstance(element, word.Checkbox):
        return "[x]" if element.checked else "[ ]"
    return (
        str(element.value)
        if isinstance(element, word.Text)
        else {word.Tab: "\t", word.Break: "\n"}.get(type(element), "")
    )
