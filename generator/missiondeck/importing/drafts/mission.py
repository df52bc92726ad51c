"""Draft one mission's keys from its blocks."""

import re
from collections.abc import Sequence

from missiondeck.importing.data.turn_limit import is_only_a_limit, speaks_of_a_limit, turn_limit
from missiondeck.importing.document import Block, Words, text_of
from missiondeck.importing.drafts.prose import prose
from missiondeck.importing.drafts.rules import Notes, by_name, flat_rules, without_tables
from missiondeck.importing.drafts.scoring import Results, take_results
from missiondeck.importing.drafts.sections import LONGEST_GOAL, DraftSection, sections
from missiondeck.importing.drafts.sides import side_keys
from missiondeck.importing.drafts.yaml_output import REMOVED, Commented, OneLine, Value
from missiondeck.importing.outline.parts import OutlinePart
from missiondeck.importing.outline.section_names import section_kind
from missiondeck.model import Mission, slug
from missiondeck.support import counted, listed

_ROLE = re.compile(r"(?i)(?:the )?(?P<role>attacker|defender)s?(?: ?[:(] ?| [-–—] )(?P<name>[^\W_].*?)\)?")


def mission_keys(part: OutlinePart, inherited: Mission, notes: Notes) -> dict[str, Value]:
    """`inherited` is a mission with nothing but the pack's defaults."""
    found = _with_one_goal(sections(part.blocks))
    tables: list[tuple[str, Value]] = []

    def of_kind(*kinds: str) -> list[DraftSection]:
        return [each for each in found if each.kind in kinds]

    def text(kind: str) -> tuple[str, list[Block]]:
        heading, blocks = _joined(of_kind(kind))
        rest, own = without_tables(heading or part.name, blocks, notes)
        tables.extend(own)
        return heading, rest

    keys: dict[str, Value] = {"turns": _turns(part, found, inherited, notes)}
    for key in ("goal", "story", "forces"):
        heading, blocks = text(key)
        keys[key] = Commented(prose(blocks), "" if slug(heading) == key and blocks else heading)
    keys["setup"] = _rules(of_kind("setup"), "Set-up", notes)
    headed = _sides(of_kind("side"))
    sides = {_side_name(name)[0]: _side(name, blocks, tables, notes) for name, blocks in headed.items()}
    said = {_side_name(name)[0]: text_of(blocks) for name, blocks in headed.items()}
    unlisted = [] if sides or inherited.sides else _roles(part)
    heading, blocks = text("victory")
    known = said or dict.fromkeys(unlisted or [side.name for side in inherited.sides], "")
    results = take_results(blocks, known, notes) if notes.makes_data else None
    if unlisted := unlisted or (results.sides if results else []):
        notes.data.append(f"the sides {' and '.join(unlisted)}")
    keys["sides"] = sides or list(unlisted) or None
    keys["scoring"] = _scoring(heading, blocks, results, inherited, notes)
    keys["rules"] = _rules(of_kind("rules", "turns"), "General", notes)
    keys["tables"] = by_name(tables) or None
    return _over_defaults(keys, inherited, bool(results), notes)


def _scoring(heading: str, blocks: list[Block], results: Results | None, inherited: Mission, notes: Notes) -> Value:
    text = Commented(prose(blocks), heading)
    if results:
        return {"text": text, **results.keys}
    if not blocks and (inherited.scoring.results or inherited.scoring.ladders):
        return text
    task = "Write the scoring (`facts`, `awards` and `results`), so that it is checked and has a calculator."
    to_do = notes.with_to_do(None, task)
    return {"text": text, "results": to_do} if blocks else Commented(to_do, heading)


def _with_one_goal(found: list[DraftSection]) -> list[DraftSection]:
    """A goal is a sentence or two. Longer objectives are what the scoring is about."""
    has_goal = False
    for section in found:
        if section.kind == "goal":
            is_short = len(text_of(section.blocks)) <= LONGEST_GOAL and all(
                each.kind == "paragraph" for each in section.blocks
            )
            is_whole = "secondary" not in section.name.lower() and bool(section.blocks)
            if has_goal or not (is_short and is_whole):
                section.kind = "victory"
            has_goal = has_goal or section.kind == "goal"
    return found


def _joined(found: Sequence[DraftSection]) -> tuple[str, list[Block]]:
    """Several sections as one text. The first heading is left to its key, if that says as much."""
    blocks: list[Block] = []
    dropped: list[str] = []
    for section in found:
        says_more = re.search(r"(?i)secondary|primary|aftermath|\(", section.name) or not section_kind(section.name)
        if not blocks and not says_more:
            dropped.append(section.name)
        elif section.name:
            blocks.append(Block("heading", Words.of(section.name)))
        blocks += section.blocks
    return ", ".join(filter(None, dropped)), blocks


