"""Report what cannot be printed: a bad file, a missing glyph, or words that do not fit."""

from collections.abc import Iterator, Sequence

from missiondeck.check import missing_files, named_files
from missiondeck.load import LoadedPack
from missiondeck.model import is_within, named_pictures, walk
from missiondeck.present import MISSING_GLYPH_HELP, character_name, missing_characters, picture_facts
from missiondeck.printing.pdf.job_runner import JobResult
from missiondeck.printing.print_theme import PrintTheme, own_faces, widths
from missiondeck.support import Finding


def file_findings(loaded: LoadedPack) -> list[Finding]:
    """For each font or picture that is missing or cannot be read. Nothing can be drawn while there are any."""
    named = dict.fromkeys(each for edition in (loaded.printed, loaded.corrected) for each in named_files(edition.names))
    return [*missing_files(loaded), *(finding for each in named for finding in _file_fault(loaded, *each))]


def _file_fault(loaded: LoadedPack, path: str, name: str, kind: str) -> Iterator[Finding]:
    if name not in loaded.files:
        return
    if kind == "font" and not _is_a_font(loaded, name):
        yield _finding(loaded, "unusable-file", path, f'"{name}" cannot be read as a font.', "Use a TTF or OTF file.")
    elif kind == "picture" and (facts := picture_facts(loaded.files[name], loaded.cache)).problem:
        yield _finding(loaded, "unusable-file", path, f'"{name}" {facts.problem}.', facts.help)


def _is_a_font(loaded: LoadedPack, name: str) -> bool:
    try:
        return all(map(widths, own_faces(loaded, name)))
    except Exception:  # Font parsers fail on a damaged file in many ways, and each means the same to an author.
        return False


def glyph_findings(loaded: LoadedPack, theme: PrintTheme, text: str, paths: Sequence[str]) -> Iterator[Finding]:
    """For each character of `text`, which is printed for these paths, that would fall to a font of the machine's."""
    for character in sorted(missing_characters(text, theme.own_regular)):
        message = f"The fonts for printing have no {character_name(character)}."
        path = _written_at(loaded, character, paths)
        yield _finding(loaded, "missing-glyph", path, message, MISSING_GLYPH_HELP, character)


def fit_findings(loaded: LoadedPack, printed: JobResult, paths: Sequence[str], what: str) -> Iterator[Finding]:
    """`what` is such as "the 63 x 89 mm card of Crossfire"."""
    if printed.failure:
        named = [each.path for each in named_pictures(loaded.printed.names)]
        path = next((path for outer in (*paths, "theme") for path in named if is_within(path, outer)), paths[0])
        help = "A picture must be whole in itself: it cannot link to another file or to the web."
        yield _finding(loaded, "unusable-file", path, f"Something on {what} cannot be drawn: {printed.failure}", help)
    for words in printed.spills[:1]:
        path = _written_at(loaded, words, paths)
        help = "Shorten it, give a table fewer columns, or print at a larger size."
        yield _finding(loaded, "does-not-fit", path, f'"{words}" does not fit on {what}.', help, words)


def _written_at(loaded: LoadedPack, words: str, paths: Sequence[str]) -> str:
    """The path of a value with these words in it, among those of the card if there is one."""
    values = walk(loaded.printed.pack)
    found = [path for path, value in values if isinstance(value, str) and words in value and not path.endswith(".id")]
    own = [path for path in found if any(is_within(path, outer) for outer in paths)]
    return (own or found or paths)[0]


def _finding(loaded: LoadedPack, check: str, path: str, message: str, help: str, words: str = "") -> Finding:
    """It has no key, as no erratum can make a card printable."""
    origins, mission = loaded.printed.origins, loaded.printed.pack.mission_at(path)
    return Finding(
        check,
        origins.locate(path, words),
        message,
        help,
        pack=loaded.id,
        mission=mission.id if mission else None,
    )
