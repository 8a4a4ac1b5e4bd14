"""How like the style of a series a picture is."""

from collections.abc import Iterable, Mapping

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.vectors import unit

NEAREST_PAGES = 40  # or a quarter of a long series, whose early pages, covers and anime all look different
USUAL_STYLE, EVENNESS = 0.6, 0.7  # how alike a series' own pages are, and how much of any excess is asked for
CLOSE_UP_SHAPE, CLOSE_UP_SHARE = 1.5, 0.8
MOST_CLOSE_UPS = 200  # each costs a pass of the backbone, and a style is the mean of a quarter of them


def worth_a_close_up(keys: Iterable[str]) -> set[str]:
    """Of a series' works. Keys are hashes, so the lowest are a fair sample, which a new work seldom changes."""
    return set(sorted(keys)[:MOST_CLOSE_UPS])


def close_up(page: Box, choice: int) -> Box:
    """The top, middle or bottom of a page, framed as a video or a post of one panel would frame it."""
    width = round(CLOSE_UP_SHARE * min(page.width, page.height * CLOSE_UP_SHAPE))
    height = round(width / CLOSE_UP_SHAPE)
    return Box((page.width - width) // 2, (page.height - height) * (choice % 3) // 2, width, height)


class Style:
    """Of whole pages, or of close-ups: the backbone sees the two as different hands."""

    def __init__(self, sheets_of_works: Mapping[str, Array]) -> None:
        self._keys = [key for key, sheets in sheets_of_works.items() for _ in sheets]
        self._sheets = np.vstack(list(sheets_of_works.values()))
        # A series whose pages are all much alike asks the same of a new one.
        own = np.median([self._likeness(sheet, skipped=1) for sheet in self._sheets[:: 1 + len(self._keys) // 50]])
        self._evenness = EVENNESS * max(own - USUAL_STYLE, -0.1) * (1 - 1 / np.sqrt(len(self._keys)))

    def compare(self, sheets: Array) -> tuple[float, str]:
        """The likeness, and the key of the most alike work."""
        likeness = np.mean([self._likeness(sheet) for sheet in sheets]) - self._evenness
        return float(likeness), self._keys[(sheets @ self._sheets.T).max(axis=0).argmax()]

    def _likeness(self, sheet: Array, skipped: int = 0) -> float:
        nearest = np.argsort(self._sheets @ -sheet, kind="stable")[skipped : max(NEAREST_PAGES, len(self._keys) // 4)]
        return float(sheet @ unit(self._sheets[nearest].sum(axis=0)))
