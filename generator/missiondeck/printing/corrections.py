"""Write the rulebook's list of corrections."""

from markupsafe import Markup

from missiondeck.present import corrections_by_page, render
from missiondeck.printing.cards.content import Deck


def corrections_html(deck: Deck) -> Markup:
    """Each place that an erratum changed, with its printed text and the reason. It is empty if there are none."""
    pages = corrections_by_page(deck.context())
    return Markup(render("cards/corrections.html", pages=pages).strip()) if pages else Markup()
