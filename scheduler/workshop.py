"""The worker's side of checking, on this machine or another: it keeps each holder's stock, and runs jobs against it."""

import pickle
import threading
from dataclasses import dataclass
from functools import lru_cache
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
    from scheduler.casts import Cast
    from scheduler.stockroom import Stock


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
        from scheduler.stockroom import Stockroom

        self.home = bench.open_home()
        self.home.db.close()
        self._bench, self._stockroom, self._ordering = bench, Stockroom(self.home), threading.Lock()
        self._orders: dict[tuple[int, Task], tuple[Ticket, Cast]] = {}

    def stock(self, ticket: Ticket) -> "Stock":
        key = ticket.holder_id, ticket.task
        with self._ordering:
            if key not in self._orders or self._orders[key][0].version < ticket.version:
                self._orders[key] = self._bench.order(self.home, ticket)
            return self._stockroom.stock(self._bench.checks.method, ticket.task, self._orders[key][1])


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
    from scheduler.casts import Cast
    from scheduler.rosters import open_memory
    from scheduler.studying import study

    with bench.open_home() as home:
        holder = home.holders.numbered(ticket.holder_id)
        if ticket.task == Task.LIKENESS and bench.checks.uses_model:
            with image_pool() as pool:
                list(study(home, holder, open_memory(home), pool))
        stamp = stamp_of(home, holder, ticket.task)
        cast = Cast.of(home, holder, ticket.task)
    with replacing(bench.folder / ticket.order_path, durable=False) as draft:
        draft.write_bytes(pickle.dumps((ticket, cast)))
    stock_up(bench, [ticket])
    return stamp
