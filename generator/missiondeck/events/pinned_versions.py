"""Find the version of each pack that an event names."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from missiondeck.events.event_file import EventFile
from missiondeck.events.plan import Pin, PlannedRound
from missiondeck.load import LoadedPack
from missiondeck.model import join, slug
from missiondeck.releases import release_problems, releases_of
from missiondeck.support import Location, advise


@dataclass
class Pins:
    """`found` has each version once, by pack and version. None stands for one whose fault has been reported."""

    packs: Sequence[LoadedPack]
    source: EventFile
    found: dict[tuple[str, str], Pin | None] = field(default_factory=dict)

    def named(self, written: Mapping[str, str], path: str) -> dict[str, Pin | None]:
        """Those that the `packs` at this path name, by the pack's id."""
        return {slug(name): self._one(name, version.strip("\"'"), path) for name, version in written.items()}

    def _one(self, name: str, version: str, path: str) -> Pin | None:
        key, known = (slug(name), version), {loaded.id: loaded for loaded in self.packs}
        if key in self.found:
            return self.found[key]
        if loaded := known.get(slug(name)):
            at = self.source.at(join(path, loaded.id))
            self.found[key] = _readable(_pin(loaded, version, at, self.source), loaded, at, self.source)
        else:
            at, help = self.source.at(path, name), advise(name, known, "packs")
            self.source.report("unresolved-reference", at, f'There is no pack "{name}".', help)
        return self.found.setdefault(key, None)


def _pin(loaded: LoadedPack, version: str, at: Location, source: EventFile) -> Pin | None:
    known = {release.version: release for release in releases_of(loaded)}
    if version in known:
        return Pin(version, known.pop(version).loaded, frozen=True, others=tuple(known.values()))
    current = loaded.printed.pack.version
    if not known and (version == current or "pack" in loaded.broken):
        return Pin(version, loaded, frozen=False)
    help = advise(version, known or filter(None, [current]), "versions")
    make = f"To make it from the pack as it stands, run `missiondeck release {loaded.id} {version or 'VERSION'}`."
    source.report("unresolved-reference", at, f'The pack "{loaded.id}" has no version "{version}".', f"{help} {make}")
    return None


def _readable(pin: Pin | None, loaded: LoadedPack, at: Location, source: EventFile) -> Pin | None:
    if pin is None:
        return None
    damage = (each for each in release_problems(loaded) if each.location.file.startswith(f"{pin.loaded.folder}/"))
    if first := next(damage, None) or next(iter(pin.loaded.problems), None):
        message = f'This version of "{loaded.id}" cannot be used. {first.message}'
        source.report(first.check, at, message, f"Fix {first.location}. {first.help}")
        return None
    return pin


def warn_of_going_back(rounds: Sequence[PlannedRound], pins: Pins) -> None:
    """A round's own version holds for that round alone, which is easy to forget when the next is added."""
    latest: dict[str, PlannedRound] = {}
    for round in rounds:
        pack, now = round.pin.loaded.id, round.pin.version
        was = latest.get(pack, round)
        order = [each.version for each in releases_of(next(p for p in pins.packs if p.id == pack))]
        if was.pin is round.pin or order.index(was.pin.version) < order.index(now):
            latest[pack] = round
        elif pack not in map(slug, round.written.packs):
            message = f'Round {round.number} goes back to version {now} of "{pack}", from {was.pin.version}.'
            help = (
                f'Give it `packs: {{{pack}: "{was.pin.version}"}}`, or `packs: {{{pack}: "{now}"}}` if that is meant.'
            )
            at = pins.source.at(join("rounds", round.written.id, "draw" if round.drawn_from else "mission"))
            pins.source.report("bad-schedule", at, message, help, severity="warning")


def warn_of_unfrozen(pins: Iterable[Pin], source: EventFile) -> None:
    """It matters once sheets are printed: until then, an event may follow a pack as it is written."""
    for pin in (each for each in pins if not each.frozen):
        message = f'"{pin.loaded.id}" has never been released, so editing it will change the rules behind these sheets.'
        help = f"Freeze them with `missiondeck release {pin.loaded.id} {pin.version or 'VERSION'}`."
        source.report("unreleased", source.at(join("packs", pin.loaded.id)), message, help, severity="warning")
