"""The branching campaign of docs/campaigns.md, as a pack's files."""

import re

from tests.projects import PACK, REPOSITORY

_MANUAL = (REPOSITORY / "docs" / "campaigns.md").read_text(encoding="utf-8")
FILES = {"pack.yaml": PACK, **dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", _MANUAL, re.DOTALL))}
WAR, KEEP = "campaigns/river-war.yaml", "missions/the-keep.yaml"


def edited(name, old, new):
    assert old in FILES[name]
    files = {name: text for name, text in FILES.items() if name != "campaigns/two-raids.yaml"}
    return files | {name: FILES[name].replace(old, new)}
