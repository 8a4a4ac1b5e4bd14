"""The folder that keeps impressions, so that a new work costs no second look at what was crawled."""

import zipfile
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np

from artwork.atomic import replacing
from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.impressions import Impression
from detector.likeness.observer import Observer

DAMAGE = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)


class Memory:
    """A cache, shared by all holders. Whatever is missing or damaged is made again from the pixels."""

    def __init__(self, folder: Path, observer: Observer) -> None:
        self._folder, self.observer = folder, observer

    def impression(self, key: str, pixels: Callable[[], Array], keep: bool = True) -> Impression:
        file = self._folder / key[:2] / f"{key}.npz"
        try:
            with file.open("rb") as content, np.load(content) as saved:
                return Impression.from_arrays(dict(saved))
        except DAMAGE:
            impression = self.observer.observe(pixels())
        if keep:
            impression.save(file)
        return impression

    def portraits(self, key: str, pixels: Callable[[], Array], boxes: Sequence[Box]) -> list[Array]:
        """Also of boxes in which the finder sees no face."""
        impression = self.impression(key, pixels)
        found = dict(zip(impression.boxes, impression.portraits, strict=True))
        return [found[box] if box in found else self._drawn_by_hand(key, pixels, box) for box in boxes]

    def framings(self, key: str, pixels: Callable[[], Array]) -> tuple[Array, Array]:
        """A work's styles as a whole, and in close-up."""
        if not len(whole := self.impression(key, pixels).styles):
            return whole, whole
        return whole, self._array(key, "close", lambda: self.observer.close_styles(pixels(), int(key, 16)))

    def _drawn_by_hand(self, key: str, pixels: Callable[[], Array], box: Box) -> Array:
        return self._array(key, "-".join(map(str, box)), lambda: self.observer.portraits_at(pixels(), [box])[0])

    def _array(self, key: str, name: str, make: Callable[[], Array]) -> Array:
        file = self._folder / key[:2] / f"{key}-{name}.npy"
        try:
            return np.asarray(np.load(file))
        except DAMAGE:
            array = make()
        with replacing(file, durable=False) as draft, draft.open("wb") as output:
            np.save(output, array)
        return array
