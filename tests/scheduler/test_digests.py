import asyncio
import ssl
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import trustme
from aiosmtpd.smtp import AuthResult

from casebook.database import utc_now
from casebook.home import Home
from casebook.records import Holder
from scheduler.digests import issue_digest
from scheduler.timetable import is_digest_due
from tests.support.drawings import jpeg, png
from tests.support.site import Reply, images


@pytest.fixture
def pirate(user, site):
    user.enrol({"1.png": png(1), "2.png": png(2)})
    site.update({"/": images("/a.jpg"), "/a.jpg": jpeg(1), "/b.jpg": jpeg(2), "/x.jpg": jpeg(9)})
    user.watch(site.url, "--every", "1w")
    user.crawl()
    return site


def news(user, mailbox):
    user.crawl()
    mailbox.clear()
    user("digest", "--send")
    return "".join(mail.get_body(("plain",)).get_content() for mail in mailbox)


def digest_after(user, days):
    with Home(user.home) as home:
        file = asyncio.run(issue_digest(home, "Studio", utc_now() + timedelta(days)))
    return file and file.with_suffix(".txt").read_text()


def test_only_what_is_new_is_told(user, pirate, mailbox):
    assert "1.png" in user("digest").stdout
    assert "1.png" in news(user, mailbox)
    pirate["/a.jpg"] = jpeg(1, quality=40)
    assert news(user, mailbox) == ""
    pirate["/"] += images("/b.jpg")
    assert "2.png" in (text := news(user, mailbox)) and "1.png" not in text
    pirate["/"] = images("/x.jpg")
    assert "Case 1: removed" in news(user, mailbox)


def test_an_outage_is_told_once_and_recovery_is_no_news(user, pirate, mailbox):
    news(user, mailbox)
    pirate["/"] = Reply(status=403)
    assert ": blocked" in news(user, mailbox)
    assert news(user, mailbox) == ""
    pirate["/"] = images("/a.jpg")
    assert news(user, mailbox) == ""
    pirate["/"] = Reply(status=403)
    assert ": blocked" in news(user, mailbox)


def test_a_failed_send_loses_nothing(user, pirate, mailbox):
    mailbox.refusing = True
    assert "451" in user("digest", "--send", status=1).stderr
    mailbox.refusing = False
    user("digest", "--send")
    user("digest", "--send")
    assert [mail["Subject"] for mail in mailbox] == ["Inkwatch: New copies in 1 case"]


def test_without_a_server_it_is_a_file(user, pirate):
    result = user("digest", "--send")
    assert "names no mail server" in result.stderr
    assert "data:image/jpeg" in Path(result.stdout.strip()).read_text()


def test_a_quiet_week_brings_an_all_clear_that_says_what_was_covered(user, pirate):
    digest_after(user, 0)
    assert not digest_after(user, 6)
    text = digest_after(user, 7)
    assert "All clear" in text and "2 works" in text and f"{pirate.url}/: 1 image" in text
    assert not digest_after(user, 8)
    assert "All clear" not in (text := digest_after(user, 30)) and "overdue" in text


def test_an_image_that_could_not_be_checked_is_no_all_clear(user, pirate):
    pirate["/"], pirate["/cut.jpg"] = images("/a.jpg", "/cut.jpg"), jpeg(2)[:3000]
    user.crawl()
    digest_after(user, 0)
    assert "All clear" not in (text := digest_after(user, 7)) and f"Not checked: {pirate.url}/cut.jpg" in text


@pytest.mark.parametrize(("security", "option"), [("starttls", "tls_context"), ("tls", "ssl_context")])
def test_encrypted_mail_needs_a_trusted_server(user, pirate, new_mailbox, monkeypatch, security, option):
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    mailbox = new_mailbox(
        authenticator=lambda *context: AuthResult(success=context[-1].password == b"secret"),
        auth_require_tls=False,
        **{option: tls},
    )
    user("holders", "add", "Studio", "--email", "Legal <legal@example.org>")
    user.settings(f'{mailbox.settings}security = "{security}"\nusername = "me"\npassword = "secret"')
    assert "certificate" in user("digest", "--send", status=1).stderr
    monkeypatch.setenv("SSL_CERT_FILE", str(user.write("ca.pem", authority.cert_pem.bytes())))
    user("digest", "--send")
    assert [mail["To"] for mail in mailbox] == ["legal@example.org"]


@pytest.mark.parametrize("start", [datetime(2026, 3, 27, 12, tzinfo=UTC), datetime(2026, 10, 23, 12, tzinfo=UTC)])
def test_the_digest_comes_once_a_day_when_the_clocks_change(start):
    holder, days = Holder(1, "Studio", None, "Europe/Berlin", 2, 0, start, start), []
    for now in (start + timedelta(minutes=10 * step) for step in range(4 * 144)):
        if is_digest_due(holder, now):
            holder = replace(holder, digest_considered_at=now)
            days.append((now - start).days)
            assert now.hour in (0, 1) and now.minute == 0
    assert days == [0, 1, 2, 3]
