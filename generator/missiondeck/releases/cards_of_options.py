"""List the options that have cards of their own. One that several missions inherit has just one."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from missiondeck.load import Edition
from missiondeck.model import Item, Mission, OfferedOption, Side, all_options, is_within, pick

_SHARED = "defaults"


@dataclass(frozen=True)
class OptionCard:
    """`key` is the path at which the option is written. `offered` is as the first of its `missions` has it."""

    key: str
    offered: OfferedOption
    missions: tuple[Mission, ...]

    @property
    def is_shared(self) -> bool:
        return is_within(self.key, _SHARED)

    @property
    def page(self) -> str:
        return "setup" if self.is_shared else self.key.partition(".")[0]

    @property
    def mission(self) -> Mission:
        """The first mission, with only those things on its board that all of them have."""
        first = self.missions[0]
        kinds = ("markers", "zones", "buildings")
        board = {key: _common(getattr(each.board, key) for each in self.missions) for key in kinds}
        sides = tuple(
            side.model_copy(update={key: self._of_every(side, key) for key in ("deploy", "exit")})
            for side in first.sides
        )
        shared = {key: _common(getattr(each, key) for each in self.missions) for key in ("weather", "terrain")}
        return first.model_copy(
            update={**shared, "board": first.board.model_copy(update=board), "sides": sides, "stages": ()}
        )

    def _of_every(self, side: Side, key: str) -> tuple[Item, ...]:
        return _common(getattr(pick(each.sides, side.id), key, ()) for each in self.missions)


def _common(lists: Iterable[tuple[Item, ...]]) -> tuple[Item, ...]:
    first, *others = lists
    return tuple(item for item in first if all(item in other for other in others))


def option_cards(edition: Edition) -> dict[str, OptionCard]:
    """By key. A mission on a board of another size has its own card for an option that it inherits."""
    found: dict[str, list[tuple[OfferedOption, Mission]]] = defaultdict(list)
    for mission in edition.pack.missions:
        for offered in all_options(edition.pack, mission):
            if offered.option.has_card and not offered.choice.source:
                found[edition.origins.written_at(offered.path)].append((offered, mission))
    cards = {}
    for written, uses in found.items():
        by_board: dict[object, list[tuple[OfferedOption, Mission]]] = defaultdict(list)
        for offered, mission in uses:
            board = mission.board
            ground = (board.measure, board.size, *(sheet.id for sheet in board.sheets), board.layout, board.map)
            by_board[ground if offered.option.has_map else None].append((offered, mission))
        for place, alike in enumerate(sorted(by_board.values(), key=len, reverse=True)):
            key = alike[0][0].path if place else written
            cards[key] = OptionCard(key, alike[0][0], tuple(mission for _, mission in alike))
    return cards
