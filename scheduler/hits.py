"""Runs the detectors on one picture, and puts what they find in the casebook's terms."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.limits import UnreadableError
from artwork.pages import Page
from artwork.transforms import Array
from casebook.files import sha256_of
from casebook.matches import SAME_REGION
from casebook.records import Kind, Match, Reason, Work
from detector.copies import Copy
from detector.likeness.impressions import Impression
from detector.likeness.roster import Likeness
from detector.seams import find_across
from scheduler.casts import Repertoire
from scheduler.catalogues import Holding
from scheduler.leads import Leads
from scheduler.stockroom import Stock, by_kind


@dataclass(frozen=True)
class Hit:
    work: Work
    match: Match

    def repeats(self, other: "Hit") -> bool:
        return self.work == other.work and self.match.box.share_in(other.match.box) >= SAME_REGION

    def adds_to(self, copies: Sequence["Hit"]) -> bool:
        """Whether it says more than these exact copies in the same picture do."""
        shelf = self.work.holder_id, self.work.series_id
        return not self.match.lies_in(
            [each.match.box for each in copies if (each.work.holder_id, each.work.series_id) == shelf]
        )


@dataclass(frozen=True)
class Likenesses:
    faces: list[Box] = field(default_factory=list)
    characters: list[Hit] = field(default_factory=list)
    leads: list[Hit] | None = None  # None if the picture is no page


@dataclass(frozen=True)
class Examined:
    part: str | None  # the page or time, in an archive, PDF or video
    copies: list[Hit] = field(default_factory=list)
    alike: Likenesses = field(default_factory=Likenesses)
    error: str | None = None


def examine(stocks: Sequence[Stock], file_name: str, keep: bool, page: Page) -> Examined:
    """One page of a file. `keep` remembers its impression for the next check, if it is the whole file."""
    holdings, repertoires = by_kind(stocks)
    part = None if page.name == file_name else page.name
    try:
        if page.error:
            raise UnreadableError(page.error)
        copies = _copies_in(page.content, part, holdings) if holdings else []
        alike = likenesses_in(page.content, part, repertoires, keep and not part) if repertoires else Likenesses()
    except UnreadableError as error:
        return Examined(part, error=f"{part}: {error}" if part else str(error))
    return Examined(part, copies, alike)


def _copies_in(content: bytes, part: str | None, holdings: Sequence[Holding]) -> list[Hit]:
    found, sha256 = _find_copies(holdings, decode(content)), sha256_of(content)
    pairs = ((holding, copy) for holding, copies in zip(holdings, found, strict=True) for copy in copies)
    return [hit for holding, copy in pairs for hit in _copies(holding, copy, sha256, part)]


def copies_across(contents: Sequence[bytes], holdings: Sequence[Holding]) -> list[Hit]:
    """What crosses the cuts between neighbouring images."""
    found = find_across([decode(content) for content in contents], partial(_find_copies, holdings))
    return [
        hit
        for holding, parts in zip(holdings, found, strict=False)  # nothing is found where nothing continues
        for number, copy in parts
        for hit in _copies(holding, copy, sha256_of(contents[number]), None)
    ]


def _find_copies(holdings: Sequence[Holding], grey: Array) -> list[list[Copy]]:
    """The holdings are all of one method."""
    return holdings[0].find_copies(grey, [holding.catalogue for holding in holdings])


def _copies(holding: Holding, copy: Copy, sha256: str, part: str | None) -> Iterator[Hit]:
    measures = copy.score, copy.share, copy.box, copy.work_box, copy.transform
    method, version = holding.method
    for work in holding.works[copy.key]:
        yield Hit(work, Match(sha256, part, sha256, work.id, Kind.EXACT, method, version, *measures))


def likenesses_in(content: bytes, part: str | None, repertoires: Sequence[Repertoire], keep: bool) -> Likenesses:
    """`keep` remembers the picture's impression for the next check."""
    sha256, pixels = sha256_of(content), cache(partial(decode, content, "RGB"))
    seen = repertoires[0].roster.memory.impression(sha256, pixels, keep)
    characters, leads = [], []
    for repertoire in repertoires:
        faces, series = repertoire.roster.assess(seen, pixels)
        characters += [_likeness(repertoire, each, Kind.CHARACTER, sha256, part) for each in faces]
        leads += [_likeness(repertoire, each, Kind.SERIES, sha256, part) for each in series]
    is_page = len(seen.styles) if isinstance(seen, Impression) else seen.is_page
    return Likenesses(seen.boxes, characters, leads if is_page else None)


def _likeness(repertoire: Repertoire, found: Likeness, kind: Kind, sha256: str, part: str | None) -> Hit:
    box, key, work_box, face = found.best
    work = repertoire.works[found.series, key]
    reasons = tuple(
        Reason(seen, key, repertoire.works[found.series, key].name, known, repertoire.name_of(who))
        for seen, key, known, who in found.reasons
    )
    match = Match(sha256, part, sha256, work.id, kind, *repertoire.method, found.score, 0, box, work_box)
    face_id = face.id if face and face.id else None
    return Hit(work, replace(match, face_id=face_id, character=repertoire.name_of(face), reasons=reasons))


def as_leads(hits: list[Hit]) -> Leads:
    return {hit.work.series_id or 0: hit.match for hit in hits}
