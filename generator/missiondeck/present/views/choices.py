"""Build the views of a mission's choices, and of what each option brings."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.model import Board, Choice, Mission, OfferedOption, Option, join, options_of, with_option
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.present.views.rules import EntryView, entry_view, rule_entries
from missiondeck.present.views.scoring import ScoringView, objective_view
from missiondeck.present.views.setup import (
    BoardView,
    DeploymentView,
    board_in_brief,
    board_view,
    condition_entries,
    deployment_views,
)
from missiondeck.present.wording.choices import how_it_is_made
from missiondeck.support import counted, sentences, with_minus


@dataclass(frozen=True)
class OptionView(View):
    """`id` is `choice.option`, and `summary` its turns and board. A secondary objective has only a name and `href`."""

    id: str
    anchor: str
    name: str
    rolls: str
    href: str | None = None
    has_card: bool = False
    summary: str = ""
    text: Markup = Markup()
    forces: Markup = Markup()
    board: BoardView | None = None
    conditions: tuple[EntryView, ...] = ()
    deployment: tuple[DeploymentView, ...] = ()
    scoring: ScoringView | None = None
    rules: tuple[EntryView, ...] = ()
    notes: Notes = ()

    @property
    def is_only_a_name(self) -> bool:
        parts = (self.summary, self.text, self.forces, self.board, self.conditions, self.deployment, self.scoring)
        return not any((*parts, self.rules, self.notes))


@dataclass(frozen=True)
class ChoiceView(View):
    """It has no `options` if it is of a number, or of all the secondary objectives, which `about` then links to."""

    id: str
    about: EntryView
    options: tuple[OptionView, ...]


def choice_view(context: RenderContext, mission: Mission, choice: Choice) -> ChoiceView:
    path, how = join(mission.id, "choices", choice.id), how_it_is_made(context.pack, mission, choice)
    about = entry_view(context, path, choice.name, how, choice.text)
    options = options_of(context.pack, mission, choice) if choice.options else ()
    return ChoiceView(
        choice.id,
        replace(about, href=context.href("secondaries") if choice.source else None),
        tuple(option_view(context, mission, offered) for offered in options),
    )


def option_view(context: RenderContext, mission: Mission, offered: OfferedOption) -> OptionView:
    option, path = offered.option, offered.path
    rolls = with_minus(option.rolls or "").replace(" to ", "\u2013")
    named = OptionView(offered.id, context.anchor(join(mission.id, "choices", offered.id)), option.name, rolls)
    if offered.choice.source:
        return replace(named, href=context.href(path))
    whole, own = with_option(mission, option), _own_parts(mission, option)
    # With the option's path as its id, every part of the mission is found where the option writes it.
    at_option = own.model_copy(update={"id": path, "board": whole.board})
    board = board_view(context, at_option, own.board, join(path, "board"))
    size = board_in_brief(whole.board) if option.board.size or option.board.sheets else ""
    return replace(
        named,
        anchor=context.anchor(path),
        has_card=option.has_card,
        summary=sentences(counted(option.turns, "turn") if option.turns else "", size),
        text=context.prose(option.text, path),
        forces=context.prose(option.forces, path),
        board=board if board.features or board.buildings or option.board.sheets or option.board.text else None,
        conditions=condition_entries(context, at_option),
        deployment=deployment_views(context, at_option) if option.sides else (),
        scoring=objective_view(context, mission, option.scoring, join(path, "scoring")) if option.scoring else None,
        rules=rule_entries(context, option.rules, join(path, "rules")),
        notes=context.notes(path),
    )


def _own_parts(mission: Mission, option: Option) -> Mission:
    """The mission with nothing placed but what the option brings. Its size is in the option's summary."""
    sides = tuple(side.model_copy(update={"home": None, "deploy": (), "exit": ()}) for side in mission.sides)
    bare = {"sides": sides, "board": Board(measure=mission.board.measure), "weather": (), "terrain": ()}
    own = with_option(mission.model_copy(update=bare), option)
    return own.model_copy(update={"board": own.board.model_copy(update={"size": None})})
