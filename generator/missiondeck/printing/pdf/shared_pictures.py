"""Store each bitmap once in a PDF that was joined from many, such as a logo that is on every card."""

import hashlib

import pikepdf

_LAYOUT = ("/Width", "/Height", "/BitsPerComponent", "/ColorSpace", "/Filter", "/Decode")


def share_pictures(pdf: pikepdf.Pdf) -> None:
    """Copies that nothing uses any more are left out when the PDF is saved."""
    first: dict[bytes, pikepdf.Object] = {}
    for holder in pdf.objects:
        for drawn in _drawn_by(holder):
            for name, picture in list(drawn.items()):
                if isinstance(picture, pikepdf.Stream) and picture.get("/Subtype") == "/Image":
                    drawn[name] = first.setdefault(_digest(picture), picture)


def _drawn_by(holder: object) -> list[pikepdf.Object]:
    """The lists of what a page, a form or a shared set of resources can draw."""
    if not isinstance(holder, pikepdf.Dictionary | pikepdf.Stream):
        return []
    resources = holder.Resources if "/Resources" in holder else holder  # `get` is slow for a missing key
    return [resources.XObject] if "/XObject" in resources else []


def _digest(picture: pikepdf.Object) -> bytes:
    layout = repr([picture.get(key) for key in _LAYOUT]).encode()
    mask = _digest(picture.SMask) if "/SMask" in picture else b""
    return hashlib.sha256(layout + mask + picture.read_raw_bytes()).digest()
