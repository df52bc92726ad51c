"""One thing that the text calls by two names, or spells in two ways.

It finds a name in prose that is one letter, a space or a like word away from a name in the data: "Harbor Militia" for
"Harbour Militia", "watch tower" for "Watchtower", "Supply Cache" for "Supply Crate". It finds two such spellings of a
capitalised term that is only in prose, markers that the text calls something else, and a mission that numbers both
its turns and its rounds.

This check reads English, so it can be wrong. If they are two things, quote the words under `intended`.

## Fails

```yaml
# missions/raid.yaml
name: Raid
goal: Carry the Supply Caches home.
board:
  markers: [{name: Supply Crates, count: 3}]
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
goal: Carry the supply crates home.
board:
  markers: [{name: Supply Crates, count: 3}]
```
"""

import re
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.english.near_names import PLACED_KINDS, are_alike, is_other_form, near_names
from missiondeck.check.english.passages import Passage, passages
from missiondeck.check.english.terms import unknown_terms, vocabularies
from missiondeck.check.english.words import SMALL_WORDS, Stems, head, stem, stems, words_in
from missiondeck.check.shared.spelling import usual_spellings
from missiondeck.model import Mission, Target, join

_HELP = "If they are the same thing, use one name for it."
_DEFINITE = re.compile(
    r"(?i)\b(?:the|each|every|all|both|another|other)(?: (?:two|three|four|five|six|\d+))? ([a-z]+)\b"
)
_GENERAL = stems("marker objective token counter zone area section team store post standard column table")


def find(context: CheckContext) -> Iterator[Fault]:
    for term, name in near_names(context).items():
        yield _fault(term.passage, term.words, name.text, name.path)
    loose = [term for term in unknown_terms(context) if term not in near_names(context)]
    first = {term.words: term for term in reversed(loose)}
    usual = usual_spellings((term.words for term in loose), is_other_form)
    for term in (term for term in loose if term.words in usual):
        yield _fault(term.passage, term.words, usual[term.words], first[usual[term.words]].passage.path)


def in_mission(context: CheckContext, mission: Mission) -> Iterator[Fault]:
    read = [
        each for each in passages(context)[mission.id] if each.key != "story" and (each.is_prose or each.key == "ask")
    ]
    reported = {(term.passage.path, head(term.words)) for term in near_names(context)}
    known = vocabularies(context)[mission.id].words | vocabularies(context)[""].words
    placed = [each for each in context.names.targets if each.mission == mission.id and each.kind in PLACED_KINDS]
    seen = set()
    for passage in read:
        for words, target in _other_names(passage, placed, known):
            if (passage.path, head(words)) not in reported and head(words) not in seen:
                seen.add(head(words))
                yield _fault(passage, words, target.name, join(target.path, "name"))
    yield from _turns_and_rounds(read)


def _other_names(passage: Passage, placed: list[Target], known: Stems) -> Iterator[tuple[str, Target]]:
    """Words in lower case that stand for something on the board, and are not its name."""
    words = words_in(passage.text) if placed else []
    # Another form of a name has a word that the data lacks.
    new = [place for place, word in enumerate(words) if word.islower() and stems(word) - known]
    spans = {
        (start, start + size) for size in (1, 2, 3) for place in new for start in range(place - size + 1, place + 1)
    }
    runs = [
        " ".join(words[start:end]) for start, end in sorted(spans) if start >= 0 and words[start] not in SMALL_WORDS
    ]
    nouns = [match[1] for match in _DEFINITE.finditer(passage.text) if stem(match[1]) not in known | _GENERAL]
    for target in placed:
        # One ordinary word is too often a letter away from another: tower and power, cache and catch.
        near = (run for run in runs if " " in run + target.name and run[:2] == target.name[:2].lower())
        yield from ((run, target) for run in near if run in passage.text and is_other_form(run, target.name))
        noun = head(target.name)
        alike = (each for each in nouns if are_alike(stem(each), noun) and not noun.endswith(stem(each)))
        yield from ((each, target) for each in alike if noun not in _GENERAL)


def _turns_and_rounds(read: list[Passage]) -> Iterator[Fault]:
    """Many games have both, with turns inside rounds. Then only one of them is numbered."""
    found = {
        match[1].lower(): (passage, match[0])
        for passage in reversed(read)
        for match in re.finditer(r"(?i)\b(turn|round) \d+\b", passage.text)
    }
    if len(found) == 2:
        yield _fault(*found["round"], found["turn"][1], found["turn"][0].path)


def _fault(passage: Passage, words: str, other: str, path: str) -> Fault:
    message = f'The text says "{words}" here, and "{other}" is written elsewhere.'
    return Fault(Place(passage.path, words), message, _HELP, (Place(path, other, f'"{other}" here'),), detail=words)


CHECK = Check("term-drift", "warning", find, in_mission, reads_english=True)
