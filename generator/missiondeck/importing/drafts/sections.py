"""Sort a mission's blocks into its goal, story, set-up, forces, victory conditions and rules."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from missiondeck.importing.document import Block
from missiondeck.importing.outline.section_names import Kind, label_of, section_kind

LONGEST_GOAL = 450
_AIM = re.compile(r"(?i)\b(?:must|attempt\w*|tr(?:y|ies|ying)|goal|aim|fight\w*|battle to|seeks?|race|square off)\b")
_SETTING_UP = re.compile(
    r"(?i)\b(?:deploy\w*|plac(?:e|es|ed|ing)(?! into)|sets? up|set-?up|"
    r"(?:home|table) edges?|starts? (?:in|at)|starting positions?)\b"
)
_WINNING = re.compile(r"(?i)\b(?:wins?|winner|victory|VPs?|primary objectives?|draw)\b")
_FORCE = re.compile(
    r"(?i)(?!(?:the )?(?:additional|reserve|allied|special|remaining|optional|other|\w+ing) )"
    r"(?:[\w'’.-]+ ){1,3}(?:forces?|army|fleet|warband|roster|player)"
)
# For a heading that is none of the usual ones.
_HINTS: dict[Kind, str] = {
    "victory": r"\b(?:victory|scoring|winning)\b|(?<!\bthe) objectives?$",
    "setup": r"\b(?:deployment|set-?up)$|^(?:placing|deploying|setting up)\b",
}


@dataclass
class DraftSection:
    """`rank` is that of its heading. One that began with a paragraph's label, or with none, has no rank."""

    kind: Kind
    name: str
    blocks: list[Block] = field(default_factory=list)
    rank: float | None = None


def sections(blocks: Sequence[Block]) -> list[DraftSection]:
    opening: list[Block] = []
    found: list[DraftSection] = []
    sides = _named_sides(blocks)
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        current = found[-1] if found else None
        if started := _started_by(block, following, current, sides):
            found.append(started)
        elif current and (current.rank is not None or _belongs_with(block, current)):
            current.blocks.append(block)
        else:
            opening.append(block)
            found += [DraftSection("rules", "")] * bool(
                current and current.name
            )  # so that nothing more joins the label
    found = [each for each in found if each.name or each.blocks]
    return [*_without_headings(opening, {each.kind for each in found}), *found]


def _belongs_with(block: Block, labelled: DraftSection) -> bool:
    """A label's section is its own paragraph, with the list or table that follows."""
    return bool(labelled.name) and block.kind in ("item", "table", "heading") and not label_of(block)


def _named_sides(blocks: Sequence[Block]) -> set[str]:
    """Headings such as "Red Force" and "Blue Force" are sides if there are several, and no others."""
    headings = {block.text for block in blocks if block.kind == "heading"}
    named = {text for text in headings if _FORCE.fullmatch(text) and not section_kind(text)}
    return named if len(named) > 1 and not any(section_kind(text) == "side" for text in headings) else set()


def _started_by(
    block: Block, following: Block | None, current: DraftSection | None, sides: set[str]
) -> DraftSection | None:
    if block.kind == "heading":
        kind = "side" if block.text in sides else section_kind(block.text)
        if current and current.rank is not None and _is_inside(block, kind, following, current):
            return None
        kind = kind or next((each for each, words in _HINTS.items() if re.search(words, block.text.lower())), None)
        return (
            DraftSection(kind, block.text, [], block.rank) if kind else DraftSection("rules", "", [block], block.rank)
        )
    label = label_of(block)
    kind = section_kind(label[0]) if label else None
    if not label or not kind or block.depth:
        return None
    # Under a heading a label names a rule, unless it is plainly the start of something else.
    if current and current.rank is not None and current.name:
        is_side = kind == "side" and current.kind == "forces"
        if not is_side and (kind != "victory" or current.kind == "victory"):
            return None
    return DraftSection(kind, label[0], [label[1]])


def _is_inside(heading: Block, kind: Kind | None, following: Block | None, current: DraftSection) -> bool:
    is_lower = heading.rank > (current.rank or 0)
    if kind == "side":
        is_about_side = current.kind in ("setup", "victory", "goal") and bool(current.name)
        return is_about_side and is_lower and (heading.rank < 10 or current.kind != "setup")
    if kind:
        return is_lower and current.kind == "side" and (heading.rank < 10 or kind == "setup") and kind != "victory"
    is_caption = following is not None and following.kind in ("item", "table") and heading.rank >= 10
    is_subheading = current.kind == "rules" and bool(current.name) and heading.rank == current.rank
    return (
        is_lower
        or is_subheading
        or (is_caption and current.kind in ("side", "forces", "victory") and heading.rank == current.rank)
    )


def _without_headings(blocks: list[Block], headed: set[Kind]) -> list[DraftSection]:
    """Place each paragraph by its words. Only a quotation or italics is taken for story, which cards leave out."""
    groups: list[list[Block]] = []
    for block in blocks:
        is_attached = block.kind in ("item", "table") or (groups and groups[-1][-1].text.endswith(":"))
        is_aside = re.match(r"(?i)\W*(?:note|example)\b", block.text)
        if groups and (is_attached or is_aside):
            groups[-1].append(block)
        else:
            groups.append([block])
    placed: dict[Kind, DraftSection] = {}
    for group in groups:
        kind = _kind_by_words(group, is_first=not placed.keys() - {"story"}, has_goal="goal" in headed)
        placed.setdefault(kind, DraftSection(kind, "")).blocks.extend(group)
    return list(placed.values())


def _kind_by_words(group: list[Block], is_first: bool, has_goal: bool) -> Kind:
    first = group[0]
    text = " ".join(block.all_text for block in group)
    is_flavour = first.kind == "quote" or (first.kind == "paragraph" and first.words.is_italic)
    if is_first and len(group) == 1 and is_flavour and not re.search(r"\d", text):
        return "story"
    is_aim = len(group) == 1 and len(text) <= LONGEST_GOAL and _AIM.search(text) and not label_of(first)
    if is_first and is_aim and not has_goal:
        return "goal"
    setting_up, winning = (len(pattern.findall(text)) for pattern in (_SETTING_UP, _WINNING))
    if label_of(first) or not setting_up + winning:
        return "rules"
    return "victory" if winning >= setting_up else "setup"
