"""A named place in a PDF."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Bookmark:
    """`level` counts from 1, and `page` from 0. `top` is in points from the foot, or 0 for the whole page."""

    level: int
    label: str
    page: int
    top: float = 0
