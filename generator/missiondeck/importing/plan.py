"""Plan an import: which new files a document gives, under which names, and what is left to do in each."""

import re
from dataclasses import dataclass
from pathlib import PurePosixPath

from missiondeck.importing.document import Block, Document, text_of
from missiondeck.importing.drafts.mission import mission_keys
from missiondeck.importing.drafts.prose import prose
from missiondeck.importing.drafts.rules import Notes, apart, rule_keys, split_at_names
from missiondeck.importing.drafts.yaml_output import Commented, Value, yaml_file
from missiondeck.importing.outline.headings import with_headings
from missiondeck.importing.outline.parts import Outline, OutlinePart, numbered, outline
from missiondeck.importing.readers.formats import read_document
from missiondeck.load import EVENTS, LoadedPack, is_yaml, load_pack
from missiondeck.model import RESERVED_IDS, Mission, name_from_key, slug
from missiondeck.support import UsageError, counted, digest, limits, listed

_LONGEST_ID = 60
_SECONDARIES = re.compile(r"(?i)secondary (?:objectives|missions)|secondaries")
# Windows allows no file of these names.
_DEVICES = frozenset({"con", "prn", "aux", "nul", *(f"{port}{n}" for port in ("com", "lpt") for n in range(1, 10))})


@dataclass(frozen=True)
class Drafted:
    """A mission or a chapter. `file` is named from the project's folder."""

    kind: str
    name: str
    file: str
    data: tuple[str, ...]
    to_do: tuple[str, ...]


@dataclass(frozen=True)
class ImportPlan:
    """`files` are all new, and named from the project's folder. `notes` are about the document as a whole."""

    pack: str
    files: dict[str, bytes]
    drafted: tuple[Drafted, ...]
    notes: tuple[str, ...]

    @property
    def summary(self) -> str:
        """Such as "3 missions and 1 chapter"."""
        kinds = [each.kind for each in self.drafted]
        return listed(counted(kinds.count(kind), kind) for kind in ("mission", "chapter") if kind in kinds)


def plan_import(file_name: str, data: bytes, pack: LoadedPack | str) -> ImportPlan:
    """`pack` is the one to add to, or the name of a new one."""
    if isinstance(pack, str):
        _refuse_bad_name(pack)
    source = " ".join(re.sub(r"[^\w .,'()&+-]", " ", file_name).split())
    document = read_document(source, data)
    found = outline(with_headings(document.blocks), _title_of(source))
    if document.extra:
        found.parts.append(OutlinePart("Other Text", document.extra))
        document.notes.append(
            'Text from outside the body, such as headers and comments, is in the chapter "Other Text".'
        )
    if len(found.parts) > limits.IMPORT_PARTS:
        raise UsageError(f"{source} has more than {limits.IMPORT_PARTS} missions and chapters. Import it in parts.")
    return _Planner(source, document, found, pack).plan()


def _refuse_bad_name(name: str) -> None:
    if not slug(name) or re.search(r"[/\\]", name) or len(name) > _LONGEST_ID or not name.isprintable():
        raise UsageError(f'"{name}" cannot name a pack. Give a few words, such as border-wars.')
    if slug(name) in {"assets", "search", EVENTS, *_DEVICES}:
        raise UsageError(f'A pack cannot have the id "{slug(name)}", which is reserved. Choose another name.')


def _title_of(file_name: str) -> str:
    stem = " ".join(PurePosixPath(file_name).stem.replace("_", " ").split())
    return (stem.replace("-", " ").title() if stem.islower() else stem) if slug(stem) else "Untitled"


