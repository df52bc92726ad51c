"""Read an SVG, refuse one that would take too long to draw, and publish it so that it can run no script."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element, ParseError, fromstring

from missiondeck.present.pictures.errors import UNREADABLE, PictureError
from missiondeck.present.templates import render
from missiondeck.support import limits

_AS_PNG = "Export it as a PNG."
_REFERENCE = re.compile(r"""url\(\s*["']?#([^\s"')]{1,200})""")
_LENGTH = re.compile(r"\s*(\d{1,9}(?:\.\d*)?|\.\d+)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS_TO = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_UNSIZED = (300.0, 150.0)  # what a browser takes
_FULL_WIDTH = 900.0  # for one that has a shape but no size, and so fills its place
# A file that holds nothing but these is only a drawing.
_NAMESPACES = ("", "{http://www.w3.org/2000/svg")
_DRAWING = """svg g defs symbol use title desc path rect circle ellipse line polyline polygon text tspan textPath
    linearGradient radialGradient stop pattern clipPath mask marker style""".split()  # noqa: SIM905
_MORE_THAN_ELEMENTS = re.compile(rb"""<\?(?!xml )|<!DOCTYPE|\x00|encoding\s*=\s*["'](?!utf-8)""", re.IGNORECASE)


def is_svg(data: bytes) -> bool:
    return data[:1000].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def svg_size(data: bytes) -> tuple[float, float]:
    """Across and down, in pixels. Raises `PictureError` for one that cannot be drawn."""
    root = _parsed(data)
    _PartCounter(root).count(root)
    return _size(root)


def without_script(data: bytes) -> bytes:
    """A plain drawing stays as it is. Any other goes whole inside a plain one, as an `image`.

    A browser runs no script in an image and loads nothing for it, even when the outer file is opened by itself. So
    nothing has to be found and removed, and the picture looks as it did.
    """
    root = _parsed(data)
    if not _MORE_THAN_ELEMENTS.search(data) and all(map(_is_plain, root.iter())):
        return data
    across, down = (round(side, 3) for side in _size(root))
    return render("site/picture.svg", across=across, down=down, data=base64.b64encode(data).decode()).encode()


def _is_plain(element: Element) -> bool:
    namespace, _, tag = element.tag.rpartition("}")
    has_handler = any(_local(name).lower().startswith(("on", "base")) for name in element.attrib)
    links_out = any(not link.startswith("#") for link in _links(element))
    return namespace in _NAMESPACES and tag in _DRAWING and not has_handler and not links_out


def _parsed(data: bytes) -> Element:
    if len(data) > limits.SVG_BYTES:
        raise PictureError(f"is an SVG of more than {limits.SVG_BYTES:,} bytes", _AS_PNG)
    if data.count(b"<") > 2 * limits.SVG_PARTS:
        raise _too_many_parts()
    with suppress(ParseError, LookupError, ValueError):
        if _local((root := fromstring(data)).tag) == "svg":
            return root
    raise PictureError(*UNREADABLE)


def _too_many_parts() -> PictureError:
    return PictureError(f"is an SVG of more than {limits.SVG_PARTS:,} parts, counting each use of one", _AS_PNG)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _links(element: Element) -> list[str]:
    return [value.strip() for name, value in element.attrib.items() if _local(name) == "href"]


def _size(root: Element) -> tuple[float, float]:
    lengths = (_LENGTH.fullmatch(root.get(name, "")) for name in ("width", "height"))
    across, down = (float(length[1]) * _PIXELS_TO[length[2]] if length else 0 for length in lengths)
    wide, deep = _UNSIZED
    with suppress(ValueError):
        *_, first, second = map(float, root.get("viewBox", "").replace(",", " ").split())
        if 0 < first < 1e9 and 0 < second < 1e9:
            wide, deep = _FULL_WIDTH, _FULL_WIDTH * second / first
    return across or (down * wide / deep if down else wide), down or (across * deep / wide if across else deep)


class _PartCounter:
    """Counts what has to be drawn: a part that is used in ten places counts ten times."""

    def __init__(self, root: Element) -> None:
        self._counts: dict[Element, int] = {}
        self._pixels = 0
        self._by_id: dict[str, list[Element]] = defaultdict(list)
        for element in root.iter():
            if "id" in element.attrib and not element.tag.endswith("Gradient"):
                self._by_id[element.attrib["id"]].append(element)
        self._styled = _styled_references(root, set(self._by_id))

    def count(self, element: Element, depth: int = 0) -> int:
        if depth > limits.SVG_NESTING:
            problem = f"is an SVG with a part that uses itself, or with parts more than {limits.SVG_NESTING} deep"
            raise PictureError(problem, _AS_PNG)
        if element not in self._counts:
            inner = sum(self.count(each, depth + 1) for each in (*element, *self._used_by(element)))
            self._counts[element] = 1 + inner + sum(self._embedded(element, depth))
        if self._counts[element] > limits.SVG_PARTS:
            raise _too_many_parts()
        return self._counts[element]

    def _used_by(self, element: Element) -> Iterator[Element]:
        names = [name for value in element.attrib.values() for name in _REFERENCE.findall(value)]
        names += [link[1:] for link in _links(element) if link.startswith("#") and _local(element.tag) == "use"]
        for name in (*names, *self._styled.get(element, ())):
            yield from self._by_id.get(unquote(name), ())

    def _embedded(self, element: Element, depth: int) -> Iterator[int]:
        """The parts of each picture that is stored in it."""
        is_drawn = _local(element.tag) in ("image", "use", "feImage")
        for link in (link for link in _links(element) if is_drawn and link and not link.startswith("#")):
            if is_svg(data := _stored_in(link)):
                yield _PartCounter(root := _parsed(data)).count(root, depth + 1)
                continue
            from missiondeck.present.pictures.bitmaps import pixels_in

            self._pixels += pixels_in(data)
            if self._pixels > limits.PICTURE_PIXELS:
                raise PictureError(f"holds more than {limits.PICTURE_PIXELS:,} pixels", _AS_PNG)


def _stored_in(link: str) -> bytes:
    kind, _, stored = link.partition(",")
    if not kind.lower().startswith("data:"):
        help = "A picture must be whole in itself. Embed what it links to, or export it as a PNG."
        raise PictureError("cannot be drawn, as it links to another file or to the web", help)
    try:
        return base64.b64decode(unquote_to_bytes(stored) + b"==") if "base64" in kind else unquote_to_bytes(stored)
    except ValueError:
        raise PictureError(*UNREADABLE) from None


def _styled_references(root: Element, ids: set[str]) -> dict[Element, list[str]]:
    """The parts that a stylesheet makes each element use, such as patterns and masks."""
    css = "".join(each.text or "" for each in root.iter() if _local(each.tag) == "style")
    if not ids.intersection(_REFERENCE.findall(css)):
        return {}
    import cssselect2

    matcher = cssselect2.Matcher()
    for selectors, _, body in (rule.rpartition("{") for rule in css.split("}")):
        if names := ids.intersection(_REFERENCE.findall(body)):
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(selectors.rpartition("{")[2]):
                    matcher.add_selector(selector, names)
    elements = cssselect2.ElementWrapper.from_xml_root(root).iter_subtree()
    return {each.etree_element: [name for *_, names in matcher.match(each) for name in names] for each in elements}
