"""The features by which exact partial copies are found (thesis, 2.3.2 and 2.3.3), and those of enrolled works."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.transforms import Array
from detector.cache import Arrays, Cache
from detector.features import Features
from detector.keypoints import Keypoints
from detector.lettering import lettering
from detector.published.hog import Ellipses, Hog
from detector.published.mser import stable_regions
from detector.published.projection import WEIGHTS, Projection, weights_in
from detector.sheets import Sheet, sheets_of

HOG = Hog(bins=9, block=3, cell=4)
MAGNIFICATION, DIMENSIONS = 3.0, 100
CACHED_WORKS = 256  # about 60 MB
UNSURE_LEAN = 0.12  # a copy of such a region may lean the other way


def trained_projection() -> Projection:
    return Projection.of(HOG, MAGNIFICATION, weights_in(WEIGHTS / "copies.npz"))


def local_features(grey: Array, regions: Ellipses, projection: Projection, doubt: float = 0) -> Features:
    """A keypoint's frame is its long half axis. A region that leans less than `doubt` comes both ways up."""
    vectors = projection.describe(grey, regions)
    lean = projection.lean(vectors)
    kept, turned = np.flatnonzero(lean >= -doubt), np.flatnonzero(lean < doubt)
    centres = regions.centre[np.concatenate([kept, turned])].astype(np.complex64)
    frames = np.concatenate([regions.along[kept], -regions.along[turned]]).astype(np.complex64)
    return Features(
        Keypoints(centres, frames, np.zeros(len(centres), bool)),
        np.vstack([vectors[kept], vectors[turned] * projection.half_turn]),
    )


class WorkFeatures:
    """Each work is described when it is first needed."""

    def __init__(self, cache: Cache, read_work: Callable[[str], bytes], projection: Projection) -> None:
        self._cache, self._read_work, self.projection = cache, read_work, projection
        self._arrays = lru_cache(CACHED_WORKS)(self._load)

    def sheet_count(self, key: str) -> int:
        return len(self._arrays(key)["boxes"])

    def features(self, key: str) -> list[Features]:
        """One item a sheet."""
        saved = self._arrays(key)
        rows = (saved["sheet"] == number for number in range(len(saved["boxes"])))
        points = Keypoints(saved["position"], saved["frame"], np.zeros(len(saved["sheet"]), bool))
        return [Features(points[own], saved["descriptors"][own].astype(np.float32)) for own in rows]

    def layout(self, key: str, number: int) -> tuple[Box, float, Array]:
        """One sheet's box and pitch, and the centres (n, 2) of all the work's regions in its image."""
        saved = self._arrays(key)
        corners, pitches = saved["boxes"][saved["sheet"], :2], saved["pitches"][saved["sheet"], None]
        centres = corners + pitches * np.column_stack([saved["position"].real, saved["position"].imag])
        return Box(*saved["boxes"][number].tolist()), float(saved["pitches"][number]), centres

    def _load(self, key: str) -> Arrays:
        return self._cache.get(key, "regions", partial(self._described, key))

    def _described(self, key: str) -> Arrays:
        sheets = ((sheet.box, sheet.pitch, self._drawn(sheet)) for sheet in sheets_of(decode(self._read_work(key))))
        boxes, pitches, parts = zip(*sheets, strict=True)
        whole = Features.joined(list(parts))
        return {
            "boxes": np.array(boxes),
            "pitches": np.array(pitches),
            "sheet": np.repeat(np.arange(len(parts)), [len(part.keypoints) for part in parts]),
            "position": whole.keypoints.position,
            "frame": whole.keypoints.frame,
            "descriptors": whole.descriptors.astype(np.float16),
        }

    def _drawn(self, sheet: Sheet) -> Features:
        """Without lettering. The thesis leaves that to pruning, which can't know a font from one enrolled page."""
        regions = stable_regions(sheet.grey)
        is_letter = lettering(sheet.grey)[regions.centre.imag.astype(int), regions.centre.real.astype(int)]
        return local_features(sheet.grey, regions[~is_letter], self.projection)
