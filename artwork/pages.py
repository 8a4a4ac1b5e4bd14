"""Finds the pages in images, archives, PDF documents and video, in reading order."""

import io
import os
import threading
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

import charset_normalizer
import pypdfium2
from PIL import Image, ImageSequence

from artwork import limits
from artwork.decoding import opened
from artwork.folders import in_reading_order
from artwork.frames import animation_frames, is_video, video_frames
from artwork.limits import UnreadableError

ARCHIVE_NOTES = (".txt", ".nfo", ".url", ".xml", ".json", ".sfv")
ADVICE = {
    **{
        suffix: f"{program} files can't be read; export the picture as PNG or TIFF"
        for program, suffixes in {
            "Clip Studio": ".clip .lip",
            "Krita": ".kra",
            "Procreate": ".procreate",
            "GIMP": ".xcf",
            "OpenRaster": ".ora",
            "SAI": ".sai .sai2",
            "MediBang and FireAlpaca": ".mdp",
            "Affinity": ".af .afphoto .afdesign",
            "Large Photoshop": ".psb",
            "Vector": ".svg .eps",
            "HEIF": ".heic .heif",
        }.items()
        for suffix in suffixes.split()
    },
    **dict.fromkeys((".cbr", ".rar", ".cb7", ".7z"), "only ZIP archives can be read; unpack it and name the folder"),
}
PDF_SHORT_SIDE, PDF_LONG_SIDE = 1_600, 60_000  # pixels; JPEG ends at 65,500
ZIP_UTF8_FLAG, ZIP_ENCRYPTED_FLAG = 0x800, 0x1
ZIP_NAME_ENCODINGS = ["utf_8", "cp932", "cp949", "gb18030", "cp437"]
READ_ERRORS = (OSError, EOFError, zipfile.BadZipFile, zlib.error, NotImplementedError, pypdfium2.PdfiumError)

_pdfium = threading.RLock()  # it is not thread-safe


@dataclass(frozen=True)
class Page:
    """One image file's bytes, or why there are none."""

    name: str  # such as "book.cbz/001.jpg" or "page 3 of book.pdf"
    content: bytes = b""
    error: str | None = None


def pages_in(file: Path, name: str) -> Iterator[Page]:
    return _pages(name, partial(_open, file), depth=0)


def pages_of(name: str, content: bytes) -> Iterator[Page]:
    return _pages(name, partial(io.BytesIO, content), depth=0)


def is_container(content: bytes) -> bool:
    return content.startswith((b"PK\3\4", b"%PDF")) or is_video(content)


def _open(file: Path) -> IO[bytes]:
    if file.is_fifo() or file.is_char_device():
        raise UnreadableError("not a regular file")
    return file.open("rb")


def _pages(path: str, open_file: Callable[[], IO[bytes]], depth: int) -> Iterator[Page]:
    try:
        with open_file() as file:
            yield from _split(path, file, depth)
    except UnreadableError as error:
        yield Page(path, error=str(error))
    except READ_ERRORS as error:
        yield Page(path, error=getattr(error, "strerror", None) or f"the file can't be opened ({error})")


def _split(path: str, file: IO[bytes], depth: int) -> Iterable[Page]:
    signature, suffix = file.read(16), PurePosixPath(path).suffix.lower()
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    if suffix in ADVICE and (suffix, signature[:2]) != (".cbr", b"PK"):  # many a CBR is a renamed ZIP
        raise UnreadableError(ADVICE[suffix])
    if signature.startswith(b"PK"):
        return _archive_pages(path, file, size, depth)
    if signature.startswith(b"%PDF"):
        return _pdf_pages(path, file)
    if is_video(signature):
        return (Page(f"{time} of {path}", frame) for time, frame in video_frames(file))
    limits.check_bytes(size)
    content = file.read()
    if signature.startswith((b"II", b"MM")):
        return _tiff_pages(path, content)
    return [Page(f"{time} of {path}", frame) for time, frame in animation_frames(content)] or [Page(path, content)]


def _archive_pages(path: str, file: IO[bytes], size: int, depth: int) -> Iterator[Page]:
    if depth >= limits.ARCHIVE_DEPTH:
        raise UnreadableError(f"archives can be nested only {limits.ARCHIVE_DEPTH} deep")
    with zipfile.ZipFile(file) as archive:
        entries = [entry for entry in archive.infolist() if not entry.is_dir()]
        limits.check_page_count(len(entries))
        limits.check_expansion(size, sum(entry.file_size for entry in entries))
        if any(entry.flag_bits & ZIP_ENCRYPTED_FLAG for entry in entries):
            raise UnreadableError("the archive has a password; unpack it and name the folder")
        named = in_reading_order(zip(entries, _entry_names(entries), strict=True))
        wanted = [(entry, name) for entry, name in named if not name.lower().endswith(ARCHIVE_NOTES)]
        if not wanted:
            raise UnreadableError("the archive holds no pages")
        for entry, name in wanted:
            yield from _pages(f"{path}/{name}", partial(_unpacked, archive, entry), depth + 1)


def _entry_names(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Windows and macOS write names in their own encoding and don't say which."""
    raw = [b"" if entry.flag_bits & ZIP_UTF8_FLAG else entry.orig_filename.encode("cp437") for entry in entries]
    guess = charset_normalizer.from_bytes(b" ".join(raw), cp_isolation=ZIP_NAME_ENCODINGS, threshold=1).best()
    encoding = guess.encoding if guess else "cp437"
    names = (name.decode(encoding, "replace") or entry.filename for name, entry in zip(raw, entries, strict=True))
    return [unicodedata.normalize("NFC", name).replace("\\", "/") for name in names]


def _unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> IO[bytes]:
    limits.check_bytes(entry.file_size)
    with archive.open(entry) as member:
        return io.BytesIO(member.read(entry.file_size))  # a size in the header bounds the read even if it lies


def _pdf_pages(path: str, file: IO[bytes]) -> Iterator[Page]:
    with _pdfium:
        document = pypdfium2.PdfDocument(file)
        count = len(document)
    try:
        limits.check_page_count(count)
        for number in range(count):
            yield from _pages(f"page {number + 1} of {path}", partial(_rendered, document, number), depth=0)
    finally:
        with _pdfium:
            document.close()


def _rendered(document: pypdfium2.PdfDocument, number: int) -> IO[bytes]:
    with _pdfium:
        page = document[number]
        short, long = sorted(page.get_size())
        bitmap = page.render(scale=min(PDF_SHORT_SIDE / short, PDF_LONG_SIDE / long))
        file = _saved(bitmap.to_pil(), "JPEG", quality=92)
        bitmap.close()
        page.close()
    return file


def _tiff_pages(path: str, content: bytes) -> Iterator[Page]:
    with opened(content) as image:
        count = getattr(image, "n_frames", 1)
        limits.check_page_count(count)
        if count == 1:
            yield Page(path, content)
            return
        for number, frame in enumerate(ImageSequence.Iterator(image), 1):
            limits.check_pixels(*frame.size)
            yield Page(
                f"page {number} of {path}", _saved(frame.copy(), "TIFF", compression="tiff_adobe_deflate").read()
            )


def _saved(image: Image.Image, kind: str, **options: str | int) -> IO[bytes]:
    file = io.BytesIO()
    image.save(file, kind, **options)
    file.seek(0)
    return file
