"""List the figures in a pack's prose, and make each one wrong, without asking any check.

Claims lose their markup first, so that what is left is what an author would have typed. Figures are of three sorts:

- `claimed`: it was a claim about the pack's data.
- `beside`: it had no markup, and the item whose name or text it is in has the same figure in its data.
- `other`: any other figure. Most of these are stated only once, so that no data could contradict them.
"""

import re
from dataclasses import dataclass
from fractions import Fraction

from missiondeck.load import Edition
from missiondeck.model import BRACES, LINK, Band, Dice, Formula, Item, Model, Prose, claims, numbers_in
from missiondeck.model.base import children

WORDS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
]
PLACES = [
    "zeroth",
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
    "eleventh",
    "twelfth",
]
_DIGITS = r"(?<![\w.,#/])\d+(?:,\d{3})*(?:\.\d+)?(?![\w/])"
# Without a claim, "one" and "first" are seldom figures.
_FIGURE = re.compile(rf"\b\d*D\d+\b|{_DIGITS}|\b(?:{'|'.join(WORDS[2:])})\b", re.IGNORECASE)
_CLAIMED = re.compile(rf"{_DIGITS}|\b(?:both|{'|'.join(WORDS + PLACES)})\b", re.IGNORECASE)
_NOT_RULES = re.compile(r"^(errata|credits)\.|\.examples\.|\.story$|\.rows\.[^.]+\.name$")


@dataclass(frozen=True)
class Site:
    """The figure from `start` to `end` of the text at `path`."""

    sort: str
    path: str
    text: str
    start: int
    end: int

    def planted(self, random):
        return self.text[: self.start] + wrong(self.text[self.start : self.end], random) + self.text[self.end :]


def stripped(text):
    return BRACES.sub(lambda match: match["shown"] if match["shown"] and numbers_in(match["shown"]) else match[0], text)


def without_claims(edition):
    """The pack with each claim as just its left side."""
    pack = edition.pack
    for path, text in edition.names.values:
        if isinstance(text, Prose) and stripped(text) != text:
            pack = with_text(pack, path, stripped(text))
    return Edition(pack, edition.origins)


def sites(edition):
    """One for each figure in the files, however many missions inherit it."""
    found, values = {}, dict(edition.names.values)
    for path, text in edition.names.values:
        owner, _, key = path.rpartition(".")
        if (
            (isinstance(text, Prose) or key in ("name", "ask"))
            and isinstance(text, str)
            and not _NOT_RULES.search(path)
        ):
            for site in _sites_in(path, text, values.get(owner)):
                found.setdefault((edition.origins.written_at(path), site.start), site)
    return list(found.values())


def _sites_in(path, text, owner):
    bare, taken = stripped(text), []
    for claim in claims(text):
        start = len(stripped(text[: text.index(claim.written, taken[-1][2] if taken else 0)]))
        taken.append((start, start + len(claim.shown), text.index(claim.written, taken[-1][2] if taken else 0) + 1))
        if figure := _CLAIMED.search(claim.shown):
            # A claim such as {5 = 3 + 2} is a sum, and reads no data.
            sort = "claimed" if re.search("[a-z]", claim.formula) else "other"
            yield Site(sort, path, bare, start + figure.start(), start + figure.end())
    spans = [each[:2] for each in taken] + [each.span() for marks in (LINK, BRACES) for each in marks.finditer(bare)]
    for figure in _FIGURE.finditer(bare):
        if not any(start <= figure.start() < end for start, end in spans):
            is_beside = isinstance(owner, Item) and _value(figure[0]) in _data(owner, _is_a_turn(bare, figure))
            yield Site("beside" if is_beside else "other", path, bare, *figure.span())


def _value(figure):
    return str(Dice.parse(figure)) if re.search(r"(?i)d\d", figure) else numbers_in(figure)[0]


def _is_a_turn(text, figure):
    return bool(re.search(r"(?i)\b(turn|round)s?\b", text[max(0, figure.start() - 12) : figure.end() + 12]))


def _data(item, with_turns):
    """The figures in an item's own keys. "2 hexes" does not restate a turn that happens to be 2."""
    found = set()
    for key, value in children(item):
        for each in value if isinstance(value, tuple) else value.values() if isinstance(value, dict) else [value]:
            if (
                key not in item.model_fields_set
                or isinstance(each, bool)
                or (re.search("turn|remind", key) and not with_turns)
            ):
                continue
            if isinstance(each, Formula | Band):
                found |= {Fraction(figure) for figure in re.findall(r"(?<![\w.])\d+(?:\.\d+)?", str(each))}
            elif isinstance(each, int | Fraction | Dice):
                found.add(str(each) if isinstance(each, Dice) else abs(each))
    return found


def wrong(figure, random):
    """A near miss, written the same way: in digits, in words, as a place in order or as dice."""
    if dice := re.fullmatch(r"(?i)(\d*)d(\d+)", figure):
        count, faces = int(dice[1] or 1), int(dice[2])
        return random.choice(
            [f"{count + 1}D{faces}", f"{dice[1]}D{random.choice([n for n in (3, 6, 8, 10) if n != faces])}"]
        )
    value = numbers_in(figure)[0]
    step = 5 if value >= 20 and value % 5 == 0 and figure[0].isdigit() else 1
    near = [value + step * each for each in (-2, -1, 1, 2)]
    if figure[0].isdigit():
        chosen = random.choice([each for each in near if each >= 1])
        return str(chosen if chosen.denominator == 1 else float(chosen))
    names = PLACES if figure.lower() in PLACES else WORDS
    word = names[int(random.choice([each for each in near if 2 <= each < len(names)]))]
    word = f"all {word}" if figure.lower() == "both" else word
    return word.capitalize() if figure[0].isupper() else word


def with_text(value, path, text):
    """A copy of a pack, or of a part of one, with other text at a path."""
    if not path:
        return type(value)(text)
    step, _, rest = path.partition(".")
    if isinstance(value, Model):
        names = {field.alias or name: name for name, field in type(value).model_fields.items()}
        name, rest = (names[step], rest) if step in names else ("missions", path)
        return value.model_copy(update={name: with_text(getattr(value, name), rest, text)})
    parts = [with_text(child, rest, text) if key == step else child for key, child in children(value)]
    return dict(zip(value, parts, strict=True)) if isinstance(value, dict) else tuple(parts)
