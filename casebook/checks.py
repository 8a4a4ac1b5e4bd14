"""The queue of images to check."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field

from casebook.database import Database
from casebook.matches import Matches
from casebook.records import Holder, Match, Task

_DUE = "holder_id = :holder AND task = :task AND newest_work < :newest"
_FREE = "subject NOT IN (SELECT value FROM json_each(:taken))"


@dataclass(frozen=True)
class Job:
    """One file, or neighbouring slices, for the holders who wait for it."""

    task: Task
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
    leads: dict[int, Match] | None = None  # a page's likeness to each series, to be pooled with its neighbours'
    error: str | None = None
    lost: bool = False  # the stored file was evicted or damaged


@dataclass(repr=False, eq=False)
class Checks:
    db: Database
    matches: Matches

    def enqueue(self, site_id: int, page_id: int, subject: str, tasks: Collection[Task] = tuple(Task)) -> None:
        self.db.run(
            """INSERT INTO checks (subject, holder_id, task, site_id, page_id)
            SELECT :subject, holder_id, value, site_id, :page FROM watches, json_each(:tasks) WHERE site_id = :site
            ON CONFLICT DO UPDATE SET newest_work = 0, error = NULL, lost = FALSE WHERE lost""",
            subject=subject,
            tasks=list(tasks),
            site=site_id,
            page=page_id,
        )

    def enqueue_slices(self, site_id: int, files: list[str]) -> None:
        self.enqueue(site_id, 0, " ".join(files), [Task.EXACT])

    def enqueue_crawled(self, site_id: int) -> None:
        """For a holder who starts to watch a site that was crawled for another."""
        self.db.run(
            """INSERT OR IGNORE INTO checks (subject, holder_id, task, site_id, page_id)
            SELECT subject, holder_id, task, :site, page_id FROM watches, (
                SELECT sha256 AS subject, value AS task, iif(role = 'image', parent_id, resources.id) AS page_id
                FROM resources JOIN captures ON resource_id = resources.id AND media, json_each(:tasks)
                WHERE site_id = :site UNION SELECT subject, task, page_id FROM checks WHERE site_id = :site)
            WHERE watches.site_id = :site""",
            tasks=list(Task),
            site=site_id,
        )

    def requeue_outdated(self, task: Task, method_version: str) -> None:
        sql = (
            "UPDATE checks SET newest_work = 0, method_version = NULL WHERE task = :task AND method_version != :version"
        )
        self.db.run(sql, task=task, version=method_version)

    def requeue(self, holder_id: int, task: Task) -> None:
        self.db.run("UPDATE checks SET newest_work = 0 WHERE holder_id = :id AND task = :task", id=holder_id, task=task)

    def due_exact(self, holder: Holder, most: int, taken: list[str]) -> list[Job]:
        """Images that were never checked come before rechecks."""
        sql = f"SELECT subject FROM checks WHERE {_DUE} AND {_FREE} ORDER BY newest_work, id LIMIT :most"
        subjects = self.db.values(sql, **_of(holder, Task.EXACT), taken=taken, most=most)
        waiting = """SELECT holder_id, checks.newest_work FROM checks JOIN holders ON holders.id = holder_id
            WHERE subject = :subject AND task = 'exact' AND checks.newest_work < holders.newest_work"""
        return [Job(Task.EXACT, each, dict(map(tuple, self.db.rows(waiting, subject=each)))) for each in subjects]

    def due_likeness(self, holder: Holder, taken: list[str]) -> list[Job]:
        """The images of one web page, once all of them are fetched and have had the exact check."""
        rows = self.db.rows(
            f"""SELECT subject, newest_work FROM checks INDEXED BY checks_by_page
            WHERE {_DUE} AND {_FREE} AND page_id = (
                SELECT page_id FROM checks first WHERE {_DUE} AND {_FREE}
                AND NOT EXISTS (SELECT * FROM placements JOIN resources image ON image.id = image_id
                    JOIN sites ON sites.id = image.site_id AND finished_crawl < sites.crawl
                    WHERE placements.page_id = first.page_id AND priority IS NOT NULL)
                AND NOT EXISTS (SELECT * FROM checks INDEXED BY checks_by_page WHERE page_id = first.page_id
                    AND holder_id = :holder AND task = 'exact' AND newest_work < :newest)
                ORDER BY newest_work, id LIMIT 1)""",
            **_of(holder, Task.LIKENESS),
            taken=taken,
        )
        return [Job(Task.LIKENESS, subject, {holder.id: seen}) for subject, seen in rows]

    def backlog(self, holder: Holder, task: Task) -> Counter[int]:
        """How many images wait, by the site on which they were first seen."""
        sql = f"SELECT site_id, count(*) FROM checks WHERE {_DUE} GROUP BY site_id"
        return Counter(dict(map(tuple, self.db.rows(sql, **_of(holder, task)))))

    def never_checked(self, site_id: int, tasks: Collection[Task], most: int = 1) -> int:
        """How many first checks of the site's images wait, counting no further than `most`."""
        sql = """SELECT count(*) FROM (
            SELECT 1 FROM holders CROSS JOIN checks INDEXED BY checks_fresh ON holder_id = holders.id
            WHERE checks.newest_work = 0 AND holders.newest_work > 0 AND site_id = :site
                AND task IN (SELECT value FROM json_each(:tasks)) LIMIT :most)"""
        return int(self.db.value(sql, site=site_id, tasks=list(tasks), most=most))

    def unreadable(self, holder: Holder) -> list[tuple[str, str]]:
        """The URL and cause of each file on show on the holder's sites that could not be checked."""
        rows = self.db.rows(
            """SELECT min(captures.url), min(error) FROM checks
            JOIN captures ON sha256 = subject AND replaced_at IS NULL
            JOIN resources ON resources.id = resource_id AND NOT gone
            JOIN watches ON watches.site_id = resources.site_id AND watches.holder_id = :holder
            WHERE checks.holder_id = :holder AND error IS NOT NULL GROUP BY subject ORDER BY min(checks.id)""",
            holder=holder.id,
        )
        return [(url, error) for url, error in rows]

    def finish(self, checked: Checked) -> None:
        with self.db.transaction():
            for holder_id, newest in checked.reached.items():
                self.db.run(
                    """UPDATE checks SET newest_work = :newest, method_version = :version, error = :error, lost = :lost
                    WHERE subject = :subject AND holder_id = :holder AND task = :task""",
                    newest=newest,
                    version=checked.method_version,
                    error=checked.error,
                    lost=checked.lost,
                    holder=holder_id,
                    **vars(checked.job),
                )
            self.matches.add(checked.matches, checked.pictures)
            if checked.lost:
                self._fetch_again(checked.job)

    def _fetch_again(self, job: Job) -> None:
        """A damaged file in the next crawl. An evicted one when its page's turn comes, which spares the site."""
        self.db.run(
            """UPDATE resources SET etag = NULL, last_modified = NULL, outcome = iif(bytes > 0, NULL, outcome)
            FROM captures WHERE sha256 IN (SELECT value FROM json_each(:files))
                AND resources.id = resource_id AND capture_id = captures.id""",
            files=job.files,
        )


def _of(holder: Holder, task: Task) -> dict[str, object]:
    return {"holder": holder.id, "newest": holder.newest_work, "task": task}
