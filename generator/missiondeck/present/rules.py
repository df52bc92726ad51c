"""Rules, conditions and secondary objectives come in; entries that a page or a card can lay out go out."""

from dataclasses import dataclass

from markupsafe import Markup

from missiondeck.model.base import join
from missiondeck.model.rule import Condition, Rule, Secondary, Step
from missiondeck.present.english import counted
from missiondeck.present.reader import Notes, Reader
from missiondeck.present.tables import TableView, table_views


@dataclass(frozen=True)
class Entry:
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
    parts: tuple["Entry", ...] = ()
    href: str | None = None
    notes: Notes = ()


def entry(reader: Reader, path: str, title: str, summary: str = "", text: str = "") -> Entry:
    return Entry(path, reader.anchor(path), title, summary, reader.prose(text, path), notes=reader.notes(path))


def rule_entry(reader: Reader, rule: Rule | Step, path: str) -> Entry:
    if isinstance(rule, Step):
        return entry(reader, path, rule.name, text=rule.text)
    return Entry(
        path=path,
        anchor=reader.anchor(path),
        title=rule.name,
        text=reader.prose(rule.text, path),
        tables=table_views(reader, rule.tables, path),
        parts=rule_entries(reader, rule.rules, join(path, "rules")),
        notes=reader.notes(path),
    )


def rule_entries(reader: Reader, rules: tuple[Rule, ...] | tuple[Step, ...], path: str) -> tuple[Entry, ...]:
    return tuple(rule_entry(reader, rule, join(path, rule.id)) for rule in rules)


def condition_entry(reader: Reader, condition: Condition) -> Entry:
    path = join("conditions", condition.id)
    return Entry(
        path=path,
        anchor=reader.anchor(path),
        title=condition.name,
        text=reader.prose(condition.text, path),
        effects=tuple((heading, reader.phrase(effect, path)) for heading, effect in condition.effects.items()),
        tables=table_views(reader, condition.tables, path),
        notes=reader.notes(path),
    )


def secondary_entry(reader: Reader, secondary: Secondary) -> Entry:
    worth = "" if secondary.points is None else f"Worth {counted(secondary.points, 'point')}."
    return entry(reader, join("secondaries", secondary.id), secondary.name, worth, secondary.text)
