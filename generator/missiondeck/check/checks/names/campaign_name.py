"""A name in a campaign that points at nothing.

Under a mission's `next`, each key must be one of its results, a side or team, a side and a result together, `draw` or
`otherwise`. It must lead to a mission that the campaign lists, one of its `endings`, or `end`. `gains` name its stocks,
`keeps` names sides, and `lost` names fates.

Until it is fixed, the campaign's page passes over the name, and follows the order of the list.

## Fails

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
```

```yaml
# campaigns/border-war.yaml
name: Border War
missions:
  Raid: {next: {Green: Raid, otherwise: end}}
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
sides: [Red, Blue]
```

```yaml
# campaigns/border-war.yaml
name: Border War
missions:
  Raid: {next: {Blue: Raid, otherwise: end}}
```
"""

from collections.abc import Iterable, Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Campaign, join, pick, sides_named, slug, squash
from missiondeck.scoring import DESTROYED, END, CampaignPlan, Stop, is_destination, is_fate_named, plan_campaign
from missiondeck.support import advise


def find(context: CheckContext) -> Iterator[Fault]:
    for campaign in context.pack.campaigns:
        plan = plan_campaign(context.pack, campaign, context.scoring)
        yield from (fault for stop in plan.stops.values() for fault in _in_routes(campaign, stop))
        if len(plan.stops) == len(campaign.missions) and all(stop.program for stop in plan.stops.values()):
            yield from _sides_and_fates(plan)


def _fault(path: str, name: str, message: str, known: Iterable[str]) -> Fault:
    return Fault(Place(path, name), message, advise(name, dict.fromkeys(known), "names that fit here"))


def _in_routes(campaign: Campaign, stop: Stop) -> Iterator[Fault]:
    places = (*campaign.missions, *campaign.endings)
    for planned in stop.routes:
        if (route := planned.written) is None:
            continue
        if stop.program and not planned.outcomes and not planned.winners:
            results = (outcome.name for contest in stop.program.contests for outcome in contest.outcomes)
            known = (*results, *(side.name for side in stop.mission.sides), "draw", "otherwise")
            message = f'{stop.mission.name} has no result or side called "{route.name}".'
            yield _fault(planned.path, route.name, message, known)
        if route.to and not is_destination(campaign, route.to):
            message = f'{campaign.name} lists no mission or ending called "{route.to}".'
            yield _fault(join(planned.path, "to"), route.to, message, (*(each.name for each in places), END))
        for name in (name for name in route.gains if not pick(campaign.stocks, name)):
            message = f'{campaign.name} has no stock called "{name}".'
            yield _fault(
                join(planned.path, "gains", slug(name)), name, message, (each.name for each in campaign.stocks)
            )


def _sides_and_fates(plan: CampaignPlan) -> Iterator[Fault]:
    campaign, stops = plan.campaign, plan.stops.values()
    for name in campaign.keeps:
        if not any(sides_named(stop.mission, name) for stop in stops):
            message = f'No mission of {campaign.name} has a side called "{name}".'
            sides = (side.name for stop in stops for side in stop.mission.sides)
            yield _fault(join(plan.path, "keeps", slug(name)), name, message, sides)
    fates = [fate for stop in stops if stop.program for fate in stop.program.fates]
    for name in campaign.lost:
        if squash(name) != DESTROYED and not any(is_fate_named(fate, name) for fate in fates):
            message = f'No mission of {campaign.name} has a fate called "{name}".'
            yield _fault(join(plan.path, "lost", slug(name)), name, message, (fate.name for fate in fates))


CHECK = Check("campaign-name", "warning", find)
