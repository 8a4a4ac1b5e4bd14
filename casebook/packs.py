"""Remembers a hash of each evidence pack that was exported."""

from dataclasses import dataclass

from casebook.database import Database


@dataclass(repr=False, eq=False)
class Packs:
    db: Database

    def add(self, name: str, seal: str) -> None:
        self.db.insert("packs", name=name, seal=seal)

    def seal_of(self, name: str) -> str | None:
        sha256: str | None = self.db.value("SELECT seal FROM packs WHERE name = :name", name=name)
        return sha256
