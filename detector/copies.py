"""Turns the verified regions of one image into the copies that are worth reporting."""

from dataclasses import dataclass, replace

import numpy as np

from artwork.geometry import Box, Transform
from artwork.transforms import Array, affine_fit, corners, project
from detector.verification import LEAST_EVIDENCE

SCORE_STEEPNESS = 3
SAME_REGION = 0.7  # share of a box that lies in another
RIVAL_EVIDENCE = 0.5  # another work explains a region as well if it has this share of the best evidence
SAME_PLACING = 0.04  # of a region's size


@dataclass(frozen=True)
class Copy:
    """A region of the checked image that shows a region of a work."""

    key: str
    evidence: float
    departure: float  # share of the work's drawing that the image could show, but does not follow
    share: float  # of the work's drawing
    box: Box
    work_box: Box
    transform: Transform  # from the work to the checked image

    @property
    def score(self) -> float:
        """From 0.5 at the threshold towards 1."""
        return 1 / (1 + (LEAST_EVIDENCE / self.evidence) ** SCORE_STEEPNESS)

    @property
    def matrix(self) -> Array:
        return np.reshape(self.transform, (3, 3))


def best_explanations(copies: list[Copy]) -> list[Copy]:
    """Strongest first, without those whose region a much stronger copy, or one of the same work, accounts for."""
    kept: list[Copy] = []
    for copy in sorted(copies, key=lambda copy: (-copy.evidence, copy.key)):
        rivals = (other for other in kept if copy.box.share_in(other.box) > SAME_REGION)
        if not any(other.key == copy.key or _outweighs(other, copy) for other in rivals):
            kept.append(copy)
    return kept


def _outweighs(strong: Copy, weak: Copy) -> bool:
    """A work that is there in full is never outweighed, such as a mascot that is also on an enrolled page."""
    return weak.evidence < RIVAL_EVIDENCE * strong.evidence and weak.share < 0.8


def joined(copies: list[Copy]) -> list[Copy]:
    """One copy for each placing of a work, however many sheets of a strip it was found on."""
    placings: list[list[Copy]] = []
    for copy in sorted(copies, key=lambda copy: (copy.work_box.y, copy.work_box.x, copy.box)):
        home = next((placing for placing in placings if any(_agree(copy, other) for other in placing[-4:])), None)
        if home is None:
            placings.append([copy])
        else:
            home.append(copy)
    return [_united(placing) for placing in placings]


def _agree(first: Copy, second: Copy) -> bool:
    if first.key != second.key:
        return False
    between = Box.around([first.work_box, second.work_box])
    apart = np.abs(project(first.matrix, corners(between)) - project(second.matrix, corners(between))).max()
    return bool(apart < SAME_PLACING * max(Box.around([first.box, second.box])[2:]))


def _united(placing: list[Copy]) -> Copy:
    best = max(placing, key=lambda copy: copy.evidence)
    if len(placing) == 1:
        return best
    work_box = Box.around(copy.work_box for copy in placing)
    # Sheets overlap, so the same drawing is in several parts.
    overlap = max(1.0, sum(copy.work_box.area for copy in placing) / max(work_box.area, 1))
    share = max(best.share, min(1.0, sum(copy.share for copy in placing) / overlap))
    original = np.vstack([corners(copy.work_box) for copy in placing])
    copied = np.vstack([project(copy.matrix, corners(copy.work_box)) for copy in placing])
    transform = tuple(affine_fit(original, copied).ravel().tolist())
    return replace(
        best, share=share, box=Box.around(copy.box for copy in placing), work_box=work_box, transform=transform
    )
