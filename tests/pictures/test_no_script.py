"""A published SVG is opened by itself in a browser, as from "open image in new tab"."""

import pytest

from missiondeck.present import published_pictures
from tests.pictures.samples import opened, showing, svg

RUN = "document.documentElement.setAttribute('data-ran', 'yes')"
GREEN, SIZE = '<rect width="10" height="10" fill="#008000"/>', 'width="100" height="100" viewBox="0 0 10 10"'
HTML = 'xmlns="http://www.w3.org/1999/xhtml"'
SCRIPTED = {
    "element": svg(f"{GREEN}<script>{RUN}</script>", SIZE),
    "handler": svg(GREEN, f'{SIZE} onload="{RUN}"'),
    "html": svg(f"{GREEN}<foreignObject><script {HTML}>{RUN}</script></foreignObject>", SIZE),
    "entity": f'<!DOCTYPE svg [<!ENTITY s "<script>{RUN}</script>">]>'.encode() + svg(f"{GREEN}&s;", SIZE),
    "utf-16": svg(f"{GREEN}<script>{RUN}</script>", SIZE).decode().encode("utf-16"),
}


@pytest.mark.slow
def test_a_published_svg_looks_the_same_and_runs_no_script(browser, tmp_path):
    page = browser.new_page()

    def runs(data, name):
        (tmp_path / name).write_bytes(data)
        page.goto((tmp_path / name).as_uri())
        assert opened(page.screenshot()).convert("RGB").getpixel((90, 90)) == (0, 128, 0)
        return page.evaluate("document.documentElement.hasAttribute('data-ran')")

    for case, data in SCRIPTED.items():
        assert runs(data, f"{case}.svg"), case
        assert not runs(published_pictures(showing("a.svg", data))["a.svg"], f"{case}-published.svg"), case
    page.close()
