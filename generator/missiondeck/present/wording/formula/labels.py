"""Read an author's labels as English: a question becomes a statement, and a number's label becomes a noun.

Only plain, common shapes are read. For any other, these functions return None, and the label is quoted as it is.
"""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from itertools import takewhile

from missiondeck.support import agreeing, is_plural, possessive, without_s

_PARTICIPLES = {
    "been", "beaten", "blown", "broken", "brought", "built", "burnt", "caught", "chosen", "cut", "dealt", "done",
    "drawn", "driven", "fallen", "fled", "found", "gone", "got", "held", "hidden", "hit", "kept", "left", "lit",
    "lost", "made", "met", "paid", "sent", "shot", "slain", "spent", "stolen", "sunk", "taken", "thrown",
    "withdrawn", "won",
}  # fmt: skip
_PREPOSITIONS = {
    "aboard", "above", "across", "among", "ashore", "at", "behind", "below", "beyond", "by", "from", "in", "inside",
    "into", "near", "off", "on", "outside", "over", "past", "through", "under", "with", "within",
}  # fmt: skip
_STATES = {
    "active", "alive", "clear", "closed", "dead", "empty", "free", "inactive", "intact", "open", "operational",
    "remaining", "safe", "secure", "standing",
}  # fmt: skip
_ADVERBS = {"already", "also", "completely", "entirely", "ever", "fully", "less", "more", "now", "still", "wholly"}
_DETERMINERS = {"a", "all", "an", "any", "both", "each", "either", "every", "no", "the", "their", "this", "your"}
_AUXILIARIES = {"are", "can", "could", "had", "has", "have", "is", "was", "were", "will"}
# Verbs that may follow "Did the convoy", each with its past.
_DEEDS = {
    "achieve": "achieved", "break": "broke", "capture": "captured", "carry": "carried", "control": "controlled",
    "destroy": "destroyed", "end": "ended", "escape": "escaped", "get": "got", "hold": "held", "keep": "kept",
    "kill": "killed", "leave": "left", "lose": "lost", "reach": "reached", "remain": "remained", "run": "ran",
    "scan": "scanned", "stand": "stood", "survive": "survived", "take": "took", "win": "won",
}  # fmt: skip
# "Units lost" is what a side did. "Units destroyed" may be what was done to it, so it is not among these.
_DONE_BY_A_SIDE = {
    "achieved", "activated", "burnt", "captured", "claimed", "collected", "completed", "delivered", "done",
    "extracted", "found", "hacked", "hauled", "looted", "lost", "met", "planted", "recovered", "rescued", "scanned",
    "scored", "searched", "secured", "seized", "stolen", "taken", "won",
}  # fmt: skip
_PRESENT = {"held": "holds", "controlled": "controls", "occupied": "occupies"}
_SELF = re.compile(r"you|(this|the|your) (side|force|player|army|team)")


def phrase(*parts: str) -> str:
    return " ".join(filter(None, parts))


@dataclass(frozen=True)
class Statement:
    subject: str
    verb: str
    rest: str = ""

    @classmethod
    def about(cls, subject: str, verb: str, rest: str = "") -> "Statement":
        """`verb` is given as it follows "it"."""
        return cls(subject, agreeing(subject, verb) if verb.endswith("s") else verb, rest)

    def say(self, negated: bool = False) -> str:
        subject, verb, rest = self.subject, self.verb, self.rest
        if not negated:
            deed, _, after = rest.partition(" ")
            is_past = verb == "did" and deed in _DEEDS
            return phrase(subject, _DEEDS[deed], after) if is_past else phrase(subject, verb, rest)
        if re.search(
            r"\b(no|not|nobody|none|neither|both|some|either|and|or|more|least \d+|one of)\b|^\d", subject
        ) or rest.startswith("not "):
            return f"it is not true that {self.say()}"
        if subject == "someone":
            return replace(self, subject="nobody").say()
        if verb in ("has", "have") and not is_participle(rest.partition(" ")[0]):
            return phrase(subject, "does" if verb == "has" else "do", "not have", rest)
        if some := re.match(r"(?:an?|any|at least one) (.*)", subject):
            return replace(self, subject=f"no {some[1]}").say()
        if re.match(r"(all|every) ", subject):
            return f"not {self.say()}"
        if verb == "can":
            return phrase(subject, "cannot", rest)
        if verb in _AUXILIARIES or verb == "did":
            return phrase(subject, verb, "not", rest)
        if is_participle(verb):
            return phrase(subject, agreeing(subject, "has"), "not", verb, rest)
        if verb.endswith("s") or is_plural(subject):
            return phrase(subject, agreeing(subject, "does"), "not", without_s(verb), rest)
        return f"it is not true that {self.say()}"


