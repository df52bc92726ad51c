"""Read the form's answers, and say what is wrong with each."""

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from missiondeck.editor.mission_form.layout import DEPLOYMENTS, Line, Size, board_size, line_between, most_distance
from missiondeck.editor.mission_form.questions import Question, sections_for
from missiondeck.load import LoadedPack
from missiondeck.model import Mission, Side, slug
from missiondeck.pipeline import can_name_a_mission, free_file
from missiondeck.support import UsageError

_MOST_HEXES = 99  # a hex's number has two digits each way
Faults = dict[str, str]


@dataclass(frozen=True)
class Answers:
    """`given` holds the answers to the questions that were asked, and no others."""

    given: Mapping[str, str]
    ticked: list[str]
    inherited: Mission

    def number(self, key: str) -> int:
        return int(self.given.get(key, 0))

    @property
    def has_own_board(self) -> bool:
        return "measure" in self.given

    @property
    def measure(self) -> str:
        return self.given.get("measure", self.inherited.board.measure)

    @property
    def size(self) -> Size:
        inherited = None if self.has_own_board else board_size(self.inherited.board)
        return inherited or (self.number("across"), self.number("down"))

    @property
    def sides(self) -> list[Side]:
        named = (self.given[key] for key in ("first_side", "second_side"))
        return list(self.inherited.sides) or [Side(id=slug(name), name=name) for name in named]

    @property
    def line(self) -> Line:
        return line_between(self.given["deployment"], self.sides, self.size)

    @property
    def distance_key(self) -> str:
        deployment = DEPLOYMENTS.get(self.given["deployment"])
        return deployment.distance if deployment else ""


def read_answers(loaded: LoadedPack, inherited: Mission, typed: Mapping[str, str]) -> tuple[Answers, Faults]:
    """Faults are by their question's key. An answer that is left out is the form's own."""
    given: dict[str, str] = {}
    faults: Faults = {}
    questions = [question for section in sections_for(inherited) for question in section.questions]
    for question in questions:
        if all(given.get(key) in values for key, values in question.only_if.items()):
            usual = (values.get(given.get(key, "")) for key, values in question.follows.items())
            answer = _cleaned(typed.get(question.key, next(usual, None) or question.value), question.kind == "prose")
            if fault := _fault_in(question, answer):
                faults[question.key] = fault
            given[question.key] = str(int(answer)) if question.kind == "number" and not fault else answer
    ticks = [question.key for question in questions if question.kind == "tick"]
    answers = Answers(given, [key for key in ticks if given[key]], inherited)
    if ticks and not answers.ticked and not inherited.scoring.awards:
        faults[ticks[0]] = "Tick at least one objective."
    if not faults.keys() - {"name"}:
        faults |= dict(_faults_between(answers))
    if "name" not in faults:
        try:
            free_file(loaded, given["name"])
        except UsageError as error:
            faults["name"] = str(error)
    return answers, faults


def _cleaned(text: str, keeps_lines: bool) -> str:
    """With plain spaces, and without the control characters that pasting can bring."""
    kept = "".join(each for each in text if each.isspace() or unicodedata.category(each) not in ("Cc", "Cs", "Cn"))
    kept = kept.translate(dict.fromkeys(map(ord, "\u200b\u00ad\ufeff")))
    return "\n".join(" ".join(line.split()) for line in (kept.splitlines() if keeps_lines else [kept])).strip()


def _fault_in(question: Question, answer: str) -> str:
    if question.kind == "number":
        is_allowed = answer.isdecimal() and len(answer) < 9 and question.least <= int(answer) <= question.most
        return "" if is_allowed else f"Give a whole number from {question.least} to {question.most}."
    if question.kind == "choice" and answer not in question.options:
        return "Choose one of these."
    if question.kind == "text" and not can_name_a_mission(answer):
        return "Give a few words, of 100 letters at most." if answer else "Fill this in."
    return ""


def _faults_between(answers: Answers) -> Iterator[tuple[str, str]]:
    given = answers.given
    if "first_side" in given and slug(given["first_side"]) == slug(given["second_side"]):
        yield "second_side", "Give the two sides different names."
    for key in ("across", "down") if answers.measure == "hexes" else ():
        if answers.number(key) > _MOST_HEXES:
            yield key, f"Give at most {_MOST_HEXES} hexes."
    most = most_distance(given["deployment"], answers.line, answers.size)
    if answers.number(answers.distance_key) > most:
        yield answers.distance_key, f"The sides would be too close on this board. Give at most {most}."
    if answers.number("holder_from") > answers.number("turns"):
        yield "holder_from", f"The last turn is {answers.number('turns')}. Give that or an earlier one."
