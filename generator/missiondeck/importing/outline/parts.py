"""Split a document into its missions, and the chapters round them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from missiondeck.importing.document import Block, text_of
from missiondeck.importing.outline.headings import DECORATED, LABEL, LABELLED, LEAD_IN, NUMBER
from missiondeck.importing.outline.section_names import Kind, label_of, section_kind
from missiondeck.model import numbers_in

_CHAPTER = re.compile(
    r"(?i)(?:\d+[.)] )?(?:(?:appendix|introduction|foreword|preface|"
    r"credits|glossary|how to use|about this)\b.*|index|faq"
    r"|(?:table of )?contents|(?:general|common|shared|campaign|universal|core|house|tournament) rules\b.*"
    r"|change ?log|acknowledge?ments|(?:\w+ )?design(?:er['’]?s)? notes|(?:the )?(?:missions|scenarios))"
)
_WINNING = re.compile(r"(?i)\b(?:wins?|winner|victory|victorious|VPs?)\b")
_ROMAN = {"I": 1, "V": 5, "X": 10}


@dataclass
class OutlinePart:
    """A mission or a chapter. `label` is how its number was written, as in "Scenario Three"."""

    name: str
    blocks: list[Block]
    is_mission: bool = False
    number: int | None = None
    label: str = ""
    under: str = ""  # a heading over several missions, with no text of its own


@dataclass
class Outline:
    title: str = ""
    parts: list[OutlinePart] = field(default_factory=list)


def outline(blocks: Sequence[Block], file_title: str) -> Outline:
    starts = _labelled(blocks) or _by_look(blocks)
    if not starts:
        has_title = blocks[0].kind == "heading" and not section_kind(blocks[0].text)
        return Outline(
            parts=[_mission(blocks) if has_title else OutlinePart(file_title, list(blocks), is_mission=True)]
        )
    found = Outline()
    front = list(blocks[: starts[0]])
    if front and _is_title(front[0]):
        found.title = front.pop(0).text
    between, under = front, ""
    for start, following in zip(starts, [*starts[1:], len(blocks)], strict=True):
        if between and between[-1].kind == "heading":
            under = between.pop().text
        found.parts += _chapters(between)
        end = _end(blocks, start, following)
        found.parts.append(replace(_mission(blocks[start:end]), under=under))
        between = list(blocks[end:following])
    found.parts += _chapters(between)
    return found


def _is_title(block: Block) -> bool:
    is_line = block.kind == "paragraph" and len(block.text) <= 60 and not re.search(r"[.:!?]$", block.text)
    is_own = not _CHAPTER.fullmatch(block.text) and not section_kind(block.text) and block.words.is_only_text
    return (block.kind == "heading" or is_line) and is_own and bool(re.search(r"[^\W_]", block.text))


def _kind(block: Block) -> Kind | None:
    if block.kind == "heading":
        return section_kind(block.text)
    return section_kind(label[0]) if (label := label_of(block)) else None


def _labelled(blocks: Sequence[Block]) -> list[int]:
    """Headings such as "Scenario 3: The Ford"."""
    return [at for at, block in enumerate(blocks) if block.kind == "heading" and LABEL.fullmatch(block.text)]


def _by_look(blocks: Sequence[Block]) -> list[int]:
    """The headings of the one rank whose text is most like missions."""
    kinds = [_kind(block) for block in blocks]
    ranks = sorted({block.rank for block in blocks if block.kind == "heading" and block.rank < LEAD_IN})
    _, starts = max((_of_rank(blocks, kinds, rank) for rank in ranks), key=lambda each: each[0], default=(0, []))
    if starts or any(kinds):
        return starts
    # Nothing reads like a mission, as in another language. The first rank that has several headings will do.
    by_rank = ([at for at in _titles(blocks, kinds, rank) if blocks[at + 1 :]] for rank in ranks)
    return next((starts for starts in by_rank if len(starts) > 1), [])


def _titles(blocks: Sequence[Block], kinds: Sequence[Kind | None], rank: float) -> Iterator[int]:
    """The headings of a rank that could name a mission: they name no section or chapter, and are not inside one."""
    inside = False
    for at, block in enumerate(blocks):
        if block.kind == "heading" and block.rank < rank and block.rank <= DECORATED:
            is_chapter = _CHAPTER.fullmatch(block.text) and not re.search(r"(?i)missions|scenarios", block.text)
            inside = bool(kinds[at] or is_chapter)
        elif (
            block.kind == "heading"
            and block.rank == rank
            and not (inside or kinds[at] or _CHAPTER.fullmatch(block.text))
        ):
            yield at


def _of_rank(blocks: Sequence[Block], kinds: Sequence[Kind | None], rank: float) -> tuple[int, list[int]]:
    """How like missions the headings of a rank are, and where those missions start."""
    titles = list(_titles(blocks, kinds, rank))
    # Where sections look the same as titles, only a section that comes round again shows that a mission has begun.
    is_flat = any(
        kind and block.kind == "heading" and block.rank == rank for kind, block in zip(kinds, blocks, strict=True)
    )
    score, starts, seen = 0, list[int](), set[Kind]()
    for start, following in zip(titles, [*titles[1:], len(blocks)], strict=False):
        end = _end(blocks, start, following)
        own = [kind for kind in kinds[start + 1 : end] if kind]
        if is_flat:
            is_caption = start + 1 < end and blocks[start + 1].kind in ("item", "table") and bool(starts)
            is_new = bool(own) and not is_caption and (not starts or (own[0] in seen and len(set(own) & seen) > 1))
            is_new = is_new and (bool(starts) or not any(kinds[:start]) or len(set(own)) > 1)
            seen = set(own) if is_new else seen | set(own)
        else:
            is_new = len(set(own)) > 1 or "victory" in own or bool(_WINNING.search(text_of(blocks[start + 1 : end])))
        if is_new:
            score += 3 if own else 1
            starts.append(start)
    if len(starts) == 1 and any(
        kind for kind, block in zip(kinds[: starts[0]], blocks, strict=False) if block.kind == "heading"
    ):
        return 0, []  # it is a subheading in a document of one mission
    if not is_flat and starts:  # among missions, a heading like theirs is one too
        is_series = all(NUMBER.fullmatch(blocks[at].text) for at in titles) and len(starts) * 2 > len(titles)
        starts = [at for at in titles if is_series or starts[0] <= at <= starts[-1]]
    return score, starts


def _end(blocks: Sequence[Block], start: int, limit: int) -> int:
    """Where the text under a mission's title stops."""
    rank = blocks[start].rank
    own = (each for each in blocks[start + 1 : limit] if each.kind == "heading" and section_kind(each.text))
    is_flat = any(each.rank == rank for each in own)
    for at in range(start + 1, limit):
        block = blocks[at]
        if block.kind != "heading" or (at == start + 1 and block.rank >= rank):
            continue
        stands_out = block.rank <= LABELLED and (block.rank < rank or (block.rank == rank and not is_flat))
        if section_kind(block.text):
            stands_out = stands_out and block.rank < rank and (rank < 10 or block.rank == DECORATED)
        is_back_matter = limit == len(blocks) and _CHAPTER.fullmatch(block.text) and (rank >= 10 or block.rank <= rank)
        if stands_out or is_back_matter:
            return at
    return limit


