"""Trains the cascade stage by stage, each against the windows that the earlier ones still take for faces."""

import logging
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.random import Generator

from artwork.transforms import Array, project, pull, scaling, shifting
from detector.published.cascade import CONTEXT, WINDOW, Cascade, levels, squares
from detector.published.hog import Ellipses, patches
from detector.sheets import sheets_of
from training.labels import FIGURES, Drawing
from training.published.boosting import fit_stage
from training.published.haar import Stage, as_xml

STAGES = 20
FACES, OTHERS = 6_000, 5_000  # windows that a stage learns from
FEWEST_OTHERS = 500
SPARE = 8  # times as many are gathered, so that one search serves several stages
MOST_SEARCHES = 400  # sheets for one stage
SMALLEST_FACE = 28  # pixels of a sheet
FIGURE_WEIGHT = 0.25  # a collection's figures repeat a few heads
LEAST_DEVIATION = 10  # OpenCV turns away a window with less


@dataclass(frozen=True)
class Example:
    grey: Array
    faces: Array  # rows of centre x, centre y and side
    weight: float

    @classmethod
    def of(cls, drawing: Drawing) -> Self:
        sheet = next(sheets_of(cv2.cvtColor(drawing.pixels, cv2.COLOR_RGB2GRAY)))
        weight = FIGURE_WEIGHT if drawing.source in FIGURES else 1
        return cls(sheet.grey, drawing_squares(drawing) / sheet.pitch, weight)


def drawing_squares(drawing: Drawing) -> Array:
    """Its faces as the cascade frames them."""
    return np.reshape([(x + w / 2, y + h / 2, np.sqrt(w * h)) for x, y, w, h in drawing.faces], (-1, 3))


def fit_cascade(examples: list[Example], rng: Generator) -> str:
    faces = _face_windows(examples, SPARE * FACES, rng)
    others = faces[:0]
    stages: list[Stage] = []
    while len(stages) < STAGES:
        if len(others) < OTHERS:
            others = rng.permutation(np.concatenate([others, _mistakes(stages, examples, rng)]))
        if len(others) < FEWEST_OTHERS:
            break
        stages.append(fit_stage(faces[rng.permutation(len(faces))[:FACES]], others[:OTHERS], rng))
        faces, others = faces[stages[-1].passes(faces)], others[stages[-1].passes(others)]
        logging.info(
            "Stage %d: %d stumps, %d faces, %d others", len(stages), len(stages[-1].splits), *map(len, (faces, others))
        )
    return as_xml(stages)


def _face_windows(examples: list[Example], count: int, rng: Generator) -> Array:
    """Each face many times: mirrored, tilted, in another tone, and as far off as the sliding window can be."""
    usable = [each.faces[each.faces[:, 2] >= SMALLEST_FACE] for each in examples]
    repeats = count / sum(each.weight * len(faces) for each, faces in zip(examples, usable, strict=True))
    found = []
    for example, faces in zip(examples, usable, strict=True):
        x, y, side = np.repeat(faces, max(1, round(repeats * example.weight)), axis=0).T
        reach = CONTEXT * side / 2 * np.exp(rng.uniform(-0.07, 0.07, len(x)) + 1j * rng.normal(0, 0.1, len(x)))
        centre = x + 1j * y + np.abs(reach) * (rng.uniform(-1, 1, (len(x), 2)) @ (1, 1j)) * 2 / WINDOW
        across = reach * rng.choice([-1, 1], len(x)) * np.exp(rng.normal(0, 0.05, len(x)))
        found.append(patches(example.grey, Ellipses(centre, across, 1j * reach), 2 * WINDOW))
    large = np.concatenate(found)
    shades = large.reshape(-1, WINDOW, 2, WINDOW, 2).mean(axis=(2, 4), dtype=np.float32) / 255
    windows = (255 * shades ** np.exp(rng.normal(0, 0.3, (len(shades), 1, 1)))).astype(np.uint8)
    return np.asarray(windows[windows[:, 1:-1, 1:-1].std(axis=(1, 2)) > LEAST_DEVIATION])


def _mistakes(stages: list[Stage], examples: list[Example], rng: Generator) -> Array:
    cascade = Cascade(as_xml(stages)) if stages else None
    odds = np.array([each.weight for each in examples])
    found, count = [], 0
    for number in rng.choice(len(examples), MOST_SEARCHES, p=odds / odds.sum()):
        found.append(_mistakes_in(_moved(examples[number], rng), cascade, rng))
        if (count := count + len(found[-1])) >= SPARE * OTHERS:
            break
    return np.concatenate(found)


def _moved(example: Example, rng: Generator) -> Example:
    """Slightly, so that a sheet offers new windows each time it is searched."""
    height, width = example.grey.shape
    zoom, angle = np.exp(rng.uniform(-0.15, 0.15)), rng.normal(0, 0.05)
    turn = np.array([[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
    linear = turn @ scaling(rng.choice([-1, 1]) / zoom, 1 / zoom)
    to_sheet = shifting(width / 2, height / 2) @ linear @ shifting(-width / 2, -height / 2)
    faces = np.column_stack([project(np.linalg.inv(to_sheet), example.faces[:, :2]), example.faces[:, 2] * zoom])
    return Example(pull(example.grey, to_sheet, (width, height), 255), faces, example.weight)


def _mistakes_in(example: Example, cascade: Cascade | None, rng: Generator) -> Array:
    """No sheet gives more than a small part of them."""
    most = SPARE * OTHERS // 60
    found = [np.empty((0, WINDOW, WINDOW), np.uint8)]
    for level, pitch in levels(example.grey):
        windows = sliding_window_view(level, (WINDOW, WINDOW))
        corners = cascade.passed(level) if cascade else rng.integers(windows.shape[1::-1], size=(most, 2))
        corners = rng.permutation(corners)[:most]
        seen = squares(corners, pitch)[:, None]
        centred = np.abs(seen[..., :2] - example.faces[:, :2]).max(axis=2) < example.faces[:, 2] / 2
        sized = np.abs(np.log2(seen[..., 2] / CONTEXT / example.faces[:, 2])) < 1
        x, y = corners[~(centred & sized).any(axis=1)].T
        found.append(windows[y, x])
    return rng.permutation(np.concatenate(found))[:most]
