"""Read a game from `NAME=VALUE` pairs, as examples and `missiondeck score` give them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from missiondeck.model import (
    Mission,
    Pack,
    RosterEntry,
    headcount,
    join,
    parse_flag,
    parse_whole,
    pick_side,
    roster,
    select,
    squash,
)
from missiondeck.scoring.evaluator import run
from missiondeck.scoring.game import Game
from missiondeck.scoring.program import ABSENT, EARLIER_LIMIT, NOBODY, OPERATIONAL, Input, Offer, Program
from missiondeck.support import advise, limits


class GameError(Exception):
    """What is wrong with the value given for `name`."""

    def __init__(self, name: str, message: str, help: str) -> None:
        super().__init__(f"{message} {help}")
        self.name, self.message, self.help = name, message, help


def split_words(words: Iterable[str]) -> dict[str, list[str]]:
    """`held.attacker=0,1,1` and the like, as `read_game` takes them."""
    given = {}
    for word in words:
        name, equals, values = word.partition("=")
        if not equals:
            raise GameError(name, f'"{word}" is not NAME=VALUE.', "Write it like turn=5, with no spaces.")
        if name in given:
            raise GameError(name, f'"{name}" is given twice.', "Keep one of them.")
        given[name] = [value.strip() for value in values.split(",")] if values else []
    return given


def read_game(pack: Pack, mission: Mission, program: Program, given: Mapping[str, Sequence[str]]) -> Game:
    """Without `turn`, the game lasts as long as its longest list by turn, or else to the turn limit."""
    facts: dict[str, tuple[int, ...]] = {}
    counts: list[_Count] = []
    turn = 0
    for name, values in given.items():
        try:
            if squash(name) == "turn":
                turn = _within(parse_whole(_one(values)), 1, program.turns or limits.TURNS)
            elif offer := _offer(program, name):
                facts |= _taken(offer, values)
            elif asked := _input(program, name):
                if asked.key in facts:
                    raise GameError(name, f'"{asked.key}" is given twice.', "Keep one of them.")
                facts[asked.key] = _answers(asked, mission, values, program.turns or limits.TURNS)
            else:
                counts.append(_count(pack, mission, program, name, values))
        except ValueError as error:
            message, _, help = str(error).rpartition(". ")
            raise GameError(name, f"{name}: {message}.", help) from None
    recorded = max((len(facts.get(each.key, ())) for each in program.inputs if each.each_turn), default=0)
    if 0 < turn < recorded:
        raise GameError("turn", f"The game ends on turn {turn}, and {recorded} turns are given.", "Change one of them.")
    facts |= {each.key: (each.low,) for each in program.inputs if each.must_be_given and each.key not in facts}
    game = Game(turn or recorded or program.turns or 1, facts, _share_out(program, counts))
    return game if turn or recorded else replace(game, turn=_turn_limit(program, game))


def _turn_limit(program: Program, game: Game) -> int:
    """The limit that the game's own choices set."""
    ends = [end.holds for end in program.ends if end.id == EARLIER_LIMIT]
    turns = enumerate(run(program, game) if ends else (), 1)
    return next((turn for turn, values in turns if values[ends[0]]), game.turn)


def guesses(
    pack: Pack, mission: Mission, program: Program, given: Mapping[str, Sequence[str]], game: Game
) -> Iterator[str]:
    """A sentence for each thing that was left open, and that `read_game` settled in a way that may change the score."""
    yield from _assumed_answers(program, given, game)
    yield from _unheld(program, game)
    names = (name for name in given if squash(name) != "turn" and not (_input(program, name) or _offer(program, name)))
    counts = [_count(pack, mission, program, name, given[name]) for name in names]
    for count in counts:
        narrower = [_keys(each) for each in counts if each.fate == count.fate and _keys(each) < _keys(count)]
        free = [listed for listed in count.units if not any(listed.key in keys for keys in narrower)]
        met = [(listed, n) for listed in free if (n := game.fates.get(listed.key, {}).get(count.fate))]
        readers = {program.counted_in(listed.key) for listed in free}
        if len(readers) > 1 and 0 < sum(n for _, n in met) < headcount(free):
            taken = ", ".join(f"{n} x {listed.unit.pilot or listed.unit.unit}" for listed, n in met)
            fix = f"To choose, name each unit: {met[0][0].key}.{count.fate}={met[0][1]}"
            yield f"{count.name}={count.count} does not say which units, so these were taken: {taken}. {fix}"


