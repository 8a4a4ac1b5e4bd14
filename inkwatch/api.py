"""The Python interface. Each method imports its own workflow, so that importing Inkwatch stays quick."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, Self

from casebook.home import Home
from inkwatch import views

Paths = Iterable[str | PathLike[str]]


class Inkwatch:
    """One home folder, created if it is new. Results have the form of the command line's `--json`."""

    def __init__(self, home: str | PathLike[str]) -> None:
        self._home = Home(Path(home), create=True)

    def enrol(self, paths: Paths, holder: str, series: str | None = None) -> list[dict[str, Any]]:
        from scheduler.enrolling import enrol, find_characters
        from scheduler.shelving import ensure_holder, shelf_of
        from scheduler.sources import sources_at

        owner, _ = ensure_holder(self._home, holder)
        shelf = shelf_of(self._home, owner, series)
        results = [views.enrolment(result) for result in enrol(self._home, shelf, sources_at(paths))]
        list(find_characters(self._home, owner))
        return results

    def check(self, paths: Paths, holder: str | None = None, method: str | None = None) -> list[dict[str, Any]]:
        from scheduler.checking import check_sources
        from scheduler.sources import sources_at

        owner = self._home.holders.named(holder) if holder else None
        return list(map(views.check_result, check_sources(self._home, owner, sources_at(paths), method=method)))

    def cases(self, holder: str | None = None) -> list[dict[str, Any]]:
        return [views.case(case) for case in self._home.cases.all(self._home.holders.named(holder) if holder else None)]

    def close(self) -> None:
        self._home.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
