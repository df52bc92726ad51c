"""Write a mission's page."""

from collections.abc import Sequence

from missiondeck.model import Mission
from missiondeck.present import diagrams, mission_view
from missiondeck.site.page import PackPageContext, Page

_DIAGRAM_POINTS = 300


def mission_page(
    pack_context: PackPageContext,
    mission: Mission,
    template: str = "mission.md",
    others: Sequence[Page] = (),
) -> Page:
    """`others` are the pack's pages to link to."""
    context, corrected = pack_context.render_context(mission.id), pack_context.loaded.corrected.pack
    view = mission_view(context, mission)
    return pack_context.page(
        mission.id,
        template,
        mission.name,
        about=view.goal.striptags(),
        mission=view,
        others=others,
        source=mission.source,
        image=mission.image,
        variant_of=context.names.find(mission.extends or "", ("mission",)),
        diagrams=diagrams(corrected, corrected.mission(mission.id) or mission, _DIAGRAM_POINTS),
    )
