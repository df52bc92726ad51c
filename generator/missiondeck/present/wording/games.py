"""Describe a game in a player's words, and as the `NAME=VALUE` words that replay it."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from missiondeck.model import RosterEntry, join, pick, roster, squash
from missiondeck.present.wording.outcomes import outcome_phrase
from missiondeck.scoring import (
    NOBODY,
    OVER_TURNS,
    CompiledMission,
    Contest,
    Game,
    GameError,
    Input,
    Program,
    evaluate,
    read_game,
    run,
    split_words,
)
from missiondeck.support import listed, possessive, show_number

NO_RESULT = "no result"
_MOST_NAMED = 2


@dataclass(frozen=True)
class GameDescription:
    """`words` read like "after turn 15, with 3 Avengers and 3 Fusiliers destroyed". `events` leave out the turn."""

    words: str
    events: str
    replay: tuple[str, ...]


class _Body(NamedTuple):
    """Some units, by the name that `score` takes and the words for one of them and for several."""

    name: str
    one: str
    several: str


_Tally = Counter[tuple[_Body, str]]


def describe_game(version: CompiledMission, game: Game) -> GameDescription:
    inputs = [asked for asked in version.program.inputs if game.facts.get(asked.key)]
    facts = [f"{asked.key}={','.join(_answer(asked, n)[0] for n in game.facts[asked.key])}" for asked in inputs]
    tally = _Units(version, game, [f"turn={game.turn}", *facts]).tally()
    events = [*_fates_in_words(version.program, tally), *(_fact_in_words(version.program, a, game) for a in inputs)]
    words, replay = f"with {'; '.join(events) or 'nothing recorded'}", (*facts, *_fate_words(tally))
    if _counts_turns(version.program):
        return GameDescription(f"after turn {game.turn}, {words}", words, (f"turn={game.turn}", *replay))
    return GameDescription(
        words, words, replay or (f"turn={game.turn}",)
    )  # given no words, `score` lists what it asks for


def _counts_turns(program: Program) -> bool:
    reads_turn = (
        step.op in OVER_TURNS or any(program.steps[a].op == "turn" for a in step.args) for step in program.steps
    )
    return bool(program.turns) or any(each.each_turn for each in program.inputs) or any(reads_turn)


def points_standing(program: Program, contest: Contest, game: Game) -> str:
    """The points that a contest turns on: "-1" or "Red 4, Blue 4". Empty if there are none."""
    points, names = evaluate(program, game).totals, {side.id: side.name for side in program.sides}
    totals = (total for total in program.totals if total.track == contest.track)
    return ", ".join(f"{names.get(each.side or '', '')} {show_number(points[each.key])}".strip() for each in totals)


def result_in_words(program: Program, game: Game) -> str:
    """Every result that counts: "Draw", or "Red: Total Victory; Blue: no result"."""
    score = evaluate(program, game)
    verdicts = [verdict for verdict in score.verdicts if verdict.counting or verdict.status == "gap"]
    parts = [
        (v.contest.name, listed(outcome_phrase(program, each) for each in v.counting) or NO_RESULT) for v in verdicts
    ]
    if score.overall:
        parts.append(("Overall", next((s.name for s in program.sides if s.id == score.overall_winner), "a draw")))
    return "; ".join(f"{name}: {words}" if name and parts[1:] else words for name, words in parts) or NO_RESULT


def _answer(asked: Input, answer: int) -> tuple[str, str]:
    """As `score` takes it, and as a player says it."""
    if asked.kind == "choice":
        return (asked.options[answer - 1].id, asked.options[answer - 1].name) if answer else (NOBODY, NOBODY)
    word = ("yes" if answer else "no") if asked.kind == "flag" else str(answer)
    return word, word


def _fact_in_words(program: Program, asked: Input, game: Game) -> str:
    """It follows "with", as in: with Red's "Markers held" at 3 on turn 5."""
    answers = game.facts[asked.key]
    if asked.each_turn:
        given = dict.fromkeys(answer for answer in answers if answer != asked.default)
        turns = {answer: [n for n, each in enumerate(answers, 1) if each == answer] for answer in given}
        said = ", and ".join(f"{_answer(asked, answer)[1]} on {_turns(turns[answer])}" for answer in given)
    else:
        said = listed(_answer(asked, answer)[1] for answer in answers)
    whose = "".join(f"{possessive(side.name)} " for side in program.sides if side.id == asked.side)
    thing = f" for {asked.thing}" if asked.thing else ""
    link = " answered" if asked.ask.endswith("?") else " as" if asked.kind in ("choice", "flag") else " at"
    link = link if whose or thing or asked.each_turn or link == " answered" else ":"
    return f'{whose}"{asked.ask}"{thing}{link} {said or _answer(asked, asked.default)[1]}'


