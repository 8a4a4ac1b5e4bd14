"""Takedown notices: which findings each covers, and what came of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from casebook.database import Database
from casebook.errors import InkwatchError, NotFoundError
from casebook.records import Holder

OVERDUE_AFTER = timedelta(days=7)


class Law(StrEnum):
    DMCA = "dmca"
    DSA = "dsa"


class Step(StrEnum):
    """What a holder can record of a notice."""

    DRAFT = "draft"
    SENT = "sent"
    COUNTER_NOTICE = "counter_notice"


@dataclass(frozen=True)
class Notice:
    id: int
    holder: str
    site_url: str
    law: str
    text: str
    urls: list[str]
    drafted_at: datetime
    sent_at: datetime | None
    countered_at: datetime | None
    cases: list[int]
    removed: int  # of its cases
    reappeared: int  # since it was sent

    def state(self, now: datetime) -> str:
        if not self.sent_at:
            return "draft"
        if self.countered_at:
            return "counter_notice"
        if self.reappeared:
            return "reappeared"
        if self.removed == len(self.cases):
            return "removed"
        return "overdue" if now > self.sent_at + OVERDUE_AFTER else "sent"


@dataclass(repr=False, eq=False)
class Notices:
    db: Database

    def all(self, holder: Holder | None = None) -> list[Notice]:
        """The newest first."""
        return self.db.records(
            lambda cases, **columns: Notice(cases=sorted(map(int, cases.split(","))), **columns),
            """SELECT notices.id, holders.name AS holder, site_url, law, text, urls, drafted_at, sent_at, countered_at,
                group_concat(DISTINCT cases.id) AS cases,
                count(DISTINCT cases.id) FILTER (WHERE presence = 'removed') AS removed,
                count(DISTINCT cases.id) FILTER (WHERE presence = 'reappeared' AND presence_since > sent_at)
                    AS reappeared
            FROM notices JOIN holders ON holders.id = notices.holder_id JOIN noticed ON notice_id = notices.id
            JOIN findings ON findings.id = finding_id JOIN cases ON cases.id = case_id
            WHERE :holder IS NULL OR holders.id = :holder GROUP BY notices.id ORDER BY notices.id DESC""",
            holder=holder and holder.id,
        )

    def numbered(self, notice_id: int, holder: Holder | None = None) -> Notice:
        for notice in self.all(holder):
            if notice.id == notice_id:
                return notice
        raise NotFoundError(f"there is no notice {notice_id}; a draft is dropped when one of its verdicts changes")

    def covered(self, holder: Holder, law: Law) -> set[int]:
        """The findings for which a notice was sent under this law, and which did not come back after it."""
        sql = """SELECT finding_id FROM notices JOIN noticed ON notice_id = notices.id
            JOIN findings ON findings.id = finding_id JOIN cases ON cases.id = case_id
            WHERE notices.holder_id = :holder AND law = :law AND sent_at IS NOT NULL
                AND (countered_at IS NOT NULL OR presence != 'reappeared' OR presence_since < sent_at)"""
        return set(self.db.values(sql, holder=holder.id, law=law))

    def confirmed_by_site(self, holder: Holder) -> list[tuple[str, int]]:
        """Each site's URL, and how many of its cases have a confirmed finding and are still on show."""
        sql = """SELECT url, count(*) FROM cases JOIN sites ON sites.id = site_id
            WHERE holder_id = :holder AND status IN ('new', 'infringing') AND presence != 'removed'
                AND EXISTS (SELECT * FROM findings WHERE case_id = cases.id AND verdict = 'infringing')
            GROUP BY url ORDER BY url"""
        return [(url, count) for url, count in self.db.rows(sql, holder=holder.id)]

    def add_draft(self, holder: Holder, site_url: str, law: Law, findings: list[int], **contents: object) -> int:
        """It takes the place of an unsent one for the same site and law."""
        same = {"holder_id": holder.id, "site_url": site_url, "law": law}
        with self.db.transaction():
            self.db.run(
                """DELETE FROM notices
                WHERE (holder_id, site_url, law) = (:holder_id, :site_url, :law) AND sent_at IS NULL""",
                **same,
            )
            number = self.db.insert("notices", **same, **contents)
            self.db.run("INSERT INTO noticed SELECT :id, value FROM json_each(:ids)", id=number, ids=findings)
        return number

    def mark(self, notice: Notice, step: Step, now: datetime) -> None:
        if step == Step.COUNTER_NOTICE and not notice.sent_at:
            raise InkwatchError(f"notice {notice.id} is still a draft; mark it as sent first")
        sent_at = None if step == Step.DRAFT else notice.sent_at or now
        self.db.update("notices", notice.id, sent_at=sent_at, countered_at=now if step == Step.COUNTER_NOTICE else None)
