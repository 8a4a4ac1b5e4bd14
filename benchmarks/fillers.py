"""Distinct generated pages that fill a catalogue up. They are as dense as real ones, and share no query's source."""

from pathlib import Path

import cv2
import numpy as np

from artwork.atomic import replacing
from training import art

PAGES = ("pages/xkcd", "pages/selinux", "animation")
FIGURES = ("characters/comic_chat", "characters/comicgen")
SIZE = 840, 1120


def write_fillers(corpus: Path, folder: Path, numbers: range) -> None:
    """Leaves those that exist, so that it can resume."""
    pages, figures = art.load(corpus, PAGES), art.load(corpus, FIGURES)
    for number in numbers:
        if not (path := folder / f"filler-{number}.jpg").exists():
            page = art.collage(pages, figures, np.random.default_rng(number), SIZE)
            with replacing(path, durable=False) as draft:
                draft.write_bytes(cv2.imencode(".jpg", page, [cv2.IMWRITE_JPEG_QUALITY, 75])[1].tobytes())
