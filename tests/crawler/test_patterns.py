"""A local site for each way of serving images yields every page, in order, with no settings."""

import gzip
import json
from base64 import b64encode
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.artwork.test_pages import zipped
from tests.support.drawings import plain
from tests.support.site import Reply, as_json, images, links

PAGES = ["/up/9.png", "/up/10.png", "/up/2.png"]
LISTED = json.dumps(PAGES)
ESCAPED = LISTED.replace("/", "\\/")
THEMESIA = (
    f'ts_reader.run({{"post_id":1,"lazy":!0,"sources":[{{"images":{ESCAPED}}},{{"images":["/mirror/1.png"]}}]}});'
)
INLINED = b64encode(THEMESIA.encode()).decode()


def each(template):
    return "".join(template.replace("URL", page) for page in PAGES)


MARKUP = {
    "src": each('<img src="URL">'),
    **{
        name: each(f'<img src="/blank.gif" {name}="\n\t URL ">')
        for name in ("data-src", "data-lazy-src", "data-original", "data-cfsrc", "data-url", "data-anything")
    },
    "lazy div": each('<div class="page" data-src="URL"></div>'),
    "noscript": each('<img src="data:image/gif;base64,R0lG"><noscript><img src="URL"></noscript>'),
    "srcset": each('<img src="/small.png" srcset="/small.png 300w, URL 1200w,/c_fill,w_600/small.png 600w">'),
    "lazy srcset": each('<img srcset="data:image/gif;base64,R0lG" data-srcset="/small.png 1x, URL 2x">'),
    "picture": each(
        '<picture><source srcset="/small.png 400w"><source srcset="URL 900w"><img src="/small.png"></picture>'
    ),
    "background": each('<div style="background-image: url(&quot;URL&quot;)"></div>'),
    "style sheet": f"<style>{each('.p { background: #fff url( URL ) }')}</style>",
    "lightbox": each('<a href="URL">open</a>'),
    "base": '<base href="/up/">' + images("9.png", "10.png", "2.png"),
    "script": f"<script>var chapter = {ESCAPED};</script>",
    "script with a folder": "<script>const dir = '/up/', files = ['9.png', '10.png', '2.png'];</script>",
    "script beside a first page": f"{images(PAGES[1])}<script>load({LISTED})</script>",
    "next data": f'<script id="__NEXT_DATA__" type="application/json">{{"props":{{"urls":{LISTED}}}}}</script>',
    "next flight": f"<script>self.__next_f.push([1,{json.dumps(ESCAPED)}])</script>",
    "nuxt": "<script>window.__NUXT__={data:" + LISTED.replace("/", "\\u002F") + "}</script>",
    "attribute": f"<div data-pages='{ESCAPED}'></div>",
    "mangathemesia": f"<script>{THEMESIA}</script>",
    "mangathemesia inlined": f'<script src="data:text/javascript;base64,{INLINED}"></script>',
}


@pytest.fixture
def expected(site, no_browser):
    site.update({path: plain(number) for number, path in enumerate([*PAGES, "/small.png", "/mirror/1.png"])})
    return [site.url + page for page in PAGES]


@pytest.mark.parametrize("pattern", MARKUP)
def test_markup(user, site, expected, pattern):
    site.update({"/": links("/read/1"), "/read/1": MARKUP[pattern]})
    assert user.preview(site.url) == expected


def test_a_list_of_images_without_file_endings(user, site):
    site.update({"/": '<script>x = {"images": ["/i/b", "/i/a"]}</script>', "/i/a": plain(1), "/i/b": plain(2)})
    assert user.preview(site.url) == [f"{site.url}/i/b", f"{site.url}/i/a"]


@pytest.mark.parametrize("endpoint", ["/manga/tide/ajax/chapters/", "/wp-admin/admin-ajax.php"])
def test_madara(user, site, expected, endpoint):
    def chapters(request):
        is_right = request.method == "POST" and ("ajax/" in endpoint or b"manga_get_chapters&manga=77" in request.body)
        return links("/manga/tide/chapter-1/") if is_right else Reply("0", 400)

    site["/manga/tide/"] = '<div id="manga-chapters-holder" data-id="77"></div>'
    site.update({endpoint: chapters, "/manga/tide/chapter-1/": MARKUP["data-src"]})
    assert user.preview(f"{site.url}/manga/tide/") == expected


def paged(products):
    return lambda request: products(PAGES[int(parse_qs(urlsplit(request.path).query).get("page", [1])[0]) - 1 :][:1])


@pytest.mark.parametrize("start", ["", "/collections/shirts"])
def test_shopify(user, site, expected, start):
    site[start or "/"] = "<script>Shopify.shop = 'x'</script>" + links("/about")
    site[f"{start}/products.json"] = paged(
        lambda pages: as_json({"products": [{"handle": page[4:-4], "images": [{"src": page}]} for page in pages]})
    )
    found = user.json("sites", "preview", site.url + start, "--allow-private", "--pages", 20)
    assert [image["url"] for image in found] == expected
    assert [image["page_url"] for image in found] == [f"{site.url}/products/{name}" for name in (9, 10, 2)]


