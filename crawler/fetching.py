"""Sends one request through Scrapy's downloader, politely, until there is an answer or a reason for none."""

from typing import Any, Self

from scrapy import Request
from scrapy.crawler import Crawler
from scrapy.exceptions import DecompressionError, IgnoreRequest
from scrapy.http import Response

from casebook.visits import Outcome
from crawler.challenges import is_challenge
from crawler.plan import LARGEST_PAGE, NoAnswer, Plan
from crawler.politeness import Politeness
from crawler.urls import host_of

ATTEMPTS = 3
PAGE_HEADERS = {"Accept": "text/html,application/xhtml+xml,*/*;q=0.8"}
IMAGE_HEADERS = {"Accept": "image/*,*/*;q=0.8", "Accept-Encoding": "identity"}

_GUARDED = "crawler.transport.GuardedHandler"
# Whatever is not named here is off, such as the consoles, proxies from the environment, and `file:` URLs.
SCRAPY_SETTINGS = {
    "TWISTED_REACTOR_ENABLED": False,  # so that crawls can come and go in the daemon's own event loop
    "DOWNLOAD_HANDLERS_BASE": {},  # without a reactor, Scrapy writes unguarded HTTP and FTP handlers into this
    "DOWNLOAD_HANDLERS": {"http": _GUARDED, "https": _GUARDED, "ftp": None, "ftps": None},
    "DOWNLOADER_MIDDLEWARES_BASE": {
        "crawler.fetching.Gate": 100,
        "scrapy.downloadermiddlewares.httpcompression.HttpCompressionMiddleware": 590,
        "scrapy.downloadermiddlewares.redirect.RedirectMiddleware": 600,
    },
    "SPIDER_MIDDLEWARES_BASE": {"scrapy.spidermiddlewares.referer.RefererMiddleware": 700},  # redirects ask for it
    "EXTENSIONS_BASE": {},
    "CONCURRENT_REQUESTS_PER_DOMAIN": 16,  # the spider's workers and `Politeness` set the real limits
    "RESPONSE_MAX_ACTIVE_SIZE": 0,
    "REDIRECT_MAX_TIMES": 10,
    "DOWNLOADER_MIDDLEWARE_RESPONSE_EXCEPTIONS": True,  # the other way is deprecated
    "DOWNLOAD_WARNSIZE": 0,
    "LOG_ENABLED": False,
    "LOG_INSTALL_ROOT_HANDLER": False,
    "STATS_DUMP": False,
}


class Fetcher:
    def __init__(self, crawler: Crawler, plan: Plan, deadline: float) -> None:
        self._crawler, self._plan = crawler, plan
        self.politeness = Politeness(plan, lambda url: self.fetch(url, is_robots=True), deadline)
        self.bytes = 0

    async def fetch(
        self, url: str, headers: dict[str, str] = PAGE_HEADERS, body: str | bytes | None = None, **meta: Any
    ) -> Response:
        """Raises `NoAnswer`. `meta` may hold a `referer`, a `download_maxsize`, and `stay_on_site`."""
        request = Request(url, method="GET" if body is None else "POST", headers=headers, body=body)
        for _ in range(ATTEMPTS - 1):
            try:
                response = await self._once(request, meta)
            except NoAnswer as failure:
                if not failure.worth_retrying:
                    raise
            else:
                if response.status not in (429, 500, 502, 503, 504) or meta.get("is_robots") or is_challenge(response):
                    return response
        return await self._once(request, meta)

    async def _once(self, template: Request, meta: dict[str, Any]) -> Response:
        assert self._crawler.engine
        try:
            response = await self._crawler.engine.download_async(
                template.replace(meta={"download_maxsize": LARGEST_PAGE, **meta})
            )
        except NoAnswer:
            raise
        except (IgnoreRequest, DecompressionError, ValueError) as error:  # too many redirects, or a compression bomb
            raise NoAnswer(Outcome.FAILED, str(error)) from None
        self.bytes += len(response.body)
        return response

    async def admit(self, request: Request) -> None:
        """Runs for each hop of a redirect."""
        if request.meta.get("stay_on_site") and host_of(request.url) not in self._plan.scope.hosts:
            raise NoAnswer(Outcome.MOVED, request.url)
        if not request.meta.get("is_robots"):
            await self.politeness.wait_turn(request)


class Gate:
    """The downloader middleware that puts every request and reply before the spider's `Fetcher`."""

    def __init__(self, crawler: Crawler) -> None:
        self._crawler = crawler

    @classmethod
    def from_crawler(cls, crawler: Crawler) -> Self:
        return cls(crawler)

    @property
    def _fetcher(self) -> Fetcher:
        return self._crawler.spider.fetcher  # type: ignore[union-attr, no-any-return]

    async def process_request(self, request: Request) -> None:
        request.meta.pop("sent_at", None)
        await self._fetcher.admit(request)

    def process_response(self, request: Request, response: Response) -> Response:
        if "sent_at" in request.meta:
            if response.status == 429 or (response.status == 503 and not is_challenge(response)):
                self._fetcher.politeness.note_refusal(request, response)
            else:
                self._fetcher.politeness.note_answer(request.url)
        return response

    def process_exception(self, request: Request, exception: Exception) -> None:
        if "sent_at" in request.meta and isinstance(exception, NoAnswer):
            self._fetcher.politeness.note_failure(request.url, exception)
