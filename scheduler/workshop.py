"""The worker's side of checking, on this machine or another: it keeps each holder's stock, and runs jobs against it."""

import pickle
import threading
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from artwork.atomic import replacing
from casebook.checks import Checked, Job
from casebook.home import Home
from casebook.records import Holder, Task
from casebook.settings import CheckSettings, Settings
from scheduler.pool import image_pool
from scheduler.watchdog import watchdog

if TYPE_CHECKING:  # the coordinator imports this module, and needs no detector
    from scheduler.catalogues import Catalogues
    from scheduler.jobs import Stock
    from scheduler.rosters import Cast


@dataclass(frozen=True)
class Ticket:
    """Names one holder's stock for one task. A worker opens it again only for a higher version."""

    holder_id: int
    task: Task
    version: int

    @property
    def order_path(self) -> Path:
        """Within the home: the file that says what the stock is made of."""
        return Path("cache", "orders", f"holder-{self.holder_id}", f"{self.task}.pickle")


@dataclass(frozen=True)
class Bench:
    """How a task reaches the home's files. This one shares the coordinator's disk."""

    folder: Path
    checks: CheckSettings

    keeps_impressions = True

    def open_home(self) -> Home:
        home = Home(self.folder)
        home.settings = Settings(checks=self.checks)
        return home

    def order(self, home: Home, ticket: Ticket) -> "tuple[Ticket, Cast]":
        """The ticket may be a newer one."""
        order: tuple[Ticket, Cast] = pickle.loads((home.folder / ticket.order_path).read_bytes())
        return order

    def read(self, home: Home, sha256: str) -> bytes:
        return home.files.read(sha256)


class Workshop:
    """A process has one, which all its threads share. It uses its home's files, and never the database."""

    def __init__(self, bench: Bench) -> None:
        self.home = bench.open_home()
        self.home.db.close()
        self._bench, self._opening = bench, threading.Lock()
        self._stocks: dict[tuple[int, Task], tuple[int, Stock]] = {}

    def stock(self, ticket: Ticket) -> "Stock":
        key = ticket.holder_id, ticket.task
        if (known := self._stocks.get(key)) and known[0] >= ticket.version:
            return known[1]
        del known
        with self._opening:
            if key not in self._stocks or self._stocks[key][0] < ticket.version:
                self._stocks.pop(key, None)  # frees the old index before the new one is read
                newest, cast = self._bench.order(self.home, ticket)
                self._stocks[key] = newest.version, self._open(ticket.task, cast)
            return self._stocks[key][1]

    def _open(self, task: Task, cast: "Cast") -> "Stock":
        from scheduler.rosters import open_memory, open_repertoire

        if self._bench.checks.method == "published":
            from scheduler.published import PublishedStocks

            with image_pool() as pool:
                published = PublishedStocks(self.home, pool)
                return published.open(cast.holder, cast.works) if task == Task.EXACT else published.repertoire(cast)
        if task == Task.EXACT:
            return self._catalogues.open(cast.holder, cast.works)
        return open_repertoire(cast, open_memory(self.home), self.home.files)

    @cached_property
    def _catalogues(self) -> "Catalogues":
        from scheduler.catalogues import Catalogues

        return Catalogues(self.home)


_workshops, _founding = lru_cache(1)(Workshop), threading.Lock()


def _workshop(bench: Bench) -> Workshop:
    with _founding:
        return _workshops(bench)


def check(bench: Bench, tickets: list[Ticket], job: Job, carried: dict[str, bytes]) -> Checked:
    """`carried` holds files that were sent along with the job."""
    from scheduler.jobs import run_job

    workshop = _workshop(bench)
    stocks = [workshop.stock(ticket) for ticket in tickets]

    def read(sha256: str) -> bytes:
        return carried.get(sha256) or bench.read(workshop.home, sha256)

    with watchdog(bench.checks.page_seconds) as alive:
        return run_job(job, stocks, read, alive, bench.keeps_impressions)


def stock_up(bench: Bench, tickets: list[Ticket]) -> None:
    for ticket in tickets:
        _workshop(bench).stock(ticket)


def stamp_of(home: Home, holder: Holder, task: Task) -> object:
    """Changes whenever the stock should."""
    return holder.newest_work, home.works.stamp(holder), task == Task.LIKENESS and home.characters.stamp(holder)


def has_model(folder: Path) -> bool:
    from scheduler.studying import memory_if_any

    with Home(folder) as home:
        return memory_if_any(home) is not None


def prepare(bench: Bench, ticket: Ticket) -> object:
    """On the coordinator's machine: writes the order and brings the caches up to date. Returns the stock's stamp."""
    from scheduler.rosters import Cast, open_memory
    from scheduler.studying import study

    with bench.open_home() as home:
        holder = home.holders.numbered(ticket.holder_id)
        if ticket.task == Task.LIKENESS and bench.checks.method == "default":
            with image_pool() as pool:
                list(study(home, holder, open_memory(home), pool))
        stamp = stamp_of(home, holder, ticket.task)
        cast = Cast.of(home, holder) if ticket.task == Task.LIKENESS else Cast(holder, home.works.all(holder), [], [])
    with replacing(bench.folder / ticket.order_path, durable=False) as draft:
        draft.write_bytes(pickle.dumps((ticket, cast)))
    stock_up(bench, [ticket])
    return stamp
