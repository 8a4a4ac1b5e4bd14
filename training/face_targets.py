"""What the face finder should say at each patch of a scene."""

import numpy as np

from artwork.transforms import Array

TINY = 0.8  # patches; a smaller face is neither taught nor denied


def targets(faces: Array, side: int) -> Array:
    """For each of side x side patches: heat, the weight of its heat, its box as the network says it, and its weight."""
    wanted = np.zeros((side, side, 7), np.float32)
    wanted[..., 1] = 1
    centres = np.dstack(np.meshgrid(np.arange(side), np.arange(side))) + 0.5
    for face in sorted(faces, key=lambda face: -face[2:].max()):
        offsets = face[:2] - centres
        nearness = np.exp(-0.5 * ((offsets / np.maximum(face[2:] / 4.5, 0.55)) ** 2).sum(axis=2))
        if face[2:].max() < TINY or face[:2].min() < 0 or face[:2].max() > side:
            wanted[(nearness > 0.1) & (wanted[..., 0] < 0.1), 1] = 0
            continue
        nearness /= nearness.max()
        own = (nearness > wanted[..., 0]) & (nearness > 0.05)
        wanted[own, 0], wanted[own, 1] = nearness[own], min(1, 4 / nearness.sum() + 0.15)
        wanted[own, 2:4], wanted[own, 4:6] = offsets[own] / face[2:], np.log(face[2:])
        wanted[own, 6] = nearness[own] ** 2 / (nearness**2).sum()
    return wanted
