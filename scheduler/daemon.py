"""The daemon. All work to do is rows in the casebook; each tick starts whatever is due and not yet under way."""

import asyncio
import logging
import signal
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from importlib.util import find_spec

from filelock import FileLock, Timeout

from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Health, Holder, Site
from casebook.troubles import CLUSTER
from crawler.urls import host_of
from scheduler.alerts import queue_alerts
from scheduler.backlog import Backlog
from scheduler.crawling import crawl_site
from scheduler.digests import issue_digest
from scheduler.folders import scan_folders
from scheduler.intake import sweep_uploads, take_in
from scheduler.mailing import send_outbox
from scheduler.reporting import write_stale_reports
from scheduler.storage import has_room, keep_within_cap, lack_of_room
from scheduler.timetable import is_digest_due, is_letter_due, is_overdue, is_resting, sites_due
from scheduler.workers import Workers

TICK_SECONDS = 1
PAUSE_AFTER_FAULT, TIDY_EVERY, STALLED_AFTER = 60, 30, 120  # seconds, by a clock that nobody can set
PROBE_SECONDS = 1  # `inkwatch status` holds the lock for a moment

log = logging.getLogger("inkwatch")


class Daemon:
    def __init__(self, home: Home, workers: Workers) -> None:
        self._home, self._workers, self._backlog = home, workers, Backlog(home, workers)
        self._settings = home.settings.crawl
        self._crawls: dict[str, asyncio.Task[None]] = {}  # by host, which gets one crawl at a time
        self._chores: dict[str, asyncio.Task[None]] = {}
        self._not_before: dict[str, float] = {}
        self._ticked_at = time.monotonic()
        self._may_be_over_cap = True
        self.faults = 0

    def is_ticking(self) -> bool:
        return time.monotonic() < self._ticked_at + STALLED_AFTER

    async def run_until_cancelled(self) -> None:
        try:
            while True:
                self._start(self._chores, "the timetable", self._tick)
                await asyncio.sleep(TICK_SECONDS)
        finally:
            await self._stop()

    async def run_once(self) -> None:
        """Crawls every site, due or not, then checks and reports."""
        waiting = {site.id: site for site in self._home.sites.watched()}
        for site in [site for site in waiting.values() if is_resting(site, utc_now())]:
            log.info("%s asked to be left alone until %s.", site.url, f"{site.resting_until:%Y-%m-%d %H:%M} UTC")
            del waiting[site.id]
        try:
            await self._tidy()
            await take_in(self._home)
            while waiting or self._crawls:
                if not self._has_room():
                    raise InkwatchError(lack_of_room(self._home))
                self._start(self._chores, "tidying", self._tidy, rest=TIDY_EVERY)
                for site in self._start_crawls(list(waiting.values())):
                    del waiting[site.id]
                self._start(self._chores, "checks", self._backlog.work_off)
                if self._crawls:
                    await asyncio.wait(self._crawls.values(), timeout=TICK_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*self._chores.values())
            await self._backlog.work_off()
            await self._follow_up_and_report()
            await self._tidy()
            queue_alerts(self._home, utc_now())
        finally:
            await self._stop()

    async def _tick(self) -> None:
        if self._has_room():
            self._start_crawls(sites_due(self._home.sites.watches(), utc_now()))
        if self._home.intakes.waiting():
            self._start(self._chores, "enrolling", partial(take_in, self._home))
        self._start(self._chores, "tidying", self._tidy, rest=TIDY_EVERY)
        self._start(self._chores, "checks", self._backlog.work_off)
        self._start(self._chores, "reports", self._follow_up_and_report)
        self._start(self._chores, "digests", self._write_digests)
        self._start(self._chores, "mail", self._mail)
        self._ticked_at = time.monotonic()

    def _has_room(self) -> bool:
        if not (room := has_room(self._home)):
            for crawl in self._crawls.values():
                crawl.cancel()
        return room

    def _start_crawls(self, sites: list[Site]) -> list[Site]:
        return [
            site
            for site in sites
            if len(self._crawls) < self._settings.sites_at_once
            and self._start(self._crawls, host_of(site.url), partial(self._crawl, site), name=site.url)
        ]

    def _start(
        self,
        running: dict[str, asyncio.Task[None]],
        key: str,
        job: Callable[[], Awaitable[None]],
        name: str = "",
        rest: float = 0,
    ) -> bool:
        """Starts the job unless its key is taken or it is resting. A fault pauses that job alone."""
        name = name or key

        async def run() -> None:
            try:
                await job()
                self._not_before[name] = time.monotonic() + rest
            except Exception as error:
                is_plain = isinstance(error, InkwatchError | OSError | sqlite3.OperationalError)
                log.error("A fault stopped %s, which will be tried again: %s", name, error, exc_info=not is_plain)
                self._not_before[name] = time.monotonic() + PAUSE_AFTER_FAULT
                self.faults += 1

        if key in running or time.monotonic() < self._not_before.get(name, 0):
            return False
        running[key] = asyncio.create_task(run())
        running[key].add_done_callback(lambda _: running.pop(key))  # also if it is cancelled before it begins
        return True

    async def _stop(self) -> None:
        tasks = [*self._crawls.values(), *self._chores.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _crawl(self, site: Site) -> None:
        health, detail = await crawl_site(
            self._home, site, self._settings, tasks=self._backlog.stocks.tasks, crawl=self._workers.crawl
        )
        self._may_be_over_cap = True
        log.log(
            logging.INFO if health == Health.OK else logging.WARNING,
            "%s: %s. %s %s",
            site.url,
            health,
            detail,
            health.advice,
        )

    async def _follow_up_and_report(self) -> None:
        home = self._home
        for site in home.sites.watched():
            if site.followed_crawl < site.finished_crawl == site.crawl:
                tasks = self._backlog.stocks.tasks
                if not home.checks.never_checked(site.id, tasks):
                    with home.db.transaction():
                        home.filing.follow_up(site, [kind for task in tasks for kind in task.kinds], utc_now())
        await write_stale_reports(home, self._workers.local)

    async def _tidy(self) -> None:
        await self._home.in_thread(scan_folders)
        if self._crawls or self._may_be_over_cap:
            self._may_be_over_cap = False
            await self._home.in_thread(sweep_uploads)
            await self._backlog.stocks.look_for_model()  # so that no image goes before all its checks have had it
            if not await self._home.in_thread(partial(keep_within_cap, tasks=self._backlog.stocks.tasks)):
                self._may_be_over_cap = True

    async def _write_digests(self) -> None:
        for holder in self._home.holders.all():
            if is_digest_due(holder, utc_now()) and not self._is_catching_up(holder):
                await issue_digest(self._home, holder.name, utc_now())

    async def _mail(self) -> None:
        queue_alerts(self._home, utc_now())
        if any(is_letter_due(letter, utc_now()) for letter in self._home.outbox.waiting()):
            await send_outbox(self._home, utc_now())

    def _is_catching_up(self, holder: Holder) -> bool:
        """After sleep or downtime, a digest waits for the crawls that are making up for it."""
        watches = self._home.sites.watches(holder)
        stale = [watch.site for watch in watches if is_overdue(watch, utc_now())]
        return any(host_of(site.url) in self._crawls for site in stale)


@contextmanager
def daemon_of(home: Home) -> Iterator[Daemon]:
    try:
        lock = FileLock(home.daemon_lock).acquire(timeout=PROBE_SECONDS)
    except Timeout:
        raise InkwatchError(f"another `inkwatch run` is already using {home.folder}") from None
    with lock, closing(_workers_of(home)) as workers:
        yield Daemon(home, workers)


def _workers_of(home: Home) -> Workers:
    home.troubles.note(CLUSTER, None)
    if not home.settings.cluster:
        return Workers(home)
    if not find_spec("distributed"):
        raise InkwatchError("the settings name a cluster, but the extra `cluster` is not installed")
    from scheduler.cluster.coordinator import ClusterWorkers

    return ClusterWorkers(home, home.settings.cluster)


async def until_signalled(job: Awaitable[None]) -> None:
    """Runs the job, and cancels it on SIGTERM or Ctrl-C."""
    task, loop = asyncio.ensure_future(job), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, where Ctrl-C cancels it anyway
            loop.add_signal_handler(number, task.cancel)
    with suppress(asyncio.CancelledError):
        await task
