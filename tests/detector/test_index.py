import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from detector import labels
from detector.descriptions import Descriptions
from detector.index import MOST_NEW_SHEETS, IndexFolder
from detector.keypoints import Keypoints
from detector.segments import CompressedSegment, GraphSegment
from tests.support.drawings import png

MANY = [str(number) for number in range(100, 102 + MOST_NEW_SHEETS)]


@pytest.fixture(scope="module")
def descriptions(tmp_path_factory):
    return Descriptions(tmp_path_factory.mktemp("works"), lambda key: png(int(key), 200, 200))


@pytest.fixture
def folder(tmp_path, descriptions):
    return IndexFolder(tmp_path / "索引", descriptions)


def likeliest(folder, keys, key):
    index = folder.open(keys, {})
    near = index.search(folder.descriptions.features(key)[0].descriptors, 1)
    return index.sheets[np.bincount(labels.sheets_in(near.label[near.distance < 0.3])).argmax()][0]


def files(folder):
    return {path.name for path in folder.folder.glob("*.segment")}


@pytest.mark.parametrize("kind", [GraphSegment, CompressedSegment])
def test_segments_find_what_was_added_before_and_after_saving(tmp_path, descriptions, kind):
    first, second = (descriptions.features(key)[0].descriptors[:300] for key in ("10", "11"))
    segment, names = kind(), np.arange(600) + 2**50
    segment.add(first, names[:300])
    segment.save(tmp_path / "segment")
    segment = kind.load(tmp_path / "segment")
    segment.add(second, names[300:])
    distances, found = segment.search(np.vstack([first, second]), 3)
    assert len(segment) == 600
    assert np.mean(found[:, 0] == names) > 0.9
    assert np.all(distances[:, 0] <= distances[:, 1])


def test_additions_and_removals_leave_the_sealed_segment_alone(folder):
    folder.update(MANY)
    [sealed] = files(folder)
    assert [likeliest(folder, [*MANY, "10"], key) for key in ("10", "105")] == ["10", "105"]
    index = folder.open([*MANY[1:], "10"], {})
    near = index.search(folder.descriptions.features("100")[0].descriptors, 3)
    assert "100" not in {index.sheets[sheet][0] for sheet in labels.sheets_in(near.label)}
    assert sealed in files(folder) and len(files(folder)) == 2


def test_new_works_are_sealed_once_they_are_many(folder):
    folder.update(MANY[:5])
    folder.update(MANY)
    assert [type(segment) for segment in folder.open(MANY, {}).segments.values()] == [CompressedSegment]
    assert likeliest(folder, MANY, "101") == "101"


def test_a_work_that_comes_and_goes_is_not_crowded_out_by_its_old_vectors(folder):
    for _ in range(8):
        folder.update(["10"])
        folder.update(["10", "11"])
    assert likeliest(folder, ["10", "11"], "11") == "11"


def test_loaded_segments_are_shared(folder):
    loaded = {}
    [sealed] = folder.open(MANY, loaded).segments.values()
    assert sealed in folder.open([*MANY, "10"], loaded).segments.values()


@pytest.mark.parametrize("keys", [MANY, ["105", "106"]], ids=["sealed", "new"])
@pytest.mark.parametrize("pattern", ["*.segment", "*.json"])
@pytest.mark.parametrize("damage", [lambda old: b"", lambda old: old[:-40] + bytes(40)], ids=["emptied", "overwritten"])
def test_a_damaged_index_is_rebuilt(folder, keys, pattern, damage):
    folder.update(keys)
    [path] = folder.folder.glob(pattern)
    path.write_bytes(damage(path.read_bytes()))
    assert likeliest(folder, keys, "105") == "105"


def test_a_damaged_description_is_made_again(tmp_path):
    descriptions = Descriptions(tmp_path, lambda key: png(1, 200, 200))
    before = descriptions.features("key")[0].descriptors
    [path] = tmp_path.glob("*/*.npz")
    path.write_bytes(path.read_bytes()[:500])
    assert np.array_equal(descriptions.features("key")[0].descriptors, before)


@given(
    st.integers(0, 2**25 - 1),
    st.floats(0, 4000),
    st.floats(0, 4000),
    st.floats(5, 1000),
    st.floats(-4, 4),
    st.booleans(),
)
def test_labels_keep_the_sheet_and_the_keypoint(sheet, x, y, size, angle, left_handed):
    points = Keypoints(np.array([x + 1j * y]), np.array([size * np.exp(1j * angle)]), np.array([left_handed]))
    packed = labels.pack(sheet, points)
    back = labels.keypoints_in(packed)
    assert labels.sheets_in(packed) == [sheet] and back.left_handed == [left_handed]
    assert abs(back.position - points.position) < 0.71 and abs(back.frame / points.frame - 1) < 0.07
