import shutil

import numpy as np
import pytest

from tests.artwork.test_pages import zipped
from tests.support.drawings import drawing, encoded, jpeg, pasted, png, scaled
from tests.support.site import Reply, images, links


@pytest.fixture
def pirate(user, site):
    user.enrol({"1.png": png(1), "2.png": png(2)})
    site.update({"/": links("/ch-1"), "/ch-1": images("/a.jpg", "/x.jpg"), "/a.jpg": jpeg(1), "/x.jpg": jpeg(9)})
    site["/b.jpg"] = jpeg(2)
    user.watch(site.url)
    return site


def summary(user, site):
    return [
        (case["page_url"].removeprefix(site.url), [image["work"] for image in case["images"]]) for case in user.cases()
    ]


def presence(user):
    user.crawl()
    return [case["presence"] for case in user.cases()]


def test_a_chapter_at_a_page_per_url_is_one_case(user, pirate):
    pirate["/ch-1"], pirate["/ch-1/2"] = images("/a.jpg") + links("/ch-1/2"), images("/b.jpg") + links("/ch-2")
    pirate["/ch-2"], pirate["/c.jpg"] = images("/c.jpg"), jpeg(1, 0.6)
    user.crawl()
    assert summary(user, pirate) == [("/ch-1", ["1.png", "2.png"]), ("/ch-2", ["1.png"])]


def test_a_cover_in_every_sidebar_is_one_case(user, pirate):
    pirate.update({f"/ch-{number}": images("/a.jpg", "/x.jpg") for number in range(5)})
    pirate["/"] = links(*(f"/ch-{number}" for number in range(4)))
    user.crawl()
    pirate["/"] += links("/ch-4")
    user.crawl()
    assert [works for _, works in summary(user, pirate)] == [["1.png"] * 5]


def test_a_product_that_the_front_page_shows_too_is_one_case(user, pirate):
    pirate["/"] += images("/a.jpg")
    user.crawl()
    assert summary(user, pirate) == [("/ch-1", ["1.png", "1.png"])]


def test_series_and_holders_get_cases_of_their_own_from_one_fetch(user, pirate):
    user.enrol({"9.png": png(9)}, series=None)
    user.enrol({"1.png": png(1)}, holder="Licensee")
    user.enrol({"1.png": png(1)}, holder="Bystander")
    user.watch(pirate.url, holder="Licensee")
    user.crawl()
    found = {(case["holder"], case["series"]) for case in user.cases()}
    assert found == {("Studio", "Series"), ("Studio", None), ("Licensee", "Series")}
    assert pirate.paths().count("/a.jpg") == 1


def test_images_that_were_crawled_earlier_meet_new_works_and_new_watchers(user, pirate):
    user.crawl()
    pirate["/ch-1"] = Reply(status=404)
    user.crawl()
    user.enrol({"9.png": png(9)}, holder="Latecomer")
    user.watch(pirate.url, holder="Latecomer")
    user.enrol({"9.png": png(9)})
    assert presence(user) == ["removed", "removed"]
    assert summary(user, pirate) == [("/ch-1", ["1.png", "9.png"]), ("/ch-1", ["9.png"])]


def test_pages_inside_a_linked_archive_are_checked(user, pirate):
    pirate["/ch-1"], pirate["/all.cbz"] = links("/all.cbz"), zipped({"1.jpg": jpeg(9), "2.jpg": jpeg(2)})
    user.crawl()
    [image] = user.cases()[0]["images"]
    assert (image["work"], image["part"]) == ("2.png", "the file/2.jpg")
    assert "can't be shown" not in (user.home / "reports/case-1.html").read_text()


def test_a_drawing_that_thin_slices_cut_apart_is_found(user, pirate):
    strip = pasted(drawing(1)[300:500, 200:400], drawing(8, 800, 600), 300, 200)
    slices = {f"/s{number}.png": encoded(part) for number, part in enumerate(np.split(strip, 15))}
    pirate.update(slices, **{"/ch-1": images(*slices)})
    assert not any(line["findings"] for line in user.json("check", *(user.write(n[1:], c) for n, c in slices.items())))
    user.crawl()
    [case] = user.cases()
    in_order = [f"{pirate.url}/s{number}.png" for number in range(5, 10)]
    assert list(dict.fromkeys(image["url"] for image in case["images"])) == in_order
    assert [
        line["path"] for line in user.json("check", "--allow-private", f"{pirate.url}/ch-1") if line["findings"]
    ] == in_order


@pytest.mark.parametrize(
    ("path", "reply", "outcome"),
    [
        ("/ch-1", Reply(status=404), "removed"),
        ("/ch-1", images("/x.jpg"), "removed"),
        ("/a.jpg", Reply(status=410), "removed"),
        ("/a.jpg", jpeg(7), "removed"),
        ("/a.jpg", jpeg(1, quality=40), "live"),
        ("/a.jpg", Reply(status=403), "live"),
        ("/a.jpg", "<html>Busy</html>", "live"),
        ("/ch-1", "<div id=app></div><script></script>", "live"),
        ("/ch-1", Reply(status=403), "live"),
        ("/ch-1", Reply(status=500), "live"),
        ("/ch-1", "<title>Just a moment...</title>", "live"),
    ],
    ids=lambda value: value[:9] if isinstance(value, str) else getattr(value, "status", "image"),
)
def test_follow_up(user, pirate, no_browser, path, reply, outcome):
    assert presence(user) == ["live"]
    before, pirate[path] = pirate[path], reply
    assert presence(user) == [outcome]
    pirate[path] = before
    assert presence(user) == ["reappeared" if outcome == "removed" else "live"]


