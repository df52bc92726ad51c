"""A mission comes in; its page goes out."""

from collections.abc import Sequence

from missiondeck.diagram.draw import diagrams
from missiondeck.model.mission import Mission
from missiondeck.present.mission import mission_view
from missiondeck.present.reader import Reader
from missiondeck.site.page import Page, Shelf

_DIAGRAM_POINTS = 300


def mission_page(
    shelf: Shelf,
    mission: Mission,
    reader: Reader | None = None,
    template: str = "mission.md",
    others: Sequence[Page] = (),
) -> Page:
    """`others` are the pack's pages to link to.

    A `template` that adds to the page brings the `reader` of what it adds, so that all the errata are shown.
    """
    reader, corrected = reader or shelf.reader(mission.id), shelf.loaded.corrected.pack
    view = mission_view(reader, mission)
    return shelf.page(
        mission.id,
        template,
        mission.name,
        about=view.goal.striptags(),
        mission=view,
        others=others,
        source=mission.source,
        image=mission.image,
        variant_of=reader.names.find(mission.extends or "", ("mission",)),
        diagrams=diagrams(corrected, corrected.mission(mission.id) or mission, _DIAGRAM_POINTS),
    )
