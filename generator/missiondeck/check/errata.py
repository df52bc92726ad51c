"""Match findings with the errata that answer them, and check the errata themselves."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from missiondeck.check.locate import GroupedFinding
from missiondeck.load import LoadedPack
from missiondeck.model import Erratum, Pack, join, slug, walk
from missiondeck.support import Finding, Related, Severity, nearest

_ONLY_A_FIX = "A note cannot answer this: fix it, or give an erratum a correction that does."


def answered(case: GroupedFinding, pack: Pack) -> Finding:
    """The finding, with the erratum that answers it."""
    finding = case.finding
    erratum = next((erratum for erratum in pack.errata if finding.key in erratum.answers), None)
    if erratum and case.remains and _is_fatal(case):
        return replace(finding, help=f"{finding.help} {_ONLY_A_FIX}")
    return replace(finding, erratum=erratum.id if erratum else None)


def _is_fatal(case: GroupedFinding) -> bool:
    return any(found.fault.fatal for found in case.found)


def erratum_findings(
    loaded: LoadedPack, cases: list[GroupedFinding], is_judged: Callable[[str], bool]
) -> Iterator[Finding]:
    """Editorial entries, and faults in the errata. `is_judged` says whether a key's finding was looked for."""
    by_key = {case.finding.key: case for case in cases}
    for erratum in loaded.printed.pack.errata:
        entry = _Entry(loaded, erratum)
        yield from entry.unwritten()
        yield from entry.editorial()
        for key in erratum.answers:
            if key in by_key:
                yield from entry.unfixed(by_key[key])
            elif is_judged(key):
                yield entry.stale(key, by_key)


@dataclass(frozen=True)
class _Entry:
    loaded: LoadedPack
    erratum: Erratum

    def _finding(self, check: str, severity: Severity, path: str, message: str, help: str) -> Finding:
        at = self.loaded.printed.origins.locate(join("errata", self.erratum.id, path))
        return Finding(check, at, message, help, severity, self.loaded.id)

    def unwritten(self) -> Iterator[Finding]:
        if not self.erratum.note:
            help = "Say what is wrong, in words that a player can use."
            yield self._finding("bad-erratum", "error", "note", "This erratum's note is empty.", help)

    def stale(self, key: str, by_key: dict[str, GroupedFinding]) -> Finding:
        taken = {each for erratum in self.loaded.printed.pack.errata for each in erratum.answers}
        near = nearest(key, by_key.keys() - taken, cutoff=80)
        help = f'Did you mean "{near}"?' if near else "If the fault has been fixed, remove this answer."
        return self._finding(
            "stale-erratum", "warning", join("answers", slug(key)), f'No finding has the key "{key}".', help
        )

    def unfixed(self, case: GroupedFinding) -> Iterator[Finding]:
        # No correction is made while a file has a problem, and a fatal fault speaks for itself.
        if self.erratum.correct and case.remains and not self.loaded.problems and not _is_fatal(case):
            message = f'This correction does not fix "{case.finding.key}".'
            help = "Fix the correction, or answer that finding in an entry that has none."
            finding = self._finding("bad-correction", "error", "correct", message, help)
            related = Related(case.finding.location, case.finding.message)
            yield replace(finding, mission=case.finding.mission, related=(related,))

    def editorial(self) -> Iterator[Finding]:
        pack, origins = self.loaded.printed.pack, self.loaded.printed.origins
        paths = [path for path in self.erratum.editorial if origins.is_written(path)]
        for path in self.erratum.editorial if not self.loaded.broken else ():
            if path not in paths:
                near = nearest(path, (each for each, _ in walk(pack) if origins.is_written(each)))
                help = f'Did you mean "{near}"?' if near else "Give the id path of a value, such as raid.rules.night."
                message = f'There is nothing at "{path}" for this note to be about.'
                yield self._finding("bad-erratum", "error", join("editorial", slug(path)), message, help)
        if paths:
            mission = pack.mission_at(paths[0])
            yield Finding(
                check="editorial",
                location=origins.locate(self._shown_at(paths[0])),
                message=" ".join(self.erratum.note.split()),
                help=" ".join(self.erratum.ruling.split()) or "Only a reader can see this; no check finds it.",
                severity="note",
                pack=pack.id,
                mission=mission.id if mission else None,
                related=tuple(Related(origins.locate(self._shown_at(path)), "and here") for path in paths[1:]),
                erratum=self.erratum.id,
            )

    def _shown_at(self, path: str) -> str:
        """A path in `defaults` is found through a mission that inherits it."""
        return (
            path
            if self.loaded.printed.pack.mission_at(path)
            else next(iter(self.loaded.printed.origins.reached_from(path)), path)
        )
