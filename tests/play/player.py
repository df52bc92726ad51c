"""A player at the play screen, who finds each control by its name and counts the taps."""

import re

from playwright.sync_api import expect

from tests.browser import scrolls_sideways


class Player:
    def __init__(self, page, url):
        self.page, self.taps = page, 0
        self.screen = page.locator("dialog.play")
        self.board = page.locator(".play-board")
        self.toast = page.locator(".play-toast")
        self.open(url)

    def open(self, url):
        self.page.goto(url if "#" in url else f"{url}#play")
        expect(self.screen).to_be_visible()

    def reload(self):
        self.page.reload()
        expect(self.screen).to_be_visible()

    def button(self, name, within=None):
        group = self.screen.get_by_role("group", name=within) if within else self.screen
        return group.get_by_role("button", name=name).first

    def tap(self, name, within=None, times=1):
        for _ in range(times):
            self.button(name, within).tap()
            self.taps += 1

    def tap_refused(self, name, why, within=None):
        self.button(name, within).tap(force=True)
        expect(self.toast).to_contain_text(why)

    def go_to(self, turn):
        self.screen.get_by_label("Turn", exact=True).select_option(str(turn))
        self.taps += 2

    def add_units(self, side, *values):
        for value in values:
            self.screen.get_by_label(f"{side}: BV of a unit").fill(str(value))
            self.page.keyboard.press("Enter")

    def sees(self, *texts):
        for text in texts:
            expect(self.screen.get_by_text(text).filter(visible=True).first).to_be_visible()

    def does_not_see(self, text):
        expect(self.screen.get_by_text(text).filter(visible=True)).to_have_count(0)

    def has_score(self, *figures, result=None):
        expect(self.board.locator("strong")).to_contain_text([_starting(figure) for figure in figures])
        if result:
            expect(self.board.locator(".play-verdict b").first).to_have_text(result)

    def is_between(self, left, right):
        """The results to either side of this one on the band bar, written in full."""
        expect(self.board.locator(".play-near p")).to_have_text([left, right])
        cut_short = "names => names.filter(name => name.scrollWidth > name.clientWidth).length"
        assert self.board.locator(".play-near span").evaluate_all(cut_short) == 0

    def scrolled(self):
        return self.screen.evaluate("dialog => dialog.scrollTop")

    def shared(self):
        """The result as text, and its link."""
        self.button("Share").tap()
        text, _, link = self.screen.get_by_label("The result and its link").input_value().rpartition("\n")
        self.button("Back to the game").tap()
        return text, link

    def misfits(self):
        """Whatever is too small for a thumb, or makes the screen scroll sideways."""
        found = self.screen.evaluate(
            """dialog => [...dialog.querySelectorAll("button, input, select, summary, a, textarea")]
              .filter(control => control.checkVisibility())
              .filter(control => Math.min(control.offsetWidth, control.offsetHeight) < 44)
              .map(control => control.outerHTML.slice(0, 120))
              .concat(dialog.scrollWidth > innerWidth ? ["the screen scrolls sideways"] : [])"""
        )
        return found + ["the page scrolls sideways"] * scrolls_sideways(self.page)


def _starting(figure):
    return re.compile(rf"^{re.escape(str(figure))}(\s|$)")
