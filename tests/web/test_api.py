import csv
import io

import pytest

from tests.artwork.test_pages import zipped
from tests.support.drawings import jpeg, png
from tests.support.site import images, links

AT = "/api/holders/1"


@pytest.fixture
def operator(app):
    return app.member("operator@example.org")


@pytest.fixture
def three_cases(user, site):
    user.enrol({f"{number}.png": png(number) for number in (1, 2, 3, 4)})
    site["/"] = links("/1/", "/2/", "/3/")
    for number, title in ((1, "=cmd|' /C calc'!A0"), (2, " +1;@SUM(1)"), (3, "＝1")):
        site[f"/{number}/"], site[f"/{number}/a.jpg"] = f"<title>{title}</title>" + images("a.jpg"), jpeg(number)
    user.watch(site.url)
    user.crawl()


def statuses(client):
    return [case["status"] for case in client.get(f"{AT}/cases").json]


def test_uploads_are_enrolled_in_order_and_what_is_refused_is_named(user, operator):
    files = {"ch/10.png": png(1), "ch/9.png": png(2), "ch/.DS_Store": b"x", "../b.cbz": zipped({"1.png": png(3)})}
    operator.post(f"{AT}/works", files | {"頁.cbz": zipped({"1.png": png(4), "2.png": b"no"})}, series="Tide")
    assert operator.get(f"{AT}/intakes").json[0]["finished"] is False
    user("run", "--once")
    assert [work["name"] for work in operator.get(f"{AT}/works").json] == ["ch/9.png", "ch/10.png", "頁.cbz/1.png"]
    [intake] = operator.get(f"{AT}/intakes").json
    assert (intake["finished"], [each["work"] for each in intake["refusals"]]) == (True, ["頁.cbz/2.png"])
    assert "Not enrolled: 頁.cbz/2.png" in user("digest").stdout
    assert not list((user.home / "uploads").iterdir())


@pytest.mark.usefixtures("three_cases")
def test_bulk_verdicts_undo_filters_and_notes(operator):
    decision = operator.post(f"{AT}/verdicts", cases=[1, 2], verdict="fair_use").json["decision"]
    operator.post(f"{AT}/verdicts", cases=[2], verdict="infringing")
    assert statuses(operator) == ["new", "infringing", "fair_use"]
    assert [case["id"] for case in operator.get(f"{AT}/cases?status=fair_use&kind=exact&series=1").json] == [1]
    assert [case["id"] for case in operator.get(f"{AT}/cases?before=3").json] == [2, 1]
    assert operator.post(f"{AT}/verdicts/undo", decision=decision).json["cases"] == [1]  # the later verdict stands
    assert statuses(operator) == ["new", "infringing", "new"]
    operator.post(f"{AT}/cases/3/note", note="Asked the licensee")
    assert operator.get(f"{AT}/cases/3").json["note"] == "Asked the licensee"


@pytest.mark.usefixtures("three_cases")
def test_a_verdict_does_not_fall_on_what_came_in_since_the_page_was_shown(user, site, operator):
    site["/1/"], site["/1/b.jpg"] = images("a.jpg", "b.jpg"), jpeg(4)
    user.crawl()
    operator.post(f"{AT}/verdicts", cases=[1], verdict="licensed", seen=3)
    assert [each["verdict"] for each in operator.get(f"{AT}/cases/1").json["images"]] == ["licensed", None]
    operator.post(f"{AT}/verdicts", cases=[1], verdict="infringing")
    assert [each["verdict"] for each in operator.get(f"{AT}/cases/1").json["images"]] == ["licensed", "infringing"]


@pytest.mark.usefixtures("three_cases")
def test_no_cell_of_the_table_is_a_formula(user, operator):
    table = operator.get(f"{AT}/cases.csv").body
    user("cases", "list", "--csv", user.folder / "cases.csv")
    assert table == (user.folder / "cases.csv").read_bytes() and table.startswith(b"\xef\xbb\xbf")
    titles = [row["title"] for row in csv.DictReader(io.StringIO(table.decode("utf-8-sig")))]
    assert titles == ["'=cmd|' /C calc'!A0", "'+1;'@SUM(1)", "'＝1"]


@pytest.mark.usefixtures("three_cases")
def test_check_now_takes_files_or_a_page(user, site, operator):
    found = operator.post(f"{AT}/check", {"a.jpg": jpeg(2), "b.svg": b"<svg/>"}).json
    assert [([each["work"] for each in line["findings"]], bool(line["error"])) for line in found] == [
        (["2.png"], False),
        ([], True),
    ]
    page = operator.post("/holders/1/check", url=f"{site.url}/3/", allow_private="true").text
    assert "Found something in 1 of 1" in page and "data:image/jpeg" in page
    assert not list((user.home / "uploads").iterdir())


def test_sites_are_paused_crawled_on_demand_and_allowed(user, site, operator):
    site["/"], site["/a.jpg"] = images("/a.jpg"), jpeg(1)
    user.enrol({"1.png": png(1)})
    operator.post(f"{AT}/sites", url=site.url, allow_private=True, every="daily", abuse_contact="abuse@example.org")
    operator.post(f"{AT}/sites/1", paused=True)
    assert user.crawl()["paused"] and not site.requests
    assert "paused" in operator.post(f"{AT}/sites/1/crawl").json["error"] and "paused" in user("digest").stdout
    operator.post(f"{AT}/sites/1", paused=False)
    operator.post(f"{AT}/allowlist", url=site.url)
    assert (user.crawl()["every_seconds"], user.cases()) == (86_400, [])
    assert 'inkwatch_sites{health="ok"} 1\n' in operator.get("/api/metrics").text


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("verdicts", '{"cases": [1e99], "verdict": "licensed"}', "whole number"),
        ("verdicts", '{"cases": [1], "verdict": "guilty"}', "one of infringing"),
        ("verdicts", "[1]", "JSON object"),
        ("verdicts", "{", "JSON object"),
        ("sites", '{"url": "file:///x"}', "not a web address"),
        ("sites", '{"url": "example.org", "scope": "all"}', "scope"),
        ("sites", '{"url": "example.org", "every": "soon"}', "interval"),
        ("settings", '{"email": "a@example.org\\r\\nBcc: b@example.org"}', "e-mail address"),
        ("settings", '{"hour": 24, "legal_name": "\\ud800"}', "0 to 23"),
        ("alerts", '{"urls": ["nonsense://x"]}', "Apprise"),
        ("works", "{}", "choose some files"),
    ],
)
def test_mistakes_are_named(operator, path, body, cause):
    answer = operator.send("POST", f"{AT}/{path}", body, {"Content-Type": "application/json"})
    assert answer.status == 400 and cause in answer.json["error"]


def test_a_request_past_the_limit_is_refused_before_it_is_read(operator):
    answer = operator.send("POST", f"{AT}/works", None, {"Content-Length": str(10**11)})
    assert "limit of 5,000 MB" in answer.json["error"]
