"""A mission comes in; everything that its page and its card say goes out."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.model.base import join
from missiondeck.model.mission import Mission
from missiondeck.model.rule import Rule, Step
from missiondeck.model.text import slug
from missiondeck.present.forces import ForceView, force_view
from missiondeck.present.glance import Glance, glance
from missiondeck.present.reader import Notes, Reader
from missiondeck.present.rules import Entry, entry, rule_entries, rule_entry
from missiondeck.present.scoring import ScoringView, scoring_view
from missiondeck.present.setup import BoardView, DeploymentView, board_view, condition_entries, deployment_views
from missiondeck.present.tables import TableView, table_views


@dataclass(frozen=True)
class StageView:
    board: BoardView
    about: Entry


@dataclass(frozen=True)
class MissionView:
    """`rules` are its own, then those that it `uses`. `notes` go by its title; `errata` are all that it shows."""

    id: str
    name: str
    number: int | None
    goal: Markup
    story: Markup
    glance: Glance
    stages: tuple[StageView, ...]
    board: BoardView
    conditions: tuple[Entry, ...]
    steps: tuple[Entry, ...]
    deployment: tuple[DeploymentView, ...]
    force_limit: Markup
    forces: tuple[ForceView, ...]
    scoring: ScoringView
    rules: tuple[Entry, ...]
    tables: tuple[TableView, ...]
    notes: Notes
    errata: Notes


def mission_view(reader: Reader, mission: Mission) -> MissionView:
    """`mission` is from the pack as printed."""
    path = mission.id
    return MissionView(
        id=mission.id,
        name=mission.name,
        number=mission.number,
        goal=reader.phrase(mission.goal, path),
        story=reader.prose(mission.story, path),
        glance=glance(reader, mission),
        stages=tuple(
            StageView(
                board_view(reader, mission, stage.board, join(path, "stages", stage.id, "board")),
                entry(reader, join(path, "stages", stage.id), stage.name, text=stage.text),
            )
            for stage in mission.stages
        ),
        board=board_view(reader, mission, mission.board, join(path, "board")),
        conditions=condition_entries(reader, mission),
        steps=rule_entries(reader, mission.setup, join(path, "setup")),
        deployment=deployment_views(reader, mission),
        force_limit=reader.prose(mission.forces, path),
        forces=tuple(force_view(reader, mission, side) for side in mission.sides if side.groups or side.text),
        scoring=scoring_view(reader, mission),
        rules=(
            *rule_entries(reader, mission.rules, join(path, "rules")),
            *(_used(reader, n, path) for n in mission.uses),
        ),
        tables=table_views(reader, mission.tables, path),
        notes=reader.last_notes(path),
        errata=reader.shown,
    )


def _used(reader: Reader, name: str, mission: str) -> Entry:
    target = reader.names.find(name, ("rule",), mission)
    if target is None or not isinstance(target.item, Rule | Step):
        return entry(reader, join(mission, "uses", slug(name)), name)
    return replace(rule_entry(reader, target.item, target.path), href=reader.href(target.path))
