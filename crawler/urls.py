"""What a URL says: whether it is worth fetching, which resource it names, and which chapter or product it is in."""

import re
from functools import lru_cache
from urllib.parse import SplitResult, parse_qsl, urlencode, urljoin, urlsplit

from w3lib.url import safe_url_string

from casebook.errors import InkwatchError

LONGEST_URL = 16_000
DEFAULT_PORTS = {"http": 80, "https": 443}
IMAGE_SUFFIX = r"\.(?:jpe?g|jfif|png|apng|webp|avif|gif|tiff?|bmp|jxl)"

_IMAGE = re.compile(rf"{IMAGE_SUFFIX}$", re.I)
_CONTAINER = re.compile(r"\.(?:cbz|cbr|zip|pdf|psd|mp4|m4v|webm|mkv)$", re.I)
_NOT_ART = re.compile(r"\.(?:svgz?|ico|css|m?js|woff2?|ttf|otf|eot|mp3|ogg|wav|exe|dmg|apk|iso|torrent|m3u8)$", re.I)
_FURNITURE = re.compile(
    r"(?<![a-z])(?:logo|(?:fav)?icon|avatar|sprite|spinner|loader|loading|placeholder)s?(?![a-z])[^/]*$", re.I
)
_TRACKER = re.compile(r"utm_\w+|fbclid|gclid|_ga|phpsessid|jsessionid", re.I)
_SIGNATURE = re.compile(
    r"x-(?:amz|goog|oss)-.+|expires?|expiry|exp|sig|sign|signature|token|key-pair-id|policy|hmac|auth_key|verify", re.I
)
_SIGNATURE_OF_FILE = re.compile(r"[es]|st|ex|is|hm|oh|oe|md5|hash|key|auth|acc|hdnts|nonce", re.I)
_CACHE_BUSTER = re.compile(r"t|ts|time|timestamp|_", re.I)
_PAGE_PARAMETER = re.compile(r"page|paged|pg|pagenum|page_?no|product-page|offset|start|cursor|after|before", re.I)
_VIEW_PARAMETER = re.compile(r"variant|attribute_\w+|style|sort|sort_by|order|orderby|ref", re.I)
_PAGE_SUFFIX = re.compile(r"(?:/(?:page|pg|p)[-_]?\d+|/page/\d+|[-_](?:page|pg)[-_]?\d+|(?<=\d)[-_]p\d+)$", re.I)
_FILE_ENDING = re.compile(r"(?:/index)?\.(?:html?|php|aspx?)$", re.I)
_NUMBERED_PART = re.compile(r"^(.*(?:\d|chapter|oneshot)[^/]*)(?:/|(?<=\d)-)\d{1,4}$", re.I)
_DATE = re.compile(r"/(?:19|20)\d\d(?:/\d\d?)?$")
_CHAPTER_FOLDER = re.compile(r"/(?:chapters?|ch|episodes?|ep|products?|items?|listing|posts?)$", re.I)


def typed_url(text: str) -> str:
    """The URL that a person means by what they typed or pasted."""
    text = text.strip().strip("<>\"'")
    has_scheme = re.match(r"[a-z][a-z0-9+.-]*:(?!\d+(?:/|$))", text, re.I)
    url = absolute("", text if has_scheme else f"https://{text}")
    if not url or re.match(r"/(?!/)", text) or not re.fullmatch(r"[\w.:-]+", urlsplit(url).hostname or ""):
        raise InkwatchError(f"{text} is not a web address; Inkwatch speaks only HTTP and HTTPS")
    if urlsplit(text if has_scheme else f"//{text}").username:
        raise InkwatchError("the address holds a user name, and Inkwatch never logs in")
    return url


def absolute(base: str, reference: str) -> str | None:
    """A fetchable HTTP(S) URL with no fragment or credentials, or None."""
    reference = reference.strip()
    if not reference or len(reference) > LONGEST_URL:
        return None
    try:
        parts = urlsplit(safe_url_string(urljoin(base, reference)))
        if parts.scheme not in DEFAULT_PORTS or not parts.hostname:
            return None
        host = f"[{parts.hostname}]" if ":" in parts.hostname else parts.hostname
        port = "" if parts.port in (None, DEFAULT_PORTS[parts.scheme]) else f":{parts.port}"
    except ValueError:
        return None
    return SplitResult(parts.scheme, host + port, parts.path or "/", parts.query, "").geturl()


