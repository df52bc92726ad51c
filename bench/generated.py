"""Generate a released pack of any size, in which no two missions have the same words, map, forces or scoring."""

import datetime
import shutil
from pathlib import Path
from random import Random

from jinja2 import StrictUndefined, Template

from bench.projects import REPOSITORY
from missiondeck.pipeline import freeze, load_project

_PACK = "format: 1\nname: Generated Missions\nsummary: Missions made up by the benchmark.\n"
_MISSION = Path(__file__).with_name("mission.yaml.jinja")
_SYLLABLES = [start + vowel + end for start in "bdfgklmnprstv" for vowel in "aeiou" for end in "lmnr"]
_WORDS = """
    across advance along ambush ammunition armour artillery ash barrage beacon before behind bridge bunker canyon
    cargo cold column convoy cover crater crew dark dawn depot distant dust engine escort field flank fog ford forest
    fuel garrison gate harbour heavy hidden hill ice lake long marsh mine mud narrow night old orders outpost patrol
    quarry quiet radio raid rain relay ridge river road ruin scout signal slow smoke steep storm supply through tower
    trail trench tunnel under valley wall watch wind wreck
""".split()  # noqa: SIM905
# Each release after the first revises a third of the missions.
_RELEASES = 3


def generated_project(root: Path, missions: int) -> Path:
    folder = root / "content" / "generated"
    (folder / "missions").mkdir(parents=True)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    (folder / "pack.yaml").write_text(_PACK, "utf-8")
    template = Template(_MISSION.read_text("utf-8"), trim_blocks=True, undefined=StrictUndefined)
    for release in range(1, _RELEASES + 1):
        for number in range(1, missions + 1):
            is_revised = 0 < number % _RELEASES < release
            text = template.render(number=number, is_revised=is_revised, draw=_Draw(number))
            (folder / "missions" / f"mission-{number}.yaml").write_text(text, "utf-8")
        freeze(root, load_project(root)[0], str(release), datetime.date(2025, release, 1))
    return root


class _Draw(Random):
    def name(self) -> str:
        return "".join(self.sample(_SYLLABLES, 3)).title()

    def prose(self, sentences: int) -> str:
        return " ".join(f"{' '.join(self.sample(_WORDS, self.randint(7, 14))).capitalize()}." for _ in range(sentences))
