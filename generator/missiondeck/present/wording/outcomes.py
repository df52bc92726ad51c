"""Name a result together with its winner."""

from collections.abc import Iterable
from dataclasses import replace

from missiondeck.model import Mission, Side, sides_named, slug, squash
from missiondeck.scoring import IdAndName, Outcome, Program


def outcome_heading(program: Program, outcome: Outcome) -> str:
    """To stand alone: "Red: Victory", but just "Highlander Victory", which says whose it is."""
    winner = _winner(program, outcome)
    is_named = winner and set(slug(outcome.name).split("-")) & _words(winner.id, winner.name)
    return (
        f"{winner.name}: {outcome.name}"
        if winner and (is_open_to_all(program, outcome) or not is_named)
        else outcome.name
    )


def outcome_phrase(program: Program, outcome: Outcome) -> str:
    """To tell it from the other results in a sentence: "Victory for Red", where any side can get a Victory."""
    winner = _winner(program, outcome)
    return f"{outcome.name} for {winner.name}" if winner and is_open_to_all(program, outcome) else outcome.name


def winners_of(mission: Mission, winner: str) -> list[Side]:
    """The sides that win when this side or team does. None, for a result that any side can get."""
    named = sides_named(mission, winner)
    teams = {squash(side.team) for side in named if side.team}
    return [side for side in mission.sides if side in named or squash(side.team) in teams]


def names_side(name: str, side: Side, others: Iterable[Side]) -> bool:
    """Whether a result's name has a word of this side's that no other side shares."""
    shared = _words(*(word for other in others for word in (other.id, other.name)))
    return bool(set(slug(name).split("-")) & _words(side.id, side.name, side.role, *side.aliases) - shared)


def is_open_to_all(program: Program, outcome: Outcome) -> bool:
    return sum(each.path == outcome.path for each in _shared_outcomes(program)) > 1


def _shared_outcomes(program: Program) -> list[Outcome]:
    """All but the levels of ladders, which stand under their side's name."""
    return [each for contest in program.contests if not contest.side for each in contest.outcomes]


def _winner(program: Program, outcome: Outcome) -> IdAndName | None:
    sides = (side for side in program.sides if side.id == outcome.winner and outcome in _shared_outcomes(program))
    side = next(sides, None)
    return replace(side, id=slug(outcome.team), name=outcome.team) if side and outcome.team else side


def _words(*names: str) -> set[str]:
    """Each word in the singular and the plural: "Highlander Victory" names the Highlanders."""
    words = {word.removesuffix("s") for name in names for word in slug(name).split("-") if len(word) > 2}
    return (words | {f"{word}s" for word in words}) - {"the", "and"}
