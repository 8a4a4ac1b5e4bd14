"""Series by bag of features (thesis, chapter 4): a dictionary of faces and of clusters of generic regions."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Self

import numpy as np
from scipy.sparse import coo_array
from scipy.special import rel_entr

from artwork.transforms import Array
from detector.neighbours import Neighbours, united
from detector.vectors import unit

SAME_PATTERN, SHARED_PATTERN = 0.58, 0.35  # regions this near are one cluster, and two series' clusters are merged
SAME_WORD, SAME_FACE = 0.65, 0.8  # the thesis's T1
FEW_WORDS = 20  # added to a bag's squared length, so that a chance word or two can't make a high cosine
LEAST_FREQUENCY, FEWEST_PAGES = 5e-5, 2  # its T2; what a single page repeats is a texture, and no motif of the series
FACE_SHARE = 0.3  # of a bag's squared length


@dataclass(frozen=True)
class Patterns:
    """The frequent clusters of one series."""

    centres: Array  # (clusters, dimensions)
    counts: Array  # (clusters,) of regions
    examples: Array  # (clusters,): the row of the region that is nearest the centre

    @classmethod
    def of(cls, words: Array, pages: Array) -> Self:
        """From all its regions' descriptors, and the number of each one's page."""
        cluster_of = _clusters(words, SAME_PATTERN)
        counts = np.bincount(cluster_of)
        spread = np.bincount(np.unique(np.column_stack([cluster_of, pages]), axis=0)[:, 0])
        centres = unit(_summed(words, cluster_of))
        order = np.lexsort((-np.einsum("rf,rf->r", words, centres[cluster_of]), cluster_of))
        frequent = (counts > LEAST_FREQUENCY * len(words)) & (spread >= FEWEST_PAGES)
        return cls(centres[frequent], counts[frequent], order[counts.cumsum() - counts][frequent])


@dataclass(frozen=True)
class Reading:
    """A picture in a dictionary's words."""

    faces: Array  # (series,) cosines by face words alone
    clusters: Array  # (series,) by clusters alone
    words: Array  # (regions,): each one's word, or -1

    @property
    def both(self) -> Array:
        """The cosine of the two bags joined. Each is normalised first, or the faces' 1s would drown tf-idf."""
        return np.asarray(FACE_SHARE * self.faces + (1 - FACE_SHARE) * self.clusters)


class Dictionary:
    """The background's words, which all comics show, are one more series. So a single enrolled one has a rival too."""

    def __init__(self, patterns: Sequence[Patterns], faces: Sequence[Array], background: Array) -> None:
        every = [*patterns, Patterns(background, np.ones(len(background), int), np.full(len(background), -1))]
        centres, counts, examples = (np.concatenate(each) for each in zip(*map(astuple, every), strict=True))
        series = np.repeat(np.arange(len(every)), [len(each.counts) for each in every])
        merged = _clusters(centres[: -len(background)], SHARED_PATTERN)
        word_of = np.concatenate([merged, merged.max(initial=-1) + 1 + np.arange(len(background))])
        table = coo_array((counts, (series, word_of))).toarray()
        self._idf = np.log(len(every) / np.count_nonzero(table, axis=0)) / np.log(max(len(every), 2))
        # Counts are damped, or one cluster of dots or strokes would outweigh all the others.
        weights = (np.sqrt(np.log2(1 + table)) * self._idf * _informative(table))[:-1]
        self._series = weights / np.sqrt((weights**2).sum(axis=1, keepdims=True) + FEW_WORDS)
        self.examples = np.full(table.shape, -1)  # for each series and word, the row of a region that shows it
        self.examples[series, word_of] = examples
        self._words = Neighbours(unit(_summed(centres * counts[:, None].astype(np.float32), word_of)))
        self._faces = Neighbours(np.vstack([background[:0], *faces]))
        self._face_counts = np.array(list(map(len, faces)), int)
        self._series_of_face = np.repeat(np.arange(len(faces)), self._face_counts)

    def read(self, words: Array, faces: Array) -> Reading:
        word, distance = (each[:, 0] for each in self._words.nearest(words))
        matched = distance < SAME_WORD
        bag = np.sign(np.bincount(word[matched], minlength=len(self._idf))) * self._idf
        by_clusters = self._series @ bag / np.sqrt(np.count_nonzero(matched) + FEW_WORDS)
        face, gap = self._faces.nearest(faces)
        votes = np.bincount(self._series_of_face[np.unique(face[gap < SAME_FACE])], minlength=len(self._face_counts))
        by_faces = votes / np.sqrt((len(faces) + 1) * (self._face_counts + FEW_WORDS))
        return Reading(by_faces, by_clusters, np.where(matched, word, -1))


def _clusters(vectors: Array, reach: float) -> Array:
    """Each joins its nearest only. With all its neighbours, chains of them would swallow most clusters."""
    rows, distances = Neighbours(vectors).nearest(vectors, 2)
    close = distances < reach
    return united(np.column_stack([np.nonzero(close)[0], rows[close]]), len(vectors))


def _summed(vectors: Array, groups: Array) -> Array:
    sums = np.zeros((groups.max(initial=-1) + 1, vectors.shape[1]), np.float32)
    np.add.at(sums, groups, vectors)
    return sums


def _informative(table: Array) -> Array:
    """Which words of a table (series, words) say most of what can be said about the series: H(X) - H(X | word)."""
    information = rel_entr(table / table.sum(axis=0), 1 / len(table)).sum(axis=0)
    return np.asarray(information > np.log(len(table)) / 2)
