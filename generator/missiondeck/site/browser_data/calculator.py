"""Build a mission's `play.json`, which the calculator reads. It follows the errata's corrections."""

import hashlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from markupsafe import Markup

from missiondeck.load import LoadedPack
from missiondeck.model import (
    Band,
    Mission,
    OfferedOption,
    Overall,
    Pack,
    Placement,
    Rule,
    Table,
    all_options,
    is_within,
    join,
    loose_secondaries,
    walk,
)
from missiondeck.present import (
    RenderContext,
    condition_lines,
    deployment_views,
    notes_in,
    objective_view,
    scoring_rules,
)
from missiondeck.releases import FINGERPRINT_LENGTH, CardSubject, card_subjects
from missiondeck.scoring import Program, earlier_missions
from missiondeck.site.browser_data.program import program_data
from missiondeck.site.browser_data.types import PlayData, ReminderData
from missiondeck.support import sentence


def play_data(
    loaded: LoadedPack, mission: Mission, overall: Overall | None = None, cards: Mapping[str, CardSubject] | None = None
) -> PlayData:
    """`overall` takes the place of the pack's own. `cards` are the pack's, if the caller has them already."""
    cards = cards or card_subjects(loaded)
    if not loaded.corrected.pack.mission(mission.id):  # a correction removes it, but it keeps its page
        loaded = replace(loaded, corrected=loaded.to_play)
    pack = loaded.corrected.pack
    mission = pack.mission(mission.id) or mission
    rules = scoring_rules(loaded, mission, overall)
    program = rules.compiled.program
    context = RenderContext(loaded)
    reminders = list(_reminders(context, cards[mission.id].paths))
    return {
        "pack": pack.id,
        "mission": mission.id,
        "formerly": mission.formerly,
        "name": mission.name,
        "version": pack.version,
        "rules": rules_hash(pack, mission, overall or pack.overall, cards),
        "primaryOnly": rules.primary_only,
        **program_data(program, _conditions(context, mission, program)),
        "secondaries": [
            {
                "id": each.id,
                "name": each.name,
                "points": int(each.points or 0),
                "text": _with_rulings(context, each.text, join("secondaries", each.id)),
            }
            for each in loose_secondaries(pack)
        ],
        "optionTexts": {each.id: _option_text(context, mission, each) for each in all_options(pack, mission)},
        "reminders": [*_arrivals(context, mission, reminders), *reminders],
        "errata": rules.errata,
    }


def rules_hash(pack: Pack, mission: Mission, overall: Overall | None, cards: Mapping[str, CardSubject]) -> str:
    """It changes with the mission's card, and with whatever else in the pack can change a game's score."""
    parts = [
        cards[mission.id].fingerprint,
        *(cards[each.id].fingerprint for each in earlier_missions(pack, mission)),
        *sorted(card.fingerprint for card in cards.values() if card.kind == "secondary"),
        *(figure.value for figure in (overall.compare if overall else ())),
    ]
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:FINGERPRINT_LENGTH]


def _paragraphs(context: RenderContext, text: str, path: str) -> list[str]:
    """Plain text, so that the browser never has to trust markup."""
    blocks = re.split("</p>|</li>|(?=<li>)", context.prose(text, path))
    lines = (("• " if block.startswith("<li>") else "", Markup(block).striptags()) for block in blocks)
    return [bullet + words for bullet, words in lines if words]


def _option_text(context: RenderContext, mission: Mission, offered: OfferedOption) -> list[str]:
    scoring, path = offered.option.scoring, offered.path
    tables = objective_view(context, mission, scoring, join(path, "scoring")).awards if scoring else ()
    rows = (row for table in tables for line in table.lines for row in (line, *line.tiers))
    awards = (" ".join(filter(None, (row.value, sentence(row.name), row.text.striptags()))) for row in rows)
    return [*_with_rulings(context, offered.option.text, path), *awards]


def _with_rulings(context: RenderContext, text: str, path: str) -> list[str]:
    notes = (note for note in notes_in(context.notes(path)) if note.matters and note.ruling and note.stays)
    rulings = [f"Our ruling: {note.ruling.striptags()}" for note in notes]
    return [*_paragraphs(context, text, path), *rulings]


def _conditions(context: RenderContext, mission: Mission, program: Program) -> dict[str, str]:
    """What each result takes, by its path, in the words of the mission's page."""
    words = {line.anchor: line.text.striptags() for line in condition_lines(context, mission)}
    paths = (outcome.path for contest in program.contests for outcome in contest.outcomes)
    return {path: words.get(context.anchor(path), "") for path in paths}


def _reminder(name: str, turns: Band, text: list[str], table: str = "") -> ReminderData:
    last = None if turns.high is None else int(turns.high)
    return {"name": name, "first": int(turns.low or 1), "last": last, "text": text, "table": table}


def _reminders(context: RenderContext, paths: tuple[str, ...]) -> Iterator[ReminderData]:
    """`paths` are the mission and the shared rules, tables and conditions that it calls for."""
    for path, item in ((target.path, target.item) for target in context.names.targets):
        if isinstance(item, Rule | Table) and item.remind and any(is_within(path, outer) for outer in paths):
            table = path if isinstance(item, Table) and item.dice else ""
            yield _reminder(item.name, item.remind, _paragraphs(context, item.text, path), table)


def _arrivals(context: RenderContext, mission: Mission, written: list[ReminderData]) -> Iterator[ReminderData]:
    """Units that arrive after turn 1. An author's own reminder for just those turns is taken to say it better."""
    covered = {turn for each in written if each["last"] for turn in range(each["first"], each["last"] + 1)}
    placements = dict(walk(mission.sides, join(mission.id, "sides")))
    for side in deployment_views(context, mission):
        for step in side.steps:
            if isinstance(placement := placements.get(step.path), Placement) and not placement.stage:
                name = ": ".join(filter(None, (side.side, step.title)))
                text = [step.summary, *_paragraphs(context, placement.text, step.path)]
                yield from (_reminder(name, Band.parse(n), text) for n in placement.turns if n not in {1, *covered})
