"""What a figure's outline says: its skeleton's angles and its curvature scale space (Semi-MSL, III.A.3 and 4)."""

import cv2
import numpy as np

from artwork.transforms import Array

POINTS = 128
ENDS = 8  # of the skeleton
SIGMAS = np.arange(1, 25, 0.1)  # in points of the outline
MAXIMA = 6


def outline_of(mask: Array) -> Array:
    """POINTS complex numbers, evenly spaced and clockwise as seen, counted from the figure's centroid."""
    contours, _ = cv2.findContours(np.pad(mask, 1), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    points = max(contours, key=len)[::-1, 0] @ np.array([1, 1j])
    closed = np.append(points, points[0])
    along = np.append(0, np.abs(np.diff(closed)).cumsum())
    rows, columns = np.nonzero(mask)
    centroid = complex(columns.mean() + 1, rows.mean() + 1)
    return np.asarray(np.interp(np.linspace(0, along[-1], POINTS, endpoint=False), along, closed) - centroid)


def skeleton_angles(outline: Array) -> Array:
    """Between successive ends of the skeleton, as seen from the centroid.

    A skeleton that is pruned by discrete curve evolution ends at the convex corners of the evolved outline.
    """
    corners = outline
    while True:
        before, after = corners - np.roll(corners, 1), np.roll(corners, -1) - corners
        turn = np.angle(after * before.conj())
        if np.count_nonzero(turn > 0) <= ENDS:
            break
        relevance = np.abs(turn * before * after) / (np.abs(before) + np.abs(after) + 1e-9)
        corners = np.delete(corners, relevance.argmin())
    ends = corners[np.sort(np.argsort(-turn, kind="stable")[:ENDS])]
    return np.asarray(np.abs(np.angle(np.roll(ends, -1) * ends.conj())))


def skeleton_distances(first: Array, second: Array) -> Array:
    """The mean difference of the angles, with the ends paired in the rotation that suits best."""
    rotations = (np.abs(first[:, None] - np.roll(second, shift, axis=1)).mean(axis=2) for shift in range(ENDS))
    return np.asarray(np.minimum.reduce(list(rotations)))


def curvature_maxima(outline: Array) -> Array:
    """(MAXIMA, 2): where on the outline each arch of the CSS image tops out, and how high; both from 0 to 1."""
    frequency = 2 * np.pi * np.fft.fftfreq(POINTS)
    smoothed = np.fft.fft(outline) * np.exp(-0.5 * np.outer(SIGMAS, frequency) ** 2)
    velocity, acceleration = (np.fft.ifft(smoothed * (1j * frequency) ** order) for order in (1, 2))
    convex = (velocity.conj() * acceleration).imag > 0  # the sign of the curvature
    crossings = convex != np.roll(convex, 1, axis=1)
    maxima = np.zeros((MAXIMA, 2))
    for rank, level in enumerate(np.flatnonzero(np.diff(crossings.sum(axis=1), append=0) < 0)[::-1][:MAXIMA]):
        places = np.flatnonzero(crossings[level])
        gaps = np.diff(places, append=places[0] + POINTS)  # the nearest two are about to meet
        maxima[rank] = (places[gaps.argmin()] + gaps.min() / 2) / POINTS % 1, SIGMAS[level] / SIGMAS[-1]
    return maxima


def curvature_distances(first: Array, second: Array) -> Array:
    """Two high maxima are laid on each other. Each one then costs its way to the nearest, or its height if less."""
    apart = first[:, None, :, None, 0] - second[None, :, None, :, 0]
    heights = first[:, None, :, None, 1], second[None, :, None, :, 1]
    costs = []
    for mine, theirs in ((0, 0), (0, 1), (1, 0)):
        shift = apart - apart[:, :, mine, theirs, None, None]
        ways = np.hypot(2 * (shift - np.rint(shift)), heights[0] - heights[1])
        there, back = np.minimum(ways, heights[0]).min(axis=3), np.minimum(ways, heights[1]).min(axis=2)
        costs.append(there.sum(axis=2) + back.sum(axis=2))
    return np.asarray(np.minimum.reduce(costs))
