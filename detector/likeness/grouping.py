"""Sorts faces into characters without labels. Splitting a character in two is safer than joining two."""

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from artwork.transforms import Array
from detector.likeness.gallery import common_look
from detector.vectors import unit

SAME_CHARACTER = 0.12  # mean likeness between two groups' faces
AT_ONCE = 2_000  # linkage takes the square of this in memory


def grouped(portraits: Array, groups: list[int | None]) -> list[int]:
    """Faces that have a group keep it. Each other one joins a group, or gets a new one with a negative number."""
    personal = unit(portraits - common_look(portraits))
    labels = np.array([group or 0 for group in groups])
    sums = {int(label): personal[labels == label].sum(axis=0) for label in np.unique(labels) if label}
    loose = np.flatnonzero(labels == 0)
    for start in range(0, len(loose), AT_ONCE):
        batch = loose[start : start + AT_ONCE]
        known = list(sums)
        means = np.reshape(
            [sums[label] / np.count_nonzero(labels == label) for label in known], (-1, personal.shape[1])
        )
        for members in _clusters(personal[batch]):
            own = personal[batch[members]]
            likeness = means @ own.mean(axis=0)
            label = known[likeness.argmax()] if likeness.max(initial=0) >= SAME_CHARACTER else min(0, labels.min()) - 1
            labels[batch[members]] = label
            sums[label] = sums.get(label, 0) + own.sum(axis=0)
    return [int(label) for label in labels]


def _clusters(personal: Array) -> list[Array]:
    """By average linkage, the largest first."""
    if len(personal) == 1:
        return [np.zeros(1, int)]
    distances = (1 - personal @ personal.T)[np.triu_indices(len(personal), 1)].clip(0)
    labels = fcluster(linkage(distances, "average"), 1 - SAME_CHARACTER, "distance")
    return sorted((np.flatnonzero(labels == label) for label in np.unique(labels)), key=lambda members: -len(members))
