"""Check now: a web page or uploaded files, of which nothing is stored."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from artwork.decoding import decode
from artwork.folders import in_reading_order
from artwork.limits import UnreadableError
from artwork.pages import pages_in
from casebook.errors import InkwatchError
from casebook.files import sha256_of
from casebook.home import Home
from casebook.records import Holder, Match, Work
from crawler.urls import typed_url
from inkwatch import views
from inkwatch.web.routing import HOLDER, Call, Lane, Page, Reply, Routes
from reports.closeups import closeup, closeups_of
from scheduler.sources import Source, tip_off_sources
from scheduler.watchdog import watchdog, watched

if TYPE_CHECKING:
    from scheduler.checking import CheckResult
    from scheduler.stockroom import Stockroom

MOST_PICTURED = 12

routes = Routes()


@dataclass(frozen=True)
class Pictured:
    path: str
    work: Work
    match: Match
    pictures: dict[str, bytes]


@routes.page(f"{HOLDER}/check")
def check_page(call: Call) -> Reply:
    return Page("check.html", {"results": None, "has_works": bool(call.home.works.count(call.holder))})


@routes.action(f"{HOLDER}/check", takes_files=True, lane=Lane.SLOW)
def check(call: Call) -> Reply:
    url, files = call.form.optional("url", typed_url), in_reading_order(call.form.files)  # a URL, and never a path
    if bool(url) == bool(files):
        raise InkwatchError("give a web address or some files, one or the other")
    if private := call.form.flag("allow_private"):
        call.require_operator("allow private addresses")
    most = 0 if call.is_api else MOST_PICTURED
    results, pictured = call.isolated(_check, call.home.folder, call.holder, url, files, private, most)
    return Page("check.html", {"results": results, "pictured": pictured, "has_works": True}, results)


def _check(
    folder: Path, holder: Holder, url: str | None, files: list[tuple[Path, str]], private: bool, most_pictured: int
) -> tuple[list[views.View], list[Pictured]]:
    from scheduler.checking import check_sources  # only the isolated process needs the detectors

    uploads = [Source(name, name, partial(pages_in, path, name)) for path, name in files]
    with (
        Home(folder) as home,
        tip_off_sources(home, [url], private) if url else nullcontext(uploads) as sources,
        watchdog(home.settings.checks.page_seconds) as alive,
    ):
        results = list(check_sources(home, _stockroom(folder), holder, [_watched(each, alive) for each in sources]))
        pictured: list[Pictured] = []
        for result in results:
            pictured += _pictured(home, result, most_pictured - len(pictured))
        return list(map(views.check_result, results)), pictured


@cache
def _stockroom(folder: Path) -> "Stockroom":
    """So that only the first check waits for the indexes."""
    from scheduler.stockroom import Stockroom

    with Home(folder) as home:
        return Stockroom(home)


def _watched(source: Source, alive: Callable[[int], None]) -> Source:
    return replace(source, pages=lambda: watched(source.pages(), alive))


def _pictured(home: Home, result: "CheckResult", most: int) -> Iterator[Pictured]:
    hits = result.hits[:most]
    wanted = {hit.match.picture_sha256 for hit in hits}
    contents = {
        key: page.content
        for page in (result.source.pages() if hits else ())
        if (key := sha256_of(page.content)) in wanted
    }
    pixels = cache(lambda sha256: decode(contents.get(sha256) or home.files.read(sha256), "RGB"))
    for hit in hits:
        with suppress(UnreadableError):  # the list of findings still names it
            pictures = {view: closeup(view, hit.work, hit.match, pixels) for view in closeups_of(hit.match)}
            yield Pictured(result.source.path, hit.work, hit.match, pictures)
