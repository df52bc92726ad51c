"""A shared rule that `defaults` gives to every mission, and that one mission's own `uses` leaves out.

A mission's `uses` takes the place of the inherited list, and does not add to it. To keep a rule, name it again. Or
give the rule `every_mission: yes`, and leave it out of `defaults`. `uses: none` drops them all without a warning.

## Fails

```yaml
# pack.yaml
format: 1
name: Border Wars
rules: {Retreat: A broken unit leaves., Night: Nobody sees far.}
defaults: {uses: [Retreat]}
```

```yaml
# missions/raid.yaml
name: Raid
uses: [Night]
```

## Passes

```yaml
# pack.yaml
format: 1
name: Border Wars
rules: {Retreat: A broken unit leaves., Night: Nobody sees far.}
defaults: {uses: [Retreat]}
```

```yaml
# missions/raid.yaml
name: Raid
uses: [Retreat, Night]
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Mission, RuleRef, is_within, join, rules_for_every_mission


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    path = join(mission.id, "uses")
    if not mission.uses or not context.origins:
        return
    kept = [target.path for name in mission.uses if (target := context.names.find(name, RuleRef.KINDS, path))]
    kept += [target.path for target in rules_for_every_mission(context.names)]
    for name in context.origins.replaced_default(path):
        rule = context.names.find(name, RuleRef.KINDS, path)
        if rule and not any(is_within(rule.path, each) for each in (*kept, mission.id)):
            message = f'This list takes the place of the `uses` in `defaults`, so the mission loses "{rule.name}".'
            help = "To keep the rule, name it here too, or give it `every_mission: yes`."
            yield Fault(Place(path), message, help, detail=rule.item.id)


CHECK = Check("dropped-rule", "warning", in_mission=in_mission)
