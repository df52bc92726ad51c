"""The manual's format reference, as Markdown."""

from dataclasses import dataclass

from missiondeck.load.wanted import Wanted, noun_for
from missiondeck.model.base import Item, Model
from missiondeck.model.board import Area, Landmark
from missiondeck.present.templates import render
from missiondeck.schema.keys import FILES, Key, choices, description, keys, kind, models_under


@dataclass(frozen=True)
class Section:
    """`shared` names the sections whose keys this one has too."""

    title: str
    description: str
    short: str | None
    shared: tuple[str, ...]
    rows: tuple[tuple[Key, str], ...]


def format_reference() -> str:
    sections = [_section(Item), *map(_section, models_under(FILES.values()))]
    return render("manual/reference.md", sections=sections, landmarks=Landmark.WORDS)


def _section(model: type[Model]) -> Section:
    bases = [base for base in (Item, Area) if issubclass(model, base) and model is not base]
    # Keys that mean here just what they mean everywhere are listed once.
    common = {(key.name, key.description, key.required) for base in bases for key in keys(base)}
    own = [key for key in keys(model) if (key.name, key.description, key.required) not in common]
    shared = tuple(noun_for(base) for base in bases)
    return Section(
        noun_for(model).capitalize(),
        description(model),
        model.SHORT,
        shared,
        tuple((key, _takes(key.wanted)) for key in own),
    )


def _takes(wanted: Wanted) -> str:
    if wanted.form == "fields":
        return f"[{noun_for(wanted.model)}](#{noun_for(wanted.model).replace(' ', '-')})"
    if wanted.form in ("items", "list", "entries"):
        return f"{'mapping' if wanted.form == 'entries' else 'list'}: {_takes(wanted.inner)}"
    return kind(wanted) or ", ".join(f"`{word}`" for word in choices(wanted))
