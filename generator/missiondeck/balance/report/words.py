"""Put a mission's figures into words, for the text and the page alike."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from string import ascii_uppercase

from missiondeck.balance.figures import AwardWorth, Extent, LossAxis, LossGrid, ResultNeed
from missiondeck.balance.pack import MeasuredMission
from missiondeck.present import describe_game, outcome_heading, points_standing, result_in_words
from missiondeck.scoring import Bound, Exact, evaluate
from missiondeck.support import counted, listed, roughly, sentences, show_number

CAVEAT = (
    "This knows the scoring, not the tactics, so it gives no chance of winning. "
    'Every figure is proved over all the games that the rules allow, unless it is marked "bound" or "unproved".'
)
_ANSWERS = {True: "yes", False: "no", None: "unproved"}
_SECONDARIES = {
    "overturn": "Secondary points can overturn the primary: a side that would lose without them can win.",
    "break a draw": "Secondary points can break a draw, but cannot overturn the primary.",
    "nothing": "Secondary points cannot overturn the primary, or break a draw.",
    "unproved": "Whether secondary points can overturn the primary is unproved.",
}


@dataclass(frozen=True)
class RangeLine:
    """A total, a track that `is_part` of one, or an award with its `share` of the greatest total."""

    name: str
    side: str | None
    extent: Extent
    changes_winner: str = ""
    share: str = ""
    is_part: bool = False

    @property
    def least(self) -> str:
        return _bound(self.extent.least, "at most", "at least")

    @property
    def most(self) -> str:
        return _bound(self.extent.most, "at least", "at most")


@dataclass(frozen=True)
class NeedLine:
    result: str
    side: str | None
    game: str
    replay: str


class MissionWords:
    def __init__(self, measured: MeasuredMission) -> None:
        self._version, self.figures = measured.version, measured.figures
        self.mission, self.program = measured.version.mission, measured.version.program
        self._names = {side.id: side.name for side in self.program.sides}

    @property
    def totals(self) -> list[RangeLine]:
        """Each side with its tracks. With one net total, that stands once, before the sides."""
        if not self.figures.totals:
            return []
        owners = [("Net total", None)] if self.program.net else [(name, side) for side, name in self._names.items()]
        lines = []
        for name, side in owners:
            lines.append(RangeLine(name, side, self.figures.total_of(side or "")))
            tracks = ((total, extent) for total, extent in self.figures.totals if total.track and total.side == side)
            lines += (RangeLine(total.name, side, extent, is_part=True) for total, extent in tracks)
        return lines

    @property
    def awards(self) -> list[RangeLine]:
        return [line for award in self.figures.awards for line in self._award_lines(award)]

    def _award_lines(self, award: AwardWorth) -> Iterator[RangeLine]:
        """One line serves every side if they can all earn the same."""
        is_for_all = len(award.earnings) == len(self._names) and len(set(award.extents)) == 1
        for earning, extent in list(zip(award.earnings, award.extents, strict=True))[: 1 if is_for_all else None]:
            side = None if is_for_all else earning.side
            wholes = {
                self.figures.total_of(each.side or "").most.proved
                for each in award.earnings
                if side in (None, each.side)
            }
            most, whole = extent.most.proved, wholes.pop() if len(wholes) == 1 else None
            share = f"{round(100 * most / whole)}%" if most and whole and 0 < most <= whole else ""
            name = f"{earning.name} ({self._names[side]})" if side else earning.name
            yield RangeLine(name, side, extent, _ANSWERS[award.changes_winner], share)

    @property
    def verdict(self) -> str:
        """Who can win."""
        if not self.figures.playable:
            return "No game can be finished. Run `missiondeck check` to see why."
        if not self.program.contests and not self.program.overall:
            return "The scoring gives no result, so no side can win."
        can, cannot, unsure = (
            [self._names[side] for side, can_win in self.figures.can_win.items() if can_win is answer]
            for answer in (True, False, None)
        )
        return sentences(
            f"{listed(cannot)} can never win" if cannot else "",
            f"whether {listed(unsure, 'or')} can win is unproved" if unsure else "",
            "" if not can else f"{listed(can)} can win" if cannot or unsure or not can[1:] else "every side can win",
        )

    @property
    def notes(self) -> list[str]:
        notes = [self._quiet(), self._end(), self._lead(), _SECONDARIES.get(self.figures.secondaries or "", "")]
        return [note for note in notes if note]

    def _quiet(self) -> str:
        program, game = self.program, self.figures.quiet_game
        if game is None:
            return ""
        score = evaluate(program, game)
        totals = [(t.side, show_number(score.totals[t.key])) for t in program.totals if t.track is None]
        points = listed(f"{self._names[side]} scores {n}" if side else f"the total is {n}" for side, n in totals)
        start, turns = "If nobody does anything", counted(game.turn, "turn")
        given = f"that is {describe_game(self._version, game).events}" if game.facts or game.fates else ""
        if program.ends and not score.ends:
            return sentences(f"{start}, the game does not end", points and f"after {turns}, {points}", given)
        result = f"result: {result_in_words(program, game)}" if program.contests else ""
        return sentences(f"{start}, {points or 'the game ends'} after {turns}", result, given)

    def _end(self) -> str:
        end = self.figures.earliest_end
        if end is None:
            return ""
        if end.found is None:
            return "How soon the game can be won is unproved."
        turn = f"turn {end.found}" if end.proved else f"a turn from {end.limit} to {end.found} (bound)"
        return f"The earliest that the game can end with a winner is {turn}, if no side retreats or concedes."

    def _lead(self) -> str:
        lead = self.figures.safe_lead
        if lead is None or (lead.found is None and lead.limit == 1):
            return "How soon a lead can be out of reach is unproved." if lead else ""
        if lead.found is None:
            return f"No lead is out of reach before turn {lead.limit} (bound)."
        barring = ", barring an automatic win" if self.mission.scoring.wins else ""
        return f"The result can be settled by turn {lead.found}, whatever is scored after it{barring}, and no sooner."

    @property
    def needs(self) -> list[NeedLine]:
        return list(map(self._need, self.figures.needs))

    def _need(self, need: ResultNeed) -> NeedLine:
        name = outcome_heading(self.program, need.outcome)
        name, side = f"{self._names[need.side]}: {name}" if need.side else name, need.side or need.outcome.winner
        if need.game is None:
            return NeedLine(name, side, "Unproved." if need.possible is None else "No game gives this.", "")
        told = describe_game(self._version, need.game)
        contest = next(each for each in self.program.contests if need.outcome in each.outcomes)
        points = points_standing(self.program, contest, need.game)
        words = sentences(told.words, points and f"{'total' if self.program.net else 'points'}: {points}")
        words += "" if need.is_least else " Less may do (bound)."
        address = f"{self._version.pack.id}/{self.mission.id}"
        return NeedLine(name, side, words, shlex.join(["missiondeck", "score", address, *told.replay]))

    def axis_title(self, axis: LossAxis) -> str:
        listed_units = sum(unit.count for unit in self.program.units if unit.side in axis.sides)
        which = "" if axis.units == listed_units else ", of those that score"
        return f"{listed(self._names[side] for side in axis.sides)}: units destroyed{which}" if axis.sides else ""


def axis_labels(axis: LossAxis) -> list[str]:
    return [str(low) if low == high else f"{low}-{high}" for low, high in axis.spans] if axis.sides else [""]


def grid_letters(grid: LossGrid) -> dict[int, str]:
    """A letter for each result that the grid shows, by its place among the results."""
    shown = sorted({place for row in grid.cells for cell in row for place in cell})
    return dict(zip(shown, cycle(ascii_uppercase), strict=False))


def cell_letters(letters: dict[int, str], cell: tuple[int, ...]) -> str:
    return "".join(dict.fromkeys(letters[place] for place in (*cell[:1], *cell[-1:])))


def grid_note(grid: LossGrid) -> str:
    cells = [cell for row in grid.cells for cell in row]
    return sentences(
        "two letters are the first and last of the results that those losses allow" * any(each[1:] for each in cells),
        "a dot marks losses that no finished game has" * (not all(cells)),
        f"games of more than {grid.horizon} turns are left out (bound)" if grid.horizon else "",
    )


def _bound(bound: Bound, found: str, limit: str) -> str:
    """`found` and `limit` are the words for knowing only that one."""
    if bound.open:
        return "no limit"
    if bound.proved is not None:
        return _number(bound.proved)
    known = [(words, n) for words, n in ((found, bound.found), (limit, bound.limit)) if n is not None]
    if len(known) == 2:
        return " to ".join(_number(n) for n in sorted(n for _, n in known)) + " (bound)"
    return f"{known[0][0]} {_number(known[0][1])} (bound)" if known else "unproved"


def _number(number: Exact) -> str:
    return show_number(number) + roughly(number)
