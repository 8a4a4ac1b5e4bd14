"""A first day, in a real browser."""

import re
import zipfile

from playwright.sync_api import expect, sync_playwright

from tests.support.drawings import jpeg, png
from tests.support.site import images, links
from tests.support.user import wait_for
from tests.support.web import PASSWORD

expect.set_options(timeout=90_000)


def test_from_the_first_log_in_to_a_verified_evidence_pack(user, site, chromium, start_daemon):
    site["/"] = links("/chapter-1/", "/chapter-2/")
    for number in (1, 2):
        site[f"/chapter-{number}/"] = f"<title>Free chapter {number}</title>" + images("1.jpg")
        site[f"/chapter-{number}/1.jpg"] = jpeg(number)
    folder = user.write("Tide/1.png", png(1)).parent
    user.write("Tide/2.png", png(2))
    link = re.search(r"http://\S+/welcome/\S+", start_daemon().greeting)[0]

    with sync_playwright() as playwright:
        page, complaints = playwright.chromium.launch(executable_path=chromium).new_page(), []
        page.on("pageerror", complaints.append)
        page.on("console", lambda message: "Content Security" in message.text and complaints.append(message.text))

        def press(name, role="button"):
            page.get_by_role(role, name=name).first.click()

        page.goto(link)
        page.get_by_label("E-mail address").fill("me@example.org")
        page.get_by_label("Password").fill(PASSWORD)
        press("Save and log in")
        page.get_by_label("Name", exact=True).fill("Studio")
        press("Add holder")

        press("Add works", "link")
        page.get_by_label("Series", exact=True).fill("Tide")
        press("Enrol")
        expect(page.get_by_role("alert")).to_have_text("Choose some files first.")
        page.get_by_label("Choose a folder").set_input_files(folder)
        press("Enrol")
        expect(page.get_by_role("link", name="Tide 2 works")).to_be_visible()

        press("Sites", "link")
        page.get_by_label("Address of a site").fill(site.url)
        page.get_by_role("checkbox", name="private network").check()
        press("Preview")
        expect(page.get_by_text("A first look found 2 images")).to_be_visible()
        press("Watch this site")
        expect(page.get_by_text("Watched", exact=True)).to_be_visible()

        wait_for(lambda: len(user.cases()) == 2)
        press("Review", "link")
        press("Free chapter 2", "link")
        page.wait_for_load_state()
        page.keyboard.press("2")
        expect(page.get_by_alt_text("laid on each other")).to_be_visible()
        expect(page.get_by_alt_text("laid on each other")).not_to_have_js_property("naturalWidth", 0)
        for key, heading in (("n", "Free chapter 1"), ("u", "Free chapter 2"), ("i", "Free chapter 1")):
            page.keyboard.press(key)
            expect(page.get_by_role("heading", level=1)).to_have_text(heading)
            page.wait_for_load_state()
        assert {case["title"]: case["status"] for case in user.cases()} == {
            "Free chapter 1": "new",
            "Free chapter 2": "infringing",
        }

        with page.expect_download(timeout=90_000) as download:
            press("Download pack")
        download.value.save_as(pack := user.folder / "pack.zip")
        assert not complaints

    assert "This home exported that very manifest" in user("evidence", "verify", pack).stdout
    assert "screenshot.jpg" in zipfile.ZipFile(pack).namelist()
