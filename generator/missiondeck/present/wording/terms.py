"""Explain what the lines of a scoring table rely on: named values, fates, and when an answer counts."""

import ast
from collections.abc import Iterable

from missiondeck.model import Fact, Fate, Mission, Pack, Scoring, Side, Value, join, pick, squash
from missiondeck.present.wording.formula.vocabulary import Vocabulary
from missiondeck.present.wording.formulas import Formulas
from missiondeck.present.wording.scoring import Line
from missiondeck.support import listed, sentence, sentences, turn_span


def term_lines(pack: Pack, mission: Mission, lines: Iterable[Line], own: Scoring | None = None) -> list[Line]:
    """`own` is the part of the mission's scoring that these lines are of. By default it is the whole."""
    scoring, formulas = own or mission.scoring, Formulas(pack, mission)
    values = {value.id: _value(formulas, value) for value in scoring.values if value.text}
    facts: dict[str, Line] = {}
    waiting = [wording for line in lines for wording in line.wordings]
    for wording in waiting:
        for value in (term for term in wording.terms if term.id not in values):
            values[value.id] = _value(formulas, value)
            waiting += values[value.id].wordings
        for fact in (each for each in scoring.facts if each.id in wording.facts and each.id not in facts):
            facts[fact.id] = _fact(formulas, fact)
            waiting += facts[fact.id].wordings
    return [
        *(values[value.id] for value in mission.scoring.values if value.id in values),
        *(facts[fact.id] for fact in scoring.facts if fact.id in facts and facts[fact.id].lead),
        *(_fate(pack, mission, fate) for fate in scoring.fates if fate.only or fate.from_turn),
    ]


def _value(formulas: Formulas, value: Value) -> Line:
    said = () if value.text else (formulas.meaning(value.value),)
    lead = sentences(*(each.words for each in said))
    return Line(join("values", value.id), value.name, lead=lead, text=value.text, wordings=said)


def _fact(formulas: Formulas, fact: Fact) -> Line:
    said = (formulas.condition(fact.only_if),) if fact.only_if else ()
    limits = [turn_span(fact.from_turn, fact.to_turn), *(f"if {each.words}" for each in said)]
    lead = sentences(
        "settled before turn 1" if fact.at_start and not fact.number else "",
        f"use {fact.dice}" if fact.dice else "",
        f"counts only {', '.join(filter(None, limits))}" if any(limits) else "",
    )
    return Line(join("facts", fact.id), fact.ask, lead=lead, wordings=said)


def _fate(pack: Pack, mission: Mission, fate: Fate) -> Line:
    words = Vocabulary(pack, mission)

    def named(name: str) -> str:
        kind = pick(pack.unit_types, name)
        return (kind.plural or f"{kind.name}s") if kind else words.side(ast.Name(name)) or words.owner(name)

    whose = listed(map(named, fate.only), "or")
    limits = (whose and f"for {whose}", turn_span(fate.from_turn, None))
    return Line(join("fates", fate.id), fate.name, lead=sentence("possible only", ", ".join(filter(None, limits))))


def allies(mission: Mission) -> str:
    """Who plays together."""
    teams: dict[str, list[Side]] = {}
    for side in mission.sides:
        teams.setdefault(squash(side.team), []).append(side)
    return sentences(
        *(
            f"{listed(side.name for side in sides)} are allies ({sides[0].team}) and win together"
            for team, sides in teams.items()
            if team and sides[1:]
        )
    )
