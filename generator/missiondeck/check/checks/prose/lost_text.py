"""Letters or figures in prose that Markdown would take for marks of its own, and leave out.

The prose is rendered as it is for a card, and compared with what was typed. To show a mark as it is, put a backslash
before it. What a `[[link|label]]` or a `{five = claim}` hides is meant to be hidden, and is not reported.

## Fails

```yaml
# missions/raid.yaml
name: Raid
goal: Use [the map](https://example.com/map "sheet 2 only").
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
goal: Use [the map](https://example.com/map), sheet 2 only. Roll D6*10 for Attacks [3](melee).
```
"""

import re
from collections import Counter
from collections.abc import Iterator
from html import unescape
from urllib.parse import unquote

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import LINK, PICTURE, Prose

# Markdown leaves out no letter or figure of prose that has none of these.
_MAY_HIDE = re.compile(r"\]\(|<\S+>|&\S+;|\|")
_WORD = re.compile(r"[^\W_]+")
_HELP = "Put a backslash before the bracket or other mark that comes before it, or write it another way."


def find(context: CheckContext) -> Iterator[Fault]:
    for path, prose in context.every(Prose):
        typed = LINK.sub(lambda link: link["label"] or link["target"], PICTURE.sub(r"\g<caption>", prose))
        if _MAY_HIDE.search(typed) and (lost := _lost_words(typed)):
            yield Fault(Place(path, lost[0]), f'"{" ".join(lost[:8])}" would be left off the page and the card.', _HELP)


def _lost_words(typed: str) -> list[str]:
    from missiondeck.present import to_html  # slow to load, and few packs need it here

    shown = to_html(typed, lambda _: None, web_links=False).striptags()
    words = _WORD.findall(unquote(unescape(re.sub(r"(?m)^ *(?:> )?1\. |<mailto:", " ", typed))))
    kept = "".join(_WORD.findall(unquote(unescape(shown))))
    lost = Counter("".join(words)) - Counter(kept)
    return [word for word in words if word not in kept] or list(lost.elements()) if lost else []


CHECK = Check("lost-text", "warning", find)
