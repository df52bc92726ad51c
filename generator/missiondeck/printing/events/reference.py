"""Gather the reference sheet, which stays at a table: what the rounds on one version of a pack have in common."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.events import PlannedRound
from missiondeck.model import OfferedOption, Secondary, Table, Target, all_options, with_option
from missiondeck.present import (
    EventText,
    OptionView,
    RenderContext,
    TableView,
    option_view,
    secondary_entry,
    table_view,
)
from missiondeck.printing.cards.content import Deck, DiagramSource
from missiondeck.printing.events.content import GameSheet, event_html, sheet_html
from missiondeck.printing.events.jobs import SheetJob, SheetStyle, TableStamp
from missiondeck.releases import OptionCard

# Where the template wants a diagram. No author's text can hold it, since markup in that is escaped.
_DIAGRAM = Markup("<!-- diagram -->")
_DIAGRAM_HEIGHTS = (60, 42)


@dataclass(frozen=True)
class _Option:
    """`choice` is its heading."""

    choice: str
    view: OptionView
    board: DiagramSource | None


@dataclass(frozen=True)
class _Use:
    """An option that a round offers, as printed and with its corrections made."""

    round: PlannedRound
    printed: OfferedOption
    played: OfferedOption

    @property
    def likeness(self) -> str:
        """Its rolls are on the round's own sheet, so they may differ."""
        board, sides = self.round.scored.board, [side.name for side in self.round.scored.sides]
        ground = (board.measure, board.size, board.sheets, board.layout) if self.played.option.has_map else ()
        options = [each.option.model_copy(update={"rolls": None}) for each in (self.printed, self.played)]
        return repr([options, ground, sides])


def needs_reference(sheet: GameSheet) -> bool:
    round = sheet.round
    offered = all_options(sheet.deck.pack, round.mission)
    return bool(sheet.short or round.rolled_on or any(each.choice.source or each.option.has_card for each in offered))


def reference_job(sheets: Sequence[GameSheet], paper: str, site_url: str) -> SheetJob:
    """`sheets` are of one version of a pack."""
    plan, deck, rounds = sheets[0].plan, sheets[0].deck, [sheet.round for sheet in sheets]
    context, passed = RenderContext(deck.loaded), list[str]()
    options, moved = list(_options(context, deck, rounds)), [sheet.moved() for sheet in sheets]
    used = {each.id for sheet in sheets for each in _secondaries(sheet)}
    text = sheet_html(deck, paper).html(
        "event/reference",
        plan=plan,
        words=EventText(plan, rounds[0]),
        diagram=_DIAGRAM,
        options=options,
        rolled_on=[view for round in rounds if round.rolled_on for view in _tables(context, round.rolled_on, passed)],
        secondaries=[secondary_entry(context, each) for each in deck.pack.secondaries if each.id in used],
        rules=list({each.path: each for rules, _ in moved for each in rules}.values()),
        tables=list({each.path: each for _, tables in moved for each in tables if each.path not in passed}.values()),
        has_rulings=any(sheet.short for sheet in sheets),
    )
    return SheetJob(
        SheetStyle(paper, deck.theme),
        event_html("reference_frame", plan, rounds=rounds, has_code=bool(site_url), logo=deck.theme.logo),
        tuple(text.split(_DIAGRAM)),
        tuple(each.board for each in options if each.board),
        tuple(TableStamp(table, site_url and site_url + plan.address) for table in plan.tables),
        diagram_heights=_DIAGRAM_HEIGHTS,
    )


def _options(context: RenderContext, deck: Deck, rounds: Sequence[PlannedRound]) -> Iterator[_Option]:
    """Those that a game sheet only names, choice by choice. One that is alike in several missions comes once."""
    choices: dict[str, dict[str, list[_Use]]] = {}
    for use in (use for round in rounds for use in _uses(deck, round)):
        choices.setdefault(use.printed.choice.name, {}).setdefault(use.likeness, []).append(use)
    for choice, options in choices.items():
        for uses in options.values():
            first, own = uses[0], [use.round for use in uses]
            common = OptionCard("", first.printed, tuple(each.mission for each in own)).mission
            view = option_view(context, common, first.printed)
            if len(own) < len(rounds):
                view = replace(view, name=f"{view.name} ({EventText.numbers(own)})")
            yield _Option(choice, view, _board(deck, first.played, own))


def _uses(deck: Deck, round: PlannedRound) -> Iterator[_Use]:
    corrected = {each.id: each for each in all_options(deck.loaded.corrected.pack, round.scored)}
    for each in all_options(deck.pack, round.shown):
        if each.option.has_card and not each.choice.source:
            yield _Use(round, each, corrected.get(each.id, each))


def _board(deck: Deck, offered: OfferedOption, rounds: Sequence[PlannedRound]) -> DiagramSource | None:
    """The option's map, with what all these rounds have on their boards."""
    if not offered.option.has_map:
        return None
    common = OptionCard("", offered, tuple(round.scored for round in rounds)).mission
    alone = DiagramSource.of(deck.loaded, common).pack
    return DiagramSource(alone.model_copy(update={"missions": (with_option(common, offered.option),)}))


def _secondaries(sheet: GameSheet) -> Iterator[Secondary]:
    """Those that are rolled or dealt, and those that its sheet has no room for."""
    pack, round = sheet.deck.pack, sheet.round
    dealt = {each.option.id for each in all_options(pack, round.mission) if each.choice.source}
    yield from (each for each in pack.secondaries if each.id in dealt)
    yield from round.secondaries if round.rolled_on or sheet.short else ()


def _tables(context: RenderContext, target: Target, passed: list[str]) -> Iterator[TableView]:
    """A table, and every one that it leads to."""
    if isinstance(target.item, Table) and target.path not in passed:
        passed.append(target.path)
        yield table_view(context, target.item, target.path)
        after = (context.names.find(row.then, ("table",), target.path) for row in target.item.rows if row.then)
        yield from (view for each in after if each for view in _tables(context, each, passed))
