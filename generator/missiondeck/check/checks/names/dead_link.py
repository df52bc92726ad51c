"""A Markdown link to a page or a heading that the pack's site does not have.

It follows each `[words](address)` from the page that shows it. An address on another site, or in another pack, is not
followed. `[[Field Repairs]]` is easier to write than an address, and stays right when the rule moves.

## Fails

```yaml
# missions/raid.yaml
name: Raid
rules:
  Wrecks: A wreck blocks the road.
  Salvage: See [Field Repairs](../field-repairs/) and [the wreck rule](#wrecks).
```

## Passes

```yaml
# missions/raid.yaml
name: Raid
rules:
  Wrecks: A wreck blocks the road.
  Salvage: See [[Wrecks]], which is [here](#rules.wrecks).
```
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from urllib.parse import unquote

from missiondeck.check.base import Check, CheckContext, Fault, Place
from missiondeck.model import LINK_KINDS, Item, Pack, Prose, Rule, slug
from missiondeck.present import address_of, page_of
from missiondeck.support import nearest

_LINK = re.compile(r"""(?<![!\\\]])\[(?P<label>[^\[\]]+)\]\(<?(?P<address>[^()\s<>]*)>?(?: "[^"]*")?\)""")
_SCHEME = re.compile(r"[a-zA-Z][a-zA-Z\d+.-]*:|/")
_DOMAIN = re.compile(r"(www\.[\w.-]+|[\w.-]+\.(com|org|net|io|uk|gg))(/|$)")
# What a pack's folder on the site holds beside the pages of its content.
_GENERATED = re.compile(
    r"changes/?|(versions|assets)(/.*)?|[^/]+/card[\w-]*\.(pdf|png)|(cards|rulebook|pack)[\w-]*\.(pdf|json)"
)
_SECTIONS = {
    "setup", "board", "forces", "scoring", "ends", "results", "rules", "tables", "dice", "choices", "reference", "play",
    "missions", "downloads", "secondary-objectives", "set-up-a-game",
}  # fmt: skip


def find(context: CheckContext) -> Iterator[Fault]:
    found = [
        (path, link) for path, prose in context.every(Prose) for link in _LINK.finditer(re.sub("`[^`]*`", "", prose))
    ]
    anchors = _anchors(context) if found and not context.broken else None
    for path, link in found if anchors else ():
        if problem := _problem(context.pack, anchors or {}, page_of(context.pack, path), link["address"]):
            yield _fault(context, path, link, problem)


def _anchors(context: CheckContext) -> dict[str, set[str]]:
    """Each page of the pack, with the places on it that a link can name."""
    pack = context.pack
    # A page that repeats a rule or a choice from elsewhere gives it its whole path.
    anywhere = _SECTIONS | {path for path, _ in context.every(Rule) if path.startswith("rules.")}
    anchors: dict[str, set[str]] = defaultdict(lambda: set(anywhere))
    anchors[f"{pack.id}/"].add(slug(pack.name))
    for path, item in context.every(Item):
        page, _, anchor = address_of(pack, path).partition("#")
        anchors[page].add(anchor or slug(item.name))
        if ".choices." in path:
            anchors[page_of(pack, "setup")].add(path)
    for reference, target in context.references:
        if target and ".uses." in reference.path:
            anchors[page_of(pack, reference.path)].add(target.path)
    return anchors


def _problem(pack: Pack, anchors: dict[str, set[str]], page: str, address: str) -> str:
    if not address or re.fullmatch(r"https?:/*", address):
        return "has no address"
    if _SCHEME.match(address):
        return ""
    target, _, anchor = unquote(address).partition("#")
    whole = posixpath.normpath(posixpath.join("/", page, target.partition("?")[0])).removesuffix("/index.html")
    first, _, rest = whole.strip("/").partition("/")
    if first != pack.id or (_GENERATED.fullmatch(rest) and ("/card" not in rest or pack.mission(rest.split("/")[0]))):
        return ""
    there = f"{whole.strip('/')}/"
    if there not in anchors:
        return f'leads to "{address}", and the pack has no such page'
    return f'leads to "#{anchor}", which is not on that page' if anchor and anchor not in anchors[there] else ""


def _fault(context: CheckContext, path: str, link: re.Match[str], problem: str) -> Fault:
    label, address = link["label"], link["address"]
    targets = {each.name: each for each in context.names.visible(LINK_KINDS, path)}
    last = re.sub(r"\.(md|yaml|html)$", "", address.strip("/").replace("#", "/").rpartition("/")[2]).rpartition(".")[2]
    near = nearest(last.replace("-", " "), targets) or nearest(label, targets)
    others = (Place(targets[near].path, label="the nearest name"),) if near else ()
    help = f"Write [[{near}|{label}]]." if near else "Link to a rule, table or mission by its name, as [[Name]]."
    if _DOMAIN.match(address):
        help, others = f"Start a web address with https://, as in https://{address}.", ()
    return Fault(Place(path, link[0]), f'The link "{label}" {problem}.', help, others, detail=address or label)


CHECK = Check("dead-link", "warning", find)
