"""The character and series checks: compares a picture with all that one holder has enrolled."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.cutouts import cutouts
from detector.likeness.canon import Canon, Comparison, KnownFace
from detector.likeness.impressions import Impression
from detector.likeness.judging import FARTHEST_MARGIN, character_score, score_of
from detector.likeness.memory import Memory
from detector.likeness.motifs import figure_like, motifs, words_in

Series = int | None  # None stands for loose drawings, which get no series check

FIGURE_BAR = 0.6  # whole figures are more alike than faces, since all differ from faces in the same way
OTHER_COLOURS = 0.2  # what a figure loses if it shares no colour, by Semi-MSL's histogram
MOST_LEADS, MOST_CHARACTERS, MOST_MOTIFS = 2, 4, 2


class Echo(NamedTuple):
    """A part of the picture, and an enrolled part that it is like."""

    box: Box
    key: str
    work_box: Box
    face: KnownFace | None = None


@dataclass(frozen=True)
class Likeness:
    series: Series
    score: float
    best: Echo
    reasons: list[Echo]


@dataclass(frozen=True)
class Figure:
    """A character that the holder marked, and in which there is no face to find."""

    series: Series
    known: KnownFace
    portrait: Array
    words: Array
    colours: Array | None

    @classmethod
    def of(cls, series: Series, known: KnownFace, portrait: Array, work: Impression, pixels: Array) -> "Figure":
        return cls(series, known, portrait, words_in(work, known.box), colours_at(pixels, known.box))

    def margin(self, portrait: Array, colours: Array | None) -> float:
        unlike = 0 if colours is None or self.colours is None else 1 - colours @ self.colours
        return float(portrait @ self.portrait - OTHER_COLOURS * unlike - FIGURE_BAR)


def colours_at(pixels: Array, box: Box) -> Array | None:
    """A unit vector. None unless the box holds a figure that can be cut from its background."""
    around = pixels[box.grown(0.1 * max(box[2:])).window]
    figure = max(cutouts(around), key=lambda each: each.box.area, default=None)
    return np.sqrt(figure.colours()) if figure else None


@dataclass(frozen=True)
class Roster:
    canons: Mapping[Series, Canon]
    figures: Sequence[Figure]
    memory: Memory
    pixels_of: Callable[[str], Array]  # of a work

    def assess(self, seen: Impression, pixels: Callable[[], Array]) -> tuple[list[Likeness], list[Likeness]]:
        """The characters, and leads to series. A lead may score under 0.5, and is judged with its run by `pooled`."""
        compared = {series: canon.compare(seen) for series, canon in self.canons.items()}
        characters = [*self._faces(seen, compared), *self._figures(seen, pixels)]
        bar = float(self.memory.observer.weights["series_bar"])
        margins = {
            series: each.evidence - bar for series, each in compared.items() if series and each.evidence is not None
        }
        leads = [
            self._lead(seen, series, margins[series], compared[series].nearest_page or "", characters)
            for series in sorted(margins, key=lambda series: -margins[series])[:MOST_LEADS]
            if margins[series] > -FARTHEST_MARGIN
        ]
        return characters, leads

    def _faces(self, seen: Impression, compared: Mapping[Series, Comparison]) -> Iterator[Likeness]:
        bars = self.memory.observer.weights
        for number, box in enumerate(seen.boxes):
            scores = {
                series: character_score(each.faces[number], each.evidence, bars)
                for series, each in compared.items()
                if each.faces
            }
            if max(scores.values(), default=0) >= 0.5:
                series = max(scores, key=lambda series: scores[series])
                known = [self.canons[series].faces[each] for each in compared[series].faces[number].nearest]
                if not known[0].ignored:
                    echoes = [Echo(box, face.key, face.box, face) for face in known]
                    yield Likeness(series, scores[series], echoes[0], echoes)

    def _figures(self, seen: Impression, pixels: Callable[[], Array]) -> list[Likeness]:
        boxes = {figure.known.id: box for figure in self.figures if (box := figure_like(seen, figure.words))}
        if not (distinct := sorted(set(boxes.values()))):
            return []
        portraits = dict(zip(distinct, self.memory.observer.portraits_at(pixels(), distinct), strict=True))
        colours, found = {box: colours_at(pixels(), box) for box in distinct}, []
        for figure in self.figures:
            if (box := boxes.get(figure.known.id)) and (margin := figure.margin(portraits[box], colours[box])) >= 0:
                echo = Echo(box, figure.known.key, figure.known.box, figure.known)
                found.append(Likeness(figure.series, score_of(margin), echo, [echo]))
        best: list[Likeness] = []
        for each in sorted(found, key=lambda each: -each.score):
            if not any(each.best.box.intersection(other.best.box).area for other in best):
                best.append(each)
        return best

    def _lead(self, seen: Impression, series: int, margin: float, key: str, characters: list[Likeness]) -> Likeness:
        known = self.memory.impression(key, lambda: self.pixels_of(key))
        own = sorted((each for each in characters if each.series == series), key=lambda each: -each.score)
        cast = list({each.best.face and each.best.face.character: each.best for each in reversed(own)}.values())
        shared = [Echo(box, key, work_box) for box, work_box in motifs(seen, known, MOST_MOTIFS, seen.boxes)]
        return Likeness(
            series, score_of(margin), Echo(seen.extent, key, known.extent), cast[::-1][:MOST_CHARACTERS] + shared
        )
