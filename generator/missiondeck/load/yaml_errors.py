"""Explain a YAML syntax error in terms of what the author typed."""

import re

from ruamel.yaml.error import MarkedYAMLError

from missiondeck.support import ContentError, Location

_QUOTE = "Put the whole text in double quotes."
STRAIGHTEN = 'Type straight quotes, ", in place of the curly ones.'
_BLOCK = "Write prose as a `>` block, on the next line and indented."
_VALUE = r"(?:^\s*(?:- +)*(?:[^\s:'\"\[{][^:]*: +)?)"

# Each pattern's group `at` is where the carets go.
_TRAPS = (
    (r"^(?P<at>```)", "This line marks an example in a manual or a chat, and is not YAML.", "Remove it."),
    (r"^ *(?:- *|[\w-]+:)?(?P<at>\t+)", "This line has a tab, which YAML does not allow here.", "Use spaces."),
    (r"^ *(?P<at>[–—•]) ", "YAML does not take this for the start of a list's entry.", "Type a plain hyphen, -."),
    (_VALUE + r"(?:[\[{].*?)?(?P<at>\u201c)[^\u201d]*(?:: | #)", "YAML does not take this for a quote.", STRAIGHTEN),
    (r"[\[{][^\"]*\s(?P<at>#\S*)[^\"]*[\]}]", "YAML reads everything from this `#` as a comment.", _QUOTE),
    (r"^\s*[^\s\"#][^\":]* (?P<at>#\S*)[^\"]*:", "YAML reads everything from this `#` as a comment.", _QUOTE),
    (_VALUE + r"(?P<at>\[\[)", "YAML reads text that starts with `[[` as a list.", _BLOCK),
    (_VALUE + r"(?P<at>\{[^:}]*\})", "YAML reads text that starts with `{` as a mapping.", _BLOCK),
    (_VALUE + r"(?P<at>\[[^\]]*\]) *[^\s#,\]}]", "YAML reads text that starts with `[` as a list.", _QUOTE),
    (r"(?:^\s*|[:,\[{-] +|[\[{])(?P<at>'\w+)(?![^']*'\s*(?:$|[:,\]}#]))", "This apostrophe opens a quotation.", _QUOTE),
    (_VALUE + r"(?P<at>\"[^\"]*\") *[^\s#:,\]}]", "YAML ends the text at its closing quote.", _BLOCK),
    (_VALUE + r"(?P<at>[*@`%]+)", "YAML does not allow text to start with this character.", _BLOCK),
    (r"^\s*(?:- +)?[\w -]+: +[^\s\"'\[{>|][^\"]*?(?P<at>:)(?: |$)", "YAML reads this colon as a new key.", _QUOTE),
    (r"^\s*(?:- +)?[A-Za-z_]+(?P<at>:)[^\s/]", "There is no space after this colon.", "Add one."),
)


def explain_syntax(file: str, text: str, error: MarkedYAMLError) -> ContentError:
    lines = text.split("\n")
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark is not None]
    last = min(marks[0].line, len(lines) - 1)
    for number in (mark.line for mark in reversed(marks) if _is_outside_its_block(lines, mark.line)):
        at = Location(file, number + 1, 1, number + 1, len(lines[number]) + 1)
        return ContentError("bad-yaml", at, "This text is not indented under its key.", "Indent each line of it more.")
    if last and re.match(r" +#[^\s#]", above := lines[last - 1]) and re.match(r" +[^\s:-][^:]*$", lines[last]):
        at = Location(file, last, above.index("#") + 1, last, len(above) + 1)
        return ContentError("bad-yaml", at, "YAML reads this line as a comment, because it starts with `#`.", _BLOCK)
    # The parser often stumbles well after the cause, as when an apostrophe has opened a quotation.
    suspects = [last, *range(last - 1, min(marks[-1].line, last - 1) - 1, -1)]
    for number in (line for line in suspects if line >= 0 and not _is_prose(lines, line)):
        for pattern, message, fix in _TRAPS:
            if match := re.search(pattern, lines[number][:500]):
                at = Location(file, number + 1, match.start("at") + 1, number + 1, match.end("at") + 1)
                return ContentError("bad-yaml", at, message, fix)
    at = Location(file, last + 1, marks[0].column + 1, last + 1, marks[0].column + 2)
    fix = "Check that this line is indented like its neighbours, and that brackets and quotes above it are closed."
    return ContentError("bad-yaml", at, f"YAML cannot read this: {error.problem}.", fix)


def _is_outside_its_block(lines: list[str], number: int) -> bool:
    """Whether a line of text follows `key: >` and stands no further in than the key."""
    above = next((line for line in reversed(lines[:number]) if line.strip()), "")
    opening = re.fullmatch(r"([ -]*)[^#]*: +[>|][+-]?\s*", above)
    text = re.match(r"( *)\S", lines[number]) if number < len(lines) else None
    return bool(opening and text and len(text[1]) <= len(opening[1]))


def _is_prose(lines: list[str], number: int) -> bool:
    """Whether a line is a comment or lies in a `>` block, where anything may be typed."""
    indent = len(lines[number]) - len(lines[number].lstrip(" "))
    above = (line for line in reversed(lines[:number]) if line.strip() and len(line) - len(line.lstrip(" ")) < indent)
    return lines[number].lstrip().startswith("#") or bool(re.search(r": +[>|][+-]?\s*$", next(above, "")))
