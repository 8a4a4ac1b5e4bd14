"""Turns what a user names, whether files, folders or URLs, into pages."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING
from unicodedata import normalize
from urllib.parse import unquote, urlsplit

from artwork.folders import files_under, printable
from artwork.pages import Page, pages_in
from casebook.captures import Shown
from casebook.home import Home
from casebook.records import Health, Holder, Rules
from casebook.visits import Outcome
from detector.seams import runs

if TYPE_CHECKING:
    from scheduler.looking import Look


@dataclass(frozen=True, eq=False)
class Source:
    """One file, which may hold many pages."""

    path: str  # as the user would find it again
    name: str  # short, but with the folders that tell chapters apart
    pages: Callable[[], Iterable[Page]]
    page_url: str | None = None
    seams: tuple[tuple[Path, ...], ...] = ()  # runs of neighbouring images on its web page that it is in

    @classmethod
    def failed(cls, path: str, cause: str) -> "Source":
        return cls(path, path, lambda: [Page(path, error=cause)])


def sources_at(paths: Iterable[str | PathLike[str]]) -> Iterator[Source]:
    for path in map(Path, paths):
        files, top = files_under(path), (path.resolve() if path.is_dir() else path).name
        if not files:
            yield Source.failed(printable(path), "the folder holds no files")
        for file in files:
            name = normalize("NFC", printable(top / file.relative_to(path)))
            yield Source(printable(file), name, partial(pages_in, file, name))


@contextmanager
def tip_off_sources(home: Home, named: Iterable[str], allow_private: bool) -> Iterator[list[Source]]:
    """A URL stands for all the images of that one page."""
    with _sources(home, named, Rules(allow_private, scope="page"), None) as sources:
        yield sources


@contextmanager
def portfolio_sources(home: Home, holder: Holder, named: Iterable[str], allow_private: bool) -> Iterator[list[Source]]:
    """A URL stands for the art on the holder's own site, which is then never reported."""
    with _sources(home, named, Rules(allow_private), holder) as sources:
        yield sources


@contextmanager
def _sources(home: Home, named: Iterable[str], rules: Rules, owner: Holder | None) -> Iterator[list[Source]]:
    sources: list[Source] = []
    with ExitStack() as looks:
        for name in named:
            if not name.strip().lower().startswith(("http://", "https://")):
                sources += sources_at([name])
                continue
            from crawler.urls import typed_url  # Scrapy is slow to import, and files don't need it
            from scheduler.looking import look_at

            look = looks.enter_context(look_at(typed_url(name), rules, home.settings.crawl, follow_moves=not owner))
            sources += _found(look, content_only=bool(owner))
            if owner and look.pages:
                home.holders.add_own_place(owner, look.url)
        yield sources


def slice_runs(page: list[Shown]) -> list[list[str]]:
    """The SHA-256 of neighbouring images that may be slices of one strip."""
    sizes = [(image.width, image.height) for image in page]
    return [[page[number].sha256 or "" for number in run] for run in runs(sizes)]


def _found(look: "Look", content_only: bool) -> Iterator[Source]:
    """Each image once. Whatever could not be fetched is a source that says why."""
    if look.health not in (Health.OK, Health.NO_IMAGES) or not look.pages:
        yield Source.failed(look.url, f"{look.health.replace('_', ' ')}: {look.detail}")
    seams = defaultdict(list)
    for run in (run for page in look.pages for run in slice_runs(page)):
        for sha256 in set(run):
            seams[sha256].append(tuple(map(look.files.path, run)))
    for image in {image.url: image for page in look.pages for image in page}.values():
        if image.sha256 and (image.content_sized or not content_only):
            name = unquote(urlsplit(image.url).path).strip("/")
            pages = partial(pages_in, look.files.path(image.sha256), name)
            yield Source(image.url, name, pages, image.page_url, tuple(seams[image.sha256]))
        elif not image.sha256 and image.outcome != Outcome.IGNORED:
            yield Source.failed(image.url, image.detail or "it was not fetched")
