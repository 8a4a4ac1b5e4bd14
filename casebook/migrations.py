"""Brings a database to the current schema. A released migration never changes: add one, and raise `SCHEMA_VERSION`."""

import sqlite3
from pathlib import Path

from sqlite_utils import Database, Migrations

SCRIPTS = Path(__file__).parent / "schema"

migrations = Migrations("casebook")


@migrations()
def first_schema(db: Database) -> None:
    db.executescript((SCRIPTS / "1.sql").read_text())


def migrate(connection: sqlite3.Connection) -> None:
    db = Database(connection, execute_plugins=False, recursive_triggers=False)
    migrations.apply(db)
    db.execute(f"PRAGMA user_version = {len(migrations.applied(db))}")
