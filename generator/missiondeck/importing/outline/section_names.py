"""The names that writers give to the parts of a mission, and the labels that start paragraphs."""

import re
from dataclasses import replace
from typing import Literal

from missiondeck.importing.document import Block

Kind = Literal["goal", "story", "forces", "setup", "side", "turns", "victory", "rules"]

_SIDE = r"(?:attack(?:er|ing)|defend(?:er|ing))s?(?: (?:forces?|player|side|army))?|(?:player|side) (?:\d|[ab]|one|two)"
_KINDS: dict[Kind, str] = {
    "victory": r"(?:victory|winning|win|scoring|results?|outcomes?)(?: (?:conditions?|points?|levels?|table|the game))*"
    r"|how to win|who wins|determining (?:victory|the winner)|levels? of victory",
    "goal": r"goals?|aims?|(?:primary |secondary |main )?objectives?|orders|the mission",
    "story": r"story|background|situation|history|historical (?:background|notes?)|fluff|narrative|aftermath|prologue",
    "setup": r"set[- ]?up|setting up|deployments?|battlefield|terrain|maps?|"
    r"board|table(?: size)?|first turn|initiative",
    "forces": r"forces|armies|orders? of battle|rosters?|army lists?|combatants|warbands|fleets|opposing forces",
    "turns": r"length|duration|turns|rounds|(?:turn|round|time) limit|"
    r"end(?:ing| of)? the (?:game|battle)|end|end conditions?",
    "rules": r"(?:special |optional |additional )?(?:rules?|conditions)|twists?",
    "side": _SIDE,
}  # fmt: skip
_FILLER = re.compile(r"^(?:\d+[.)] )?(?:the )?(?:(?:game|mission|scenario|battle) (?=.))?")
_SMALL = frozenset(
    [
        "a",
        "an",
        "and",
        "as",
        "at",
        "by",
        "de",
        "for",
        "from",
        "in",
        "into",
        "of",
        "on",
        "or",
        "the",
        "them",
        "to",
        "von",
        "vs",
        "vs.",
        "with",
    ]
)
_LABEL = re.compile(r"\*{0,2}(?P<name>[^\W\d_][^:.\[\]]{1,45}?)(?P<mark>:| [-–—]|\.) (?=\S)")
_ASIDES = re.compile(
    r"(?i)(?:\w+ )?notes?|example|reminder|n\.?b|important|mrs?|ms|dr|lt|sgt|cpl|capt|col|gen|maj|st|no|yes"
)


def section_kind(heading: str) -> Kind | None:
    """Which part of a mission a heading names. "Objectives and victory" is of the kind that is listed first."""
    if len(heading) > 70:
        return None
    name = " ".join(heading.lower().split()).strip("*:. ")
    if re.fullmatch(rf"(?:the )?(?:{_SIDE})(?: ?[:(]| [-–—] ).+", name):
        return "side"
    parts = [_FILLER.sub("", part) for part in re.split(r" (?:and|&) |, | ?/ ?", re.sub(r" \(.*\)$", "", name))]
    kinds = [next((kind for kind, names in _KINDS.items() if re.fullmatch(names, part)), None) for part in parts]
    return next(kind for kind in _KINDS if kind in kinds) if all(kinds) else None


def is_title_case(text: str) -> bool:
    words = [word.lstrip("\"'“‘(#*") for word in re.sub(r" \(.*\)$", "", text).split()]
    is_capital = [not word[:1].islower() or (place > 0 and word in _SMALL) for place, word in enumerate(words)]
    return all(is_capital) and any(word[:1].isupper() for word in words)


def label_of(block: Block) -> tuple[str, Block] | None:
    """The name and the rest of a paragraph such as "Night Fighting: Halve all ranges."."""
    if block.kind not in ("paragraph", "item") or block.lost_label:
        return None
    words = block.words
    bold = next((at for at, style in enumerate(words.styles[:70]) if not style.bold), 0)
    if bold and (match := re.match(r"(?P<name>.*?\w[^:.]*?)(?:[:.]| [-–—]|(?<=!)) (?=\S)", words.text)):
        is_label = abs(match.end("name") - bold) <= 3
    elif match := _LABEL.match(words.text):
        is_named = is_title_case(match["name"]) or (match["mark"] == ":" and section_kind(match["name"]) is not None)
        is_label = is_named and len(match["name"].split()) <= 5 and not re.search(r"\b\w$|,", match["name"])
    if not match or not is_label or _ASIDES.fullmatch(match["name"]) or not words[: match.end()].is_only_text:
        return None
    rest = replace(block, kind="paragraph", words=words[match.end() :], marker="", lost_label=True)
    return (
        (match["name"], rest) if re.search(r"[^\W\d_]", rest.text) or section_kind(match["name"]) == "turns" else None
    )
