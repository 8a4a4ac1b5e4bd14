"""Every route, walked by those who may not, and with text that must stay text."""

import re

import pytest
from lxml import html

from artwork.geometry import Box
from casebook.home import Home
from inkwatch.web.routing import Access
from inkwatch.web.server import ROUTES
from tests.support.drawings import jpeg, png
from tests.support.site import images, links

MARKUP = "Secret<img src=x onerror=alert(1)>'\"{{7*7}}"
OPEN_TO_ALL = {"/login", "/forgot", "/welcome/{secret}"}
FIELDS = {"cases": 1, "verdict": "not_mine", "characters": [1, 2], "faces": 1, "decision": 1, "step": "sent"}


@pytest.fixture
def filled(user, site, app):
    """Holder 1 has one of everything, each with the number 1. Holder 2 has nothing."""
    particulars = ("--legal-name", MARKUP, "--signatory", MARKUP, "--email", "secret@example.org")
    user("holders", "add", "Studio", *particulars)
    user("holders", "add", "Rival")
    owner = app.member("owner.secret@example.org", "Studio")
    owner.post("/holders/1/works", {f"{MARKUP}.png": png(1), f"{MARKUP}.txt": b"text"}, series=MARKUP)
    page = "/secret/<script>alert(1)</script>"
    site["/"], site["/a.jpg"] = links(page), jpeg(1)
    site["/secret/%3Cscript%3Ealert(1)%3C/script%3E"] = f"<title>{MARKUP.replace('<', '&lt;')}</title>" + images(
        "/a.jpg"
    )
    user.watch(site.url, "--abuse-contact", MARKUP)
    user("folders", "add", user.write("secret/1.png", png(2)).parent, "--holder", "Studio")
    user.crawl()
    user("cases", "decide", 1, "infringing")
    user("cases", "note", 1, f"</textarea>{MARKUP}")
    user("notices", "draft", site.url, "--holder", "Studio", "--law", "dmca")
    with Home(user.home) as home:
        holder = home.holders.named("Studio")
        for name in (MARKUP, None):
            face = home.characters.add_figure(home.works.numbered(holder, 1), Box(9, 9, 99, 99))
            home.characters.assign(holder, [face], home.characters.new(holder, 1, name))
    return owner


def walk(client, routes, holder, **fields):
    for route in routes:
        path = re.sub(r"\{\w+\}", "1", route.path.replace("{holder}", str(holder)).replace("{view}", "copy"))
        yield route, client.get(path) if route.method == "GET" else client.post(path, **FIELDS, **fields)


def everything(user):
    listings = ("cases", "works", "series", "characters", "notices", "folders", "sites", "users", "holders")
    return [user.json(noun, "list", *(["--holder", "Studio"] * (noun != "holders")))[:9] for noun in listings]


def test_a_visitor_and_another_holder_get_nothing_and_change_nothing(user, site, app, filled):
    rival, before = app.member("rival@example.org", "Rival"), everything(user)
    guarded = [route for route in ROUTES if route.access != Access.ANYONE]
    assert {route.path for route in ROUTES if route not in guarded} == OPEN_TO_ALL

    for route, answer in walk(app.visitor(), guarded, holder=1):
        is_sent_to_log_in = answer.status == 303 and answer.headers["Location"].startswith("/login")
        assert answer.status == 401 if route.is_api else is_sent_to_log_in, route.path
        assert "secret" not in answer.text.lower(), route.path

    others = [route for route in guarded if "{holder}" in route.path or route.access == Access.OPERATOR]
    for route, answer in walk(rival, others, holder=1, name="Studio", url=site.url, law="dmca"):
        assert answer.status in (403, 404) and "secret" not in answer.text.lower(), route.path

    # Under the rival's own address, with the numbers of the other's things.
    staying = [route for route in guarded if route.path != "/logout"]
    for route, answer in walk(rival, staying, holder=2, law="dmca", box="1,1,50,50"):
        names_a_thing = re.search(r"\{(?!holder)", route.path) or re.search("verdicts|merge", route.path)
        assert answer.status in ((400, 403, 404) if names_a_thing else (200, 303, 400, 403)), route.path
        assert not re.search(r"Secret|secret@|/secret|Studio", answer.text), route.path
    assert everything(user) == before
    assert user.json("tokens", "list", "owner.secret@example.org")


