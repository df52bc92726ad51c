"""Compare two texts word by word."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from missiondeck.diff.change import WordRun

ARROW = "\u2192"
_BRIEF = 70
_CONTEXT = 10


def _tokens(text: str) -> list[str]:
    """Words and marks, each with the space before it. A full stop is apart, so that it does not take its word along."""
    return re.findall(r"\s*(?:[+\u2212-]?\w+(?:['.,-]\w+)*\"?|\S)", text)


def word_by_word(old: str, new: str) -> tuple[WordRun, ...]:
    """Long runs of words that were kept are cut short with an ellipsis."""
    olds, news = _tokens(f" {old}"), _tokens(f" {new}")
    spans = _spans(olds, news)
    runs: list[WordRun] = []
    for place, (is_kept, before, after) in enumerate(spans):
        if is_kept:
            runs.append(WordRun("kept", _shortened(after, place > 0, place < len(spans) - 1)))
        else:
            runs += _edit("".join(before), "".join(after))
    return tuple(_tidied(runs))


def _spans(olds: list[str], news: list[str]) -> list[tuple[bool, list[str], list[str]]]:
    """A lone word that happens to be kept between two edits is part of one edit: that reads better."""
    matcher = SequenceMatcher(None, [each.strip() for each in olds], [each.strip() for each in news], autojunk=False)
    opcodes = matcher.get_opcodes()
    spans: list[tuple[bool, list[str], list[str]]] = []
    for place, (tag, a, b, c, d) in enumerate(opcodes):
        is_kept = tag == "equal" and (b - a > 1 or place in (0, len(opcodes) - 1))
        if spans and not is_kept and not spans[-1][0]:
            spans[-1] = (False, spans[-1][1] + olds[a:b], spans[-1][2] + news[c:d])
        else:
            spans.append((is_kept, olds[a:b], news[c:d]))
    return spans


def _shortened(tokens: list[str], after_edit: bool, before_edit: bool) -> str:
    head, tail = _CONTEXT * after_edit, _CONTEXT * before_edit
    if len(tokens) <= head + tail + _CONTEXT // 2:
        return "".join(tokens)
    return "".join([*tokens[:head], " \u2026", *tokens[len(tokens) - tail :]])


def _edit(cut: str, new: str) -> Iterator[WordRun]:
    for words in (WordRun("cut", cut), WordRun("new", new)):
        if words.text:
            yield WordRun("kept", " " if words.text[0] == " " else "")
            yield WordRun(words.fate, words.text.strip())


def _tidied(runs: list[WordRun]) -> Iterator[WordRun]:
    kept, is_first = "", True
    for run in (*runs, None):
        if run and run.fate == "kept":
            kept += run.text
            continue
        if text := kept.lstrip() if is_first else kept:
            yield WordRun("kept", text)
        if run:
            yield run
        kept, is_first = "", False


def in_brief(words: tuple[WordRun, ...]) -> str:
    """Such as `3 → 4 hexes`. Empty if that would be long, or if an edit is only of punctuation."""
    told = ", ".join(dict.fromkeys(_edits(words)))
    return (
        told if len(told) <= _BRIEF and all(re.search(r"\w", run.text) for run in words if run.fate != "kept") else ""
    )


def _edits(words: Sequence[WordRun]) -> Iterator[str]:
    before, rest = "", [run for run in words if run.text.strip()]
    while rest:
        match rest:
            case [WordRun("cut", cut), WordRun("new", new), *rest]:
                yield _swap(before, cut, new, rest[0].text if rest else "")
            case [WordRun("kept", before), *rest]:
                pass
            case [WordRun(fate, text), *rest]:
                yield f"\u201c{text}\u201d {'added' if fate == 'new' else 'removed'}"


def _swap(before: str, cut: str, new: str, after: str) -> str:
    """A figure keeps the word that says what it counts."""
    if not all(re.fullmatch(r"[-+\u2212]?\d\S*", each) for each in (cut, new)):
        return f"\u201c{cut}\u201d {ARROW} \u201c{new}\u201d"
    unit = re.match(r"( (hex(es)?|inch(es)?|cm|turns?|points?|units?|across|down|apart)\b)+", after)
    lead = re.search(r"\bturn $" if unit else r"\b(turn|hex|within|at least|more than|radius of) $", before)
    return f"{lead[0] if lead else ''}{cut} {ARROW} {new}{unit[0] if unit else ''}"
