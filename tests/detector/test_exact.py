import cv2
import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.transforms import project
from detector.descriptions import Descriptions
from detector.exact import Catalogue, find_copies
from detector.index import IndexFolder
from tests.support.drawings import drawing, encoded, lettered, pasted, scaled

SPEECH = "I NEVER THOUGHT THAT\nIT WOULD COME TO THIS,\nBUT HERE WE BOTH ARE,\nAND SO IS THE WHALE."
PIECE = Box(150, 200, 300, 300)


@pytest.fixture
def finder(tmp_path):
    def enrol(works, **disowned):
        descriptions = Descriptions(tmp_path / "works", lambda key: encoded(works[key], compress_level=1))
        catalogue = Catalogue(IndexFolder(tmp_path / "index", descriptions).open(works, {}), descriptions, disowned)
        return lambda image: find_copies(np.ascontiguousarray(image), [catalogue])[0]

    return enrol


def keys(copies):
    return sorted(copy.key for copy in copies)


def overlap(first, second):
    return min(first.share_in(second), second.share_in(first))


def piece(seed):
    return drawing(seed)[200:500, 150:450]


def traced(image):
    lines = cv2.ximgproc.thinning(cv2.compare(image, 160, cv2.CMP_LT))
    rows, columns = np.indices(image.shape, np.float32)
    wobbly = cv2.remap(lines, columns + 1.5 * np.sin(rows / 17), rows + 1.5 * np.cos(columns / 23), cv2.INTER_LINEAR)
    return 255 - cv2.dilate(wobbly, np.ones((2, 2), np.uint8))