@dataclass(frozen=True)
class Noun:
    """What a number is of, such as "enemy units" and "destroyed". "Morale" is not `counted`, but measured."""

    head: str
    tail: str = ""
    counted: bool = True

    def say(self, one: bool = False) -> str:
        before, _, last = self.head.rpartition(" ")
        head = phrase(before, without_s(last)) if one and self.counted else self.head
        return phrase(self.tail, head) if self.tail == "operational" else phrase(head, self.tail)

    def for_owner(self, owner: str) -> "Noun":
        return replace(self, head=_for_owner(self.head, owner), tail=_for_owner(self.tail, owner))

    def so_many(self, quantity: str, one: bool) -> str:
        """Such as "at least one unit", or "at least one of your units"."""
        if re.match(r"(your|its|their|the) ", self.head):
            return phrase("none" if quantity == "no" else quantity.removesuffix(" of"), "of", self.say())
        return phrase(quantity, self.say(one))

    @property
    def is_a_deed(self) -> bool:
        """Whether a side does this to the things, rather than having them."""
        first = self.tail.partition(" ")[0]
        return (
            first in _PRESENT or first in _DONE_BY_A_SIDE or (self.head.startswith("enemy ") and is_participle(first))
        )

    def owned(self, owner: str, quantity: str, one: bool, after: str = "") -> Statement:
        """Such as "your side holds at least 2 relics". `after` ends the sentence."""
        first, _, rest = self.tail.partition(" ")
        theirs = self.for_owner(owner)
        things = phrase(replace(theirs, tail=_for_owner(rest, owner)).so_many(quantity, one), after)
        if first in _PRESENT:
            return Statement.about(owner, _PRESENT[first], things)
        if self.is_a_deed:
            return Statement.about(owner, "has", phrase(first, things))
        return Statement.about(owner, "has", phrase(theirs.so_many(quantity, one), after))

    def existing(self, quantity: str, one: bool, after: str = "") -> Statement:
        """Such as "4 depots are destroyed"."""
        verb = "is" if one else "are"
        if did := re.fullmatch(r"that (\w+ed|left|fled) ?(.*)", self.tail):
            return Statement(replace(self, tail="").so_many(quantity, one), did[1], phrase(did[2], after))
        if not self.tail or self.tail.startswith(("of ", "for ", "that ")):
            return Statement("there", verb, phrase(self.so_many(quantity, one), after))
        if self.tail.partition(" ")[0] in ("escaped", "exited", "fled", "retreated", "survived"):
            verb = "has" if one else "have"
        return Statement(replace(self, tail="").so_many(quantity, one), verb, phrase(self.tail, after))


def is_participle(word: str) -> bool:
    word = word.rstrip(",")
    return word in _PARTICIPLES or bool(re.fullmatch(r"[a-z]{2,}[^e\W]ed|freed", word))


def uncapitalised(label: str, proper: Container[str]) -> str:
    """For the middle of a sentence. Names, abbreviations and labels in title case keep their capitals."""
    first, *rest = label.split() or [""]
    is_title = (
        bool(rest)
        and rest[0].istitle()
        and first.lower() not in _DETERMINERS | {"enemy"}
        and rest[0].lower() not in proper
    )
    keeps = first[1:] != first[1:].lower() or not first[:1].isalpha() or first.lower() in proper or is_title
    return label if keeps else label[:1].lower() + label[1:]


def without_repeats(clauses: list[str], subjects: Iterable[str]) -> list[str]:
    """Clauses for one sentence: where all have the same subject, only the first says it."""
    for subject in subjects:
        if all(clause.startswith(f"{subject} ") for clause in clauses):
            rests = [clause.removeprefix(f"{subject} ") for clause in clauses]
            verb = rests[0].partition(" ")[0]
            if verb not in _AUXILIARIES and all(re.fullmatch(rf"{re.escape(verb)} \S+", rest) for rest in rests):
                rests = [rest.removeprefix(f"{verb} ") for rest in rests]
            return [clauses[0], *rests[1:]]
    return clauses


def _starts_predicate(word: str) -> bool:
    return is_participle(word) or word in _PREPOSITIONS or word in _STATES or word in _ADVERBS


