"""Lists the files in a folder in reading order, without what systems and apps leave beside them."""

import os
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import TypeVar

from natsort import natsort_keygen, ns

CLUTTER = {"thumbs.db", "desktop.ini", "__macosx", "comicinfo.xml", "@eadir"}

T = TypeVar("T")
_natural = natsort_keygen(alg=ns.PATH | ns.IGNORECASE)


def files_under(path: Path) -> list[Path]:
    """The file itself, or all that a folder holds. A folder that can't be listed stands for itself."""
    found: list[Path] = []
    visited = set()

    def unlistable(error: OSError) -> None:
        found.append(Path(error.filename))

    for folder, subfolders, names in os.walk(path, onerror=unlistable, followlinks=True):
        visited.add(Path(folder).resolve())
        subfolders[:] = [sub for sub in subfolders if _is_content(sub) and Path(folder, sub).resolve() not in visited]
        found += [Path(folder, name) for name in names if _is_content(name)]
    return sorted(found, key=_natural)


def in_reading_order(files: Iterable[tuple[T, str]]) -> list[tuple[T, str]]:
    """Files with the names that a browser or an archive gave them, treated as a folder's would be."""
    wanted = (file for file in files if all(map(_is_content, PurePosixPath(file[1]).parts)))
    return sorted(wanted, key=lambda file: _natural(file[1]))


def printable(path: Path) -> str:
    """The path as valid Unicode, whatever bytes the file system holds."""
    return os.fsencode(path).decode(errors="replace")


def _is_content(name: str) -> bool:
    return not name.startswith(".") and name.lower() not in CLUTTER
