"""Renders pages that need JavaScript in the system's Chromium, if the extra `browser` is installed.

Chromium itself has no network. Each of its requests is made by the crawl's own `Fetcher` and handed back, so the
address guard, robots.txt and the pace all hold, for redirects too.
"""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from casebook.visits import Link, Outcome, Role
from crawler.document import Document, Found
from crawler.fetching import Fetcher
from crawler.media import media_in
from crawler.plan import USER_AGENT, NoAnswer, Plan
from crawler.reading import links_in, resolved

if TYPE_CHECKING:
    from playwright.async_api import Browser as Chromium
    from playwright.async_api import Page, Route

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge")
ARGUMENTS = (
    "--host-resolver-rules=MAP * ~NOTFOUND",  # this also stops literal addresses and WebSockets
    "--no-proxy-server",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
)
FETCHED_KINDS = ("document", "script", "xhr", "fetch", "stylesheet")
DROPPED_HEADERS = ("content-encoding", "content-length", "transfer-encoding", "set-cookie")
# Stands in for every image, which the crawl fetches afterwards. It has a page's size, so that lazy readers move on.
STAND_IN = '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="1200"/>'
WIDTH, SCREENSHOT_HEIGHT = 1280, 6000
CONTENT_HEIGHT = """() => [...document.querySelectorAll('body *')].reduce(
    (lowest, each) => Math.max(lowest, Math.ceil(each.getBoundingClientRect().bottom) + 20), 720)"""
QUIET_ROUNDS, ROUND_SECONDS = 6, 0.1
SCROLL = """() => {
    const scrollers = [document.scrollingElement, ...document.querySelectorAll('div, main, section')];
    return scrollers.filter(each => each && each.scrollHeight > each.clientHeight + 50).map(each => {
        const before = each.scrollTop;
        each.scrollBy({top: Math.min(each.clientHeight, innerHeight) * 0.9, behavior: 'instant'});
        return each.scrollTop > before;
    }).includes(true);
}"""


def find_chromium(named: Path | None) -> str | None:
    """None unless both the extra and a browser are installed."""
    programs = [named] if named else PROGRAMS
    return next(filter(None, map(shutil.which, map(str, programs))), None) if find_spec("playwright") else None


class Browser:
    """Starts on first use, and shows one page at a time."""

    def __init__(self, plan: Plan, fetcher: Fetcher) -> None:
        self._plan, self._fetcher = plan, fetcher
        self._program = find_chromium(plan.settings.chromium)
        self._chromium: Chromium | None = None
        self._turn, self._cleanup = asyncio.Lock(), AsyncExitStack()

    async def close(self) -> None:
        await self._cleanup.aclose()

    async def render(self, document: Document) -> list[Link]:
        """The links of the page once its scripts have run and it has been scrolled through. None without a browser."""
        if not self._program or document.role == Role.PROBE or document.data is not None:
            return []
        session = _Session(document, self._fetcher)
        async with self._page(session, height=3000) as page:
            return await session.read(page)

    async def photograph(self, document: Document) -> bytes:
        """The top of the page, with its images. A chapter can be far longer than any picture."""
        session = _Session(document, self._fetcher, with_images=True)
        async with self._page(session, height=SCREENSHOT_HEIGHT) as page:
            await session.load(page, scroll=False)
            height = min(SCREENSHOT_HEIGHT, await page.evaluate(CONTENT_HEIGHT))
            return await page.screenshot(
                type="jpeg", quality=85, clip={"x": 0, "y": 0, "width": WIDTH, "height": height}
            )

    @asynccontextmanager
    async def _page(self, session: "_Session", height: int) -> AsyncIterator["Page"]:
        from playwright.async_api import Error

        async with self._turn:
            try:
                chromium = self._chromium = self._chromium or await self._launch()
                context = await chromium.new_context(
                    user_agent=USER_AGENT, service_workers="block", viewport={"width": WIDTH, "height": height}
                )
                async with context, asyncio.timeout(self._plan.settings.timeout_seconds):
                    await context.route("**/*", session.answer)
                    yield await context.new_page()
            except (Error, TimeoutError) as error:
                cause = str(error).partition("\n")[0] or "it took too long"
                raise NoAnswer(Outcome.FAILED, f"the browser could not show it ({cause})") from None

    async def _launch(self) -> "Chromium":
        from playwright.async_api import async_playwright

        playwright = await self._cleanup.enter_async_context(async_playwright())
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # for whom Chromium's sandbox does not start
        chromium = await playwright.chromium.launch(
            executable_path=self._program, args=ARGUMENTS, chromium_sandbox=not is_root
        )
        return await self._cleanup.enter_async_context(chromium)


class _Session:
    """One page in the browser."""

    def __init__(self, document: Document, fetcher: Fetcher, with_images: bool = False) -> None:
        self._document, self._fetcher = document, fetcher
        self._kinds = (*FETCHED_KINDS, "image", "font") if with_images else FETCHED_KINDS
        self._images: dict[str, None] = {}
        self._under_way = self._answered = 0

    async def load(self, page: "Page", scroll: bool) -> None:
        await page.goto(self._document.url, timeout=0)
        quiet = 0
        while quiet < QUIET_ROUNDS:
            answered, moved = self._answered, scroll and await page.evaluate(SCROLL)
            await asyncio.sleep(ROUND_SECONDS)
            quiet = 0 if moved or self._under_way or answered != self._answered else quiet + 1

    async def read(self, page: "Page") -> list[Link]:
        await self.load(page, scroll=True)
        shown = links_in(replace(self._document, text=await page.content()))
        # A reader may drop images that have scrolled away, or draw them on a canvas.
        asked_for = resolved((Found(url, Role.IMAGE) for url in self._images), self._document)
        shown_images = sum(link.role == Role.IMAGE for link in shown)
        return [*shown, *asked_for] if shown_images >= len(asked_for) else [*asked_for, *shown]

    async def answer(self, route: "Route") -> None:
        from playwright.async_api import Error

        self._under_way += 1
        with suppress(Error):  # the page may have closed meanwhile
            await self._answer(route)
        self._under_way -= 1
        self._answered += 1

    async def _answer(self, route: "Route") -> None:
        request = route.request
        if request.resource_type == "document" and request.url == self._document.url:
            return await route.fulfill(body=self._document.text, content_type="text/html; charset=utf-8")
        if request.resource_type == "image" and "image" not in self._kinds:
            self._images[request.url] = None
            return await route.fulfill(body=STAND_IN, content_type="image/svg+xml")
        if request.resource_type not in self._kinds or request.method not in ("GET", "POST"):
            return await route.abort()
        headers = {name: value for name, value in request.headers.items() if name not in ("cookie", "referer")}
        body = (request.post_data_buffer or b"") if request.method == "POST" else None
        try:
            response = await self._fetcher.fetch(request.url, headers, body, referer=self._document.url)
        except NoAnswer:
            return await route.abort()
        if 300 <= response.status < 400:
            return await route.abort()
        if media_in(response.body, request.url):
            self._images[request.url] = None
        kept = {name: value for name, value in response.meta["wire"].headers if name.lower() not in DROPPED_HEADERS}
        return await route.fulfill(status=response.status, headers=kept, body=response.body)