def test_an_expired_signature_is_not_a_removal(user, pirate):
    def sign(token):
        pirate["/ch-1"] = images(f"/a.jpg?token={token}")
        pirate["/a.jpg"] = lambda request: jpeg(1) if request.path.endswith(token) else Reply(status=410)

    sign("monday")
    user.crawl()
    sign("tuesday")
    assert presence(user) == ["live"]
    pirate["/ch-1"] = images("/a.jpg?token=monday&expires=1000000000")  # a cached page, whose link has run out
    assert presence(user) == ["live"]


def test_a_verdict_outlasts_a_new_encoding_but_not_a_new_finding(user, pirate):
    user.crawl()
    user("cases", "decide", 1, "fair-use")
    pirate["/ch-1"], pirate["/moved.jpg"] = images("/moved.jpg"), jpeg(1, 0.7)
    user.crawl()
    assert [case["status"] for case in user.cases()] == ["fair_use"]
    pirate["/ch-1"] += images("/b.jpg")
    user.crawl()
    assert [case["status"] for case in user.cases()] == ["new"]


@pytest.mark.parametrize(("verdict", "elsewhere"), [("not-mine", "not_mine"), ("licensed", "new")])
def test_only_not_mine_follows_a_picture_to_other_sites(user, pirate, new_site, verdict, elsewhere):
    user.crawl()
    user("cases", "decide", 1, verdict)
    (mirror := new_site()).update(pirate)
    user.watch(mirror.url)
    user.crawl()
    assert user.cases()[1]["status"] == elsewhere


def test_marking_a_work_as_not_mine_settles_its_case_and_can_be_undone(user, pirate):
    user.crawl()
    user("works", "not-mine", "1.png", "--holder", "Studio")
    pirate["/"], pirate["/ch-2"], pirate["/c.jpg"] = links("/ch-1", "/ch-2"), images("/c.jpg"), jpeg(1, 0.6)
    user.crawl()
    assert [case["status"] for case in user.cases()] == ["not_mine"]
    user("works", "not-mine", "1.png", "--holder", "Studio", "--undo")
    user.crawl()
    assert len(user.cases()) == 2


def test_a_portfolio_is_enrolled_and_never_reported(user, site):
    site.update({"/": links("/artist/", "/thief/"), "/artist/": images("/logo.png") + links("/art/77")})
    site.update({"/art/77": images("/1.png"), "/thief/": images("/2.png"), "/1.png": png(1), "/logo.png": png(5)})
    site["/2.png"] = encoded(scaled(drawing(1), 0.7))
    user("works", "add", "--holder", "Studio", "--allow-private", f"{site.url}/artist/")
    user.watch(site.url)
    user.crawl()
    assert [work["name"] for work in user.json("works", "list")] == ["1.png"]
    assert summary(user, site) == [("/thief/", ["1.png"])]


def test_evidence_outlasts_the_work_and_the_site_but_not_the_holder(user, pirate):
    user.crawl()
    before = user.cases()
    user("series", "remove", "series", "--holder", "Studio")
    user("sites", "remove", pirate.url, "--holder", "Studio")
    assert user.json("works", "list") == user.json("series", "list") == user.json("sites", "list") == []
    assert user.cases() == before
    user("report", 1, "--output", report := user.folder / "report.html")
    assert report.read_text().count("data:image/jpeg") == 3
    user.enrol({"1.png": png(1)})
    user.watch(pirate.url)
    user.crawl()
    assert user.cases() == before
    user("holders", "remove", "Studio", typing="n\n", status=1)
    user("holders", "remove", "Studio", "--yes")
    left = [path for folder in ("files", "cache", "reports") for path in (user.home / folder).rglob("*")]
    assert [path for path in left if path.is_file() and path.suffix != ".lock"] == []


def test_a_damaged_work_leaves_images_unchecked_until_it_is_enrolled_again(user, pirate):
    shutil.rmtree(user.home / "cache")
    for path in (user.home / "files").glob("*/*"):
        path.write_bytes(b"")
    assert "enrol that work again" in user.start("run", "--once").communicate()[1]
    user.enrol({"1.png": png(1), "2.png": png(2)})
    user.crawl()
    assert summary(user, pirate) == [("/ch-1", ["1.png"])]


def test_a_damaged_work_holds_up_no_other_holder(user, pirate):
    user.enrol({"9.png": png(9)}, holder="Other")
    user.watch(pirate.url, holder="Other")
    shutil.rmtree(user.home / "cache")
    sha256 = user.json("works", "list")[0]["sha256"]
    (user.home / "files" / sha256[:2] / sha256).write_bytes(b"")
    assert "enrol that work again" in user("run", "--once", status=1).stderr
    assert [case["holder"] for case in user.cases()] == ["Other"]
    assert [list(site["waiting"]) for site in user.json("sites", "list")] == [["exact"], []]
