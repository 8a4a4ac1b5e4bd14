"""Fits the linear parts of the likeness weights: the second look at faces, portraits, styles and words."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from sklearn.linear_model import LogisticRegression

from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.backbone import Backbone
from detector.likeness.observer import SMALLEST_FACE, proposals
from detector.likeness.portraits import zones_of
from detector.likeness.views import View, drawn_patches, fitted, view_of
from detector.vectors import unit
from scheduler.pool import image_pool
from training.labels import Drawing, face_at

DOUBTFUL_FROM = 0.06  # the finder makes few mistakes on what it was trained on, so its doubts stand in for them
PORTRAIT_DIRECTIONS, STYLE_DIRECTIONS, WORD_WIDTH = 320, 96, 64
PORTRAIT_FLOOR, STYLE_FLOOR = 0.001, 1.0  # variance under which a direction is left alone


@dataclass(frozen=True)
class Seen:
    """What the backbone makes of a drawing, whatever the other weights."""

    drawing: Drawing
    view: View
    zones: Array  # (2, faces, zones, WIDTH): its labelled faces, and their mirror images

    @classmethod
    def of(cls, backbone: Backbone, drawing: Drawing) -> "Seen":
        pixels, image = drawing.pixels, fitted(drawing.pixels)
        mirrored = [Box(pixels.shape[1] - box.x - box.width, *box[1:]) for box in drawing.faces]
        sides = (pixels, drawing.faces), (pixels[:, ::-1].copy(), mirrored)
        zones = np.array([zones_of(side, boxes, backbone) for side, boxes in sides if boxes])
        return cls(drawing, view_of(image, drawn_patches(image), backbone), zones)

    @property
    def whole(self) -> Box:
        return Box.of(self.drawing.pixels)


def fit_second_look(pages: list[Seen], finder: dict[str, Array], backbone: Backbone) -> dict[str, Array]:
    with image_pool() as pool:
        wrong = np.vstack([each for each in pool.map(partial(_mistakes, finder, backbone), pages) if len(each)])
    right = np.vstack([zones for page in pages for zones in page.zones])
    rows = np.vstack([right, wrong]).reshape(len(right) + len(wrong), -1)
    spread = rows.std(axis=0)
    model = LogisticRegression(C=0.002, class_weight="balanced", max_iter=500)
    model.fit((rows - rows.mean(axis=0)) / spread, np.arange(len(rows)) < len(right))
    slopes = model.coef_[0] / spread
    return {"second_look": slopes, "second_look_bias": model.intercept_ - rows.mean(axis=0) @ slopes}


def _mistakes(finder: dict[str, Array], backbone: Backbone, page: Seen) -> Array:
    boxes, _ = proposals(page.view, page.whole, finder, DOUBTFUL_FROM)
    wrong = [box for box in boxes if face_at(box, page.drawing.faces) is None]
    return zones_of(page.drawing.pixels, wrong, backbone) if wrong else np.zeros(0)


def fit_portraits(pages: list[Seen]) -> dict[str, Array]:
    named = [
        (zones, (page.drawing.source, name))
        for page in pages
        for side in page.zones
        for zones, box, name in zip(side, page.drawing.faces, page.drawing.names, strict=True)
        if name and max(box[2:]) >= SMALLEST_FACE
    ]
    zones = np.array([each for each, _ in named])
    rows = unit(zones - zones.mean(axis=0)).reshape(len(zones), -1)
    residuals = np.vstack(_centred_groups(rows, [who for _, who in named]))
    nuisance = _nuisance(residuals / np.linalg.norm(residuals), PORTRAIT_FLOOR, PORTRAIT_DIRECTIONS)
    return {"zone_mean": zones.mean(axis=0), "portrait_nuisance": nuisance}


def fit_styles(pages: list[Seen]) -> dict[str, Array]:
    """Each series weighs the same, however many pages it has."""
    rows, sources = np.array([page.view.manner() for page in pages]), [page.drawing.source for page in pages]
    groups = _centred_groups(rows, sources)
    residuals = np.vstack([group / np.sqrt(len(group) * len(groups)) for group in groups])
    spread = np.linalg.norm(residuals, axis=0)
    spread += 0.1 * spread.mean()
    mean = np.mean([rows[np.equal(sources, source)].mean(axis=0) for source in sorted(set(sources))], axis=0)
    nuisance = _nuisance(residuals / spread, STYLE_FLOOR, STYLE_DIRECTIONS)
    return {"style_mean": mean, "style_spread": spread, "style_nuisance": nuisance}


def fit_words(pages: list[Seen]) -> dict[str, Array]:
    rows = np.vstack([page.view.tokens[::8, -1] for page in pages])
    variances, axes = np.linalg.eigh(np.cov(rows.T))
    return {"word_mean": rows.mean(axis=0), "word_axes": (axes / variances.clip(1e-9) ** 0.25)[:, -WORD_WIDTH:]}


def _centred_groups(rows: Array, labels: Sequence[Hashable]) -> list[Array]:
    groups = [rows[[label == wanted for label in labels]] for wanted in dict.fromkeys(labels)]
    return [group - group.mean(axis=0) for group in groups]


def _nuisance(residuals: Array, floor: float, count: int) -> Array:
    """Regularised whitening, in the form that `whitened` applies."""
    _, deviations, directions = np.linalg.svd(residuals, full_matrices=False)
    shrinkage = 1 - np.sqrt(floor / (floor + deviations**2))
    return np.asarray(directions * np.sqrt(shrinkage)[:, None])[:count]
