"""Give the site's header the colour and logo of its pack, if it has only one."""

from collections.abc import Sequence
from urllib.parse import quote

from missiondeck.load import LoadedPack
from missiondeck.present import published_name, readable, usable_picture


def header_look(packs: Sequence[LoadedPack]) -> dict[str, str]:
    """`logo` is an address from the site's root. Each key is there only if the pack sets it."""
    if len(packs) != 1:
        return {}
    loaded, theme, look = packs[0], packs[0].corrected.pack.theme, {}
    if "colour" in theme.model_fields_set:
        look["colour"] = readable(theme.colour)
    if usable_picture(loaded, theme.logo):
        look["logo"] = quote(f"{loaded.id}/{published_name(loaded, theme.logo)}")
    return look
