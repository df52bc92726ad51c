"""Build the views of rules, conditions and secondary objectives."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.model import Condition, Rule, Secondary, Step, join
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Notes, View
from missiondeck.present.views.scoring import ScoringView, objective_view
from missiondeck.present.views.tables import TableView, table_views
from missiondeck.present.wording.scoring.lines import host_of
from missiondeck.support import counted, sentences


@dataclass(frozen=True)
class EntryView(View):
    """Anything with a title and some words. `summary` is put into words from the data, and comes before `text`.

    `text` is paragraphs. `href` is where it is written, if this is a repeat or a pointer.
    """

    path: str
    anchor: str
    title: str
    summary: str = ""
    text: Markup = Markup()
    effects: tuple[tuple[str, Markup], ...] = ()
    tables: tuple[TableView, ...] = ()
    parts: tuple["EntryView", ...] = ()
    scoring: ScoringView | None = None
    href: str | None = None
    notes: Notes = ()


def entry_view(context: RenderContext, path: str, title: str, summary: str = "", text: str = "") -> EntryView:
    return EntryView(path, context.anchor(path), title, summary, context.prose(text, path), notes=context.notes(path))


def rule_entry(context: RenderContext, rule: Rule | Step, path: str) -> EntryView:
    if isinstance(rule, Step):
        return entry_view(context, path, rule.name, _rolls(context, rule, path), rule.text)
    return EntryView(
        path=path,
        anchor=context.anchor(path),
        title=rule.name,
        text=context.prose(rule.text, path),
        tables=table_views(context, rule.tables, path),
        parts=rule_entries(context, rule.rules, join(path, "rules")),
        notes=context.notes(path),
    )


def _rolls(context: RenderContext, step: Step, path: str) -> str:
    """What a set-up step has players roll, unless its text says so."""
    table, text = context.names.find(step.roll or "", ("table",), path), step.text.lower()
    dice = str(step.roll_off or "")
    return sentences(
        f"each player rolls {dice}" if dice.lower().removeprefix("1d") not in text else "",
        f"{'each side rolls' if step.each_side else 'roll'} on {table.name}"
        if table and table.name.lower() not in text
        else "",
        f"players may rule out up to {step.veto} of the results and roll again" if step.veto and not text else "",
    )


def rule_entries(
    context: RenderContext, rules: tuple[Rule, ...] | tuple[Step, ...], path: str
) -> tuple[EntryView, ...]:
    return tuple(rule_entry(context, rule, join(path, rule.id)) for rule in rules)


def condition_entry(context: RenderContext, condition: Condition) -> EntryView:
    path = join("conditions", condition.id)
    return EntryView(
        path=path,
        anchor=context.anchor(path),
        title=condition.name,
        text=context.prose(condition.text, path),
        effects=tuple((heading, context.phrase(effect, path)) for heading, effect in condition.effects.items()),
        tables=table_views(context, condition.tables, path),
        notes=context.notes(path),
    )


def secondary_entry(context: RenderContext, secondary: Secondary) -> EntryView:
    """As the context's pack has it, whichever edition `secondary` is from."""
    secondary = next((each for each in context.pack.secondaries if each.id == secondary.id), secondary)
    worth = "" if secondary.points is None else f"Worth {counted(secondary.points, 'point')}."
    path = join("secondaries", secondary.id)
    entry = entry_view(context, path, secondary.name, worth, secondary.text)
    if secondary.scoring is None:
        return entry
    host = host_of(context.pack, secondary)
    return replace(entry, scoring=objective_view(context, host, secondary.scoring, join(path, "scoring")))
