"""Compile a mission's facts into the inputs that players record."""

from collections.abc import Iterator
from dataclasses import dataclass

from missiondeck.model import Band, Fact, FormulaError, Mission, Pack, join, name_from_key, pick, pick_side, slug
from missiondeck.scoring.compiler.terms import Many, Meaning, Term, single
from missiondeck.scoring.program import Input, Option
from missiondeck.scoring.steps import ProgramStep, Steps

BUILT_IN = (
    Fact(id="retreated", ask="Which side retreated?", one_of=("sides",)),
    Fact(id="conceded", ask="Which side conceded?", one_of=("sides",)),
    Fact(id="out-of-time", ask="Did time run out?"),
    # The points of each secondary objective that a side achieved; 0 for one that is passed or failed.
    Fact(id="secondaries", ask="Secondary objectives", numbers=Band.parse("0 to 1000"), at_most=6, each=("side",)),
)


@dataclass(frozen=True)
class Facts:
    pack: Pack
    mission: Mission
    steps: Steps

    @property
    def all(self) -> tuple[Fact, ...]:
        own = self.mission.scoring.facts
        return (*own, *(fact for fact in BUILT_IN if not pick(own, fact.id)))

    def options(self, fact: Fact) -> tuple[Option, ...]:
        if fact.result_of:
            earlier = pick(self.pack.missions, fact.result_of)
            return tuple(Option(result.id, result.name) for result in (earlier.scoring.results if earlier else ()))
        written = [option for option in fact.one_of if slug(option) != "nobody"]  # every choice has that already
        if [slug(option) for option in written] == ["sides"]:
            return tuple(Option(side.id, side.name) for side in self.mission.sides)
        return tuple(Option(slug(option), name_from_key(option)) for option in written)

    def inputs(self, fact: Fact) -> Iterator[Input]:
        sides = [side.id for side in self.mission.sides] if "side" in fact.each else [""]
        return (self._input(fact, side, thing) for side in sides for thing in fact.things or ("",))

    def _input(self, fact: Fact, side: str, thing: str) -> Input:
        options, about = self.options(fact), pick_side(self.mission, side or fact.side)
        low, high = _bounds(fact, len(options))
        is_choice, is_list = bool(fact.one_of or fact.result_of), bool(fact.numbers or fact.dice or fact.unit_values)
        return Input(
            key=join(fact.id, side, slug(thing)),
            fact=fact.id,
            ask=fact.ask,
            kind="choice" if is_choice else "list" if is_list else "number" if fact.number else "flag",
            side=about.id if about else None,
            thing=thing,
            each_turn="turn" in fact.each,
            at_start=fact.at_start or fact.result_of is not None,
            stays=is_choice if fact.stays is None else fact.stays,
            low=low,
            high=high,
            default=0 if is_list else min(max(low, 0), high) if fact.starts is None else int(fact.starts),
            options=options,
            at_most=fact.at_most if is_list else 0,
            unit_values=fact.unit_values,
            dice=str(fact.dice or ""),
            built_in=fact in BUILT_IN,
            asked=self.steps.between(self.steps.turn, fact.from_turn, fact.to_turn),
        )

    def meaning(self, fact: Fact, side: str | None = None) -> Meaning:
        """What the fact's name stands for: for one side, or else for them all."""
        if "side" in fact.each and side is None:
            return Many({each.id: self.meaning(fact, each.id) for each in self.mission.sides})
        if fact.things:
            return Many({slug(thing): self.read(self._input(fact, side or "", thing)) for thing in fact.things})
        return self.read(self._input(fact, side or "", ""))

    def read(self, asked: Input) -> Meaning:
        steps = self.steps

        def leaf(op: str, number: int = 0) -> int:
            step = ProgramStep(op, number=number, key=asked.key)
            return steps.leaf(step, momentary=asked.each_turn, late=not asked.each_turn and not asked.at_start)

        if asked.kind == "list":
            places = range(asked.at_most)
            present = {str(n + 1): steps.op("less", steps.number(n), leaf("length")) for n in places}
            return Many({str(n + 1): Term(leaf("item", n)) for n in places}, present)
        # What is recorded for a turn when it is not asked is ignored, but an answer for the game outlives `to_turn`.
        fact = next(fact for fact in self.all if fact.id == asked.fact)
        counts = asked.asked if asked.each_turn else steps.between(steps.turn, fact.from_turn, None)
        step = steps.op("if", counts, leaf("input"), steps.number(asked.default))
        return Term(step, asked.kind, tuple(option.id for option in asked.options))

    def carried(self, name: str | None) -> Term:
        """The points that an earlier mission's result carries, where the named fact records that result."""
        fact = pick(self.mission.scoring.facts, name)
        earlier = pick(self.pack.missions, fact.result_of) if fact else None
        if fact is None or earlier is None or (carry := earlier.scoring.carries) is None:
            help = "Give it a fact with `result_of`, and give that mission's scoring `carries`."
            raise FormulaError("carried() has no points to look up.", help, "carried")
        steps, chosen = self.steps, single(self.meaning(fact))
        points = steps.number(carry.otherwise)
        for reward in carry.points:
            if result := pick(earlier.scoring.results, reward.name):
                is_chosen = steps.op("equal", chosen.step, steps.number(chosen.options.index(result.id) + 1))
                points = steps.op("if", is_chosen, steps.number(reward.points), points)
        return Term(points)


def _bounds(fact: Fact, options: int) -> tuple[int, int]:
    if band := fact.number or fact.numbers:
        return int(band.low or 0), int(band.high or 0)
    if dice := fact.dice:
        return (11 if dice.is_d66 else dice.count) + dice.modifier, dice.count * dice.faces + dice.modifier
    return (1, 99_999) if fact.unit_values else (0, options if fact.one_of or fact.result_of else 1)
