"""Join PDFs into one, with its boxes, bookmarks and title, and each font embedded once."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path

import pikepdf
import uharfbuzz

from missiondeck.printing.pdf.bookmarks import Bookmark
from missiondeck.printing.pdf.shared_pictures import share_pictures
from missiondeck.printing.print_theme import PrintTheme

CREATOR = "missiondeck"


def open_pdf(data: bytes) -> pikepdf.Pdf:
    return pikepdf.open(io.BytesIO(data))


def is_our_pdf(file: Path) -> bool:
    try:
        with pikepdf.open(file) as pdf:
            return pdf.docinfo.get("/Creator") == CREATOR
    except (pikepdf.PdfError, pikepdf.PasswordError):
        return False


def join_pdfs(parts: Iterable[bytes]) -> pikepdf.Pdf:
    """Links between the pages of one part are lost."""
    whole = pikepdf.new()
    for part in parts:
        with open_pdf(part) as source:
            whole.pages.extend(source.pages)
    return whole


def lay_over(page: pikepdf.Page, form: pikepdf.Object) -> None:
    """Screen readers pass over it. pikepdf's own `add_overlay` would give the form a random name."""
    page.Resources = pikepdf.Dictionary(dict(page.Resources.items()))
    page.Resources.XObject = {**page.Resources.get("/XObject", {}), "/Over": form}
    page.contents_add(b"q\n", prepend=True)
    page.contents_add(b"\nQ /Artifact BMC /Over Do EMC")


def set_bleed(pdf: pikepdf.Pdf, bleed: float) -> None:
    for page in pdf.pages:
        left, bottom, right, top = (round(float(edge), 3) for edge in page.trimbox)
        page.TrimBox = [left, bottom, right, top]
        page.MediaBox = page.BleedBox = [
            round(n, 3) for n in (left - bleed, bottom - bleed, right + bleed, top + bleed)
        ]


def pdf_bytes_of(pdf: pikepdf.Pdf, title: str, bookmarks: Sequence[Bookmark] = ()) -> bytes:
    """The same pages give the same bytes: there is no date in it."""
    with pdf.open_outline() as outline:
        lists = [outline.root]
        for mark in bookmarks:
            del lists[mark.level :]
            place = destination(pdf, mark) if mark.top else mark.page
            lists[-1].append(item := pikepdf.OutlineItem(mark.label, place))
            lists.append(item.children)
    pdf.docinfo["/Title"], pdf.docinfo["/Creator"] = title, CREATOR
    pdf.Root.Lang = "en"
    pdf.Root.ViewerPreferences = pikepdf.Dictionary(PrintScaling=pikepdf.Name("/None"), DisplayDocTitle=True)
    share_pictures(pdf)
    pdf.save(out := io.BytesIO(), deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return out.getvalue()


def destination(pdf: pikepdf.Pdf, mark: Bookmark) -> pikepdf.Array:
    return pikepdf.Array([pdf.pages[mark.page].obj, pikepdf.Name.XYZ, 0, mark.top, 0])


def share_fonts(pdf: pikepdf.Pdf, theme: PrintTheme) -> None:
    """Each part brought its own subset of each font. They number their glyphs alike, so one subset can serve all."""
    copies: dict[str, list[pikepdf.Object]] = {}
    for font in pdf.objects:
        if isinstance(font, pikepdf.Dictionary) and "/Subtype" in font and font.Subtype == "/CIDFontType2":
            copies.setdefault(str(font.BaseFont), []).append(font)
    for fonts in (fonts for fonts in copies.values() if len(fonts) > 1):
        if program := _subset(fonts[0].FontDescriptor.FontFile2.read_bytes(), _glyphs(fonts), theme):
            stream = pdf.make_stream(program, Length1=len(program))
            for font in fonts:
                font.FontDescriptor.FontFile2 = stream


def _glyphs(fonts: Iterable[pikepdf.Object]) -> set[int]:
    """A font's widths list the glyphs that it uses, as a first glyph and then a run of widths."""
    runs = (list(font.W.as_list()) for font in fonts)
    return {
        int(first) + step
        for run in runs
        for first, widths in zip(run[::2], run[1::2], strict=True)
        for step in range(len(widths))
    }


def _subset(sample: bytes, glyphs: set[int], theme: PrintTheme) -> bytes | None:
    """From the font that `sample` was cut from, unless that is a variable one, which differs from weight to weight."""
    name = _postscript_name(uharfbuzz.Face(sample))
    sources = [face for each in theme.fonts if _postscript_name(face := uharfbuzz.Face(each.asset.data)) == name]
    if len(sources) != 1 or sources[0].has_var_data:
        return None
    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.RETAIN_GIDS | uharfbuzz.SubsetFlags.NO_HINTING
    wanted.glyph_set.set({0, *glyphs})
    wanted.drop_table_tag_set.update(map(int.from_bytes, (b"GDEF", b"GPOS", b"GSUB")))
    return bytes(uharfbuzz.subset(sources[0], wanted).blob.data)


def _postscript_name(face: uharfbuzz.Face) -> str:
    return str(face.get_name(uharfbuzz.OTNameIdPredefined.POSTSCRIPT_NAME))
