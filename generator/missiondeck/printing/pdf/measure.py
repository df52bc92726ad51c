"""Measure how full a page is, and find any words that stick out of their place.

This is the only module that reads WeasyPrint's boxes, which are not part of its documented interface.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

POINT = 0.75  # of a CSS pixel
_LEEWAY = 1.0


@dataclass(frozen=True)
class PageMeasurement:
    """Heights in points. `closing` is the part of `used` that sinks to the foot."""

    room: float
    used: float
    closing: float
    spills: tuple[str, ...]


def measure(page: Any) -> PageMeasurement:
    whole = page._page_box
    flow, *margins = whole.children
    top, boxes = whole.content_box_y(), list(flow.descendants())
    solid = (box for box in boxes if _is_line(box) or _has_class(box, "whole"))
    spills = [*_spills(flow, whole, flow), *(words for margin in margins for words in _spills(margin, margin, margin))]
    return PageMeasurement(
        room=whole.height * POINT,
        used=(max(map(_bottom, solid), default=top) - top) * POINT,
        closing=sum(box.margin_height() for box in boxes if _has_class(box, "sinks")) * POINT,
        spills=tuple(spills),
    )


def sink(page: Any) -> None:
    """Move a closing block of class `sinks` to the foot of its page. CSS could do so only with a second layout."""
    whole = page._page_box
    for box in whole.children[0].descendants():
        if _has_class(box, "sinks"):
            box.translate(dy=max(0, whole.content_box_y() + whole.height - _bottom(box)))
            return


def _spills(box: Any, area: Any, block: Any) -> Iterator[str]:
    """Lines that leave the page's area, or are wider than the block or cell that holds them."""
    if box.is_absolutely_positioned():
        return
    if not _is_line(box):
        for child in getattr(box, "children", ()):
            yield from _spills(child, area, box)
        return
    words = "".join(getattr(each, "text", "") for each in box.descendants()).strip()
    left, top = area.content_box_x() - _LEEWAY, area.content_box_y() - _LEEWAY
    across = left <= box.position_x and box.position_x + box.width <= left + area.width + 2 * _LEEWAY
    down = top <= box.position_y and _bottom(box) <= top + area.height + 2 * _LEEWAY
    if words and not (across and down and box.width <= block.border_width() + _LEEWAY):
        yield words


def _bottom(box: Any) -> float:
    return float(box.border_box_y() + box.border_height())


def _is_line(box: Any) -> bool:
    return type(box).__name__ == "LineBox"


def _has_class(box: Any, name: str) -> bool:
    """Boxes that only wrap an element's lines name that element too, so they are passed over."""
    is_own = box.element is not None and type(box.style).__name__ != "AnonymousStyle"
    return is_own and name in box.element.get("class", "").split()