def _assumed_answers(program: Program, given: Iterable[str], game: Game) -> Iterator[str]:
    named, read = [_input(program, name) for name in given], program.scored_inputs()
    for asked in (each for each in program.inputs if each.key in read):
        answers = game.facts.get(asked.key, ())
        if asked.must_be_given and asked not in named:
            yield f"{asked.key} was not given, so {asked.word(asked.low)} was taken."
        elif asked.each_turn and asked.stays and 0 < len(answers) < game.turn and answers[-1] != asked.default:
            whole = ",".join(map(asked.word, (*answers, *answers[-1:] * (game.turn - len(answers)))))
            yield (
                f"{asked.key} stops at turn {len(answers)}, so later turns were taken as {asked.word(asked.default)}. "
                f"The calculator carries the answer forward. To do that here: {asked.key}={whole}"
            )


def _unheld(program: Program, game: Game) -> Iterator[str]:
    """Answers for an option that nobody holds, and choices of several that are short."""
    turns = run(program, game) if program.offers else []
    for asked in (each for each in program.inputs if each.option and any(game.facts.get(each.key, ()))):
        if not any(values[asked.asked] for values in turns):
            yield f"{asked.key} does not count, as {asked.option} is not held."
    for offer in (each for each in program.offers if not each.key and not each.refill):
        if 0 < (taken := sum(turns[-1][option.held] for option in offer.options)) < offer.count:
            yield f"{join(offer.id, offer.side or '')} has {taken} of the {offer.count} that are taken."


def _keys(count: "_Count") -> set[str]:
    return {listed.key for listed in count.units}


def _one(values: Sequence[str]) -> str:
    if len(values) != 1:
        raise ValueError(f"It is given {len(values)} values. Give it one, with no comma in it.")
    return values[0]


def _within(number: int, low: int, high: int) -> int:
    if not low <= number <= high:
        raise ValueError(f"{number} is not possible. Give {low} to {high}.")
    return number


def _input(program: Program, name: str) -> Input | None:
    """`held.attacker` and `attacker.held` name the same input."""
    parts = sorted(map(squash, name.split(".")))
    matches = (each for each in program.inputs if sorted(map(squash, each.key.split("."))) == parts)
    return min(matches, key=lambda each: each.key != name, default=None)


def _offer(program: Program, name: str) -> Offer | None:
    """A choice of several options, as `secondaries.red` names it."""
    parts = sorted(map(squash, name.split(".")))
    offers = (offer for offer in program.offers if not offer.key)
    return next((each for each in offers if sorted(map(squash, filter(None, (each.id, each.side)))) == parts), None)


def _taken(offer: Offer, values: Sequence[str]) -> dict[str, tuple[int, ...]]:
    """Options by name. In a hand, each value is one turn's, with a `+` between options."""
    taken: dict[str, tuple[int, ...]] = {}
    for turn, value in enumerate(values):
        for word in (word for word in map(squash, value.split("+")) if word not in (NOBODY, "none", "")):
            option = next((each for each in offer.options if word in (squash(each.id), squash(each.name))), None)
            if option is None:
                known = ", ".join(each.id for each in offer.options)
                raise ValueError(f'"{value}" is not one of its options. Give some of: {known}.')
            taken.setdefault(option.key, (*[0] * turn, 1) if offer.refill else (1,))
    return taken


