"""The character and series checks, as users meet them."""

import io
import zipfile
from functools import cache

import cv2
import numpy as np
import pytest
from PIL import Image

from inkwatch.demo import comic, figures
from inkwatch.demo.pen import Pen
from tests.support.drawings import encoded
from tests.support.site import images, links
from tests.support.user import HOLDER, User


@cache
def files():
    first, second = comic.originals()
    pictures = {
        "1.png": first,
        "2.png": second,
        "leak": comic.unenrolled_pages()[0],
        "fan": comic.fan_art(),
        "other": comic.innocent_pages()[0],
    }
    return {name: encoded(picture, compress_level=1) for name, picture in pictures.items()}


def enrol(user):
    return user.enrol({name: files()[name] for name in ("1.png", "2.png")})


def publish(site):
    names = ("1.png", "leak", "fan", "other")
    site["/"] = links(*(f"/{name}/" for name in names))
    for name in names:
        site[f"/{name}/"], site[f"/{name}/image"] = images("image"), files()[name]


def kinds(user, site):
    return {(case["page_url"].removeprefix(site.url), case["kind"]) for case in user.cases()}


def captain(user):
    return user.json("characters", "list")[0]["id"]


ALL_CASES = {("/1.png/", "exact"), ("/leak/", "series"), ("/leak/", "character"), ("/fan/", "character")}


def test_all_three_kinds_become_cases_once_and_an_exact_copy_opens_no_weaker_one(artist, site):
    enrol(artist)
    publish(site)
    artist.watch(site.url)
    artist.crawl()
    assert kinds(artist, site) == ALL_CASES

    artist("characters", "name", captain(artist), "<b>Captain</b>", "--holder", HOLDER)
    digest = artist("digest").stdout
    assert "New copies in 1 case, 3 new leads" in digest and "like <b>Captain</b>, perhaps fan art" in digest
    artist.crawl()
    [fan] = [case for case in artist.cases() if "/fan/" in case["page_url"]]
    report = (artist.home / f"reports/case-{fan['id']}.html").read_text()
    assert "&lt;b&gt;Captain&lt;/b&gt;" in report and "a lead, not proof" in report and 'class="pair"' in report

    artist("cases", "decide", fan["id"], "fair-use")
    before = artist.cases()
    artist.enrol({"3.png": encoded(comic.originals()[0].transpose(Image.Transpose.FLIP_LEFT_RIGHT))})
    artist.crawl()
    assert [case for case in artist.cases() if case["kind"] != "exact"] == [
        each for each in before if each["kind"] != "exact"
    ]


def test_without_the_model_exact_copies_are_found_and_the_rest_is_checked_later(artist, site):
    artist.settings(f'[checks]\nmodel_folder = "{artist.folder}/nowhere"\n')
    assert "character and series checks are waiting" in enrol(artist).stderr
    publish(site)
    artist.watch(site.url)
    assert artist.crawl()["waiting"] == {"character": 4, "series": 4}
    assert kinds(artist, site) == {("/1.png/", "exact")}
    for told in (artist("digest").stdout, artist("sites", "list").stdout):
        assert "character and series checks are waiting" in told and "nowhere" in told
    [result] = artist.json("check", artist.write("leak.png", files()["leak"]))
    assert (result["findings"], result["waiting"]) == ([], ["character", "series"])
    assert "without the model" in artist("check", "--only", "series", artist.folder / "leak.png", status=1).stderr

    artist.settings("")
    assert artist.crawl()["waiting"] == {}
    assert kinds(artist, site) == ALL_CASES
    assert "waiting" not in artist("digest").stdout.lower()


def test_a_series_is_known_from_a_sample_of_close_ups_and_again_after_a_removal(artist, monkeypatch):
    monkeypatch.setattr("detector.likeness.styles.MOST_CLOSE_UPS", 1)
    enrol(artist)
    leak = artist.write("leak.png", files()["leak"])
    [fresh], [cached] = (artist.json("check", "--only", "series", leak) for _ in range(2))
    assert fresh == cached and len(fresh["findings"]) == len(list(artist.home.rglob("*-close.npz"))) == 1

    artist("works", "remove", gone := fresh["findings"][0]["work"], "--holder", HOLDER)
    assert gone not in [each["work"] for each in artist.json("check", leak)[0]["findings"]]
    assert len(list(artist.home.rglob("*-album.npz"))) == 1


def test_the_published_method_does_not_wait_for_the_model(artist):
    artist.settings(f'[checks]\nmethod = "published"\nmodel_folder = "{artist.folder}/nowhere"\n')
    assert "waiting" not in enrol(artist).stderr
    assert "PROBLEM" not in artist("doctor").stdout


