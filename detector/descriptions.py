"""The folder that keeps what the exact check knows about each enrolled work."""

import zipfile
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.lib.npyio import NpzFile

from artwork.atomic import replacing
from artwork.decoding import decode
from artwork.geometry import Box
from artwork.transforms import Array
from detector.cache import DAMAGE
from detector.enrolled import EnrolledSheet
from detector.features import Features
from detector.keypoints import Keypoints
from detector.sheets import sheets_of

CACHED_SHEETS = 256  # about 90 MB

T = TypeVar("T")


class Descriptions:
    """A cache, shared by all holders. Whatever is missing or damaged is made again from the work's own bytes."""

    def __init__(self, folder: Path, read_work: Callable[[str], bytes]) -> None:
        self._folder, self._read_work = folder, read_work
        self.sheet = lru_cache(CACHED_SHEETS)(self._sheet)
        self.drawing = lru_cache(CACHED_SHEETS)(self._drawing)

    def add(self, key: str, grey: Array) -> float:
        """Describes a work. Returns the amount of drawing on its richest sheet."""
        boxes, amounts = [], []
        with replacing(self._file(key), durable=False) as draft, zipfile.ZipFile(draft, "w") as archive:
            for number, sheet in enumerate(sheets_of(grey)):
                enrolled, features = EnrolledSheet.described(sheet)
                points = features.keypoints
                _write(archive, f"layers{number}", enrolled.layers)
                _write(archive, f"picture{number}", enrolled.picture)
                _write(archive, f"keypoints{number}", np.stack([points.position, points.frame, points.left_handed]))
                _write(archive, f"descriptors{number}", features.descriptors.astype(np.float16))
                boxes.append(sheet.box)
                amounts.append(float(enrolled.plate().drawing.sum()))
            overlap = sum(box.area for box in boxes) / grey.size
            _write(archive, "boxes", np.array(boxes))
            _write(archive, "drawing", np.array(sum(amounts) / overlap))
        return max(amounts)

    def remove(self, key: str) -> None:
        self._file(key).unlink(missing_ok=True)

    def sheet_count(self, key: str) -> int:
        return self._load(key, lambda saved: len(saved["boxes"]))

    def features(self, key: str) -> list[Features]:
        """One item a sheet."""
        return self._load(key, lambda saved: [_features(saved, number) for number in range(len(saved["boxes"]))])

    def _drawing(self, key: str) -> float:
        """The amount of drawing in the whole work."""
        return self._load(key, lambda saved: float(saved["drawing"]))

    def _sheet(self, key: str, number: int) -> EnrolledSheet:
        def pick(saved: NpzFile) -> EnrolledSheet:
            box = Box(*saved["boxes"][number].tolist())
            return EnrolledSheet(saved[f"layers{number}"], saved[f"picture{number}"], box)

        return self._load(key, pick)

    def _load(self, key: str, pick: Callable[[NpzFile], T]) -> T:
        def read() -> T:
            with self._file(key).open("rb") as file, NpzFile(file) as saved:
                return pick(saved)

        try:
            return read()
        except DAMAGE:
            self.add(key, decode(self._read_work(key)))
            return read()

    def _file(self, key: str) -> Path:
        return self._folder / key[:2] / f"{key}.npz"


def _write(archive: zipfile.ZipFile, name: str, array: Array) -> None:
    """Array by array, because a long strip's would not all fit in memory."""
    with archive.open(f"{name}.npy", "w") as member:
        np.save(member, array)


def _features(saved: NpzFile, number: int) -> Features:
    position, frame, left_handed = saved[f"keypoints{number}"]
    return Features(Keypoints(position, frame, left_handed != 0), saved[f"descriptors{number}"].astype(np.float32))
