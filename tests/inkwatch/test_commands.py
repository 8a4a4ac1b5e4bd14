import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from inkwatch import Inkwatch
from tests.artwork.test_pages import zipped
from tests.support.drawings import drawing, encoded, jpeg, lettered, png
from tests.support.site import images, links, redirect
from tests.support.user import User

BLANK = np.full((800, 600), 255, np.uint8)


def test_enrolling_says_what_it_made_and_what_it_left(user):
    files = {"10.png": png(1), "9.png": png(2), "第1話.cbz": zipped({"a.png": png(3)}), "twin.png": png(1)}
    files |= {"cut.jpg": jpeg(4)[:900], "blank.png": encoded(BLANK), "art.kra": b"PK"}
    files["credits.png"] = encoded(lettered(BLANK, 80, 200, "Translated by the whole team.\n" * 9))
    for name, content in files.items():
        user.write(f"vol 1/{name}", content)
    command = "works", "add", "--holder", "Studio", "--series", "Tide", user.folder / "vol 1", user.folder / "lost.png"
    said = user(*command).stderr.splitlines()
    assert said[:3] == [f"Created the home {user.home}.", "Created the holder Studio.", "Created the series Tide."]
    causes = ["art.kra: Krita", "blank.png: too blank", "credits.png: too blank", "cut.jpg: the image is damaged"]
    assert all(cause in line for cause, line in zip([*causes, "lost.png: No such file"], said[3:-1], strict=True))
    assert said[-1] == "Enrolled 3 works, 1 already enrolled, 2 too blank, 3 unreadable."
    works = user.json("works", "list")
    assert [work["name"] for work in works] == ["vol 1/9.png", "vol 1/10.png", "vol 1/第1話.cbz/a.png"]
    assert "Enrolled 0 works, 4 already enrolled" in user(*command).stderr
    assert user.json("works", "list") == works


def test_a_pdf_is_enrolled_once_and_matches(user):
    book = encoded(drawing(1), "PDF", save_all=True, append_images=[Image.fromarray(drawing(2))])
    user.enrol({"book.pdf": book})
    assert "Enrolled 0 works" in user.enrol({"book.pdf": book}).stderr
    assert user.json("check", user.write("a.jpg", jpeg(2)))[0]["findings"][0]["work"] == "page 2 of book.pdf"


def test_check_writes_one_line_for_every_file(user):
    user.enrol({"1.png": png(1)})
    user.enrol({"1.png": png(1)}, holder="Other", series=None)
    for name, content in {
        "a.jpg": jpeg(1),
        "b.jpg": jpeg(2),
        "c.txt": "",
        "d.cbz": zipped({"1": jpeg(1), "2": ""}),
    }.items():
        user.write(f"tips/{name}", content)
    copy, innocent, empty, archive = user.json("check", "--only", "exact", user.folder / "tips")
    assert [(each["holder"], each["series"]) for each in copy["findings"]] == [("Studio", "Series"), ("Other", None)]
    assert copy["findings"][0]["box"] == pytest.approx([0, 0, 480, 640], abs=12)
    nothing = {"error": None, "faces": [], "findings": [], "waiting": []}
    assert innocent == {"path": str(user.folder / "tips/b.jpg"), **nothing}
    assert empty["error"] == "the file is empty"
    assert (archive["findings"][0]["part"], archive["error"]) == ("tips/d.cbz/1", "tips/d.cbz/2: the file is empty")
    assert "shows 100% of 1.png (Other)" in user("check", "--holder", "other", user.folder / "tips/a.jpg").stdout


def test_check_takes_a_page_an_image_or_a_short_link(user, site):
    user.enrol({"1.png": png(1)})
    site.update({"/page": images("/a.jpg", "/lost.jpg") + links("/more"), "/a.jpg": jpeg(1), "/s": redirect("/page")})
    for path, results in (("/page", [1, "404"]), ("/s", [1, "404"]), ("/a.jpg", [1]), ("/none", ["404"])):
        lines = user.json("check", "--allow-private", site.url + path)
        assert [line["error"].rstrip(".")[-3:] if line["error"] else len(line["findings"]) for line in lines] == results
    assert "/more" not in site.paths() and user.cases() == []


