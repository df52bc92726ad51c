"""Format changes as coloured text."""

from collections.abc import Iterator

from rich.text import Text

from missiondeck.diff.change import Change, WordRun, by_weight
from missiondeck.diff.formats import Report, printable, replay_command

_STYLES = {"kept": "", "cut": "red strike", "new": "green bold"}
_BRACKETS = {"kept": "{}", "cut": "[-{}-]", "new": "{{+{}+}}"}


def changes_as_lines(report: Report, coloured: bool) -> Iterator[Text]:
    """Without colour, words that were cut stand in `[- -]` and new ones in `{+ +}`, as in git."""
    for place, (pack, changes) in enumerate(report):
        yield Text.assemble("\n" * bool(place), (printable(pack.name), "bold underline"), f" ({pack.id})")
        for heading, section in by_weight(changes).items():
            yield Text(f"\n{heading}", "bold")
            for change in section:
                yield from _lines(change, coloured)


def _lines(change: Change, coloured: bool) -> Iterator[Text]:
    about = f"{printable(change.about)}: " if change.about else ""
    yield Text.assemble("  ", (about, "cyan"), printable(change.says))
    if change.words:
        plain = len(change.words) == 1 and change.kind == "added"
        yield Text.assemble("      ", *(_words(words, coloured or plain) for words in change.words))
    for remark in filter(None, (change.doubt, change.reach, replay_command(change))):
        yield Text(f"      {printable(remark)}", "dim")


def _words(words: WordRun, coloured: bool) -> tuple[str, str]:
    text = printable(words.text)
    return text if coloured else _BRACKETS[words.fate].format(text), _STYLES[words.fate]
