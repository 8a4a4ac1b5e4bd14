"""Copies a home to a folder while it is in use, and back. Indexes and reports are left out, as they are made again."""

import shutil
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from artwork.atomic import replacing
from artwork.limits import UnreadableError
from casebook.database import Database
from casebook.errors import InkwatchError
from casebook.files import FileStore
from casebook.home import DATABASE_NAME, SETTINGS_NAME, Home, lay_out
from casebook.intakes import Intakes
from casebook.sweeping import Sweeping

SNAPSHOT_NAME = "backup.sqlite"  # not a home's name, so that nobody runs a daemon in their backup
MARK_NAME = "inkwatch-backup"


@dataclass(frozen=True)
class Copied:
    files: int
    lost: list[str]  # works or evidence that were missing or damaged


def back_up(home: Home, folder: Path) -> Copied:
    """An earlier backup in the folder is brought up to date, and stays whole until that is done."""
    if folder.exists() and any(folder.iterdir()) and not (folder / MARK_NAME).exists():
        raise InkwatchError(f"{folder} is neither empty nor an earlier backup")
    if (folder / MARK_NAME).exists() and (folder / MARK_NAME).read_text() not in ("", str(home.folder.resolve())):
        raise InkwatchError(f"{folder} holds the backup of another home; name a new folder")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.chmod(0o700)
    (folder / MARK_NAME).write_text(str(home.folder.resolve()))
    with replacing(folder / SNAPSHOT_NAME) as draft:
        home.db.copy_to(draft)
        copied, wanted = _copy_files(draft, home.folder, folder)
    for file in [*folder.glob("files/*/*"), *folder.glob("uploads/*")]:
        if file.name not in wanted:
            file.unlink()
    return copied


def restore(backup: Path, folder: Path) -> Copied:
    """Into a new home. It becomes one only when all is there, so a restore that was cut off can be run again."""
    if not (backup / SNAPSHOT_NAME).exists():
        raise InkwatchError(f"{backup} holds no finished backup")
    if (folder / DATABASE_NAME).exists():
        raise InkwatchError(f"{folder} is already a home; name a new one with --home, or move that one away first")
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(folder / DATABASE_NAME) as draft:
        shutil.copyfile(backup / SNAPSHOT_NAME, draft)
        with closing(Database(draft)) as db:
            if faults := db.faults():
                raise InkwatchError(f"the backup's database is damaged: {faults[0]}")
            db.run("UPDATE cases SET reported_revision = 0")
            db.rows("PRAGMA journal_mode = WAL")
        lay_out(folder)
        draft.chmod(0o600)
        return _copy_files(draft, backup, folder)[0]


def _copy_files(database: Path, source: Path, target: Path) -> tuple[Copied, set[str]]:
    """All that the database refers to, and the names of those files."""
    stores = FileStore(source / "files"), FileStore(target / "files")
    with closing(Database(database)) as db:
        sweeping = Sweeping(db, stores[0])
        wanted, irreplaceable = sweeping.referenced(), sweeping.irreplaceable()
        uploads = [path for path, _ in Intakes(db).files_left() if not path.is_absolute()]
    missing = set(_not_copied(wanted, *stores))
    for path in filter(lambda path: (source / path).exists(), (Path(SETTINGS_NAME), *uploads)):
        with replacing(target / path) as draft:
            shutil.copy(source / path, draft)
    return Copied(len(wanted - missing), sorted(missing & irreplaceable)), wanted | {path.name for path in uploads}


def _not_copied(wanted: set[str], source: FileStore, target: FileStore) -> Iterable[str]:
    for sha256 in wanted:
        if not target.is_whole(sha256):
            try:
                target.secure(target.put(source.read(sha256), sha256))
            except UnreadableError:
                yield sha256
