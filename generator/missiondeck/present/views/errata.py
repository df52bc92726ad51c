"""Gather a pack's errata by the page that they are about."""

from missiondeck.model import Pack
from missiondeck.present.addresses import page_of
from missiondeck.present.context import RenderContext
from missiondeck.present.notes import Note, notes_in

_LISTS = {"conditions": "Conditions", "secondaries": "Secondary objectives", "setup": "Set-up", "tables": "Tables"}


def page_titles(pack: Pack) -> dict[str, str]:
    """The name of each page that an erratum can be about, by its address."""
    titles = {mission.id: mission.name for mission in pack.missions}
    titles |= _LISTS | {f"rules.{chapter.id}": chapter.name for chapter in pack.rules}
    return {page_of(pack, path): title for path, title in (titles | {"": pack.name, "errata": "Errata"}).items()}


def corrections_by_page(context: RenderContext) -> list[tuple[str, tuple[Note, ...]]]:
    """The title of each page that has corrections, with the errata that make them."""
    pack, titles = context.pack, page_titles(context.pack)
    notes: dict[str, list[Note]] = {page: [] for page in titles}
    for note in (each for each in context.every_note() if each.corrections):
        notes.get(page_of(pack, note.path), notes[page_of(pack, "")]).append(note)
    return [(titles[page], notes_in(found)) for page, found in notes.items() if found]
