"""A goal or a sentence that is written twice, as if it was pasted and never edited.

It finds two missions with one goal, a sentence that comes twice in one text, and a long sentence in two goals, stories
or rules of different names. It also finds two awards or results of one mission that differ in their conditions and
have the same text. What a mission inherits through `extends`, `defaults`, `uses` or a YAML alias is written only once.
A rule that is repeated under its own name is left alone.

This check reads English, so it can be wrong. If it is meant, quote the first words under `intended`.

## Fails

```yaml
# missions/hill.yaml
name: Hill
goal: Find the hidden posts, and carry the data home.
```

```yaml
# missions/recon.yaml
name: Recon
goal: Find the hidden posts, and carry the data home.
```

## Passes

```yaml
# missions/hill.yaml
name: Hill
goal: Hold the hill for longer than the enemy does.
```

```yaml
# missions/recon.yaml
name: Recon
goal: Find the hidden posts, and carry the data home.
```
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.english.passages import Passage, all_passages
from missiondeck.check.english.words import sentences_in, stems
from missiondeck.model import Award, Rule, slug
from missiondeck.support import Location, listed

# Shorter ones than these are the same by chance.
_FEWEST_WORDS, _FEWEST_ELSEWHERE, _QUOTED_WORDS = 5, 12, 5
_DEEDS = stems("destroy hold capture carry reach escape")
_OUTCOME = re.compile(r"\.(results|awards|wins|victories|defeats)\.[^.]+\.text$")


def find(context: CheckContext) -> Iterator[Fault]:
    read = _written_once(context)
    wholes: dict[tuple[str, ...], list[Passage]] = defaultdict(list)
    for passage in (each for each in read if _length(each.text) >= _FEWEST_WORDS):
        if passage.key == "goal":
            wholes["goal", slug(passage.text)].append(passage)
        elif passage.mission and (outcome := _OUTCOME.search(passage.path)) and not _may_repeat(passage):
            wholes[passage.path[: outcome.end(1)], slug(passage.text)].append(passage)
    copies = [each for each in wholes.values() if len(each) > 1]
    yield from (_fault("goal" if each[0].key == "goal" else "text", each[0].text, each) for each in copies)
    reported = {passage.path for each in copies for passage in each[1:]}
    yield from _sentences([each for each in read if each.path not in reported])


def _written_once(context: CheckContext) -> list[Passage]:
    """One passage for each place in the files. Cells of tables repeat as a matter of course."""
    read = [each for each in all_passages(context) if each.is_prose and each.key in ("goal", "story", "text")]
    if not (origins := context.origins):
        return read
    found: dict[Location, Passage] = {}
    for passage in sorted(read, key=lambda each: origins.written_at(each.path) != each.path):
        found.setdefault(origins.locate(passage.path), passage)
    return list(found.values())


def _may_repeat(passage: Passage) -> bool:
    """A remark such as "Score it at the end of each turn" may suit several awards, and each side may have its own."""
    is_remark = isinstance(passage.item, Award) and not _DEEDS & stems(passage.text)
    return (
        is_remark
        or bool(getattr(passage.item, "side", ()))
        or bool(re.match(r"(?i)you\b", passage.text) and getattr(passage.item, "winner", "us") != "us")
    )


def _sentences(read: list[Passage]) -> Iterator[Fault]:
    places: dict[str, list[tuple[Passage, str]]] = defaultdict(list)
    for passage in read:
        for sentence in sentences_in(passage.text):
            if _length(sentence) >= _FEWEST_WORDS:
                places[slug(sentence)].append((passage, sentence))
    seen = set()
    for found in (each for each in places.values() if len(each) > 1):
        sentence, holders = found[0][1], [passage for passage, _ in found]
        twice = next((each for each in holders if holders.count(each) > 1), None)
        if twice and not sentence.lstrip().startswith("-") and "\n-" not in twice.text:
            holders = [twice, twice]
        else:
            holders = _unrelated(holders) if _length(sentence) >= _FEWEST_ELSEWHERE else []
        # A pasted paragraph is one fault.
        if len(holders) > 1 and (paths := tuple(each.path for each in holders)) not in seen:
            seen.add(paths)
            yield _fault("sentence", sentence, holders)


def _unrelated(holders: list[Passage]) -> list[Passage]:
    """Goals, stories and rules, but only one of the rules that share a name."""
    rules = {slug(each.title): each for each in reversed(holders) if isinstance(each.item, Rule)}
    return [each for each in holders if each.key != "text" or each in rules.values()]


def _length(text: str) -> int:
    return len(text.split())


def _fault(what: str, text: str, holders: list[Passage]) -> Fault:
    first, second, *rest = holders
    words = " ".join(text.split()[:_QUOTED_WORDS]).strip(".,;:- ")
    if first is second:
        message, help = f'The sentence "{words} ..." comes twice in this text.', "Remove one of them."
    else:
        message = f'The {what} "{words} ..." is the same in {listed(map(_place, holders))}.'
        help = "Rewrite the copy, or write it once and share it with `extends`, `defaults` or `uses`."
    others = tuple(Place(each.path, words, "the same words") for each in (first, *rest))
    return Fault(Place(second.path, words), message, help, others, detail=words)


def _place(passage: Passage) -> str:
    mission = passage.mission.name if passage.mission else ""
    return f'"{passage.title}"{f" ({mission})" if mission else ""}' if passage.title else mission


CHECK = Check("pasted-text", "warning", find, reads_english=True)
