"""Mail and alerts that no server has taken yet."""

from dataclasses import dataclass, field
from datetime import datetime

from casebook.database import Database
from casebook.records import Holder


@dataclass(frozen=True)
class Letter:
    id: int
    holder: str | None
    recipient: str = field(repr=False)  # by default the holder's present address, so correcting it frees the letter
    attempts: int
    due_at: datetime
    error: str | None

    @property
    def is_for_apprise(self) -> bool:
        return "://" in self.recipient


@dataclass(repr=False, eq=False)
class Outbox:
    db: Database

    def add(self, holder: Holder | None, message: bytes, now: datetime, recipient: str | None = None) -> None:
        self.db.insert("outbox", holder_id=holder and holder.id, recipient=recipient, message=message, due_at=now)

    def waiting(self) -> list[Letter]:
        """Without their messages, which may be large."""
        return self.db.records(
            Letter,
            """SELECT outbox.id, name AS holder, coalesce(recipient, email) AS recipient, attempts, due_at, error
            FROM outbox LEFT JOIN holders ON holders.id = holder_id ORDER BY outbox.id""",
        )

    def message(self, letter: Letter) -> bytes | None:
        """None if the letter has been withdrawn since it was listed."""
        message: bytes | None = self.db.value("SELECT message FROM outbox WHERE id = :id", id=letter.id)
        return message

    def sent(self, letter: Letter) -> None:
        self.db.run("DELETE FROM outbox WHERE id = :id", id=letter.id)

    def postpone(self, letter: Letter, error: str, until: datetime) -> None:
        self.db.update("outbox", letter.id, attempts=letter.attempts + 1, error=error, due_at=until)
