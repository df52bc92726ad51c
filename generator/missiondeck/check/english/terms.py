"""Find the capitalised terms in prose, and list the names that a pack's data gives them to mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from missiondeck.check.base import CheckContext
from missiondeck.check.english.passages import Passage, all_passages, values_by_mission
from missiondeck.check.english.words import SMALL_WORDS, Stems, sentences_in, stems, words_in
from missiondeck.model import Prose

_CAPITALISED = r"[A-Z\u00c0-\u00de][^\W\d_A-Z]+[^\W\d_]*(?:['\u2019]s)?"
_TERM = re.compile(rf"(?<![\w'\u2019-]){_CAPITALISED}(?:[ -]{_CAPITALISED})*(?!\w)")
_ENDING = re.compile(r"['\u2019]s$|(?<=[sxh])es$|(?<!s)s$|(?<=..)(?:y|ies|f|ves)$")
# What comes before a word that is capitalised only because it starts something.
_OPENING = re.compile(r"""(^|[:.!?]\s)[\s\d.*"'(\u201c-]*$""")


@dataclass(frozen=True)
class ProseTerm:
    """A run of capitalised words. `before` and `after` are the rest of its sentence."""

    passage: Passage
    words: str
    before: str
    after: str


def _terms(context: CheckContext) -> list[ProseTerm]:
    """Those in prose and in questions. The words of links have exact checks."""
    read = (each for each in all_passages(context) if each.is_prose or each.key == "ask")
    names = {stemmed(target.name) for target in context.names.targets}
    return [term for passage in read for term in _terms_in(passage, names)]


def _terms_in(passage: Passage, names: set[str]) -> Iterator[ProseTerm]:
    linked = re.findall(r"\[([^\[\]]+)\][(\]]", passage.written)
    for sentence in sentences_in(passage.text):
        for match in _TERM.finditer(sentence):
            start = match.start()
            if _OPENING.search(sentence[:start]) and not (" " in match[0] and stemmed(match[0]) in names):
                # "The Old Mill" and "Destroy Red Company" start with a word that is no part of the name.
                start += len(re.split("[ -]", match[0])[0]) + 1
            words = re.sub(r"['\u2019]s$", "", sentence[start : match.end()])
            if words and words.casefold() not in SMALL_WORDS and not any(words in label for label in linked):
                yield ProseTerm(passage, words, sentence[:start], sentence[start + len(words) :])


@lru_cache(maxsize=8192)
def stemmed(name: str) -> str:
    """For finding one name within another, whatever its case and number."""
    return f" {' '.join(_ENDING.sub('', word.casefold()) for word in words_in(name))} "


@dataclass(frozen=True)
class KnownNames:
    """Every name in the data of one mission, or of the pack outside its missions. `names` are `stemmed`."""

    names: str
    words: Stems


@lru_cache(maxsize=1)
def vocabularies(context: CheckContext) -> dict[str, KnownNames]:
    """By the mission's id, or "" for the pack. A question is English, and gives nothing a name."""
    found = {}
    for home, values in values_by_mission(context).items():
        data = (value for path, value in values if isinstance(value, str) and value and _is_a_name(path, value))
        names = {*data, *(() if home else (mission.name for mission in context.pack.missions))}
        found[home] = KnownNames("|".join(map(stemmed, names)), frozenset().union(*map(stems, names)))
    return found


def _is_a_name(path: str, text: str) -> bool:
    return (
        not isinstance(text, Prose)
        and not path.startswith("errata.")
        and not path.endswith(".ask")
        and ".intended." not in f".{path}"
    )


@lru_cache(maxsize=1)
def unknown_terms(context: CheckContext) -> list[ProseTerm]:
    return [term for term in _terms(context) if not _is_known(context, term)]


def _is_known(context: CheckContext, term: ProseTerm) -> bool:
    """Whether the data that its passage can see has that name. The pack's own prose sees every mission."""
    known, mission = vocabularies(context), term.passage.mission
    name = stemmed(re.sub(" (Tables?|Charts?|Rules?)$", "", term.words))
    return any(name in each.names for each in ((known[""], known[mission.id]) if mission else known.values()))
