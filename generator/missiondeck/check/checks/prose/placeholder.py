"""A leftover to-do, or a bracket that is never closed.

It finds TODO, To-Do:, TBD, TBC, FIXME, XXX, ??? and lorem ipsum in any text that players read, and an opening
bracket of any kind with no closing one. It also finds a near miss of a figure in prose, such as `{turn}` for
`{turns}`, which would be printed as it stands. Text in backticks is left alone, and so is what an erratum quotes.

## Fails

```yaml
# missions/raid.yaml
name: Raid
goal: Burn the depot (worth TBD points.
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
goal: There are two things to do (in order). 1) Burn the depot. 2) Leave.
```
"""

import re
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Formula, Prose, Ref
from missiondeck.support import nearest

_TO_DO = re.compile(r"\b(?:TO-?DO|TBD|TBC|FIXME|XXX)\b|(?i:\bto-?do(?=:)|\btodo\b|\blorem ipsum\b)|\?{3,}")
_QUOTED = re.compile(r'"[^"]*"|\u201c[^\u201d]*\u201d')
_LITERAL = re.compile(r"`[^`]*`|\\.")
_BRACKET = re.compile(r"[][(){}]")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_FIGURE = re.compile(r"(?<!\{)\{(?:\w+\.)?(?P<name>\w+)(?:(?P<call>\()[^{}=]*| ?[-+*/][^{}=]*)?\}")
_FUNCTIONS = ("count", "turn", "points", "sum", "min", "max")
_HELP = "Finish the text, or remove the reminder."


def find(context: CheckContext) -> Iterator[Fault]:
    for path, text in context.every(str):
        is_erratum = path.startswith("errata.")
        if not text or isinstance(text, (Formula, Ref)) or (is_erratum and not path.endswith((".note", ".ruling"))):
            continue
        read = _LITERAL.sub(" ", _QUOTED.sub(" ", text) if is_erratum else text)
        if match := _TO_DO.search(read):
            yield Fault(Place(path, match[0]), f'"{match[0]}" is a reminder that was left in the text.', _HELP)
        elif (start := _unclosed(read)) is not None:
            words = " ".join(read[start:].split()[:2])
            message = f'The "{read[start]}" in "{words}" is never closed.'
            yield Fault(Place(path, words), message, f'Add the "{_CLOSERS[read[start]]}", or remove the bracket.')
        if isinstance(text, Prose):
            yield from _near_misses(path, read)


def _near_misses(path: str, prose: str) -> Iterator[Fault]:
    for match in _FIGURE.finditer(prose):
        name = match["name"].lower()
        near = nearest(name, _FUNCTIONS if match["call"] else ["turns"], cutoff=75)
        if near and near != name and near[0] == name[0]:
            message = f'"{match[0]}" is not a figure, so it is printed as it stands.'
            meant = prose[match.start() : match.start("name")] + near + prose[match.end("name") : match.end()]
            yield Fault(Place(path, match[0]), message, f'Did you mean "{meant}"?', detail=match[0])


def _unclosed(text: str) -> int | None:
    """Where the first such bracket is. One that closes nothing is fine, as in "1)"."""
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in _CLOSERS:
            opened.append(bracket.start())
        elif opened and bracket[0] == _CLOSERS[text[opened[-1]]]:
            opened.pop()
    return opened[-1] if opened else None


CHECK = Check("placeholder", "warning", find)