def _answers(asked: Input, mission: Mission, values: Sequence[str], turns: int) -> tuple[int, ...]:
    if not (asked.at_most or asked.each_turn):
        return (_answer(asked, mission, _one(values)),)
    if len(values) > (most := asked.at_most or turns):
        raise ValueError(f"It is given {len(values)} values. Give it {most} at most.")
    return tuple(_answer(asked, mission, value) for value in values)


def _answer(asked: Input, mission: Mission, value: str) -> int:
    if asked.kind == "flag":
        return int(value == "1" or (value != "0" and parse_flag(value)))
    if asked.kind != "choice":
        return _within(parse_whole(value), asked.low, asked.high)
    side = pick_side(mission, value)
    for position, option in enumerate(asked.options, 1):
        if squash(value) in (squash(option.id), squash(option.name)) or (side and side.id == option.id):
            return position
    if squash(value) in (NOBODY, "none", "neither", "") and not asked.low:
        return 0
    known = ", ".join([*(option.id for option in asked.options), *[NOBODY] * (not asked.low)])
    raise ValueError(f'"{value}" is not one of its choices. Give one of: {known}.')


@dataclass(frozen=True)
class _Count:
    name: str
    units: tuple[RosterEntry, ...]
    fate: str
    count: int


def _count(pack: Pack, mission: Mission, program: Program, name: str, values: Sequence[str]) -> _Count:
    *selectors, last = name.split(".")
    fate = next((fate.id for fate in program.fates if squash(last) in (squash(fate.id), squash(fate.name))), None)
    listed = roster(pack, mission)
    units = tuple(each for each in listed if each.key == ".".join(selectors)) or select(listed, selectors)
    if fate is None or not units:
        owners = {key for unit in program.units for key in unit.key.split(".")[:2]}
        known = [
            "turn",
            *(each.key for each in program.inputs),
            *(f"{o}.{f.id}" for o in owners for f in program.fates),
        ]
        raise GameError(name, f'This mission records no "{name}".', advise(name, known, "names"))
    return _Count(name, units, fate, _within(parse_whole(_one(values)), 0, sum(unit.unit.count for unit in units)))


def _share_out(program: Program, counts: list[_Count]) -> dict[str, dict[str, int]]:
    """Give fates to particular units. A count for a side includes those given for its groups, so they go first."""
    inputs = {unit.key: unit for unit in program.units}
    fates: dict[str, dict[str, int]] = {key: {} for key in inputs}
    settled: set[tuple[str, str]] = set()

    def narrowness(count: _Count) -> tuple[int, bool]:
        return sum(count.fate in inputs[listed.key].fates for listed in count.units), count.fate != ABSENT

    for count in sorted(counts, key=narrowness):
        keys = [listed.key for listed in count.units if count.fate in inputs[listed.key].fates]
        left = count.count - sum(fates[key].get(count.fate, 0) for key in keys)
        for key in (key for key in keys if (key, count.fate) not in settled):
            taken = max(0, min(left, inputs[key].count - sum(fates[key].values())))
            fates[key][count.fate], left = fates[key].get(count.fate, 0) + taken, left - taken
        settled |= {(key, count.fate) for key in keys}
        if left:
            message = (
                f"{count.name} cannot be {count.count}: each unit has one fate, and not every fate is open to all."
            )
            raise GameError(count.name, message, "Check it against the other counts.")
    _refuse_unaccounted(counts, inputs_count={key: unit.count for key, unit in inputs.items()}, fates=fates)
    return {
        key: kept for key, met in fates.items() if (kept := {f: n for f, n in met.items() if n and f != OPERATIONAL})
    }


def _refuse_unaccounted(counts: list[_Count], inputs_count: dict[str, int], fates: dict[str, dict[str, int]]) -> None:
    for count in (count for count in counts if count.fate == OPERATIONAL):
        if spare := sum(inputs_count[listed.key] - sum(fates[listed.key].values()) for listed in count.units):
            message = f"{count.name} is {count.count}, which leaves {spare} more with no fate."
            raise GameError(count.name, message, "Say what became of them, as with `.destroyed`.")
