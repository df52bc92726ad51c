"""Describe a mission's choices and goals as facts and values, so that formulas that read them are worded alike."""

from missiondeck.model import Band, Choice, Fact, Goal, Mission, Pack, Value, options_of, squash

_MOST_SPELT_OUT = 6  # options


def choice_as_fact(pack: Pack, mission: Mission, choice: Choice) -> Fact:
    names = tuple(each.option.name for each in options_of(pack, mission, choice))
    if choice.is_number:
        ask = f"Figure {'rolled' if choice.dice else 'chosen'} for {choice.name}"
        return Fact.model_construct(id=choice.id, ask=ask, number=choice.number or Band(None, None))
    if choice.is_single:
        return Fact.model_construct(id=choice.id, ask=choice.name, one_of=names)
    return Fact.model_construct(id=choice.id, ask="Taken?", things=names)


def goal_as_fact(goal: Goal) -> Fact:
    return Fact.model_construct(id=goal.id, ask=f"Is the goal \u201c{goal.name}\u201d met?")


def values_of(mission: Mission) -> tuple[Value, ...]:
    """The mission's own values, and for each that options define, one that gives it option by option."""
    values = {value.id: value for value in mission.scoring.values}
    for choice in (each for each in mission.choices if each.is_single):
        given = [(option, value) for option in choice.options if option.scoring for value in option.scoring.values]
        for key, first in {value.id: value for _, value in given}.items():
            cases = [(option, value.value) for option, value in given if value.id == key]
            is_whole = len(cases) == len(choice.options) and not choice.optional
            last = cases.pop()[1] if is_whole else values[key].value if key in values else "0"
            owner = "us." if choice.is_personal else ""
            tests = (f"({it}) if {owner}{squash(choice.id)} == {squash(option.id)} else " for option, it in cases)
            text = "" if len(cases) <= _MOST_SPELT_OUT else f"Each option for {choice.name} gives its own."
            values[key] = first.model_copy(update={"value": f"{''.join(tests)}({last})", "text": text})
    return tuple(values.values())
