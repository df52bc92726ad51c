"""Text in a script that runs from right to left, such as Arabic or Hebrew.

The site shows it in order. On cards and in the rulebook its words may print out of order, above all beside figures or
Latin letters. It is reported once for each mission, and once for the rest of the pack.

## Fails

```yaml
# missions/raid.yaml
name: Raid
goal: Hold גשר צפוני for 3 turns.
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
goal: Hold Gesher Tzfoni for 3 turns.
```
"""

import unicodedata
from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.check.pictures_and_fonts import texts_beyond_ascii

_HELP = "Read the PDF before you hand it out, or write these words in Latin letters."


def find(context: CheckContext) -> Iterator[Fault]:
    reported: set[str] = set()
    for path, text in texts_beyond_ascii(context.names.values):
        if word := _first_word(text):
            mission = context.pack.mission_at(path)
            if (owner := mission.id if mission else "") not in reported:
                reported.add(owner)
                yield Fault(Place(path, word), "This text runs from right to left, and may print out of order.", _HELP)


def _first_word(text: str) -> str:
    words = (word for word in ([] if text.isascii() else text.split()) if not word.isascii())
    return next((word for word in words if {"R", "AL"} & set(map(unicodedata.bidirectional, word))), "")


CHECK = Check("right-to-left", "warning", find)
