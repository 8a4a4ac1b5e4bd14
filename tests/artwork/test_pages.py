import io
import os
import zipfile

import cv2
import numpy as np
import pytest
from PIL import Image

from artwork.decoding import decode
from artwork.folders import files_under, printable
from artwork.pages import pages_in, pages_of
from tests.support.drawings import drawing, encoded, plain, scaled

FRAMES = [Image.fromarray(drawing(seed, 240, 320)) for seed in range(3)]


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def which_frame(page):
    seen = cv2.resize(decode(page.content), (240, 320), interpolation=cv2.INTER_AREA).astype(int)
    return np.argmin([np.abs(seen - np.array(frame)).mean() for frame in FRAMES])


def test_folders_come_in_natural_order_without_clutter(user):
    names = ["ch 2/1.png", "ch 2/2.png", "ch 2/10.png", "Ch 10/1.png"]
    for name in [*reversed(names), ".DS_Store", "ch 2/Thumbs.db", "__MACOSX/._1.png"]:
        user.write(name, b"x")
    (user.folder / "ch 2" / "loop").symlink_to(user.folder)
    assert files_under(user.folder) == [user.folder / name for name in names]


def test_a_name_that_is_not_unicode_can_be_shown(tmp_path):
    assert printable(tmp_path / os.fsdecode(b"caf\xe9.png")).endswith("caf\ufffd.png")


def test_archives_come_in_natural_order_and_may_hold_chapters():
    chapter = zipped(
        {"10.png": plain(2), "9.png": plain(1), "ComicInfo.xml": "", "notes.txt": "hello", "cut.png": "hello"}
    )
    pages = list(pages_of("book.zip", zipped({"第1話.cbz": chapter})))
    assert [page.name for page in pages] == [f"book.zip/第1話.cbz/{name}" for name in ("9.png", "10.png", "cut.png")]
    assert [page.content for page in pages] == [plain(1), plain(2), b""]
    assert "not a readable" in pages[2].error


@pytest.mark.parametrize("encoding", ["utf-8", "cp932"])
def test_archive_names_without_the_unicode_flag(encoding):
    name = "はじめての漫画/第一話のページ.png"
    spelled = name.encode(encoding)
    archive = zipped({"x" * len(spelled): plain(1)}).replace(b"x" * len(spelled), spelled)
    assert [page.name for page in pages_of("a.zip", archive)] == [f"a.zip/{name}"]


@pytest.mark.parametrize(
    ("kind", "options", "names"),
    [
        ("PDF", {}, ["page 1", "page 2", "page 3"]),
        ("TIFF", {}, ["page 1", "page 2", "page 3"]),
        ("GIF", {"duration": 2000}, ["0:00:00", "0:00:02", "0:00:04"]),
        ("WEBP", {"duration": 2000}, ["0:00:00", "0:00:02", "0:00:04"]),
    ],
)
def test_files_of_many_pages(kind, options, names):
    first, *rest = (frame.copy() for frame in FRAMES)
    pages = list(pages_of("file", encoded(first, kind, save_all=True, append_images=rest, **options)))
    assert [page.name for page in pages] == [f"{name} of file" for name in names]
    assert list(map(which_frame, pages)) == [0, 1, 2]


@pytest.mark.parametrize("name", ["clip.mp4", "clip.mkv"])
def test_video_gives_a_frame_every_two_seconds(tmp_path, name):
    writer = cv2.VideoWriter(str(tmp_path / name), cv2.VideoWriter.fourcc(*"mp4v"), 5, (120, 160))
    for number in range(30):
        writer.write(scaled(np.array(FRAMES[number // 10].convert("RGB")), 0.5))
    writer.release()
    for pages in (list(pages_in(tmp_path / name, name)), list(pages_of(name, (tmp_path / name).read_bytes()))):
        assert [page.name for page in pages] == [f"0:00:0{second} of {name}" for second in (0, 2, 4)]
        assert list(map(which_frame, pages)) == [0, 1, 2]


def bomb():
    archive = bytearray(zipped({"1.bmp": bytes(1000)}))
    size_at = archive.rindex(b"PK\1\2") + 24
    archive[size_at : size_at + 4] = (1_900_000_000).to_bytes(4, "little")
    return bytes(archive)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("art.kra", zipped({"mergedimage.png": plain(1)}), "Krita files can't be read; export"),
        ("art.CLIP", b"CSFCHUNK", "Clip Studio"),
        ("book.cbr", b"Rar!", "unpack it"),
        ("book.cbz", zipped({"1.png": plain(1)})[:60], "can't be opened"),
        ("book.cbz", zipped({}), "holds no pages"),
        ("book.cbz", bomb(), "would unpack to 1.9 GB"),
        ("a.zip", zipped({"b.zip": zipped({"c.zip": zipped({"1.png": plain(1)})})}), "nested only 2 deep"),
        ("book.pdf", b"%PDF-1.7 nothing", "can't be opened"),
        ("clip.mp4", b"\0\0\0\x18ftypisom" + bytes(100), "video is damaged"),
        ("list.mp4", b"#EXTM3U\nother.ts\n", "not a readable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_one_page_with_the_cause(name, content, cause):
    [page] = pages_of(name, content)
    assert cause in page.error
