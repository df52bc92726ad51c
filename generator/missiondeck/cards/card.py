"""A loaded pack comes in; what each of its cards says goes out, not yet fitted to any face."""

from dataclasses import dataclass, replace

from markupsafe import Markup

from missiondeck.cards.grid import score_grid
from missiondeck.cards.look import Asset, Look, asset_in, look_of
from missiondeck.cards.stock import Stock
from missiondeck.cards.wording import Wording
from missiondeck.load.pack import LoadedPack
from missiondeck.model.base import is_within, join, walk
from missiondeck.model.mission import Mission
from missiondeck.model.pack import Pack
from missiondeck.model.rule import Condition, Rule, Secondary, Step
from missiondeck.model.table import Table
from missiondeck.present.mission import MissionView, mission_view
from missiondeck.present.reader import Reader
from missiondeck.present.rules import Entry, condition_entry, entry, rule_entries, rule_entry, secondary_entry
from missiondeck.present.tables import TableView, table_view, table_views
from missiondeck.versions.fingerprint import CardKind
from missiondeck.versions.history import History, Label


@dataclass(frozen=True)
class Board:
    """All that a mission's diagrams are drawn from, and no more, so that other edits do not redraw them."""

    pack: Pack

    @classmethod
    def of(cls, loaded: LoadedPack, mission: Mission) -> "Board":
        pack = loaded.corrected.pack
        kept = {"missions": (pack.mission(mission.id) or mission,), "errata": (), "rules": (), "secondaries": ()}
        return cls(pack.model_copy(update={**kept, "version": "", "summary": "", "setup": ()}))


@dataclass(frozen=True)
class Card:
    """Diagrams go between `opening` and `front`. If all fits on one card, `back` is what the other side holds."""

    kind: CardKind
    name: str
    pack: str
    imprint: str
    number: int
    link: str
    stock: Stock
    look: Look
    badge: str = ""
    opening: Markup = Markup()
    front: Markup = Markup()
    back: Markup = Markup()
    grid: Markup = Markup()
    board: Board | None = None
    picture: Asset | None = None


class Deck:
    """`subjects` are the pack's cards by key, in order. Without a `site_url` they have no QR code."""

    def __init__(self, loaded: LoadedPack, stock: Stock, site_url: str) -> None:
        self.loaded, self.pack, self.stock, self.look = loaded, loaded.printed.pack, stock, look_of(loaded)
        self.history = History(loaded)
        self.subjects = self.history.cards
        self.home = f"{site_url.rstrip('/')}/{loaded.id}/" if site_url else ""
        self._shared = dict(walk(loaded.corrected.pack.model_copy(update={"missions": ()})))
        self._shared |= walk(self.pack.model_copy(update={"missions": ()}))

    def number(self, key: str) -> int:
        return list(self.subjects).index(key) + 1

    def card(self, key: str) -> Card:
        subject = self.subjects[key]
        blank = Card(
            kind=subject.kind,
            name=subject.name,
            pack=self.pack.name,
            imprint=imprint(self.pack.name, self.history.card_label(key)),
            number=self.number(key),
            link=self.home and self.home + subject.address,
            stock=self.stock,
            look=self.look,
        )
        reader, wording = Reader(self.loaded), Wording(self.look, self.stock.measure, self.stock.easy + 1, play=True)
        if mission := self.pack.mission(key):
            return self._mission(blank, mission, reader, wording)
        if isinstance(secondary := self._shared.get(key), Secondary):
            front = wording.html("secondary", entry=secondary_entry(reader, secondary))
            return replace(blank, badge=str(secondary.number or blank.number), front=front)
        front = setup_html(reader, wording) if subject.kind == "setup" else conditions_html(reader, wording)
        return replace(blank, badge="i", front=front)

    def _mission(self, blank: Card, mission: Mission, reader: Reader, wording: Wording) -> Card:
        view, board = self.view(reader, mission), Board.of(self.loaded, mission)
        picture = asset_in(self.loaded, mission.image.file) if mission.image else None
        grid = score_grid(self.loaded.corrected.pack, board.pack.missions[0], self.stock.measure - _beside_code(blank))
        opening, front, back = mission_html(wording, view, mission, picture)
        return replace(
            blank,
            badge=str(blank.number if mission.number is None else mission.number),
            opening=opening,
            front=front,
            back=back,
            grid=wording.html("grid", grid=grid) if grid else Markup(),
            board=board,
            picture=picture,
        )

    def view(self, reader: Reader, mission: Mission) -> MissionView:
        """With what a page would only link to: the pack's tables that it rolls on, and what a ruling puts in play."""
        view = mission_view(reader, mission)
        named = (reader.names.find(each.title, ("weather", "terrain"), view.id) for each in view.conditions)
        shown = [view.id, *(rule.path for rule in view.rules), *(target.path for target in named if target)]
        conditions: list[Entry] = []
        rules: list[Entry] = []
        tables: list[TableView] = []
        for path in self.subjects[mission.id].paths:
            item = None if any(is_within(path, outer) for outer in shown) else self._shared.get(path)
            conditions += [condition_entry(reader, item)] if isinstance(item, Condition) else []
            rules += [rule_entry(reader, item, path)] if isinstance(item, Rule | Step) else []
            tables += [table_view(reader, item, path)] if isinstance(item, Table) else []
        return replace(
            view,
            conditions=(*view.conditions, *conditions),
            rules=(*view.rules, *rules),
            tables=(*view.tables, *tables),
        )


def imprint(pack: str, label: Label) -> str:
    return " \u00b7 ".join(
        filter(None, (pack, str(label) if label.draft else label.version and f"Version\u00a0{label}"))
    )


def has_code_beside_grid(stock: Stock) -> bool:
    return stock.measure > 5 * stock.code


def _beside_code(card: Card) -> float:
    return card.stock.code + 10 if card.link and has_code_beside_grid(card.stock) else 0


def mission_html(wording: Wording, view: MissionView, mission: Mission, picture: Asset | None) -> list[Markup]:
    """What comes before the diagrams, then the set-up, then the play."""
    return wording.pieces(["opening", "front", "back"], view=view, image=mission.image, picture=picture)


def setup_html(reader: Reader, wording: Wording) -> Markup:
    pack = reader.pack
    overall = pack.overall and entry(reader, "overall", "", text=pack.overall.text)
    compared = (
        [reader.phrase(each.text, "overall") or each.name for each in pack.overall.compare] if pack.overall else []
    )
    steps = [
        (step, told, reader.names.find(step.roll or "", ("table",), join("setup", step.id)))
        for step, told in zip(pack.setup, rule_entries(reader, pack.setup, "setup"), strict=True)
    ]
    return wording.html(
        "setup", steps=steps, overall=overall, compared=compared, tables=table_views(reader, pack.tables, "")
    )


def conditions_html(reader: Reader, wording: Wording) -> Markup:
    kinds: dict[str, list[Entry]] = {}
    for condition in sorted(reader.pack.conditions, key=lambda each: each.kind != "weather"):
        kinds.setdefault(condition.kind.capitalize(), []).append(condition_entry(reader, condition))
    return wording.html("conditions", kinds=kinds)
