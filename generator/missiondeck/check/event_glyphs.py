"""Warn of characters in an event's file that would stop its sheets from being printed."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from missiondeck.check.pictures_and_fonts import first_missing, own_font
from missiondeck.load import EVENTS
from missiondeck.model import walk
from missiondeck.present import MISSING_GLYPH_HELP
from missiondeck.support import Finding

if TYPE_CHECKING:
    from missiondeck.events import Events


def event_glyph_findings(events: "Events") -> Iterator[Finding]:
    """Each round's sheet is set in the typeface of its own pack."""
    for each in events.all:
        if not (plan := each.plan):
            continue
        fonts = dict.fromkeys(own_font(pin.loaded.printed.pack, pin.loaded.files) for pin in plan.pins)
        missing = (found for font in fonts for found in first_missing(walk(plan.event), font))
        for path, character, message in dict.fromkeys(missing):
            at = each.source.at(path, character)
            yield Finding("missing-glyph", at, message, MISSING_GLYPH_HELP, "warning", EVENTS)
