"""Tells artwork from other replies by its bytes, since Content-Type is often wrong."""

from artwork.decoding import opened
from artwork.limits import UnreadableError
from artwork.pages import is_container
from casebook.visits import Media
from crawler.urls import names_furniture

CONTENT_SIDE, CONTENT_AREA = 130, 40_000  # pixels; banners are thinner and buttons smaller
# These are kept even if they can't be opened, so that the check says why.
IMAGE_SIGNATURES = (b"\xff\xd8\xff", b"\x89PNG", b"GIF8", b"RIFF", b"8BPS", b"Rar!", b"\xff\x0a", b"\0\0\0\x0cJXL")


def media_in(content: bytes, url: str) -> Media | None:
    try:
        with opened(content) as image:
            width, height = image.size
    except UnreadableError:
        if is_container(content):
            return Media(0, 0, content_sized=True)
        return Media(0, 0, content_sized=False) if content.startswith(IMAGE_SIGNATURES) else None
    is_large = min(width, height) >= CONTENT_SIDE and width * height >= CONTENT_AREA
    return Media(width, height, is_large and not names_furniture(url))
