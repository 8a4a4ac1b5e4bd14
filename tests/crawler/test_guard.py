"""Every request here goes to the test's own servers on loopback."""

import gzip
import itertools
import socket
import ssl
import time

import pytest
import trustme

from crawler.guard import is_allowed
from tests.support.drawings import plain, png
from tests.support.site import Reply, images, links, redirect


@pytest.mark.parametrize(
    ("addresses", "by_default", "when_allowed"),
    [
        ("93.184.216.34 2606:4700::1 ::ffff:93.184.216.34 64:ff9b::5db8:d822", True, True),
        (
            "127.0.0.1 10.1.2.3 172.16.0.1 192.168.1.1 100.64.0.1 ::1 fd00::1 ::ffff:127.0.0.1 64:ff9b::a00:1",
            False,
            True,
        ),
        ("169.254.1.1 fe80::1%eth0 ::ffff:169.254.1.1 0.0.0.0 :: 224.0.0.1 ff0e::1 255.255.255.255", False, False),
        ("::7f00:1 2002:7f00:1:: 2001::1 64:ff9b:1::1 fec0::1 198.18.0.1 192.0.0.8", False, False),
    ],
)
def test_addresses_are_classed_without_any_connection(addresses, by_default, when_allowed):
    for address in addresses.split():
        assert (is_allowed(address, False), is_allowed(address, True)) == (by_default, when_allowed), address


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "[::ffff:127.0.0.1]", "[::1]", "2130706433", "0x7f.1"])
def test_loopback_is_refused_however_it_is_spelled(user, site, host):
    user("sites", "add", f"http://{host}:{site.port}/", "--holder", "Studio")
    assert user.crawl()["health"] == "unreachable"
    assert site.requests == []


def test_tip_offs_previews_and_portfolios_are_guarded(user, site):
    user.enrol({"1.png": png(1)})
    assert "private" in user.json("check", site.url)[0]["error"]
    assert "private" in user("sites", "preview", site.url).stderr
    assert "private" in user("works", "add", "--holder", "Studio", site.url).stderr
    assert site.requests == []


def test_allowing_one_host_opens_no_other(user, site, new_site, monkeypatch):
    inner, secret = new_site("127.0.0.2"), user.write("secret.png", plain(9))
    monkeypatch.setenv("http_proxy", inner.url)
    site["/"] = images(
        "/1.png", f"{inner.url}/1.png", f"http://localhost:{site.port}/2.png", "/hop", "/file", secret.as_uri()
    )
    site.update(
        {"/1.png": plain(1), "/2.png": plain(2), "/hop": redirect(inner.url), "/file": redirect(secret.as_uri())}
    )
    assert user.preview(site.url) == [f"{site.url}/1.png"]
    assert inner.requests == [] and "/2.png" not in site.paths()


def test_a_name_whose_answer_changes_is_judged_at_each_connection(user, site, new_site, monkeypatch):
    """127.0.0.1 plays a public address, and the name turns to another loopback address after its first use."""
    inner = socket.create_server(("127.0.0.2", site.port))
    answers, resolve = itertools.chain(["127.0.0.1"], itertools.repeat("127.0.0.2")), socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *rest, **options: resolve(next(answers), *rest, **options))
    monkeypatch.setattr(
        "crawler.guard.is_allowed", lambda text, private: text == "127.0.0.1" or is_allowed(text, private)
    )
    monkeypatch.setattr("aiohttp.connector._DNSCacheTable.expired", lambda *_: True)
    monkeypatch.setattr("aiohttp.connector._DNSCacheTable.__contains__", lambda *_: False)
    site["/robots.txt"] = Reply(status=404, headers={"Connection": "close"})
    assert "private" in user("sites", "preview", f"http://turncoat.test:{site.port}/").stderr
    assert site.paths() == ["/robots.txt"]
    with inner, pytest.raises(BlockingIOError):
        inner.setblocking(False)
        inner.accept()


def trickle():
    for _ in range(100):
        time.sleep(0.1)
        yield b"x"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (lambda request: Reply(trickle()), "took too long"),
        (lambda request: Reply(itertools.repeat(bytes(100_000), 1_000)), "past the limit of 1 MB"),
        (Reply(gzip.compress(bytes(20_000_000)), headers={"Content-Encoding": "gzip"}), "exceeded"),
        (redirect("/bad"), "redirections"),
    ],
    ids=["slow", "endless", "bomb", "loop"],
)
def test_a_hostile_reply_is_cut_off_and_the_rest_is_fetched(user, site, reply, cause):
    user.settings("[crawl]\ntimeout_seconds = 1.5\nfile_megabytes = 1")
    site.update({"/": images("/bad", "/1.png") + links("/bad"), "/bad": reply, "/1.png": plain(1)})
    user.watch(site.url)
    state = user.crawl()
    assert (state["health"], state["images"]) == ("partial", 1)
    assert cause in state["detail"]


def test_an_untrusted_certificate_is_refused(user, new_site):
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("127.0.0.1").configure_cert(tls)
    user.watch((site := new_site(tls=tls)).url)
    assert "no secure connection" in user.crawl()["detail"]
    assert site.requests == []
