"""Work out a campaign's paths: where each result of each mission leads."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from missiondeck.model import (
    Appearance,
    Campaign,
    CampaignMission,
    Mission,
    Pack,
    Route,
    appearances,
    join,
    pick,
    sides_named,
    squash,
)
from missiondeck.scoring.program import Contest, IdAndName, Outcome, Program

END = "end"
_DRAW, _OTHERWISE = "draw", "otherwise"
# The outcomes and the winners that the name of a route stands for.
Meaning = tuple[tuple[str, ...], tuple[str, ...]]


def outcome_key(contest: Contest, outcome: Outcome) -> str:
    """It tells a result that either side can get from the other side's. Saved campaigns hold these."""
    return join(contest.side or outcome.winner or "", outcome.id)


@dataclass(frozen=True)
class PlannedRoute:
    """It is taken after a game with one of `outcomes` or `winners`, where "" is nobody.

    `to` is the id of a stop, or None if the campaign ends, perhaps with an `ending`. `gains` are by the stock's id.
    `written` is None for the route that follows the list.
    """

    written: Route | None
    path: str
    outcomes: tuple[str, ...]
    winners: tuple[str, ...]
    to: str | None
    ending: str | None
    gains: Mapping[str, int]

    def fits(self, outcome: str | None, winner: str) -> bool:
        return outcome in self.outcomes or winner in self.winners


@dataclass(frozen=True)
class Stop:
    """A mission at its place in a campaign. The last of its `routes` follows the list, and fits any game."""

    written: CampaignMission
    path: str
    mission: Mission
    program: Program | None
    routes: tuple[PlannedRoute, ...]
    units: tuple[Appearance, ...]

    @property
    def id(self) -> str:
        return self.written.id

    @cached_property
    def taken(self) -> tuple[PlannedRoute, ...]:
        """The routes that some game takes."""
        used = {self.route_for(key, winner).path for key, winner in self.finishes}
        return tuple(route for route in self.routes if route.path in used)

    @cached_property
    def finishes(self) -> dict[tuple[str | None, str], str]:
        """The name of each way that a game can end, by its outcome and its winner."""
        program, sides = self.program, {side.id: f"a win for {side.name}" for side in self.mission.sides}
        contests = program.contests if program else ()
        outcomes = {outcome_key(contest, each): each for contest in contests for each in contest.outcomes}
        if len(contests) == 1 and self.mission.scoring.results and program and not program.overall:
            return {(key, each.winner or ""): each.name for key, each in outcomes.items()}
        # Here no one outcome says who won.
        winners = (sides | {"": "a draw"}).items()
        return {(key, winner): name for key in (None, *outcomes) for winner, name in winners}

    def route_for(self, outcome: str | None, winner: str) -> PlannedRoute:
        return next(route for route in self.routes if route.fits(outcome, winner))


@dataclass(frozen=True)
class CampaignPlan:
    """A mission that the pack does not have is left out of `stops`, and `check` reports it."""

    campaign: Campaign
    path: str
    stops: dict[str, Stop]

    def paths(self, start: str | None = None, avoiding: str = "") -> dict[str, tuple[Stop, ...]]:
        """The shortest way to each stop that can be reached without first playing the mission `avoiding`."""
        queue: list[tuple[Stop, ...]] = [(self.stops[key],) for key in ([start] if start else [*self.stops][:1])]
        found = {path[0].id: path for path in queue}
        for path in queue:
            for route in path[-1].taken if path[-1].mission.id != avoiding else ():
                if route.to and route.to not in found:
                    queue.append(found.setdefault(route.to, (*path, self.stops[route.to])))
        return found

    def after(self, stop: Stop) -> set[str]:
        """The stops that can come at any time after this one."""
        return {key for route in stop.taken if route.to for key in self.paths(route.to)}

    def follows(self, stop: Stop, unit: Appearance) -> bool:
        """Whether a later game could depend on what becomes of this unit."""
        is_of_a_kept_side = any(unit.entry.side in sides_named(stop.mission, name) for name in self.campaign.keeps)
        return unit.unit in self._survivors or (is_of_a_kept_side and any(route.to for route in stop.taken))

    @cached_property
    def _survivors(self) -> set[str]:
        called_for = [unit for stop in self.stops.values() for unit in stop.units if unit.source]
        return {each.unit for unit in called_for for each in (unit, unit.was) if each}


