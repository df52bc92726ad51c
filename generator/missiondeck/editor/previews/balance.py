"""Show the balance report for one mission, or for a whole pack."""

from missiondeck.balance import balance_as_html, measure_mission
from missiondeck.editor.previews.preview import HeldBack, Preview, unless_broken
from missiondeck.editor.workspace import Workspace


def balance_preview(workspace: Workspace, address: str) -> Preview | HeldBack:
    """`address` is that of a page. Any page but a mission's stands for the pack."""
    pack_id, name, *_ = address.split("/")
    loaded = workspace.pack(pack_id)
    pack = loaded.corrected.pack
    missions = [mission] if (mission := pack.mission(name)) else pack.missions

    def make() -> Preview:
        return {"html": balance_as_html(pack, [measure_mission(pack, each, workspace.cache) for each in missions])}

    return unless_broken(loaded, make)
