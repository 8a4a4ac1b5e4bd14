"""Keeps each holder's index in step with their works. The casebook is the truth, and the index only a cache."""

import shutil
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from filelock import FileLock

from artwork.geometry import Box
from artwork.limits import UnreadableError
from artwork.transforms import Array
from casebook.errors import InkwatchError
from casebook.files import FileStore
from casebook.home import Home
from casebook.records import Holder, Work
from detector.copies import Copy
from detector.descriptions import Descriptions
from detector.exact import Catalogue, find_copies
from detector.index import IndexFolder
from detector.methods import LINE_FIELD, Method
from detector.segments import Segment


@dataclass(frozen=True)
class Holding:
    """A holder's works at one moment, ready to be searched."""

    holder: Holder
    works: dict[str, list[Work]]  # by SHA-256; one file can be in several series
    method: Method
    find_copies: Callable[[Array, Sequence[Any]], list[list[Copy]]]
    catalogue: object  # of the kind that `find_copies` takes


def by_content(works: list[Work]) -> dict[str, list[Work]]:
    found: dict[str, list[Work]] = {}
    for work in works:
        found.setdefault(work.sha256, []).append(work)
    return found


def disowned_in(works: dict[str, list[Work]]) -> dict[str, list[Box]]:
    return {key: [box for work in same for box in work.disowned] for key, same in works.items()}


def read_work(files: FileStore, sha256: str) -> bytes:
    try:
        return files.read(sha256)
    except UnreadableError as error:  # no fault of the image that is being checked
        raise InkwatchError(f"{error}; enrol that work again, or remove it") from error


class Catalogues:
    """Nothing here touches the database, so any one thread may call it."""

    def __init__(self, home: Home) -> None:
        self._folder = home.folder / "cache" / LINE_FIELD.stamp
        self.descriptions = Descriptions(self._folder / "works", partial(read_work, home.files))
        self._loaded: dict[int, dict[str, Segment]] = defaultdict(dict)

    def update(self, holder: Holder, contents: list[str]) -> None:
        with self._lock(holder):
            self._index(holder).update(dict.fromkeys(contents))

    def open(self, holder: Holder, works: list[Work]) -> Holding:
        own = by_content(works)
        with self._lock(holder):
            index = self._index(holder).open(own, self._loaded[holder.id])
        return Holding(holder, own, LINE_FIELD, find_copies, Catalogue(index, self.descriptions, disowned_in(own)))

    def forget(self, contents: Iterable[str], holder: Holder | None = None) -> None:
        for sha256 in contents:
            self.descriptions.remove(sha256)
        for folder in self._folder.parent.glob(f"*/holder-{holder.id}") if holder else ():  # of every method
            shutil.rmtree(folder, ignore_errors=True)

    def _index(self, holder: Holder) -> IndexFolder:
        return IndexFolder(self._folder / f"holder-{holder.id}", self.descriptions)

    def _lock(self, holder: Holder) -> FileLock:
        return FileLock(self._folder / f"holder-{holder.id}.lock")
