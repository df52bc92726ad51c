"""Find what the names in a formula stand for, and what players call those things."""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from missiondeck.model import (
    Fact,
    Mission,
    Pack,
    Scoring,
    Stat,
    Value,
    name_from_key,
    options_of,
    parse_formula,
    pick,
    pick_side,
    roster,
    squash,
)
from missiondeck.present.wording.formula.choices import choice_as_fact, goal_as_fact, values_of
from missiondeck.present.wording.formula.labels import Noun, phrase
from missiondeck.scoring import BUILT_IN
from missiondeck.support import is_plural, listed, possessive, without_s

_MOST_SPELT_OUT = 12  # values in one formula, which also stops one that depends on itself
_FATES = {"operational": "operational", "destroyed": "destroyed", "absent": "not fielded", "fielded": "fielded"}
# Other ways in which a name may speak of a fate.
_FATE_WORDS = {
    "operational": ("not destroyed", "standing", "surviving", "left", "alive"),
    "destroyed": ("killed", "kill", "lost"),
    "exited": ("leaves", "off"),
}
_BEFORE_UNITS = {
    "your side": "friendly", "a side": "friendly", "the enemy": "enemy", "its enemy": "enemy", "your team": "allied",
    "the attacker": "attacking", "the defender": "defending",
}  # fmt: skip


def in_sentence(side: str) -> str:
    """A side's name, with "the" if it is only a role."""
    return f"the {side.lower()}" if side.lower() in ("attacker", "defender") else side


@dataclass(frozen=True)
class Viewpoint:
    """What `us`, `them` and `team` are called."""

    us: str = "your side"
    them: str = "the enemy"
    team: str = "your team"

    @classmethod
    def of(cls, name: str) -> "Viewpoint":
        return cls(in_sentence(name), "the enemy", f"the team of {in_sentence(name)}")


ANY_SIDE = Viewpoint("a side", "its enemy", "a team")


@dataclass(frozen=True)
class Recorded:
    """A fact as a formula reads it: for one side or thing, if it names them."""

    fact: Fact
    owner: str = ""
    thing: str = ""


