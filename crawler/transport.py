"""Scrapy's download handler: HTTP(S) through guarded sockets, with the reply left exactly as it was sent."""

from dataclasses import dataclass
from datetime import datetime
from http.cookies import SimpleCookie
from urllib.parse import urlsplit

import aiohttp
from scrapy import Request
from scrapy.core.downloader.handlers.base import BaseDownloadHandler
from scrapy.http import Headers, Response
from yarl import URL

from casebook.database import utc_now
from casebook.visits import Outcome
from crawler.guard import REFUSAL, guarded_sockets
from crawler.plan import USER_AGENT, NoAnswer, Plan
from crawler.urls import host_of

LONGEST_SILENCE = 30  # seconds
LONGEST_HEADER = 65_536


@dataclass(frozen=True)
class Wire:
    """A reply before anything is decompressed."""

    headers: list[list[str]]
    body: bytes
    address: str
    received_at: datetime


class _Reply(aiohttp.ClientResponse):
    """Notes the server's address while the connection is still held; a short reply releases it at once."""

    address = ""

    async def start(self, connection: aiohttp.connector.Connection) -> aiohttp.ClientResponse:
        if connection.transport and (peer := connection.transport.get_extra_info("peername")):
            self.address = peer[0]
        return await super().start(connection)


class Transport:
    """One crawl's connections and cookies."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._jar = aiohttp.CookieJar(unsafe=True, quote_cookie=False)  # "unsafe" only admits hosts that are addresses
        for cookie in plan.cookies:
            self._jar.update_cookies(SimpleCookie(cookie["line"]), URL.build(scheme="https", host=cookie["domain"]))
        self._sessions = {allow_private: self._session(allow_private) for allow_private in (False, True)}
        self._private_host = urlsplit(plan.scope.start).hostname if plan.scope.rules.allow_private else None

    def _session(self, allow_private: bool) -> aiohttp.ClientSession:
        limit = self._plan.settings.timeout_seconds
        silence = min(limit, LONGEST_SILENCE)
        resolver = aiohttp.ThreadedResolver()  # the system's, so that names mean what they do to other programs
        return aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(socket_factory=guarded_sockets(allow_private), resolver=resolver),
            cookie_jar=self._jar,
            headers={"User-Agent": USER_AGENT},
            timeout=aiohttp.ClientTimeout(total=limit, sock_connect=silence, sock_read=silence),
            auto_decompress=False,
            response_class=_Reply,
            max_field_size=LONGEST_HEADER,
        )

    @property
    def cookies(self) -> list[dict[str, str]]:
        return [{"domain": cookie["domain"], "line": cookie.OutputString()} for cookie in self._jar]

    async def close(self) -> None:
        for session in self._sessions.values():
            await session.close()

    async def send(self, request: Request) -> Response:
        try:
            return await self._exchange(request)
        except TimeoutError:
            raise NoAnswer(Outcome.FAILED, "the reply took too long") from None
        except aiohttp.ClientSSLError as error:
            raise NoAnswer(Outcome.FAILED, f"no secure connection ({error.os_error})") from None
        except aiohttp.ClientConnectorDNSError:
            raise NoAnswer(Outcome.FAILED, "the host name is not known") from None
        except (aiohttp.ClientError, OSError, ValueError) as error:
            if REFUSAL in str(error):
                raise NoAnswer(Outcome.PRIVATE, "it leads to a private or local address") from None
            raise NoAnswer(Outcome.FAILED, f"the connection failed ({error})", worth_retrying=True) from None

    async def _exchange(self, request: Request) -> Response:
        url = URL(request.url, encoded=True)  # or a signature's spelling could change
        headers = dict(request.headers.to_tuple_list())
        if referer := request.meta.get("referer"):
            headers["Referer"] = referer
        if host_of(request.url) in self._plan.scope.hosts:  # they may be secrets, which other hosts must not see
            headers |= self._plan.scope.rules.headers
        session = self._sessions[url.raw_host == self._private_host]
        async with session.request(
            request.method, url, data=request.body or None, headers=headers, allow_redirects=False
        ) as reply:
            body = await _body(reply, request.meta["download_maxsize"])
            pairs = [[name.decode("latin-1"), value.decode("latin-1")] for name, value in reply.raw_headers]
            request.meta["wire"] = Wire(pairs, body, getattr(reply, "address", ""), utc_now())
            return Response(request.url, reply.status, Headers(reply.raw_headers), body)


async def _body(reply: aiohttp.ClientResponse, most: int) -> bytes:
    too_large = NoAnswer(Outcome.FAILED, f"the reply is past the limit of {most / 10**6:g} MB")
    if (reply.content_length or 0) > most:
        raise too_large
    body = bytearray()
    async for chunk in reply.content.iter_any():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


class GuardedHandler(BaseDownloadHandler):
    async def download_request(self, request: Request) -> Response:
        transport: Transport = self.crawler.spider.transport  # type: ignore[union-attr]
        return await transport.send(request)
