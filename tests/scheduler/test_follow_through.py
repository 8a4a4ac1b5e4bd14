"""Verdicts that carry, notices, urgent alerts and watched folders."""

import json
import os
from datetime import timedelta

from casebook.database import utc_now
from casebook.home import Home
from tests.support.drawings import drawing, encoded, jpeg, pasted, png
from tests.support.site import Reply, images, links
from tests.support.user import HOLDER


def publish(site, path, picture, extra=""):
    site["/"] = site.get("/", "") + links(path)
    site[path], site[f"{path}a.jpg"] = extra + images("a.jpg"), picture


def statuses(user):
    return [case["status"] for case in user.cases()]


def sold_by(name):
    return f'<script type="application/ld+json">{json.dumps({"offers": {"seller": {"name": name}}})}</script>'


def test_a_licence_follows_the_picture_to_new_urls_of_that_site_and_seller_only(user, site, new_site):
    other = new_site()
    user.enrol({"1.png": png(1)})
    publish(site, "/listing/1/", jpeg(1), sold_by("Licensee"))
    for each in (site, other):
        user.watch(each.url)
    user.crawl()
    user("cases", "decide", 1, "licensed")
    publish(site, "/listing/2/", jpeg(1, 0.6, 40), sold_by("Licensee"))
    publish(site, "/listing/3/", jpeg(1, 0.7), sold_by("Pirate"))
    publish(site, "/listing/4/", jpeg(1, 0.75))
    publish(other, "/listing/2/", jpeg(1, 0.6, 40), sold_by("Licensee"))
    user.crawl()
    licensed = [case["page_url"] for case in user.cases() if case["status"] == "licensed"]
    assert (licensed, len(user.cases())) == ([f"{site.url}/listing/1/", f"{site.url}/listing/2/"], 5)


def test_not_mine_follows_the_picture_everywhere_but_no_other_picture_and_can_be_undone(user, site, new_site):
    other = new_site()
    user.enrol({"1.png": png(1)})
    publish(site, "/a/", jpeg(1))
    user.watch(site.url)
    user.crawl()
    publish(other, "/same/", jpeg(1, 0.6, 40))
    publish(other, "/collage/", encoded(pasted(drawing(1), drawing(2, 1000, 900), 350, 50)))
    user.watch(other.url)
    user.crawl()
    user("cases", "decide", 1, "not-mine")
    assert {case["page_url"][-5:]: case["status"] for case in user.cases()[1:]} == {"same/": "not_mine", "lage/": "new"}
    user("cases", "undo", "--holder", HOLDER)
    user("cases", "decide", 1, "infringing")
    assert statuses(user) == ["infringing", "new", "new"]


def test_changing_the_rules_of_a_shared_site_touches_nobody_else_and_opens_no_case_twice(user, site):
    publish(site, "/a/", jpeg(1))
    for holder in (HOLDER, "Other"):
        user.enrol({"1.png": png(1)}, holder=holder)
        user.watch(site.url, holder=holder)
    user.crawl()
    user.watch(site.url, "--exclude", "/b/", holder="Other")
    user.crawl()
    assert [each["rules"]["exclude"] for each in user.json("sites", "list")] == [[], ["/b/"]]
    user("sites", "remove", site.url, "--holder", HOLDER)
    del site["/a/a.jpg"]
    user.crawl()
    assert [(case["holder"], case["presence"]) for case in user.cases()] == [(HOLDER, "live"), ("Other", "removed")]


def test_a_notice_covers_confirmed_cases_only_and_is_followed_up(user, site):
    def draft(*options, status=0):
        return user("notices", "draft", site.url, "--holder", HOLDER, *options, status=status)

    def states():
        return [notice["state"] for notice in user.json("notices", "list")]

    user.enrol({"spoiler.png": png(1), "2.png": png(2)})
    user("works", "set", "spoiler.png", "--holder", HOLDER, "--unpublished")
    publish(site, "/confirmed/", jpeg(1))
    publish(site, "/unreviewed/", jpeg(2))
    user.watch(site.url, "--abuse-contact", "abuse@example.org")
    user.crawl()
    assert "legal name and signatory" in draft("--law", "dmca", status=1).stderr
    user(
        "holders",
        "add",
        HOLDER,
        "--legal-name",
        "Studio Ltd",
        "--signatory",
        "The Director",
        "--email",
        "a@example.org",
    )
    assert "no case that is confirmed" in draft("--law", "dmca", status=1).stderr
    [case] = [each["id"] for each in user.cases() if "confirmed" in each["page_url"]]
    user("cases", "decide", case, "infringing")
    assert draft("--law", "dsa", "--urls").stdout.split() == [f"{site.url}/confirmed/", f"{site.url}/confirmed/a.jpg"]
    user("cases", "decide", case, "new")
    assert states() == []

    user("cases", "decide", case, "infringing")
    text = draft("--law", "dmca").stdout
    assert all(words in text for words in ("To: abuse@example.org", "The Director, for Studio Ltd", "perjury"))
    assert "unreviewed" not in text and "spoiler" not in text
    user("notices", "mark", 2, "sent")
    draft("--law", "dmca", status=1)
    with Home(user.home) as home:
        assert [home.notices.numbered(2).state(utc_now() + timedelta(days)) for days in (6, 8)] == ["sent", "overdue"]
    for picture, state in ((Reply(status=404), "removed"), (jpeg(1), "reappeared")):
        site["/confirmed/a.jpg"] = picture
        user.crawl()
        assert states() == [state]
    draft("--law", "dmca")
    user("notices", "mark", 2, "counter-notice")
    assert states() == ["draft", "counter_notice"]


def test_an_urgent_series_is_told_at_once_and_once_only(user, site, new_site):
    chat = new_site()
    user.enrol({"1.png": png(1)}, series="Urgent")
    user.enrol({"2.png": png(2)}, series="Calm")
    user("series", "urgent", "Urgent", "--holder", HOLDER)
    user("holders", "add", HOLDER, "--alert", f"json://127.0.0.1:{chat.port}/hush-hush")
    publish(site, "/a/", jpeg(1), "<title>@everyone</title>")
    publish(site, "/b/", jpeg(2))
    user.watch(site.url)
    user.crawl()
    assert "hush-hush" not in user("digest", "--send", status=1).output
    chat["/hush-hush"] = "ok"
    for _ in range(2):
        user.crawl()
        user("digest", "--send")
    [told] = [json.loads(request.body) for request in chat.requests if request.status == 200]
    assert told["title"] == "Inkwatch: 1 urgent case" and "/holders/1/cases/" in told["message"]
    assert "Calm" not in told["message"] and "everyone" not in told["message"]


def test_a_watched_folder_enrols_each_settled_file_once(user):
    def works():
        user("run", "--once")
        return [work["name"] for work in user.json("works", "list")]

    os.utime(first := user.write("Tide/ch1/1.png", png(1)), (0, 0))
    user("folders", "add", user.folder / "Tide", "--holder", HOLDER, "--series", "Tide")
    second = user.write("Tide/ch2/1.png", png(2)[:999])
    assert works() == ["Tide/ch1/1.png"]
    user("works", "remove", 1, "--holder", HOLDER)
    second.write_bytes(png(2))
    os.utime(second, (0, 0))
    assert works() == ["Tide/ch2/1.png"] and first.exists()
    (user.folder / "Tide").rename(user.folder / "Moved")
    user("run", "--once")
    assert "Tide is not there" in user("digest").stdout
    assert "own home" in user("folders", "add", user.folder, "--holder", HOLDER, status=1).stderr