def _rules(found: Sequence[DraftSection], unnamed: str, notes: Notes) -> Value:
    rules: list[tuple[str, Value]] = []
    unused: list[str] = []
    for section in found:
        # "Special Rules" is what the page calls them all.
        name = unnamed if slug(section.name) in ("", "special-rules", "rules") else section.name
        own = flat_rules(name, section.blocks, notes)
        unused += [section.name] * (not own or own[0][0] != section.name)
        rules += own
    return Commented(by_name(rules) or None, ", ".join(filter(None, unused)))


def _turns(part: OutlinePart, found: list[DraftSection], inherited: Mission, notes: Notes) -> Value:
    text = text_of(part.blocks)
    if notes.makes_data and (turns := turn_limit(text)):
        notes.data.append(f"a limit of {counted(turns, 'turn')}")
        # A section that says only this is replaced by it, so that the figure stands in one place.
        said = {f"{each.name}: {text_of(each.blocks)}": each for each in found if each.kind == "turns"}
        alone = [words for words, each in said.items() if is_only_a_limit(text_of(each.blocks), turns)]
        for words in alone:
            found.remove(said[words])
        return Commented(str(turns), "\n".join(alone))
    if speaks_of_a_limit(text):
        task = (
            "The text speaks of the game's length, but gives no one turn limit. "
            "Write `turns`, or `ends` in the scoring."
        )
        return notes.with_to_do("not given" if inherited.turns else None, task)
    return None


def _sides(found: Sequence[DraftSection]) -> dict[str, list[Block]]:
    """Each side's blocks by its heading. A side that has two headings is one side."""
    sides: dict[str, list[Block]] = {}
    for section in found:
        first = next((name for name in sides if slug(_side_name(name)[0]) == slug(_side_name(section.name)[0])), None)
        again = [Block("heading", Words.of(section.name))] * (first not in (None, section.name))
        sides.setdefault(first or section.name, []).extend(again + section.blocks)
    return sides


def _side_name(heading: str) -> tuple[str, str | None]:
    """The name and the role in "Attacker: The Raiders"."""
    match = _ROLE.fullmatch(heading)
    return (match["name"], match["role"].lower()) if match else (heading, None)


def _side(heading: str, blocks: list[Block], tables: list[tuple[str, Value]], notes: Notes) -> Value:
    name, role = _side_name(heading)
    rest, own = without_tables(name, blocks, notes)
    tables += own
    keys = {"role": role, **side_keys(name, rest, notes)}
    return Commented(keys if any(keys.values()) else OneLine(), heading if role else "")


def _roles(part: OutlinePart) -> list[str]:
    """The sides of a mission that has no heading for them, but speaks of both."""
    text = text_of(part.blocks).lower()
    return ["Attacker", "Defender"] if "attacker" in text and "defender" in text else []


def _over_defaults(keys: dict[str, Value], inherited: Mission, has_results: bool, notes: Notes) -> dict[str, Value]:
    """The document's own sides and results are never mixed with those of the pack's defaults."""
    given = {key for key in inherited.model_fields_set - {"id", "name"} if getattr(inherited, key)}
    own = keys["sides"]
    sides = dict.fromkeys(map(str, own), OneLine()) if isinstance(own, list) else own if isinstance(own, dict) else {}
    others = [side.id for side in inherited.sides if side.id not in map(slug, sides)] if sides else []
    if others:
        keys["sides"] = {**dict.fromkeys(others, REMOVED), **sides}
        given.discard("sides")
    if "scoring" in given and (others or has_results):
        written = keys["scoring"] if isinstance(keys["scoring"], dict) else {}
        keys["scoring"] = _without_inherited(written, inherited) if written else REMOVED
        given.discard("scoring")
    if used := sorted(key for key in given if key != "turns" or not keys["turns"]):
        notes.to_do.append(
            f"It takes {listed(f'`{key}`' for key in used)} from the pack's defaults. Check that they fit."
        )
    return keys


def _without_inherited(scoring: dict[str, Value], inherited: Mission) -> dict[str, Value]:
    for key in sorted(inherited.scoring.model_fields_set - {"text", "totals"}):
        entry = scoring.get(key)
        comment, own = (entry.comment, entry.value) if isinstance(entry, Commented) else ("", entry)
        if isinstance(own, dict):
            ids = [item.id for item in getattr(inherited.scoring, key) if item.id not in map(slug, own)]
            scoring[key] = Commented({**dict.fromkeys(ids, REMOVED), **own}, comment)
        else:
            scoring[key] = Commented(REMOVED, comment)
    return scoring
