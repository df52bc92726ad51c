"""A choice that cannot be made as it is written.

It finds a roll that gives no option, or two; more options to take than there are; a `default` or a secondary objective
that does not exist; a value that some options give and others lack; and a secondary objective with `scoring` that no
choice deals, so that its points never count.

## Fails

```yaml
# missions/raid.yaml
name: Raid
choices:
  Light: {dice: D6, options: {Day: {rolls: 1-3}, Night: {rolls: 5-6}}}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
choices:
  Light: {dice: D6, options: {Day: {rolls: 1-4}, Night: {rolls: 5-6}}}
```
"""

from collections import Counter
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Choice, Mission, Option, Rolls, all_options, join, options_of, pick
from missiondeck.support import advise, counted


def find(context: CheckContext) -> Iterator[Fault]:
    pack = context.pack
    dealt = {each.path for mission in pack.missions for each in all_options(pack, mission)}
    for secondary in () if context.broken else pack.secondaries:
        if secondary.scoring and (path := join("secondaries", secondary.id)) not in dealt:
            message = f'No mission deals "{secondary.name}", so its scoring never counts.'
            help = "Give a mission, or `defaults`, a choice such as `Orders: {from: secondaries, each_side: yes}`."
            yield Fault(Place(join(path, "scoring")), message, help)


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    for choice in mission.choices:
        path = join(mission.id, "choices", choice.id)
        options = [each.option for each in options_of(context.pack, mission, choice)]
        if not choice.is_number and "secondaries" not in context.broken:
            yield from _names(context, path, choice, options)
            yield from _rolls(path, choice)
            yield from _values(path, mission, choice)


def _names(context: CheckContext, path: str, choice: Choice, options: list[Option]) -> Iterator[Fault]:
    known = [secondary.name for secondary in context.pack.secondaries]
    for option in choice.options if choice.source else ():
        if not pick(context.pack.secondaries, option.name):
            message = f'There is no secondary objective called "{option.name}".'
            yield Fault(Place(join(path, "options", option.id)), message, advise(option.name, known, "secondaries"))
    if choice.default and not pick(options, choice.default):
        help = advise(choice.default, (option.name for option in options), "options")
        yield Fault(Place(join(path, "default")), f'"{choice.default}" is not one of the options.', help)
    if choice.count > len(options):
        message = f'"{choice.name}" takes {choice.count}, and has {counted(len(options), "option")}.'
        yield Fault(Place(join(path, "count")), message, "Take fewer, or add options.")


def _rolls(path: str, choice: Choice) -> Iterator[Fault]:
    totals = choice.dice.totals if choice.dice else ()
    rivals = {roll: sum(roll in option.rolls for option in choice.options if option.rolls) for roll in totals}
    for what, rolls in (
        ("no option", [roll for roll, count in rivals.items() if not count]),
        ("more than one option", [roll for roll, count in rivals.items() if count > 1]),
    ):
        if rolls:
            message = f'"{choice.name}" has {what} for a roll of {Rolls.of((roll, roll) for roll in rolls).in_words()}.'
            yield Fault(Place(join(path, "dice")), message, "Give each roll to one option.", detail=what)


def _values(path: str, mission: Mission, choice: Choice) -> Iterator[Fault]:
    """A value that only one option has is that option's own business."""
    values = {each.id: {value.id for value in (each.scoring.values if each.scoring else ())} for each in choice.options}
    shared = Counter(name for names in values.values() for name in names)
    for option in choice.options if choice.is_single and not choice.is_personal else ():
        for name in sorted(name for name, count in shared.items() if count > 1 and name not in values[option.id]):
            if not pick(mission.scoring.values, name):
                message = f'Other options give the value "{name}", so with "{option.name}" it is 0.'
                yield Fault(Place(join(path, "options", option.id)), message, "Give it here too.", detail=name)


CHECK = Check("bad-choice", "warning", find, in_mission, self_contained=True)
