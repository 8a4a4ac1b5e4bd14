"""Enrolling: files become works, and the holder's index takes them in."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from artwork.decoding import decode
from artwork.limits import UnreadableError
from artwork.pages import Page
from casebook.database import utc_now
from casebook.files import sha256_of
from casebook.home import Home
from casebook.records import Holder, Work
from casebook.works import Shelf
from detector.descriptions import Descriptions
from detector.verification import LEAST_DRAWING
from scheduler.catalogues import Catalogues
from scheduler.pool import image_pool, in_order
from scheduler.sources import Source

TOO_BLANK = "too blank to match; lettering, frames and plain shapes don't count as drawing"


class Fate(StrEnum):
    ENROLLED = "enrolled"
    KNOWN = "already enrolled"
    BLANK = "too blank"
    UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Enrolment:
    source: Source
    page: Page
    fate: Fate
    cause: str | None = None
    size: tuple[int, int] = (0, 0)
    sha256: str = ""


def enrol(home: Home, shelf: Shelf, sources: Iterable[Source]) -> Iterator[Enrolment]:
    """Says what became of each page, in order. Each is safe in the casebook by the time it is named."""
    catalogues, known = Catalogues(home), home.works.contents_on(shelf)
    pages = ((source, page) for source in sources for page in source.pages())
    with image_pool() as pool:
        for result in in_order(pool, partial(_describe, catalogues.descriptions, frozenset(known)), pages):
            sha256 = result.sha256
            if result.fate == Fate.ENROLLED and sha256 in known:
                result = replace(result, fate=Fate.KNOWN)
            if result.fate == Fate.ENROLLED:
                home.works.add(shelf, result.page.name, result.page.content, result.size, utc_now())
                known.add(sha256)
            elif result.fate == Fate.KNOWN:
                home.files.put(result.page.content, sha256)  # mends the stored copy, should it be damaged
            if result.source.page_url:
                home.holders.add_own_place(shelf.holder, result.source.page_url)
            yield result
    catalogues.update(shelf.holder, home.works.contents(shelf.holder))


def find_characters(home: Home, holder: Holder) -> Iterator[Work]:
    """The second half of enrolling, which waits if the model is missing. Names each work as it is done."""
    if home.settings.checks.likeness and home.works.unstudied(holder):
        from scheduler.studying import memory_if_any, study  # ONNX Runtime is slow to import

        if memory := memory_if_any(home, is_needed=home.settings.checks.uses_model):
            with image_pool() as pool:
                yield from study(home, holder, memory, pool)


def _describe(descriptions: Descriptions, known: frozenset[str], item: tuple[Source, Page]) -> Enrolment:
    source, page = item
    if page.error:
        return Enrolment(source, page, Fate.UNREADABLE, page.error)
    if (key := sha256_of(page.content)) in known:
        return Enrolment(source, page, Fate.KNOWN, sha256=key)
    try:
        grey = decode(page.content)
    except UnreadableError as error:
        return Enrolment(source, page, Fate.UNREADABLE, str(error))
    if descriptions.add(key, grey) < LEAST_DRAWING:
        descriptions.remove(key)
        return Enrolment(source, page, Fate.BLANK, TOO_BLANK)
    return Enrolment(source, page, Fate.ENROLLED, size=(grey.shape[1], grey.shape[0]), sha256=key)
