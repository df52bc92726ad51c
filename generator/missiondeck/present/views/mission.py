"""Gather everything that a mission's page and card say."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.model import Mission, Rule, Step, join, rules_for_every_mission, slug
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View, notes_in
from missiondeck.present.views.choices import ChoiceView, choice_view
from missiondeck.present.views.forces import ForceView, force_view
from missiondeck.present.views.glance import Glance, glance
from missiondeck.present.views.rules import EntryView, entry_view, rule_entries, rule_entry
from missiondeck.present.views.scoring import ScoringView, scoring_view
from missiondeck.present.views.setup import BoardView, DeploymentView, board_view, condition_entries, deployment_views
from missiondeck.present.views.tables import TableView, table_views


@dataclass(frozen=True)
class StageView(View):
    board: BoardView
    about: EntryView


@dataclass(frozen=True)
class MissionView(View):
    """`rules` are its own, then those that it shares. `notes` go by its goal; `errata` are all that it shows."""

    id: str
    name: str
    number: int | None
    goal: Markup
    story: Markup
    art: Markup
    glance: Glance
    choices: tuple[ChoiceView, ...]
    stages: tuple[StageView, ...]
    board: BoardView
    conditions: tuple[EntryView, ...]
    steps: tuple[EntryView, ...]
    deployment: tuple[DeploymentView, ...]
    force_limit: Markup
    forces: tuple[ForceView, ...]
    scoring: ScoringView
    rules: tuple[EntryView, ...]
    tables: tuple[TableView, ...]
    name_notes: Notes
    story_notes: Notes
    notes: Notes

    @property
    def errata(self) -> Notes:
        return notes_in(self)


def mission_view(context: RenderContext, mission: Mission) -> MissionView:
    """`mission` is from the context's pack."""
    path, is_written = mission.id, context.loaded.printed.origins.is_written
    shared = (*mission.uses, *(rule.item.id for rule in rules_for_every_mission(context.names)))
    return MissionView(
        id=mission.id,
        name=mission.name,
        number=mission.number,
        goal=context.phrase(mission.goal, path),
        story=context.prose(mission.story, path),
        art=context.pictures.art(mission.art),
        glance=glance(context, mission),
        choices=tuple(choice_view(context, mission, choice) for choice in mission.choices),
        stages=tuple(
            StageView(
                board_view(context, mission, stage.board, join(path, "stages", stage.id, "board")),
                entry_view(context, join(path, "stages", stage.id), stage.name, text=stage.text),
            )
            for stage in mission.stages
        ),
        board=board_view(context, mission, mission.board, join(path, "board")),
        conditions=condition_entries(context, mission),
        steps=rule_entries(context, mission.setup, join(path, "setup")),
        deployment=deployment_views(context, mission),
        force_limit=context.prose(mission.forces, path),
        forces=tuple(force_view(context, mission, side) for side in mission.sides if side.groups or side.text),
        scoring=scoring_view(context, mission),
        rules=(
            *rule_entries(context, mission.rules, join(path, "rules")),
            *{rule.path: rule for rule in (_used(context, name, path) for name in shared)}.values(),
        ),
        tables=table_views(context, mission.tables, path),
        name_notes=context.name_notes(path),
        story_notes=context.notes(join(path, "story")) if mission.story else (),
        # A correction that adds a value needs no marker here if its erratum has one already.
        notes=tuple(replace(note, spare=not is_written(note.path)) for note in context.notes(path)),
    )


def _used(context: RenderContext, name: str, mission: str) -> EntryView:
    target = context.names.find(name, ("rule",), mission)
    if target is None or not isinstance(target.item, Rule | Step):
        return entry_view(context, join(mission, "uses", slug(name)), name)
    return replace(rule_entry(context, target.item, target.path), href=context.href(target.path))
