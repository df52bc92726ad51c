"""Read what mammoth leaves out of a Word file: automatic numbers, simple fields, inherited styles and stray text."""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

_WITH_TEXT = re.compile(r"word/(document\d*|header\d*|footer\d*|footnotes|endnotes|comments|diagrams/data\d*)\.xml")
_BODY = re.compile(r"word/(document\d*|footnotes|endnotes)\.xml")
_ROMAN = (("C", 100), ("XC", 90), ("L", 50), ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1))


@dataclass(frozen=True)
class WordStyle:
    """`rank` is its level as a heading, if it is one."""

    rank: int | None = None
    bold: bool = False
    italic: bool = False
    size: float = 0


def _value(element: Element | None, path: str = ".", name: str = "val") -> str | None:
    """An attribute, in either of the namespaces that Word uses. It is empty if only its element is there."""
    found = None if element is None else element.find(re.sub(r"(\w+)", r"{*}\1", path))
    if found is None:
        return None
    return next((value for key, value in found.attrib.items() if key.rpartition("}")[2] == name), "")


class WordFile:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._styles = {_value(each, name="styleId"): each for each in self._part("styles").findall("{*}style")}
        numbering = self._part("numbering")
        self._lists = {_value(each, name="numId"): each for each in numbering.findall("{*}num")}
        self._kinds = {_value(each, name="abstractNumId"): each for each in numbering.findall("{*}abstractNum")}
        self._counts: dict[str | None, dict[int, int]] = defaultdict(dict)
        self._begun: set[tuple[str | None, int]] = set()

    def _part(self, name: str) -> Element:
        path = f"word/{name}.xml"
        return ElementTree.fromstring(self._archive.read(path)) if path in self._archive.namelist() else Element("none")

    def _inherited(self, style_id: str | None, path: str) -> str | None:
        for _ in range(20):  # styles may be based on each other in a circle
            style = self._styles.get(style_id)
            if style is None or (value := _value(style, path)) is not None:
                return None if style is None else value
            style_id = _value(style, "basedOn")
        return None

    def style(self, style_id: str | None) -> WordStyle:
        name = (_value(self._styles.get(style_id), "name") or style_id or "").lower()
        outline = self._inherited(style_id, "pPr/outlineLvl") or "9"
        named = re.fullmatch(r"heading ?(\d)", name)
        rank = 0 if name == "title" else int(named[1]) if named else int(outline) + 1 if outline != "9" else None
        bold, italic = (self._inherited(style_id, f"rPr/{key}") not in (None, "0", "false") for key in "bi")
        return WordStyle(rank, bold, italic, float(self._inherited(style_id, "rPr/sz") or 0) / 2)

    def paragraphs(self) -> Iterator[str]:
        """The text of every paragraph, wherever in the file it is."""
        for name in filter(_WITH_TEXT.fullmatch, self._archive.namelist()):
            root = ElementTree.fromstring(self._archive.read(name))
            yield from ("".join(_own_text(paragraph)) for paragraph in root.iterfind(".//{*}p"))

    def spelt_out(self) -> io.BytesIO:
        """The file again, with automatic numbers and the results of fields as ordinary text."""
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as written:
            for name in dict.fromkeys(self._archive.namelist()):
                data = self._archive.read(name)
                written.writestr(name, self._spelt_out(data) if _BODY.fullmatch(name) else data)
        return copy

    def _spelt_out(self, xml: bytes) -> bytes:
        root = ElementTree.fromstring(xml)
        space = root.tag.partition("}")[0] + "}"
        for field in root.iter(f"{space}fldSimple"):
            field.tag = f"{space}smartTag"  # which mammoth reads through
        for both in root.findall(".//{*}Fallback/.."):  # or a text box's list would be counted twice
            both[:] = both.findall("{*}Fallback")
        for paragraph in list(root.iter(f"{space}p")):
            if (label := self._label(paragraph)) and "".join(_own_text(paragraph)).strip():
                run = Element(f"{space}r")
                ElementTree.SubElement(run, f"{space}t").text = f"{label} "
                paragraph.insert(1, run)
        return bytes(ElementTree.tostring(root, encoding="utf-8"))

    def _label(self, paragraph: Element) -> str:
        """The bullet or number that Word shows before a paragraph."""
        style = _value(paragraph, "pPr/pStyle")
        list_id, level = (
            _value(paragraph, f"pPr/numPr/{key}") or self._inherited(style, f"pPr/numPr/{key}")
            for key in ("numId", "ilvl")
        )
        depth, own = int(level or 0), self._lists.get(list_id)
        kind_id = _value(own, "abstractNumId")
        if own is None or kind_id not in self._kinds:
            return ""
        levels = {int(_value(each, name="ilvl") or 0): each for each in self._kinds[kind_id].findall("{*}lvl")}
        if _value(levels.get(depth), "numFmt") in ("bullet", None):
            return "•"
        counts = self._counts[kind_id]
        counts[depth] = counts.get(depth, int(_value(levels[depth], "start") or 1) - 1) + 1
        for override in own.findall("{*}lvlOverride") if (list_id, depth) not in self._begun else ():
            if _value(override, name="ilvl") == str(depth) and (start := _value(override, "startOverride")):
                counts[depth] = int(start)
        self._begun.add((list_id, depth))
        self._counts[kind_id] = {each: count for each, count in counts.items() if each <= depth}

        def shown(match: re.Match[str]) -> str:
            return _number(counts.get(int(match[1]) - 1, 1), _value(levels.get(int(match[1]) - 1), "numFmt") or "")

        return re.sub(r"%(\d)", shown, _value(levels[depth], "lvlText") or "")


def _number(count: int, form: str) -> str:
    written = str(count)
    if form.endswith("Letter") and 0 < count <= 26:
        written = chr(ord("A") + count - 1)
    elif form.endswith("Roman") and 0 < count < 400:
        written = ""
        for letters, worth in _ROMAN:
            written, count = written + letters * (count // worth), count % worth
    return written.lower() if form.startswith("lower") else written


def _own_text(element: Element) -> Iterator[str]:
    """Less what was deleted or moved away, and the paragraphs of any text box in it."""
    for child in element:
        tag = child.tag.rpartition("}")[2]
        if tag == "t":
            yield child.text or ""
        elif tag in ("tab", "br", "cr", "noBreakHyphen", "sym", "footnoteReference", "endnoteReference"):
            yield " "
        elif tag not in ("p", "del", "moveFrom"):
            yield from _own_text(child)
