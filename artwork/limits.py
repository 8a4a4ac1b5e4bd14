"""How large an input may be. Each limit lies above what artists really bring."""

MEGA, GIGA = 10**6, 10**9

PAGE_PIXELS = 250 * MEGA  # a B4 manuscript scanned at 1,200 dpi has 197 million
STRIP_PIXELS = 600 * MEGA  # a stitched webtoon of 1,080 x 500,000 has 540 million
STRIP_WIDTH = 2_500
IMAGE_BYTES = 2 * GIGA  # the largest file that the PSD format allows
PAGES_IN_FILE = 20_000
ARCHIVE_DEPTH = 2  # a ZIP of CBZ chapters
ARCHIVE_EXPANSION = 200  # blank bitmaps pack even tighter, so this applies only past ARCHIVE_FREE_BYTES
ARCHIVE_FREE_BYTES = 500 * MEGA


class UnreadableError(Exception):
    """A file can't be used. The message gives the cause, in words for its owner."""


def check_pixels(width: int, height: int) -> None:
    limit = STRIP_PIXELS if min(width, height) <= STRIP_WIDTH else PAGE_PIXELS
    if width * height > limit:
        raise UnreadableError(f"{width:,} x {height:,} pixels is past the limit of {limit // MEGA} megapixels")


def check_bytes(size: int) -> None:
    if size > IMAGE_BYTES:
        raise UnreadableError(f"{size / GIGA:.1f} GB is past the limit of {IMAGE_BYTES // GIGA} GB for one image")


def check_page_count(count: int) -> None:
    if count > PAGES_IN_FILE:
        raise UnreadableError(f"{count:,} pages is past the limit of {PAGES_IN_FILE:,} in one file")


def check_expansion(packed: int, unpacked: int) -> None:
    if unpacked > max(ARCHIVE_FREE_BYTES, packed * ARCHIVE_EXPANSION):
        raise UnreadableError(
            f"it would unpack to {unpacked / GIGA:.1f} GB, past the limit of {ARCHIVE_EXPANSION} times its own size"
        )
