"""A character that the fonts for printing do not have.

The site shows it in the reader's own fonts, so `check` only warns. A command that draws a PDF stops, with an error.
Write it another way, or name a font that has it under `theme: font:` in `pack.yaml`. Each character is reported once,
where it first appears.

## Fails

```yaml
# missions/raid.yaml
name: Raid
goal: Take the banner marked 勝.
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
goal: On a ⚅, move 6″ and gain a ★.
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.pictures_and_fonts import first_missing, own_font
from missiondeck.present import MISSING_GLYPH_HELP


def find(context: CheckContext) -> Iterator[Fault]:
    for path, character, message in first_missing(context.names.values, own_font(context.pack, context.files)):
        yield Fault(Place(path, character), message, MISSING_GLYPH_HELP)


CHECK = Check("missing-glyph", "warning", find)
