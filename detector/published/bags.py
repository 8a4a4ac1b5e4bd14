"""What the published character and series checks see in a picture: its face regions and its generic regions."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.cache import Arrays, Cache
from detector.published import concentric
from detector.published.cascade import Cascade
from detector.published.hog import Ellipses, Hog
from detector.published.mser import stable_regions
from detector.published.projection import WEIGHTS, Projection, weights_in
from detector.sheets import Sheet, sheets_of

HOG = Hog(bins=6, block=2, cell=4)
MAGNIFICATION, DIMENSIONS = 1.5, 96
MOST_FACES, MOST_REGIONS = 40, 600  # of a sheet
SMALLEST_PAGE, FEWEST_REGIONS = 150, 30  # pixels a side, and regions; less is an icon or a blank


@dataclass(frozen=True)
class Bag:
    """Boxes are rows of left, top, right and bottom in the picture."""

    faces: Array  # (faces, 4), the surest of each sheet first
    votes: Array  # (faces,): the windows that agree on each
    portraits: Array  # (faces, poses, features): CMR-HOG
    face_words: Array  # (faces, DIMENSIONS)
    spots: Array  # (regions, 4)
    words: Array  # (regions, DIMENSIONS)

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        return cls(**{name: each.astype(np.float32) for name, each in arrays.items()})

    @property
    def boxes(self) -> list[Box]:
        return [Box.between(*row) for row in self.faces.tolist()]

    @property
    def extent(self) -> Box:
        """Where the drawing is, without the margins."""
        edges = np.vstack([self.faces, self.spots])
        return Box.between(*edges[:, :2].min(axis=0).tolist(), *edges[:, 2:].max(axis=0).tolist())

    @property
    def is_page(self) -> bool:
        return len(self.words) >= FEWEST_REGIONS and min(self.extent[2:]) >= SMALLEST_PAGE

    def only(self, faces: Array, regions: Array | slice = slice(None)) -> Self:
        kept = {name: getattr(self, name)[faces] for name in ("faces", "votes", "portraits", "face_words")}
        return replace(self, spots=self.spots[regions], words=self.words[regions], **kept)


@dataclass(frozen=True)
class Collector:
    cascade: Cascade
    weights: Arrays

    def collect(self, grey: Array) -> Arrays:
        """The arrays of a `Bag`, as they are saved."""
        parts = [self._of_sheet(sheet) for sheet in sheets_of(grey)]
        whole = Bag(*(np.concatenate([getattr(part, each.name) for part in parts]) for each in fields(Bag)))
        boxes = whole.boxes  # a face where two sheets overlap is on both
        is_new = [all(box.share_in(other) < 0.5 for other in boxes[:at]) for at, box in enumerate(boxes)]
        arrays = vars(whole.only(np.array(is_new, bool)))
        return {
            name: each.astype(np.int32 if name in ("faces", "spots") else np.float16) for name, each in arrays.items()
        }

    def _of_sheet(self, sheet: Sheet) -> Bag:
        squares, votes = (each[:MOST_FACES] for each in self.cascade.faces(sheet.grey))
        squares, votes = (each[votes >= self.weights["least_votes"]] for each in (squares, votes))
        faces, regions = Ellipses.upright(squares), stable_regions(sheet.grey)[:MOST_REGIONS]
        projection = Projection.of(HOG, MAGNIFICATION, self.weights)

        def placed(edges: Array) -> Array:
            return np.asarray(
                (edges * sheet.pitch + sheet.box[:2] * 2).clip(sheet.box[:2] * 2, sheet.box.edges[2:] * 2)
            )

        return Bag(
            placed(faces.edges),
            votes,
            concentric.portraits_of(concentric.layers_of(sheet.grey, squares), self.weights),
            projection.describe(sheet.grey, faces),
            placed(regions.magnified(MAGNIFICATION).edges),
            projection.upright(projection.describe(sheet.grey, regions)),
        )


@cache
def trained_collector(folder: Path = WEIGHTS) -> Collector:
    return Collector(Cascade((folder / "faces.xml").read_text()), weights_in(folder / "likeness.npz"))


@dataclass(frozen=True)
class Bags:
    """A cache, shared by all holders."""

    cache: Cache
    collector: Collector

    def impression(self, key: str, pixels: Callable[[], Array], keep: bool = True) -> Bag:
        def collect() -> Arrays:
            return self.collector.collect(cv2.cvtColor(pixels(), cv2.COLOR_RGB2GRAY))

        return Bag.from_arrays(self.cache.get(key, "bag", collect, keep))