@dataclass
class FormulaNames:
    """The names of one formula. It collects what the wording relies on, and why it reads badly, if it does.

    `synonyms` holds each name that was used, with other words that would say as much.
    """

    pack: Pack
    mission: Mission | None
    view: Viewpoint = field(default_factory=Viewpoint)
    terms: dict[str, Value] = field(default_factory=dict)
    facts: set[str] = field(default_factory=set)
    flaws: list[str] = field(default_factory=list)
    synonyms: dict[str, tuple[str, ...]] = field(default_factory=dict)
    thing: str = ""  # what stands for the things of a fact, inside any(), all() and count()
    _spelt_out: int = 0

    @property
    def scoring(self) -> Scoring:
        return self.mission.scoring if self.mission else Scoring()

    @cached_property
    def values(self) -> tuple[Value, ...]:
        return values_of(self.mission) if self.mission else ()

    @cached_property
    def _all_facts(self) -> tuple[Fact, ...]:
        mission = self.mission
        chosen = [choice_as_fact(self.pack, mission, each) for each in mission.choices] if mission else []
        return (*self.scoring.facts, *map(goal_as_fact, self.scoring.checklist), *chosen, *BUILT_IN)

    @cached_property
    def proper(self) -> frozenset[str]:
        """The first words of names, which keep their capitals in a sentence."""
        sides = self.mission.sides if self.mission else ()
        names = " ".join(item.name for side in sides for item in (side, *side.groups))
        return frozenset(word.lower() for word in re.findall(r"[\w']+", names) if word.istitle()) - {"the", "a", "all"}

    def side(self, node: ast.expr) -> str:
        """What a side or a team is called, or nothing if this is neither."""
        if not isinstance(node, ast.Name):
            return ""
        if node.id in ("us", "them", "team"):
            return str(getattr(self.view, node.id))
        if self.mission is None or self.fact(node.id) or pick(self.values, node.id):
            return ""
        if side := pick_side(self.mission, node.id):
            others = (*side.name.split(), *side.id.split("-"), side.role, *side.aliases)
            self.synonyms |= dict.fromkeys(
                (side.name, side.name.removesuffix(" forces"), in_sentence(side.name)), others
            )
            return in_sentence(side.name)
        return next(
            (side.team for side in self.mission.sides if side.team and squash(side.team) == squash(node.id)), ""
        )

    def fact(self, name: str) -> Fact | None:
        found = next((fact for fact in self._all_facts if squash(fact.id) == squash(name)), None)
        self.facts.update([found.id] if found else [])
        return found

    def option(self, fact: Fact, name: str) -> str:
        """What one of a fact's answers or things is called, or one of a choice's options."""
        choice = pick(self.mission.choices, fact.id) if self.mission else None
        offered = options_of(self.pack, self.mission, choice) if choice and self.mission else ()
        if option := pick((each.option for each in offered), name):
            return option.name
        return next((name_from_key(each) for each in (*fact.one_of, *fact.things) if squash(each) == squash(name)), "")

    def narrowed(self, node: ast.expr) -> tuple[ast.expr, str] | None:
        """For only() and without(): what they narrow, and words that say how."""
        match node:
            case ast.Call(func=ast.Name(id="only" | "without" as how), args=[inner, by]):
                found = self.recorded(by)
                which = f"{possessive(found.owner)} choice of" if found and found.owner else "the one chosen as"
                choice = pick(self.mission.choices, found.fact.id) if found and self.mission else None
                name = choice.name if choice else found.fact.ask if found else ast.unparse(by)
                return inner, f"({'only' if how == 'only' else 'except'} {which} {name})"
        return None

    def placed(self, node: ast.expr) -> Noun | None:
        """The markers, zones or buildings that `count(caches)` is the number of."""
        boards = (
            (self.mission.board, *(option.board for each in self.mission.choices for option in each.options))
            if self.mission
            else ()
        )
        things = (thing for board in boards for kind in (board.markers, board.zones, board.buildings) for thing in kind)
        found = pick(things, node.id) if isinstance(node, ast.Name) and not self.fact(node.id) else None
        return Noun(found.name if is_plural(found.name) else f"{found.name} markers", "on the board") if found else None

    def recorded(self, node: ast.expr) -> Recorded | None:
        match node:
            case ast.Name(id=name) if fact := self.fact(name):
                return Recorded(fact, thing=self.thing if fact.things else "")
            case ast.Attribute(value=owner, attr=name) if (whose := self.side(owner)) and (fact := self.fact(name)):
                return Recorded(fact, whose, self.thing if fact.things else "")
            case ast.Attribute(value=owner, attr=name) if found := self.recorded(owner):
                if thing := self.option(found.fact, name):
                    return Recorded(found.fact, found.owner, thing)
                return Recorded(found.fact, self.side(ast.Name(name)), found.thing)
        return None

    def value(self, node: ast.expr) -> tuple[Value, ast.expr | None] | None:
        """The named value that this is, and the side that it is read for."""
        match node:
            case ast.Name(id=name) if value := pick(self.values, name):
                return value, None
            case ast.Attribute(value=owner, attr=name) if self.side(owner) and (value := pick(self.values, name)):
                return value, owner
        return None

    def formula_of(self, value: Value) -> ast.expr | None:
        """A value's formula, to say in place of its name. One with a `text` is a term of the rules, and has none."""
        if value.text or self._spelt_out >= _MOST_SPELT_OUT:
            return None
        self._spelt_out += 1
        return parse_formula(value.value)

    def term(self, value: Value) -> str:
        self.terms[value.id] = value
        return value.name or name_from_key(value.id)

    @contextmanager
    def seen_by(self, owner: ast.expr | None) -> Iterator[None]:
        """Read a value's formula for the side that is named before its dot."""
        view, name = self.view, owner.id if isinstance(owner, ast.Name) else "us"
        if owner and name != "us":
            self.view = (
                Viewpoint(view.them, view.us, f"{possessive(view.them)} team")
                if name == "them"
                else Viewpoint.of(self.side(owner))
            )
        yield
        self.view = view

    @contextmanager
    def about(self, thing: str) -> Iterator[None]:
        before, self.thing = self.thing, thing
        yield
        self.thing = before

    def things_in(self, node: ast.expr) -> list[list[str]]:
        """The things of each fact that this reads whole, rather than one thing of it."""
        if (found := self.recorded(node)) is not None:
            return [[*map(name_from_key, found.fact.things)]] if found.fact.things and found.thing == self.thing else []
        if (named := self.value(node)) and (formula := self.formula_of(named[0])):
            return self.things_in(formula)
        if narrowed := self.narrowed(node):
            return [[*things[:-1], f"{things[-1]} {narrowed[1]}"] for things in self.things_in(narrowed[0])]
        if isinstance(node, ast.Call) and ast.unparse(node.func) in ("sum", "count", "any", "all"):
            return []
        return [
            each
            for child in ast.iter_child_nodes(node)
            if isinstance(child, ast.expr)
            for each in self.things_in(child)
        ]

    def quoted(self, found: Recorded) -> str:
        """For a label that cannot be read as English."""
        self.flaws.append(f'we could not make a sentence of "{found.fact.ask}"')
        whose = listed(filter(None, (found.thing, found.owner)))
        return phrase(f"the answer to \u201c{found.fact.ask}\u201d", whose and f"for {whose}")

    def units(self, call: ast.Call) -> tuple[Noun, Stat | None] | None:
        """The units that a call such as `destroyed(them, vehicle)` counts, and the stat that it adds up."""
        name, words = ast.unparse(call.func), [ast.unparse(each) for each in call.args]
        fate = pick(self.scoring.fates, name)
        if name == "count" and not (words and all(self._names_units(word) for word in words)):
            return None
        if name != "count" and not fate and name not in _FATES:
            return None
        state = fate.name[:1].lower() + fate.name[1:] if fate and fate.name else _FATES.get(name, "")
        self.synonyms[state] = (state, name.replace("_", " "), *_FATE_WORDS.get(name, ()))
        stat = next(filter(None, (pick(self.pack.stats, word) for word in words)), None)
        kind = next(filter(None, (pick(self.pack.unit_types, word) for word in words)), None)
        whose = [word for word in words if not pick(self.pack.stats, word) and not pick(self.pack.unit_types, word)]
        things = (kind.plural or f"{kind.name}s") if kind else "units"
        if kind:
            things = things[0].lower() + things[1:] if things[0].isalpha() and things[1:].islower() else things
            self.synonyms[things] = self.synonyms[without_s(things)] = (kind.name, *kind.id.split("-"), "unit")
        return Noun(phrase(*map(self.owner, whose), things), state), stat

    def _names_units(self, word: str) -> bool:
        units = roster(self.pack, self.mission) if self.mission else ()
        return bool(self.side(ast.Name(word))) or any(listed.answers_to(word) for listed in units)

    def owner(self, word: str) -> str:
        """A side, group or unit, as it stands before "units"."""
        if side := self.side(ast.Name(word)):
            return _BEFORE_UNITS.get(side) or side.removesuffix(" forces")
        units = roster(self.pack, self.mission) if self.mission else ()
        names = (
            name
            for each in units
            for name, item in (
                (each.group.formation, None),
                (each.group.name, each.group),
                (each.unit.name or each.unit.pilot or each.unit.unit, each.unit),
            )
            if (pick([item], word) if item else squash(name) == squash(word))
        )
        name = next(names, word.replace("_", " ").title())
        self.synonyms[name] = (*name.split(), *word.split("_"))
        return name
