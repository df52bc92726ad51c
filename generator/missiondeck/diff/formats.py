"""Format changes as coloured text or as JSON."""

import json
import re
import shlex
from collections.abc import Iterator, Sequence

from rich.text import Text

from missiondeck.diff.change import Change, WordRun, by_weight
from missiondeck.model import Pack

Report = Sequence[tuple[Pack, Sequence[Change]]]
_STYLES = {"kept": "", "cut": "red strike", "new": "green bold"}
_BRACKETS = {"kept": "{}", "cut": "[-{}-]", "new": "{{+{}+}}"}


def changes_as_json(report: Report) -> str:
    changes = [
        {
            **{key: getattr(change, key) for key in ("pack", "mission", "kind", "path", "old", "new", "summary")},
            "weight": change.weight,
            "reaches": [mission for mission, _ in change.reaches],
            "replay": _replay(change) or None,
            "guess": bool(change.guess),
        }
        for _, changes in report
        for change in changes
    ]
    return json.dumps({"changes": changes}, indent=2)


def _replay(change: Change) -> str:
    command = ["missiondeck", "score", f"{change.pack}/{change.mission}", *change.replay]
    return shlex.join(command) if change.replay else ""


def printable(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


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
    for remark in filter(None, (change.doubt, change.reach, _replay(change))):
        yield Text(f"      {printable(remark)}", "dim")


def _words(words: WordRun, coloured: bool) -> tuple[str, str]:
    text = printable(words.text)
    return text if coloured else _BRACKETS[words.fate].format(text), _STYLES[words.fate]
