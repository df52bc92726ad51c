"""Compile a mission's choices: the inputs that record them, and whether each option is held."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from missiondeck.model import Choice, OfferedOption, join, parse_whole, pick, squash
from missiondeck.scoring.compiler.blocks import ScoringBlock, holders_of
from missiondeck.scoring.compiler.formula.terms import Many, Meaning, Term, single
from missiondeck.scoring.compiler.inputs import flag_input, number_input, read_input, rolls_between
from missiondeck.scoring.program import IdAndName, Input, Offer, Pickable, Test
from missiondeck.support import counted

if TYPE_CHECKING:
    from missiondeck.scoring.compiler.scope import Scope


class Choices:
    """`side` is always the one that makes a choice for itself, or None for a choice that is shared."""

    def __init__(self, scope: "Scope") -> None:
        self.scope, self.steps, self.mission = scope, scope.steps, scope.mission
        # For an option in a hand, whether it would score on this turn. `Awards` fills this in.
        self.scoring_now: dict[tuple[str, str | None], int] = {}
        for choice in self.mission.choices:
            for side in self.makers(choice):
                scope.derived[side, squash(f"{choice.id} as chosen")] = partial(self._meaning, choice, side)
                scope.derived[side, squash(f"{choice.id} is made")] = partial(self._is_made, choice, side)

    def makers(self, choice: Choice) -> tuple[str | None, ...]:
        return holders_of(self.mission, choice) or (None,)

    def _path(self, choice: Choice, *steps: str) -> str:
        return join(self.mission.id, "choices", choice.id, *steps)

    def _options(self, choice: Choice) -> list[OfferedOption]:
        return [block.offered for block in self.scope.blocks if block.offered and block.offered.choice is choice]

    def _is_made(self, choice: Choice, side: str | None) -> Term:
        scope, steps = self.scope, self.steps
        with scope.inside(scope.blocks[0]):
            holds = scope.flag(choice.only_if, self._path(choice, "only_if"), side) if choice.only_if else steps.yes
        return Term(steps.op("and", holds, scope.facts.playing.get(side or "", steps.yes)), "flag")

    def asked(self, choice: Choice, side: str | None) -> int:
        return single(self.scope.resolve(side, f"{choice.id} is made")).step

    def _whole(self, choice: Choice, side: str | None) -> Input:
        """The one input of a number, or of a choice of one option."""
        key, steps = join(choice.id, side or ""), self.steps
        own: dict[str, Any] = {
            "side": side,
            "asked": self.asked(choice, side),
            "choice": choice.id,
            "secret": choice.secret,
        }
        if choice.is_number and (among := choice.number or choice.dice):
            default = {"default": parse_whole(choice.default)} if choice.default else {}
            return number_input(steps, key, choice.name, among, **own, **default)
        options = [each.option for each in self._options(choice)]
        first = pick(options, choice.default)
        return replace(
            flag_input(steps, key, choice.name, at_start=True, **own),
            kind="choice",
            options=tuple(IdAndName(option.id, option.name) for option in options),
            low=int(bool(options) and not choice.optional),
            high=len(options),
            default=options.index(first) + 1 if first else 0,
        )

    def _flags(self, offered: OfferedOption, side: str | None) -> dict[str, Input]:
        """Where several are taken: the flags that take this option, discard it and redraw it, as the choice allows."""
        choice = offered.choice
        actions = {"": True, "discarded": choice.discard, "redrawn": choice.redraws}
        return {
            action: flag_input(
                self.steps,
                join(choice.id, side or "", offered.option.id, action),
                f"{choice.name}: {action or ('drawn' if choice.drawn else 'taken')}",
                side,
                thing=offered.option.name,
                each_turn=choice.refill,
                at_start=not choice.refill,
                asked=self.asked(choice, side),
                choice=choice.id,
                secret=choice.secret and not action,
            )
            for action, is_allowed in actions.items()
            if is_allowed
        }

    def meaning(self, choice: Choice, side: str | None) -> Meaning:
        """What its name stands for, where `side` reads it. One that makes no such choice reads those of the others."""
        makers = self.makers(choice)
        if side in makers or not choice.each_side:
            return self.scope.resolve(side if side in makers else makers[0], f"{choice.id} as chosen")
        return Many({maker or "": self.meaning(choice, maker) for maker in makers})

    def _meaning(self, choice: Choice, side: str | None) -> Meaning:
        steps = self.steps
        if not (choice.is_number or choice.is_single):
            return Many({each.option.id: Term(self.taken(each, side), "flag") for each in self._options(choice)})
        whole = self._whole(choice, side)
        step = steps.op("if", whole.asked, read_input(steps, whole), steps.no)
        return Term(step) if choice.is_number else Term(step, "choice", tuple(each.id for each in whole.options))

    def taken(self, offered: OfferedOption, side: str | None) -> int:
        """Whether the option has been taken, though it may have left the hand since."""
        choice, steps = offered.choice, self.steps
        if choice.is_single:
            chosen = single(self.meaning(choice, side))
            return steps.op("equal", chosen.step, steps.number(chosen.options.index(offered.option.id) + 1))
        flag = read_input(steps, self._flags(offered, side)[""])
        return steps.op("and", self.asked(choice, side), steps.ever(flag) if choice.refill else flag)

    def kept(self, block: ScoringBlock, us: str | None) -> int:
        """Whether a side has taken the block's option, and has not given it up. The mission's own block always is."""
        offered, steps = block.offered, self.steps
        if offered is None or (block.holders and us not in block.holders):
            return steps.no if offered else steps.yes
        side = us if block.holders else None
        flags = {} if offered.choice.is_single else self._flags(offered, side)
        gone = [steps.ever(read_input(steps, flags["redrawn"]))] if "redrawn" in flags else []
        gone += [self._earlier(read_input(steps, flags["discarded"]))] if "discarded" in flags else []
        return steps.op("and", self.taken(offered, side), steps.op("not", steps.any(gone)))

    def held(self, block: ScoringBlock, us: str | None) -> int:
        """As `kept`, but an option in a hand is also gone after the turn on which it scores."""
        readers = (us,) if block.holders else (None, *self.scope.sides)
        scored = self.steps.any(self.scoring_now.get((block.id, side), self.steps.no) for side in readers)
        return self.steps.op("and", self.kept(block, us), self.steps.op("not", self._earlier(scored)))

    def _earlier(self, flag: int) -> int:
        return flag if flag == self.steps.no else self.steps.op("previous", self.steps.ever(flag))

    def inputs(self) -> Iterator[Input]:
        for choice in self.mission.choices:
            for side in self.makers(choice):
                if choice.is_number or choice.is_single:
                    yield self._whole(choice, side)
                else:
                    yield from (flag for each in self._options(choice) for flag in self._flags(each, side).values())

    def offers(self) -> Iterator[tuple[Offer, list[Test]]]:
        """Each with the limits on it. Call this once the awards are compiled."""
        for choice in self.mission.choices:
            blocks = [block for block in self.scope.blocks if block.offered and block.offered.choice is choice]
            for side in self.makers(choice):
                offer = Offer(
                    id=choice.id,
                    name=choice.name,
                    side=side,
                    key=join(choice.id, side or "") if choice.is_number or choice.is_single else "",
                    asked=self.asked(choice, side),
                    options=tuple(self._pickable(block, side) for block in blocks),
                    count=choice.count,
                    dice=str(choice.dice or ""),
                    drawn=choice.drawn,
                    secret=choice.secret,
                    refill=choice.refill,
                )
                yield offer, [] if offer.key else list(self._limits(choice, offer))

    def _pickable(self, block: ScoringBlock, side: str | None) -> Pickable:
        assert block.offered
        choice, option = block.offered.choice, block.offered.option
        flags = {} if choice.is_single else self._flags(block.offered, side)
        keys = (flags[action].key if action in flags else "" for action in ("", "discarded", "redrawn"))
        rolls = rolls_between(choice.dice, option.rolls) if choice.dice else ()
        return Pickable(option.id, block.offered.path, option.name, rolls, self.held(block, side), *keys)

    def _limits(self, choice: Choice, offer: Offer) -> Iterator[Test]:
        steps, key = self.steps, join(choice.id, offer.side or "")
        fits = steps.at_most(steps.sum(option.held for option in offer.options), steps.number(choice.count))
        yield self.scope.test(key, self._path(choice, "count"), f"{choice.name}: at most {choice.count} at once", fits)
        if choice.redraws:
            flags = (self._flags(each, offer.side)["redrawn"] for each in self._options(choice))
            used = steps.op("total", steps.sum(read_input(steps, flag) for flag in flags))
            name = f"{choice.name}: at most {counted(choice.redraws, 'redraw')} in a game"
            fits = steps.at_most(used, steps.number(choice.redraws))
            yield self.scope.test(key, self._path(choice, "redraws"), name, fits)