@pytest.mark.parametrize(
    ("forge", "corner"),
    [
        (np.copy, (200, 300)),
        (traced, (200, 300)),
        (np.fliplr, (500, 300)),
        (np.rot90, (200, 600)),
        (lambda image: 200 - image // 2, (200, 300)),
        (lambda image: scaled(image, 0.7), (200, 300)),
    ],
    ids=["plain", "traced", "mirrored", "turned", "inverted", "reduced"],
)
def test_a_piece_is_found_with_both_regions_and_the_transform(finder, forge, corner):
    forged = forge(piece(1))
    [copy] = finder({"a": drawing(1), "b": drawing(2)})(pasted(forged, drawing(9, 700, 900), 200, 300))
    assert copy.key == "a"
    assert overlap(copy.work_box, PIECE) > 0.8
    assert overlap(copy.box, Box(200, 300, *forged.shape)) > 0.8
    assert np.abs(project(copy.matrix, np.array([PIECE[:2]])) - corner).max() < 6
    assert copy.share == pytest.approx(PIECE.area / (600 * 800), abs=0.06)
    assert 0.5 <= copy.score <= 1


def test_a_collage_gives_every_copy_and_the_same_on_every_run(finder):
    find = finder({name: drawing(seed) for seed, name in enumerate("abcd")})
    collage = np.vstack([np.hstack([piece(0), piece(1)]), np.hstack([piece(2), piece(0)])])
    assert keys(find(collage)) == ["a", "a", "b", "c"]
    assert find(collage) == find(collage)


def test_a_drawing_that_is_enrolled_several_times_matches_for_each(finder):
    editions = {f"edition {number}": scaled(drawing(1), 1 - number / 20) for number in range(4)}
    assert keys(finder(editions)(piece(1))) == list(editions)


def test_a_small_mascot_is_found_on_a_page(finder):
    mascot = drawing(3, 400, 400)
    [copy] = finder({"mascot": mascot})(pasted(scaled(mascot, 0.4), drawing(9, 800, 1100), 500, 700))
    assert overlap(copy.box, Box(500, 700, 160, 160)) > 0.8


def test_strips_on_either_side(finder):
    strip = np.vstack([drawing(seed) for seed in range(10, 22)])
    find = finder({"strip": strip, "page": drawing(1)})
    [part] = find(strip[5000:5700])
    assert overlap(part.work_box, Box(0, 5000, 600, 700)) > 0.9
    whole, page = sorted(find(scaled(np.vstack([strip, drawing(1)]), 0.8)), key=lambda copy: copy.box.y)
    assert (whole.key, page.key) == ("strip", "page")
    assert whole.share > 0.9 and overlap(whole.work_box, Box(0, 0, 600, 9600)) > 0.95
    assert np.abs(project(whole.matrix, np.array([[300, 9000]])) - (240, 7200)).max() < 6


def framed(image):
    for x in (0, 300):
        for y in (0, 267, 534):
            cv2.rectangle(image, (x, y), (x + 300, y + 267), 255, 24)
            cv2.rectangle(image, (x + 12, y + 12), (x + 288, y + 255), 0, 4)
    return image


def toned(image):
    rows, columns = np.indices((400, 600))
    return pasted(np.where(np.hypot(rows % 12 - 6, columns % 12 - 6) < 3.5, 0, 255), image, 0, 400)


def on_shirt(image):
    shirt = np.full((900, 900), 235, np.uint8)
    outline = [(340, 70), (450, 130), (560, 70), (720, 130), (860, 320), (740, 390), (690, 330), (700, 860)]
    cv2.fillPoly(shirt, [np.array(outline + [(900 - x, y) for x, y in reversed(outline)])], 150, cv2.LINE_AA)
    creases = cv2.GaussianBlur(drawing(77, 900, 900), (0, 0), 2) / 255
    return pasted(image[200:600, 120:480], (shirt * (0.7 + 0.3 * creases)).astype(np.uint8), 270, 250)


def watermarked(image):
    mark = Image.new("L", image.shape[::-1])
    ImageDraw.Draw(mark).text((300, 400), "PREVIEW", 255, ImageFont.load_default(130), "mm", stroke_width=4)
    return np.minimum(image, 255 - np.array(mark.rotate(30)))


SHARED = {
    "large watermark": watermarked,
    "banner": lambda image: pasted(drawing(51, 600, 140), image, 0, 0),
    "frames": framed,
    "lettering": lambda image: lettered(lettered(image, 60, 60, SPEECH), 260, 560, SPEECH.lower()),
    "screentone": toned,
    "shirt template": on_shirt,
    "watermark": lambda image: pasted(scaled(drawing(50, 340, 340), 0.5), image, 420, 620),
}


@pytest.mark.parametrize("name", SHARED)
def test_what_unrelated_works_share_makes_no_match(finder, name):
    work = SHARED[name](drawing(1))
    find = finder({"work": work})
    assert keys(find(scaled(work, 0.8))) == ["work"]
    assert find(SHARED[name](drawing(2))) == []


def tiled(image, offset):
    mark = Image.new("L", (1600, 1600))
    for x, y in np.ndindex(7, 12):
        ImageDraw.Draw(mark).text((250 * x, 140 * y), "SAMPLE", 100, ImageFont.load_default(48), stroke_width=1)
    return np.minimum(image, 255 - np.array(mark.rotate(30, Image.BICUBIC))[offset:, offset:][:800, :600])


def sparse(seed):
    return pasted(piece(seed), np.full((800, 600), 255, np.uint8), 150, 250)


def test_a_tiled_watermark_makes_no_match_but_a_repeating_design_does(finder):
    design = np.tile(piece(3)[:160, :150], (5, 4))
    find = finder({"work": tiled(sparse(1), 400), "design": design})
    assert keys(find(sparse(1))) == ["work"]
    assert find(tiled(sparse(2), 450)) == []
    assert set(keys(find(scaled(design, 0.8)))) == {"design"}


def test_half_a_page_that_keeps_its_place_is_still_a_copy(finder):
    assert keys(finder({"work": drawing(1)})(pasted(drawing(1)[:400], drawing(2), 0, 0))) == ["work"]


def test_a_region_that_is_not_mine_matches_on_no_work(finder):
    works = {"a": pasted(piece(5), drawing(1), 0, 0), "b": pasted(piece(5), drawing(2), 300, 500)}
    assert keys(finder(works)(piece(5))) == ["a", "b"]
    find = finder(works, a=[Box(0, 0, 300, 300)])
    assert find(piece(5)) == []
    assert keys(find(works["a"])) == ["a"]


@pytest.mark.parametrize("shape", [(1, 1), (3, 5000), (32, 32), (33, 4000), (900, 700)])
def test_odd_and_empty_images_give_nothing(finder, shape):
    find = finder({"a": drawing(1), "tiny": np.zeros(shape, np.uint8)})
    assert find(np.zeros(shape, np.uint8)) == []
    assert find(np.random.default_rng(0).integers(0, 255, shape, np.uint8)) == []


def test_line_art_matches_its_coloured_version(finder, corpus):
    shots = ("boy", "fish", "girl", "hood", "walk")
    find = finder({shot: decode((corpus / f"animation/{shot}_lines.gif").read_bytes()) for shot in shots})
    for shot in shots:
        with Image.open(corpus / f"animation/{shot}_colour.gif") as coloured:
            assert keys(find(np.array(coloured.convert("L")))) == [shot]
