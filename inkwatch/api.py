"""The Python interface. Each method imports its own workflow, so that importing Inkwatch stays quick."""

from collections.abc import Iterable
from functools import cached_property
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from casebook.home import Home
from inkwatch import views

if TYPE_CHECKING:
    from scheduler.stockroom import Stockroom

Place = str | PathLike[str]  # a file, a folder or a URL


def _listed(places: Place | Iterable[Place]) -> list[str]:
    return [fspath(each) for each in ([places] if isinstance(places, str | PathLike) else places)]


class Inkwatch:
    """One home folder, created if it is new. Results have the form of the command line's `--json`."""

    def __init__(self, home: str | PathLike[str]) -> None:
        self._home = Home(Path(home).expanduser(), create=True)

    def enrol(
        self, paths: Place | Iterable[Place], holder: str, series: str | None = None, allow_private: bool = False
    ) -> list[dict[str, Any]]:
        from scheduler.enrolling import enrol, find_characters
        from scheduler.shelving import ensure_holder, shelf_of
        from scheduler.sources import portfolio_sources

        owner, _ = ensure_holder(self._home, holder)
        shelf = shelf_of(self._home, owner, series)
        with portfolio_sources(self._home, owner, _listed(paths), allow_private) as sources:
            results = [views.enrolment(result) for result in enrol(self._home, shelf, sources)]
        list(find_characters(self._home, owner))
        return results

    def check(
        self,
        paths: Place | Iterable[Place],
        holder: str | None = None,
        method: str | None = None,
        allow_private: bool = False,
    ) -> list[dict[str, Any]]:
        from scheduler.checking import check_sources
        from scheduler.sources import tip_off_sources

        owner = self._home.holders.named(holder) if holder else None
        with tip_off_sources(self._home, _listed(paths), allow_private) as sources:
            results = check_sources(self._home, self._stockroom, owner, sources, method=method)
            return list(map(views.check_result, results))

    @cached_property
    def _stockroom(self) -> "Stockroom":
        from scheduler.stockroom import Stockroom

        return Stockroom(self._home)

    def cases(self, holder: str | None = None) -> list[dict[str, Any]]:
        return [views.case(case) for case in self._home.cases.all(self._home.holders.named(holder) if holder else None)]

    def report(self, case: int, file: str | PathLike[str]) -> None:
        from scheduler.reporting import write_report

        write_report(self._home.cases.numbered(case), self._home.files.read, Path(file))

    def close(self) -> None:
        self._home.db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
