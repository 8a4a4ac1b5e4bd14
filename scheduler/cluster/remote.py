"""What runs on a Dask worker. It mirrors, in the worker's own folder, the files that its stocks are made of."""

import asyncio
import logging
import os
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from distributed import get_worker, secede
from filelock import FileLock
from threadpoolctl import threadpool_limits

from artwork.atomic import replacing
from casebook.errors import InkwatchError
from casebook.files import FileStore, sha256_of
from casebook.home import Home
from casebook.records import Task
from casebook.settings import Settings
from casebook.visits import Farewell, Result, Visit
from crawler import spider
from crawler.plan import Plan
from detector.likeness.model_file import FILE_NAME
from scheduler.cluster.line import Line
from scheduler.pool import tune_for_images
from scheduler.workshop import Bench, Ticket

if TYPE_CHECKING:
    from scheduler.casts import Cast

PARCEL_BYTES = 16 * 10**6

log = logging.getLogger("distributed.worker.inkwatch")


@dataclass(frozen=True)
class RemoteBench(Bench):
    line: Line
    version: str  # of the coordinator's Inkwatch

    keeps_impressions = False  # a recheck would seldom come to the same worker

    def open_home(self) -> Home:
        """Beside the folder of the worker's process, so that it outlasts a restart."""
        if self.version != version("inkwatch"):
            raise InkwatchError(f"a worker has Inkwatch {version('inkwatch')}, and the coordinator {self.version}")
        tune_for_images()
        threadpool_limits(1)
        folder = Path(get_worker().local_directory).parents[1] / f"inkwatch-{sha256_of(bytes(self.folder))[:12]}"
        home = Home(folder, create=True)
        home.files = _FetchedFiles(folder / "files", self.line)
        home.settings = Settings(checks=self.checks.model_copy(update={"model_folder": folder / "model"}))
        return home

    def order(self, home: Home, ticket: Ticket) -> "tuple[Ticket, Cast]":
        with FileLock(home.folder / "mirror.lock"):  # a machine's workers may share the folder
            wanted = self.line.call("stock_files", ticket)
            stale = {path: mark for path, mark in wanted.items() if _mark_of(home.folder / path) != mark}
            for parcel in _parcels(stale):
                for path, content in self.line.call("cached", parcel).items():
                    _save(home.folder / path, content)
                    os.utime(home.folder / path, ns=(stale[path][1],) * 2)
            log.info("Fetched %d of the %d files of a stock.", len(stale), len(wanted))
            for file in home.folder.glob(f"cache/*/holder-{ticket.holder_id}/**/*.segment"):
                if file.relative_to(home.folder) not in wanted:
                    file.unlink()
            model = home.folder / "model" / FILE_NAME
            if ticket.task == Task.LIKENESS and self.checks.uses_model and not model.exists():
                _save(model, self.line.call("model"))
            return super().order(home, ticket)

    def read(self, home: Home, sha256: str) -> bytes:
        """A crawled file is not kept."""
        return bytes(self.line.call("stored", sha256))


class _FetchedFiles(FileStore):
    """Works, each fetched when a check first needs its pixels."""

    def __init__(self, folder: Path, line: Line) -> None:
        super().__init__(folder)
        self._line = line

    def read(self, sha256: str) -> bytes:
        if not self.path(sha256).exists():
            self.put(self._line.call("stored", sha256), sha256)
            self.secure(sha256)
        return super().read(sha256)


def _mark_of(file: Path) -> tuple[int, int] | None:
    return (file.stat().st_size, file.stat().st_mtime_ns) if file.exists() else None


def _parcels(files: dict[Path, tuple[int, int]]) -> Iterator[list[Path]]:
    parcel, weight = [], 0
    for path, (size, _) in files.items():
        parcel.append(path)
        if (weight := weight + size) >= PARCEL_BYTES:
            yield parcel
            parcel, weight = [], 0
    yield parcel


def _save(file: Path, content: bytes) -> None:
    with replacing(file) as draft:
        draft.write_bytes(content)


@dataclass(frozen=True)
class RemoteItinerary:
    line: Line
    crawl: str

    def take(self, most: int, images_only: bool) -> list[Visit]:
        return list(self.line.call("itinerary", self.crawl, "take", most, images_only))

    def record(self, results: list[Result]) -> None:
        self.line.call("itinerary", self.crawl, "record", results)

    def rest_seconds(self) -> float:
        return float(self.line.call("itinerary", self.crawl, "rest_seconds"))


def crawl(plan: Plan, itinerary: RemoteItinerary) -> Farewell:
    secede()  # it mostly waits, so the worker's thread goes back to checking
    itinerary.line.call("itinerary", itinerary.crawl, "start_again")  # another worker may have died at it
    return asyncio.run(spider.crawl(plan, itinerary))
