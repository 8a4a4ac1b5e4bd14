"""Remembers the manifest of each evidence pack that was exported."""

from dataclasses import dataclass

from casebook.database import Database


@dataclass(frozen=True)
class Packs:
    db: Database

    def add(self, name: str, manifest_sha256: str) -> None:
        self.db.insert("packs", name=name, manifest_sha256=manifest_sha256)

    def manifest_of(self, name: str) -> str | None:
        sha256: str | None = self.db.value("SELECT manifest_sha256 FROM packs WHERE name = :name", name=name)
        return sha256
