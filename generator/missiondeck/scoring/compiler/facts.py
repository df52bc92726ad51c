"""Compile a mission's facts into the inputs that players record."""

from collections.abc import Iterator
from dataclasses import replace

from missiondeck.model import Band, Fact, FormulaError, Mission, Pack, Side, join, name_from_key, pick, pick_side, slug
from missiondeck.scoring.compiler.blocks import ScoringBlock
from missiondeck.scoring.compiler.formula.terms import Many, Meaning, Term, single
from missiondeck.scoring.compiler.inputs import bounds_of, flag_input, read_input
from missiondeck.scoring.program import IdAndName, Input
from missiondeck.scoring.steps import Steps

BUILT_IN = (
    Fact(id="retreated", ask="Which side retreated?", one_of=("sides",)),
    Fact(id="conceded", ask="Which side conceded?", one_of=("sides",)),
    Fact(id="out-of-time", ask="Did time run out?"),
    # The points of each secondary objective that a side achieved; 0 for one that is passed or failed.
    Fact(id="secondaries", ask="Secondary objectives", numbers=Band.parse("0 to 1000"), at_most=6, each=("side",)),
)


class Facts:
    """`playing` says, for each side that may be left out, whether it takes part."""

    def __init__(self, pack: Pack, mission: Mission, steps: Steps, blocks: tuple[ScoringBlock, ...]) -> None:
        self.pack, self.mission, self.steps = pack, mission, steps
        own = (*blocks[0].facts.values(), *mission.choices)
        self.built_in = tuple(fact for fact in BUILT_IN if not pick(own, fact.id))
        self.of_mission = (*blocks[0].facts.values(), *self.built_in)
        self.taking_part = tuple(
            flag_input(steps, join("playing", side.id), "Who else is playing?", side.id, at_start=True)
            for side in mission.sides
            if side.optional
        )
        self.playing = {each.side or "": read_input(steps, each) for each in self.taking_part}

    def options(self, fact: Fact) -> tuple[IdAndName, ...]:
        if fact.result_of:
            earlier = pick(self.pack.missions, fact.result_of)
            return tuple(IdAndName(result.id, result.name) for result in (earlier.scoring.results if earlier else ()))
        written = [option for option in fact.one_of if slug(option) != "nobody"]  # every choice has that already
        if [slug(option) for option in written] == ["sides"]:
            return tuple(IdAndName(side.id, side.name) for side in self.mission.sides)
        return tuple(IdAndName(slug(option), name_from_key(option)) for option in written)

    def inputs(self, fact: Fact) -> Iterator[Input]:
        sides = [side.id for side in self.mission.sides] if "side" in fact.each else [""]
        return (each for side in sides for thing in fact.things or ("",) for each in self._inputs(fact, side, thing))

    def _inputs(self, fact: Fact, side: str, thing: str) -> list[Input]:
        """One, or for a list that is recorded on each turn, one for each turn."""
        whole, steps = self._input(fact, side, thing), self.steps
        if not (fact.is_list and whole.each_turn):
            return [whole]
        return [
            replace(
                whole,
                key=join(whole.key, f"turn-{turn}"),
                thing=", ".join(filter(None, (thing, f"Turn {turn}"))),
                each_turn=False,
                turn=turn,
                asked=steps.op("and", whole.asked, steps.between(steps.turn, turn, None)),
            )
            for turn in range(fact.from_turn or 1, (fact.to_turn or self.mission.last_turn or 0) + 1)
        ]

    def _input(self, fact: Fact, side: str, thing: str) -> Input:
        options, about, steps = self.options(fact), pick_side(self.mission, side or fact.side), self.steps
        low, high = _bounds(fact, len(options))
        is_choice = bool(fact.one_of or fact.result_of)
        return Input(
            key=join(fact.id, side, slug(thing)),
            fact=fact.id,
            ask=fact.ask,
            kind="choice" if is_choice else "list" if fact.is_list else "number" if fact.number else "flag",
            side=about.id if about else None,
            thing=thing,
            each_turn="turn" in fact.each,
            at_start=fact.at_start or fact.result_of is not None,
            stays=is_choice if fact.stays is None else fact.stays,
            low=low,
            high=high,
            default=0 if fact.is_list else min(max(low, 0), high) if fact.starts is None else int(fact.starts),
            options=options,
            at_most=fact.at_most if fact.is_list else 0,
            unit_values=fact.unit_values,
            dice=str(fact.dice or ""),
            built_in=fact in BUILT_IN,
            asked=steps.op("and", steps.between(steps.turn, fact.from_turn, fact.to_turn), self._plays(about)),
        )

    def _plays(self, side: Side | None) -> int:
        return self.playing.get(side.id if side else "", self.steps.yes)

    def meaning(self, fact: Fact, side: str | None = None) -> Meaning:
        """What the fact's name stands for: for one side, or else for them all."""
        if "side" in fact.each and side is None:
            return Many({each.id: self.meaning(fact, each.id) for each in self.mission.sides})
        if fact.things:
            return Many({slug(thing): self._recorded(fact, side or "", thing) for thing in fact.things})
        return self._recorded(fact, side or "", "")

    def _recorded(self, fact: Fact, side: str, thing: str) -> Meaning:
        inputs = self._inputs(fact, side, thing)
        if not inputs:
            raise FormulaError("A list for each turn needs a turn limit.", "Give the mission `turns`.", fact.id)
        return self.read(fact, *inputs)

    def read(self, fact: Fact, asked: Input, *later: Input) -> Meaning:
        steps, plays = self.steps, self._plays(pick_side(self.mission, asked.side))
        if asked.kind != "list":
            # An answer for a turn when it is not asked is ignored, but an answer for the game outlives `to_turn`.
            counts = steps.between(steps.turn, fact.from_turn, fact.to_turn if asked.each_turn else None)
            step = steps.op("if", steps.op("and", counts, plays), read_input(steps, asked), steps.number(asked.default))
            return Term(step, asked.kind, tuple(option.id for option in asked.options))

        def now(op: str, place: int = 0) -> int:
            """From the one list, or from this turn's."""
            lists = ((each.turn, read_input(steps, each, op, place)) for each in (asked, *later))
            parts = (steps.op("if", steps.between(steps.turn, n, n), step, steps.no) for n, step in lists)
            return steps.op("if", plays, steps.sum(parts), steps.no)

        places = range(asked.at_most)
        present = {str(n + 1): steps.op("less", steps.number(n), now("length")) for n in places}
        return Many({str(n + 1): Term(now("item", n)) for n in places}, present, is_list=True)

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
        return bounds_of(band)
    if fact.dice:
        return min(fact.dice.totals), max(fact.dice.totals)
    return (1, 99_999) if fact.unit_values else (0, options if fact.one_of or fact.result_of else 1)
