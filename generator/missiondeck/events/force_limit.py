"""Read the number in a force limit, and keep a mission from stating a second limit."""

import re

from missiondeck.model import Fact, Mission, Prose, walk

_NUMBER = r"\d{1,3}(?:[, ]\d{3})+|\d+"
_USUAL_MEASURES = r"[A-Z]{2,4}\d?|(?i:points|pts)"


def number_in(limit: str, mission: Mission) -> tuple[int, str] | None:
    """The most that a force may be worth, and its measure. "3 units" has none, nor has "300, or 400 to attack"."""
    own = (
        f"(?i:{re.escape(each.unit_values)})"
        for _, each in walk(mission)
        if isinstance(each, Fact) and each.unit_values
    )
    measures = "|".join((*own, _USUAL_MEASURES))
    match = re.fullmatch(rf"(?P<most>{_NUMBER}) ?(?P<measure>{measures})?(?P<rest>\.?|[.,;]\s.*)", limit, re.DOTALL)
    if not match or len(match["most"]) > len("999,999,999"):
        return None
    most, *others = (re.sub(r"\D", "", each) for each in re.findall(_NUMBER, f"{match['most']}; {match['rest']}"))
    is_highest = all((len(each), each) <= (len(most), most) for each in others)
    return (int(most), match["measure"] or "") if is_highest else None


def without_limits(mission: Mission) -> Mission:
    """The mission, saying nothing of what players may bring."""
    silent = {"forces": Prose()}
    choices = tuple(
        choice.model_copy(update={"options": tuple(option.model_copy(update=silent) for option in choice.options)})
        for choice in mission.choices
    )
    return mission.model_copy(update={**silent, "choices": choices})
