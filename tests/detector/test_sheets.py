import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from detector.seams import runs
from detector.sheets import LARGEST_AREA, sheets_of


@given(st.integers(1, 1500), st.integers(1, 30_000), st.booleans())
def test_sheets_cover_the_image_and_are_of_bounded_size(short, long, is_wide):
    image = np.zeros((short, long) if is_wide else (long, short), np.uint8)
    for sheet in sheets_of(image):
        left, top, right, bottom = sheet.box.edges
        image[top:bottom, left:right] = 1
        assert sheet.grey.size < 1.05 * LARGEST_AREA
    assert image.all()


@given(st.lists(st.tuples(st.sampled_from([800, 800, 800, 720]), st.integers(20, 1500)), max_size=30))
def test_every_cut_between_slices_is_inside_a_run(sizes):
    found = list(runs(sizes))
    assert all(len({sizes[number][0] for number in run}) == 1 for run in found)
    for cut in range(1, len(sizes)):
        assert (sizes[cut - 1][0] == sizes[cut][0]) == any(cut - 1 in run and cut in run for run in found)
