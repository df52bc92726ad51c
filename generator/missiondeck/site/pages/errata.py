"""Write the page that lists a pack's errata by where they apply."""

from missiondeck.model import Pack
from missiondeck.present import Note, page_of
from missiondeck.site.page import PackPageContext, Page

_LISTS = {"conditions": "Conditions", "secondaries": "Secondary objectives", "setup": "Set-up", "tables": "Tables"}


def errata_page(pack_context: PackPageContext) -> Page:
    context, pack = pack_context.render_context("errata"), pack_context.pack
    titles = _titles(pack)
    groups: dict[str, list[tuple[dict[str, str], Note]]] = {title: [] for title in ("Several pages", *titles.values())}
    for erratum in sorted(pack.errata, key=lambda erratum: not erratum.matters):
        paths = [path for path, each in pack_context.loaded.errata_by_path if each is erratum]
        places = {titles[page_of(pack, path)]: pack_context.address(path) for path in paths}
        group = next(iter(places)) if len(places) == 1 else "Several pages"
        groups[group].append((places, context.note(erratum, paths[0] if paths else "")))
    return pack_context.page(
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
