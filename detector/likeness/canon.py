"""What is enrolled of one series, or of a holder's loose drawings, and how alike a picture is to it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.gallery import Gallery, Resemblance
from detector.likeness.impressions import Impression
from detector.likeness.styles import Style

RIVALLED = 0.1
STRANGE_FACE, FAMILIAR_FACE, FACE_VOTE = 0.55, 1.2, 0.4  # below the first, a face speaks against the series


@dataclass(frozen=True)
class KnownFace:
    id: int
    character: int
    ignored: bool  # it stays, so that what is like it is not taken for someone else
    key: str  # of its work
    box: Box


@dataclass(frozen=True)
class Comparison:
    faces: list[Resemblance]  # one for each of the picture's faces, unless the canon has none
    evidence: float | None  # that the picture is a page of the series; None if it is no page
    nearest_page: str | None


class Canon:
    def __init__(self, framings: Iterable[Mapping[str, Array]], faces: Sequence[KnownFace], portraits: Array) -> None:
        """Each framing gives the styles of each work's sheets."""
        self.faces = faces
        self._styles = [Style(framing) for framing in framings if any(map(len, framing.values()))]
        characters, pages = [face.character for face in faces], [face.key for face in faces]
        self._gallery = Gallery(portraits, characters, pages) if faces else None

    def compare(self, impression: Impression) -> Comparison:
        faces = self._resemblances(impression)
        if not self._styles or not len(impression.styles):
            return Comparison(faces, None, None)
        likeness, nearest_page = max(style.compare(impression.styles) for style in self._styles)
        return Comparison(faces, likeness + FACE_VOTE * self._vote(faces, len(impression.styles)), nearest_page)

    def _resemblances(self, impression: Impression) -> list[Resemblance]:
        """Nobody is in one panel twice, so of two neighbours who seem the same, the less alike is someone else."""
        if not self._gallery or not len(impression.faces):
            return []
        found = self._gallery.search(impression.portraits)
        who, likeness = np.array([(self.faces[each.nearest[0]].character, each.likeness) for each in found]).T
        rivals = (_are_neighbours(impression.faces) & (who == who[:, None]) & (likeness > likeness[:, None])).any(
            axis=1
        )
        return [
            each._replace(likeness=each.likeness - RIVALLED * rival)
            for each, rival in zip(found, rivals.tolist(), strict=True)
        ]

    def _vote(self, faces: list[Resemblance], sheets: int) -> float:
        """A strip's many faces count as its average sheet's would."""
        votes = np.clip([face.familiarity for face in faces], 0, FAMILIAR_FACE) - STRANGE_FACE
        return (
            float(votes.sum() / sheets / np.sqrt(len(votes) / sheets + 1) * self._gallery.trust) if self._gallery else 0
        )


def _are_neighbours(boxes: Array) -> Array:
    """For each pair, whether they are close and of a size, as in one panel."""
    centres, sizes = boxes[:, :2] + boxes[:, 2:] / 2, boxes[:, 2:].max(axis=1)
    larger = np.maximum(sizes, sizes[:, None])
    apart = np.linalg.norm(centres - centres[:, None], axis=2)
    return np.asarray((apart < 2.5 * larger) & (np.minimum(sizes, sizes[:, None]) > 0.6 * larger))
