"""Semi-MSL against its views and their concatenation: how many of a figure's ten nearest are its character."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist

from artwork.decoding import decode
from artwork.folders import files_under
from artwork.transforms import Array
from benchmarks.papers.likeness import Row
from detector.cutouts import Cutout, cutouts
from detector.published.subspace import Subspace
from detector.published.views import VIEWS, Views

COLLECTIONS = ("comicgen", "comic_chat", "supertux")
DIMENSIONS = (10, 20, 30, 40, 50)
MOST_POSES, LABELLED, HELD_OUT, NEAREST, SEED = 24, 0.3, 0.15, 10, 7


def retrieval(corpus: Path) -> Iterator[Row]:
    """The queries are the unlabelled figures."""
    for collection in COLLECTIONS:
        figures, characters = collected(corpus / "characters" / collection)
        views = Views.of(figures)
        draw = np.random.default_rng(SEED).random(len(characters))
        rows = _compared(views.distances(views), characters, draw < LABELLED, draw > 1 - HELD_OUT)
        yield from ((f"{collection}, {name}", value) for name, value in rows)


def precision(between: Array, characters: Array, asked: Array) -> float:
    nearest = np.argsort(np.where(np.eye(len(between)), np.inf, between), kind="stable")[:, :NEAREST]
    return float((characters[nearest] == characters[:, None])[asked].mean())


def _compared(distances: Array, characters: Array, is_labelled: Array, is_new: Array) -> Iterator[Row]:
    def learned(views: Array, labels: Array, dimensions: int | None) -> float:
        points = Subspace.learned(views, labels, dimensions).points
        return precision(cdist(points, points), characters, ~is_labelled)

    labels = characters * is_labelled
    joined = np.linalg.norm(distances / distances.mean(axis=(1, 2), keepdims=True), axis=0)
    yield "figures", len(characters)
    for name, view in {**dict(zip(VIEWS, distances, strict=True)), "concatenation": joined}.items():
        yield f"{name}, as it is", precision(view, characters, ~is_labelled)
        yield from ((f"{name}, d = {each}", learned(view[None], labels, each)) for each in DIMENSIONS)
    yield from ((f"Semi-MSL, d = {each}", learned(distances, labels, each)) for each in DIMENSIONS)
    yield "Semi-MSL, d as shipped", learned(distances, labels, None)
    yield "Semi-MSL, d as shipped, no labels", learned(distances, 0 * labels, None)
    space = Subspace.learned(distances[:, ~is_new][..., ~is_new], labels[~is_new])
    nearest = cdist(space.place(distances[:, is_new][..., ~is_new]), space.points).argsort()[:, :NEAREST]
    yield "Semi-MSL, d as shipped, new figures", (characters[~is_new][nearest] == characters[is_new, None]).mean()


def collected(folder: Path) -> tuple[list[Cutout], Array]:
    """Evenly spaced files of each character, since neighbouring frames of a sprite are nearly equal."""
    figures, characters = [], []
    for number, character in enumerate(sorted(each for each in folder.iterdir() if each.is_dir()), 1):
        files = files_under(character)
        for file in files[:: 1 + len(files) // MOST_POSES]:
            if found := cutouts(decode(file.read_bytes(), "RGB")):
                figures.append(max(found, key=lambda each: each.mask.sum()))
                characters.append(number)
    return figures, np.array(characters)
