"""The published character and series checks: compares a picture's bag with all that one holder has enrolled."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.canon import KnownFace
from detector.likeness.judging import FARTHEST_MARGIN, score_of
from detector.likeness.roster import MOST_CHARACTERS, MOST_LEADS, Echo, Likeness, Series
from detector.published.bags import DIMENSIONS, Bag, Bags
from detector.published.dictionary import Dictionary, Patterns, Reading
from detector.published.gallery import Gallery, Nearest

MOST_MOTIFS = 4
STEEPNESS = 2.0  # a like series stays close to the bar on every page, so a run gets less allowance than by default
SURE_VOTES = 8  # windows; half of the faces with fewer are none, and such things are alike in every comic


@dataclass(frozen=True)
class Page:
    key: str
    bag: Bag
    faces: list[KnownFace]  # one for each of the bag's


@dataclass(frozen=True)
class Canon:
    """What is enrolled of one series, or of the loose drawings."""

    series: Series
    pages: Sequence[Page]
    patterns: Patterns | None  # loose drawings get no series check

    def region(self, row: int) -> tuple[str, Box]:
        """The work and box of one of all its pages' regions."""
        for page in self.pages:
            if row < len(page.bag.spots):
                return page.key, Box.between(*page.bag.spots[row].tolist())
            row -= len(page.bag.spots)
        raise IndexError(row)


def patterns_of(pages: Sequence[Page]) -> Patterns:
    words = [page.bag.words for page in pages]
    return Patterns.of(np.vstack(words), np.repeat(np.arange(len(words)), list(map(len, words))))


class Roster:
    def __init__(self, canons: Sequence[Canon], memory: Bags) -> None:
        self.memory, self._bars = memory, memory.collector.weights
        pages = [(canon.series, page) for canon in canons for page in canon.pages]
        self._faces = [(series, face) for series, page in pages for face in page.faces]
        self._gallery = None
        if self._faces:
            portraits = np.concatenate([page.bag.portraits[:, :1] for _, page in pages])
            self._gallery = Gallery(portraits, np.array([face.character for _, face in self._faces]))
        self.canons = [canon for canon in canons if canon.patterns]
        self._dictionary = Dictionary(
            [canon.patterns for canon in self.canons if canon.patterns],
            [
                np.vstack([np.empty((0, DIMENSIONS), np.float32), *(page.bag.face_words for page in canon.pages)])
                for canon in self.canons
            ],
            self._bars["background"],
        )

    def nearest(self, seen: Bag) -> list[tuple[Box, Nearest]]:
        sure = seen.only(seen.votes >= SURE_VOTES)
        return list(zip(sure.boxes, self._gallery.search(sure.portraits), strict=True)) if self._gallery else []

    def read(self, seen: Bag) -> Reading:
        return self._dictionary.read(seen.words, seen.face_words)

    def assess(self, seen: Bag, pixels: Callable[[], Array]) -> tuple[list[Likeness], list[Likeness]]:
        """The characters, and leads to series. A lead may score under 0.5, and is judged with its run by `pooled`."""
        characters = list(self._characters(seen))
        if not seen.is_page:
            return characters, []
        reading = self.read(seen)
        margins = STEEPNESS * np.log((reading.both + 1e-6) / self._bars["series_bar"])
        near = [each for each in np.argsort(-margins)[:MOST_LEADS].tolist() if margins[each] > -FARTHEST_MARGIN]
        return characters, [self._lead(seen, reading, each, float(margins[each]), characters) for each in near]

    def _characters(self, seen: Bag) -> Iterator[Likeness]:
        for box, nearest in self.nearest(seen):
            series, best = self._faces[nearest.rows[0]]
            margin = math.log(float(self._bars["face_bar"]) / max(nearest.distance, 0.1))
            if margin >= 0 and not best.ignored:
                echoes = [Echo(box, face.key, face.box, face) for _, face in map(self._faces.__getitem__, nearest.rows)]
                yield Likeness(series, score_of(margin), echoes[0], echoes)

    def _lead(self, seen: Bag, reading: Reading, number: int, margin: float, characters: list[Likeness]) -> Likeness:
        """Its reasons are the characters, and the largest regions that are words of the series."""
        canon = self.canons[number]
        examples = np.append(self._dictionary.examples[number], -1)[reading.words]
        _, firsts = np.unique(examples, return_index=True)
        shared = [
            Echo(Box.between(*seen.spots[region].tolist()), *canon.region(int(examples[region])))
            for region in np.sort(firsts[examples[firsts] >= 0]).tolist()
        ]
        cast = [each.best for each in characters if each.series == canon.series][:MOST_CHARACTERS]
        keys = [echo.key for echo in cast + shared]
        page = max(canon.pages, key=lambda page: keys.count(page.key))
        best = Echo(seen.extent, page.key, page.bag.extent)
        return Likeness(canon.series, score_of(margin), best, cast + shared[:MOST_MOTIFS])
