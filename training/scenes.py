"""Random views of labelled drawings: moved, repainted, and with figures pasted in. Images are 8-bit RGB."""

import cv2
import numpy as np
from numpy.random import Generator

from artwork.transforms import Array, project, pull, resized, scaling, shifting
from detector.likeness.views import LARGEST_AREA
from training.distortions import smooth_noise
from training.labels import Drawing

SIDE = 336
SKIN = np.array([(255, 226, 200), (240, 190, 150), (200, 140, 100), (130, 85, 60), (255, 220, 60), (245, 150, 50)])


def scene(drawing: Drawing, figures: list[Drawing], rng: Generator) -> tuple[Array, Array]:
    """A square view, and its faces as rows of centre x, centre y, width and height."""
    area = drawing.pixels.size / 3
    zoom = min(1, np.sqrt(LARGEST_AREA / area)) * np.exp(rng.uniform(-0.3, 0.4))
    centre = rng.uniform(0.25, 0.75, 2) * drawing.pixels.shape[1::-1]
    if drawing.faces and rng.random() < 0.4:
        face = _rows(drawing)[rng.integers(len(drawing.faces))]
        size = np.exp(rng.uniform(np.log(20), np.log(400)))
        zoom = min(size / face[2:].max(), 3)
        centre = face[:2] + rng.uniform(-1, 1, 2) * max(20, SIDE - size) / 2.5 / zoom
    image, _, faces = placed(drawing, centre, zoom, SIDE, rng)
    for _ in range(rng.integers(1, 5) if figures else 0):
        image, faces = _pasted(figures[rng.integers(len(figures))], image, faces, rng)
    return repainted(image, faces, rng), faces


def placed(drawing: Drawing, centre: Array, zoom: float, side: int, rng: Generator) -> tuple[Array, Array, Array]:
    """The pixels, the transform from them to the drawing, and the faces: tilted, stretched and perhaps mirrored."""
    angle = rng.normal(0, rng.choice([0.03, 0.25, 0.8], p=[0.5, 0.38, 0.12]))
    stretch = np.exp(rng.normal(0, 0.08))
    turn = np.array([[np.cos(angle), -np.sin(angle), 0], [np.sin(angle), np.cos(angle), 0], [0, 0, 1]])
    linear = turn @ scaling(rng.choice([-1, 1]) * stretch / zoom, 1 / stretch / zoom)
    to_drawing = shifting(*centre) @ linear @ shifting(-side / 2, -side / 2)
    height, width = drawing.pixels.shape[:2]
    size = max(1, round(width * min(1, 1.3 * zoom))), max(1, round(height * min(1, 1.3 * zoom)))
    image = pull(
        resized(drawing.pixels, size), scaling(size[0] / width, size[1] / height) @ to_drawing, (side, side), 255
    )
    rows = _rows(drawing)
    return image, to_drawing, np.hstack([project(np.linalg.inv(to_drawing), rows[:, :2]), rows[:, 2:] * zoom])


def _rows(drawing: Drawing) -> Array:
    return np.reshape([(x + w / 2, y + h / 2, w, h) for x, y, w, h in drawing.faces], (-1, 4))


def _pasted(figure: Drawing, image: Array, faces: Array, rng: Generator) -> tuple[Array, Array]:
    height, width = figure.pixels.shape[:2]
    x, y, *size = _rows(figure)[0] if figure.faces else (width / 2, height / 2, width / 2, height / 2)
    zoom = np.exp(rng.uniform(np.log(18), np.log(90))) / max(size)
    cutout, to_figure, own = placed(figure, np.array([x, y]) + rng.uniform(-0.4, 0.4, 2) * SIDE / zoom, zoom, SIDE, rng)
    cover = pull(figure.outline, to_figure, (SIDE, SIDE))
    if rng.random() < 0.4:
        cutout = _tinted(cutout, np.array(SKIN[rng.integers(len(SKIN))], np.float32))
    hidden = cv2.dilate(cover, np.ones((7, 7)))[tuple(faces[:, 1::-1].clip(0, SIDE - 1).astype(int).T)] > 0.5
    if hidden.any():
        return image, faces
    return cv2.blendLinear(cutout, image, cover, 1 - cover), np.vstack([faces, own])


def repainted(image: Array, faces: Array, rng: Generator) -> Array:
    styles = (_as_drawn, _as_drawn, _flat_colours, _washed, _washed, _other_pen, _other_hues)
    values = styles[rng.integers(len(styles))](image, faces, rng).astype(np.float32) / 255
    if rng.random() < 0.5:
        values = cv2.GaussianBlur(values, (0, 0), rng.uniform(0.2, 0.9)) ** np.exp(rng.uniform(-0.4, 0.4))
        values = values * rng.uniform(0.55, 1) + rng.uniform(0, 0.25) * rng.random(3, np.float32)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(60, 100))]
    encoded = cv2.imencode(".jpg", (values * 255).clip(0, 255).astype(np.uint8), quality)[1]
    return np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))


def _as_drawn(image: Array, faces: Array, rng: Generator) -> Array:
    return image


def _tinted(image: Array, colours: Array) -> Array:
    return np.asarray((image * colours / 255).clip(0, 255), np.uint8)


def _flat_colours(image: Array, faces: Array, rng: Generator) -> Array:
    """Each closed area gets one colour, as in a television cartoon."""
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    count, areas = cv2.connectedComponents((grey > cv2.blur(grey, (7, 7)) - 8.0).view("u1"), connectivity=4)
    palette = rng.uniform(90, 255, (count, 3)).astype(np.float32)
    for x, y in faces[:, :2].clip(0, len(image) - 1).astype(int):
        palette[areas[y, x]] = SKIN[rng.integers(len(SKIN))]
    return _tinted(image, palette[np.asarray(areas, int)])


def _washed(image: Array, faces: Array, rng: Generator) -> Array:
    """Soft colours, light and shade under faint lines, as in a painting."""
    wavelength = rng.uniform(25, 120)
    wash = np.dstack([smooth_noise(rng, image.shape, wavelength) for _ in "rgb"]) * rng.uniform(10, 40)
    wash += smooth_noise(rng, image.shape, wavelength / 2)[..., None] * rng.uniform(5, 35) + rng.uniform(110, 230, 3)
    for x, y, width, height in faces:
        patch = np.zeros(image.shape[:2], np.float32)
        cv2.ellipse(patch, ((x, y), (width, height), 0), (rng.uniform(0.3, 1),), -1)
        wash += cv2.GaussianBlur(patch, (0, 0), 1.5)[..., None] * (SKIN[rng.integers(len(SKIN))] - wash)
    return _tinted(255 - (255 - image) * rng.uniform(0.5, 1, 3), wash)


def _other_pen(image: Array, faces: Array, rng: Generator) -> Array:
    bolder, finer = (operation(image, np.ones((2, 2), np.uint8)) for operation in (cv2.erode, cv2.dilate))
    lines_only = cv2.divide(image, np.maximum(cv2.dilate(image, np.ones((5, 5), np.uint8)), 1), scale=255)
    return np.asarray((bolder, cv2.addWeighted(image, 0.5, finer, 0.5, 0), lines_only)[rng.integers(3)])


def _other_hues(image: Array, faces: Array, rng: Generator) -> Array:
    if rng.random() < 0.4:
        return cv2.cvtColor(cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    shadow, light = rng.uniform(0, 110, 3), rng.uniform(130, 255, 3)
    return np.asarray(shadow + image[..., rng.permutation(3)] / 255 * (light - shadow), np.uint8)
