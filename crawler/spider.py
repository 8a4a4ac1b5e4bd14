"""The Scrapy spider: it works through the visits that it is handed, within a budget."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Protocol

from scrapy import Spider
from scrapy.crawler import Crawler

from casebook.visits import Farewell, Outcome, Result, Role, Visit
from crawler.browser import Browser, find_chromium
from crawler.fetching import SCRAPY_SETTINGS, Fetcher
from crawler.plan import NoAnswer, Plan
from crawler.transport import Transport
from crawler.visiting import Visitor

VISITS_AT_ONCE = 8
IMAGES_PER_BATCH = 64
RECORD_SECONDS = 0.25

log = logging.getLogger("inkwatch.crawler")


class Itinerary(Protocol):
    """The coordinator's side of a crawl."""

    def take(self, most: int, images_only: bool) -> list[Visit]: ...

    def record(self, results: list[Result]) -> None: ...

    def rest_seconds(self) -> float:
        """How long to wait before more pages, so that the checks can catch up."""


class SiteSpider(Spider):
    """Keeps Scrapy's engine open while `crawl` sends requests through it. The frontier is not Scrapy's, whose own
    loses work when killed."""

    name = "inkwatch"
    transport: Transport
    fetcher: Fetcher
    ready: asyncio.Event
    finished: asyncio.Event

    async def start(self) -> AsyncIterator[Any]:
        self.ready.set()
        await self.finished.wait()
        return
        yield


async def crawl(plan: Plan, itinerary: Itinerary) -> Farewell:
    """Visits until nothing is left or a budget is spent. Cancelling it stops it at once."""
    deadline = time.monotonic() + 60 * plan.settings.minutes
    async with _connected(plan, deadline) as (visitor, transport):
        await _Tour(itinerary, visitor, deadline).run()
        politeness = visitor.fetcher.politeness
        return Farewell(transport.cookies, politeness.resting_until, politeness.was_turned_away)


async def screenshot(plan: Plan, url: str) -> bytes:
    """A JPEG of the page as it is now. Raises `NoAnswer`."""
    if not find_chromium(plan.settings.chromium):
        raise NoAnswer(Outcome.FAILED, "no browser is installed")
    async with _connected(plan, time.monotonic() + plan.settings.timeout_seconds) as (visitor, _):
        return await visitor.browser.photograph(await visitor.document_at(url))


@asynccontextmanager
async def _connected(plan: Plan, deadline: float) -> AsyncIterator[tuple[Visitor, Transport]]:
    crawler = Crawler(SiteSpider, SCRAPY_SETTINGS)
    transport, fetcher = Transport(plan), Fetcher(crawler, plan, deadline)
    browser, ready, finished = Browser(plan, fetcher), asyncio.Event(), asyncio.Event()
    engine = asyncio.create_task(
        crawler.crawl_async(transport=transport, fetcher=fetcher, ready=ready, finished=finished)
    )
    engine.add_done_callback(lambda _: ready.set())
    try:
        await ready.wait()
        if engine.done():
            engine.result()
        yield Visitor(plan, fetcher, browser), transport
    finally:
        finished.set()
        fetcher.politeness.close()
        await browser.close()
        await transport.close()
        await crawler.stop_async(mode="fast")
        await engine


class _Tour:
    """Keeps a few visits under way. It deals with the itinerary in batches, since each dealing is a transaction."""

    def __init__(self, itinerary: Itinerary, visitor: Visitor, deadline: float) -> None:
        self._itinerary, self._visitor, self._deadline = itinerary, visitor, deadline
        self._waiting: deque[Visit] = deque()
        self._results: list[Result] = []
        self._pages = 0
        self._rest = 0.0

    async def run(self) -> None:
        under_way: set[asyncio.Task[Result]] = set()
        recorded_at = time.monotonic()
        try:
            while (now := time.monotonic()) < self._deadline:
                if not self._waiting or now > recorded_at + RECORD_SECONDS:
                    self._record()
                    recorded_at = now
                while len(under_way) < VISITS_AT_ONCE and (visit := self._next_visit()):
                    rest = 0 if visit.role == Role.IMAGE else self._rest  # an image's signature may expire
                    under_way.add(asyncio.create_task(_guarded(self._visitor, visit, rest)))
                if not under_way:
                    break
                patience = self._deadline - now
                done, under_way = await asyncio.wait(under_way, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
                self._results += [task.result() for task in done]
        finally:
            for task in under_way:
                task.cancel()
        self._record()

    def _record(self) -> None:
        if self._results:
            self._itinerary.record(sorted(self._results, key=lambda result: result.visit.id))
            self._results = []

    def _next_visit(self) -> Visit | None:
        """None once nothing is left, a budget is spent, or the site has shut its door."""
        plan, fetcher = self._visitor.plan, self._visitor.fetcher
        if fetcher.bytes >= plan.settings.megabytes * 10**6:
            return None
        if self._pages and fetcher.politeness.is_closed(plan.scope.start):
            return None
        if not self._waiting:
            self._record()
            pages = min(VISITS_AT_ONCE, plan.settings.pages - self._pages)
            self._waiting += self._itinerary.take(IMAGES_PER_BATCH, True) or self._itinerary.take(pages, False)
            if taken := sum(visit.role != Role.IMAGE for visit in self._waiting):
                self._pages, self._rest = self._pages + taken, self._itinerary.rest_seconds()
        return self._waiting.popleft() if self._waiting else None


async def _guarded(visitor: Visitor, visit: Visit, rest: float) -> Result:
    """One strange page must not end the crawl, or every later one at the same place."""
    if rest:
        await asyncio.sleep(rest)
    try:
        return await visitor.visit(visit)
    except Exception as error:
        log.exception("Could not read %s", visit.url)
        return Result(visit, Outcome.FAILED, f"it could not be read ({error!r})")
