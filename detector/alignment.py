"""Turns matches between keypoints into guesses of where an enrolled sheet lies in the checked one."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from artwork.transforms import Array, affine_fit, project
from detector.keypoints import Keypoints
from detector.line_field import as_pairs

PROPOSERS, VOTERS = 24, 96  # the best matches with each sheet that propose a placing, and that vote on it
NEAR_CELLS = 1.2  # matches as close as this show the same place, and don't support each other
REACH_CELLS = 30
SLACK_CELLS, SLACK_PER_DISTANCE = 0.7, 0.25
WIDEST_TURN = 0.5  # relative difference between two matches' scale-rotations
LEAST_SUPPORT = 1.5  # summed weight
INLIER_PIXELS = 5.0
FEWEST_INLIERS = 3
FEWEST_FOR_PERSPECTIVE = 30


@dataclass(frozen=True)
class Matches:
    """Arrays of one length."""

    sheet: Array
    original: Keypoints
    copy: Keypoints
    weight: Array

    def __getitem__(self, which: Array) -> "Matches":
        return Matches(self.sheet[which], self.original[which], self.copy[which], self.weight[which])


@dataclass(frozen=True)
class Alignment:
    sheet: int
    transform: Array  # from the enrolled sheet's field to the checked one's
    anchors: Array  # (n, 2): the matched points in the enrolled sheet's field
    support: float


def alignments(matches: Matches) -> Iterator[Alignment]:
    """Best supported first. One sheet can be placed several times."""
    mirrored = matches.original.left_handed != matches.copy.left_handed
    order = np.lexsort((-matches.weight, 2 * matches.sheet + mirrored))
    matches, mirrored = matches[order], mirrored[order]
    _, starts, counts = np.unique(2 * matches.sheet + mirrored, return_index=True, return_counts=True)
    start, count = np.repeat(starts, counts), np.repeat(counts, counts)
    votes = _Votes(matches, mirrored)

    proposers = np.flatnonzero((np.arange(len(start)) - start < PROPOSERS) & (count >= FEWEST_INLIERS))
    ballots = np.minimum(count[proposers], VOTERS)
    proposer = np.repeat(proposers, ballots)
    voter = np.arange(len(proposer)) - np.repeat(np.cumsum(ballots) - ballots - start[proposers], ballots)
    agreed = votes.agreeing(proposer, voter)
    support = np.bincount(proposer[agreed], matches.weight[voter[agreed]], len(start))

    spent = np.zeros(len(start), bool)
    strong = np.flatnonzero(support >= LEAST_SUPPORT)
    for best in strong[np.argsort(-support[strong], kind="stable")].tolist():
        if spent[best]:
            continue
        group = np.arange(start[best], start[best] + count[best])
        backers = np.append(group[votes.agreeing(np.full_like(group, best), group)], best)
        if spent[backers].mean() < 0.5 and (fit := _fitted(matches, backers, group, mirrored[best])):
            transform, inliers = fit
            spent[inliers] = True
            anchors = as_pairs(matches.original.position[inliers])
            yield Alignment(int(matches.sheet[best]), transform, anchors, float(support[best]))
        spent[backers] = True


class _Votes:
    """Each match alone implies a similarity transform, as a complex factor on the (mirrored) original."""

    def __init__(self, matches: Matches, mirrored: Array) -> None:
        original, self.copy = matches.original, matches.copy.position
        self.original = np.where(mirrored, original.position.conj(), original.position)
        self.factor = matches.copy.frame / np.where(mirrored, original.frame.conj(), original.frame)
        self.cell = np.abs(matches.copy.frame)

    def agreeing(self, proposer: Array, voter: Array) -> Array:
        """The indexes of the pairs in which the voter lies where the proposer's transform puts it."""
        factor = self.factor[proposer]
        alike = np.flatnonzero(np.abs(self.factor[voter] - factor) < WIDEST_TURN * np.abs(factor))
        proposer, voter = proposer[alike], voter[alike]
        expected = (self.original[voter] - self.original[proposer]) * (factor[alike] + self.factor[voter]) / 2
        cell = np.minimum(self.cell[proposer], self.cell[voter])
        distance, miss = np.abs(expected) / cell, np.abs(self.copy[voter] - self.copy[proposer] - expected) / cell
        in_reach = (distance > NEAR_CELLS) & (distance < REACH_CELLS)
        return np.asarray(alike[in_reach & (miss < SLACK_CELLS + SLACK_PER_DISTANCE * distance)])


def _fitted(matches: Matches, backers: Array, group: Array, mirrored: bool) -> tuple[Array, Array] | None:
    """A transform from the backers, then grown to all the matches of the group that it explains."""
    original, copy = as_pairs(matches.original.position), as_pairs(matches.copy.position)
    mirror = np.diag([1, -1 if mirrored else 1, 1])
    if len(backers) < FEWEST_INLIERS:
        return None
    # A few keypoints are too rough to fix more than a similarity.
    similarity, _ = cv2.estimateAffinePartial2D(
        original[backers] * np.float32(mirror.diagonal()[:2]), copy[backers], ransacReprojThreshold=1.5 * INLIER_PIXELS
    )
    if similarity is None:
        return None
    transform = np.vstack([similarity, (0, 0, 1)]) @ mirror
    slack = INLIER_PIXELS + 0.5 * np.abs(matches.copy.frame[group])
    inliers = backers[:0]
    for _ in range(4):
        grown = group[np.hypot(*(project(transform, original[group]) - copy[group]).T) < slack]
        if len(grown) <= 1.1 * len(inliers):
            break
        inliers = grown
        transform = _refitted(original[inliers], copy[inliers], transform)
    return (transform, inliers) if len(inliers) >= FEWEST_INLIERS else None


def _refitted(original: Array, copy: Array, rough: Array) -> Array:
    """The least-squares fit with as much freedom as the points can bear."""
    if len(original) < 8 or np.linalg.eigvalsh(np.cov(original.T))[0] < 100:
        return rough
    if len(original) < FEWEST_FOR_PERSPECTIVE:
        return affine_fit(original, copy)
    fit = cv2.findHomography(original, copy)[0]
    return rough if fit is None else np.asarray(fit)
