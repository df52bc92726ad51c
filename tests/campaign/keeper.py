"""A player at a campaign's page, who finds each control by its name."""

from playwright.sync_api import expect

from tests.play.player import Player


class Keeper:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.tracker, self.form = page.locator(".campaign"), page.locator(".campaign dialog")
        self.next = page.locator(".campaign__next")
        page.goto(url)
        expect(self.next).to_be_visible()

    def button(self, name):
        return self.tracker.get_by_role("button", name=name, exact=True)

    def tap(self, name):
        self.button(name).tap()

    def sees(self, *texts):
        for text in texts:
            expect(self.tracker.get_by_text(text).filter(visible=True).first).to_be_visible()

    def is_at(self, heading):
        expect(self.next.locator("h3")).to_have_text(heading)

    def leaves_out(self, *names):
        expect(self.next.locator(".campaign__lost")).to_have_text(list(names))

    def has_left(self, stock, amount):
        row = self.tracker.locator(".campaign__row:has(strong)").filter(has_text=stock)
        expect(row.locator("strong")).to_have_text(str(amount))

    def choose(self, **labels):
        for field, label in labels.items():
            self.form.get_by_label(field.capitalize(), exact=True).select_option(label=label)

    def enter(self, lost=(), **labels):
        self.tap("Enter result")
        self.choose(**labels)
        for name in lost:
            self.form.get_by_label(f"{name} is lost", exact=True).check()
        self.tap("Record the game")

    def spend(self, stock, amount, unit=None):
        self.tap(f"Spend {stock}")
        self.form.get_by_label("How many").fill(str(amount))
        if unit:
            self.choose(**{"for": unit})
        self.tap("Record it")

    def unit(self, name):
        fold = self.tracker.locator("details").filter(has=self.page.locator("summary", has_text=name))
        if fold.get_attribute("open") is None:
            fold.locator("summary").tap()
        return fold

    def play(self):
        self.next.get_by_role("link", name="Play").tap()
        expect(self.page.locator("dialog.play")).to_be_visible()
        return Player(self.page, self.page.url)

    def hand_back(self, player):
        player.tap("End game")
        player.tap("Score it as it stands")
        player.tap("Record in the campaign")
        expect(self.form).to_be_visible()

    def link(self):
        self.tap("Share")
        link = self.form.get_by_label("The campaign's link").input_value()
        self.tap("Close")
        return link
