"""The one place where an image's bytes become pixels, as a viewer would show them."""

import io
import struct
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from artwork import limits
from artwork.limits import UnreadableError

Pixels = NDArray[np.uint8]
Mode = Literal["L", "RGB"]

FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "TIFF", "BMP", "PSD")
DECODER_ERRORS = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, IndexError, TypeError, struct.error)
BAND_PIXELS = limits.MEGA  # converted at a time, so that a strip is never held in several forms
HUGE_PIXELS = 50 * limits.MEGA
WHITE, GREY, CHARCOAL = 255, 128, 32
NOTICEABLE_INK = 0.1  # share of a cut-out's rim

Image.MAX_IMAGE_PIXELS = None  # `limits` decides, because Pillow's own bound refuses real strips
_one_huge_image_at_a_time = threading.Lock()


@contextmanager
def opened(content: bytes) -> Iterator[Image.Image]:
    """The image with only its header read. Whatever goes wrong inside becomes an `UnreadableError`."""
    try:
        # Pillow would copy a bare `BytesIO` to learn its size.
        with Image.open(io.BufferedReader(io.BytesIO(content)), formats=FORMATS) as image:
            limits.check_pixels(*image.size)
            yield image
    except UnidentifiedImageError:
        raise UnreadableError(_why_unidentified(content)) from None
    except DECODER_ERRORS as error:
        raise UnreadableError(f"the image is damaged or incomplete ({error})") from error


def decode(content: bytes, mode: Mode = "L") -> Pixels:
    """Upright, opaque 8-bit pixels: (height, width) for "L", (height, width, 3) for "RGB"."""
    with opened(content) as image, _one_huge_image_at_a_time if _is_huge(image) else nullcontext():
        image.draft(mode, None)
        ImageOps.exif_transpose(image, in_place=True)
        backdrop = _backdrop(image) if image.has_transparency_data else None
        white = _white_level(image)
        pixels = np.empty((image.height, image.width, *([3] if mode == "RGB" else [])), np.uint8)
        for top, band in _bands(image):
            pixels[top : top + band.height] = np.asarray(_opaque(band, backdrop, white).convert(mode))
        return pixels


def _is_huge(image: Image.Image) -> bool:
    return image.width * image.height > HUGE_PIXELS


def _bands(image: Image.Image) -> Iterator[tuple[int, Image.Image]]:
    rows = max(1, BAND_PIXELS // image.width)
    for top in range(0, image.height, rows):
        yield top, image.crop((0, top, image.width, min(top + rows, image.height)))


def _white_level(image: Image.Image) -> float | None:
    """The value of white in grey deeper than 8 bits, which Pillow's `convert` would clip."""
    if image.mode[0] not in "IF":
        return None
    brightest = float(np.asarray(image).max())
    return next((level for level in (1, 255, 65535) if brightest <= level), brightest)


def _opaque(band: Image.Image, backdrop: int | None, white: float | None) -> Image.Image:
    if white:
        return Image.fromarray((np.asarray(band, np.float32) * (255 / white)).clip(0, 255).round().astype(np.uint8))
    if backdrop is not None:
        return Image.alpha_composite(Image.new("RGBA", band.size, (backdrop,) * 3), band.convert("RGBA"))
    return band.convert("RGB") if band.mode == "LAB" else band


def _backdrop(image: Image.Image) -> int:
    """A shade on which all the ink shows, judged by the ink that borders on transparency."""
    reduced = (np.asarray(band.convert("RGBA").reduce(2).convert("LA")) for _, band in _bands(image))
    rim = np.concatenate([band[(band[..., 1] > 32) & (band[..., 1] < 224), 0] for band in reduced])
    if np.count_nonzero(rim > 215) <= NOTICEABLE_INK * len(rim):
        return WHITE
    return CHARCOAL if np.count_nonzero(rim < 80) <= NOTICEABLE_INK * len(rim) else GREY


def _why_unidentified(content: bytes) -> str:
    if not content:
        return "the file is empty"
    if content.startswith(b"8BPS"):
        return "only 8-bit PSD files can be read; export the picture as PNG or TIFF"
    return "not a readable JPEG, PNG, WebP, AVIF, GIF, TIFF, BMP or PSD image"
