"""Whatever goes wrong, nothing is lost and no case is opened twice."""

import asyncio
import os
import random
import resource
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import timedelta

import pytest

from casebook.database import utc_now
from casebook.files import sha256_of
from casebook.home import Home
from scheduler import timetable
from scheduler.crawling import LEAD, StoredItinerary
from scheduler.mailing import send_outbox
from tests.support.drawings import jpeg, png
from tests.support.pirates import enrol_and_watch, findings, stock
from tests.support.site import images
from tests.support.user import HOLDER, User, wait_for

KILLS = int(os.environ.get("INKWATCH_KILLS", "3"))

# Stands in for a fault in a C decoder, in every process that the daemon starts. The second never lets go of the GIL.
BROKEN_DECODER = """
import ctypes
from PIL import ImageFile

def load(image, load=ImageFile.ImageFile.load):
    if image.width == 481:
        ctypes.string_at(0)
    if image.width == 482:
        ctypes.PyDLL(None).sleep(999)
    return load(image)

ImageFile.ImageFile.load = load
"""


@pytest.fixture
def pirates(user, new_site):
    """The sites, and what an undisturbed run finds on them."""
    sites, calm = [stock(new_site(), 4, first) for first in (0, 50)], User(user.folder / "calm")
    for each in (user, calm):
        enrol_and_watch(each, sites)
    calm.crawl()
    assert len(findings(calm)) == 4
    return sites, findings(calm)


def test_kills_at_random_moments(user, new_site, mailbox, start_daemon):
    """Before each kill there is more to do: a site to crawl, a chapter in the watched folder, and a digest to send."""
    chance, calm, decided = random.Random(8), User(user.folder / "calm"), set()
    os.utime(user.write("folder/0.png", png(200)), (0, 0))
    for each in (user, calm):
        enrol_and_watch(each, [])
        each("folders", "add", user.folder / "folder", "--holder", HOLDER, "--series", "Series")
    for number in range(KILLS):
        site = stock(new_site(), 2, first=7 * number)
        for each in (user, calm):
            each.watch(site.url)
        if number % 4 == 1:
            os.utime(user.write(f"folder/{number}.png", png(100 + 7 * number)), (0, 0))  # it was crawled before
        with Home(user.home) as home:
            home.holders.note_digest(home.holders.named(HOLDER), utc_now() - timedelta(days=2), written=False)
        daemon = start_daemon()
        time.sleep(chance.uniform(0, 4))
        daemon.kill()
        daemon.wait()
        for case in user.cases()[-1:]:
            user("cases", "decide", case["id"], "infringing")
            decided |= {image["finding"] for image in case["images"]}
    for each in (user, calm):
        each.crawl()
    user("digest", "--send")

    # A box can move by a pixel with the other works that the index held when its image was checked.
    assert findings(user, measures=()) == findings(calm, measures=()) and len(findings(user)) > KILLS
    assert [work["name"] for work in user.json("works", "list")] == [
        work["name"] for work in calm.json("works", "list")
    ]
    assert {image["finding"] for case in user.cases() for image in case["images"] if image["verdict"]} == decided
    told = "".join(mail.get_body(("plain",)).get_content() for mail in mailbox)
    assert all(f"Case {case['id']}:" in told for case in user.cases())
    assert all(each["ok"] for each in user.json("doctor"))


def test_a_full_disk(user, pirates):
    """Writes fail past a size that grows, so that each run is stopped at another step."""
    command, failures = [sys.executable, "-m", "inkwatch", "--home", user.home, "run", "--once"], 0
    for size in (40_000, 150_000, 400_000):
        run = subprocess.run(
            command,
            capture_output=True,
            preexec_fn=lambda size=size: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size)),
        )
        failures += run.returncode == 1
        assert b"Traceback" not in run.stderr, run.stderr.decode()
    user.crawl()
    assert failures >= 2 and findings(user) == pirates[1]


def test_crawling_stops_before_the_disk_is_full_and_says_so(user, site):
    enrol_and_watch(user, [site])
    user.settings("[storage]\nspare_gigabytes = 1e9\n")
    assert "disk has under" in user("run", "--once", status=1).stderr and not site.requests
    assert "Crawling has stopped" in user("digest").stdout
    assert "PROBLEM  disk" in user("doctor", status=1).stdout


def test_a_damaged_index_and_a_damaged_crawled_file(user, pirates):
    for file in (user.home / "cache").rglob("*.*"):
        file.write_bytes(file.read_bytes()[:-200])
    user.crawl()
    assert findings(user) == pirates[1]

    with Home(user.home) as home:
        home.files.path(sha256_of(pirates[0][0]["/chapter-0/100.jpg"])).write_text("")
    user.enrol({"100.png": png(100)})
    user.crawl()
    user.crawl()
    assert len(findings(user)) == len(pirates[1]) + 1 and "Not checked" not in user("digest").stdout


def test_a_file_that_crashes_or_hangs_the_decoder_is_set_aside_and_reported(user, site, monkeypatch):
    site.update({"/crash.png": png(7, 481), "/hang.png": png(8, 482), "/a.jpg": jpeg(1), "/b.jpg": jpeg(2)})
    site["/"] = images("a.jpg", "crash.png", "hang.png", "b.jpg")
    enrol_and_watch(user, [site])
    for name, content in {"1.png": png(9), "2.png": png(7, 481), "3.png": png(10)}.items():
        os.utime(user.write(f"folder/{name}", content), (0, 0))
    user("folders", "add", user.folder / "folder", "--holder", HOLDER)
    user.write("home/inkwatch.toml", "[checks]\nlikeness = false\npage_seconds = 5\n")
    monkeypatch.setenv("PYTHONPATH", str(user.write("plant/sitecustomize.py", BROKEN_DECODER).parent))
    user.crawl()
    assert [[image["work"] for image in case["images"]] for case in user.cases()] == [["1.png", "2.png"]]
    assert [work["name"] for work in user.json("works", "list")][4:] == ["folder/1.png", "folder/3.png"]
    told = [line.split()[2].rpartition("/")[2] for line in user("digest").stdout.splitlines() if "set aside" in line]
    assert sorted(told) == ["2.png", "crash.png", "hang.png"]