def test_a_removed_work_no_longer_matches(user):
    user.enrol({"1.png": png(1), "2.png": png(2)})
    user("works", "remove", "1.png", "--holder", " studio ")
    assert user.json("check", user.write("a.jpg", jpeg(1)))[0]["findings"] == []
    assert "2.png" in user("works", "list").stdout and "1.png" not in user("works", "list").stdout


def test_adding_a_site_again_changes_only_what_is_given(user):
    user.watch("example.org/manga", "--every", "1h 30m", "--header", "X-Key: secret")
    user("sites", "add", "https://EXAMPLE.org/manga#top", "--holder", "Studio", "--exclude", "/ads/")
    [site] = user.json("sites", "list")
    assert (site["every_seconds"], site["rules"]["allow_private"], site["rules"]["exclude"]) == (5400, True, ["/ads/"])
    assert "secret" not in str(site)


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("holders add A --email nobody", 2, "not one e-mail address"),
        ("holders add A --timezone Mars", 2, "not a time zone"),
        ("sites add file:///x --holder A", 1, "only HTTP and HTTPS"),
        ("sites add example.org --holder A --every 6", 2, "such as 30m"),
        ("sites add example.org --holder A --every 2months", 2, "such as 30m"),
        ("sites add example.org --holder A --selector >>", 1, "not valid CSS"),
        ("sites add example.org --holder A --json-path $.x", 1, "not valid JMESPath"),
        ("sites add example.org --holder A --api-page /a --api-url /{id}", 1, "does not name"),
        ("sites remove example.org --holder Studio", 1, "does not watch"),
        ("works list --holder Nobody", 1, "holders: Studio"),
        ("works remove 7 --holder Studio", 1, "no work called 7"),
        ("report 7", 1, "no case 7"),
        ("check x.png", 1, "nothing to compare with"),
        ("check x.png --only colour", 2, "not a list of exact, character, series"),
    ],
)
def test_mistakes_are_named(user, command, status, cause):
    user("holders", "add", "Studio")
    assert cause in user(*command.split(), status=status).stderr


def test_a_mistyped_home_is_not_taken_for_a_clean_one(tmp_path):
    user = User(tmp_path, likeness=True)
    assert "no Inkwatch home" in user("cases", "list", status=1).stderr
    assert not user.home.exists()


@pytest.mark.parametrize("noun", ["cases", "sites"])
def test_listings_import_no_slow_library(user, site, noun):
    user.enrol({"1.png": png(1)})
    site["/"], site["/a.jpg"] = images("/a.jpg"), jpeg(1)
    user.watch(site.url)
    assert user.crawl()["waiting"] == {}
    command = [sys.executable, "-X", "importtime", "-m", "inkwatch", "--home", user.home, noun, "list"]
    imported = {
        line.split()[-1] for line in subprocess.run(command, capture_output=True, text=True).stderr.splitlines()
    }
    assert "casebook.cases" in imported and not imported & {"numpy", "cv2", "PIL", "scrapy", "pydantic"}


def test_the_python_interface(user, site):
    with Inkwatch(user.home) as inkwatch:
        assert inkwatch.enrol([user.write("1.png", png(1))], "Studio", "Tide")[0]["result"] == "enrolled"
        assert inkwatch.check([copy := user.write("a.jpg", jpeg(1))]) == user.json("check", copy)
        assert inkwatch.cases() == []

        inkwatch.enrol(str(user.write("2.png", png(2))), "Studio")
        site["/"], site["/b.jpg"] = images("/b.jpg"), jpeg(2)
        [result] = inkwatch.check(site.url, allow_private=True)
        assert [each["work"] for each in result["findings"] if each["kind"] == "exact"] == ["2.png"]

        user.watch(site.url)
        user.crawl()
        inkwatch.report(inkwatch.cases()[0]["id"], file := user.folder / "report.html")
        assert "2.png" in file.read_text()
