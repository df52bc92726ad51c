"""A picture that is damaged or too large, or that prose names and the pack's folder lacks.

The site leaves it out. In prose its caption is left, and any other stops a PDF from being made. A picture is PNG, JPEG,
SVG, WebP, GIF, AVIF, BMP or TIFF. It is named from the pack's folder, letter case and all.

## Fails

```yaml
# missions/raid.yaml
name: Raid
story: "![The depot at dawn](depot.svg)"
```

```yaml
# depot.svg
<svg xmlns="http://www.w3.org/2000/svg"><circle r=
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
story: "![The depot at dawn](depot.svg)"
```

```yaml
# depot.svg
<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>
```
"""

from collections.abc import Iterator

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.load import is_yaml
from missiondeck.model import named_pictures
from missiondeck.support import advise


def find(context: CheckContext) -> Iterator[Fault]:
    known = [name for name in context.files if not is_yaml(name) and not name.lower().startswith("versions/")]
    for each in named_pictures(context.names):
        at = Place(each.path, each.written)
        if each.file in known:
            from missiondeck.present import picture_facts  # Only a pack with pictures waits for this.

            if (facts := picture_facts(context.files[each.file], context.cache)).problem:
                yield Fault(at, f'"{each.file}" {facts.problem}.', facts.help, detail=each.file)
        elif each.written:  # A key that names a missing file is an `unusable-file`.
            help = f"Put it there, and name it from that folder. {advise(each.file, known, 'other files')}"
            yield Fault(at, f'There is no picture "{each.file}" in the pack\'s folder.', help, detail=each.file)


CHECK = Check("bad-picture", "warning", find)
