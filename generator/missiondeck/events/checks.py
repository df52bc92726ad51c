"""Check an event's times, links and formulas."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from missiondeck.events.event_file import EventFile
from missiondeck.events.plan import COUNTED, EventPlan, PlannedRound, named_in
from missiondeck.events.rounds import days
from missiondeck.model import LINK_KINDS, Event, Overall, Prose, Round, is_within, join, links, slug, walk
from missiondeck.scoring import CompileFault, ScoringError, compile_scoring
from missiondeck.support import Related, advise, nearest


def check_times(event: Event, source: EventFile) -> None:
    rounds = list(enumerate(zip(event.rounds, days(event), strict=True), 1))
    for number, (round, day) in rounds:
        if round.time and round.time.end is not None and round.time.end <= round.time.start:
            message = f"Round {number} ends no later than it starts: {round.time}."
            source.report("bad-schedule", source.at(_path(round, "time")), message, "Use the 24-hour clock, or add pm.")
        if round.date and day < event.date:
            message = f"Round {number} is on {day}, before the event's {event.date}."
            other = Related(source.at("date"), "the event's date")
            source.report("bad-schedule", source.at(_path(round, "date")), message, "Fix one of them.", other)
    # A round with no time can be out of order only by its day.
    for among in (rounds, [each for each in rounds if each[1][0].time]):
        for (first, earlier), (number, later) in pairwise(among):
            if _clash(*earlier, *later):
                key = "date" if later[1] < earlier[1] else "time"
                was, now = (getattr(round, key) or day for round, day in (earlier, later))
                message = f"Round {number} ({now}) starts before round {first} ({was}) is over."
                help = "Put the rounds in order, on the 24-hour clock. Give a round on a later day its `date`."
                other = Related(source.at(_path(earlier[0], key)), f"round {first}")
                source.report("bad-schedule", source.at(_path(later[0], key)), message, help, other)


def _path(round: Round, key: str) -> str:
    return join("rounds", round.id, key)


def _clash(earlier: Round, day: datetime.date, later: Round, later_day: datetime.date) -> bool:
    if day != later_day or not (earlier.time and later.time):
        return later_day < day
    return later.time.start < (earlier.time.end or earlier.time.start + 1)


def check_links(plan: EventPlan, source: EventFile) -> None:
    written = ((path, link) for path, text in walk(plan.event) if isinstance(text, Prose) for link in links(text))
    for path, link in written:
        if not named_in(plan.pins, link.target):
            known = (target.name for pin in plan.pins for target in pin.loaded.printed.names.visible(LINK_KINDS))
            message, help = f'Nothing in the packs is called "{link.target}".', advise(link.target, known, "names")
            source.report("unresolved-reference", source.at(path, link.target), message, help)


def check_bye(plan: EventPlan, source: EventFile) -> None:
    known = [each.name for each in plan.figures]
    for name in plan.event.standings.bye.figures:
        if slug(name) not in map(slug, known):
            at, help = source.at(join("standings.bye.figures", slug(name))), advise(name, known, "figures")
            source.report("unresolved-reference", at, f'No tie-breaker adds up a figure called "{name}".', help)


def with_asked_figures(plan: EventPlan) -> EventPlan:
    """Mark the tie-breakers that a round cannot work out, where another round can."""
    failing = [
        {each.value for each in plan.figures if _compile_faults(round, Overall(compare=(each,)))}
        for round in plan.rounds
    ]
    rounds = (
        replace(round, asked=tuple(sorted(own - set.intersection(*failing))))
        for round, own in zip(plan.rounds, failing, strict=True)
    )
    return replace(plan, rounds=tuple(rounds))


def check_formulas(plan: EventPlan, source: EventFile) -> None:
    """`overall` must make sense in the mission of every round, and a tie-breaker in at least one."""
    for round in plan.rounds:
        at, name = source.at(_path(round.written, "draw" if round.drawn_from else "mission")), round.mission.name
        for path, fault in _faults(plan, round):
            if path:
                help = _tie_breaker_help(fault) if is_within(path, "standings") else fault.help
                other = Related(at, f"round {round.number} is {name}")
                source.report("bad-formula", source.at(path, fault.words), fault.message, help, other)
            else:
                help = f"Fix {round.pin.loaded.corrected.origins.locate(fault.path)}. {fault.help}"
                source.report("bad-formula", at, f"{name} cannot be scored. {fault.message}", help)
        if len(round.mission.sides) < 2:
            help = "Choose another mission, or give this one its `sides`."
            source.report("bad-schedule", at, f"{name} has fewer than two sides, so it has no result to rank.", help)


def _tie_breaker_help(fault: CompileFault) -> str:
    if word := nearest(fault.words, COUNTED, 70):
        return f'Did you mean "{word}"?'
    return f"Use wins, opponents, head to head, a figure of `overall`, or a formula. {fault.help}"


def _faults(plan: EventPlan, round: PlannedRound) -> Iterator[tuple[str, CompileFault]]:
    """Each with its path in the event, or "" if it is the pack's."""
    for fault in _compile_faults(round, round.overall):
        yield (fault.path if plan.event.overall and is_within(fault.path, "overall") else ""), fault
    checked = {figure.value for figure in (round.overall.compare if round.overall else ())}
    for figure in (each for each in plan.figures if each.value not in {*checked, *round.asked}):
        path = join("standings", "tie_breakers", figure.id, "value")
        for fault in _compile_faults(round, Overall(compare=(figure,))):
            yield (path if is_within(fault.path, "overall") else ""), fault


def _compile_faults(round: PlannedRound, overall: Overall | None) -> tuple[CompileFault, ...]:
    try:
        compile_scoring(round.pin.loaded.corrected.pack, round.scored, overall)
    except ScoringError as error:
        return error.faults
    return ()
