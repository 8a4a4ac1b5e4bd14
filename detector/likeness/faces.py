"""Finds faces in a sheet's tokens, with a small convolutional network that `training/face_finder.py` fits."""

from collections.abc import Mapping

import numpy as np

from artwork.transforms import Array
from detector.vectors import logistic

DILATIONS = (1, 2, 4, 1)
SAME_FACE = 0.45  # distance between centres, as a share of the larger face
MOST_FACES = 60
FIRST_LOOK = 1.5  # its weight against the second


def propose(tokens: Array, weights: Mapping[str, Array], least: float) -> tuple[Array, Array]:
    """From tokens (rows, columns, features): faces as rows of centre and size in patches, and their scores."""
    hidden = np.maximum(tokens @ weights["in"] + weights["in_bias"], 0)
    for number, dilation in enumerate(DILATIONS):
        hidden += np.maximum(_neighbours(hidden, dilation) @ weights[f"{number}"] + weights[f"{number}_bias"], 0)
    votes = hidden @ weights["out"] + weights["out_bias"]
    heat = logistic(votes[..., 0])
    rows, columns = np.nonzero(heat > least / 2)
    sizes = np.exp(votes[rows, columns, 3:].clip(-1, 4))
    centres = np.column_stack([columns, rows]) + 0.5 + votes[rows, columns, 1:3] * sizes
    return _merged(np.hstack([centres, sizes]), heat[rows, columns], least)


def face_odds(heat: Array, zones: Array, weights: Mapping[str, Array]) -> Array:
    """Log odds for proposed faces, with a second opinion from their crops, in which hands and ears are plain to see."""
    first = np.log(heat / (1 - heat + 1e-4))
    second = zones.reshape(len(zones), -1) @ weights["second_look"] + weights["second_look_bias"]
    return np.asarray(FIRST_LOOK * first + second, np.float32)


def _neighbours(grid: Array, step: int) -> Array:
    """Each cell's 3 x 3 neighbourhood, side by side."""
    rows, columns = grid.shape[:2]
    padded = np.pad(grid, ((step, step), (step, step), (0, 0)))
    return np.dstack([padded[y : y + rows, x : x + columns] for y in (0, step, 2 * step) for x in (0, step, 2 * step)])


def _merged(boxes: Array, scores: Array, least: float) -> tuple[Array, Array]:
    """Each patch votes for a box. Those near the best one are averaged into a face."""
    faces: list[Array] = []
    best_scores, scores = [], scores.copy()
    sizes = boxes[:, 2:].max(axis=1)
    while len(faces) < MOST_FACES and scores.max(initial=0) >= least:
        best = scores.argmax()
        near = np.hypot(*(boxes[:, :2] - boxes[best, :2]).T) < SAME_FACE * np.maximum(sizes, sizes[best])
        faces.append(np.average(boxes[near], axis=0, weights=scores[near] ** 2))
        best_scores.append(scores[best])
        scores[near] = 0
    return np.reshape(faces, (-1, 4)), np.array(best_scores)
