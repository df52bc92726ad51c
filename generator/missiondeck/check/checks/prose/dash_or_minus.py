"""A list item that starts with a dash and a figure, which may be meant as a minus.

In a list the dash is shown as a bullet, so `- 1 to hit` would read "1 to hit". If it is a minus, close it up: `-1`.
If it is a bullet, start each item with `*`. One such line on its own is no list, and keeps its dash.

## Fails

```yaml
# missions/raid.yaml
name: Raid
rules:
  Night: |
    - 1 to hit
    - 2 to spot
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
rules:
  Night: |
    - -1 to hit
    - -2 to spot
  Convoy: |
    * 3 lorries
    * 1 armoured car
  Fog: "- 1 to hit."
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import Prose, ProseLine, prose_lines

_HELP = 'If the dash is a minus, close it up, as in "- -1 to hit". If it is a bullet, start each item with "*".'


def find(context: CheckContext) -> Iterator[Fault]:
    for path, prose in context.every(Prose):
        if "\n" in prose and (item := next(_doubtful(prose_lines(prose)), None)):
            words = " ".join(item.words.split()[:3])
            message = f'"- {words}" is shown as a bullet and "{words}", with no minus.'
            yield Fault(Place(path, f"- {words}"), message, _HELP)


def _doubtful(lines: list[ProseLine], in_quote: bool = False) -> Iterator[ProseLine]:
    yield from (line for line in lines if line.kind == "item" and line.may_be_a_minus)
    if quoted := "\n".join(line.words for line in lines if line.kind == "quote" and not in_quote):
        yield from _doubtful(prose_lines(quoted), in_quote=True)


CHECK = Check("dash-or-minus", "warning", find)