@lru_cache(4096)
def host_of(url: str) -> str:
    """The same for HTTP and HTTPS, with and without `www`."""
    return urlsplit(url).netloc.removeprefix("www.")


def names_image(url: str) -> bool:
    return bool(_IMAGE.search(url.partition("?")[0].strip()))


def names_artwork(url: str) -> bool:
    return names_image(url) or bool(_CONTAINER.search(url.partition("?")[0]))


def names_other_file(url: str) -> bool:
    return bool(_NOT_ART.search(url.partition("?")[0]))


def names_furniture(url: str) -> bool:
    return bool(_FURNITURE.search(url.partition("?")[0]))


def key_of(url: str) -> str:
    """The same for every URL of one resource, whatever its signature or tracker."""
    parts = urlsplit(url)
    pairs = [pair for pair in parse_qsl(parts.query, keep_blank_values=True) if not _TRACKER.fullmatch(pair[0])]
    pairs = [pair for pair in pairs if not (_CACHE_BUSTER.fullmatch(pair[0]) and names_artwork(parts.path))]
    unsigned = [pair for pair in pairs if not _is_signature(pair[0], parts.path)]
    # With nothing else to tell images apart, a token is the image's name.
    if unsigned or re.search(r"\d[^/]*$", parts.path) or names_artwork(parts.path):
        pairs = unsigned
    return host_of(url) + parts.path + _query(pairs)


def is_signed(url: str) -> bool:
    parts = urlsplit(url)
    return any(_is_signature(name, parts.path) for name, _ in parse_qsl(parts.query))


def has_expired(url: str, now: float) -> bool:
    """Whether the URL names a Unix time that has passed as its end."""
    ends = (
        value for name, value in parse_qsl(urlsplit(url).query) if re.fullmatch(r"e|exp|expires?|expiry", name, re.I)
    )
    return any(re.fullmatch(r"[0-9]{1,10}", end) and int(end) < now for end in ends)


def _is_signature(name: str, path: str) -> bool:
    return bool(_SIGNATURE.fullmatch(name) or (_SIGNATURE_OF_FILE.fullmatch(name) and names_artwork(path)))


def place_of(url: str, one_image: bool = False) -> str:
    """Names the chapter, product or listing that a page belongs to.

    A bare number at the end is a page number only on a page that shows `one_image`; elsewhere it is the chapter's.
    """
    parts = urlsplit(f"//{key_of(url)}")
    path = _PAGE_SUFFIX.sub("", _FILE_ENDING.sub("", parts.path).rstrip("/"), count=1)
    pairs = [pair for pair in parse_qsl(parts.query) if not _VIEW_PARAMETER.fullmatch(pair[0])]
    kept = [(name, value) for name, value in pairs if not _PAGE_PARAMETER.fullmatch(name)]
    if len(kept) > 1 or re.search(r"\d", path):  # alone, as on WordPress, `p` numbers the post
        kept = [pair for pair in kept if pair[0] != "p"]
    paged = kept != pairs or _PAGE_SUFFIX.search(_FILE_ENDING.sub("", parts.path).rstrip("/"))
    if one_image and not paged and (numbered := _NUMBERED_PART.match(path)):
        parent = numbered[1]
        path = path if _DATE.search(parent) or _CHAPTER_FOLDER.search(parent) else parent
    return parts.netloc + re.sub(r"^/collections/[^/]+(?=/products/)", "", path) + _query(kept)


def lies_under(url: str, parent: str) -> bool:
    """Whether a page is the parent, a further page of it, or below it."""
    (path, _, query), (parent_path, _, parent_query) = (place_of(each).partition("?") for each in (url, parent))
    return f"{path}/".startswith(f"{parent_path}/") and set(parse_qsl(parent_query)) <= set(parse_qsl(query))


def _query(pairs: list[tuple[str, str]]) -> str:
    return f"?{urlencode(sorted(pairs))}" if pairs else ""
