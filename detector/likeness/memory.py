"""The folder that keeps impressions, so that a new work costs no second look at what was crawled."""

from collections.abc import Callable, Sequence
from pathlib import Path

from artwork.geometry import Box
from artwork.transforms import Array
from detector.cache import Cache
from detector.likeness.impressions import Impression
from detector.likeness.observer import Observer


class Memory:
    """A cache, shared by all holders. Whatever is missing or damaged is made again from the pixels."""

    def __init__(self, folder: Path, observer: Observer) -> None:
        self._cache, self.observer = Cache(folder), observer

    def impression(self, key: str, pixels: Callable[[], Array], keep: bool = True) -> Impression:
        saved = self._cache.get(key, "impression", lambda: self.observer.observe(pixels()).arrays(), keep)
        return Impression.from_arrays(saved)

    def portraits(self, key: str, pixels: Callable[[], Array], boxes: Sequence[Box]) -> list[Array]:
        """Also of boxes in which the finder sees no face."""
        impression = self.impression(key, pixels)
        found = dict(zip(impression.boxes, impression.portraits, strict=True))
        return [found[box] if box in found else self._drawn_by_hand(key, pixels, box) for box in boxes]

    def close_styles(self, key: str, pixels: Callable[[], Array]) -> Array:
        """Empty for a picture that has no styles as a whole."""
        if not len(whole := self.impression(key, pixels).styles):
            return whole
        return self._array(key, "close", lambda: self.observer.close_styles(pixels(), int(key, 16)))

    def _drawn_by_hand(self, key: str, pixels: Callable[[], Array], box: Box) -> Array:
        return self._array(key, "-".join(map(str, box)), lambda: self.observer.portraits_at(pixels(), [box])[0])

    def _array(self, key: str, name: str, make: Callable[[], Array]) -> Array:
        return self._cache.get(key, name, lambda: {"array": make()})["array"]
