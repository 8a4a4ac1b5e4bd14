"""The Scrapy spider: it works through the visits that it is handed, within a budget."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from typing import Any, Protocol

from scrapy import Spider
from scrapy.crawler import Crawler

from casebook.visits import Farewell, Outcome, Result, Role, Visit
from crawler.browser import Browser
from crawler.fetching import SCRAPY_SETTINGS, Fetcher
from crawler.plan import Plan
from crawler.transport import Transport
from crawler.visiting import Visitor

VISITS_AT_ONCE = 8

log = logging.getLogger("inkwatch.crawler")


class Itinerary(Protocol):
    """The coordinator's side of a crawl."""

    def take(self, most: int, images_only: bool) -> list[Visit]: ...

    def record(self, results: list[Result]) -> None: ...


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
    crawler = Crawler(SiteSpider, SCRAPY_SETTINGS)
    transport, fetcher = Transport(plan), Fetcher(crawler, plan, deadline)
    browser, ready, finished = Browser(plan, fetcher), asyncio.Event(), asyncio.Event()
    engine = asyncio.create_task(
        crawler.crawl_async(transport=transport, fetcher=fetcher, ready=ready, finished=finished)
    )
    engine.add_done_callback(lambda _: ready.set())
    try:
        await ready.wait()
        if not engine.done():
            await _work_through(itinerary, Visitor(plan, fetcher, browser), deadline)
        return Farewell(transport.cookies, fetcher.politeness.resting_until, fetcher.politeness.was_turned_away)
    finally:
        finished.set()
        fetcher.politeness.close()
        await browser.close()
        await transport.close()
        await crawler.stop_async(mode="fast")
        await engine


async def _work_through(itinerary: Itinerary, visitor: Visitor, deadline: float) -> None:
    settings, fetcher = visitor.plan.settings, visitor.fetcher
    under_way: set[asyncio.Task[Result]] = set()
    pages = 0
    try:
        while time.monotonic() < deadline:
            has_budget = fetcher.bytes < settings.megabytes * 10**6
            if has_budget and not (pages and fetcher.politeness.is_closed(visitor.plan.scope.start)):
                room, pages_left = VISITS_AT_ONCE - len(under_way), settings.pages - pages
                for visit in itinerary.take(min(room, pages_left) if pages_left else room, images_only=not pages_left):
                    pages += visit.role != Role.IMAGE
                    under_way.add(asyncio.create_task(_guarded(visitor, visit)))
            if not under_way:
                return
            patience = deadline - time.monotonic()
            done, under_way = await asyncio.wait(under_way, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
            results = sorted((task.result() for task in done), key=lambda result: result.visit.id)
            itinerary.record(results)
    finally:
        for task in under_way:
            task.cancel()


async def _guarded(visitor: Visitor, visit: Visit) -> Result:
    """One strange page must not end the crawl, or every later one at the same place."""
    try:
        return await visitor.visit(visit)
    except Exception as error:
        log.exception("Could not read %s", visit.url)
        return Result(visit, Outcome.FAILED, f"it could not be read ({error!r})")
