"""Write the page that lists a pack's errata by where they apply."""

from missiondeck.present import Note, notes_in, page_of, page_titles
from missiondeck.site.page import PackPageContext, Page


def errata_page(pack_context: PackPageContext) -> Page:
    context, pack = pack_context.render_context("errata"), pack_context.pack
    titles = page_titles(pack)
    groups: dict[str, list[tuple[dict[str, str], Note]]] = {title: [] for title in ("Several pages", *titles.values())}
    notes = {note.id: note for note in notes_in(context.every_note())}
    for erratum in sorted(pack.errata, key=lambda erratum: not erratum.matters):
        paths = [path for path, each in pack_context.loaded.errata_by_path if each is erratum]
        places = {titles[page_of(pack, path)]: pack_context.address(path) for path in paths}
        group = next(iter(places)) if len(places) == 1 else "Several pages"
        groups[group].append((places, notes.get(erratum.id) or context.note(erratum)))
    return pack_context.page(
        "errata",
        "errata.md",
        "Errata",
        groups={title: entries for title, entries in groups.items() if entries},
        corrections=sum(bool(erratum.correct) for erratum in pack.errata),
        rulings=sum(erratum.matters and not erratum.correct for erratum in pack.errata),
        notes=sum(not erratum.matters and not erratum.correct for erratum in pack.errata),
    )
