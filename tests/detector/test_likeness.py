"""The parts of the character and series checks."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from artwork.geometry import Box
from detector.likeness.backbone import Backbone
from detector.likeness.gallery import Gallery
from detector.likeness.grouping import grouped
from detector.likeness.judging import pooled, score_of
from detector.likeness.memory import Memory
from detector.likeness.model_file import ModelMissingError, model_file
from detector.likeness.observer import Observer, load_weights
from detector.vectors import unit
from inkwatch.demo import comic

# hidden_states[8][0, 1::8, ::128] of the Dinov2Model in Hugging Face's transformers, for the image below.
REFERENCE = [-0.0223, 0.0172, 0.0623, -0.1388, -0.036, 0.0153, -0.0513, 0.0419]
REFERENCE += [0.0457, -0.0037, 0.0477, -0.0259, -0.0916, -0.0097, 0.0907]


@pytest.fixture(scope="module")
def observer(model):
    return Observer(Backbone(model), load_weights())


def test_the_backbone_agrees_with_the_reference_implementation(model, observer):
    image, kept = np.random.default_rng(0).integers(0, 256, (1, 70, 98, 3), np.uint8), np.ones((5, 7), bool)
    exact = Backbone(model, quantised=False).tokens(image, kept)[8][0]
    assert exact[::8, ::128].ravel() == pytest.approx(REFERENCE, abs=2e-4)
    assert (unit(exact) * unit(observer.backbone.tokens(image, kept)[8][0])).sum(axis=1).min() > 0.97


def test_a_folder_without_the_right_model_is_named(tmp_path):
    with pytest.raises(ModelMissingError, match="can't be read"):
        model_file(tmp_path)
    (tmp_path / "model.safetensors").write_bytes(b"half a download")
    with pytest.raises(ModelMissingError, match="damaged"):
        model_file(tmp_path)


def test_each_face_of_a_strip_is_found_once(observer):
    panel = np.array(comic.fan_art().resize((400, 400)))
    faces = observer.observe(np.vstack([panel] * 9)).boxes
    assert sorted((box.y + box.height // 2) // 400 for box in faces) == list(range(9))


def test_a_face_that_fills_the_image_is_found(observer):
    close = comic.fan_art().crop((170, 190, 480, 450)).resize((900, 760))
    assert observer.observe(np.array(close)).boxes[0].area > 0.25 * 900 * 760


@pytest.mark.parametrize("shape", [(1, 1), (20, 5000), (38, 38), (600, 800)])
def test_blank_and_tiny_images_make_no_impression(observer, shape):
    seen = observer.observe(np.full((*shape, 3), 255, np.uint8))
    assert not seen.boxes and not len(seen.styles)


def test_a_remembered_impression_equals_a_fresh_one_and_a_damaged_one_is_made_again(observer, tmp_path):
    pixels, memory = np.array(comic.fan_art()), Memory(tmp_path, observer)
    fresh = memory.impression("abc", lambda: pixels)
    remembered = memory.impression("abc", lambda: pytest.fail("looked again"))
    [file] = tmp_path.glob("ab/*")
    file.write_bytes(b"PK")
    for other in (remembered, memory.impression("abc", lambda: pixels)):
        assert all(np.array_equal(value, vars(other)[name]) for name, value in vars(fresh).items())
    assert fresh.boxes[0].share_in(Box(150, 170, 340, 300)) > 0.8


def cast(rng, sizes):
    people = rng.standard_normal((len(sizes), 256))
    who = np.repeat(range(len(sizes)), sizes)
    return people, who, unit(people[who] + rng.standard_normal((len(who), 256))).astype(np.float32)


def test_grouping_finds_the_characters_and_keeps_earlier_groups():
    _, who, portraits = cast(np.random.default_rng(1), [30, 12, 5])
    groups = grouped(portraits, [None] * len(who))
    assert len(set(groups)) == len(set(zip(groups, who, strict=True))) == 3
    again = grouped(portraits, [7] * 10 + [None] * 37)
    assert set(again[:30]) == {7} and max(again[30:]) < 0


@pytest.mark.parametrize("sizes", [[1], [2, 1], [200, 60, 9]])
def test_the_gallery_names_the_right_character_at_any_size(sizes):
    rng = np.random.default_rng(2)
    people, who, portraits = cast(rng, sizes)
    gallery = Gallery(portraits, who.tolist(), [str(number) for number in range(len(who))])
    *known, stranger = gallery.search(unit(np.vstack([people, rng.standard_normal(256)])).astype(np.float32))
    assert [who[each.nearest[0]] for each in known] == list(range(len(sizes)))
    assert stranger.likeness < 0.13 < min(each.likeness for each in known)


@given(st.floats(-0.34, 0.6))
def test_a_page_alone_keeps_its_score(margin):
    assert pooled([score_of(margin)], 1) == pytest.approx([score_of(margin)])


def test_a_run_bears_out_doubtful_pages_and_outvotes_a_lucky_one():
    assert min(pooled([score_of(-0.05)] * 8, 8)) > 0.5
    assert max(pooled([score_of(0.05)] + [score_of(-0.3)] * 7, 8)) < 0.5
    assert pooled([score_of(0.4)], 30)[0] > 0.5
