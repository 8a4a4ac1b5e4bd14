import pytest
from hypothesis import given
from hypothesis import strategies as st

from casebook.errors import InkwatchError
from casebook.records import Rules
from casebook.visits import Role
from crawler.document import Document
from crawler.extractors.srcset import candidates
from crawler.reading import links_in
from crawler.scope import Scope
from crawler.urls import absolute, key_of, lies_under, place_of, typed_url

SITE = "https://example.org"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" Example.ORG ", "https://example.org/"),
        ("<http://example.org:80/a b#top>", "http://example.org/a%20b"),
        ("example.org:8080/漫", "https://example.org:8080/%E6%BC%AB"),
        ("https://bücher.example", "https://xn--bcher-kva.example/"),
    ],
)
def test_typed_urls(typed, meant):
    assert typed_url(typed) == meant


@pytest.mark.parametrize(
    "typed", ["", "file:///art", "ftp://example.org", "javascript:x", "two words", "http://a:b@example.org"]
)
def test_what_is_no_web_address(typed):
    with pytest.raises(InkwatchError):
        typed_url(typed)


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("/1.jpg?token=a&expires=1", "/1.jpg?expires=2&token=b", True),
        ("/1.jpg?X-Amz-Signature=a&w=9", "/1.jpg?w=9&X-Amz-Signature=b", True),
        ("/image?id=4&sig=a", "/image?id=4&sig=b", True),
        ("/read?utm_source=x", "/read", True),
        ("/image?token=a", "/image?token=b", False),
        ("/1.jpg?w=100", "/1.jpg?w=900", False),
        ("/thread?t=1", "/thread?t=2", False),
    ],
)
def test_keys_leave_out_signatures_only(first, second, same):
    assert (key_of(SITE + first) == key_of(SITE + second)) == same


@pytest.mark.parametrize(
    ("first", "second", "one_image", "same"),
    [
        ("/tide/chapter-1/", "/tide/chapter-1/60", True, True),
        ("/tide/c001/1.html", "/tide/c001/2.html", True, True),
        ("/read/tide/12/1", "/read/tide/12/2", True, True),
        ("/tide/ch1/page-1", "/tide/ch1/page/2/", False, True),
        ("/tide-chapter-1-page-1.html", "/tide-chapter-1-page-2.html", False, True),
        ("/read?chapter=1&page=1", "/read?chapter=1&page=2", False, True),
        ("/collections/all/products/cat?variant=1", "/products/cat", True, True),
        ("/tide/chapter-1/1", "/tide/chapter-2/1", True, False),
        ("/tide/chapter-1", "/tide/chapter-2", True, False),
        ("/tide/chapter/1", "/tide/chapter/2", True, False),
        ("/manga/77/1", "/manga/77/2", False, False),
        ("/products/1", "/products/2", True, False),
        ("/shop2/shirt-1", "/shop2/shirt-2", True, False),
        ("/?p=1", "/?p=2", True, False),
    ],
)
def test_places(first, second, one_image, same):
    assert (place_of(SITE + first, one_image) == place_of(SITE + second, one_image)) == same


def test_lying_under_respects_whole_names():
    assert lies_under(f"{SITE}/artist/shop/1", "http://www.example.org/artist/")
    assert not lies_under(f"{SITE}/artist-fan/1", f"{SITE}/artist")
    assert not lies_under("https://example.org.example.net/", f"{SITE}/")


@given(st.lists(st.tuples(st.from_regex(r"/[a-z,_]{0,9}\.png", fullmatch=True), st.integers(1, 4000)), max_size=5))
def test_srcset_round_trip(offers):
    assert list(candidates(" ,\n".join(f"{url} {width}w" for url, width in offers))) == offers


@given(st.text("ab:/?#@[]%.1 \\\n\x00é"), st.sampled_from(["", "http:", "//", "https://"]))
def test_any_reference_is_fetchable_or_dropped(text, start):
    if url := absolute(f"{SITE}/a/", start + text):
        assert url.startswith(("http://", "https://")) and url.isascii() and not set(url) & set("#\n ")
        assert key_of(url) and place_of(url, True)


PIECES = (
    "<img <a <script> </script> <rss> <item> <link> <source <picture> src= href= srcset= style= > \" ' { } [ ] , : \\"
)


@given(st.lists(st.sampled_from([*PIECES.split(), " ", "/1.png", "url(", "\\ud800", "\0", '"images"', '"products"'])))
def test_any_markup_can_be_read(pieces):
    links = links_in(Document(f"{SITE}/", "".join(pieces), Role.LISTING, Scope(f"{SITE}/", Rules())))
    assert all(link.url.startswith("https://") for link in links)
