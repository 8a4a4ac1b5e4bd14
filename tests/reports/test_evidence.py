import base64
import hashlib

import numpy as np
import pytest
from lxml import html
from playwright.sync_api import sync_playwright

from artwork.decoding import decode
from detector.methods import LINE_FIELD
from tests.support.drawings import drawing, encoded, pasted, png
from tests.support.site import images

MARKUP = "<script>alert(1)</script><b id=x>"
COPY = encoded(pasted(np.rot90(drawing(1)[200:500, 150:450]), drawing(9, 800, 1000), 400, 100))


@pytest.fixture
def report(user, site):
    user.enrol({"<i id=x>頁.png": png(1)}, series=MARKUP)
    site["/"] = f"<title>{MARKUP.replace('<', '&lt;')}\r\nBcc: x</title>" + images("/a.png?q=&lt;b id=x&gt;")
    site["/a.png"] = COPY
    user.watch(site.url)
    user.crawl()
    user("report", 1, "--output", user.folder / "report.html")
    return user.folder / "report.html"


def test_it_states_the_facts(report, site):
    text = " ".join(html.parse(report).getroot().text_content().split())
    digests = (hashlib.sha256(content).hexdigest() for content in (png(1), COPY))
    method = f"“line-field”, version {LINE_FIELD.version}"
    for fact in (*digests, f"{site.url}/a.png", "UTC", method, "Turned 90° anticlockwise", "頁.png"):
        assert fact in text


def test_the_overlay_is_aligned(report):
    source = html.parse(report).xpath("//img/@src")[2]
    red, _, blue = np.moveaxis(decode(base64.b64decode(source.partition(",")[2]), "RGB").astype(int), 2, 0)
    assert np.count_nonzero((red < 128) & (blue < 128)) > 1.5 * np.count_nonzero((red < 128) != (blue < 128))


def test_text_from_sites_and_users_stays_text(report, user, mailbox):
    user("digest", "--send")
    [mail] = mailbox
    for page in (html.parse(report).getroot(), html.fromstring(mail.get_body(("html",)).get_content())):
        assert page.xpath("//script | //*[@id='x']") == []
        assert page.text_content().count(MARKUP) >= 2
    assert mail["Bcc"] is None


def test_a_browser_shows_it_offline_with_the_region_outlined(report, chromium):
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        page, requests = browser.new_page(offline=True), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(report.as_uri())
        source = page.locator("figure.copy img").get_attribute("src")
        assert page.evaluate("[...document.images].map(image => image.naturalWidth > 0)") == [True] * 3
    assert requests == [report.as_uri()]
    red, _, blue = np.moveaxis(decode(base64.b64decode(source.partition(",")[2]), "RGB").astype(int), 2, 0)
    rows, columns = np.nonzero(red > blue + 100)
    assert columns.min() / red.shape[1] == pytest.approx(400 / 800, abs=0.04)
    assert np.ptp(rows) / red.shape[0] == pytest.approx(300 / 1000, abs=0.04)
