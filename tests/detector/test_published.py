"""The steps of the published methods."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from scipy.spatial.distance import cdist

from artwork.geometry import Box
from artwork.transforms import project
from detector.cache import Cache
from detector.cutouts import cutouts
from detector.index import IndexFolder
from detector.likeness.roster import Figure, colours_at
from detector.neighbours import Neighbours
from detector.published import bags, concentric, local_features
from detector.published.cascade import Cascade
from detector.published.database import Database, LinkedSegment
from detector.published.dictionary import Dictionary, Patterns
from detector.published.gallery import Gallery
from detector.published.hog import Ellipses
from detector.published.local_features import WorkFeatures, trained_projection
from detector.published.mser import stable_regions
from detector.published.partial_copies import Catalogue, find_copies
from detector.published.subspace import Subspace
from detector.published.views import Views
from detector.vectors import unit
from tests.support.drawings import drawing, encoded, lettered, pasted, scaled
from tests.support.mascots import mascot
from training.published.boosting import fit_stage
from training.published.haar import all_features, as_xml


def catalogue(folder, works):
    features = WorkFeatures(Cache(folder), lambda key: encoded(works[key]), trained_projection())
    index = IndexFolder(folder / "index", features, LinkedSegment, seals=False).open(works, {})
    return Catalogue(Database.of(index), features)


def found_in(image, known):
    return find_copies(image, [known])[0]


def test_the_descriptors_have_the_published_sizes():
    assert [hog.length for hog in (local_features.HOG, concentric.HOG, bags.HOG)] == [2_916, 1_944, 1_176]
    assert trained_projection().components.shape == (2_916, 100)
    assert bags.trained_collector().weights["chosen"].shape == (8, 140)
    assert len(all_features()) == 162_336


def test_a_turned_or_mirrored_region_is_its_features_in_another_order():
    hog, region = local_features.HOG, Ellipses.upright(np.array([[300.0, 400.0, 32.0]]))
    plain = hog.of(drawing(1), region)[0]
    assert plain.any()
    assert np.allclose(hog.of(drawing(1), region.magnified(-1))[0], plain[hog.half_turn()], atol=2e-3)
    assert np.allclose(hog.of(drawing(1), replace(region, across=-region.across))[0], plain[hog.mirror()], atol=2e-3)


def test_an_enclosed_area_becomes_its_ellipse():
    sheet = cv2.ellipse(np.full((400, 400), 255, np.uint8), (200, 150), (60, 25), 30, 0, 360, 0, 2)
    regions = stable_regions(sheet)
    miss = abs(regions.centre - (200 + 150j)) + abs(abs(regions.along) - 60) + abs(abs(regions.across) - 25)
    assert miss.min() < 8
    assert np.degrees(np.angle(regions.along[miss.argmin()])) % 180 == pytest.approx(30, abs=2)


def test_a_turned_piece_is_placed_unless_it_is_disowned(tmp_path):
    known = catalogue(tmp_path, {"aa": drawing(1), "bb": drawing(2)})
    image = pasted(np.rot90(scaled(drawing(2)[200:600, 100:500], 0.8), 2), drawing(3), 50, 400)
    (copy,) = found_in(image, known)
    assert copy.key == "bb"
    assert copy.work_box.share_in(Box(100, 200, 400, 400)) > 0.8
    assert np.allclose(project(copy.matrix, np.array([[300, 400]])), (210, 560), atol=3)
    assert not found_in(drawing(3), known)
    assert not found_in(image, replace(known, disowned={"bb": [Box(80, 180, 440, 440)]}))


def test_what_many_pages_share_is_pruned_but_an_edition_is_not(tmp_path):
    emblem = drawing(9)[:230, :230]
    works = {f"p{seed}": pasted(emblem, drawing(seed), 40, 40) for seed in (1, 2, 3)}
    known = catalogue(tmp_path, works | {"again": scaled(works["p1"], 0.95)})
    assert not found_in(scaled(emblem, 1.5), known)
    assert found_in(scaled(emblem, 1.5), replace(known, database=replace(known.database, pruned=np.empty(0, int))))
    assert {copy.key for copy in found_in(works["p1"][300:], known)} == {"p1", "again"}
    alone = catalogue(tmp_path, {"p2": works["p2"]})  # removed works prune nothing any more
    assert [copy.key for copy in found_in(scaled(emblem, 1.5), alone)] == ["p2"]


def test_the_same_words_in_the_same_font_are_no_copy(tmp_path):
    text = "WHAT A GOOD DAY\nTO GO ABOARD,\nSAID BOB, AND GOT\nA BIG OLD BOAT"
    known = catalogue(tmp_path, {"aa": lettered(drawing(1), 100, 100, text, 30)})
    assert not found_in(lettered(drawing(2), 200, 400, text, 30), known)


@pytest.mark.parametrize("shape", [(1, 1), (33, 33), (40, 3_000), (600, 600)])
def test_blank_and_odd_images_give_nothing(tmp_path, shape):
    blank = np.full(shape, 255, np.uint8)
    assert not found_in(blank, catalogue(tmp_path, {"aa": blank}))
    assert not bags.Bag.from_arrays(bags.trained_collector().collect(blank)).is_page
    assert not cutouts(np.dstack([blank] * 3))


def test_opencv_runs_an_exported_stage_as_it_was_trained():
    rng = np.random.default_rng(0)
    windows = rng.integers(0, 200, (600, 24, 24), np.uint8)
    windows[:300, 6:10, 4:20] += 30
    stage = fit_stage(windows[:200], windows[300:500], rng)
    cascade = Cascade(as_xml([stage]))
    passed = np.array([len(cascade.passed(np.pad(each, (0, 1)))) for each in windows], bool)
    assert np.mean(passed == stage.passes(windows)) > 0.99
    assert passed[200:300].mean() > 0.85 > 0.6 > passed[500:].mean()


def test_the_nearest_faces_outvote_one_odd_pose_only_where_their_character_is_known():
    portraits = unit(np.array([[1, 0.1], [1, 0.2], [1, 0.25], [1, 0.3], [0, 1]], np.float32))[:, None]
    query = np.array([[[1, 0]]], np.float32)
    assert Gallery(portraits, np.array([1, 2, 2, 2, 3])).search(query)[0].rows == [1, 2, 3]
    assert Gallery(portraits, np.zeros(5, int)).search(query)[0].rows == [0]


def test_the_graph_finds_what_the_exact_search_does(monkeypatch):
    vectors = unit(np.random.default_rng(0).standard_normal((300, 8), np.float32))
    exact = Neighbours(vectors).nearest(vectors[:20], 3)
    monkeypatch.setattr("detector.neighbours.MOST_EXACT", 0)
    rows, distances = Neighbours(vectors).nearest(vectors[:20], 3)
    assert (rows == exact[0]).all()
    assert np.allclose(distances, exact[1], atol=2e-3)


def test_only_recurring_and_telling_clusters_speak_for_a_series():
    own, other, common, once, background = unit(np.random.default_rng(0).standard_normal((5, 30, 96), np.float32))
    pages = np.repeat([0, 0, 1, 1, 0, 0], 30)
    patterns = [Patterns.of(np.vstack([each, common, each, common, once, once]), pages) for each in (own, other)]
    assert [len(each.counts) for each in patterns] == [60, 60]
    dictionary = Dictionary(patterns, [own[:0], other[:3]], background)
    first, second = dictionary.read(own, own[:0]).both
    assert first > 0.3 > second == 0
    assert not dictionary.read(np.vstack([common, once, background]), own[:1]).both.any()
    assert dictionary.read(background, other[:1]).both.argmax() == 1


def test_figures_are_cut_from_a_sheet_with_their_white_parts_and_without_panels():
    ground = (250, 235, 200)
    sheet = np.hstack([mascot("red", 0, ground), mascot("blue", 40, ground), np.full((240, 240, 3), ground, np.uint8)])
    first, second = cutouts(cv2.rectangle(sheet, (540, 60), (660, 180), (0, 0, 0), 2))
    assert first.box.share_in(Box(0, 0, 240, 240)) == second.box.share_in(Box(240, 0, 240, 240)) == 1
    is_ground = (first.pixels == ground).all(axis=2)
    assert np.mean(first.mask == ~is_ground) > 0.97
    assert first.mask[(first.pixels == 255).all(axis=2)].all()


def test_each_view_prefers_the_same_figure_at_another_size():
    images = mascot("red", 50), mascot("red", 50, side=400), mascot("green", -40)
    views = Views.of([cutouts(image)[0] for image in images])
    distances = views.distances(views)
    assert (distances[:, 0, 1] < distances[:, 0, 2]).all()
    assert np.allclose(distances, distances.transpose(0, 2, 1), atol=1e-4)


def test_the_telling_view_gets_the_weight_and_new_figures_land_among_their_kind():
    rng, kinds = np.random.default_rng(0), np.arange(66) % 3
    telling, noise = 4 * np.eye(3)[kinds] + rng.standard_normal((66, 3)), rng.standard_normal((66, 30))
    distances = np.array([cdist(view, view) for view in (telling, noise)])
    space = Subspace.learned(distances[:, :60, :60], np.where(np.arange(60) < 15, kinds[:60] + 1, 0), 2)
    assert space.weights[0] > space.weights[1]
    assert (kinds[cdist(space.place(distances[:, 60:, :60]), space.points).argmin(axis=1)] == kinds[60:]).all()
    assert np.allclose(space.place(distances[:, :5, :60]), space.points[:5], atol=1e-6)


def test_the_default_check_holds_other_colours_against_a_marked_figure():
    box, portrait = Box(30, 30, 180, 200), np.ones(1)
    figure = Figure(None, None, portrait, np.empty(0), colours_at(mascot("red", 0), box))
    same, other = (colours_at(mascot(name, 30, (200, 230, 250)), box) for name in ("red", "blue"))
    assert figure.margin(portrait, None) >= figure.margin(portrait, same) > figure.margin(portrait, other) + 0.1
