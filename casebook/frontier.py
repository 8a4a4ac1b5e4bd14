"""What a crawl of a site visits, and in which order. It is all rows, so a killed crawl loses nothing."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import IntEnum
from typing import Any

from casebook.database import Database
from casebook.records import Site
from casebook.visits import Count, Link, Outcome, Role, Tally, Visit

HUB_PAGES = 3  # a page that led to this many others is a list, where new chapters appear
FEWEST_IN_TURN = 50  # pages revalidated with their images in each crawl; all of a small site
CRAWLS_FOR_ALL = 28  # a larger site is revalidated in this many: a week, at the default interval
FOLLOW_UP_EVERY = timedelta(hours=20)
UNFINISHED = "('blocked', 'failed')"  # outcomes that are tried again in the next crawl


class Priority(IntEnum):
    IMAGE = 0  # a signed URL expires
    START = 1
    NEW = 2  # newly linked from a page that was known
    REVISIT = 3
    BACKLOG = 4


@dataclass(frozen=True)
class Origin:
    """Where a link was found."""

    parent_id: int | None = None
    referer: str | None = None
    depth: int = 0


@dataclass(repr=False, eq=False)
class Frontier:
    db: Database

    def begin(self, site: Site, start: Link, page_budget: int, now: datetime) -> None:
        """Queues the start, the lists, what failed, the pages of open cases, and the next share of all other pages.

        Revisits take at most three quarters of the budget, so that the backlog always moves.
        """
        with self.db.transaction():
            self.db.update("sites", site.id, crawl=site.crawl + 1, wanted=False)
            # An image left waiting is reached through its page again, which gives a fresh signature.
            self.db.run(
                """UPDATE resources SET taken = FALSE, priority = iif(role = 'image', NULL, :backlog)
                WHERE site_id = :site AND priority IS NOT NULL""",
                site=site.id,
                backlog=Priority.BACKLOG,
            )
            self.db.update("resources", self.add(site.id, start, Origin(), Priority.START)[0], priority=Priority.START)
            # A 304 would bring no fresh signature or cookie.
            unconditional = f"UPDATE resources SET etag = NULL, last_modified = NULL WHERE {_LACKS_AN_IMAGE}"
            self.db.run(unconditional, site=site.id)
            pages = self.db.value("SELECT count(*) FROM resources WHERE site_id = :id AND role != 'image'", id=site.id)
            in_turn = max(FEWEST_IN_TURN, pages // CRAWLS_FOR_ALL)
            share = max(1, page_budget // 4)
            self._revisit(site, _CHANGING, "crawl", share, thorough=False, hub=HUB_PAGES)
            self._revisit(site, _IN_A_CASE, "thorough_at", share, thorough=True, stale=now - FOLLOW_UP_EVERY)
            self._revisit(site, "TRUE", "thorough_at", min(in_turn, share), thorough=True)

    def _revisit(self, site: Site, condition: str, order: str, most: int, **parameters: Any) -> None:
        self.db.run(
            f"""UPDATE resources SET priority = min(coalesce(priority, :revisit), :revisit),
                thorough = thorough OR :thorough
            WHERE id IN (SELECT id FROM resources page WHERE site_id = :site AND role != 'image' AND crawl > 0
                AND ({condition}) ORDER BY {order}, id LIMIT :most)""",
            site=site.id,
            revisit=Priority.REVISIT,
            most=most,
            **parameters,
        )

    def add(self, site_id: int, link: Link, origin: Origin, priority: Priority) -> tuple[int, bool]:
        """The resource's id, and whether it is new and so queued."""
        known = self.db.rows(
            """SELECT id, url, outcome IS NULL AND priority IS NULL AS dropped FROM resources
            WHERE site_id = :site AND key = :key AND (role = 'image') = :is_image""",
            site=site_id,
            key=link.key,
            is_image=link.role == Role.IMAGE,
        )
        if not known:
            columns = {"url": link.url, "key": link.key, "role": link.role, **vars(origin)}
            return self.db.insert("resources", site_id=site_id, priority=priority, **columns), True
        resource_id, url, dropped = known[0]
        if dropped:
            self.db.update("resources", resource_id, priority=priority)
        if link.role == Role.IMAGE and url != link.url:
            self.db.update("resources", resource_id, url=link.url, referer=origin.referer)
        return resource_id, False

    def take(self, site: Site, most: int, images_only: bool) -> list[Visit]:
        with self.db.transaction():
            visits = self.db.records(
                lambda role, **columns: Visit(role=Role(role), **columns),
                """SELECT id, url, role, referer, etag, last_modified, served_url FROM resources INDEXED BY frontier
                WHERE site_id = :site AND priority <= :last AND NOT taken ORDER BY priority, depth, id LIMIT :most""",
                site=site.id,
                last=Priority.IMAGE if images_only else Priority.BACKLOG,
                most=most,
            )
            ids = [visit.id for visit in visits]
            self.db.run("UPDATE resources SET taken = TRUE WHERE id IN (SELECT value FROM json_each(:ids))", ids=ids)
        return visits

    def give_back(self, site: Site) -> None:
        """For a crawl that starts again on another machine: what the first one took is due again."""
        self.db.run("UPDATE resources SET taken = FALSE WHERE site_id = :site AND taken", site=site.id)

    def tally(self, site: Site, start: Link) -> Tally:
        def counts(condition: str) -> list[Count]:
            return self.db.records(
                lambda role, outcome, first, **columns: Count(Role(role), Outcome(outcome), **columns),
                f"""SELECT role, outcome, count(*) AS number, min(id) AS first, url, detail FROM resources
                WHERE site_id = :site AND crawl = {_THIS_CRAWL} AND {condition} GROUP BY role, outcome""",
                site=site.id,
                start=start.key,
            )

        confirmed, shown = self.db.rows(
            f"""SELECT count(*) FILTER (WHERE crawl = {_THIS_CRAWL} AND outcome IN ('fetched', 'unchanged')), count(*)
            FROM resources image JOIN captures ON captures.id = capture_id AND content_sized
            WHERE site_id = :site AND NOT gone
                AND EXISTS (SELECT * FROM placements WHERE image_id = image.id AND ended_at IS NULL)""",
            site=site.id,
        )[0]
        scripted, waiting = self.db.rows(
            "SELECT count(*) FILTER (WHERE scripted), count(priority) FROM resources WHERE site_id = :id", id=site.id
        )[0]
        start_count = next(iter(counts("key = :start AND role != 'image'")), None)
        return Tally(start_count, counts("TRUE"), confirmed, shown, scripted, waiting)


_THIS_CRAWL = "(SELECT crawl FROM sites WHERE id = :site)"

_LACKS_AN_IMAGE = f"""
    id IN (
        SELECT page_id FROM resources image JOIN placements ON image_id = image.id AND ended_at IS NULL
        WHERE image.site_id = :site AND (image.outcome IS NULL OR image.outcome IN {UNFINISHED}))"""

_CHANGING = f"""
    role = 'listing' OR leads_to >= :hub OR {_LACKS_AN_IMAGE}
    OR iif(role = 'probe', outcome IN ('fetched', 'unchanged'), outcome IN {UNFINISHED})"""

# One page for each finding is enough to show that it is live, and a cover can be on thousands.
_IN_A_CASE = """
    thorough_at < :stale AND id IN (
        SELECT coalesce((SELECT min(page_id) FROM live_sightings WHERE finding_id = findings.id),
            (SELECT min(page_id) FROM sightings WHERE finding_id = findings.id))
        FROM cases JOIN findings ON case_id = cases.id
        WHERE cases.site_id = :site AND coalesce(verdict, 'infringing') = 'infringing')"""
