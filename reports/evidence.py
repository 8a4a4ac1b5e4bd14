"""The evidence report: one self-contained, printable HTML file for a case."""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from importlib.metadata import version

import numpy as np

from artwork.decoding import decode
from artwork.limits import UnreadableError
from artwork.transforms import Array, corners, magnification, slope, turn_of
from casebook.records import Case, Finding, Match, Reason, Sighting, Work
from reports import pictures
from reports.templating import templates

SLIGHTEST_TURN = 2  # degrees
SLIGHTEST_STRETCH = 1.08


@dataclass(frozen=True)
class Pair:
    reason: Reason
    seen: bytes
    enrolled: bytes


@dataclass(frozen=True)
class Views:
    original: pictures.Figure | None  # None if it is withheld
    copy: pictures.Figure
    overlay: bytes | None  # only of an exact copy
    pairs: list[Pair]


@dataclass(frozen=True)
class Exhibit:
    """One copied region, face or page, with every place where it was seen."""

    finding: Finding
    match: Match
    sightings: list[Sighting]

    @property
    def alteration(self) -> str:
        """The transform in words."""
        linear = slope(np.reshape(self.match.transform, (3, 3)), corners(self.match.work_box).mean(axis=0))
        side, radians = turn_of(linear)
        turn = round(float(np.degrees(radians)))
        longer, shorter = np.linalg.svd(linear, compute_uv=False)
        changes = (
            side < 0 and "mirrored",
            abs(turn) >= SLIGHTEST_TURN and f"turned {abs(turn)}° {'clockwise' if turn > 0 else 'anticlockwise'}",
            longer / shorter >= SLIGHTEST_STRETCH and "stretched or seen at a slant",
            f"at {magnification(linear):.0%} of the original's size in pixels",
        )
        return ", ".join(change for change in changes if change).capitalize()


Spread = Callable[[Callable[[Exhibit], Views | str], list[Exhibit]], Iterator[Views | str]]  # like `map`


def render_report(
    case: Case, read: Callable[[str], bytes], now: datetime, spread: Spread, withheld: Container[str] = ()
) -> Iterator[str]:
    """Piece by piece, so that a long chapter's pictures are never all in memory. No withheld work is pictured."""
    pixels = lru_cache(4)(lambda sha256: decode(read(sha256), "RGB"))

    def views(exhibit: Exhibit) -> Views | str:
        try:
            return _views_of(exhibit.finding.work, exhibit.match, pixels, withheld)
        except UnreadableError as error:
            return str(error)

    exhibits = exhibits_of(case)
    pictured = zip(exhibits, spread(views, exhibits), strict=True)
    return templates.get_template("report.html").generate(
        case=case, exhibits=pictured, now=now, version=version("inkwatch")
    )


def exhibits_of(case: Case) -> list[Exhibit]:
    return [Exhibit(finding, match, seen) for finding in case.findings for match, seen in finding.by_match.items()]


def _views_of(work: Work, match: Match, pixels: Callable[[str], Array], withheld: Container[str]) -> Views:
    copy, original, overlay, pairs = pixels(match.picture_sha256), None, None, []
    if work.sha256 not in withheld:
        original = pictures.figure(pixels(work.sha256), match.work_box, pictures.WORK_INK)
        if match.transform:
            overlay = pictures.overlay(pixels(work.sha256), copy, match.work_box, np.reshape(match.transform, (3, 3)))
    for reason in (each for each in match.reasons if each.work_sha256 not in withheld):
        with suppress(UnreadableError):  # its work has been removed since
            enrolled = pictures.portrait(pixels(reason.work_sha256), reason.work_box)
            pairs.append(Pair(reason, pictures.portrait(copy, reason.box), enrolled))
    return Views(original, pictures.figure(copy, match.box, pictures.COPY_INK), overlay, pairs)