def noun_of(label: str, proper: Container[str]) -> Noun | None:
    """From "Relics held", "Number of crates" or "How many units are in the zone?"."""
    label = re.sub(r"(?i)^(the )?(number of|no\. of) ", "", label.rstrip("?:. "))
    if held := re.fullmatch(r"(?i)how many (.+) do you (hold|control)", label):
        label = f"{held[1]} {_DEEDS[held[2].lower()]}"
    if asked := re.fullmatch(r"(?i)how many (.+?)(?: (?:are|were|have been|have)(?: there)?\b(.*))?", label):
        label = asked[1] + (asked[2] or "")
    if re.search(r"(?i)^(how|what|which|who)\b|\b(do|does|did|you|has|is)\b", label):
        return None
    words = uncapitalised(label, proper).split()
    opening = takewhile(lambda word: word not in _PREPOSITIONS | {"for", "of"}, words)
    plural = next((n for n, word in enumerate(opening) if is_plural(word) and "'s" not in word), None)
    ends = (
        n
        for n, word in enumerate(words)
        if n > (plural or 0) and (_starts_predicate(word) or word in ("of", "for", "that"))
    )
    at = next(ends, len(words))
    if plural is None and words and is_participle(words[0]):
        return Noun("", " ".join(words), counted=False)
    head = " ".join(words[:at])
    return Noun(head, " ".join(words[at:]), counted=at > 0 and is_plural(words[at - 1]))


def who_statement(question: str, who: str, thing: str = "") -> Statement | None:
    """From "Who holds the hill?" or "Which side retreated?". `thing` takes the place of "it"."""
    asked = re.fullmatch(r"(?i)(?:who|which (?:side|force|player|army|team)) (\w+) ?(.*?)\??", question)
    if not asked or asked[1] in ("do", "does", "did"):
        return None
    rest = _with_thing(asked[2], thing)
    return None if rest is None else Statement.about(who, asked[1], rest)


def _with_thing(words: str, thing: str) -> str | None:
    if not thing:
        return words
    this = r"\b(it|this(?: (?!side|force|player)\w+)?|the (?:marker|objective|zone|area))\b"
    return re.sub(this, lambda _: thing, words, count=1) if re.search(this, words) else None


def choice_subject(label: str, proper: Container[str]) -> str | None:
    """What an option is said of: "the game size" from "Game size", and "the weather" from "What is the weather?"."""
    label = re.sub(r"(?i)^(?:(?:what|which) (?:is|was) |which |what )", "", label.rstrip("?:. "))
    if re.search(r"(?i)^(how|who|whose|where|when)\b|\b(do|does|did|is|are|was|were|has|have|you)\b", label):
        return None
    return f"the {uncapitalised(re.sub(r'(?i)^the ', '', label), proper)}"


def yes_statement(question: str, proper: Container[str], owner: str = "", thing: str = "") -> Statement | None:
    """What it means to answer yes, for the side that is `owner`, if each side answers."""
    first, *words = question.rstrip("?:. ").split() or [""]
    if first.lower() in _AUXILIARIES | {"do", "does", "did"}:
        said = _uninverted(first.lower(), words)
    else:
        return _without_verb(uncapitalised(" ".join((first, *words)), proper), owner, thing)
    if said and thing:
        subject, rest = _with_thing(said.subject, thing), _with_thing(said.rest, thing)
        said = Statement(subject, said.verb, said.rest) if subject else (rest and replace(said, rest=rest)) or None
    return said and (_of_owner(said, owner) if owner else said)


def _uninverted(verb: str, words: list[str]) -> Statement | None:
    def starts(at: int) -> list[int]:
        return [at] if at and words[at - 1].lower() not in _DETERMINERS | _PREPOSITIONS | {"of", "or", "and"} else []

    if words[:1] in (["it"], ["you"], ["there"]):
        places = [1]
    elif verb in ("do", "does", "did", "can", "could", "will"):
        places = [n for at, word in enumerate(words) if word in _DEEDS for n in starts(at)]
    else:
        places = [n for at, word in enumerate(words) if is_participle(word) for n in starts(at)]
        if not places and verb not in ("has", "have", "had"):
            states = [n for at, word in enumerate(words) if word in _STATES | _ADVERBS for n in starts(at)]
            places = states or [n for at, word in enumerate(words) if word in _PREPOSITIONS for n in starts(at)]
            places = places or [n for at, word in enumerate(words[:-1]) if word.endswith("ing") for n in starts(at)]
            places = places if states or len(places) == 1 else []
    if not places or ("and" in words[: places[0]] and verb in ("is", "was", "has", "does")):
        return None
    at = places[0]
    while at > 1 and words[at - 1] in _ADVERBS | {"since", "not"}:
        at -= 1
    subject, rest = " ".join(words[:at]), words[at:]
    subject = re.sub(r"^any (?=\w*[^s\W]\b)", "at least one ", re.sub(r"^any(one|body)$", "someone", subject))
    if verb == "do" and rest:
        return Statement(subject, rest[0], " ".join(rest[1:]))
    if verb == "does" and rest:
        return Statement(subject, _with_s(rest[0]), " ".join(rest[1:]))
    return Statement(subject, verb, " ".join(rest))


