import json
import threading
from datetime import timedelta
from urllib.request import urlopen

from casebook.database import utc_now
from casebook.home import Home
from scheduler.timetable import sites_due
from tests.support.drawings import jpeg, png
from tests.support.site import images
from tests.support.user import free_port, wait_for


def stops_cleanly(process):
    process.terminate()
    return (process.wait(60), "Traceback" in process.stderr.read()) == (0, False)


def test_it_notices_new_sites_and_works_and_mails_at_the_hour(user, site, mailbox, start_daemon):
    daemon = start_daemon(port := free_port())
    site.update({"/": images("/a.jpg"), "/a.jpg": jpeg(1), "/b.jpg": jpeg(2)})
    user.enrol({"2.png": png(2)})
    user.watch(site.url, "--every", "1s")
    wait_for(lambda: site.paths(304))
    user.enrol({"1.png": png(1)})
    wait_for(user.cases)
    site["/"] += images("/b.jpg")
    wait_for(lambda: len(user.cases()[0]["images"]) == 2)
    wait_for((user.home / "reports/case-1.html").exists)
    with Home(user.home) as home:
        home.holders.note_digest(home.holders.named("Studio"), utc_now() - timedelta(days=3), written=False)
    assert wait_for(lambda: mailbox)[0]["Subject"] == "Inkwatch: New copies in 1 case"
    with urlopen(f"http://127.0.0.1:{port}/health") as reply:
        assert json.load(reply) == {"ok": True}
    assert user.json("status")[0]["running"]
    assert "already using" in user("run", "--once", status=1).stderr
    assert stops_cleanly(daemon)


def test_a_hanging_site_holds_up_neither_another_nor_a_stop(user, site, new_site, start_daemon):
    hanging, release = new_site(), threading.Event()
    hanging["/"] = lambda request: release.wait(100) and ""
    site.update({"/": images("/a.jpg"), "/a.jpg": jpeg(1)})
    user.enrol({"1.png": png(1)})
    user.watch(hanging.url)
    user.watch(site.url)
    daemon = start_daemon()
    wait_for(user.cases)
    assert stops_cleanly(daemon)
    assert user.json("sites", "list")[0]["health"] == "pending"
    release.set()


def test_sites_are_due_by_their_own_intervals_whatever_the_clock_did(user, site):
    user.watch(f"{site.url}/hourly", "--every", "1h")
    user.watch(f"{site.url}/daily", "--every", "1 day")
    user.crawl()
    with Home(user.home) as home:
        watches = home.sites.watches()

    def due(**later):
        return [each.url.rpartition("/")[2] for each in sites_due(watches, utc_now() + timedelta(**later))]

    assert (due(minutes=59), due(minutes=61)) == ([], ["hourly"])
    assert due(days=90) == due(days=-1) == ["hourly", "daily"]
