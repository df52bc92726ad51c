"""Draw the diagrams of a mission's options, and gather the choices that a pack's missions share."""

import math
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from itertools import product

from missiondeck.model import Mission, OfferedOption, Pack, all_options, options_of, with_option
from missiondeck.present import ChoiceView, Diagram, choice_view, diagrams, option_view
from missiondeck.releases import option_cards
from missiondeck.site.page import PackPageContext

DIAGRAM_POINTS = 300
_MOST_COMBINATIONS = 24
Drawn = dict[str, tuple[Diagram, ...]]


def option_diagrams(pack: Pack, mission: Mission) -> Drawn:
    """By the option's id. The pack and mission are as corrected."""
    return {each.id: _drawn(pack, mission, [each]) for each in all_options(pack, mission) if each.option.has_map}


def combined_diagrams(pack: Pack, mission: Mission) -> Drawn:
    """Where several choices change the board: each way that they can go, by the ids of the options that do."""
    shared = (choice for choice in mission.choices if choice.is_single and not choice.is_personal)
    mapped = ([each for each in options_of(pack, mission, choice) if each.option.has_map] for choice in shared)
    ways = [options for options in mapped if options]
    if len(ways) < 2 or math.prod(map(len, ways)) > _MOST_COMBINATIONS:
        return {}
    return {" ".join(each.id for each in way): _drawn(pack, mission, way) for way in product(*ways)}


def _drawn(pack: Pack, mission: Mission, options: Iterable[OfferedOption]) -> tuple[Diagram, ...]:
    played = reduce(with_option, (each.option for each in options), mission)
    return diagrams(pack, played.model_copy(update={"stages": ()}), DIAGRAM_POINTS)


def shared_choices(pack_context: PackPageContext) -> tuple[list[ChoiceView], Drawn]:
    """Those with options that have a card for all missions, and the diagrams of those options."""
    loaded, context = pack_context.loaded, pack_context.render_context("setup")
    views: dict[str, ChoiceView] = {}
    for card in (card for card in option_cards(loaded.to_play).values() if card.is_shared):
        view = views.get(card.offered.choice.id) or choice_view(context, card.mission, card.offered.choice)
        known = view.options if view.id in views else ()
        views[view.id] = replace(view, options=(*known, option_view(context, card.mission, card.offered)))
    mapped = (
        card for card in option_cards(loaded.corrected).values() if card.is_shared and card.offered.option.has_map
    )
    return [*views.values()], {
        card.offered.id: _drawn(loaded.corrected.pack, card.mission, [card.offered]) for card in mapped
    }
