"""The SQLite connection: how it is opened, how values are converted, and how transactions run."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from casebook.errors import InkwatchError

SCHEMA_VERSION = 1
BUSY_SECONDS = 60

T = TypeVar("T")

sqlite3.register_adapter(datetime, lambda moment: moment.astimezone(UTC).isoformat(timespec="microseconds"))
sqlite3.register_adapter(list, json.dumps)
sqlite3.register_adapter(dict, json.dumps)
sqlite3.register_converter("MOMENT_TEXT", lambda text: datetime.fromisoformat(text.decode()))
sqlite3.register_converter("JSON_TEXT", json.loads)
sqlite3.register_converter("BOOLEAN", lambda text: text != b"0")


def utc_now() -> datetime:
    return datetime.now(UTC)


def _bits_apart(one: str, other: str) -> int | None:
    return (int(one, 16) ^ int(other, 16)).bit_count() if one and other else None


class Database:
    """Statements take named parameters. A list becomes JSON, for `IN (SELECT value FROM json_each(:ids))`."""

    def __init__(self, path: Path) -> None:
        self._connection = sqlite3.connect(path, BUSY_SECONDS, sqlite3.PARSE_DECLTYPES, isolation_level=None)
        version = self.value("PRAGMA user_version")
        if version > SCHEMA_VERSION:
            self.close()
            raise InkwatchError(f"{path} was written by a newer Inkwatch; upgrade to open it")
        if version < SCHEMA_VERSION:
            self._upgrade(path)
        self._connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL")
        self._connection.row_factory = sqlite3.Row
        self._connection.create_function("bits_apart", 2, _bits_apart, deterministic=True)

    def _upgrade(self, path: Path) -> None:
        # Imported here because sqlite-utils loads NumPy, which would triple the time of a listing.
        from filelock import FileLock

        from casebook.migrations import migrate

        with FileLock(path.with_suffix(".lock")):
            self.run("PRAGMA journal_mode = WAL")
            migrate(self._connection)

    def close(self) -> None:
        self._connection.close()

    def copy_to(self, path: Path) -> None:
        """As of one moment, while others go on writing."""
        self.run("VACUUM INTO :path", path=str(path))

    def faults(self) -> list[str]:
        damage = [line for line in self.values("PRAGMA integrity_check") if line != "ok"]
        return damage + [f"a row of {table} refers to nothing" for table in self.values("PRAGMA foreign_key_check")]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Takes the write lock at once, since a reader that turns writer fails without waiting. Nesting joins."""
        if self._connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        with self._connection:
            yield

    def run(self, sql: str, /, **parameters: Any) -> int:
        """Returns the number of rows changed."""
        return self._connection.execute(sql, parameters).rowcount

    def rows(self, sql: str, /, **parameters: Any) -> list[sqlite3.Row]:
        return self._connection.execute(sql, parameters).fetchall()

    def records(self, make: Callable[..., T], sql: str, /, **parameters: Any) -> list[T]:
        return [make(**row) for row in self.rows(sql, **parameters)]

    def values(self, sql: str, /, **parameters: Any) -> list[Any]:
        return [row[0] for row in self.rows(sql, **parameters)]

    def value(self, sql: str, /, **parameters: Any) -> Any:
        """The first column of the first row, or None."""
        return next(iter(self.values(sql, **parameters)), None)

    def insert(self, table: str, /, **columns: Any) -> int:
        sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES (:{', :'.join(columns)})"
        return self._connection.execute(sql, columns).lastrowid or 0

    def update(self, table: str, row_id: int, /, **columns: Any) -> None:
        assignments = ", ".join(f"{name} = :{name}" for name in columns)
        self.run(f"UPDATE {table} SET {assignments} WHERE id = :row_id", row_id=row_id, **columns)
