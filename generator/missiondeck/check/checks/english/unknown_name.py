"""A name in the text that belongs to another mission, or to nothing.

It finds a force, pilot, marker, zone or rule that only another mission has, which is what a copied mission leaves
behind. It also finds a capitalised term that nothing defines, where the sentence needs it to be something: a rule,
table or section to see, a force or place to destroy or hold, or a state that a unit gains. A term with a book or a
page beside it is taken to be from that book. Stories are left alone.

This check reads English, so it can be wrong. List the terms of the game's own rulebook under `intended` in `pack.yaml`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
goal: Red must destroy the Harbour Militia.
sides:
  blue: {groups: [{name: Convoy, units: [Wagon]}]}
rules:
  Wrecks: A wrecked wagon may be mended, as in the Field Repairs rule.
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
goal: Red must destroy the Convoy.
sides:
  blue: {groups: [{name: Convoy, units: [Wagon]}]}
rules:
  Wrecks: A wrecked wagon may be mended, as in the Field Repairs rule (rulebook, page 40).
```
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.english.mission_figures import MARKERS
from missiondeck.check.english.near_names import FORCE_KINDS, PLACED_KINDS, near_names
from missiondeck.check.english.passages import Passage, passages
from missiondeck.check.english.terms import ProseTerm, stemmed, unknown_terms, vocabularies
from missiondeck.check.english.words import head, stems
from missiondeck.check.shared.broken_references import noun
from missiondeck.model import Group, Mission, Side, Target, Unit
from missiondeck.support import listed, nearest

_OWN_KINDS = (*FORCE_KINDS, *PLACED_KINDS, "stage", "rule", "table", "award", "unit")
_PARTS = r"(?:special )?(?:rules?|table|chart|section|chapter|appendix)"
_CITED = re.compile(r"(?i)\bpp?\. ?\d|\bpages? \d|rule ?book|\bcore (?:rules|book)|\b(?:usual|standard|normal)\b")
_SOURCE = re.compile(rf"(?: {_PARTS})?,? (?:\(|(?:in|of|from) (?:the |any |a |your )?[A-Z])")
_SEE = re.compile(r"(?i)\b(?:see|see also|refer to|described in|explained in|listed in|set out in) (?:the )?$")
_TARGET = re.compile(
    r"(?i)\b(?:destroy|kill|eliminat|defeat|hold|control|captur|seiz|protect|defend|escort|rescu|reach|deploy|attack"
    r"|guard|plac|within \S+(?: \w+)? of)\w* (?:all (?:of )?)?(?:the|each|every|both) $"
)
_ACTS = re.compile(r" (?:must|deploys?|arrives?|enters?|sets? up|starts?|(?:is|are) destroyed|survives?)\b")
_GAINS = re.compile(r"\b(?:gains?|suffers?|becomes?|(?:is|are) now|counts? as) (?:the )?$")
_STATE = re.compile(r" (?:keyword|ability|trait|condition|status|state)\b")
_CALLED = re.compile(r"\b(?:(?:called|known as) (?:an? |the )?|(?:is|are) (?:an?|the|your|its|their) )$")
_IS_A = re.compile(r":| (?:means|(?:is|are) (?:an?|the|any|your)|units?|models?)\b")
# Terms that end so are part of nearly every game's own rules.
_OF_THE_GAME = stems(
    "phase step turn round roll test check point action player initiative victory defeat draw edge zone "
    "marker objective attacker defender enemy opponent unit model battlefield board"
)


def find(context: CheckContext) -> Iterator[Fault]:
    # A name may be in a file that could not be read.
    if context.broken:
        return
    owners = _owners(context)
    uses: dict[tuple[str, str], list[ProseTerm]] = defaultdict(list)
    for term in unknown_terms(context):
        if term.passage.key != "story" and term not in near_names(context):
            is_elsewhere = term.passage.mission and stemmed(term.words) in owners
            uses[stemmed(term.words), term.passage.path.partition(".")[0] if is_elsewhere else ""].append(term)
    for (name, mission), found in uses.items():
        if mission:
            yield from _elsewhere(context, found[0].passage, found[0].words, owners[name])
        elif (first := next(filter(_needs_defining, found), None)) and not any(map(_is_explained, found)):
            yield _undefined(context, first, found)


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    """Markers and zones are mostly written in lower case, as in "scan the caches"."""
    known = vocabularies(context)[mission.id].words | vocabularies(context)[""].words
    read = passages(context)[mission.id]
    for passage in (each for each in read if each.key == "goal" and not context.broken):
        rest = stems(" ".join(each.text for each in read if each is not passage and each.key != "story"))
        for targets in _owners(context).values():
            noun = head(targets[0].name)
            if targets[0].kind == "marker" and noun not in known | rest | MARKERS | stems("target centre line ground"):
                name = re.escape(targets[0].name.lower().removesuffix("s"))
                if match := re.search(rf"\b(?:the|each|every|all|both) (?:\w+ ){{0,2}}?({name}s?)\b", passage.text):
                    yield from _elsewhere(context, passage, match[1], targets)


@lru_cache(maxsize=1)
def _owners(context: CheckContext) -> dict[str, list[Target]]:
    """What missions have of their own, by name."""
    owners = defaultdict(list)
    for target in context.names.targets:
        name = (
            (target.item.pilot or target.item.name or target.item.unit)
            if isinstance(target.item, Unit)
            else target.name
        )
        if target.mission and target.kind in _OWN_KINDS:
            owners[stemmed(name)].append(target)
    return owners


def _elsewhere(context: CheckContext, passage: Passage, words: str, targets: list[Target]) -> Iterator[Fault]:
    missions = [mission for mission in context.pack.missions if mission.id in {each.mission for each in targets}]
    is_background = isinstance(passage.item, Side | Group) or _CITED.search(passage.text)
    # A mission that follows from another, or a text that names one, is meant to speak of it.
    home = passage.path.partition(".")[0]
    earlier = {
        target.path
        for each, target in context.references
        if target and each.path.startswith(f"{home}.") and each.path.endswith((".result_of", ".survivors_of"))
    }
    follows = any(mission.id in earlier for mission in missions)
    speaks_of_one = any(
        mission.name in passage.text for mission in context.pack.missions if mission is not passage.mission
    )
    if passage.mission and not is_background and not speaks_of_one and not follows:
        kind, where = noun(targets[0].kind), listed(mission.name for mission in missions[:3])
        message = f'{passage.mission.name} has nothing called "{words}". That is a {kind} in {where}.'
        share = "Add it to this mission's `uses`" if kind == "rule" else "Add it to this mission"
        other = Place(targets[0].path, label=f"the {kind} in {missions[0].name}")
        yield Fault(Place(passage.path, words), message, f"{share}, or fix the name.", (other,), detail=words)


def _is_a_part(term: ProseTerm) -> bool:
    """Whether it is a part of the rules that the reader is sent to."""
    is_titled = re.search(rf"(?i) {_PARTS}$", term.words) or re.match(rf" {_PARTS}\b", term.after)
    return bool(is_titled or _SEE.search(term.before))


def _needs_defining(term: ProseTerm) -> bool:
    if _is_a_part(term):
        return True
    if head(term.words) in _OF_THE_GAME or not term.passage.mission or isinstance(term.passage.item, Side | Group):
        return False
    is_definite = term.before.lower().endswith("the ")
    is_scored = is_definite and ".scoring." in term.passage.path and " " in term.words
    is_state = _STATE.match(term.after) or (_GAINS.search(term.before) and re.search("(ed|en)$", term.words))
    return bool(is_scored or is_state or _TARGET.search(term.before) or (is_definite and _ACTS.match(term.after)))


def _is_explained(term: ProseTerm) -> bool:
    """Whether its sentence says what it is, or where to look it up."""
    if _CITED.search(term.before + term.after) or _SOURCE.match(term.after):
        return True
    is_described = re.fullmatch(r"(?i)(an? |the )?", term.before) and _IS_A.match(term.after)
    return bool(is_described or _CALLED.search(term.before)) and not _is_a_part(term) and term.passage.key != "ask"


def _undefined(context: CheckContext, term: ProseTerm, uses: list[ProseTerm]) -> Fault:
    kinds = ("rule", "table") if _is_a_part(term) else (*FORCE_KINDS, *PLACED_KINDS, "rule")
    targets = {each.name: each for each in context.names.visible(kinds, term.passage.path)}
    near = nearest(term.words, targets)
    others = [Place(targets[near].path, label="the nearest name")] if near else []
    others += [Place(each.passage.path, each.words, "also used here") for each in uses if each is not term][:2]
    help = f'Did you mean "{near}"?' if near else "Add it, say what it means, or give the page of the book that has it."
    message = f'"{term.words}" is used here, and nothing in this pack says what it is.'
    return Fault(Place(term.passage.path, term.words), message, help, tuple(others), detail=term.words)


CHECK = Check("unknown-name", "warning", find, in_mission, reads_english=True)
