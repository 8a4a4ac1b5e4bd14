"""What the coordinator does for workers who call: it hands out files, and keeps the frontiers of their crawls."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from casebook.errors import InkwatchError
from casebook.home import Home
from detector.likeness.model_file import model_file
from scheduler.crawling import StoredItinerary
from scheduler.workshop import Ticket

SHA256_LENGTH = 64


@dataclass(frozen=True)
class Desk:
    home: Home
    crawls: Mapping[str, StoredItinerary]

    def stock_files(self, ticket: Ticket) -> dict[Path, tuple[int, int]]:
        """The size and time of each file in the cache that belongs to the holder or to one of their works."""
        works = set(self.home.works.contents(self.home.holders.numbered(ticket.holder_id)))
        files = {}
        for file in (self.home.folder / "cache").rglob("*.*"):
            path = file.relative_to(self.home.folder)
            if f"holder-{ticket.holder_id}" in path.parts or path.name[:SHA256_LENGTH] in works:
                with suppress(FileNotFoundError):
                    files[path] = (stat := file.stat()).st_size, stat.st_mtime_ns
        return {path: mark for path, mark in files.items() if path.suffix not in (".lock", ".draft")}

    def cached(self, paths: list[Path]) -> dict[Path, bytes]:
        """One that has gone since it was listed is left out, and the worker makes do without."""
        contents = {}
        for path in paths:
            if path.parts[0] == "cache" and ".." not in path.parts:
                with suppress(FileNotFoundError):
                    contents[path] = (self.home.folder / path).read_bytes()
        return contents

    def stored(self, sha256: str) -> bytes:
        return self.home.files.read(sha256)

    def model(self) -> bytes:
        return model_file(self.home.settings.checks.model_folder).read_bytes()

    def itinerary(self, crawl: str, method: str, *arguments: object) -> Any:
        if not (itinerary := self.crawls.get(crawl)):
            raise InkwatchError("the coordinator has ended this crawl")
        return getattr(replace(itinerary, home=self.home), method)(*arguments)


@contextmanager
def desk_of(folder: Path, crawls: Mapping[str, StoredItinerary]) -> Iterator[Desk]:
    with Home(folder) as home:
        yield Desk(home, crawls)
