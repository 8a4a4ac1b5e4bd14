"""What the casebook keeps about holders, works, sites and cases."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from artwork.geometry import Box, Transform

SCOPES = ("auto", "site", "page")
WHOLLY = 0.7  # share of a face or a page


class Kind(StrEnum):
    EXACT = "exact"
    CHARACTER = "character"
    SERIES = "series"


class Task(StrEnum):
    """The character and series checks are one task, since they share their look at an image."""

    EXACT = "exact"
    LIKENESS = "likeness"

    @property
    def kinds(self) -> tuple[Kind, ...]:
        return (Kind.EXACT,) if self == Task.EXACT else (Kind.CHARACTER, Kind.SERIES)


class Health(StrEnum):
    PENDING = "pending"
    OK = "ok"
    PARTIAL = "partial"
    BLOCKED = "blocked"
    FORBIDDEN = "forbidden"
    MOVED = "moved"
    NEEDS_JAVASCRIPT = "needs_javascript"
    NO_IMAGES = "no_images"
    UNREACHABLE = "unreachable"

    @property
    def advice(self) -> str:
        return _ADVICE.get(self, "")


_ADVICE = {
    Health.PENDING: "It has not been crawled yet. Start `inkwatch run`.",
    Health.PARTIAL: "The next crawl tries the rest. If this lasts, see `inkwatch sites preview` and the crawl budgets.",
    Health.BLOCKED: "Inkwatch passes no challenge or log-in. Save pages in your browser and run `inkwatch check`.",
    Health.FORBIDDEN: "Its robots.txt turns crawlers away. Save pages in your browser and run `inkwatch check`.",
    Health.MOVED: "If that is the same site, add this one again with `--alias` and the new address.",
    Health.NEEDS_JAVASCRIPT: "Install Chromium and the extra `browser`. Scrambled readers need screenshots instead.",
    Health.NO_IMAGES: "Check the address. `inkwatch sites preview` shows what is found there.",
    Health.UNREACHABLE: "Check the address in a browser. A site on your own network needs `--allow-private`.",
}


class Verdict(StrEnum):
    INFRINGING = "infringing"
    LICENSED = "licensed"
    FAIR_USE = "fair_use"
    NOT_MINE = "not_mine"


STATUSES = ("new", *(verdict.value for verdict in Verdict))


class Presence(StrEnum):
    LIVE = "live"
    REMOVED = "removed"
    REAPPEARED = "reappeared"


@dataclass(frozen=True)
class Holder:
    id: int
    name: str
    email: str | None
    timezone: str
    digest_hour: int
    newest_work: int
    digest_considered_at: datetime
    digest_written_at: datetime


@dataclass(frozen=True)
class Series:
    id: int
    holder: str
    title: str
    urgent: bool
    works: int


@dataclass(frozen=True)
class Work:
    id: int
    holder_id: int
    holder: str
    series_id: int | None
    series: str | None
    serial: int
    name: str
    sha256: str
    width: int
    height: int
    published_on: str | None
    unpublished: bool
    enrolled_at: datetime
    disowned: list[Box]

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.width, self.height)


@dataclass(frozen=True)
class Character:
    id: int
    holder: str
    series_id: int | None
    series: str | None
    name: str | None
    ignored: bool
    faces: int

    @property
    def label(self) -> str:
        return self.name or f"Character {self.id}"


@dataclass(frozen=True)
class Face:
    id: int
    work_id: int
    box: Box
    is_figure: bool  # the holder drew the box, and no face was found in it
    character_id: int | None


@dataclass(frozen=True)
class Rules:
    """How one site is crawled. The defaults suit nearly all."""

    allow_private: bool = False
    scope: str = "auto"
    aliases: list[str] = field(default_factory=list)
    include: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)
    selector: str | None = None
    api_page: str | None = None
    api_url: str | None = None
    json_path: str | None = None
    headers: dict[str, str] = field(default_factory=dict)
    browser: bool = False


@dataclass(frozen=True)
class Site:
    id: int
    url: str
    rules: Rules
    crawl: int
    finished_crawl: int
    followed_crawl: int
    cookies: list[dict[str, str]]
    health: Health
    detail: str
    images: int
    last_attempt: datetime | None
    last_success: datetime | None
    resting_until: datetime | None
    wanted: bool  # someone asked for a crawl now


@dataclass(frozen=True)
class Watch:
    """One holder's interest in a site. A site that several watch by the same rules is crawled once."""

    site: Site
    holder_id: int
    holder: str
    every_seconds: int
    paused: bool
    abuse_contact: str
    told_health: str


@dataclass(frozen=True)
class Capture:
    """One fetch. `url` is the one that answered, after the `redirects`."""

    url: str
    redirects: list[str]
    address: str
    status: int
    headers: list[list[str]]
    fetched_at: datetime
    sha256: str


class Reason(NamedTuple):
    """A part of the image, and the enrolled part that it is like."""

    box: Box
    work_sha256: str
    work_name: str
    work_box: Box
    character: str | None  # None for a motif


@dataclass(frozen=True)
class Match:
    """What a check found in some bytes."""

    sha256: str
    part: str | None  # the page or time, in an archive, PDF or video
    picture_sha256: str
    work_id: int
    kind: Kind
    method: str
    method_version: str
    score: float
    share: float  # of the work's drawing; only an exact copy has any
    box: Box
    work_box: Box
    transform: Transform = ()  # from the work to an exact copy
    face_id: int | None = None
    character: str | None = None
    reasons: tuple[Reason, ...] = ()
    fingerprint: str = ""  # of the picture

    def lies_in(self, copied: list[Box]) -> bool:
        """Whether these exact copies, of the same series and in the same picture, leave nothing to add."""
        return sum(self.box.share_in(box) for box in set(copied)) >= WHOLLY


@dataclass(frozen=True)
class Sighting:
    id: int
    match: Match
    capture: Capture
    page_url: str
    live: bool


@dataclass(frozen=True)
class Finding:
    id: int
    work: Work
    verdict: Verdict | None
    told: bool
    sightings: list[Sighting]  # in reading order

    @property
    def share(self) -> float:
        """How much of the work's drawing was taken, counting each part of it once."""
        counted: list[Match] = []
        share = 0.0
        for match in sorted(
            {sighting.match for sighting in self.sightings}, key=lambda match: (-match.share, match.box)
        ):
            share += match.share * max(0, 1 - sum(match.work_box.share_in(other.work_box) for other in counted))
            counted.append(match)
        return min(1, share)

    @property
    def by_match(self) -> dict[Match, list[Sighting]]:
        """Each copied region, face or page, with every place where it was seen."""
        groups: dict[Match, list[Sighting]] = {}
        for sighting in self.sightings:
            groups.setdefault(sighting.match, []).append(sighting)
        return groups


@dataclass(frozen=True)
class Case:
    id: int
    holder_id: int
    holder: str
    site_id: int
    site_url: str
    series: str | None
    kind: Kind
    page_url: str
    title: str
    opened_at: datetime
    status: str  # the weightiest verdict, or "new" while any finding has none
    note: str
    presence: Presence
    presence_since: datetime
    told_presence: Presence
    revision: int
    findings: list[Finding]

    def findings_for(self, verdict: Verdict | None) -> list[Finding]:
        """Those that a verdict on the whole case falls on. It leaves earlier ones alone while some have none."""
        return [each for each in self.findings if verdict and not each.verdict] or self.findings

    @property
    def path(self) -> str:
        """In the web app."""
        return f"/holders/{self.holder_id}/cases/{self.id}"
