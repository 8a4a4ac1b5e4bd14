"""Reads cases whole, and records what people note and have been told about them."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, fields
from typing import Any

from casebook.database import Database
from casebook.errors import NotFoundError
from casebook.matches import match_from
from casebook.records import Capture, Case, Finding, Holder, Kind, Match, Presence, Sighting, Verdict, Work
from casebook.works import Works

BATCH = 200
_UNTOLD = """EXISTS (SELECT * FROM findings WHERE case_id = cases.id AND coalesce(verdict, 'infringing') = 'infringing'
    AND (NOT told OR presence != told_presence))"""


@dataclass(repr=False, eq=False)
class Cases:
    db: Database
    works: Works

    def all(self, holder: Holder | None = None) -> list[Case]:
        return self._where(":holder IS NULL OR cases.holder_id = :holder", holder=holder and holder.id)

    def each(self, ids: list[int]) -> Iterator[Case]:
        """In the order of their numbers, and never all in memory."""
        ids = sorted(ids)
        for start in range(0, len(ids), BATCH):
            yield from self._where("cases.id IN (SELECT value FROM json_each(:ids))", ids=ids[start : start + BATCH])

    def numbered(self, case_id: int, holder: Holder | None = None) -> Case:
        for case in self.each([case_id]):
            if not holder or case.holder_id == holder.id:
                return case
        raise NotFoundError(f"there is no case {case_id}")

    def unreviewed_of(self, work: Work) -> list[Finding]:
        cases = self._where(
            "cases.id IN (SELECT case_id FROM findings WHERE work_id = :id AND verdict IS NULL)", id=work.id
        )
        return [each for case in cases for each in case.findings if each.work.id == work.id and not each.verdict]

    def untold(self, holder: Holder) -> list[Case]:
        return self._where(f"cases.holder_id = :holder AND ({_UNTOLD})", holder=holder.id)

    def unreported(self, most: int) -> list[Case]:
        return self._where(
            "cases.id IN (SELECT id FROM cases WHERE reported_revision < revision LIMIT :most)", most=most
        )

    def note_reported(self, case: Case) -> None:
        self.db.update("cases", case.id, reported_revision=case.revision)

    def note_told(self, case: Case) -> None:
        self.db.update("cases", case.id, told_presence=case.presence)
        for finding in case.findings:
            self.db.update("findings", finding.id, told=True)

    def set_note(self, case: Case, note: str) -> None:
        self.db.update("cases", case.id, note=note.strip())

    def alerts_due(self) -> list[Case]:
        return self._where("alert_due")

    def note_alerted(self, case: Case) -> None:
        self.db.update("cases", case.id, alert_due=False)

    def sighted(self, holder: Holder, sighting_id: int) -> tuple[Work, Match]:
        sql = """SELECT matches.*, NULL AS character FROM sightings JOIN matches ON matches.id = match_id
            WHERE sightings.id = :id"""
        for row in self.db.rows(sql, id=sighting_id):
            with suppress(NotFoundError):
                return self.works.numbered(holder, row["work_id"]), match_from(**_columns(row, Match))
        raise NotFoundError("there is no such picture")

    def _where(self, condition: str, **parameters: Any) -> list[Case]:
        cases = self.db.rows(
            f"""SELECT cases.id, cases.holder_id, holders.name AS holder, site_id, sites.url AS site_url,
                series.title AS series, kind, page_url, cases.title, opened_at, status, note, presence, presence_since,
                told_presence, revision
            FROM cases JOIN holders ON holders.id = cases.holder_id JOIN sites ON sites.id = site_id
            LEFT JOIN series ON series.id = series_id WHERE {condition} ORDER BY cases.id""",
            **parameters,
        )
        findings = self._findings([case["id"] for case in cases])
        return [_case(findings=findings[case["id"]], **case) for case in cases]

    def _findings(self, case_ids: list[int]) -> dict[int, list[Finding]]:
        rows = self.db.rows(
            """SELECT matches.*, sightings.id AS sighting_id, case_id, finding_id, verdict, told, page_url,
                url, redirects, address, status, headers, fetched_at,
                EXISTS (SELECT * FROM live_sightings live WHERE live.id = sightings.id) AS live, (
                SELECT coalesce(name, 'Character ' || characters.id) FROM faces
                JOIN characters ON characters.id = character_id WHERE faces.id = face_id) AS character
            FROM findings JOIN sightings ON finding_id = findings.id JOIN matches ON matches.id = match_id
            JOIN captures ON captures.id = capture_id
            WHERE case_id IN (SELECT value FROM json_each(:ids)) ORDER BY page_id, position, sightings.id""",
            ids=case_ids,
        )
        works = self.works.by_id([row["work_id"] for row in rows])
        by_case: dict[int, dict[int, Finding]] = defaultdict(dict)
        for row in rows:
            verdict = row["verdict"] and Verdict(row["verdict"])
            finding = Finding(row["finding_id"], works[row["work_id"]], verdict, row["told"], [])
            by_case[row["case_id"]].setdefault(finding.id, finding).sightings.append(_sighting(row))
        return {case: sorted(found.values(), key=lambda finding: finding.work.id) for case, found in by_case.items()}


def _case(kind: str, presence: str, told_presence: str, **columns: Any) -> Case:
    return Case(kind=Kind(kind), presence=Presence(presence), told_presence=Presence(told_presence), **columns)


def _columns(row: sqlite3.Row, record: type[Match | Capture]) -> dict[str, Any]:
    return {field.name: row[field.name] for field in fields(record)}


def _sighting(row: sqlite3.Row) -> Sighting:
    match, capture = match_from(**_columns(row, Match)), Capture(**_columns(row, Capture))
    return Sighting(row["sighting_id"], match, capture, row["page_url"], bool(row["live"]))
