import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from artwork.decoding import decode
from artwork.limits import UnreadableError
from tests.support.drawings import drawing, encoded

ART = drawing(1, 120, 160)
PAGE = Image.fromarray(ART)


def psd(grey, depth=8):
    header = b"8BPS" + struct.pack(">H6xHIIHH", 1, 1, *grey.shape, depth, 1)
    return header + bytes(14) + grey.tobytes()


def png_header(width, height):
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
        + chunk(b"IDAT", b"")
    )


def ink(shade):
    return np.dstack([np.full_like(ART, shade)] * 3 + [255 - ART])


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return encoded(PAGE.transpose(Image.Transpose.ROTATE_90), "JPEG", quality=95, exif=exif)


FILES = {
    **{kind: encoded(PAGE.convert("RGB"), kind, quality=95) for kind in ("JPEG", "WEBP", "AVIF")},
    **{kind: encoded(PAGE, kind) for kind in ("PNG", "GIF", "TIFF", "BMP")},
    "PSD": psd(ART),
    "CMYK JPEG": encoded(PAGE.convert("CMYK"), "JPEG", quality=95),
    "CMYK TIFF": encoded(PAGE.convert("CMYK"), "TIFF"),
    "16-bit PNG": encoded(ART.astype(np.uint16) * 257),
    "16-bit big-endian TIFF": encoded((ART.astype(np.uint16) * 257).astype(">u2"), "TIFF"),
    "float TIFF": encoded(ART.astype(np.float32) / 255, "TIFF"),
    "black ink on nothing": encoded(ink(0)),
    "EXIF-rotated": turned(),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("mode", ["L", "RGB"])
def test_every_form_gives_the_same_picture(name, mode):
    pixels = decode(FILES[name], mode)
    assert np.abs(np.atleast_3d(pixels).astype(int) - ART[..., None]).mean() < 4


def test_white_ink_on_nothing_shows():
    assert np.corrcoef(decode(encoded(ink(255))).ravel(), ART.ravel())[0, 1] < -0.99


def test_black_and_white_ink_both_show():
    pixels = decode(encoded(np.hstack([ink(0), ink(255)])))
    assert min(pixels[:, :120].std(), pixels[:, 120:].std()) > 0.4 * ART.std()


def test_a_strip_of_many_bands_is_whole():
    strip = np.tile(ART, (300, 1))
    assert np.array_equal(decode(encoded(strip, compress_level=1)), strip)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<html>", "not a readable"),
        (FILES["JPEG"][:2000], "damaged or incomplete"),
        (psd(ART, depth=16), "export the picture"),
        (png_header(16_000, 16_000), "limit of 250 megapixels"),
        (png_header(1_000, 700_000), "limit of 600 megapixels"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_its_cause(content, cause):
    with pytest.raises(UnreadableError, match=cause):
        decode(content)


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(st.sampled_from(sorted(FILES)), st.integers(0, 400), st.binary(min_size=1, max_size=1))
def test_damage_is_either_harmless_or_named(name, at, byte):
    try:
        assert decode(FILES[name][:at] + byte + FILES[name][at + 1 :]).dtype == np.uint8
    except UnreadableError as error:
        assert str(error)
