"""Synthetic clips: a camera that pans and zooms over comic pages."""

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from artwork.decoding import decode
from artwork.transforms import resized

SHOTS, SHOT_SECONDS = 14, 10
FRAME = (854, 480)


def write_clip(file: Path, pages: list[Path], rng: Generator) -> None:
    """One frame a second. Each shot moves down a page, and shows from all to 60% of its width."""
    video = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"mp4v"), 1, FRAME)
    for shot in range(SHOTS):
        page = decode(pages[shot % len(pages)].read_bytes(), "RGB")[..., ::-1]
        height, width = page.shape[:2]
        widest = min(width, height * FRAME[0] / FRAME[1])
        for zoom, across, down in np.linspace(
            (rng.uniform(0.6, 1), rng.random(), 0), (rng.uniform(0.6, 1), rng.random(), 1), SHOT_SECONDS
        ):
            wide, tall = int(zoom * widest), int(zoom * widest * FRAME[1] / FRAME[0])
            left, top = int(across * (width - wide)), int(down * (height - tall))
            video.write(resized(page[top : top + tall, left : left + wide], FRAME))
    video.release()