def _turns(turns: list[int]) -> str:
    if len(turns) > 2 and turns[-1] - turns[0] == len(turns) - 1:
        return f"turns {turns[0]} to {turns[-1]}"
    return f"turn{'s' * (len(turns) > 1)} {listed(turns)}"


def _fate_words(tally: _Tally) -> list[str]:
    return [f"{body.name}.{fate}={count}" for (body, fate), count in tally.items()]


def _fates_in_words(program: Program, tally: _Tally) -> Iterator[str]:
    for fate in program.fates:
        counts = [(body, count) for (body, met), count in tally.items() if met == fate.id]
        if counts:
            yield f"{listed(f'{n} {b.several if n > 1 else b.one}' for b, n in counts)} {fate.name.lower()}"


class _Units:
    """Counts each side's fates by the largest bodies of units that still replay to the same score."""

    def __init__(self, version: CompiledMission, game: Game, other_words: list[str]) -> None:
        self.version, self.game, self.other_words = version, game, other_words
        self.roster = [each for each in roster(version.pack, version.mission) if each.key in game.fates]

    def tally(self) -> _Tally:
        ways: dict[str, Callable[[RosterEntry], _Body]] = dict.fromkeys(
            (each.side.id for each in self.roster), self._unit
        )
        for side in ways:
            wider = () if self._are_singled_out(side) else (self._side, self._type, self._group)
            ways[side] = next((way for way in wider if self._replays(self._tally(ways | {side: way}))), self._unit)
        return self._tally(ways)

    def _are_singled_out(self, side: str) -> bool:
        """Whether the side's few losses are of units that the scoring tells from the rest, such as its targets."""
        program = self.version.program
        own = [unit.key for unit in program.units if unit.side == side]
        counted_in = {key: program.counted_in(key) for key in own}
        alike, met = Counter(counted_in.values()), [key for key in own if key in self.game.fates]
        return len(met) <= _MOST_NAMED < len(own) and all(alike[counted_in[key]] <= _MOST_NAMED for key in met)

    def _tally(self, ways: dict[str, Callable[[RosterEntry], _Body]]) -> _Tally:
        tally: _Tally = Counter()
        for each in self.roster:
            tally.update({(ways[each.side.id](each), fate): n for fate, n in self.game.fates[each.key].items()})
        return tally

    def _replays(self, tally: _Tally) -> bool:
        with suppress(GameError):
            replayed = read_game(*self.version, split_words([*self.other_words, *_fate_words(tally)]))
            return run(self.version.program, replayed) == run(self.version.program, self.game)
        return False

    def _side(self, each: RosterEntry) -> _Body:
        name = _short_name(each)
        return _Body(each.side.id, f"{name} unit", name if name.endswith("s") else f"{name} units")

    def _type(self, each: RosterEntry) -> _Body:
        types, written = self.version.pack.unit_types, each.unit.type or each.group.type
        if (kind := pick(types, written) if written else next(iter(types), None)) is None:
            return self._side(each)
        name = _short_name(each)
        return _Body(join(each.side.id, kind.id), f"{name} {kind.name}", f"{name} {kind.plural or kind.name + 's'}")

    def _group(self, each: RosterEntry) -> _Body:
        words = f"of {each.group.name} ({_short_name(each)})"
        return _Body(join(each.side.id, each.group.id), words, words)

    def _unit(self, each: RosterEntry) -> _Body:
        words = f"{each.unit.unit} ({each.unit.pilot or _short_name(each)})"
        return _Body(each.key, words, f"× {words}")


def _short_name(each: RosterEntry) -> str:
    """ "Avengers" for Ajax's Avengers, if the author's id for them is `avengers`."""
    words = each.side.name.split()
    endings = (" ".join(words[start:]) for start in range(len(words)))
    return next((ending for ending in endings if squash(ending) == squash(each.side.id)), each.side.name)
