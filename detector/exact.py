"""The exact check: finds regions of an image that show an enrolled drawing, even traced, turned or recoloured."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from artwork.geometry import Box
from artwork.transforms import Array
from detector import labels
from detector.alignment import Matches, alignments
from detector.copies import SAME_REGION, Copy, best_explanations, joined
from detector.descriptions import Descriptions
from detector.features import Features, features_of, features_when_smaller
from detector.index import Index
from detector.line_field import line_field
from detector.plates import Plate
from detector.sheets import Sheet, sheets_of
from detector.stamps import without_stamps
from detector.verification import verify

SMALLER_VIEW = 0.3  # finds a detail that was enlarged to fill the image
NEIGHBOURS = 6
FARTHEST, FULL_WEIGHT = 0.75, 0.3  # squared distances between descriptors
LONGEST_LAG = 0.12  # behind the nearest neighbour; other editions of a work are about as near, and so all count
LEAST_WEIGHT = 0.1
MOST_FAILURES = 4  # guesses turned away before the rest, which are weaker, are given up
STRONG_SUPPORT = 12.0  # a guess this well supported is always tried
MOST_GUESSES = 120
SMALLEST_SIDE = 32  # pixels; an icon can't show enough to prove anything


@dataclass(frozen=True)
class Catalogue:
    """The works to look for, by key, and the parts of them that are marked "not mine"."""

    index: Index
    descriptions: Descriptions
    disowned: Mapping[str, Sequence[Box]] = field(default_factory=dict)


def find_copies(grey: Array, catalogues: Sequence[Catalogue]) -> list[list[Copy]]:
    """For each catalogue its copies, strongest first. The image is described once for all."""
    found: list[list[Copy]] = [[] for _ in catalogues]
    for sheet in sheets_of(grey) if min(grey.shape) >= SMALLEST_SIDE else ():
        lines = line_field(sheet.grey)
        features = Features.joined([features_of(lines), features_when_smaller(sheet.grey, SMALLER_VIEW)])
        plate = Plate.of(lines, sheet.box)
        for copies, catalogue in zip(found, catalogues, strict=True):
            copies += _copies_on(sheet, plate, features, catalogue)
    return [best_explanations(joined(copies)) for copies in found]


def _matches(features: Features, index: Index) -> Matches:
    near = index.search(features.descriptors, NEIGHBOURS)
    weight = ((FARTHEST - near.distance) / (FARTHEST - FULL_WEIGHT)).clip(0, 1) * (1 - near.lag / LONGEST_LAG)
    close = weight > LEAST_WEIGHT
    names = near.label[close]
    return Matches(
        labels.sheets_in(names), labels.keypoints_in(names), features.keypoints[near.query[close]], weight[close]
    )


def _copies_on(sheet: Sheet, plate: Plate, features: Features, catalogue: Catalogue) -> list[Copy]:
    found: list[tuple[Copy, Box]] = []
    disowned: list[Box] = []
    failures = 0
    for guess, alignment in enumerate(alignments(_matches(features, catalogue.index))):
        if guess >= MOST_GUESSES or (failures >= MOST_FAILURES and alignment.support < STRONG_SUPPORT):
            break
        key, number = catalogue.index.sheets[alignment.sheet]
        work = catalogue.descriptions.sheet(key, number)
        verified = verify(work, sheet, plate, alignment, catalogue.disowned.get(key, ()))
        if verified is None:
            failures += 1
            continue
        disowned += verified.disowned
        if verified.is_copy_of(work.box):
            share = min(1.0, verified.drawing / catalogue.descriptions.drawing(key))
            transform = tuple(verified.transform.ravel().tolist())
            copy = Copy(key, verified.evidence, verified.departure, share, verified.box, verified.work_box, transform)
            found.append((copy, work.box))
    copies = best_explanations(without_stamps(found, plate.box))
    return [copy for copy in copies if all(copy.box.share_in(box) < SAME_REGION for box in disowned)]
