"""Marks what is not the holder's, and settles the findings that rest on it."""

from artwork.geometry import Box
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Finding, Verdict, Work

DISOWNED_SHARE = 0.7  # of a finding's region that must be marked "not mine" for the mark to settle it


def disown(home: Home, work: Work, box: Box | None = None) -> None:
    """Marks a work, or a region of it, as not the holder's. That settles the findings that rest on it."""
    box = (box or work.whole).intersection(work.whole)
    if not box.area:
        raise InkwatchError(f"the region lies outside {work.name}, which is {work.width} x {work.height} pixels")
    with home.db.transaction():
        home.works.set_disowned(work, [*work.disowned, box])
        home.verdicts.decide(
            [each for each in home.cases.unreviewed_of(work) if _rests_on(each, box)], Verdict.NOT_MINE
        )


def _rests_on(finding: Finding, box: Box) -> bool:
    return all(sighting.match.work_box.share_in(box) >= DISOWNED_SHARE for sighting in finding.sightings)
