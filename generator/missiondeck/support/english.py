"""Write numbers, lists, plurals and sentences in English."""

import re
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction


def show_number(number: Fraction | int) -> str:
    """7, 7.5 or 637/9: a decimal only where it is exact."""
    if number.denominator != 1 and 10**6 % number.denominator == 0:
        return f"{Decimal(number.numerator) / number.denominator:f}"
    return str(number)


def roughly(number: Fraction | int) -> str:
    """Words to follow a number that is shown as a fraction: " (about 70.78)"."""
    return f" (about {float(number):.2f})" if "/" in show_number(number) else ""


def listed(parts: Iterable[object], last: str = "and") -> str:
    *rest, final = [str(part) for part in parts] or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(count: Fraction | int, noun: str, plural: str = "") -> str:
    return f"{show_number(count)} {noun if count == 1 else plural or f'{noun}s'}"


def possessive(owner: str) -> str:
    return "your" if owner == "you" else f"{owner}'" if owner.endswith("s") else f"{owner}'s"


def with_minus(text: object) -> str:
    """A band or a figure with true minus signs, which are easier to see than hyphens."""
    return str(text).replace("-", "\u2212")


def signed(number: Fraction | int) -> str:
    return with_minus(f"{'+' if number > 0 else ''}{show_number(number)}")


def sentence(*parts: str) -> str:
    text = " ".join(part for part in parts if part)
    return text and f"{text[0].upper()}{text[1:]}{'' if text[-1] in '.!?' else '.'}"


def sentences(*parts: str) -> str:
    return " ".join(sentence(part) for part in parts if part)


def turn_span(first: int | None, last: int | None) -> str:
    if first and last:
        return f"on turn {first}" if first == last else f"on turns {first} to {last}"
    return f"from turn {first}" if first else f"until turn {last}" if last else ""


def is_plural(name: str) -> bool:
    """Whether a name or a noun takes a plural verb: "Rangers" and "Sons of Horus" do, and "Chaos" does not."""
    head = re.split(r" (?:of|in|on|from) ", name.lower())[0]
    is_irregular = bool(re.search(r"\b(you|people|children)$|(?<!\bo)(?<!speci)men$", head))
    return is_irregular or " and " in head or bool(re.search(r"[^\Wsui]s$", head) and not head.endswith("chaos"))


def without_s(word: str) -> str:
    """The singular of a regular noun, or the plain form of a verb: "bodies" gives "body", and "reaches" "reach"."""
    irregular = {"people": "person", "halves": "half", "lives": "life", "caches": "cache", "dice": "die"}
    if word.endswith("men"):
        return f"{word[:-2]}an"
    if word in irregular:
        return irregular[word]
    if re.search(r"\w\wies$", word):
        return f"{word[:-3]}y"
    return word[:-2] if re.search(r"(ss|[cs]h|x|zz|[dgr]o)es$", word) else re.sub(r"(?<!s)s$", "", word)


def agreeing(subject: str, verb: str) -> str:
    """The form of a verb, given as it follows "it", that follows this subject: "Rangers" and "places" give "place"."""
    if not is_plural(subject):
        return verb
    return {"is": "are", "was": "were", "has": "have"}.get(verb) or without_s(verb)
