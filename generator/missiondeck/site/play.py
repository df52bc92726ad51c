"""A mission comes in; all that the calculator needs goes out, as the data of its `play.json`.

The calculator follows rulings, so the program is that of the corrected pack.
"""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from markupsafe import Markup

from missiondeck.load.pack import LoadedPack
from missiondeck.model.base import is_within, join, walk
from missiondeck.model.board import Placement
from missiondeck.model.mission import Mission
from missiondeck.model.numbers import Band
from missiondeck.model.pack import Pack
from missiondeck.model.rule import Rule, Secondary
from missiondeck.model.scoring import Overall
from missiondeck.model.table import Table
from missiondeck.present.reader import Reader
from missiondeck.present.scoring import condition_lines
from missiondeck.present.setup import deployment_views
from missiondeck.scoring.errata import ScoringErratum, earlier_missions, with_errata
from missiondeck.scoring.lower import lower
from missiondeck.scoring.program import Program
from missiondeck.site.play_program import Data, program_data
from missiondeck.versions.fingerprint import LENGTH, CardSubject, card_subjects


def play_data(
    loaded: LoadedPack, mission: Mission, overall: Overall | None = None, cards: Mapping[str, CardSubject] | None = None
) -> Data:
    """`overall` takes the place of the pack's own. `cards` are the pack's, if the caller has them already."""
    pack, cards = loaded.corrected.pack, cards or card_subjects(loaded)
    mission = pack.mission(mission.id) or mission
    program, errata = with_errata(loaded, lower(pack, mission, overall), overall)
    reader = Reader(replace(loaded, printed=loaded.corrected))
    reminders = list(_reminders(reader, cards[mission.id].paths))
    return {
        "pack": pack.id,
        "mission": mission.id,
        "formerly": mission.formerly,
        "name": mission.name,
        "version": pack.version,
        **decided_by(pack, mission, overall or pack.overall, cards),
        **program_data(program, _conditions(reader, mission, program)),
        "secondaries": [
            {
                "id": each.id,
                "name": each.name,
                "points": int(each.points or 0),
                "text": _secondary_text(loaded, reader, each),
            }
            for each in pack.secondaries
        ],
        "reminders": [*_arrivals(reader, mission, reminders), *reminders],
        "errata": [_erratum(Reader(loaded), each) for each in errata],
    }


def decided_by(pack: Pack, mission: Mission, overall: Overall | None, cards: Mapping[str, CardSubject]) -> Data:
    """The keys that say which rules decide a game, and whether they decide all of it."""
    has_more = bool(pack.secondaries or len(mission.scoring.tracks) > 1)
    is_whole = bool(overall and overall.compare)
    return {"rules": _rules_hash(pack, mission, overall, cards), "primaryOnly": has_more and not is_whole}


def _rules_hash(pack: Pack, mission: Mission, overall: Overall | None, cards: Mapping[str, CardSubject]) -> str:
    """It changes with the mission's card, and with whatever else in the pack can change a game's score."""
    parts = [
        cards[mission.id].fingerprint,
        *(cards[each.id].fingerprint for each in earlier_missions(pack, mission)),
        *sorted(card.fingerprint for card in cards.values() if card.kind == "secondary"),
        *(figure.value for figure in (overall.compare if overall else ())),
    ]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:LENGTH]


def _paragraphs(reader: Reader, text: str, path: str) -> list[str]:
    """Plain text, so that the browser never has to trust markup."""
    blocks = re.split("</p>|</li>|(?=<li>)", reader.prose(text, path))
    lines = (("• " if block.startswith("<li>") else "", Markup(block).striptags()) for block in blocks)
    return [bullet + words for bullet, words in lines if words]


def _secondary_text(loaded: LoadedPack, reader: Reader, secondary: Secondary) -> list[str]:
    path = join("secondaries", secondary.id)
    errata = {each.id: each for at, each in loaded.errata_by_path if is_within(at, path) and each.matters}
    rulings = [f"Our ruling: {reader.plain(each.ruling, path)}" for each in errata.values() if each.ruling]
    return [*_paragraphs(reader, secondary.text, path), *rulings]


def _conditions(reader: Reader, mission: Mission, program: Program) -> dict[str, str]:
    """What each result takes, by its path, in the words of the mission's page."""
    words = {line.anchor: line.text.striptags() for line in condition_lines(reader, mission)}
    paths = (outcome.path for contest in program.contests for outcome in contest.outcomes)
    return {path: words.get(reader.anchor(path), "") for path in paths}


def _reminder(name: str, turns: Band, text: list[str], table: str = "") -> Data:
    last = None if turns.high is None else int(turns.high)
    return {"name": name, "first": int(turns.low or 1), "last": last, "text": text, "table": table}


def _reminders(reader: Reader, paths: tuple[str, ...]) -> Iterator[Data]:
    """`paths` are the mission and the shared rules, tables and conditions that it calls for."""
    for path, item in ((target.path, target.item) for target in reader.names.targets):
        if isinstance(item, Rule | Table) and item.remind and any(is_within(path, outer) for outer in paths):
            table = path if isinstance(item, Table) and item.dice else ""
            yield _reminder(item.name, item.remind, _paragraphs(reader, item.text, path), table)


def _arrivals(reader: Reader, mission: Mission, written: list[Data]) -> Iterator[Data]:
    """Units that arrive after turn 1. An author's own reminder for just those turns is taken to say it better."""
    covered = {turn for each in written if each["last"] for turn in range(each["first"], each["last"] + 1)}
    placements = dict(walk(mission.sides, join(mission.id, "sides")))
    for side in deployment_views(reader, mission):
        for step in side.steps:
            if isinstance(placement := placements.get(step.path), Placement) and not placement.stage:
                name = ": ".join(filter(None, (side.side, step.title)))
                text = [step.summary, *_paragraphs(reader, placement.text, step.path)]
                yield from (_reminder(name, Band.parse(n), text) for n in placement.turns if n not in {1, *covered})


def _erratum(reader: Reader, each: ScoringErratum) -> Data:
    return {
        "name": each.erratum.name,
        "note": reader.plain(each.erratum.note, each.path),
        "ruling": reader.plain(each.erratum.ruling, each.path),
        "followed": each.followed,
        "explains": each.explains,
        "applies": each.applies,
    }
