"""Boxes and transforms, in pixels of an image as displayed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple, Self

if TYPE_CHECKING:  # listings use boxes, and must not wait for NumPy
    from artwork.transforms import Array

# A 3 x 3 homography, row by row, on coordinates in which a pixel's top left corner is whole.
Transform = tuple[float, ...]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def of(cls, image: "Array") -> Self:
        """All of it."""
        return cls(0, 0, image.shape[1], image.shape[0])

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> Self:
        x, y = round(left), round(top)
        return cls(x, y, max(0, round(right) - x), max(0, round(bottom) - y))

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> Self:
        lefts, tops, rights, bottoms = zip(*(box.edges for box in boxes), strict=True)
        return cls.between(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def edges(self) -> tuple[int, int, int, int]:
        return self.x, self.y, self.x + self.width, self.y + self.height

    @property
    def window(self) -> tuple[slice, slice]:
        """Its rows and columns, to index an image with. What lies outside the image is left out."""
        left, top, right, bottom = (max(0, edge) for edge in self.edges)
        return slice(top, bottom), slice(left, right)

    @property
    def area(self) -> int:
        return self.width * self.height

    def intersection(self, other: "Box") -> "Box":
        left, top, right, bottom = zip(self.edges, other.edges, strict=True)
        return Box.between(max(left), max(top), min(right), min(bottom))

    def share_in(self, other: "Box") -> float:
        """How much of this box lies in the other, from 0 to 1."""
        return self.intersection(other).area / max(self.area, 1)

    def grown(self, margin: float) -> "Box":
        left, top, right, bottom = self.edges
        return Box.between(left - margin, top - margin, right + margin, bottom + margin)
