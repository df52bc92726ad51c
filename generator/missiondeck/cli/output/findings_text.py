"""Print findings for a person to read, each with its source lines."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from missiondeck.load import LoadedPack
from missiondeck.support import Finding, Location, counted, listed

_COLOURS = {"error": "bold red", "warning": "bold yellow", "note": "bold cyan", "answered": "bold green"}
_FRAME = "bold blue"
_MOST_LINES = 3
_WIDTH = 120
# An author's text must not steer the terminal. Each stand-in is one character, so the carets still line up.
_VISIBLE = dict.fromkeys([*range(32), *range(127, 160)], "\ufffd") | dict.fromkeys(map(ord, "\t\n\r"), " ")


def print_findings(
    console: Console, findings: Iterable[Finding], packs: Iterable[LoadedPack], texts: Mapping[str, str] | None = None
) -> None:
    """The packs give the source lines, and `texts` those of any other files, by the names that locations use."""
    sources = {name: text for pack in packs for name, text in pack.printed.origins.texts.items()} | dict(texts or {})
    for finding in findings:
        console.print(Text("\n").join(_diagnostic(finding, sources)), end="\n\n")


def summary(findings: Iterable[Finding], packs: int) -> str:
    """One line on all that was found, whether or not errata answer it."""
    counts = Counter(_standing(finding) for finding in findings if finding.check != "editorial")
    found = [counted(counts[kind], kind) for kind in ("error", "warning", "note") if counts[kind]]
    answered = f" Errata answer {counted(counts['answered'], 'finding')}." if counts["answered"] else ""
    return f"Checked {counted(packs, 'pack')}: {listed(found) if found else 'no problems found'}.{answered}"


def visible(text: str) -> str:
    return text.translate(_VISIBLE)


def notes(finding: Finding) -> dict[str, str]:
    """The lines that follow its source, by their headings."""
    lines = {"help": finding.help, "replay": finding.replay, "key": finding.key, "erratum": finding.erratum}
    return {name: note for name, note in lines.items() if note}


def _standing(finding: Finding) -> str:
    return "answered" if finding.erratum else finding.severity


def _diagnostic(finding: Finding, sources: Mapping[str, str]) -> Iterator[Text]:
    at, colour = finding.location, _COLOURS[_standing(finding)]
    gutter = " " * len(str(max(each.end_line for each in (at, *(other.location for other in finding.related)))))
    yield Text.assemble((f"{_standing(finding)}[{finding.check}]", colour), (f": {visible(finding.message)}", "bold"))
    yield Text.assemble((f"{gutter}--> ", _FRAME), visible(str(at)))
    yield from _excerpt(at, sources, gutter, Text("^", colour), "")
    for other in finding.related:
        yield Text.assemble((f"{gutter}::: ", _FRAME), visible(str(other.location)))
        yield from _excerpt(other.location, sources, gutter, Text("-", _FRAME), visible(other.label))
    for name, note in notes(finding).items():
        yield Text.assemble((f"{gutter} = ", _FRAME), (f"{name}: ", "bold"), visible(note))


def _excerpt(at: Location, sources: Mapping[str, str], gutter: str, mark: Text, label: str) -> Iterator[Text]:
    spans = list(_spans(at, sources.get(at.file, "")))[:_MOST_LINES]
    for number, line, start, end in spans:
        line, start, end = _window(line, start, end)
        marks = " " * cell_len(line[:start]) + mark.plain * max(1, cell_len(line[start:end]))
        yield Text.assemble((f"{number:>{len(gutter)}} | ", _FRAME), line)
        yield Text.assemble(
            (f"{gutter} | ", _FRAME), (f"{marks} {label if number == spans[-1][0] else ''}".rstrip(), mark.style)
        )
    if label and not spans:
        yield Text.assemble((f"{gutter} | ", _FRAME), label)


def _spans(at: Location, source: str) -> Iterator[tuple[int, str, int, int]]:
    """Each line with something of the location in it: its number, its text, and where that part starts and ends."""
    if at == Location(at.file):  # the file as a whole
        return
    for number, written in enumerate(source.split("\n")[at.line - 1 : max(at.line, at.end_line)], at.line):
        line = visible(written).rstrip()
        start = at.column - 1 if number == at.line else len(line) - len(line.lstrip())
        end = min(at.end_column - 1, len(line)) if number >= at.end_line else len(line)
        if number == at.line or start < end:
            yield number, line, start, end


def _window(line: str, start: int, end: int) -> tuple[str, int, int]:
    """A long line is cut down to the part about the span."""
    skipped = max(0, min(start - _WIDTH // 3, len(line) - _WIDTH))
    kept = line[skipped : skipped + _WIDTH]
    before, after = "\u2026" * bool(skipped), "\u2026" * (skipped + _WIDTH < len(line))
    shift = len(before) - skipped
    return before + kept + after, start + shift, min(end + shift, len(before + kept))
