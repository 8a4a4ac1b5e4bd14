"""How a crawl treats each host: robots.txt by RFC 9309, a steady pace, and backing off when asked to."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from ipaddress import ip_address
from urllib.parse import urlsplit

from protego import Protego
from scrapy import Request
from scrapy.http import Response

from casebook.database import utc_now
from casebook.visits import Outcome
from crawler.challenges import is_challenge
from crawler.plan import ROBOT_NAME, NoAnswer, Plan

ROBOTS_BYTES = 512 * 1024  # the RFC asks that at least this much be read
FIRST_PAUSE, LONGEST_PAUSE = 1.0, 60.0  # seconds; a host that wants more is left until the next crawl
LONGEST_REST = timedelta(days=7)
MOST_REFUSALS = 4  # in a row, of requests sent after the last pause
MOST_FAILURES = 20
MOST_DELAY = 10.0  # seconds between requests that refusals can slow a crawl to


@dataclass
class Host:
    robots: "asyncio.Task[Protego]"
    delay: float
    next_turn: float = 0
    paused_until: float = 0
    refusals: int = 0
    failures: int = 0
    closed: NoAnswer | None = None


class Politeness:
    def __init__(self, plan: Plan, fetch_robots: Callable[[str], Awaitable[Response]], deadline: float) -> None:
        self._plan, self._fetch_robots, self._deadline = plan, fetch_robots, deadline
        self._hosts: dict[str, Host] = {}
        self.resting_until: datetime | None = None

    async def sitemaps(self, url: str) -> list[str]:
        return list((await self._host(url).robots).sitemaps)

    def is_closed(self, url: str) -> bool:
        return self._host(url).closed is not None

    @property
    def was_turned_away(self) -> bool:
        return any(
            host.closed and host.closed.outcome == Outcome.BLOCKED and host.refusals for host in self._hosts.values()
        )

    def close(self) -> None:
        for host in self._hosts.values():
            host.robots.cancel()

    async def wait_turn(self, request: Request) -> None:
        """Raises `NoAnswer` if the request may not be sent."""
        host = self._host(request.url)
        if not (await asyncio.shield(host.robots)).can_fetch(request.url, ROBOT_NAME):
            raise NoAnswer(Outcome.FORBIDDEN, "robots.txt forbids it")
        while not host.closed and (wait := max(host.next_turn, host.paused_until) - time.monotonic()) > 0:
            if time.monotonic() + wait > self._deadline:
                raise NoAnswer(Outcome.POSTPONED, "the crawl's time is spent")
            await asyncio.sleep(wait)
        if host.closed:
            raise NoAnswer(host.closed.outcome, host.closed.detail)
        request.meta["sent_at"] = time.monotonic()
        host.next_turn = time.monotonic() + host.delay

    def note_answer(self, url: str) -> None:
        host = self._host(url)
        host.refusals = host.failures = 0

    def note_failure(self, url: str, failure: NoAnswer) -> None:
        host = self._host(url)
        host.failures += 1
        if host.failures >= MOST_FAILURES:
            host.closed = failure

    def note_refusal(self, request: Request, response: Response) -> None:
        """For a 429 or 503: pause the whole host, and go on more slowly."""
        host, asked = self._host(request.url), retry_after(response, utc_now())
        if request.meta["sent_at"] >= host.paused_until:  # replies that were under way together count once
            host.refusals += 1
            host.delay = max(host.delay, min(MOST_DELAY, host.delay * 1.5))
        pause = FIRST_PAUSE * 2 ** (host.refusals - 1) if asked is None else asked
        host.paused_until = max(host.paused_until, time.monotonic() + pause)
        if pause > LONGEST_PAUSE or host.refusals >= MOST_REFUSALS:
            host.closed = NoAnswer(
                outcome_of(response.status), f"it answers HTTP {response.status}, and was left to rest"
            )
            self._rest(asked)

    def _rest(self, seconds: float | None) -> None:
        if seconds:
            self.resting_until = utc_now() + timedelta(seconds=min(seconds, LONGEST_REST.total_seconds()))

    def _host(self, url: str) -> Host:
        origin = "{}://{}".format(*urlsplit(url))
        if origin not in self._hosts:
            self._hosts[origin] = Host(
                asyncio.create_task(self._read_robots(origin)), self._plan.settings.delay_seconds
            )
        return self._hosts[origin]

    async def _read_robots(self, origin: str) -> Protego:
        """A missing file allows everything. One that can't be had just now allows nothing."""
        host = self._hosts[origin]
        try:
            response = await self._fetch_robots(f"{origin}/robots.txt")
        except NoAnswer as failure:
            host.closed = failure
            return Protego.parse("")
        if response.status >= 500 or response.status == 429:
            outcome = Outcome.BLOCKED if is_challenge(response) else outcome_of(response.status)
            host.closed = NoAnswer(outcome, f"its robots.txt answers HTTP {response.status}, so nothing may be fetched")
            self._rest(retry_after(response, utc_now()))
        rules = Protego.parse(
            response.body[:ROBOTS_BYTES].decode("utf-8-sig", "replace") if response.status < 300 else ""
        )
        own_machine = ip_address(response.meta["wire"].address).is_loopback
        host.delay = max(0 if own_machine else host.delay, rules.crawl_delay(ROBOT_NAME) or 0)
        host.next_turn = time.monotonic() + host.delay
        return rules


def outcome_of(status: int) -> Outcome:
    """Of a reply that brought no content."""
    if status in (404, 410):
        return Outcome.GONE
    return Outcome.BLOCKED if status in (401, 402, 403, 407, 429, 451) else Outcome.FAILED


def retry_after(response: Response, now: datetime) -> float | None:
    """The seconds that the header asks for, as a number or a date."""
    text = (response.headers.get("Retry-After") or b"").decode("latin-1").strip()
    if text.isdecimal():
        return float(text)
    try:
        moment = parsedate_to_datetime(text)
    except ValueError:
        return None
    return max(0, (moment.replace(tzinfo=moment.tzinfo or UTC) - now).total_seconds())
