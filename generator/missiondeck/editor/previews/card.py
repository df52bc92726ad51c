"""Write a card for a browser to lay out and print, from the templates that the PDFs are made of."""

from missiondeck.editor.previews.preview import HeldBack, Preview, as_places, unless_broken
from missiondeck.editor.workspace import Workspace
from missiondeck.load import LoadedPack
from missiondeck.present import render
from missiondeck.printing import CardDimensions, Deck, Faces, Setting, small_print
from missiondeck.support import UsageError

_DIAGRAM_SHARE = 0.42  # of a face's height


def card_preview(workspace: Workspace, address: str, key: str = "") -> Preview | HeldBack:
    """The card with this key, or else the first that the page at `address` has. Its `choices` start with it."""
    loaded = workspace.pack(address.partition("/")[0])
    return unless_broken(loaded, lambda: _preview(loaded, address.partition("/")[2], key))


def _preview(loaded: LoadedPack, page: str, key: str) -> Preview:
    deck = Deck(loaded, CardDimensions.of(loaded.printed.pack.theme.cards), site_url="")
    if not deck.subjects:
        raise UsageError("This pack has no cards yet. Add a mission.")
    if key not in deck.subjects:
        key = max(deck.subjects, key=lambda each: deck.subjects[each].page == page)
    faces = Faces(card := deck.card(key))
    sizes = card.dimensions.sizes(is_dealt=bool(card.dealt_as))
    figure = min(_DIAGRAM_SHARE * faces.room, sum(each.height for each in faces.largest))
    parts = [faces.html("front", Setting(sizes[0], figure))]
    parts += [faces.html("back" if card.back else "spare", Setting(sizes[0]))] if card.back or card.dealt_as else []
    html = render(
        "editor/card.html",
        faces=faces,
        parts=parts,
        sizes=[(size, small_print(size)) for size in sizes],
    )
    assets = (*(font.asset for font in card.theme.fonts), card.picture)
    names = {each: subject.name for each, subject in deck.subjects.items()}
    return {
        "html": html,
        "files": card.theme.picture_files | {each.url: each.data for each in assets if each},
        "places": as_places({".card-face": loaded.to_play.origins.locate(key)}),
        "choices": [(key, names.pop(key)), *names.items()],
    }
