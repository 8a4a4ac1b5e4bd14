import re
from urllib.parse import urlsplit

from casebook.home import Home
from scheduler.accounts import first_link
from tests.support.web import PASSWORD, web_app

EMAIL = "a@example.org"


def log_in(app, password=PASSWORD, **fields):
    client = app.visitor()
    return client, client.post("/login", email=EMAIL.upper(), password=password, **fields)


def test_a_link_works_once_and_only_hashes_are_kept(user, app):
    path = urlsplit(user("users", "invite", EMAIL, "--holder", "Studio").stdout.strip()).path
    client = app.visitor()
    assert "needs 10" in client.post(path, password="short").text
    assert client.post(path, password=PASSWORD).status == 303
    assert client.cookies["inkwatch"]["httponly"] and client.get("/holders/1").status == 200
    assert app.visitor().post(path, password="another password").status == 404
    stored = b"".join(file.read_bytes() for file in user.home.glob("inkwatch.sqlite*"))
    assert not any(secret.encode() in stored for secret in (PASSWORD, client.cookies["inkwatch"].value, path[9:]))


def test_the_first_link_ends_once_anyone_is_the_operator(user, app):
    with Home(user.home) as home:
        older, newer = (urlsplit(first_link(home)).path for _ in range(2))
        assert [app.visitor().get(path).status for path in (older, newer)] == [404, 200]
        app.member(EMAIL)
        assert (app.visitor().get(newer).status, first_link(home)) == (404, None)


def test_logging_in_leads_only_to_our_own_pages_and_logging_out_ends_the_session(app):
    member = app.member(EMAIL, "Studio")
    wanted = ["/holders/1/cases?status=new", "//example.org", "/\\example.org", "https://example.org", "/a\r\nX: y"]
    assert [log_in(app, next=each)[1].headers["Location"] for each in wanted] == [wanted[0], "/", "/", "/", "/"]
    session = member.cookies["inkwatch"].value
    member.post("/logout")
    member.cookies["inkwatch"] = session
    assert member.get("/holders/1").status == 303


def test_guessing_is_cut_off_and_a_mailed_reset_shuts_out_old_sessions(user, mailbox):
    with web_app(user) as app:
        old = app.member(EMAIL, "Studio")
        assert all("password is wrong" in log_in(app, "guess")[1].text for _ in range(10))
        assert "too many attempts" in log_in(app)[1].text
        for email in (EMAIL, "nobody@example.org"):
            assert app.visitor().post("/forgot", email=email, headers={"Host": "elsewhere.example"}).status == 303
        user("digest", "--send")
        invitation, reset = mailbox
        assert (invitation["To"], reset["To"]) == (EMAIL, EMAIL)
        path = re.search(rf"http://127.0.0.1:{app.port}(/welcome/\S+)", reset.get_content())[1]
        app.visitor().post(path, password="a new pässword")
        assert old.get("/holders/1").status == 303
        assert log_in(app, "a new pa\u0308ssword")[1].status == 303


def test_a_token_ends_when_it_is_revoked_or_its_user_removed(user, app):
    member = app.member(EMAIL, "Studio")
    assert member.get("/api/me").json["holder_id"] == 1
    user("tokens", "remove", EMAIL, user.json("tokens", "list", EMAIL)[0]["id"])
    assert member.get("/api/me").status == 401
    member.token = re.search(r'class="secret">([\w-]+)<', member.post("/account/tokens", name="new").text)[1]
    assert member.get("/api/me").status == 200
    user("users", "remove", EMAIL)
    assert (member.get("/api/me").status, member.get("/account").status) == (401, 303)
