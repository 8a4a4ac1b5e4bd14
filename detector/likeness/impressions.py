"""All that the character and series checks need to know about one picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Self

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array

WORD_SCALE = 127  # words are unit vectors, kept as bytes


@dataclass(frozen=True)
class Impression:
    faces: Array  # (faces, 4) boxes, the surest first
    sureness: Array  # (faces,) log odds that each is a face
    portraits: Array  # (faces, features)
    styles: Array  # (sheets, features); none if it is too small or blank to be a page
    words: Array  # (patches, features): what each drawn patch shows
    spots: Array  # (patches, 4): their boxes

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        """Rounded as for a file, so that a fresh impression and a saved one give the same results."""
        halved = {
            name: arrays[name].astype(np.float16).astype(np.float32) for name in ("sureness", "portraits", "styles")
        }
        return cls(**{**arrays, **halved})

    def arrays(self) -> dict[str, Array]:
        """For a file."""
        return {
            name: each.astype(np.float16) if each.dtype == np.float32 else each for name, each in vars(self).items()
        }

    @property
    def boxes(self) -> list[Box]:
        return [Box(*row) for row in self.faces.tolist()]

    @property
    def extent(self) -> Box:
        """Where the drawing is, without the margins."""
        return Box.between(
            *self.spots[:, :2].min(axis=0).tolist(), *(self.spots[:, :2] + self.spots[:, 2:]).max(axis=0).tolist()
        )

    def surer_than(self, bar: float) -> Self:
        kept = self.sureness > bar
        return replace(self, faces=self.faces[kept], sureness=self.sureness[kept], portraits=self.portraits[kept])

    def meanings(self) -> Array:
        return self.words / np.float32(WORD_SCALE)
