"""Find the version of each pack that an event names."""

from collections.abc import Iterable, Sequence

from missiondeck.events.event_file import EventFile
from missiondeck.events.plan import Pin
from missiondeck.load import LoadedPack
from missiondeck.model import Event, join, slug
from missiondeck.releases import release_problems, releases_of
from missiondeck.support import advise


def pin_packs(event: Event, packs: Sequence[LoadedPack], source: EventFile) -> dict[str, Pin | None]:
    """By the pack's id. None stands for one whose fault has been reported."""
    known, pins = {loaded.id: loaded for loaded in packs}, dict[str, Pin | None]()
    for name, version in event.packs.items():
        loaded = known.get(slug(name))
        if loaded is None:
            at, help = source.at("packs", name), advise(name, known, "packs")
            source.report("unresolved-reference", at, f'There is no pack "{name}".', help)
        pins[slug(name)] = _readable(_pin(loaded, version.strip("\"'"), source), loaded, source) if loaded else None
    return pins


def _pin(loaded: LoadedPack, version: str, source: EventFile) -> Pin | None:
    known, at = {release.version: release for release in releases_of(loaded)}, source.at(join("packs", loaded.id))
    if version in known:
        return Pin(version, known.pop(version).loaded, frozen=True, others=tuple(known.values()))
    current = loaded.printed.pack.version
    if not known and (version == current or "pack" in loaded.broken):
        return Pin(version, loaded, frozen=False)
    help = advise(version, known or filter(None, [current]), "versions")
    make = f"To make it from the pack as it stands, run `missiondeck release {loaded.id} {version or 'VERSION'}`."
    source.report("unresolved-reference", at, f'The pack "{loaded.id}" has no version "{version}".', f"{help} {make}")
    return None


def _readable(pin: Pin | None, loaded: LoadedPack, source: EventFile) -> Pin | None:
    if pin is None:
        return None
    damage = (each for each in release_problems(loaded) if each.location.file.startswith(f"{pin.loaded.folder}/"))
    if first := next(damage, None) or next(iter(pin.loaded.problems), None):
        message = f'This version of "{loaded.id}" cannot be used. {first.message}'
        source.report(first.check, source.at(join("packs", loaded.id)), message, f"Fix {first.location}. {first.help}")
        return None
    return pin


def warn_of_unfrozen(pins: Iterable[Pin], source: EventFile) -> None:
    """It matters once sheets are printed: until then, an event may follow a pack as it is written."""
    for pin in (each for each in pins if not each.frozen):
        message = f'"{pin.loaded.id}" has never been released, so editing it will change the rules behind these sheets.'
        help = f"Freeze them with `missiondeck release {pin.loaded.id} {pin.version or 'VERSION'}`."
        source.report("unreleased", source.at(join("packs", pin.loaded.id)), message, help, severity="warning")
