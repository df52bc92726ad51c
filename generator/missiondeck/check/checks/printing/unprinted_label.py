"""A label in an SVG picture that the site shows, but a card would not.

Some drawing programs, such as draw.io, store labels as HTML in a `foreignObject`, which only a browser can draw.
Export the picture as a PNG, or with its labels as plain SVG text. A label that has a full copy as plain text beside it,
in a `switch`, prints from that copy.

## Fails

```yaml
# missions/raid.yaml
name: Raid
image: {file: map.svg, text: The depot}
```

```yaml
# map.svg
<svg xmlns="http://www.w3.org/2000/svg"><foreignObject><p>Red deploys here</p></foreignObject></svg>
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
image: {file: map.svg, text: The depot}
```

```yaml
# map.svg
<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Red deploys here</text></svg>
```
"""

from collections.abc import Iterator
from xml.etree import ElementTree

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import named_pictures
from missiondeck.support import limits

_HELP = "Export the picture as a PNG, or with its labels as plain SVG text."


def find(context: CheckContext) -> Iterator[Fault]:
    for path, name in ((each.path, each.file) for each in named_pictures(context.names)):
        data = context.files.get(name, b"")
        if len(data) <= limits.SVG_BYTES and b"foreignObject" in data and (labels := list(_unprinted(data))):
            more = f", and {len(labels) - 1} more," if labels[1:] else ""
            yield Fault(Place(path), f'The label "{labels[0][:60]}"{more} in {name} would not be printed.', _HELP)


def _unprinted(svg: bytes) -> Iterator[str]:
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, LookupError, ValueError):  # Drawing it reports a file that cannot be read.
        return
    for parent in root.iter():
        others = (each for each in parent if _tag(parent) == "switch" and _tag(each) != "foreignObject")
        copy = "".join("".join(map(_words, others)).split())
        labels = (_words(each) for each in parent if _tag(each) == "foreignObject")
        yield from (label for label in labels if "".join(label.split()) not in copy)


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _words(element: ElementTree.Element) -> str:
    return " ".join(" ".join(element.itertext()).split())


CHECK = Check("unprinted-label", "warning", find)
