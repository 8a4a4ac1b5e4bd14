"""What keeps the daemon from part of its job. It is kept so that other processes, and the digest, can say so."""

from dataclasses import dataclass

from casebook.database import Database

MODEL, DISK, CLUSTER = "model", "disk", "cluster"


@dataclass(repr=False, eq=False)
class Troubles:
    db: Database

    def all(self) -> dict[str, str]:
        return dict(map(tuple, self.db.rows("SELECT subject, detail FROM troubles ORDER BY subject")))

    def note(self, subject: str, detail: str | None) -> None:
        """No detail means that it is over."""
        if self.all().get(subject) == detail:
            return
        if detail:
            self.db.run("REPLACE INTO troubles VALUES (:subject, :detail)", subject=subject, detail=detail)
        else:
            self.db.run("DELETE FROM troubles WHERE subject = :subject", subject=subject)
