"""Say how long a game lasts, and on which turns a thing happens."""

from missiondeck.model import Dice, Mission
from missiondeck.support import listed, turn_span


def turns_in_brief(mission: Mission) -> str:
    """Such as 6, "5 or 6", D3+3 or "No limit". Nothing, for a mission that says nothing."""
    own, limits = mission.turns, _limits(mission)
    rolled = [end.from_turn or 1 for end in mission.scoring.ends if end.dice]
    if isinstance(own, Dice) and not limits:
        return str(own)
    if isinstance(own, Dice):
        return listed([*sorted(limits), own], "or")
    if rolled and not limits:
        return f"{min(rolled)} or more"
    if rolled and min(rolled) < max(limits):
        first = min(*rolled, *limits)
        return f"{first} {'or' if max(limits) == first + 1 else 'to'} {max(limits)}"
    return listed(sorted(limits), "or") if limits else str(own or "").capitalize()


def turn_limit(mission: Mission) -> tuple[str, str] | None:
    """The turn limit as a way for the game to end: its line, and anything more to say."""
    given = [f"{option.turns} in {option.name}" for each in mission.choices for option in each.options if option.turns]
    own = mission.turns if isinstance(mission.turns, int | Dice) and _own_limit_can_stand(mission) else None
    if given:
        lengths = listed(given).replace(" in ", " turns in ", 1)
        return "The last turn is over", f"The game lasts {lengths}{f', otherwise {own}' if own else ''}."
    if isinstance(own, Dice):
        return "The last turn is over", f"Roll {own} before the game for the number of turns."
    return (f"Turn {own} is over", "") if own else None


def _limits(mission: Mission) -> set[int]:
    given = {option.turns for choice in mission.choices for option in choice.options if option.turns}
    return given | {mission.turns} if isinstance(mission.turns, int) and _own_limit_can_stand(mission) else given


def _own_limit_can_stand(mission: Mission) -> bool:
    """Not if a choice must be made, and each of its options has its own."""
    must = (each for each in mission.choices if each.options and not each.optional and not each.only_if)
    return not any(all(option.turns for option in choice.options) for choice in must)


def each_turn(first: int | None, last: int | None) -> str:
    """Such as "each turn from turn 2", or "each of turns 2 to 5"."""
    if first and last:
        return (
            f"turn {first}" if first == last else f"each of turns {first} {'and' if last == first + 1 else 'to'} {last}"
        )
    return f"each turn {turn_span(first, last)}".strip()
