"""Exact partial copies (thesis, chapter 2): near regions that one affine transform explains."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, affine_fit, bounds, corners, project, scaling, shifting
from detector import labels
from detector.alignment import SLACK_PER_DISTANCE, Matches, alignments
from detector.copies import Copy, best_explanations, joined
from detector.exact import SMALLEST_SIDE
from detector.features import Features
from detector.neighbours import Neighbours
from detector.published.database import Database
from detector.published.local_features import UNSURE_LEAN, WorkFeatures, local_features
from detector.published.mser import stable_regions
from detector.sheets import Sheet, sheets_of
from detector.stamps import without_stamps
from detector.verification import LEAST_EVIDENCE, MOST_SCALE, MOST_STRETCH

NEIGHBOURS = 8  # enough to look past pruned regions and editions
FARTHEST, RATIO, LEAST_MATCHES = 0.95, 0.95, 7  # the thesis's Tg, Rg and Mg
VOTE_RATIO = 0.99  # in a whole catalogue the second neighbour is always close
INLIER_PIXELS = 7.0
WIDEST_TURN = 0.35  # between a region's axis and where the transform puts its original's, as a share of its length
SAME_PLACE = 8.0  # pixels; nested regions are one piece of evidence
PROPOSERS = 60
MOST_FAILURES = 8  # sheets turned away before the rest, which have fewer votes, are given up


@dataclass(frozen=True)
class Catalogue:
    database: Database
    works: WorkFeatures
    disowned: Mapping[str, Sequence[Box]] = field(default_factory=dict)
    least_matches: int = LEAST_MATCHES


def find_copies(grey: Array, catalogues: Sequence[Catalogue]) -> list[list[Copy]]:
    """For each catalogue its copies, strongest first. The image is described once for all."""
    found: list[list[Copy]] = [[] for _ in catalogues]
    for sheet in sheets_of(grey) if catalogues and min(grey.shape) >= SMALLEST_SIDE else ():
        features = local_features(sheet.grey, stable_regions(sheet.grey), catalogues[0].works.projection, UNSURE_LEAN)
        for copies, catalogue in zip(found, catalogues, strict=True):
            copies += _copies_on(sheet, features, catalogue)
    return [best_explanations(joined(copies)) for copies in found]


def _copies_on(sheet: Sheet, features: Features, catalogue: Catalogue) -> list[Copy]:
    """The matches vote for enrolled sheets, and the query is then matched with each of those alone."""
    found: list[tuple[Copy, Box]] = []
    tried, failures = set(), 0
    for guess in alignments(_votes(features, catalogue.database)):
        if failures >= MOST_FAILURES:
            break
        if guess.sheet not in tried:
            tried.add(guess.sheet)
            placed = list(_placings(sheet, _matches(features, guess.sheet, catalogue), catalogue))
            found, failures = found + placed, failures + (not placed)
    return without_stamps(found, sheet.box)


def _votes(features: Features, database: Database) -> Matches:
    """The distance and ratio tests. A region on another edition is no rival to the nearest, and is matched too."""
    near = database.index.search(features.descriptors, NEIGHBOURS)
    live = ~database.is_pruned(near.label)
    query, names, distance = near.query[live], near.label[live], np.sqrt(near.distance[live].clip(0))
    nearest, sheet = np.searchsorted(query, query), labels.sheets_in(names)
    is_edition = (database.drawing_of[sheet] == database.drawing_of[sheet[nearest]]) & (sheet != sheet[nearest])
    is_rival = ~is_edition & (nearest != np.arange(len(query)))
    second = np.full(len(features.keypoints), np.inf)
    np.minimum.at(second, query[is_rival], distance[is_rival])
    passed = (distance < FARTHEST) & (distance < VOTE_RATIO * second[query])
    weight = 1.5 - distance[passed]
    return Matches(sheet[passed], labels.keypoints_in(names[passed]), features.keypoints[query[passed]], weight)


def _matches(features: Features, enrolled: int, catalogue: Catalogue) -> Matches:
    """The same tests against one sheet. In a whole catalogue, half of a tracing's true neighbours lose to chance."""
    key, number = catalogue.database.index.sheets[enrolled]
    work = catalogue.works.features(key)[number]
    live = ~catalogue.database.is_pruned(labels.pack(enrolled, work.keypoints))
    rows, distances = Neighbours(work.descriptors[live]).nearest(features.descriptors, 2)
    passed = (distances[:, 0] < FARTHEST) & (distances[:, 0] < RATIO * distances[:, -1])
    original, copy = work.keypoints[live][rows[passed, 0]], features.keypoints[passed]
    return Matches(np.full(len(copy), enrolled), original, copy, 1 - distances[passed, 0])