def test_woocommerce(user, site, expected):
    site["/"] = '<body class="woocommerce">' + links("/about")
    site["/wp-json/wc/store/v1/products"] = paged(
        lambda pages: as_json(
            [{"permalink": f"/product{page}/", "images": [{"src": page, "thumbnail": "/small.png"}]} for page in pages],
            **{"X-WP-TotalPages": "3"},
        )
    )
    assert user.preview(site.url) == expected


def test_sitemaps_newest_first(user, site, expected):
    entries = "".join(f"<url><loc>{site.url}/c/{day}</loc><lastmod>2026-01-0{day}</lastmod></url>" for day in (1, 3, 2))
    namespace = 'xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"'
    site["/"], site["/robots.txt"] = "Welcome", f"Sitemap: {site.url}/maps.xml"
    site["/maps.xml"] = f"<sitemapindex {namespace}><sitemap><loc>{site.url}/c.xml.gz</loc></sitemap></sitemapindex>"
    site["/c.xml.gz"] = gzip.compress(
        f'<?xml version="1.0" encoding="UTF-8"?><urlset {namespace}>{entries}</urlset>'.encode()
    )
    site.update({f"/c/{day}": images(page) for day, page in zip((3, 2, 1), PAGES, strict=True)})
    assert user.preview(site.url) == expected


@pytest.mark.parametrize(
    "feed",
    [
        "<rss><channel><item><link>/read/1</link></item></channel></rss>",
        '<feed xmlns="http://www.w3.org/2005/Atom"><entry><link href="/read/1"/></entry></feed>',
        f"<rss><channel><item><link>/x</link><description><![CDATA[{MARKUP['src']}]]></description></item></channel></rss>",
    ],
    ids=["rss", "atom", "inline"],
)
def test_feeds(user, site, expected, feed):
    site.update({"/": '<link rel="alternate" type="application/rss+xml" href="/feed">', "/feed": feed})
    site["/read/1"] = MARKUP["src"]
    assert user.preview(site.url) == expected


def test_archives_and_video_are_fetched(user, site):
    site["/"] = links("/1.cbz", "/get?id=4") + '<video><source src="/2.mp4"></video>'
    site.update({"/1.cbz": zipped({"1.png": plain(1)}), "/2.mp4": b"\0\0\0\x18ftypisom", "/get?id=4": b"%PDF-1.4"})
    assert user.preview(site.url) == [site.url + path for path in ("/1.cbz", "/2.mp4", "/get?id=4")]


def test_images_on_another_host_with_referer_cookie_and_a_wrong_type(user, site, new_site):
    cdn = new_site()

    def guarded(request):
        is_reader = request.headers["Referer"] == f"{site.url}/read/1" and request.headers["Cookie"] == "pass=a=b"
        return Reply(plain(1), headers={"Content-Type": "text/html"}) if is_reader else Reply(status=403)

    site["/"] = Reply(links("/read/1", cdn.url), headers={"Set-Cookie": "pass=a=b; Path=/"})
    site["/read/1"], cdn["/1"] = images(f"{cdn.url}/1"), guarded
    assert user.preview(site.url) == [f"{cdn.url}/1"]
    assert "/" not in cdn.paths()


def test_json_api_by_rule(user, site, expected):
    site.update({"/": links("/read/42"), "/read/42": '<div id="app"></div><script src="/app.js"></script>'})
    site["/api/chapters/42"] = as_json({"cover": "/small.png", "pages": [{"url": page} for page in PAGES]})
    rules = "--api-page", "/read/{id}", "--api-url", "/api/chapters/{id}", "--json-path", "pages[*].url"
    assert user.preview(site.url, *rules) == expected


def test_selector_exclude_and_headers(user, site, expected, new_site):
    other = new_site()
    site["/"] = lambda request: (
        links("/read/1", "/ads/1") if request.headers["X-Key"] == "secret" else Reply(status=403)
    )
    site["/read/1"] = images("/small.png") + f"<div id=reader>{MARKUP['src']}{images(other.url + '/x.png')}</div>"
    assert (
        user.preview(site.url, "--selector", "#reader", "--exclude", "/ads/", "--header", "X-Key: secret") == expected
    )
    assert "/ads/1" not in site.paths()
    assert [request.headers["X-Key"] for request in other.requests] == [None, None]


def test_a_deep_url_watches_its_listing_and_what_that_links_to(user, site, expected):
    site["/manga/tide/"] = f"<nav>{links('/manga/other/')}</nav>" + links("/", "?page=2", "/tide-chapter-2/")
    site["/manga/tide/?page=2"] = links("/tide-chapter-1/", "/cart/?add-to-cart=1")
    site["/tide-chapter-2/"] = images(PAGES[0]) + links("/manga/other/")
    site["/tide-chapter-1/"] = images(PAGES[1]) + links("2/")
    site["/tide-chapter-1/2/"] = images(PAGES[2])
    assert user.preview(f"{site.url}/manga/tide/") == expected
    assert site.paths(404) == ["/robots.txt"]


def test_a_page_in_shift_jis(user, site):
    site["/"] = Reply('<meta charset="shift_jis"><img src="/漫画.png">'.encode("shift_jis"))
    site["/%E6%BC%AB%E7%94%BB.png"] = plain(1)
    assert user.preview(site.url) == [f"{site.url}/%E6%BC%AB%E7%94%BB.png"]