def test_the_model_is_read_from_a_named_folder(artist, model):
    artist.settings(f'[checks]\nmodel_folder = "{model.parent}"\n')
    enrol(artist)
    assert artist.json("characters", "list")


def test_characters_can_be_split_merged_and_ignored(artist):
    enrol(artist)
    fan, number = artist.write("fan.png", files()["fan"]), captain(artist)
    faces = artist.json("characters", "show", number, "--holder", HOLDER)
    artist("characters", "name", number, "Captain", "--holder", HOLDER)
    artist("characters", "split", "captain", faces[0]["id"], "--holder", HOLDER)
    newest = max(each["id"] for each in artist.json("characters", "list"))
    assert artist.json("characters", "show", newest, "--holder", HOLDER) == faces[:1]
    artist("characters", "merge", newest, "Captain", "--holder", HOLDER)
    assert artist.json("characters", "show", "Captain", "--holder", HOLDER) == faces
    assert "has no face 999" in artist("characters", "split", "Captain", 999, "--holder", HOLDER, status=1).stderr

    [result] = artist.json("check", "--only", "character", fan)
    assert [(each["character"], each["box"]) for each in result["findings"]] == [("Captain", result["faces"][0])]
    artist("characters", "ignore", "Captain", "--holder", HOLDER)
    assert artist.json("check", "--only", "character", fan)[0]["findings"] == []
    artist("characters", "list", "--output", artist.folder / "cast.html")
    assert f"Face {faces[0]['id']}" in (artist.folder / "cast.html").read_text()


def test_a_character_without_a_face_is_found_by_its_figure(artist):
    def picture(figure, size, turn, colour):
        pen = Pen(700, 700, colour)
        with pen.at(380, 470, size, turn):
            figure(pen)
        return encoded(pen.picture())

    artist("holders", "add", HOLDER)
    sheet = artist.write("sheet.png", picture(figures.lighthouse, 1.2, 0, (255, 255, 255)))
    artist("characters", "add", "Beacon", sheet, "--holder", HOLDER)
    assert [face["is_figure"] for face in artist.json("characters", "show", "Beacon", "--holder", HOLDER)] == [True]
    same = artist.write("same.png", picture(figures.lighthouse, 0.9, 9, figures.SKY))
    other = artist.write("other.png", picture(figures.flower, 1.3, 0, figures.SKY))
    found = artist.json("check", "--only", "character", same, other)
    assert [[each["character"] for each in result["findings"]] for result in found] == [["Beacon"], []]


def test_video_and_archives_name_the_time_or_page_of_each_finding(artist, site):
    enrol(artist)
    video = cv2.VideoWriter(str(file := artist.folder / "clip.mp4"), cv2.VideoWriter.fourcc(*"mp4v"), 1, (900, 1170))
    for name in ("other", "other", "leak", "leak"):
        video.write(cv2.imdecode(np.frombuffer(files()[name], np.uint8), cv2.IMREAD_COLOR))
    video.release()
    [result] = artist.json("check", file)
    assert {(each["kind"], "0:00:02" in each["part"]) for each in result["findings"]} == {
        ("series", True),
        ("character", True),
    }

    with zipfile.ZipFile(archive := io.BytesIO(), "w") as book:
        book.writestr("1.png", files()["other"])
        book.writestr("2.png", files()["leak"])
    site["/"], site["/book.cbz"] = links("/book.cbz"), archive.getvalue()
    artist.watch(site.url)
    artist.crawl()
    assert {(case["kind"], image["part"]) for case in artist.cases() for image in case["images"]} == {
        ("series", "the file/2.png"),
        ("character", "the file/2.png"),
    }
    assert "can't be shown" not in (artist.home / "reports/case-1.html").read_text()


@pytest.mark.usefixtures("model")
def test_later_chapters_of_a_real_manga_are_found_and_another_manga_is_not(tmp_path, site, corpus):
    user, own, other = (
        User(tmp_path, True),
        *(sorted((corpus / "pages" / name).iterdir()) for name in ("tencho_isoro", "haruko")),
    )
    user("works", "add", "--holder", HOLDER, "--series", "Tencho", *own[:12])
    site["/"] = links("/own/", "/other/")
    for name, pages in (("own", own[24:30]), ("other", other[:6])):
        site[f"/{name}/"] = images(*(page.name for page in pages))
        site.update({f"/{name}/{page.name}": page.read_bytes() for page in pages})
    user.watch(site.url)
    user.crawl()
    assert kinds(user, site) == {("/own/", "series"), ("/own/", "character")}
    assert [len(case["images"]) for case in user.cases() if case["kind"] == "series"] == [6]
