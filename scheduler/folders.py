"""Watched folders, whose new files are queued for enrolment."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from artwork.folders import files_under, printable
from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.folders import Folder
from casebook.home import Home
from casebook.works import Shelf

SETTLED_SECONDS = 10  # a file that changed more recently may still be being written


def watch_folder(home: Home, shelf: Shelf, path: Path) -> Path:
    path = path.expanduser().resolve()
    if not path.is_dir():
        raise InkwatchError(f"{path} is not a folder on the machine that runs Inkwatch")
    if path.is_relative_to(home.folder.resolve()) or home.folder.resolve().is_relative_to(path):
        raise InkwatchError(f"{path} overlaps with Inkwatch's own home, which holds crawled images")
    home.folders.add(shelf, path)
    return path


def scan_folders(home: Home) -> None:
    for folder in home.folders.all():
        if not Path(folder.path).is_dir():
            home.folders.note(folder, folder.seen, f"The watched folder {folder.path} is not there.")
            continue
        fresh = dict(_fresh_files(folder))
        with home.db.transaction():
            home.folders.note(folder, folder.seen | {printable(file): mark for file, mark in fresh.items()}, None)
            if fresh:
                top = Path(folder.path).parent
                shelf = Shelf(home.holders.numbered(folder.holder_id), folder.series_id, None, folder.unpublished)
                named = [(file, normalize("NFC", printable(file.relative_to(top)))) for file in fresh]
                home.intakes.add(shelf, named, utc_now())


def _fresh_files(folder: Folder) -> Iterator[tuple[Path, list[int]]]:
    for file in files_under(Path(folder.path)):
        with suppress(FileNotFoundError):
            stat = file.stat()
            mark = [stat.st_size, stat.st_mtime_ns]
            if folder.seen.get(printable(file)) != mark and abs(time.time() - stat.st_mtime) > SETTLED_SECONDS:
                yield file, mark
