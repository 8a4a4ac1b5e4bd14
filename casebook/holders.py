"""Rights holders, and the places where their works belong."""

import unicodedata
from dataclasses import asdict, dataclass
from datetime import datetime

from casebook.database import Database
from casebook.errors import InkwatchError, NotFoundError
from casebook.records import Holder

DIGEST_HOUR = 8
_SELECT = """
    SELECT id, name, email, timezone, digest_hour, newest_work, digest_considered_at, digest_written_at FROM holders"""


def tidy(name: str) -> str:
    """A name without stray white space, in one Unicode form."""
    if not name.split():
        raise InkwatchError("a name can't be empty")
    return unicodedata.normalize("NFC", " ".join(name.split()))


def key_of(name: str) -> str:
    """Names that differ only in how they were typed share a key."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold()


@dataclass(frozen=True)
class Particulars:
    """What a notice says of the holder."""

    legal_name: str
    signatory: str
    address: str
    phone: str


@dataclass(repr=False, eq=False)
class Holders:
    db: Database

    def all(self) -> list[Holder]:
        return self.db.records(Holder, f"{_SELECT} ORDER BY id")

    def find(self, name: str) -> Holder | None:
        return next(iter(self.db.records(Holder, f"{_SELECT} WHERE name_key = :key", key=key_of(name))), None)

    def named(self, name: str) -> Holder:
        if holder := self.find(name):
            return holder
        known = ", ".join(holder.name for holder in self.all()) or "none yet"
        raise InkwatchError(f"there is no holder named {name} (holders: {known})")

    def numbered(self, holder_id: int) -> Holder:
        for holder in self.db.records(Holder, f"{_SELECT} WHERE id = :id", id=holder_id):
            return holder
        raise NotFoundError("there is no such holder")

    def ensure(self, name: str, timezone: str, now: datetime) -> bool:
        """Returns whether the holder is new."""
        added = self.db.run(
            """INSERT INTO holders (name, name_key, timezone, digest_hour, digest_considered_at, digest_written_at)
            SELECT :name, :key, :timezone, :hour, :now, :now WHERE :key NOT IN (SELECT name_key FROM holders)""",
            name=tidy(name),
            key=key_of(name),
            timezone=timezone,
            hour=DIGEST_HOUR,
            now=now,
        )
        return added > 0

    def set_mail(self, holder: Holder, email: str | None, timezone: str | None, hour: int | None) -> None:
        """Changes what is given."""
        self.db.update(
            "holders",
            holder.id,
            email=email or holder.email,
            timezone=timezone or holder.timezone,
            digest_hour=holder.digest_hour if hour is None else hour,
        )

    def particulars(self, holder: Holder) -> Particulars:
        sql = "SELECT legal_name, signatory, address, phone FROM holders WHERE id = :id"
        return self.db.records(Particulars, sql, id=holder.id)[0]

    def set_particulars(self, holder: Holder, **typed: str | None) -> None:
        """Changes what is given."""
        changes = {name: " ".join(text.split()) for name, text in typed.items() if text is not None}
        self.db.update("holders", holder.id, **asdict(self.particulars(holder)) | changes)

    def alert_urls(self, holder: Holder) -> list[str]:
        return list(self.db.value("SELECT alert_urls FROM holders WHERE id = :id", id=holder.id))

    def set_alert_urls(self, holder: Holder, urls: list[str]) -> None:
        """Alerts that wait for a URL that is given up are dropped; the digest tells of their cases."""
        with self.db.transaction():
            self.db.run(
                "DELETE FROM outbox WHERE holder_id = :id AND recipient IN (SELECT value FROM json_each(:dropped))",
                id=holder.id,
                dropped=[url for url in self.alert_urls(holder) if url not in urls],
            )
            self.db.update("holders", holder.id, alert_urls=urls)

    def note_digest(self, holder: Holder, now: datetime, written: bool) -> None:
        written_at = now if written else holder.digest_written_at
        self.db.update("holders", holder.id, digest_considered_at=now, digest_written_at=written_at)

    def remove(self, holder: Holder) -> None:
        self.db.run("DELETE FROM holders WHERE id = :id", id=holder.id)

    def add_own_place(self, holder: Holder, url: str) -> None:
        self.db.run("INSERT OR IGNORE INTO own_places VALUES (:id, :url)", id=holder.id, url=url)

    def remove_own_place(self, holder: Holder, url: str) -> None:
        if not self.db.run("DELETE FROM own_places WHERE holder_id = :id AND url = :url", id=holder.id, url=url):
            raise InkwatchError(f"{url} is not among {holder.name}'s own sites")

    def own_places(self, holder_id: int) -> list[str]:
        return self.db.values("SELECT url FROM own_places WHERE holder_id = :id ORDER BY url", id=holder_id)
