"""A page of the site, and the context that a pack's pages are written in."""

import json
import re
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from markupsafe import escape
from pydantic import JsonValue

from missiondeck.load import LoadedPack
from missiondeck.model import Pack
from missiondeck.present import RenderContext, notes_in, page_of, place_notes, relative, render
from missiondeck.support import SitePath


def as_json(data: object) -> str:
    """For a file that scripts fetch."""
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=asdict)


@dataclass(frozen=True)
class Page:
    """`address` is from the site's root, such as `league/breakthrough/`."""

    address: SitePath
    title: str
    body: str
    description: str = ""
    in_menu: bool = True
    meta: dict[str, JsonValue] = field(default_factory=dict)

    @property
    def file(self) -> str:
        return f"{self.address}index.md"

    @property
    def menu_title(self) -> str:
        """Material writes titles into HTML as they are, and in one place escapes them, so escape only what can act."""
        return re.sub(r"&(?=\S)", "&amp;", self.title).replace("<", "&lt;").replace('"', "&quot;")

    @property
    def markdown(self) -> str:
        meta = {"title": self.menu_title, "description": escape(self.description), **self.meta}
        meta |= {} if self.in_menu else {"search": {"exclude": True}}
        lines = (f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in meta.items() if value)
        return f"---\n{''.join(lines)}---\n\n{self.body}\n"


@dataclass(frozen=True)
class PackPageContext:
    """Where one pack's pages go. An `old` version has a `folder` of its own, and neither tools nor cards."""

    loaded: LoadedPack
    cards: bool = False
    folder: str = ""
    old: bool = False
    # More values for the templates, such as the pack's history.
    extra: dict[str, Any] = field(default_factory=dict)
    # The addresses of any pages that lie outside its folder, by their usual ones.
    elsewhere: dict[str, str] = field(default_factory=dict)

    @property
    def pack(self) -> Pack:
        return self.loaded.to_play.pack

    @cached_property
    def root(self) -> str:
        return self.folder or f"{self.pack.id}/"

    def address(self, path: str) -> str:
        """The address of the page that shows an id path."""
        return self.moved(page_of(self.pack, path))

    def moved(self, address: str) -> str:
        page, mark, anchor = address.partition("#")
        return self.elsewhere.get(page, self.root + page.removeprefix(f"{self.pack.id}/")) + mark + anchor

    def render_context(self, path: str) -> RenderContext:
        """A reader for the page that shows an id path."""
        return RenderContext(
            self.loaded, lambda address: relative(self.moved(address), self.address(path)), path or "pack"
        )

    def page(self, path: str, template: str, title: str, *, about: str = "", **values: Any) -> Page:
        """In the template, `link(address)` is a link to anywhere on the site."""
        address = self.address(path)
        values = place_notes({"title": title, "path": path, **self.extra, **values})
        pictures = self.render_context(path).pictures
        body = render(
            f"site/{template}",
            **values,
            errata=notes_in(values),
            pack_context=self,
            pictures=pictures,
            pack=self.pack,
            notice=self.render_context(path).phrase(self.pack.credits.notice, "credits") if self.pack.credits else "",
            link=lambda target: relative(target, address),
        )
        return Page(
            address, title, pictures.with_maps(body), about, in_menu=not self.old, meta={"colours": self._colours}
        )

    @property
    def _colours(self) -> str:
        theme = self.pack.theme
        sides = (f"--side-{number}:{colour}" for number, colour in enumerate(theme.side_colours, 1))
        return ";".join((f"--pack:{theme.colour}", *sides))
