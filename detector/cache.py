"""A folder of arrays, from which whatever is missing or damaged is made again."""

import hashlib
import zipfile
from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from artwork.atomic import replacing
from artwork.transforms import Array

Arrays = Mapping[str, Array]
DAMAGE = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)  # what reading a damaged file raises


@dataclass(frozen=True)
class Cache:
    folder: Path

    def get(self, key: str, name: str, make: Callable[[], Arrays], keep: bool = True) -> Arrays:
        """`make` gives what it would read back, so that a fresh result and a saved one are the same."""
        file = self.folder / key[:2] / f"{key}-{name}.npz"
        try:
            with file.open("rb") as content, np.load(content) as saved:
                return dict(saved)
        except DAMAGE:
            arrays = make()
        if keep:
            with replacing(file, durable=False) as draft, draft.open("wb") as output:
                np.savez(output, allow_pickle=False, **arrays)
        return arrays

    def keep_only(self, keys: Container[str]) -> None:
        for file in self.folder.glob("*/*.npz"):
            if file.name.rpartition("-")[0] not in keys:
                file.unlink(missing_ok=True)


def key_for(ingredients: object) -> str:
    """For what is made of these plain values."""
    return hashlib.sha256(repr(ingredients).encode()).hexdigest()
