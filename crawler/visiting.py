"""Makes one visit: fetches the URL, and says what was there."""

import gzip
import io
import time
import zlib
from dataclasses import dataclass, replace

from scrapy.http import Response
from w3lib.encoding import html_to_unicode

from casebook.files import sha256_of
from casebook.records import Capture
from casebook.visits import Link, Outcome, Result, Role, Visit
from crawler.browser import Browser
from crawler.challenges import is_challenge
from crawler.document import Call, Document, Found
from crawler.extractors import COMPLETERS
from crawler.fetching import IMAGE_HEADERS, PAGE_HEADERS, Fetcher
from crawler.media import media_in
from crawler.plan import LARGEST_PAGE, NoAnswer, Plan
from crawler.politeness import outcome_of
from crawler.reading import asks_for_login, links_in, needs_javascript, resolved
from crawler.urls import has_expired, is_signed, names_artwork

CALL_HEADERS = {"X-Requested-With": "XMLHttpRequest", "Content-Type": "application/x-www-form-urlencoded"}


@dataclass(frozen=True)
class Visitor:
    plan: Plan
    fetcher: Fetcher
    browser: Browser

    async def visit(self, visit: Visit) -> Result:
        try:
            return await self._visit(visit)
        except NoAnswer as failure:
            return Result(visit, failure.outcome, failure.detail)

    async def _visit(self, visit: Visit) -> Result:
        if visit.referer and self.plan.scope.has_dropped(visit.url, visit.role):
            return Result(visit, Outcome.IGNORED, "the site's rules leave it out")
        is_image = visit.role == Role.IMAGE
        validators = {"If-None-Match": visit.etag, "If-Modified-Since": visit.last_modified}
        response = await self.fetcher.fetch(
            visit.url,
            (IMAGE_HEADERS if is_image else PAGE_HEADERS)
            | {name: value for name, value in validators.items() if value},
            referer=visit.referer,
            stay_on_site=not is_image and not self.plan.follow_moves,
            download_maxsize=int(self.plan.settings.file_megabytes * 10**6),
        )
        if response.status == 304:
            return Result(visit, Outcome.UNCHANGED)
        if outcome_of(response.status) == Outcome.GONE and _may_have_expired(visit):
            raise NoAnswer(Outcome.FAILED, f"it answers HTTP {response.status}, but its signature may have run out")
        _require_content(response)
        result = _captured(visit, response)
        if media := media_in(response.body, visit.url):
            return replace(result, media=media)
        if is_image:
            return _not_an_image(visit, response)
        if len(body := _unzipped(response.body)) > LARGEST_PAGE:
            raise NoAnswer(Outcome.FAILED, f"the page is past the limit of {LARGEST_PAGE // 10**6} MB")
        document = self._document(response, body, visit.role)
        if "\0" in document.text[:1_000]:
            return Result(visit, Outcome.IGNORED, "neither a page nor artwork")
        return await self._read(result, document)

    async def document_at(self, url: str) -> Document:
        response = await self.fetcher.fetch(url, stay_on_site=True)
        _require_content(response)
        if media_in(response.body, url):
            raise NoAnswer(Outcome.IGNORED, "the address leads straight to the file")
        return self._document(response, response.body, Role.PAGE)

    def _document(self, response: Response, body: bytes, role: Role) -> Document:
        headers = {name.lower(): value for name, value in response.meta["wire"].headers}
        text = html_to_unicode(headers.get("content-type"), body)[1]
        return Document(response.url, text, role, self.plan.scope, headers)

    async def _read(self, result: Result, document: Document) -> Result:
        if document.url != result.visit.url and asks_for_login(document):
            raise NoAnswer(Outcome.BLOCKED, "it asks for a log-in")
        links = links_in(document)
        # A 304 for the page would say nothing about what its calls and scripts bring, or about its signatures.
        self_contained = not any(link.role == Role.IMAGE and is_signed(link.url) for link in links)
        for calls in filter(None, (completer(document) for completer in COMPLETERS)):
            links = [*await self._answer(calls, document), *links]
            self_contained = False
        scripted = needs_javascript(document, links)
        if (scripted or self.plan.scope.rules.browser) and (rendered := await self.browser.render(document)):
            links, scripted, self_contained = [*rendered, *links], False, False
        if result.visit.referer is None and self.plan.scope.is_whole_site:
            sitemaps = await self.fetcher.politeness.sitemaps(document.url)
            links += resolved((Found(url, Role.PROBE) for url in sitemaps), document)
        result = replace(result, links=links, title=document.title, scripted=scripted)
        return result if self_contained and not scripted else replace(result, etag=None, last_modified=None)

    async def _answer(self, calls: list[Call], page: Document) -> list[Link]:
        """The links in the first useful answer, read as a part of the page."""
        for call in calls:
            headers = PAGE_HEADERS if call.body is None else CALL_HEADERS
            response = await self.fetcher.fetch(call.url, headers, call.body, referer=page.url)
            if response.status == 200:
                answer = replace(self._document(response, response.body, page.role), url=page.url)
                if links := [link for link in links_in(answer) if link.role != Role.PROBE]:
                    return links
        outcome = Outcome.BLOCKED if outcome_of(response.status) == Outcome.BLOCKED else Outcome.FAILED
        raise NoAnswer(outcome, f"{call.url} should list its content, but gave nothing (HTTP {response.status})")


def _may_have_expired(visit: Visit) -> bool:
    return is_signed(visit.url) and (visit.url == visit.served_url or has_expired(visit.url, time.time()))


def _require_content(response: Response) -> None:
    if is_challenge(response):
        raise NoAnswer(Outcome.BLOCKED, "it answers with a challenge for browsers")
    if response.status not in (200, 203):
        raise NoAnswer(outcome_of(response.status), f"it answers HTTP {response.status}")


def _captured(visit: Visit, response: Response) -> Result:
    wire, body = response.meta["wire"], response.body
    redirects = response.meta.get("redirect_urls", [])
    capture = Capture(
        response.url, redirects, wire.address, response.status, wire.headers, wire.received_at, sha256_of(body)
    )
    headers = {name.lower(): value for name, value in wire.headers if value.isascii()}
    return Result(
        visit,
        Outcome.FETCHED,
        capture=capture,
        content=body,
        wire_content=None if wire.body == body else wire.body,
        etag=headers.get("etag"),
        last_modified=headers.get("last-modified"),
    )


def _not_an_image(visit: Visit, response: Response) -> Result:
    start = response.body[:2_000].lower()
    if b"<html" in start or b"<!doctype html" in start or (names_artwork(visit.url) and b"<svg" not in start):
        return Result(visit, Outcome.FAILED, "something else was sent in place of the image")
    return Result(visit, Outcome.IGNORED, "not an image that can be checked")


def _unzipped(body: bytes) -> bytes:
    """Sitemaps come as .gz files."""
    try:
        return gzip.GzipFile(fileobj=io.BytesIO(body)).read(LARGEST_PAGE + 1) if body[:2] == b"\x1f\x8b" else body
    except (OSError, EOFError, zlib.error) as error:
        raise NoAnswer(Outcome.FAILED, f"it can't be unpacked ({error})") from None
