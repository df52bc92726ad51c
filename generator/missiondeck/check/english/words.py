"""Split English into sentences, and reduce words to stems so that "holds", "held" and "holding" are one."""

import re
from functools import cache

Stems = frozenset[str]

# Words that name nothing, and so end a noun phrase.
SMALL_WORDS = frozenset(
    "a about after again all also an and another any are as at be been before being between both but by can "  # noqa: SIM905
    "cannot could do does during each either else every for from had has have he her here him his how if in inside "
    "into is it its may more most must near neither no nor not of off on once one only onto or other out over own per "
    "she should so some still such than that the their them then there these they this those through to under unless "
    "until up us was were what when where whether which while who whose will with within without would you your".split()
)
_IRREGULAR = {
    "held": "hold", "lost": "lose", "left": "leave", "kept": "keep", "won": "win", "taken": "take", "took": "take",
    "halves": "half", "men": "man", "burnt": "burn", "stolen": "steal", "found": "find", "brought": "bring",
    "killed": "destroy", "kill": "destroy", "kills": "destroy", "slain": "destroy", "center": "centre",
    "controls": "hold", "control": "hold", "controlled": "hold", "controlling": "hold",
}  # fmt: skip
_LONGEST_SENTENCE = 600
_WORD = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)?")
_BREAK = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["')]))(?<!\bp\.)(?<!\bpp\.)(?<!e\.g\.)(?<!i\.e\.) +(?![a-z])|\n+""")


@cache
def stem(word: str) -> str:
    word = re.sub(r"['\u2019]s?$", "", word.casefold())
    word = _IRREGULAR.get(word, word)
    word = re.sub(r"(?<=..)ie[sd]$", "y", word)
    word = re.sub(r"(?<=.[^su])s$", "", word)
    word = re.sub(r"(?<=...)(ed|ing)$", "", word)
    return re.sub(r"(?<=..)e$|(?<=([^aeiou]))\1$", "", word)


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


@cache
def stems(text: str) -> Stems:
    """Those of the words that mean something."""
    return frozenset(stem(word) for word in words_in(text) if word.casefold() not in SMALL_WORDS and len(word) > 1)


@cache
def head(name: str) -> str:
    """The stem of the noun that says what a name is of: "Piles of Scrap" and "Scrap pile #2" are both piles."""
    main = re.split(r" (?:of|in|on|at|for) |[,(:]", name)[0]
    return stem(next((word for word in reversed(words_in(main)) if len(word) > 1), ""))


def sentences_in(text: str) -> list[str]:
    """Only the start of an endless one is read."""
    return [sentence[:_LONGEST_SENTENCE] for sentence in _BREAK.split(text) if sentence.strip()]
