"""Write the manual's format reference, as Markdown."""

from dataclasses import dataclass

from missiondeck.load import ExpectedType, noun_for
from missiondeck.model import Area, Item, Landmark, Model
from missiondeck.present import render
from missiondeck.schema.model_keys import FILES, KeyDescription, choices, description, keys, kind, models_under


@dataclass(frozen=True)
class Section:
    """`shared` names the sections whose keys this one has too."""

    title: str
    description: str
    short: str | None
    shared: tuple[str, ...]
    rows: tuple[tuple[KeyDescription, str], ...]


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
        tuple((key, _takes(key.expected)) for key in own),
    )


def _takes(expected: ExpectedType) -> str:
    if expected.form == "fields":
        return f"[{noun_for(expected.model)}](#{noun_for(expected.model).replace(' ', '-')})"
    if expected.form in ("items", "list", "entries"):
        return f"{'mapping' if expected.form == 'entries' else 'list'}: {_takes(expected.inner)}"
    return kind(expected) or ", ".join(f"`{word}`" for word in choices(expected))
