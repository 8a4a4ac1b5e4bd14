"""Choosing the published method, and whole figures, as users meet them."""

import numpy as np
import pytest
from PIL import Image

from casebook.errors import InkwatchError
from inkwatch import Inkwatch
from tests.support.drawings import drawing, encoded, jpeg, png
from tests.support.mascots import COLOURS, mascot
from tests.support.site import images
from tests.support.user import HOLDER, User

PUBLISHED = '[checks]\nmethod = "published"\n'


def findings(user, *paths, only="exact"):
    return [result["findings"] for result in user.json("check", "--method", "published", "--only", only, *paths)]


def test_the_index_is_built_when_first_needed_follows_the_works_and_mends_itself(user):
    user.enrol({"1.png": png(1)})
    paths = [user.write(f"{seed}.jpg", jpeg(seed)) for seed in (1, 2)]
    assert not list(user.home.glob("cache/**/published-*"))
    (first,), nothing = findings(user, *paths)
    assert (first["work"], first["method"], nothing) == ("1.png", "published", [])
    user.enrol({"2.png": png(2)})
    for file in user.home.glob("cache/**/published-*/**/*.*"):
        file.write_bytes(b"damaged")
    assert [[each["work"] for each in found] for found in findings(user, *paths)] == [["1.png"], ["2.png"]]
    user("holders", "remove", HOLDER, "--yes")
    assert not [file for file in user.home.glob("cache/**/published-*/**/*") if file.is_file()]


def test_the_python_interface_takes_the_method_too(user):
    user.enrol({"1.png": png(1)})
    with Inkwatch(user.home) as inkwatch:
        (result,) = inkwatch.check([path := user.write("1.jpg", jpeg(1))], method="published")
        assert [each["method"] for each in result["findings"]] == ["published"]
        with pytest.raises(InkwatchError, match="no method called sift; choose default or published"):
            inkwatch.check([path], method="sift")


def test_the_daemon_checks_again_when_the_method_changes_and_opens_no_case_twice(user, site):
    user.enrol({"1.png": png(1), "2.png": png(2)})
    site["/"], site["/a"], site["/b"] = images("a", "b"), jpeg(1), encoded(np.fliplr(drawing(2)))
    user.watch(site.url)
    user.write("home/inkwatch.toml", PUBLISHED + "likeness = false\n")
    user.crawl()
    assert [(image["work"], image["method"]) for image in user.cases()[0]["images"]] == [("1.png", "published")]
    user.settings("")
    user.crawl()
    (case,) = user.cases()
    assert {image["work"]: image["method"] for image in case["images"]} == {"1.png": "published", "2.png": "line-field"}


def test_characters_and_series_become_cases_with_reasons_and_without_the_model(user, site, corpus):
    pages = sorted((corpus / "pages/mimi_eunice").iterdir())
    user("works", "add", "--holder", HOLDER, "--series", "Strips", *pages[:24])
    user.write("home/inkwatch.toml", PUBLISHED + f'model_folder = "{user.folder.as_posix()}/none"\n')
    stranger = corpus / "pages/peppercarrot/010.jpg"
    known, unknown = findings(user, pages[3], stranger, only="character,series")
    assert ({each["kind"] for each in known}, unknown) == ({"character", "series"}, [])
    site["/"] = images(*(page.name for page in pages[24:30]))
    for page in pages[24:30]:
        site[f"/{page.name}"] = page.read_bytes()
    user.watch(site.url)
    user.crawl()
    (case,) = (case for case in user.cases() if case["kind"] == "series")
    assert all(image["reasons"] and image["method"] == "published" for image in case["images"])
    user("report", case["id"], "--output", report := user.folder / "report.html")
    assert "A recurring motif" in report.read_text()


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    user = User(tmp_path_factory.mktemp("mascots"))
    user.enrol({f"{name}{arms}.png": encoded(mascot(name, arms)) for name in COLOURS for arms in range(-60, 61, 12)})
    user.enrol({"<b>sheet.png": encoded(np.hstack([mascot("red", 66), mascot("blue", 66)]))})
    user.enrol({"other.png": encoded(mascot("red", 5))}, series="Other")
    return user


def test_similar_ranks_ten_figures_and_writes_a_sheet(studio, monkeypatch):
    monkeypatch.chdir(studio.folder)
    sticker = studio.write("<i>.jpg", encoded(mascot("blue", 55, (255, 220, 230), 330), "JPEG", quality=90))
    found = studio.json("characters", "similar", sticker)
    assert [each["rank"] for each in found] == list(range(1, 11))
    assert all(
        each["work"].endswith(("48.png", "60.png", "sheet.png")) and "-" not in each["work"] for each in found[:5]
    )
    assert studio.json("characters", "similar", studio.folder / "art/green24.png")[0]["work"] == "green24.png"
    studio("characters", "similar", sticker)
    sheet = (studio.folder / "similar.html").read_text()
    assert (sheet.count("<img"), "<i>.jpg" in sheet, "<b>sheet" in sheet) == (11, False, False)


@pytest.mark.parametrize("suffix", ["gif", "webp", "png"])
def test_a_reel_raises_one_mascots_arms_step_by_step(studio, suffix):
    file = studio.folder / f"reel.{suffix}"
    said = studio("characters", "reel", "red-60.png", "<b>sheet.png#1", "--holder", HOLDER, "--output", file).stderr
    names = {str(work["id"]): work["name"] for work in studio.json("works", "list")}
    poses = [names[each.split("#")[0]] for each in said.partition(": ")[2].split(", ")]
    angles = [int(name.removeprefix("red").removesuffix(".png")) for name in poses[:-1]]
    assert angles == sorted(angles)
    assert Image.open(file).n_frames == len(poses) >= 5


def test_mistakes_with_figures_name_their_cause(studio):
    def refusal(*arguments):
        return studio("characters", *arguments, "--holder", HOLDER, status=1).stderr

    assert "no whole figure" in refusal("similar", studio.write("blank.png", encoded(np.zeros((99, 99), np.uint8))))
    assert "not a readable" in refusal("similar", studio.write("text.png", "text"))
    assert "outside" in refusal("similar", studio.folder / "blank.png", "--box", "200,200,9,9")
    assert "no figure 3, only 1, 2" in refusal("reel", "red0.png", "<b>sheet.png#3")
    assert "the same figure" in refusal("reel", "red0.png", "red0.png")
    assert "different series" in refusal("reel", "red0.png", "other.png")
    assert ".gif, .webp, .png" in refusal("reel", "red0.png", "red12.png", "--output", "reel.mp4")


@pytest.mark.parametrize("series", [None, "One page"])
def test_a_single_drawing_is_enough_for_all_three_checks_to_run(user, series):
    user.enrol({"1.png": png(1)}, series=series)
    paths = user.write("copy.jpg", jpeg(1)), user.write("dot.png", encoded(np.zeros((1, 1), np.uint8)))
    copy, dot = findings(user, *paths, only="exact,character,series")
    assert (copy[0]["kind"], dot) == ("exact", [])
