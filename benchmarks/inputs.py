"""Large inputs, made of real pages that are each cropped in a way of their own."""

import random
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

SERIES = ("peppercarrot", "rasetugari", "craphound", "balloon_dream")
SIZE = 840, 1120
FRAME, FRAMES_A_SECOND, SHOT_SECONDS = (854, 480), 6, 10


@dataclass(frozen=True)
class Inputs:
    """Files that are in the folder already are not made again."""

    corpus: Path
    folder: Path

    def pages(self, count: int) -> list[Path]:
        self.folder.mkdir(exist_ok=True)
        real = [page for name in SERIES for page in sorted(self.corpus.glob(f"pages/{name}/*"))]
        random.Random(0).shuffle(real)
        pages = [self.folder / f"page-{number}.jpg" for number in range(count)]
        for number, file in enumerate(pages):
            if not file.exists():
                page, margin = Image.open(real[number % len(real)]).convert("RGB"), 3 * (number // len(real))
                page.resize(SIZE, box=(margin, margin, page.width - margin, page.height)).save(file)
        return pages

    def pdf(self, pages: int) -> Path:
        if not (file := self.folder / f"{pages}.pdf").exists():
            first, *rest = map(Image.open, self.pages(pages))
            first.save(file, save_all=True, append_images=rest)
        return file

    def strip(self, height: int) -> Path:
        if not (file := self.folder / f"{height}.png").exists():
            pages = [np.asarray(Image.open(page)) for page in self.pages(-(-height // SIZE[1]))]
            Image.fromarray(np.vstack(pages)[:height]).save(file, compress_level=1)
        return file

    def video(self, seconds: int) -> Path:
        """Each shot moves down a page."""
        if not (file := self.folder / f"{seconds}.mp4").exists():
            video = cv2.VideoWriter(str(file), cv2.VideoWriter.fourcc(*"mp4v"), FRAMES_A_SECOND, FRAME)
            for path in self.pages(seconds // SHOT_SECONDS):
                page = np.asarray(Image.open(path).convert("RGB").resize((FRAME[0], SIZE[1])))
                for top in np.linspace(0, SIZE[1] - FRAME[1], SHOT_SECONDS * FRAMES_A_SECOND).astype(int):
                    video.write(page[top : top + FRAME[1]])
            video.release()
        return file
