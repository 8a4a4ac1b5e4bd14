"""The index of one catalogue: sealed, compressed segments, and a small graph of the newest works.

Segment files never change. A manifest names them with their checksums, and replacing it is the one step that
changes the index. There must be one writer at a time.
"""

import json
import secrets
import zlib
from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path
from typing import Protocol, Self, TypeVar

import numpy as np

from artwork.atomic import replacing
from artwork.transforms import Array
from detector import labels
from detector.features import Features
from detector.segments import CompressedSegment, GraphSegment, Segment

MANIFEST_NAME = "manifest.json"
MOST_NEW_SHEETS = 32  # in the graph; more are sealed
MOST_SEALED_SHEETS = 12_000  # in a segment; sealing rewrites the last one, so this bounds its cost
SHEETS_PER_BATCH = 256

S = TypeVar("S", bound=Segment)


class DamagedIndexError(Exception):
    pass


class Described(Protocol):
    def sheet_count(self, key: str) -> int: ...

    def features(self, key: str) -> list[Features]:
        """One item a sheet."""


@dataclass
class Entry:
    """A segment file, and for each of its works the first number and the count of its sheets."""

    file: str = ""
    checksum: int = 0
    works: dict[str, list[int]] = field(default_factory=dict)

    @property
    def sheets(self) -> int:
        return sum(count for _, count in self.works.values())


@dataclass
class Manifest:
    next_sheet: int = 0
    new: Entry = field(default_factory=Entry)
    sealed: list[Entry] = field(default_factory=list)

    @classmethod
    def read(cls, folder: Path) -> Self:
        """An empty one if it is missing or damaged, from which an update builds everything."""
        try:
            saved = json.loads((folder / MANIFEST_NAME).read_bytes())
            return cls(saved["next_sheet"], Entry(**saved["new"]), [Entry(**entry) for entry in saved["sealed"]])
        except (FileNotFoundError, ValueError, KeyError, TypeError):
            return cls()

    @property
    def entries(self) -> list[Entry]:
        return [entry for entry in (*self.sealed, self.new) if entry.works]


@dataclass(frozen=True)
class Neighbours:
    """Arrays of one length."""

    query: Array  # row of the vector that was looked up
    label: Array
    distance: Array  # squared
    lag: Array  # how much more that is than for the nearest neighbour


class Index:
    """A snapshot, which any number of threads may search."""

    def __init__(self, segments: dict[str, Segment], manifest: Manifest) -> None:
        self.segments = segments
        self.sheets = {
            first + number: (key, number)
            for entry in manifest.entries
            for key, (first, count) in entry.works.items()
            for number in range(count)
        }
        self._live = np.zeros(manifest.next_sheet + 1, bool)  # the spare last place answers for label -1
        self._live[list(self.sheets)] = True

    def search(self, vectors: Array, count: int) -> Neighbours:
        """Up to `count` neighbours of each vector from each segment."""
        found = [segment.search(vectors, count) for segment in self.segments.values() if len(segment) and len(vectors)]
        distances = np.hstack([np.empty((len(vectors), 0), np.float32), *(pair[0] for pair in found)])
        names = np.hstack([np.empty((len(vectors), 0), np.int64), *(pair[1] for pair in found)])
        live = self._live[labels.sheets_in(names)]
        query, nearest = np.nonzero(live)[0], distances.min(axis=1, initial=np.inf, where=live)
        return Neighbours(query, names[live], distances[live], distances[live] - nearest[query])


@dataclass(frozen=True)
class IndexFolder:
    folder: Path
    descriptions: Described
    graph: type[GraphSegment] = GraphSegment
    seals: bool = True  # the quantiser fits the line field's descriptors only

    def open(self, keys: Collection[str], loaded: dict[str, Segment]) -> Index:
        """The index of exactly these works. Segments that are `loaded` already are shared, not read again."""
        manifest = self.update(keys)
        for stale in loaded.keys() - {entry.file for entry in manifest.entries}:
            del loaded[stale]
        try:
            for entry in manifest.entries:
                if entry.file not in loaded:
                    kind = self.graph if entry is manifest.new else CompressedSegment
                    loaded[entry.file] = self._load(kind, entry)
        except DamagedIndexError:
            self._commit(self._updated(Manifest(), keys))
            return self.open(keys, loaded)
        return Index(dict(loaded), manifest)

    def update(self, keys: Collection[str]) -> Manifest:
        """Adds and removes works until the files hold exactly these."""
        manifest = Manifest.read(self.folder)
        if set(keys) != set(chain.from_iterable(entry.works for entry in manifest.entries)):
            try:
                manifest = self._updated(manifest, keys)
            except DamagedIndexError:
                manifest = self._updated(Manifest(), keys)
            self._commit(manifest)
        return manifest

    def _updated(self, manifest: Manifest, keys: Collection[str]) -> Manifest:
        wanted = set(keys)
        for entry in manifest.entries:  # a removed work's vectors stay in the file, and are filtered out
            entry.works = {key: sheets for key, sheets in entry.works.items() if key in wanted}
        manifest.sealed = [entry for entry in manifest.sealed if entry.works]
        known = set(chain.from_iterable(entry.works for entry in manifest.entries))
        added = {}
        for key in keys:
            if key not in known:
                added[key] = [manifest.next_sheet, self.descriptions.sheet_count(key)]
                manifest.next_sheet += added[key][1]
        waiting = Entry(works=manifest.new.works | added)
        if self.seals and waiting.sheets > MOST_NEW_SHEETS:
            self._seal(manifest, waiting.works)
        elif added:
            graph = self._load(self.graph, manifest.new) if manifest.new.works else self.graph()
            manifest.new = self._saved(self._filled(graph, added), waiting.works)
        return manifest

    def _seal(self, manifest: Manifest, works: dict[str, list[int]]) -> None:
        segment, held = CompressedSegment(), {}
        if manifest.sealed and manifest.sealed[-1].sheets < MOST_SEALED_SHEETS:
            last = manifest.sealed.pop()
            segment, held = self._load(CompressedSegment, last), last.works
        manifest.sealed.append(self._saved(self._filled(segment, works), held | works))
        manifest.new = Entry()

    def _filled(self, segment: S, works: dict[str, list[int]]) -> S:
        sheets = (
            (features.descriptors, labels.pack(first + number, features.keypoints))
            for key, (first, _) in works.items()
            for number, features in enumerate(self.descriptions.features(key))
        )
        while batch := list(islice(sheets, SHEETS_PER_BATCH)):
            vectors, names = map(np.concatenate, zip(*batch, strict=True))
            if len(vectors):
                segment.add(vectors, names)
        return segment

    def _saved(self, segment: Segment, works: dict[str, list[int]]) -> Entry:
        path = self.folder / f"{secrets.token_hex(8)}.segment"
        with replacing(path) as draft:
            segment.save(draft)
        return Entry(path.name, _checksum(path), works)

    def _load(self, kind: type[S], entry: Entry) -> S:
        path = self.folder / entry.file
        if not path.is_file() or _checksum(path) != entry.checksum:
            raise DamagedIndexError(path)
        return kind.load(path)

    def _commit(self, manifest: Manifest) -> None:
        with replacing(self.folder / MANIFEST_NAME) as draft:
            draft.write_text(json.dumps(manifest, default=vars))
        kept = {MANIFEST_NAME, *(entry.file for entry in manifest.entries)}
        for path in self.folder.iterdir():
            if path.name not in kept:
                path.unlink()


def _checksum(path: Path) -> int:
    checksum = 0
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):
            checksum = zlib.crc32(chunk, checksum)
    return checksum
