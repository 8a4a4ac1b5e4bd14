"""Gives verdicts, carries them to other sightings of the same picture, and takes them back."""

from dataclasses import dataclass

from casebook.database import Database
from casebook.errors import InkwatchError
from casebook.records import Finding, Holder, Verdict

SAME_PICTURE = 30  # of a fingerprint's 256 bits; unrelated pictures differ in about half
UNDOABLE = 100  # decisions kept for each holder

# Unreviewed findings, each with the verdict on a finding of the same work and pictures.
# "Not mine" holds everywhere; "licensed" and "fair use" only for that site and seller. An accusation is never carried.
_CARRIED = f"""
    SELECT heir.id, decided.verdict FROM findings decided
    JOIN findings heir ON heir.work_id = decided.work_id AND heir.verdict IS NULL
    JOIN cases here ON here.id = decided.case_id JOIN cases there ON there.id = heir.case_id AND there.kind = here.kind
    WHERE decided.verdict IN ('not_mine', 'licensed', 'fair_use') AND {{wanted}}
        AND (decided.verdict = 'not_mine' OR (here.site_id, here.seller) = (there.site_id, there.seller))
        AND NOT EXISTS (
            SELECT * FROM matches seen WHERE id IN (SELECT match_id FROM sightings WHERE finding_id = heir.id)
            AND NOT EXISTS (
                SELECT * FROM matches known WHERE id IN (SELECT match_id FROM sightings WHERE finding_id = decided.id)
                AND (known.picture_sha256 = seen.picture_sha256
                    OR bits_apart(known.fingerprint, seen.fingerprint) <= {SAME_PICTURE})))"""


@dataclass(repr=False, eq=False)
class Verdicts:
    db: Database

    def decide(self, findings: list[Finding], verdict: Verdict | None) -> int | None:
        """The findings are one holder's. Returns the number of the decision, unless there are none."""
        if not findings:
            return None
        holder_id, ids = findings[0].work.holder_id, [finding.id for finding in findings]
        with self.db.transaction():
            sql = "SELECT id, verdict FROM findings WHERE id IN (SELECT value FROM json_each(:ids))"
            earlier = dict(map(tuple, self.db.rows(sql, ids=ids)))
            self._set(ids, verdict)
            heirs = self.db.values(_CARRIED.format(wanted="decided.id IN (SELECT value FROM json_each(:ids))"), ids=ids)
            self._set(heirs, verdict)
            self.db.run(
                """DELETE FROM decisions WHERE id IN (
                    SELECT id FROM decisions WHERE holder_id = :id ORDER BY id DESC LIMIT -1 OFFSET :kept)""",
                id=holder_id,
                kept=UNDOABLE - 1,
            )
            changes = list((dict.fromkeys(heirs) | earlier).items())
            return self.db.insert("decisions", holder_id=holder_id, verdict=verdict, earlier=changes)

    def inherit(self, finding_id: int) -> None:
        if rows := self.db.rows(f"{_CARRIED.format(wanted='heir.id = :id')} LIMIT 1", id=finding_id):
            self._set([finding_id], rows[0]["verdict"])

    def undo(self, holder: Holder, decision_id: int | None = None) -> list[int]:
        """By default the holder's last decision. Findings decided otherwise since are left. Returns the cases."""
        with self.db.transaction():
            rows = self.db.rows(
                """DELETE FROM decisions WHERE id = (
                    SELECT max(id) FROM decisions WHERE holder_id = :holder AND coalesce(id = :id, TRUE))
                RETURNING verdict, earlier""",
                holder=holder.id,
                id=decision_id,
            )
            if not rows:
                raise InkwatchError("there is no verdict to undo")
            restored = self.db.values(
                """UPDATE findings SET verdict = json_extract(value, '$[1]') FROM json_each(:earlier)
                WHERE findings.id = json_extract(value, '$[0]') AND verdict IS :verdict RETURNING case_id""",
                **rows[0],
            )
        return sorted(set(restored))

    def _set(self, ids: list[int], verdict: Verdict | None) -> None:
        sql = "UPDATE findings SET verdict = :verdict WHERE id IN (SELECT value FROM json_each(:ids))"
        self.db.run(sql, verdict=verdict, ids=ids)
