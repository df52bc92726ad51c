"""A pack's errata come in; a page that lists them by where they apply goes out."""

from missiondeck.model.pack import Pack
from missiondeck.present.addresses import page_of
from missiondeck.present.reader import Note
from missiondeck.site.page import Page, Shelf

_LISTS = {"conditions": "Conditions", "secondaries": "Secondary objectives", "setup": "Set-up", "tables": "Tables"}


def errata_page(shelf: Shelf) -> Page:
    reader, pack = shelf.reader("errata"), shelf.pack
    titles = _titles(pack)
    groups: dict[str, list[tuple[Note, dict[str, str]]]] = {title: [] for title in ("Several pages", *titles.values())}
    for erratum in sorted(pack.errata, key=lambda erratum: not erratum.matters):
        paths = [path for path, each in shelf.loaded.errata_by_path if each is erratum]
        places = {titles[page_of(pack, path)]: shelf.address(path) for path in paths}
        group = next(iter(places)) if len(places) == 1 else "Several pages"
        groups[group].append((reader.note(erratum, paths[0] if paths else ""), places))
    return shelf.page(
        "errata",
        "errata.md",
        "Errata",
        groups={title: notes for title, notes in groups.items() if notes},
        rulings=sum(erratum.matters for erratum in pack.errata),
        notes=sum(not erratum.matters for erratum in pack.errata),
    )


def _titles(pack: Pack) -> dict[str, str]:
    """The name of each page that an erratum can be about, by its address."""
    titles = {mission.id: mission.name for mission in pack.missions}
    titles |= (
        _LISTS | {f"rules.{chapter.id}": chapter.name for chapter in pack.rules} | {"": pack.name, "errata": "Errata"}
    )
    return {page_of(pack, path): title for path, title in titles.items()}