def plan_campaign(pack: Pack, campaign: Campaign, scoring: Callable[[Mission], object]) -> CampaignPlan:
    """`scoring` gives a mission's program, or anything else if it has none."""
    path = join("campaigns", campaign.id)
    listed = [(each, mission) for each in campaign.missions if (mission := pick(pack.missions, each.name))]
    ids = [each.id for each, _ in listed]
    stops = {}
    for (written, mission), following in zip_longest(listed, ids[1:]):
        at, compiled = join(path, "missions", written.id), scoring(mission)
        program = compiled if isinstance(compiled, Program) else None
        words = route_words(mission, program)
        routes = [
            PlannedRoute(
                route,
                join(at, "next", route.id),
                *meaning_of(route, words),
                *_destination(campaign, route.to, ids, following),
                {stock.id: amount for name, amount in route.gains.items() if (stock := pick(campaign.stocks, name))},
            )
            for route in written.next
        ]
        in_order = PlannedRoute(None, at, *words[_OTHERWISE], following, None, {})
        stops[written.id] = Stop(written, at, mission, program, (*routes, in_order), appearances(pack, mission))
    return CampaignPlan(campaign, path, stops)


def route_words(mission: Mission, program: Program | None) -> dict[str, Meaning]:
    """Every name that a route from this mission may have. A result's own name wins over a side's, and over `draw`."""
    words: dict[str, Meaning] = {_DRAW: ((), ("",))}
    for side in mission.sides:
        for name in filter(None, (side.team, side.role, *side.aliases, side.id, side.name)):
            named = sides_named(mission, name)
            allies = (each for each in mission.sides if any(each.team and each.team == one.team for one in named))
            words[name] = (), tuple(dict.fromkeys(each.id for each in (*named, *allies)))
    outcomes: dict[str, list[str]] = defaultdict(list)
    for name, key in _outcome_names(mission, program):
        outcomes[name].append(key)
    words |= {name: (tuple(dict.fromkeys(keys)), ()) for name, keys in outcomes.items()}
    return words | {_OTHERWISE: ((), (*(side.id for side in mission.sides), ""))}


def _outcome_names(mission: Mission, program: Program | None) -> Iterator[tuple[str, str]]:
    for contest in program.contests if program else ():
        for outcome in contest.outcomes:
            side, written = (
                pick(mission.sides, contest.side or outcome.winner),
                pick(mission.scoring.results, outcome.id),
            )
            names = (*(written.aliases + written.formerly if written else ()), outcome.id, outcome.name)
            owners = (f"{side.id} ", f"{side.name} ") if side else ()
            yield from ((owner + name, outcome_key(contest, outcome)) for owner in (*owners, "") for name in names)


def meaning_of(route: Route, words: Mapping[str, Meaning]) -> Meaning:
    """A name that means nothing fits no game."""
    return {squash(name): meaning for name, meaning in words.items()}.get(squash(route.name) or _OTHERWISE, ((), ()))


def _destination(
    campaign: Campaign, name: str, stops: list[str], following: str | None
) -> tuple[str | None, str | None]:
    """A stop and an ending. A name that means nothing follows the list."""
    if (listed := pick(campaign.missions, name)) and listed.id in stops:
        return listed.id, None
    if ending := pick(campaign.endings, name):
        return None, ending.id
    return None if squash(name) == END else following, None


def is_fate_named(fate: IdAndName, name: str) -> bool:
    return squash(name) in (squash(fate.id), squash(fate.name))


def is_destination(campaign: Campaign, name: str) -> bool:
    return squash(name) == END or pick((*campaign.missions, *campaign.endings), name) is not None
