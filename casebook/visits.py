"""The values that go into a crawl and come out of it."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from casebook.records import Capture


class Role(StrEnum):
    LISTING = "listing"  # the start page, or a further page of it
    PAGE = "page"
    PROBE = "probe"  # a sitemap or shop catalogue that may well not exist
    IMAGE = "image"  # or an archive, PDF or video


class Outcome(StrEnum):
    FETCHED = "fetched"
    UNCHANGED = "unchanged"
    IGNORED = "ignored"  # neither a page nor artwork
    GONE = "gone"
    BLOCKED = "blocked"
    FORBIDDEN = "forbidden"
    MOVED = "moved"
    PRIVATE = "private"
    FAILED = "failed"
    POSTPONED = "postponed"  # not tried; it stays in the queue


@dataclass(frozen=True)
class Link:
    url: str
    key: str
    role: Role
    shown_at: str | None = None  # the page that people see an image on, where a catalogue or feed lists it


@dataclass(frozen=True)
class Visit:
    id: int
    url: str
    role: Role
    referer: str | None = None
    etag: str | None = None
    last_modified: str | None = None
    served_url: str | None = None  # the last spelling that the server honoured


@dataclass(frozen=True)
class Media:
    """What an image's header says. Archives, PDF and video have no size."""

    width: int
    height: int
    content_sized: bool


@dataclass(frozen=True)
class Result:
    visit: Visit
    outcome: Outcome
    detail: str = ""
    capture: Capture | None = None
    content: bytes = b""
    wire_content: bytes | None = None  # as sent, where that differs
    media: Media | None = None
    title: str = ""
    scripted: bool = False
    links: list[Link] = field(default_factory=list)  # images come in reading order
    etag: str | None = None
    last_modified: str | None = None


@dataclass(frozen=True)
class Farewell:
    """How a crawl ended, and what the next one must know."""

    cookies: list[dict[str, str]]
    resting_until: datetime | None
    turned_away: bool = False  # the site refused so often that the crawl gave up


@dataclass(frozen=True)
class Count:
    """How many visits of one role ended one way in a crawl, with one example."""

    role: Role
    outcome: Outcome
    number: int
    url: str
    detail: str


@dataclass(frozen=True)
class Tally:
    """The facts from which a site's health is judged."""

    start: Count | None
    counts: list[Count]
    confirmed_images: int  # of content size, fetched or revalidated in this crawl
    shown_images: int  # of content size, on show anywhere on the site
    scripted_pages: int
    waiting: int
