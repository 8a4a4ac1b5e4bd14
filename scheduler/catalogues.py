"""Keeps each holder's index in step with their works. The casebook is the truth, and the index only a cache."""

import shutil
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from filelock import FileLock

from artwork.limits import UnreadableError
from casebook.errors import InkwatchError
from casebook.files import FileStore
from casebook.home import Home
from casebook.records import Holder, Work
from detector.descriptions import Descriptions
from detector.exact import METHOD, VERSION, Catalogue
from detector.index import IndexFolder
from detector.segments import Segment


@dataclass(frozen=True)
class Holding:
    """A holder's works at one moment, ready to be searched."""

    holder: Holder
    works: dict[str, list[Work]]  # by SHA-256; one file can be in several series
    catalogue: Catalogue


def read_work(files: FileStore, sha256: str) -> bytes:
    try:
        return files.read(sha256)
    except UnreadableError as error:  # no fault of the image that is being checked
        raise InkwatchError(f"{error}; enrol that work again, or remove it") from error


class Catalogues:
    """Nothing here touches the database, so any one thread may call it."""

    def __init__(self, home: Home) -> None:
        self._folder = home.folder / "cache" / f"{METHOD}-{VERSION}"
        self.descriptions = Descriptions(self._folder / "works", partial(read_work, home.files))
        self._loaded: dict[int, dict[str, Segment]] = defaultdict(dict)

    def update(self, holder: Holder, contents: list[str]) -> None:
        with self._lock(holder):
            self._index(holder).update(dict.fromkeys(contents))

    def open(self, holder: Holder, works: list[Work]) -> Holding:
        by_content: dict[str, list[Work]] = {}
        for work in works:
            by_content.setdefault(work.sha256, []).append(work)
        with self._lock(holder):
            index = self._index(holder).open(by_content, self._loaded[holder.id])
        disowned = {key: [box for work in same for box in work.disowned] for key, same in by_content.items()}
        return Holding(holder, by_content, Catalogue(index, self.descriptions, disowned))

    def forget(self, contents: Iterable[str], holder: Holder | None = None) -> None:
        for sha256 in contents:
            self.descriptions.remove(sha256)
        if holder:
            shutil.rmtree(self._index(holder).folder, ignore_errors=True)

    def _index(self, holder: Holder) -> IndexFolder:
        return IndexFolder(self._folder / f"holder-{holder.id}", self.descriptions)

    def _lock(self, holder: Holder) -> FileLock:
        return FileLock(self._folder / f"holder-{holder.id}.lock")
