import gzip
import hashlib
import itertools
import random

import pytest

from casebook.home import Home
from tests.support.drawings import plain
from tests.support.site import Reply, images, links
from tests.support.user import User, wait_for


def add_chapters(site, numbers):
    for number in numbers:
        site[f"/read/{number}"] = images(*(f"/i/{number}-{page}.png" for page in range(3)))
        site.update({f"/i/{number}-{page}.png": plain(3 * number + page) for page in range(3)})
    site["/"] = links(*(path for path in reversed(site) if path.startswith("/read")))


def captured(user):
    with Home(user.home) as home:
        return sorted((row["url"], row["sha256"]) for row in home.db.rows("SELECT * FROM captures WHERE media"))


def test_bytes_and_headers_are_kept_untouched(user, site):
    sent = gzip.compress(plain(1))
    site.update({"/": images("/1.png"), "/1.png": Reply(sent, headers={"Content-Encoding": "gzip", "X-oDD": "a"})})
    user.watch(site.url)
    user.crawl()
    with Home(user.home) as home:
        [capture] = home.db.rows("SELECT * FROM captures WHERE media")
        assert (home.files.read(capture["wire_sha256"]), home.files.read(capture["sha256"])) == (sent, plain(1))
    assert capture["sha256"] == hashlib.sha256(plain(1)).hexdigest() and capture["address"] == "127.0.0.1"
    assert ["X-oDD", "a"] in capture["headers"] and ["Content-Encoding", "gzip"] in capture["headers"]


def test_a_revisit_moves_only_what_is_new_and_that_first(user, site):
    add_chapters(site, range(120))
    user.watch(site.url)
    user.crawl()
    add_chapters(site, [120])
    site.requests.clear()
    assert user.crawl()["images"] == 363
    assert sorted(site.paths(200)) == ["/", "/i/120-0.png", "/i/120-1.png", "/i/120-2.png", "/read/120"]
    assert site.paths().index("/read/120") < 20 and len(site.requests) < 250


def test_every_page_of_a_large_site_has_its_turn(user, site):
    add_chapters(site, range(120))
    user.watch(site.url)
    user.crawl()
    site.requests.clear()
    for _ in range(3):
        user.crawl()
    assert set(site.paths()) >= set(site)


@pytest.mark.parametrize("budget", ["pages = 8", "megabytes = 0.003"])
def test_a_budget_ends_a_calendar_and_the_next_crawls_go_on(user, site, budget):
    add_chapters(site, range(12))
    site["/"] = links("/day?0") + site["/"]
    site["/day"] = lambda request: links(f"/day?{int(request.path[5:]) + 1}")
    user.settings(f"[crawl]\n{budget}")
    user.watch(site.url)
    states = [user.crawl() for _ in range(10)]
    assert {state["health"] for state in states} == {"partial"}
    assert states[0]["images"] < states[-1]["images"] == 36


def test_the_time_budget_ends_a_crawl(user, site):
    add_chapters(site, range(3))
    site["/robots.txt"] = "User-agent: *\nCrawl-delay: 3600"
    user.settings("[crawl]\nminutes = 0.5")
    user.watch(site.url)
    assert user.crawl()["health"] == "partial"
    assert site.paths() == ["/robots.txt"]


def test_a_site_that_answers_everything_alike_ends(user, site):
    site.answer = lambda request: Reply(plain(1) if request.path == "/1.png" else images("/1.png") + links("deeper/"))
    user.watch(site.url)
    assert user.crawl()["health"] == "ok"
    assert len(site.requests) < 10


def test_a_new_signature_is_not_a_new_image(user, site):
    tokens = itertools.count()
    site.update({"/": lambda request: images(f"/1.png?token={next(tokens)}&expires=9"), "/1.png": plain(1)})
    user.watch(site.url)
    assert [user.crawl()["health"] for _ in range(3)] == ["ok"] * 3
    assert len(captured(user)) == 1 and site.paths(304)[-1] == "/1.png?token=2&expires=9"


def test_a_failed_image_is_tried_again_with_the_cookie_of_the_last_crawl(user, site):
    site.update({"/": Reply(images("/1.png"), headers={"Set-Cookie": "seen=1"}), "/1.png": Reply(status=500)})
    user.watch(site.url)
    assert user.crawl()["images"] == 0
    site["/"] = images("/1.png")
    site["/1.png"] = lambda request: plain(1) if request.headers["Cookie"] == "seen=1" else Reply(status=403)
    assert user.crawl()["images"] == 1


def test_a_killed_crawl_ends_with_the_same_images(tmp_path, site):
    add_chapters(site, range(150))
    calm, killed, moments = User(tmp_path / "calm"), User(tmp_path / "killed"), random.Random(1)
    calm.watch(site.url)
    calm.crawl()
    killed.watch(site.url)
    for _ in range(4):
        moment = len(site.requests) + moments.randrange(2, 130)
        with killed.start("run", "--once") as process:
            wait_for(lambda moment=moment: len(site.requests) >= moment)
            process.kill()
        assert process.returncode == -9
    assert len(captured(killed)) < 450
    assert killed.crawl()["health"] == "ok"
    assert captured(killed) == captured(calm) and len(captured(calm)) == 450


def test_a_new_exclusion_holds_for_pages_that_were_known(user, site):
    add_chapters(site, range(2))
    user.watch(site.url)
    user.crawl()
    user.watch(site.url, "--exclude", "/read/1")
    site.requests.clear()
    assert user.crawl()["health"] == "ok"
    assert "/read/0" in site.paths() and "/read/1" not in site.paths()