def _with_s(verb: str) -> str:
    if verb in ("have", "are", "were"):
        return {"have": "has", "are": "is", "were": "was"}[verb]
    if verb in _AUXILIARIES or verb == "did" or verb.endswith("s"):
        return verb
    return re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"([cs]h|x|o)$", r"\1e", verb)) + "s"


def _for_owner(words: str, owner: str) -> str:
    """A label speaks to the side that answers it, so for any other side "your" and "the enemy" must change."""
    if owner == "your side":
        return words
    words = re.sub(r"\byour\b", "their" if is_plural(owner) else "its", words)
    return re.sub(r"\b(the )?enemy('s)? ", "your ", words) if owner == "the enemy" else words


def _of_owner(said: Statement, owner: str) -> Statement:
    deed, _, after = said.rest.partition(" ")
    if _SELF.fullmatch(said.subject):
        return Statement.about(owner, _with_s(said.verb), _for_owner(said.rest, owner))
    if said.subject.startswith("the ") and deed in _PRESENT:
        return Statement.about(owner, _PRESENT[deed], _for_owner(phrase(said.subject, after), owner))
    if said.subject.startswith("the enemy") and owner in ("your side", "the enemy"):
        return replace(said, subject=_for_owner(said.subject, owner))
    if own := re.match(r"(?:your|its|their|this (?:side|force|player)'s|the(?! enemy)) (.*)", said.subject):
        return replace(said, subject=f"{possessive(owner)} {own[1]}")
    if re.fullmatch(r"(an?|any|at least one|every|all) (?!enemy)\S+( \S+)?", said.subject):
        return replace(said, subject=f"{said.subject} of {owner}")
    return replace(said, rest=phrase(said.rest, f"(for {owner})"))


def _without_verb(label: str, owner: str, thing: str) -> Statement | None:
    """From "Bridge blown?", "Scanned?" or "Fixed mode?"."""
    words = label.split()
    if thing and re.search(r"\bwithin \d\S*( \w+)?$", label):
        return _without_verb(f"{label} of {thing}", owner, "")
    if (
        owner
        and re.match(r"(an?|no|any) ", label)
        and (had := _with_thing(label, thing))
        and not is_participle(words[-1])
    ):
        return Statement.about(owner, "has", _for_owner(had, owner))
    if thing and " it" in label and (whole := _with_thing(label, thing)):
        return _without_verb(whole, owner, "")
    if re.search(r"\b(who|which|what|how|is|are|has|have)\b", label) or not words:
        return None
    at = next((n for n, word in enumerate(words) if n and _starts_predicate(word)), None)
    is_bare = _starts_predicate(words[0]) and (len(words) == 1 or at == 1) and not (at and is_participle(words[at]))
    if is_bare and (thing or owner):
        at = 0
    elif is_bare and len(words) == 1:
        return Statement("it", "is", label)
    elif at is None or thing or is_bare:
        named = f"\u201c{label[0].upper()}{label[1:]}\u201d"
        return Statement(named, "applies", phrase(thing and f"to {thing}", owner and f"for {owner}"))
    what, verb, rest = thing or " ".join(words[:at]), words[at], " ".join(words[at + 1 :])
    if not thing and what and not owner and what[0].islower() and words[0] not in _DETERMINERS:
        what = f"the {what}"
    if owner and what and (verb in _DONE_BY_A_SIDE or verb in _PRESENT or what.startswith("enemy ")):
        named = thing or (what.capitalize() if at == 1 and not is_plural(what) else f"the {what}")
        named = _for_owner(named, owner)
        return Statement.about(
            owner, *((_PRESENT[verb], phrase(named, rest)) if verb in _PRESENT else ("has", phrase(verb, named, rest)))
        )
    subject = phrase(possessive(owner), what) if owner and what else owner or what
    return Statement.about(subject, "is", phrase(verb, rest))
