"""The daemon. All work to do is rows in the casebook; each tick starts whatever is due and not yet under way."""

import asyncio
import logging
import signal
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import partial

from apscheduler.schedulers.asyncio import AsyncIOScheduler
from filelock import FileLock, Timeout

from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Health, Holder, Site
from crawler.urls import host_of
from scheduler.backlog import Backlog
from scheduler.crawling import crawl_site
from scheduler.digests import issue_digest
from scheduler.mailing import send_outbox
from scheduler.pool import image_pool
from scheduler.reporting import write_stale_reports
from scheduler.timetable import is_digest_due, is_overdue, is_resting, sites_due

TICK_SECONDS = 1
PAUSE_AFTER_FAULT = timedelta(minutes=1)

log = logging.getLogger("inkwatch")


class Daemon:
    def __init__(self, home: Home, pool: Executor) -> None:
        self._home, self._pool, self._backlog = home, pool, Backlog(home, pool)
        self._settings = home.settings.crawl
        self._crawls: dict[str, asyncio.Task[None]] = {}  # by host, which gets one crawl at a time
        self._chores: dict[str, asyncio.Task[None]] = {}
        self._paused: dict[str, datetime] = {}
        self.faults = 0

    async def run_until_cancelled(self) -> None:
        ticks = AsyncIOScheduler(timezone=UTC)
        ticks.add_job(self._tick, "interval", seconds=TICK_SECONDS, next_run_time=utc_now(), misfire_grace_time=None)
        ticks.start()
        try:
            await asyncio.Event().wait()
        finally:
            ticks.pause()
            ticks.shutdown(wait=False)
            await self._stop()

    async def run_once(self) -> None:
        """Crawls every site, due or not, then checks and reports."""
        waiting = {site.id: site for site in self._home.sites.watched()}
        for site in [site for site in waiting.values() if is_resting(site, utc_now())]:
            log.info("%s asked to be left alone until %s.", site.url, f"{site.resting_until:%Y-%m-%d %H:%M} UTC")
            del waiting[site.id]
        try:
            while waiting or self._crawls:
                for site in self._start_crawls(list(waiting.values())):
                    del waiting[site.id]
                self._start(self._chores, "checks", self._backlog.work_off)
                if self._crawls:
                    await asyncio.wait(self._crawls.values(), timeout=TICK_SECONDS, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*self._chores.values())
            await self._backlog.work_off()
            await self._follow_up_and_report()
        finally:
            await self._stop()

    async def _tick(self) -> None:
        self._start_crawls(sites_due(self._home.sites.watches(), utc_now()))
        self._start(self._chores, "checks", self._backlog.work_off)
        self._start(self._chores, "reports", self._follow_up_and_report)
        self._start(self._chores, "mail", self._mail)

    def _start_crawls(self, sites: list[Site]) -> list[Site]:
        return [
            site
            for site in sites
            if len(self._crawls) < self._settings.sites_at_once
            and self._start(self._crawls, host_of(site.url), partial(self._crawl, site), name=site.url)
        ]

    def _start(
        self, running: dict[str, asyncio.Task[None]], key: str, job: Callable[[], Awaitable[None]], name: str = ""
    ) -> bool:
        """Starts the job unless its key is taken. A fault pauses that job alone."""
        name = name or key

        async def run() -> None:
            try:
                await job()
            except Exception:
                log.exception("A fault stopped %s; it will be tried again.", name)
                self._paused[name] = utc_now() + PAUSE_AFTER_FAULT
                self.faults += 1
            finally:
                del running[key]

        if key in running or (name in self._paused and utc_now() < self._paused[name]):
            return False
        running[key] = asyncio.create_task(run())
        return True

    async def _stop(self) -> None:
        tasks = [*self._crawls.values(), *self._chores.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _crawl(self, site: Site) -> None:
        health, detail = await crawl_site(self._home, site, self._settings)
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
                if not any(home.checks.awaits_first_check(site.id, task) for task in tasks):
                    with home.db.transaction():
                        home.filing.follow_up(site, [kind for task in tasks for kind in task.kinds], utc_now())
        await write_stale_reports(home, self._pool)

    async def _mail(self) -> None:
        for holder in self._home.holders.all():
            if is_digest_due(holder, utc_now()) and not self._is_catching_up(holder):
                await issue_digest(self._home, holder.name, utc_now())
        if self._home.outbox.waiting(utc_now()):
            await send_outbox(self._home, utc_now())

    def _is_catching_up(self, holder: Holder) -> bool:
        """After sleep or downtime, a digest waits for the crawls that are making up for it."""
        watches = self._home.sites.watches(holder)
        stale = [watch.site for watch in watches if is_overdue(watch, utc_now())]
        return any(host_of(site.url) in self._crawls for site in stale)


@contextmanager
def daemon_of(home: Home) -> Iterator[Daemon]:
    try:
        lock = FileLock(home.folder / "daemon.lock").acquire(timeout=0)
    except Timeout:
        raise InkwatchError(f"another `inkwatch run` is already using {home.folder}") from None
    with lock, image_pool() as pool:
        yield Daemon(home, pool)


async def until_signalled(job: Awaitable[None]) -> None:
    """Runs the job, and cancels it on SIGTERM or Ctrl-C."""
    task, loop = asyncio.ensure_future(job), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        with suppress(NotImplementedError):  # on Windows, where Ctrl-C cancels it anyway
            loop.add_signal_handler(number, task.cancel)
    with suppress(asyncio.CancelledError):
        await task
