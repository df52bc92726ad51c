"""Write a mission's page."""

from collections.abc import Sequence

from missiondeck.model import Mission, has_choices_to_make
from missiondeck.present import diagrams, mission_view
from missiondeck.site.page import PackPageContext, Page
from missiondeck.site.pages.choices import DIAGRAM_POINTS, combined_diagrams, option_diagrams


def mission_page(
    pack_context: PackPageContext,
    mission: Mission,
    template: str = "mission.md",
    others: Sequence[Page] = (),
) -> Page:
    """`others` are the pack's pages to link to."""
    context, corrected = pack_context.render_context(mission.id), pack_context.loaded.corrected.pack
    view, played = mission_view(context, mission), corrected.mission(mission.id) or mission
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
        diagrams=diagrams(corrected, played, DIAGRAM_POINTS),
        option_diagrams=option_diagrams(corrected, played),
        combined_diagrams=combined_diagrams(corrected, played),
        has_choices=has_choices_to_make(played),
    )
