"""Measure and scale bitmaps: with Pillow on a computer, and without it in the editor."""

import sys

if sys.platform == "emscripten":
    from missiondeck.present.pictures.bitmaps.undecoded import bitmap_size, pixels_in, scaled
else:
    from missiondeck.present.pictures.bitmaps.decoded import bitmap_size, pixels_in, scaled

__all__ = ["bitmap_size", "pixels_in", "scaled"]
