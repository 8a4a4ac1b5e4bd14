"""From enrolling real pages to the mail."""

import hashlib
from pathlib import Path

from PIL import Image, ImageOps

from tests.support.drawings import encoded
from tests.support.site import images, links


def test_real_comics_from_end_to_end(user, site, mailbox, corpus):
    def pages(series):
        return sorted((corpus / "pages" / series).iterdir())

    manga, painted, other = pages("balloon_dream"), pages("peppercarrot"), pages("tencho_isoro")
    user("works", "add", "--holder", "Studio", "--series", "Balloon Dream", *manga[4:14])
    user("works", "add", "--holder", "Studio", "--series", "Pepper", *painted[4:8])
    shirt = Image.new("L", (900, 900), 20)
    shirt.paste(
        ImageOps.invert(ImageOps.mirror(Image.open(manga[10]).convert("L").crop((200, 50, 650, 500)))), (220, 200)
    )
    served = {
        "/manga/balloon/1": [encoded(Image.open(page).resize((600, 850)), "WEBP") for page in manga[4:7]],
        "/manga/balloon/9": [page.read_bytes() for page in manga[20:24]],
        "/manga/other/1": [page.read_bytes() for page in other[4:8]],
        "/manga/pepper/1": [other[9].read_bytes(), encoded(Image.open(painted[5]).reduce(2), "JPEG")],
        "/products/shirt": [encoded(shirt, "JPEG")],
    }
    site["/"] = links(*served)
    for page, files in served.items():
        site.update({f"/cdn{page}/{number}": content for number, content in enumerate(files)})
        site[page] = images(*(f"/cdn{page}/{number}" for number in range(len(files))))
    user.watch(site.url)

    assert user.crawl()["health"] == "ok"
    user("digest", "--send")
    cases = user.cases()
    assert {
        (case["page_url"], case["series"], case["kind"], case["status"]): [image["work"] for image in case["images"]]
        for case in cases
    } == {
        (f"{site.url}/manga/balloon/1", "Balloon Dream", "exact", "new"): [page.name for page in manga[4:7]],
        (f"{site.url}/manga/pepper/1", "Pepper", "exact", "new"): [painted[5].name],
        (f"{site.url}/products/shirt", "Balloon Dream", "exact", "new"): [manga[10].name],
    }
    for case in cases:
        report = (user.home / f"reports/case-{case['id']}.html").read_text()
        for image in case["images"]:
            assert image["sha256"] == hashlib.sha256(site[image["url"].removeprefix(site.url)]).hexdigest()
            assert image["sha256"] in report
    [mail] = mailbox
    assert (mail["From"], mail["To"]) == ("watch@example.org", "legal@example.org")
    for form in ("plain", "html"):
        assert all(case["page_url"] in mail.get_body((form,)).get_content() for case in cases)
    thumbnails = [part["Content-ID"].strip("<>") for part in mail.walk() if part.get_content_type() == "image/jpeg"]
    assert len(thumbnails) == 5 and all(f"cid:{name}" in mail.get_body(("html",)).get_content() for name in thumbnails)

    assert user.crawl()["health"] == "ok"
    user("digest", "--send")
    assert user.cases() == cases
    assert len(mailbox) == 1


def test_the_demo_catches_all_three_kinds_and_spares_the_other_comic(artist):
    printed = [line.split(": ", 1) for line in artist("demo", "--output", artist.folder / "demo").stdout.splitlines()]
    kinds = ["Report (exact)"] * 2 + ["Report (character)"] * 2 + ["Report (series)", "Digest"]
    assert sorted(label for label, _ in printed) == sorted(kinds)
    chapter, shirt = (Path(path).read_text() for label, path in printed if "exact" in label)
    assert "chapter-1" in chapter and "sailor-cat-shirt" in shirt and "Mirrored" in shirt
    assert "gardener" not in Path(printed[-1][1]).read_text()