def test_a_mail_server_that_is_down_for_a_day(user, site, mailbox):
    enrol_and_watch(user, [stock(site, 2)])
    user.crawl()
    mailbox.refusing, start = True, utc_now()
    user("digest", "--send", status=1)
    with Home(user.home) as home:
        tries = sum(asyncio.run(send_outbox(home, start + timedelta(minutes=10 * step))) for step in range(144))
        assert 24 <= tries <= 30 and "could not be sent" in user("doctor", status=1).stdout
        mailbox.refusing = False
        for hours in (25, 26):
            asyncio.run(send_outbox(home, start + timedelta(hours=hours)))
    assert [mail["Subject"] for mail in mailbox] == ["Inkwatch: New copies in 1 case"]


def test_nothing_waits_for_a_clock_that_was_a_year_ahead(user, site):
    user.watch(site.url)
    now = utc_now()
    with Home(user.home) as home:
        holder, ahead = home.holders.named(HOLDER), now + timedelta(days=365)
        home.holders.note_digest(holder, ahead, written=True)
        home.outbox.add(holder, b"Subject: x", ahead, "a@example.org")
        home.db.update("sites", 1, last_attempt=ahead, resting_until=ahead + timedelta(hours=1))
        holder = home.holders.named(HOLDER)
        assert timetable.is_digest_due(holder, now) and timetable.is_all_clear_due(holder, now)
        assert timetable.is_letter_due(home.outbox.waiting()[0], now)
        assert timetable.sites_due(home.sites.watches(), now)


def test_the_cap_evicts_unmatched_images_and_never_evidence_and_a_recheck_fetches_them_again(user, pirates):
    user.settings("[storage]\ngigabytes = 1e-6\n")
    user.crawl()
    kept = {file.read_bytes() for file in (user.home / "files").glob("*/*")}
    first = pirates[0][0]
    assert first["/chapter-1/2.jpg"] in kept and first["/chapter-0/100.jpg"] not in kept
    assert findings(user) == pirates[1] and all(each["ok"] for each in user.json("doctor"))

    user.enrol({"100.png": png(100)})
    user.crawl()
    user.settings("")
    assert "evicted" in user("digest").stdout
    user.crawl()
    assert len(findings(user)) == len(pirates[1]) + 1 and "Not checked" not in user("digest").stdout


def test_a_crawl_rests_only_while_its_own_images_wait(user, site, new_site):
    enrol_and_watch(user, [site, new_site()])
    with Home(user.home) as home, home.db.transaction():
        for number in range(2 * LEAD):
            home.checks.enqueue(1, 1, str(number))
        rests = [StoredItinerary(home, each, ["exact"]).rest_seconds() for each in home.sites.watched()]
    assert rests == [60, 0]


def test_a_backup_of_a_running_daemon_restores_the_same_cases_and_evidence(user, pirates, start_daemon):
    backup, heir = user.folder / "backup", User(user.folder / "heir", likeness=True)
    user.settings('[crawl]\nchromium = "/nowhere"\n')
    start_daemon()
    user("backup", backup)  # in the middle of its work
    wait_for(lambda: findings(user) == pirates[1])
    user("cases", "decide", 1, "infringing")
    user("evidence", "export", 1, "--output", old_pack := user.folder / "old.zip")
    user("backup", backup)
    assert "already a home" in user("restore", backup, status=1).stderr
    assert "neither empty" in user("backup", user.folder, status=1).stderr

    heir("restore", backup)
    assert heir.cases() == user.cases()
    heir("evidence", "export", 1, "--output", new_pack := user.folder / "new.zip")
    assert all("This home exported" in heir("evidence", "verify", pack).stdout for pack in (old_pack, new_pack))
    heir.crawl()
    assert findings(heir) == pirates[1] and (heir.home / "reports/case-1.html").exists()

    shutil.rmtree(backup / "files")
    assert "lacks" in User(user.folder / "other", likeness=True)("restore", backup, status=1).stderr


def test_a_newer_home_is_refused_untouched(user):
    user("holders", "add", HOLDER)
    with closing(sqlite3.connect(user.home / "inkwatch.sqlite")) as db:
        db.execute("PRAGMA user_version = 99")
    before = {file: file.read_bytes() for file in user.home.iterdir() if file.is_file()}
    for command in ("run", "status", "doctor"):
        assert "newer Inkwatch" in user(command, status=1).stderr
    assert {file: file.read_bytes() for file in user.home.iterdir() if file.is_file()} == before


def test_the_log_keeps_no_secret(user, site):
    site["/"], site["/a.jpg"] = images("/a.jpg"), jpeg(1)
    user.enrol({"1.png": png(1)})
    user.watch(f"{site.url}/?page=2&key=hush-hush", "--header", "Cookie: hush-hush")
    log = user("run", "--once").stderr
    assert "Opened case 1" in log and "page=2" in log and "hush" not in log
    user.settings("[mail]\npassword = ['hush-hush']\n")
    refusal = user("run", status=1).stderr
    assert "mail.password" in refusal and "hush" not in refusal
