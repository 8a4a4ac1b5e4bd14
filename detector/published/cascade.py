"""Face regions (thesis, 3.3.2): OpenCV slides a Viola-Jones cascade over a sheet, and groups the windows that pass."""

import threading
from collections.abc import Iterator

import cv2
import numpy as np

from artwork.transforms import Array

WINDOW = 24  # pixels
CONTEXT = 1.6  # a window's side over its face's; so few pixels of a drawn face say little without the hair
SMALLEST_WINDOW = 60  # pixels of a sheet
LEVEL_STEP = 2 ** (1 / 6)
SAME_FACE = 0.25  # of a window's side
MARGIN = 6  # pixels of a level, so that a face can fill the image


def levels(grey: Array) -> Iterator[tuple[Array, float]]:
    """Ever smaller views, each with its pitch. OpenCV's own pyramid aliases, which loses thin lines."""
    pitch, source, source_pitch = SMALLEST_WINDOW / WINDOW, grey, 1.0
    while min(grey.shape) / pitch >= WINDOW - 2 * MARGIN:
        if pitch >= 4 * source_pitch:
            source, source_pitch = _shrunk(source, 2), 2 * source_pitch
        yield np.pad(_shrunk(source, pitch / source_pitch), MARGIN, "edge"), pitch
        pitch *= LEVEL_STEP


def _shrunk(grey: Array, factor: float) -> Array:
    return cv2.resize(grey, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)


def squares(corners: Array, pitch: float) -> Array:
    """Windows of a level, as rows of centre x, centre y and side in the sheet."""
    return np.column_stack([(corners + WINDOW / 2 - MARGIN) * pitch, np.full(len(corners), WINDOW * pitch)])


class Cascade:
    def __init__(self, xml: str) -> None:
        self._xml, self._of_thread = xml, threading.local()  # a classifier keeps the image that it is working on

    def passed(self, level: Array) -> Array:
        """The top left corners (n, 2) of the windows that pass every stage."""
        if not hasattr(self._of_thread, "classifier"):
            storage = cv2.FileStorage(self._xml, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
            self._of_thread.classifier = cv2.CascadeClassifier()
            self._of_thread.classifier.read(storage.getFirstTopLevelNode())
        size = WINDOW, WINDOW
        found = self._of_thread.classifier.detectMultiScale(level, minNeighbors=0, minSize=size, maxSize=size)
        corners = np.reshape(found, (-1, 4))[:, :2].astype(int)
        return np.asarray(corners[np.lexsort(corners.T)])  # on several threads they come in any order

    def faces(self, grey: Array) -> tuple[Array, Array]:
        """Rows of centre x, centre y and side, and how many windows agree on each. The surest come first."""
        windows = np.vstack([np.empty((0, 3)), *(squares(self.passed(level), pitch) for level, pitch in levels(grey))])
        rectangles = np.column_stack([windows[:, :2] - windows[:, 2:] / 2, windows[:, 2], windows[:, 2]])
        grouped, counts = cv2.groupRectangles(rectangles.round().astype(int).tolist(), 1, SAME_FACE)
        boxes, votes = np.reshape(grouped, (-1, 4)), np.ravel(counts).astype(int)
        order = np.argsort(-votes, kind="stable")
        faces = np.column_stack([boxes[:, :2] + boxes[:, 2:] / 2, boxes[:, 2] / CONTEXT])[order]
        apart = np.abs(faces[:, None, :2] - faces[:, :2]).max(axis=2)
        repeats = np.tril(apart < np.maximum(faces[:, None, 2], faces[:, 2]) / 2, -1).any(axis=1)
        return faces[~repeats], votes[order][~repeats]
