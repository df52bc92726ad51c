"""Find the totals that no band covers, and the bands that overlap."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from missiondeck.model import Band
from missiondeck.scoring.program import Contest, Outcome, Program


@dataclass(frozen=True)
class BandSpan:
    """An outcome's band, as a range of its contest's measure."""

    outcome: Outcome
    band: Band


@dataclass(frozen=True)
class BandGap:
    """What lies strictly between two bands, or past the outermost. With neither, it is every figure."""

    below: BandSpan | None = None
    above: BandSpan | None = None

    @property
    def edges(self) -> Band:
        return Band(self.below.band.high if self.below else None, self.above.band.low if self.above else None)

    @property
    def holds_only_fractions(self) -> bool:
        low, high = self.edges.low, self.edges.high
        return low is not None and high is not None and low.denominator == 1 and high == low + 1


def spans(program: Program, contest: Contest) -> list[BandSpan]:
    """A band that any side can get is of that side's own lead: with two sides, the first side's lead reversed.

    With more sides, their leads are not one scale, and there are no spans.
    """
    found: dict[str, list[BandSpan]] = {}
    for outcome in contest.outcomes:
        if band := outcome.band:
            twins = found.setdefault(outcome.id, [])
            if twins and not program.net:
                if len(program.sides) > 2:
                    return []
                band = Band(None if band.high is None else -band.high, None if band.low is None else -band.low)
            twins.append(BandSpan(outcome, band))
    return [span for twins in found.values() for span in twins]


def overlaps(covered: list[BandSpan]) -> list[tuple[Outcome, Outcome]]:
    """The pairs of bands that share a figure."""

    def is_under(a: Band, b: Band) -> bool:
        return a.high is not None and b.low is not None and a.high < b.low

    pairs = combinations(covered, 2)
    return [(a.outcome, b.outcome) for a, b in pairs if not (is_under(a.band, b.band) or is_under(b.band, a.band))]


def band_gaps(covered: list[BandSpan]) -> Iterator[BandGap]:
    """From the highest down."""
    above = None
    for span in sorted(covered, key=lambda span: (span.band.high is not None, -(span.band.high or 0))):
        low, high = span.band.low, span.band.high
        if above and above.band.low is None:
            return
        edge = above.band.low if above else None
        if high is not None and (edge is None or high < edge):
            yield BandGap(span, above)
        if edge is None or low is None or low < edge:
            above = span
    if above is None or above.band.low is not None:
        yield BandGap(None, above)
