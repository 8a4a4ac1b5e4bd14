"""Mail that the server has not yet taken."""

from dataclasses import dataclass
from datetime import datetime

from casebook.database import Database
from casebook.records import Holder


@dataclass(frozen=True)
class Letter:
    id: int
    holder: str
    recipient: str  # the holder's address as it is now, so that correcting it frees the letter
    message: bytes
    attempts: int


@dataclass(frozen=True)
class Outbox:
    db: Database

    def add(self, holder: Holder, message: bytes, now: datetime) -> None:
        self.db.insert("outbox", holder_id=holder.id, message=message, due_at=now)

    def waiting(self, due_by: datetime | None = None) -> list[Letter]:
        return self.db.records(
            Letter,
            """SELECT outbox.id, name AS holder, email AS recipient, message, attempts
            FROM outbox JOIN holders ON holders.id = holder_id
            WHERE :due IS NULL OR due_at <= :due ORDER BY outbox.id""",
            due=due_by,
        )

    def sent(self, letter: Letter) -> None:
        self.db.run("DELETE FROM outbox WHERE id = :id", id=letter.id)

    def postpone(self, letter: Letter, error: str, until: datetime) -> None:
        self.db.update("outbox", letter.id, attempts=letter.attempts + 1, error=error, due_at=until)