def test_the_owner_gets_every_page_and_markup_stays_text(user, filled):
    pages = [route for route in ROUTES if route.method == "GET" and route.access == Access.USER and route.path != "/"]
    shown = 0
    for route, answer in walk(filled, pages, holder=1):
        assert answer.status == 200, route.path
        assert "default-src" in answer.headers["Content-Security-Policy"], route.path
        assert answer.headers["X-Content-Type-Options"] == "nosniff" and "Secret" not in str(answer.headers)
        if answer.headers["Content-Type"].startswith("text/html"):
            tree = html.fromstring(answer.text)
            assert not tree.xpath("//*[@onerror] | //script[not(@src='/static/app.js')]"), route.path
            shown += MARKUP in tree.text_content()
    assert shown >= 9


def test_markup_stays_text_in_mail(user, mailbox, filled):
    user("digest", "--send")
    digest = mailbox[-1].get_body(("html",)).get_content()
    assert (
        not html.fromstring(digest).xpath("//*[@onerror] | //script")
        and MARKUP in html.fromstring(digest).text_content()
    )
    assert f'href="http://127.0.0.1:{filled.port}/holders/1/cases/1"' in digest


def test_a_form_needs_its_token_and_our_own_site(user, app):
    member = app.member("a@example.org", "Studio")
    assert member.post("/holders/1/settings", legal_name="X", csrf="").status == 403
    for headers in ({"Sec-Fetch-Site": "same-site"}, {"Origin": "http://127.0.0.1:1"}):
        assert member.post("/holders/1/settings", legal_name="X", headers=headers).status == 403
        assert app.visitor().post("/login", email="a@example.org", headers=headers).status == 403
    member.token = ""
    assert member.post("/api/holders/1/settings", legal_name="X").status == 401  # a cookie is not enough
    assert user.json("holders", "list")[0]["legal_name"] == ""


def test_only_the_operator_opens_private_addresses(user, site, app):
    member, operator = app.member("a@example.org", "Studio"), app.member("b@example.org")
    site["/"], site["/a.jpg"] = images("/a.jpg"), jpeg(1)
    user.enrol({"1.png": png(1)})
    for action in ("sites", "sites/preview", "sites/import", "check"):
        assert member.post(f"/api/holders/1/{action}", url=site.url, list=site.url, allow_private=True).status == 403
    assert member.post("/api/holders/1/sites/preview", url=site.url).json["health"] == "unreachable"
    assert member.post("/api/holders/1/check", url=str(user.folder / "art/1.png")).status == 400  # never a path
    assert not site.requests

    assert operator.post("/api/holders/1/sites", url=site.url, allow_private=True, headers=None).status == 200
    assert member.post("/api/holders/1/sites/1", aliases=["http://localhost/"]).status == 403
    assert member.post("/api/holders/1/sites/1", every="2d", scope="auto", include="", browser=False).status == 200


def test_a_holder_inherits_no_rules_or_secrets_from_another_who_watches_the_same_site(user, site, app):
    user("holders", "add", "Rival")
    site["/"], site["/a.jpg"] = images("/a.jpg"), jpeg(1)
    user.enrol({"1.png": png(1)}, holder="Rival")
    user.watch(site.url, "--header", "Cookie: member=1")
    assert app.member("r@example.org", "Rival").post("/api/holders/2/sites", url=site.url).status == 200
    user.crawl()
    assert [each["health"] for each in user.json("sites", "list")] == ["ok", "unreachable"]
    assert user.cases() == []
