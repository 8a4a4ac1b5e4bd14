"""Reads cases whole, and records what people decide and have been told about them."""

import sqlite3
from collections import defaultdict
from dataclasses import dataclass, fields
from typing import Any

from casebook.database import Database
from casebook.errors import InkwatchError
from casebook.matches import match_from
from casebook.records import Capture, Case, Finding, Holder, Kind, Match, Presence, Sighting, Verdict
from casebook.works import Works

_UNTOLD = """EXISTS (SELECT * FROM findings WHERE case_id = cases.id AND coalesce(verdict, 'infringing') = 'infringing'
    AND (NOT told OR presence != told_presence))"""


@dataclass(frozen=True)
class Cases:
    db: Database
    works: Works

    def all(self, holder: Holder | None = None) -> list[Case]:
        return self._where(":holder IS NULL OR cases.holder_id = :holder", holder=holder and holder.id)

    def numbered(self, case_id: int) -> Case:
        if cases := self._where("cases.id = :id", id=case_id):
            return cases[0]
        raise InkwatchError(f"there is no case {case_id}; `inkwatch cases list` gives the numbers")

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

    def decide(self, findings: list[Finding], verdict: Verdict | None) -> None:
        """A verdict of "not mine" also settles the unreviewed findings of the same picture and work elsewhere."""
        with self.db.transaction():
            changed = self.db.values(
                """UPDATE findings SET verdict = :verdict WHERE id IN (SELECT value FROM json_each(:ids))
                    OR (:verdict = 'not_mine' AND verdict IS NULL AND id IN (
                        SELECT other.finding_id FROM sightings JOIN sightings other USING (match_id)
                        WHERE sightings.finding_id IN (SELECT value FROM json_each(:ids))))
                RETURNING case_id""",
                verdict=verdict,
                ids=[finding.id for finding in findings],
            )
            sql = "UPDATE cases SET revision = revision + 1 WHERE id IN (SELECT value FROM json_each(:ids))"
            self.db.run(sql, ids=changed)

    def _where(self, condition: str, **parameters: Any) -> list[Case]:
        cases = self.db.rows(
            f"""SELECT cases.id, holders.name AS holder, sites.url AS site_url, series.title AS series, kind, page_url,
                cases.title, opened_at, presence, presence_since, told_presence, revision
            FROM cases JOIN holders ON holders.id = cases.holder_id JOIN sites ON sites.id = site_id
            LEFT JOIN series ON series.id = series_id WHERE {condition} ORDER BY cases.id""",
            **parameters,
        )
        findings = self._findings([case["id"] for case in cases])
        return [_case(findings=findings[case["id"]], **case) for case in cases]

    def _findings(self, case_ids: list[int]) -> dict[int, list[Finding]]:
        rows = self.db.rows(
            """SELECT matches.*, case_id, finding_id, verdict, told, page_url, url, redirects, address, status, headers,
                fetched_at, EXISTS (SELECT * FROM live_sightings live WHERE live.id = sightings.id) AS live, (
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


def _sighting(row: sqlite3.Row) -> Sighting:
    match, capture = ({field.name: row[field.name] for field in fields(record)} for record in (Match, Capture))
    return Sighting(match_from(**match), Capture(**capture), row["page_url"], bool(row["live"]))
