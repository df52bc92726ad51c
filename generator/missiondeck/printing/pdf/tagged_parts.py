"""Join tagged PDFs into one that has a single structure tree, and links that work from part to part."""

import io
from collections.abc import Iterable

import pikepdf

from missiondeck.printing.pdf.assemble import destination, open_pdf
from missiondeck.printing.pdf.bookmarks import Bookmark


def with_own_ids(data: bytes, prefix: str) -> bytes:
    """A table's cells name their headings by ids, which WeasyPrint numbers afresh in each document."""

    def own(name: pikepdf.Object) -> pikepdf.String:
        return pikepdf.String(f"{prefix}/{name}")

    with open_pdf(data) as pdf:
        for element in (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary)):
            if "/ID" in element:
                element.ID = own(element.ID)
            if "/S" in element and element.S == "/TD" and "/A" in element and "/Headers" in element.A:
                element.A.Headers = [own(name) for name in element.A.Headers.as_list()]
        pdf.save(out := io.BytesIO(), deterministic_id=True)
    return out.getvalue()


def join_tagged(parts: Iterable[bytes], anchors: Iterable[Bookmark]) -> pikepdf.Pdf:
    """The parts' elements, in order, become those of one document. `anchors` are where links lead in the whole."""
    targets: list[Bookmark | None] = []
    places = {each.label: each for each in anchors}
    whole, parents = pikepdf.new(), list[object]()
    root = whole.Root.StructTreeRoot = whole.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.StructTreeRoot))
    document = whole.make_indirect(pikepdf.Dictionary(Type=pikepdf.Name.StructElem, S=pikepdf.Name.Document, P=root))
    root.K, document.K = [document], []
    for part in parts:
        with open_pdf(part) as source:
            start, first = len(whole.pages), len(parents) // 2
            targets += (places.get(_take_target(link)) for link in _links(source))
            whole.pages.extend(source.pages)
            # It is copied after the pages, so that it refers to their copies.
            tree = whole.copy_foreign(source.Root.StructTreeRoot)
        for element in tree.K[0].K:
            element.P = document
            document.K.append(element)
        # Pages and links find their elements by a number, which runs from 0 in each part.
        for place, entry in enumerate(tree.ParentTree.Nums):
            parents.append(entry if place % 2 else first + entry)
        for page in whole.pages[start:]:
            page.StructParents += first
            for link in page.get("/Annots", ()):
                link.StructParent += first
    root.ParentTree = whole.make_indirect(pikepdf.Dictionary(Nums=parents))
    root.ParentTreeNextKey = len(parents) // 2
    whole.Root.MarkInfo = pikepdf.Dictionary(Marked=True)
    for link, target in zip(_links(whole), targets, strict=True):
        if target:
            link.Dest = destination(whole, target)
    return whole


def _links(pdf: pikepdf.Pdf) -> list[pikepdf.Object]:
    return [link for page in pdf.pages for link in page.get("/Annots", ())]


def _take_target(link: pikepdf.Object) -> str:
    """The name of the anchor that it leads to, which means nothing outside its part. A link to the web has none."""
    if name := str(link.get("/Dest", "")):
        del link.Dest
    return name
