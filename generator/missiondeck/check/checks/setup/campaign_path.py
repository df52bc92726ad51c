"""A campaign whose paths do not hold together.

Every result of every mission is followed, from the first mission to an end. This finds:

- a mission or an ending that no path reaches, and a route that no game takes;
- a mission after which the campaign can never end;
- a result left out of a `next` that names the following mission for another result;
- a `survivors_of` or `result_of` whose mission is not played first. If only some paths miss it, this is a note. On
  those paths the survivors are not fielded, and the result is left unanswered;
- a unit that may have been lost, which a later mission fields whatever became of it;
- a survivor whose name is written another way in the earlier mission, and so cannot be followed.

## Fails

```yaml
# missions.yaml
- {name: Raid, sides: [Red, Blue]}
- {name: Pursuit, sides: [Red, Blue]}
- {name: Last Stand, sides: [Red, Blue]}
```

```yaml
# campaigns/border-war.yaml
name: Border War
missions:
  Raid: {next: {Red: Pursuit, Blue: Last Stand}}
  Pursuit: {next: end}
  Last Stand: {}
```

## Passes

```yaml
# missions.yaml
- {name: Raid, sides: [Red, Blue]}
- {name: Pursuit, sides: [Red, Blue]}
- {name: Last Stand, sides: [Red, Blue]}
```

```yaml
# campaigns/border-war.yaml
name: Border War
missions:
  Raid: {next: {Red: Pursuit, Blue: Last Stand, draw: Raid}}
  Pursuit: {next: end}
  Last Stand: {}
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.shared.spelling import same_people
from missiondeck.model import Mission, Pack, join, pick, roster
from missiondeck.scoring import CampaignPlan, Stop, is_destination, plan_campaign
from missiondeck.support import listed


def find(context: CheckContext) -> Iterator[Fault]:
    for campaign in context.pack.campaigns:
        plan = plan_campaign(context.pack, campaign, context.scoring)
        if not _is_whole(plan):
            continue
        reached = [path[-1] for path in plan.paths().values()]
        yield from _unreached(plan, reached)
        yield from _endless(plan, reached)
        for stop in reached:
            yield from _routes(plan, stop)
            yield from _not_played_first(context.pack, plan, stop)
            yield from _unmatched_pilots(context.pack, stop)
            yield from _fielded_again(plan, stop, [each for each in reached if stop.id in plan.after(each)])


def _is_whole(plan: CampaignPlan) -> bool:
    """A name that points at nothing is reported elsewhere, and would be the cause of whatever was found here."""
    stops, campaign = plan.stops.values(), plan.campaign
    routes = [route for stop in stops for route in stop.routes]
    places = [route.written.to for route in routes if route.written and route.written.to]
    return (
        len(stops) == len(campaign.missions)
        and all(stop.program for stop in stops)
        and all(route.outcomes or route.winners for route in routes)
        and all(is_destination(campaign, name) for name in places)
    )


def _unreached(plan: CampaignPlan, reached: list[Stop]) -> Iterator[Fault]:
    help = "Name it in a mission's `next`, or remove it."
    for key in [key for key in plan.stops if all(stop.id != key for stop in reached)]:
        stop = plan.stops[key]
        yield Fault(Place(stop.path), f"No path of {plan.campaign.name} leads to {stop.mission.name}.", help)
    endings = {route.ending for stop in reached for route in stop.taken}
    for ending in (each for each in plan.campaign.endings if each.id not in endings):
        message = f'No path of {plan.campaign.name} leads to the ending "{ending.name}".'
        yield Fault(Place(join(plan.path, "endings", ending.id)), message, help)


def _endless(plan: CampaignPlan, reached: list[Stop]) -> Iterator[Fault]:
    last = {stop.id for stop in reached if any(route.to is None for route in stop.taken)}
    if trap := next((stop for stop in reached if last.isdisjoint(plan.paths(stop.id))), None):
        message = f"Once it reaches {trap.mission.name}, {plan.campaign.name} can never end."
        yield Fault(Place(trap.path), message, "Lead some result to `end` or to an ending.", detail="endless")


def _routes(plan: CampaignPlan, stop: Stop) -> Iterator[Fault]:
    *written, in_order = stop.routes
    for route in (route for route in written if route not in stop.taken):
        message = f"No game of {stop.mission.name} takes this route."
        yield Fault(Place(route.path), message, "The first route that fits is taken. Move this one up, or remove it.")
    # An author who spells out the usual way means to name every result, and has forgotten one.
    spelt_out = any(route.to == in_order.to and route.written and route.written.to for route in written)
    is_branch = len({(route.to, route.ending) for route in written}) > 1
    if in_order in stop.taken and spelt_out and is_branch:
        left = dict.fromkeys(name for finish, name in stop.finishes.items() if stop.route_for(*finish) is in_order)
        then = f"goes on to {plan.stops[in_order.to].mission.name}" if in_order.to else "ends"
        message = f"Nothing says what follows {listed(left)} in {stop.mission.name}, so the campaign {then}."
        yield Fault(Place(join(stop.path, "next")), message, "Add a route for it, or one for `otherwise`.")


def _needs(pack: Pack, stop: Stop) -> Iterator[tuple[str, Mission]]:
    """Each earlier mission that this one names, and where."""
    mission = stop.mission
    names = {
        join(mission.id, "sides", side.id, "groups", group.id, "survivors_of"): group.survivors_of
        for side in mission.sides
        for group in side.groups
    } | {join(mission.id, "scoring", "facts", fact.id, "result_of"): fact.result_of for fact in mission.scoring.facts}
    return ((path, earlier) for path, name in names.items() if (earlier := pick(pack.missions, name)))


def _not_played_first(pack: Pack, plan: CampaignPlan, stop: Stop) -> Iterator[Fault]:
    needs = list(_needs(pack, stop))
    for earlier in {earlier.id: earlier for _, earlier in needs}.values():
        if (path := plan.paths(avoiding=earlier.id).get(stop.id)) is None:
            continue
        others = tuple(Place(at, label="named here") for at, each in needs if each is earlier)
        message = f"{stop.mission.name} depends on {earlier.name}, which "
        sources = (way[-1] for way in plan.paths().values() if way[-1].mission is earlier)
        if any(stop.id in plan.after(source) for source in sources):
            message += f"this path leaves out: {', '.join(each.mission.name for each in path)}."
            help = "On that path its survivors are not fielded, and its result is left unanswered."
            yield Fault(Place(stop.path), message, help, others, earlier.id, severity="note")
        else:
            message += f"{plan.campaign.name} never plays before it."
            yield Fault(Place(stop.path), message, f"List {earlier.name} before it.", others, earlier.id)


def _unmatched_pilots(pack: Pack, stop: Stop) -> Iterator[Fault]:
    """`campaign-reference` takes Greg for Gregory, but the campaign's page follows a pilot only by the same name."""
    for unit in stop.units:
        name = unit.entry.unit.pilot
        if unit.source and name and not (unit.was and unit.was.pilot == unit.pilot):
            for other in same_people(name, (each.unit.pilot for each in roster(pack, unit.source)))[:1]:
                message = f'"{name}" is "{other}" in {unit.source.name}, so the campaign takes them for two pilots.'
                yield Fault(Place(join(unit.entry.path, "pilot")), message, "Write the name the same way in both.")


def _fielded_again(plan: CampaignPlan, stop: Stop, before: list[Stop]) -> Iterator[Fault]:
    """A mission that is played again starts afresh, so only other missions count."""
    kept = [(one, unit) for one in before if one.mission is not stop.mission for unit in one.units]
    kept = [(one, unit) for one, unit in kept if plan.follows(one, unit)]
    for unit in (each for each in stop.units if not each.entry.optional):
        for one, was in [(one, was) for one, was in kept if was.unit == unit.unit or "" != was.pilot == unit.pilot][:1]:
            name = unit.entry.unit.pilot or unit.entry.unit.name
            message = f"{name} may be lost in {one.mission.name}, but is always fielded in {stop.mission.name}."
            help = f"Move this unit to a group with `survivors_of: {one.mission.name}`."
            others = (Place(was.entry.path, label="may be lost here"),)
            yield Fault(Place(unit.entry.path), message, help, others, plan.campaign.id)


CHECK = Check("campaign-path", "warning", find)
