import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from artwork.geometry import Box
from artwork.transforms import bounds, corners, project, pull, scaling, shifting, slope

boxes = st.builds(Box, *[st.integers(-50, 50)] * 2, *[st.integers(1, 60)] * 2)


def cells(box):
    return {(x, y) for x in range(box.x, box.x + box.width) for y in range(box.y, box.y + box.height)}


@given(boxes, boxes)
def test_boxes_behave_as_sets_of_pixels(first, second):
    assert cells(first.intersection(second)) == cells(first) & cells(second)
    assert first.share_in(second) == len(cells(first) & cells(second)) / first.area
    assert cells(Box.around([first, second])) >= cells(first) | cells(second)
    assert bounds(corners(first)) == first


@given(st.integers(0, 10_000))
def test_slope_is_the_derivative(seed):
    rng = np.random.default_rng(seed)
    transform, point = np.eye(3) + rng.normal(0, [[0.3], [0.3], [0.001]], (3, 3)), rng.uniform(0, 50, 2)
    steps = (project(transform, point + 1e-5 * np.eye(2)) - project(transform, point[None])) / 1e-5
    assert np.allclose(slope(transform, point), steps.T, atol=1e-3)


def test_pull_counts_from_pixel_corners():
    image = np.arange(12, dtype=np.float32).reshape(3, 4)
    assert np.array_equal(pull(image, shifting(4, 0) @ scaling(-1, 1), (4, 3)), image[:, ::-1])
