"""Small random scoring definitions, and every game that each allows."""

from itertools import product
from random import Random

from missiondeck.scoring import OPERATIONAL, Game

# What can be recorded: its declaration, then numbers and tests that read it. Each comes in a few ways at most.
RECORDS = {
    "holder": (
        "{ask: Holder, one_of: sides, each: turn}",
        ["total(holder == red)", "streak(holder == blue)", "total(turn if holder else 0)"],
        ["holder == red", "holder == previous(holder)", "ever(holder == blue)"],
    ),
    "alarm": (
        "{ask: Alarm, each: turn, from_turn: 2}",
        ["total(alarm)", "streak(alarm)", "previous(total(alarm))"],
        ["alarm", "previous(alarm)"],
    ),
    "loot": ("{ask: Loot, number: -1 to 1, each: side}", ["red.loot", "blue.loot", "max(loot)"], ["any(loot > 0)"]),
    "size": ("{ask: Size, number: 0 to 3, starts: 2, at_start: yes}", ["size", "size / 2"], ["turn > size"]),
    "rolls": (
        "{ask: Rolls, dice: D2, at_most: 2}",
        ["sum(rolls)", "count(rolls)", "min(rolls)", "sum(2 / rolls)"],
        ["all(rolls == 2)"],
    ),
    "vault": ("{ask: Vault, only_if: turn > 1}", ["3 * vault"], ["vault"]),
    "units": (
        None,
        ["destroyed(red)", "operational(red)", "fielded(red)", "fled(blue)", "operational(blue)", "destroyed(gun)"],
        ["operational(blue) == 0"],
    ),
}
ROSTER = """sides:
  red: {name: Red, groups: [{name: Line, units: [{unit: Rover}, {unit: Gun, optional: yes}]}]}
  blue: {name: Blue, groups: [{name: Watch, units: [{unit: Sentry}]}]}"""
PAIRS = [("holder",), ("holder", "vault"), ("alarm", "size"), ("alarm", "rolls"), ("units",), ("loot", "size")]
PAIRS += [("units", "vault"), ("alarm",), ("rolls", "loot")]


class RandomMission:
    """`head` and `scoring` are the two parts of a mission's file."""

    def __init__(self, seed, turns):
        self.random = Random(seed)
        self.records = PAIRS[seed % len(PAIRS)]
        self.turns = turns
        self.head = f"{f'turns: {turns}' if turns else ''}\n{ROSTER}"
        self.is_net = self.chance(0.5)
        self.lines = [*self._frame(), "awards:", *map(self.award, "ABC"), *self._outcomes()]

    @property
    def scoring(self):
        return "\n".join(self.lines)

    def chance(self, odds):
        return self.random.random() < odds

    def one(self, *options):
        return self.random.choice(options)

    def number(self, depth=1):
        if not depth or self.chance(0.4):
            return self.one(*RECORDS[self.one(*self.records)][1], "turn", str(self.random.randint(-2, 4)))
        a, b = f"({self.number(depth - 1)})", f"({self.number(depth - 1)})"
        divisor = f"({self.one(*RECORDS[self.one(*self.records)][1])})"
        return self.one(
            f"{a} + {b}", f"{a} - {b}", f"{a} * {b}", f"{a} / {divisor}", f"round({a} / 3)", f"abs{a}",
            f"{a} / {divisor} if {divisor} else {b}", f"min({a}, {b})", f"round_up({a} / (1 + abs{b}))",
        )  # fmt: skip

    def test(self, depth=1):
        if depth and self.chance(0.3):
            return self.one("({}) and ({})", "({}) or not ({})").format(self.test(0), self.test(0))
        if self.chance(0.4):
            return self.one(*RECORDS[self.one(*self.records)][2])
        return f"({self.number(depth)}) {self.one('<', '>=', '==', '!=')} {self.random.randint(0, 3)}"

    def _frame(self):
        yield f"totals: {'net' if self.is_net else 'each side'}"
        yield f"tracks: [{{name: Main{self.one('', '', ', max: 4', ', max_per_turn: 2')}}}]"
        yield f"fates: {{fled: {{only: blue{self.one('', ', from_turn: 2')}}}}}"
        yield f"facts: {{{', '.join(f'{name}: {RECORDS[name][0]}' for name in self.records if RECORDS[name][0])}}}"
        yield from (f"{key}: {{Clause: '{self.test()}'}}" for key in ("always", "ends") if self.chance(0.35))

    def award(self, name):
        tiers = ", ".join(f"{{name: T{n}, points: {n}, when: '{self.test(0)}'}}" for n in (1, 3))
        keys = [self.one(f"points: '{self.number()}'", f"points: {self.one(1, 2, -3)}", f"tiers: [{tiers}]")]
        optional = [f"when: '{self.test()}'", f"for_each: '{self.number(0)}'", "once: yes", "max: 3", "max_per_turn: 1"]
        optional += [self.one("from_turn: 2", "to_turn: 2", "at_turn: 2", "at_turn: last")]
        keys += [key for key in optional if self.chance(0.25)]
        return f"  - {{name: {name}, side: {self.one('red', 'blue')}, {', '.join(keys)}}}"

    def _outcomes(self):
        if self.chance(0.25):
            victories, defeats = (f"{{{a}: '{self.test()}', {b}: '{self.test()}'}}" for a, b in ("VW", "DE"))
            yield f"ladders: {{red: {{victories: {victories}, defeats: {defeats}}}}}"
            return
        if self.chance(0.4):
            yield f"wins: [{{name: Rout, winner: red, when: '{self.test()}', overrides: {self.one('yes', 'no')}}}]"
        low = self.random.randint(-2, 2)
        high = low + self.random.randint(0, 2)
        yield "results:"
        yield f"  Top: {{band: {high + self.one(0, 1, 1, 2)} or more, winner: {self.one('red', 'red', 'us')}}}"
        yield self.one(f"  Draw: {{band: {low} to {high}}}", f"  Draw: {{when: '{self.test()}'}}")
        yield f"  Bottom: {{band: {low - self.one(0, 1, 1, 2)} or less, winner: blue}}"


def every_game(program, longest):
    """Every record of up to so many turns, whether or not it is possible."""
    inputs, units = [each for each in program.inputs if not each.built_in], [u for u in program.units if u.scored]
    for turn in range(1, longest + 1):
        for answers in product(*(_answers(each, turn) for each in inputs)):
            for fates in product(*(unit.fates for unit in units)):
                facts = {each.key: given for each, given in zip(inputs, answers, strict=True)}
                met = {unit.key: {fate: 1} for unit, fate in zip(units, fates, strict=True) if fate != OPERATIONAL}
                yield Game(turn, facts, met)


def _answers(asked, turn):
    lengths = range(asked.at_most + 1) if asked.at_most else [turn if asked.each_turn else 1]
    return [given for length in lengths for given in product(range(asked.low, asked.high + 1), repeat=length)]
