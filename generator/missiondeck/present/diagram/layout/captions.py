"""Name things in a diagram and in its legend."""

from dataclasses import dataclass

from missiondeck.board import BoardPlan, Thing, is_fixed
from missiondeck.model import Building, Exit, Formula, Marker, Placement, Zone, pick
from missiondeck.present.wording.places import Places, feature_title, in_figures
from missiondeck.support import listed, show_number, turn_span

# Groups whose names are longer than this are left to the rules.
_LONGEST = 36


@dataclass(frozen=True)
class Caption:
    """`label` is a line of the legend. Where `caption` fits in the picture, `summary`, if any, stands in for it."""

    label: str
    caption: str = ""
    summary: str = ""


def caption_of(plan: BoardPlan, places: Places, things: tuple[Thing, ...]) -> Caption:
    area, side = things[0].area, things[0].side
    if isinstance(area, Placement):
        return _placed(plan, places, things)
    if isinstance(area, Exit):
        summary = f"{side.name if side else ''} exit"
        span = turn_span(area.from_turn, area.to_turn) if len(things) == 1 else ""
        return Caption(f"{summary} {span}".strip())
    label = ", ".join(dict.fromkeys(_titled(plan, thing) for thing in things))
    if (isinstance(area, Building | Marker) and is_fixed(area)) or (isinstance(area, Marker) and area.enter):
        return Caption(label)
    return Caption(label, label, "" if is_fixed(area) else "May be placed here")


def _titled(plan: BoardPlan, thing: Thing) -> str:
    area = thing.area
    if isinstance(area, Building):
        stats = ((pick(plan.pack.stats, key), key, value) for key, value in area.stats.items())
        values = (f"{stat.name if stat else key}\u00a0{show_number(value)}" for stat, key, value in stats)
        return ", ".join((_counted(area.name or "Building", area), *values))
    return _counted(feature_title(area), area) if isinstance(area, Marker | Zone) else area.name


def _counted(name: str, area: Marker | Zone | Building) -> str:
    """What is drawn one by one needs no number, and a formula is too long for a caption."""
    if area.count in (None, 1) or isinstance(area.count, Formula) or (not isinstance(area, Zone) and is_fixed(area)):
        return name
    return f"{name} ×{in_figures(area.count or 1)}"


def _placed(plan: BoardPlan, places: Places, things: tuple[Thing, ...]) -> Caption:
    """A side's only placement is named after the side. One of several says which units it is for, and when."""
    areas = [thing.area for thing in things if isinstance(thing.area, Placement)]
    side = things[0].side
    peers = [thing.area for thing in plan.things if thing.side is side and isinstance(thing.area, Placement)]
    owner, action = side.name if side else "", "entry" if areas[0].enter else "set-up"
    summary = f"{owner} {action}"
    is_phased = any(turn > 1 for peer in peers for turn in peer.turns)
    when = _turns(sorted({turn for area in areas for turn in area.turns})) if is_phased else ""
    if all(area.each_turn for area in areas):
        when = f"each of {when}" if when.startswith("turns") else when or "each turn"
    if len(peers) == len(areas):
        return Caption(", ".join(filter(None, (summary, when))))
    who = _who(places, areas)
    caption = ", ".join(filter(None, (who, when)))
    if who and all(area.groups and not area.name for area in areas):
        label = who if is_fixed(areas[0]) else ", ".join(filter(None, (f"{who} {action}", when)))
    else:
        label = f"{summary}{': ' if who else ', '}{caption}" if caption else summary
    return Caption(label, caption[:1].upper() + caption[1:], owner if is_fixed(areas[0]) else summary)


def _who(places: Places, areas: list[Placement]) -> str:
    """Their name, up to any aside in it, or else their groups."""
    names = {area.name.partition(", ")[0] for area in areas}
    groups = {listed(places.named(group).partition(" (")[0] for group in area.groups) for area in areas}
    return next((name for each in (names, groups) if len(each) == 1 for name in each if 0 < len(name) <= _LONGEST), "")


def _turns(turns: list[int]) -> str:
    if len(turns) > 1 and turns[-1] - turns[0] == len(turns) - 1:
        return f"turns {turns[0]}–{turns[-1]}"
    return f"turn{'s' * (len(turns) > 1)} {listed(turns)}" if turns else ""
