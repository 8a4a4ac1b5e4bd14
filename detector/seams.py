"""Checks across the cuts of a strip that a site serves in slices."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array, bounds, corners, project, shifting
from detector.copies import Copy

NARROWEST_STRIP = 200  # pixels
REACH = 0.6  # times the strip's width, above and below a cut
LEAST_CONTINUITY = 0.4  # correlation of the two rows that meet at a cut
THINNEST_PART = 16  # pixels


def runs(sizes: Sequence[tuple[int, int]]) -> Iterator[range]:
    """For images in reading order, the neighbours to check together so that every cut is well inside one run."""
    covered = 0
    for cut in range(1, len(sizes)):
        width = sizes[cut][0]
        if width >= NARROWEST_STRIP and sizes[cut - 1][0] == width and cut >= covered:
            above, below = _span(sizes[cut - 1 :: -1], REACH * width), _span(sizes[cut:], REACH * width)
            covered = cut + (below + 1) // 2
            yield range(cut - above, cut + below)


def _span(sizes: Sequence[tuple[int, int]], reach: float) -> int:
    """How many of the first images, all of one width, it takes to reach so far."""
    count = 0
    while count < len(sizes) and reach > 0 and sizes[count][0] == sizes[0][0]:
        reach -= sizes[count][1]
        count += 1
    return count


def find_across(slices: Sequence[Array], find: Callable[[Array], list[list[Copy]]]) -> list[list[tuple[int, Copy]]]:
    """For each list of copies that `find` gives, the parts that cross a cut, each with the number of its slice."""
    width = slices[0].shape[1]
    if any(each.shape[1] != width for each in slices) or not any(_continues(*pair) for pair in pairwise(slices)):
        return []
    reach = round(REACH * width)
    skipped = max(0, len(slices[0]) - reach)
    strip = np.vstack([slices[0][skipped:], *slices[1:-1], slices[-1][:reach]])
    tops = accumulate((len(each) for each in slices), initial=-skipped)
    places = [Box(0, top, width, len(each)) for top, each in zip(tops, slices, strict=False)]
    return [[part for copy in copies for part in _parts(copy, places)] for copies in find(strip)]


def _continues(upper: Array, lower: Array) -> bool:
    last, first = (row - row.mean() for row in (upper[-1], lower[0]))
    return bool(last @ first > LEAST_CONTINUITY * (np.linalg.norm(last) * np.linalg.norm(first) + len(last)))


def _parts(copy: Copy, places: list[Box]) -> list[tuple[int, Copy]]:
    parts = []
    for number, place in enumerate(places):
        if (box := copy.box.intersection(place)).height >= THINNEST_PART:
            part = replace(
                copy,
                share=copy.share * box.area / copy.box.area,
                box=box._replace(y=box.y - place.y),
                work_box=bounds(project(np.linalg.inv(copy.matrix), corners(box))).intersection(copy.work_box),
                transform=tuple((shifting(0, -place.y) @ copy.matrix).ravel().tolist()),
            )
            parts.append((number, part))
    return parts if len(parts) > 1 else []