def _mission(blocks: Sequence[Block]) -> OutlinePart:
    title, *body = blocks
    if match := LABEL.fullmatch(title.text):
        name, label = (match["name"] or "").strip(), title.text[: match.end("number")]
        if not name and body and body[0].kind == "heading" and not section_kind(body[0].text):
            name = body.pop(0).text
        name = name if re.search(r"[^\W_]", name) else title.text
        return OutlinePart(name, body, True, _number(match["number"]), label)
    name, number = numbered(title.text)
    return OutlinePart(name, body, True, number)


def numbered(heading: str) -> tuple[str, int | None]:
    """The name and the number in "3. The Ford"."""
    match = NUMBER.fullmatch(heading)
    if match and re.search(r"[^\W_]", name := match["name"] or match["rest"]):
        return name, int(match["number"] or match["bare"])
    return heading, None


def _number(written: str) -> int:
    if figures := numbers_in(written.lstrip("0") or "0"):
        return int(figures[0])
    values = [_ROMAN[letter] for letter in written]
    return abs(sum(-now if now < then else now for now, then in zip(values, [*values[1:], 0], strict=True)))


def _chapters(blocks: Sequence[Block]) -> list[OutlinePart]:
    """A heading starts a chapter unless it stands out less than the one before. Text before any has no name."""
    chapters: list[OutlinePart] = []
    rank = float("inf")
    for block in blocks:
        if block.kind == "heading" and block.rank <= rank:
            chapters.append(OutlinePart(block.text, []))
            rank = block.rank
        else:
            chapters = chapters or [OutlinePart("", [])]
            chapters[-1].blocks.append(block)
    return chapters
