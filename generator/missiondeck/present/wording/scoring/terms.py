"""Explain what the lines of a scoring table rely on: named values, fates, and when an answer counts."""

import ast
import re
from dataclasses import replace

from missiondeck.model import (
    Fact,
    Fate,
    Formula,
    Mission,
    Pack,
    Side,
    Value,
    is_within,
    join,
    pick,
    spellings,
    squash,
    walk,
)
from missiondeck.present.wording.formula.choices import values_of
from missiondeck.present.wording.formula.names import FormulaNames
from missiondeck.present.wording.formulas import Formulas
from missiondeck.present.wording.scoring.lines import Line
from missiondeck.present.wording.scoring.words import ScoringWords
from missiondeck.support import listed, sentence, sentences, turn_span


def term_lines(words: ScoringWords) -> list[Line]:
    """A value is shown if it has a `text`, if the lines name it, or if no formula reads it, so it is for players."""
    pack, mission, scoring, formulas = words.pack, words.mission, words.scoring, Formulas(words.pack, words.mission)
    formulas_written = (it for _, it in walk(scoring) if isinstance(it, Formula))
    read = {squash(name) for formula in formulas_written for name in re.findall(r"\w+", formula)}
    shown = (each for each in scoring.values if each.text or read.isdisjoint(spellings(each)))
    values = {value.id: _value(formulas, value) for value in shown}
    facts: dict[str, Line] = {}
    waiting = [wording for line in words.rules() for wording in line.wordings]
    for wording in waiting:
        for value in (term for term in wording.terms if term.id not in values):
            values[value.id] = _value(formulas, value)
            waiting += values[value.id].wordings
        for fact in (each for each in scoring.facts if each.id in wording.facts and each.id not in facts):
            facts[fact.id] = _fact(
                formulas, fact, says_turns=bool(fact.from_turn or fact.to_turn) and not _turns_are_said(words, fact)
            )
            waiting += facts[fact.id].wordings
    return [
        *(values[value.id] for value in values_of(mission) if value.id in values),
        *(facts[fact.id] for fact in scoring.facts if fact.id in facts and facts[fact.id].lead),
        *(_fate(pack, mission, fate) for fate in scoring.fates if fate.only or fate.from_turn),
    ]


def _value(formulas: Formulas, value: Value) -> Line:
    """Even a `text` does not stand for a fixed figure that it leaves out."""
    said, name = formulas.meaning(value.value), value.name[:1].upper() + value.name[1:]
    line = Line(join("values", value.id), name, text=value.text)
    if value.text and (said.has_figures_in(value.text) or said.flaws or not formulas.figures(value.value)):
        return line
    return replace(line, lead=sentence(said.words), wordings=(said,))


def _turns_are_said(words: ScoringWords, fact: Fact) -> bool:
    """Whether only awards read a fact, and each of them names the same turns as it does."""
    alike = [
        join("awards", each.id)
        for each in words.scoring.awards
        if (each.from_turn, each.to_turn) == (fact.from_turn, fact.to_turn)
    ]
    readers = (line for line in words.rules() if any(fact.id in each.facts for each in line.wordings))
    return all(any(is_within(line.step, step) for step in alike) for line in readers)


def _fact(formulas: Formulas, fact: Fact, says_turns: bool) -> Line:
    said = (formulas.condition(fact.only_if),) if fact.only_if else ()
    limits = [turn_span(fact.from_turn, fact.to_turn) if says_turns else "", *(f"if {each.words}" for each in said)]
    lead = sentences(
        "settled before turn 1" if fact.at_start and not fact.number else "",
        f"use {fact.dice}" if fact.dice else "",
        f"counts only {', '.join(filter(None, limits))}" if any(limits) else "",
    )
    return Line(join("facts", fact.id), fact.ask, lead=lead, wordings=said)


def _fate(pack: Pack, mission: Mission, fate: Fate) -> Line:
    words = FormulaNames(pack, mission)

    def named(name: str) -> str:
        kind = pick(pack.unit_types, name)
        return (kind.plural or f"{kind.name}s") if kind else words.side(ast.Name(name)) or words.owner(name)

    whose = listed(map(named, fate.only), "or")
    limits = (whose and f"for {whose}", turn_span(fate.from_turn, None))
    return Line(join("fates", fate.id), fate.name, lead=sentence("possible only", ", ".join(filter(None, limits))))


def who_plays(mission: Mission) -> str:
    """Who plays together, and who need not play."""
    teams: dict[str, list[Side]] = {}
    for side in mission.sides:
        teams.setdefault(squash(side.team), []).append(side)
    optional = [side.name for side in mission.sides if side.optional]
    return sentences(
        *(
            f"{listed(side.name for side in sides)} are allies ({sides[0].team}) and win together"
            for team, sides in teams.items()
            if team and sides[1:]
        ),
        f"{listed(optional, 'and')} may be left out" if optional else "",
    )