def _placings(sheet: Sheet, matches: Matches, catalogue: Catalogue) -> Iterator[tuple[Copy, Box]]:
    while (inliers := _verified(matches, catalogue.least_matches)) is not None:
        if placed := _placed(sheet, matches[inliers], catalogue):
            yield placed
        matches = matches[~inliers]


def _verified(matches: Matches, least: int) -> Array | None:
    """Affine RANSAC. Any three points fit, so a match counts only if the transform also explains its ellipse."""
    if len(matches.sheet) < least:
        return None
    if (voters := _consistent(matches)).sum() < least:
        return None
    original, copy = _pairs(matches.original.position), _pairs(matches.copy.position)
    affine, _ = cv2.estimateAffine2D(original[voters], copy[voters], ransacReprojThreshold=INLIER_PIXELS)
    if affine is None or not np.isfinite(affine).all():
        return None
    longer, shorter = np.linalg.svd(affine[:, :2], compute_uv=False)
    if not 1 / MOST_SCALE < shorter <= longer < min(MOST_SCALE, MOST_STRETCH * shorter):
        return None
    miss = np.hypot(*(original @ affine[:, :2].T + affine[:, 2] - copy).T)
    turn = np.abs(_pairs(matches.original.frame) @ affine[:, :2].T @ (1, 1j) / matches.copy.frame - 1)
    inliers = np.asarray((miss < INLIER_PIXELS) & (turn < WIDEST_TURN))
    return inliers if _places(matches.original.position[inliers]) >= least else None


def _consistent(matches: Matches) -> Array:
    """The most matches that lie roughly where one of them implies. RANSAC would draw long to find so few."""
    some = np.argsort(-matches.weight, kind="stable")[:PROPOSERS, None]
    factor, original, copy = (
        matches.copy.frame / matches.original.frame,
        matches.original.position,
        matches.copy.position,
    )
    expected = (original - original[some]) * (factor + factor[some]) / 2
    agreeing = np.abs(copy - copy[some] - expected) < 2 * INLIER_PIXELS + SLACK_PER_DISTANCE * np.abs(expected)
    agreeing &= np.abs(factor - factor[some]) < 1.5 * WIDEST_TURN * np.abs(factor[some])
    return np.asarray(agreeing[agreeing.sum(axis=1).argmax()])


def _placed(sheet: Sheet, inliers: Matches, catalogue: Catalogue) -> tuple[Copy, Box] | None:
    """In the two images' pixels, with the box of the work's sheet. What is marked "not mine" gives no evidence."""
    key, number = catalogue.database.index.sheets[int(inliers.sheet[0])]
    work_sheet, pitch, centres = catalogue.works.layout(key, number)
    original = project(_to_image(work_sheet, pitch), _pairs(inliers.original.position))
    transform = affine_fit(original, project(_to_image(sheet.box, sheet.pitch), _pairs(inliers.copy.position)))
    own = ~inside(original, catalogue.disowned.get(key, ()))
    if (places := _places(inliers.original.position[own])) < catalogue.least_matches:
        return None
    reach = pitch * np.abs(inliers.original.frame[own, None])
    work_box = bounds(np.vstack([original[own] - reach, original[own] + reach])).intersection(work_sheet)
    box = bounds(project(transform, corners(work_box))).intersection(sheet.box)
    evidence = LEAST_EVIDENCE * places / catalogue.least_matches  # so that a score means the same for both methods
    share = float(inside(centres, [work_box]).mean())
    return Copy(key, evidence, 0, share, box, work_box, tuple(transform.ravel().tolist())), work_sheet


def _places(positions: Array) -> int:
    return int(np.count_nonzero(~np.tril(np.abs(positions - positions[:, None]) < SAME_PLACE, -1).any(axis=1)))


def inside(points: Array, boxes: Sequence[Box]) -> Array:
    edges = np.reshape([box.edges for box in boxes], (-1, 1, 4))
    return np.asarray(((edges[..., :2] <= points) & (points <= edges[..., 2:])).all(axis=2).any(axis=0))


def _to_image(box: Box, pitch: float) -> Array:
    return np.asarray(shifting(box.x, box.y) @ scaling(pitch, pitch))


def _pairs(points: Array) -> Array:
    return np.column_stack([points.real, points.imag])
