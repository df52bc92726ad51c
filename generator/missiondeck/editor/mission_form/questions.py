"""What the form asks, which depends on what the pack's defaults already settle."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from missiondeck.editor.mission_form.layout import (
    DEPLOYMENTS,
    USUAL_DISTANCES,
    board_size,
    deployments_for,
    is_deployed,
)
from missiondeck.model import Mission
from missiondeck.pipeline import USUAL_SIZES
from missiondeck.support import listed

_USUAL_TURNS = 6
_MOST_TURNS = 30  # the prover's horizon
_MOST_POINTS = 1000


@dataclass(frozen=True)
class Question:
    """It is asked only while each answer named in `only_if` is one of those listed. A tick's answer is "yes" or "".

    `follows` gives it another starting value for each answer to another question, until the author changes it.
    """

    key: str
    label: str
    kind: Literal["text", "prose", "number", "choice", "tick"]
    value: str = ""
    hint: str = ""
    least: int = 1
    most: int = 0
    options: Mapping[str, str] = field(default_factory=dict)
    only_if: Mapping[str, list[str]] = field(default_factory=dict)
    follows: Mapping[str, Mapping[str, str]] = field(default_factory=dict)


@dataclass(frozen=True)
class FormSection:
    title: str
    questions: list[Question]
    note: str = ""


def sections_for(inherited: Mission) -> list[FormSection]:
    turns = inherited.last_turn or _USUAL_TURNS
    basics = [
        Question("name", "Name", "text", hint="Such as Night Raid."),
        Question("turns", "Turns", "number", str(turns), most=max(turns, _MOST_TURNS)),
        Question("goal", "Goal (optional)", "prose", hint="A sentence or two on what the players are trying to do."),
    ]
    sides = f"This pack's sides are {listed(side.name for side in inherited.sides)}." if inherited.sides else ""
    return [
        FormSection("Mission", basics),
        FormSection("Board", list(_board(inherited))),
        FormSection("Sides and deployment", list(_deployment(inherited)), sides),
        FormSection("Objectives", list(_objectives(inherited)), _scoring_note(inherited)),
    ]


def _board(inherited: Mission) -> Iterator[Question]:
    measure, size = inherited.board.measure, board_size(inherited.board)
    own = {"board": ["own"]} if size else {}
    if size:
        options = {"pack": f"The pack's board: {size[0]:g} x {size[1]:g} {measure}", "own": "Another size"}
        yield Question("board", "Board", "choice", "pack", options=options)
    measures = {"inches": "Inches", "cm": "Centimetres", "hexes": "Hexes"}
    yield Question("measure", "Measured in", "choice", measure, options=measures, only_if=own)
    for index, key in enumerate(("across", "down")):
        usual = {each: str(pair[index]) for each, pair in USUAL_SIZES.items()}
        yield Question(key, key.title(), "number", usual[measure], "", 12, 500, only_if=own, follows={"measure": usual})


def _deployment(inherited: Mission) -> Iterator[Question]:
    if not inherited.sides:
        yield Question("first_side", "First side", "text", "Attacker")
        yield Question("second_side", "Second side", "text", "Defender")
    offered = deployments_for(inherited)
    options = {"pack": "As the pack says"} if is_deployed(inherited) else {}
    options |= {key: DEPLOYMENTS[key].label for key in offered}
    yield Question("deployment", "Deployment", "choice", next(iter(options)), options=options)
    for key, label in (("depth", "How far in they may set up"), ("reach", "How far from the corner")):
        usual = {measure: str(distances[key]) for measure, distances in USUAL_DISTANCES.items()}
        when = {"deployment": [each for each in offered if DEPLOYMENTS[each].distance == key]}
        value = usual[inherited.board.measure]
        yield Question(key, label, "number", value, most=500, only_if=when, follows={"measure": usual})


def _objectives(inherited: Mission) -> Iterator[Question]:
    """Each is keyed by the id of the fact that it records. One that the pack records already is not offered."""

    def number(key: str, label: str, value: int, most: int = _MOST_POINTS) -> Question:
        return Question(key, label, "number", str(value), most=most, only_if={key.partition("_")[0]: ["yes"]})

    objectives = [
        [
            Question("holder", "Hold markers, turn by turn", "tick", "yes"),
            number("holder_count", "Markers", 3, most=5),
            number("holder_points", "Points for each, each turn", 1),
            number("holder_from", "From turn", 1, most=_MOST_TURNS),
        ],
        [Question("ground", "Hold the centre at the end", "tick"), number("ground_points", "Points", 3)],
        [Question("kills", "Destroy enemy units", "tick"), number("kills_points", "Points for each", 1)],
        [Question("leader", "Destroy the enemy leader", "tick"), number("leader_points", "Points", 3)],
        [
            Question("through", "Get units behind the enemy's lines", "tick"),
            number("through_points", "Points for each, at the end", 2),
            number("through_count", "Most units that count", 3, most=50),
        ],
        [
            Question("searched", "Search caches that the players place", "tick"),
            number("searched_count", "Caches", 4, most=12),
            number("searched_points", "Points for each", 2),
        ],
        [
            Question("achieved", "Something else, in your own words", "tick"),
            Question(
                "achieved_name", "What to do", "text", "", "Such as Burn the bridge.", only_if={"achieved": ["yes"]}
            ),
            number("achieved_points", "Points", 3),
        ],
    ]
    scoring = inherited.scoring
    taken = {each.id for each in (*scoring.facts, *scoring.values, *scoring.tracks, *inherited.choices)}
    for questions in objectives:
        yield from questions if questions[0].key not in taken else ()
    if needs_target(inherited):
        yield Question("target", "Points needed to win", "number", "3", most=_MOST_POINTS)


def needs_target(inherited: Mission) -> bool:
    """Whether the players have no enemy to outscore, and the pack does not say how they win."""
    return len({side.team or side.id for side in inherited.sides}) == 1 and not has_results(inherited)


def has_results(inherited: Mission) -> bool:
    return bool(inherited.scoring.results or inherited.scoring.ladders)


def _scoring_note(inherited: Mission) -> str:
    awards = [f'"{award.name}"' for award in inherited.scoring.awards]
    notes = [
        "Tick what earns points.",
        f"Every mission in this pack also has {listed(awards)}." if awards else "",
        "The pack says how points decide the winner." if has_results(inherited) else "",
        "" if has_results(inherited) or needs_target(inherited) else "The side with the most points wins.",
    ]
    return " ".join(filter(None, notes))
