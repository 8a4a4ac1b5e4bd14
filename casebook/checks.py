"""The queue of images to check, and the matches that checks found."""

from dataclasses import dataclass, field
from typing import Any

from artwork.geometry import Box
from casebook.database import Database
from casebook.files import FileStore
from casebook.records import Holder, Kind, Match

SAME_REGION = 0.8  # share of a box that lies in one already matched with the same work

_DUE = "checks JOIN holders ON holders.id = holder_id AND checks.newest_work < holders.newest_work"


@dataclass(frozen=True)
class Job:
    """One file, or neighbouring slices, for all the holders who wait for it."""

    subject: str
    seen: dict[int, int]  # for each holder, the newest work that it was already compared with

    @property
    def files(self) -> list[str]:
        return self.subject.split()


@dataclass(frozen=True)
class Checked:
    job: Job
    reached: dict[int, int]  # for each holder, the newest work that it has now been compared with
    method_version: str
    matches: list[Match] = field(default_factory=list)
    pictures: list[bytes] = field(default_factory=list)  # the matched pages of an archive, PDF or video
    error: str | None = None


def match_from(box: list[int], work_box: list[int], transform: list[float], kind: str, **columns: Any) -> Match:
    return Match(box=Box(*box), work_box=Box(*work_box), transform=tuple(transform), kind=Kind(kind), **columns)


@dataclass(frozen=True)
class Checks:
    db: Database
    files: FileStore

    def enqueue(self, site_id: int, *files: str) -> None:
        self.db.run(
            """INSERT OR IGNORE INTO checks (subject, holder_id, kind, site_id)
            SELECT :subject, holder_id, :kind, site_id FROM watches WHERE site_id = :site""",
            subject=" ".join(files),
            kind=Kind.EXACT,
            site=site_id,
        )

    def enqueue_crawled(self, site_id: int) -> None:
        """For a holder who starts to watch a site that was crawled for another."""
        self.db.run(
            """INSERT OR IGNORE INTO checks (subject, holder_id, kind, site_id)
            SELECT subject, holder_id, :kind, :site FROM watches, (
                SELECT sha256 AS subject FROM resources JOIN captures ON resource_id = resources.id AND media
                WHERE site_id = :site UNION SELECT subject FROM checks WHERE site_id = :site)
            WHERE watches.site_id = :site""",
            kind=Kind.EXACT,
            site=site_id,
        )

    def requeue_outdated(self, method_version: str) -> None:
        sql = "UPDATE checks SET newest_work = 0, method_version = NULL WHERE method_version != :version"
        self.db.run(sql, version=method_version)

    def due(self, holder: Holder, most: int) -> list[Job]:
        """Images that were never checked come before rechecks."""
        subjects = self.db.values(
            """SELECT subject FROM checks WHERE holder_id = :holder AND newest_work < :newest
            ORDER BY newest_work, id LIMIT :most""",
            holder=holder.id,
            newest=holder.newest_work,
            most=most,
        )
        waiting = f"SELECT holder_id, checks.newest_work FROM {_DUE} WHERE subject = :subject"
        return [Job(subject, dict(map(tuple, self.db.rows(waiting, subject=subject)))) for subject in subjects]

    def backlog(self, holder: Holder) -> int:
        sql = "SELECT count(*) FROM checks WHERE holder_id = :holder AND newest_work < :newest"
        return int(self.db.value(sql, holder=holder.id, newest=holder.newest_work))

    def awaits_first_check(self, site_id: int) -> bool:
        sql = """SELECT 1 FROM holders CROSS JOIN checks ON holder_id = holders.id AND checks.newest_work = 0
            WHERE holders.newest_work > 0 AND site_id = :site LIMIT 1"""
        return bool(self.db.value(sql, site=site_id))

    def unreadable(self, holder: Holder) -> list[tuple[str, str]]:
        """The URL and cause of each file on show on the holder's sites that could not be checked."""
        rows = self.db.rows(
            """SELECT min(captures.url), error FROM checks JOIN captures ON sha256 = subject AND replaced_at IS NULL
            JOIN resources ON resources.id = resource_id AND NOT gone
            JOIN watches ON watches.site_id = resources.site_id AND watches.holder_id = :holder
            WHERE checks.holder_id = :holder AND error IS NOT NULL GROUP BY checks.id""",
            holder=holder.id,
        )
        return [(url, error) for url, error in rows]

    def finish(self, checked: Checked) -> None:
        with self.db.transaction():
            for holder_id, newest in checked.reached.items():
                self.db.run(
                    """UPDATE checks SET newest_work = :newest, method_version = :version, error = :error
                    WHERE subject = :subject AND holder_id = :holder""",
                    newest=newest,
                    version=checked.method_version,
                    error=checked.error,
                    subject=checked.job.subject,
                    holder=holder_id,
                )
            for picture in checked.pictures:
                self.files.put(picture)
            for match in filter(self._is_wanted, checked.matches):
                lists = {name: list(getattr(match, name)) for name in ("box", "work_box", "transform")}
                self.db.insert("matches", **vars(match) | lists)
                self.files.secure(match.sha256)
                self.files.secure(match.picture_sha256)

    def _is_wanted(self, match: Match) -> bool:
        """Not if the work or the site was removed meanwhile, or the region is matched already."""
        known = self.db.values(
            "SELECT box FROM matches WHERE sha256 = :sha256 AND part IS :part AND work_id = :work_id", **vars(match)
        )
        sql = "SELECT 1 FROM works, captures WHERE works.id = :work_id AND NOT removed AND captures.sha256 = :sha256"
        return bool(self.db.value(sql, **vars(match))) and all(
            match.box.share_in(Box(*box)) < SAME_REGION for box in known
        )
