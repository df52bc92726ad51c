"""Write the HTML that shows a pack's pictures, on a page or on paper."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote, unquote

from markupsafe import Markup, escape

from missiondeck.load import LoadedPack
from missiondeck.model import Image
from missiondeck.present.pictures.files import published_name, usable_picture

_SCHEME = "picture:"
_IN_A_DIAGRAM = re.compile(f'<image href="{_SCHEME}([^"]*)"')


def picture_url(name: str) -> str:
    """What a printed document or a diagram calls a picture. It is looked up only among the pack's own."""
    return _SCHEME + quote(name)


@dataclass(frozen=True)
class PictureLinks:
    """`link` turns an address from the site's root into an `href`. Without it, the pictures are for print."""

    loaded: LoadedPack
    link: Callable[[str], str] | None = None

    def url(self, name: str) -> str:
        if self.link is None:
            return picture_url(name)
        return self.link(f"{self.loaded.id}/{published_name(self.loaded, name)}").replace("#", "%23")

    def img(self, name: str, text: str = "", kind: str = "picture") -> Markup:
        """Nothing, for a picture that cannot be used. On a page it has its size, so no text moves as it loads."""
        if not (facts := usable_picture(self.loaded, name)):
            return Markup()
        text = text if self.link else text or "Picture"  # A tagged PDF needs words for every picture.
        size = Markup(' width="{:.0f}" height="{:.0f}" loading="lazy"').format(facts.across, facts.down)
        return Markup('<img class="{}" src="{}" alt="{}"{}>').format(kind, self.url(name), text, size * bool(self.link))

    def art(self, image: Image | None) -> Markup:
        return self.img(image.file, image.text, "picture art") if image else Markup()

    def with_maps(self, html: str) -> str:
        """A page's markup, with the addresses of the maps in its diagrams filled in."""
        return _IN_A_DIAGRAM.sub(lambda found: f'<image href="{escape(self.url(unquote(found[1])))}"', html)
