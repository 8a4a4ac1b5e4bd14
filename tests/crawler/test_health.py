from datetime import UTC, datetime
from itertools import pairwise

import pytest
from scrapy.http import Response

from crawler.politeness import retry_after
from tests.support.drawings import drawing, encoded, plain
from tests.support.site import Reply, images, links, redirect
from tests.support.user import free_port

CHALLENGE = "<html><title>Just a moment...</title></html>"
SITES = {
    "ok": {},
    "ok with a dead link and a forbidden corner": {
        "/": links("/read", "/dead", "/corner"),
        "/robots.txt": "User-agent: *\nDisallow: /corner",
    },
    "ok where only others are forbidden": {
        "/robots.txt": "\ufeffUser-agent: *\nDisallow: /\nUser-agent: inkwatch\nAllow: /"
    },
    "ok when robots.txt is withheld": {"/robots.txt": Reply(status=403)},
    "blocked": {"/": Reply(status=403)},
    "blocked by a challenge": {"/": Reply(CHALLENGE, 503)},
    "blocked by a challenge that says 200": {"/read": CHALLENGE},
    "blocked images": {"/1.png": Reply(status=403)},
    "blocked by a log-in": {"/read": redirect("/login"), "/login": "<input type=password>"},
    "blocked by a rate limit": {"/read": Reply(status=429, headers={"Retry-After": "0"})},
    "forbidden": {"/robots.txt": "User-agent: *\nDisallow: /"},
    "forbidden images": {"/robots.txt": "User-agent: Inkwatch\nDisallow: /*.png$"},
    "moved": {"/": redirect("http://localhost:1/", 301)},
    "no_images but a logo": {"/read": images("/logo.png", "/button.png"), "/button.png": encoded(drawing(1, 300, 60))},
    "unreachable": {"/": Reply(status=500)},
    "unreachable start": {"/": Reply(status=404)},
    "unreachable robots.txt": {"/robots.txt": Reply(status=503)},
    "unreachable images that are pages": {"/1.png": "<html>No hotlinking</html>"},
    "unreachable chapter list": {"/": '<div id="manga-chapters-holder"></div>' + images("/1.png")},
}


@pytest.fixture
def reader(site):
    site.update({"/": links("/read"), "/read": images("/1.png"), "/1.png": plain(1), "/logo.png": plain(2)})
    return site


@pytest.mark.parametrize("name", SITES)
def test_health(user, reader, name):
    reader.update(SITES[name])
    user.watch(reader.url)
    state = user.crawl()
    assert state["health"] == name.split()[0]
    assert bool(state["last_success"]) == (state["health"] == "ok") != bool(state["advice"] and state["detail"])
    if name in ("forbidden", "unreachable robots.txt"):
        assert reader.paths() == ["/robots.txt"]


def test_an_outage_keeps_the_last_success_and_holds_up_no_other_site(user, reader):
    user.watch(reader.url)
    user.watch(f"http://127.0.0.1:{free_port()}")
    before = user.crawl()
    assert [state["health"] for state in user.json("sites", "list")] == ["ok", "unreachable"]
    reader["/"] = Reply(status=502)
    assert user.crawl()["last_success"] == before["last_success"]
    reader["/"] = links("/read")
    assert user.crawl()["health"] == "ok"


def test_far_fewer_images_than_before(user, reader):
    reader.update({f"/{number}.png": plain(number) for number in range(12)})
    reader["/read"] = images(*(f"/{number}.png" for number in range(12)))
    user.watch(reader.url)
    user.crawl()
    reader["/read"] = images("/1.png")
    state = user.crawl()
    assert (state["health"], state["detail"]) == ("partial", "The images on show fell from 12 to 1.")


def test_an_alias_follows_a_move(user, reader, new_site):
    (old := new_site())["/"] = redirect(reader.url, 301)
    user.watch(old.url)
    assert reader.url in user.crawl()["detail"]
    user.watch(old.url, "--alias", reader.url)
    assert user.crawl()["health"] == "ok"


def test_crawl_delay_and_an_honest_name(user, reader):
    reader.update({"/robots.txt": "User-agent: *\nCrawl-delay: 0.3", "/read": images("/1.png", "/logo.png")})
    user.preview(reader.url)
    assert all(later.time - earlier.time > 0.2 for earlier, later in pairwise(reader.requests))
    assert all(request.headers["User-Agent"].startswith("Inkwatch/") for request in reader.requests)


def test_a_short_retry_after_is_waited_out(user, reader):
    replies = iter([Reply(status=429, headers={"Retry-After": "1"}), plain(1)])
    reader["/1.png"] = lambda request: next(replies)
    assert user.preview(reader.url) == [f"{reader.url}/1.png"]
    refused, served = (request.time for request in reader.requests if request.path == "/1.png")
    assert served - refused >= 1


def test_a_long_retry_after_outlasts_the_crawl(user, reader):
    reader["/read"] = Reply(status=429, headers={"Retry-After": "7200"})
    user.watch(reader.url)
    assert user.crawl()["health"] == "blocked"
    assert reader.paths().count("/read") == 1
    reader.requests.clear()
    assert "asked to be left alone" in user("run", "--once").stderr
    assert reader.requests == []


@pytest.mark.parametrize(
    ("text", "seconds"), [("90", 90), ("Thu, 01 Jan 2026 00:02:00 GMT", 120), ("soon", None), ("", None)]
)
def test_retry_after_forms(text, seconds):
    assert retry_after(Response("http://x", headers={"Retry-After": text}), datetime(2026, 1, 1, tzinfo=UTC)) == seconds
