"""The manual's page on the format is true."""

import re

from missiondeck.check import check_pack
from missiondeck.support import limits
from tests.projects import REPOSITORY, pack_of

PAGE = (REPOSITORY / "docs/format.md").read_text(encoding="utf-8")


def test_its_example_is_a_sound_pack():
    loaded = pack_of(dict(re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL)))
    assert check_pack(loaded) == []
    dawn = loaded.printed.pack.mission("the-fords-at-dawn")
    assert (dawn.turns, dawn.weather, dawn.board.markers[0].count) == (4, (), 2)


def test_it_states_every_limit():
    stated = PAGE.partition("## Limits")[2]
    assert [name for name, limit in vars(limits).items() if name.isupper() and f"{limit:,}" not in stated] == []