class _Planner:
    def __init__(self, source: str, document: Document, found: Outline, pack: LoadedPack | str) -> None:
        self._source, self._document, self._found = source, document, found
        self._new: dict[str, bytes] = {}
        self._notes = list(dict.fromkeys(document.notes))
        self._title = found.title
        if isinstance(pack, str):
            name = found.title or (pack if not pack.islower() else name_from_key(pack).title())
            self._new["pack.yaml"] = yaml_file(
                f"Drafted from {source}.", {"format": "1", "name": name, "version": "0.1"}
            )
            pack, self._title = load_pack(slug(pack), self._new, f"content/{slug(pack)}"), ""
        self._pack = pack
        self._old = {name: data for name, data in pack.files.items() if not name.lower().startswith("versions/")}
        self._own = pack.printed.pack
        # What a draft is tried against, and what it would inherit.
        self._shared = {name: data for name, data in self._old.items() if is_yaml(name)}
        bare = load_pack(pack.id, {**self._shared, "missions/0-bare.yaml": b"name: Bare"}, cache=pack.cache)
        self._inherited = bare.printed.pack.mission("0-bare") or Mission(name="Bare")

    def plan(self) -> ImportPlan:
        fresh = [part for part in self._found.parts if not self._is_there(part)]
        if not fresh:
            raise UsageError(
                f"All of {self._source} has been imported into {self._pack.id} already, so nothing was written."
            )
        if skipped := len(self._found.parts) - len(fresh):
            self._notes.append(f"Left out {counted(skipped, 'part')} of it that had been imported already.")
        # Anything that would not load as data is drafted again as text.
        before, notes = dict(self._new), list(self._notes)
        drafted = [self._draft(part, makes_data=True) for part in fresh]
        if failed := self._unreadable():
            self._new, self._notes = before, notes
            drafted = [self._draft(part, each.file not in failed) for part, each in zip(fresh, drafted, strict=True)]
        named = b"".join(self._new.values())
        pictures = {name: data for name, data in self._document.pictures.items() if name.encode() in named}
        self._new |= {name: data for name, data in pictures.items() if name not in self._old}
        files = {f"{self._pack.folder}/{name}": data for name, data in self._new.items()}
        return ImportPlan(self._pack.id, files, tuple(drafted), tuple(self._notes))

    def _is_there(self, part: OutlinePart) -> bool:
        mark = f"({_mark(part)})".encode()
        return any(mark in data for data in self._shared.values())

    def _unreadable(self) -> set[str]:
        loaded = load_pack(self._pack.id, {**self._old, **self._new}, self._pack.folder, self._pack.cache)
        return {problem.location.file for problem in loaded.problems}

    def _draft(self, part: OutlinePart, makes_data: bool) -> Drafted:
        missions = [each.name for each in self._found.parts if each.is_mission]
        secondaries = [name for each in self._found.parts for name, _ in _secondaries(each)[1]]
        notes = Notes({"missions": missions, "secondaries": secondaries}, makes_data)
        folder, kind = ("missions", "mission") if part.is_mission else ("rules", "chapter")
        name, item_id = self._free_name(folder, part.name or self._title or "Introduction", notes)
        keys = self._mission(part, name, notes) if part.is_mission else self._chapter(part, name, notes)
        data = yaml_file(f"Drafted from {self._source} ({_mark(part)}).", keys)
        if len(data) > limits.FILE_BYTES:
            raise UsageError(
                f'"{name}" in {self._source} is too long for one file. Divide it with headings, or import it in parts.'
            )
        self._new[f"{folder}/{item_id}.yaml"] = data
        for stat_id, stat in notes.stats.items():
            if stat_id not in self._ids("stats"):
                self._new[f"stats/{stat_id}.yaml"] = yaml_file("", {"name": stat})
        return Drafted(
            kind, name, f"{self._pack.folder}/{folder}/{item_id}.yaml", tuple(notes.data), tuple(notes.to_do)
        )

    def _mission(self, part: OutlinePart, name: str, notes: Notes) -> dict[str, Value]:
        number: Value = None
        if part.number is not None:
            is_taken = any(each.number == part.number for each in self._own.missions) or part.number < 1
            task = f"{part.label or f'Its number, {part.number},'} is not free in this pack. Give it a `number`."
            number = notes.with_to_do(None, task) if is_taken else Commented(str(part.number), part.label)
        elif not any(each.number is not None for each in self._found.parts):
            # Missions without numbers would be listed by name, and not in the document's order.
            last = max((each.number or 0 for each in self._own.missions), default=0)
            number = str(last + 1 + sum(name.startswith("missions/") for name in self._new))
        source = ", ".join(filter(None, [self._title, part.under]))
        return {"name": name, "number": number, "source": source or None, **mission_keys(part, self._inherited, notes)}

    def _chapter(self, part: OutlinePart, name: str, notes: Notes) -> dict[str, Value]:
        lead, secondaries = _secondaries(part) if notes.makes_data else (part.blocks, [])
        for title, keys in secondaries:
            own, item_id = self._free_name("secondaries", title, notes)
            self._new[f"secondaries/{item_id}.yaml"] = yaml_file(f"Drafted from {self._source}.", {"name": own, **keys})
        notes.data += [counted(len(secondaries), "secondary objective")] * bool(secondaries)
        last = max((each.number or 0 for each in self._own.rules), default=0)
        number = last + 1 + sum(name.startswith("rules/") for name in self._new)
        return {"name": name, "number": str(number), **rule_keys(name, lead, notes)}

    def _ids(self, folder: str) -> set[str]:
        files = (PurePosixPath(name) for name in (*self._old, *self._new))
        ids = {slug(each.stem) for each in files if each.parts[0].lower() == folder}
        return ids | {
            slug(name)
            for item in getattr(self._own, folder)
            for name in (item.id, item.name, *item.aliases, *item.formerly)
        }

    def _free_name(self, folder: str, name: str, notes: Notes) -> tuple[str, str]:
        """A name that nothing else in the folder has, and the name of its file."""
        taken = self._ids(folder)
        if (free := apart(name, taken)) != name:
            notes.to_do.append(
                f'"{name}" was taken, so this is "{free}". Rename it, or delete the one that you do not want.'
            )
        short = slug(free)[:_LONGEST_ID].encode()[:200].decode(errors="ignore")
        return free, slug(
            apart(short, taken | _DEVICES | ({*RESERVED_IDS, "campaigns"} if folder == "missions" else set()))
        )


def _mark(part: OutlinePart) -> str:
    """Stands in a draft's first line, so that the same text is known again however the draft has been edited."""
    return digest([part.name, *re.findall(r"\S+", text_of(part.blocks))])[:8]


def _secondaries(part: OutlinePart) -> tuple[list[Block], list[tuple[str, dict[str, Value]]]]:
    """What is left of a chapter of secondary objectives, and those objectives."""
    lead, named = split_at_names(part.blocks)
    if part.is_mission or not _SECONDARIES.fullmatch(part.name) or len(named) < 2 or not all(body for _, body in named):
        return part.blocks, []
    titles = [numbered(title) for title, _ in named]
    keys: list[dict[str, Value]] = [
        {"number": str(number) if number else None, "text": prose(body)}
        for (_, number), (_, body) in zip(titles, named, strict=True)
    ]
    return lead, [(name, each) for (name, _), each in zip(titles, keys, strict=True)]
