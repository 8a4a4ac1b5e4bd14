"""Stores what a crawl brings back: captures, which page shows which image, and the links to visit next."""

import sqlite3
from dataclasses import dataclass, fields
from datetime import datetime
from itertools import groupby

from casebook.checks import Checks
from casebook.database import Database
from casebook.files import FileStore
from casebook.frontier import UNFINISHED, Frontier, Origin, Priority
from casebook.records import Capture, Site
from casebook.visits import Media, Outcome, Result, Role


@dataclass(frozen=True)
class Shown:
    """An image as a page shows it."""

    page_url: str
    url: str
    sha256: str | None  # None if it could not be fetched
    width: int
    height: int
    content_sized: bool
    outcome: str | None
    detail: str


@dataclass(repr=False, eq=False)
class Captures:
    db: Database
    files: FileStore
    frontier: Frontier
    checks: Checks

    def record(self, site: Site, result: Result, now: datetime) -> None:
        """One transaction, so that a page is never marked as visited without its links."""
        with self.db.transaction():
            rows = self.db.rows(
                """SELECT resources.id, site_id, parent_id, depth, thorough, capture_id, sha256, sites.crawl
                FROM resources JOIN sites ON sites.id = site_id LEFT JOIN captures ON captures.id = capture_id
                WHERE resources.id = :id AND site_id = :site""",
                id=result.visit.id,
                site=site.id,
            )
            if not rows or result.outcome == Outcome.POSTPONED:  # the site can be removed during its crawl
                return
            resource = rows[0]
            changes = {"outcome": result.outcome, "detail": result.detail, "crawl": resource["crawl"]}
            if result.capture:
                capture_id = self._store(resource, result, result.capture, now)
                changes |= {"capture_id": capture_id, "gone": False, "scripted": result.scripted}
                changes |= {"etag": result.etag, "last_modified": result.last_modified}
                if result.visit.role != Role.IMAGE:
                    self._follow(resource, result, result.capture, capture_id, now)
            elif result.outcome == Outcome.GONE:
                changes |= {"gone": True, "scripted": False, "etag": None, "last_modified": None}
                self._end_placements(resource["id"], [], now)
            if result.outcome in (Outcome.FETCHED, Outcome.UNCHANGED):
                changes["served_url"] = result.visit.url
                if result.visit.role != Role.IMAGE:
                    self._queue_images(resource)
            if resource["thorough"] or not resource["capture_id"]:
                changes["thorough_at"] = now
            self.db.update("resources", resource["id"], priority=None, taken=False, thorough=False, **changes)

    def _store(self, resource: sqlite3.Row, result: Result, capture: Capture, now: datetime) -> int:
        self.files.put(result.content, capture.sha256)
        size = len(result.content) + len(result.wire_content or b"")
        if result.media:
            page_id = resource["parent_id"] if result.visit.role == Role.IMAGE else resource["id"]
            self.checks.enqueue(resource["site_id"], page_id, capture.sha256)
        if capture.sha256 == resource["sha256"]:
            self.db.update("captures", resource["capture_id"], bytes=size)  # it may have been evicted
            return int(resource["capture_id"])
        if resource["capture_id"]:
            self.db.update("captures", resource["capture_id"], replaced_at=now)
        return self.db.insert(
            "captures",
            resource_id=resource["id"],
            wire_sha256=result.wire_content and self.files.put(result.wire_content),
            title=result.title,
            media=result.media is not None,
            bytes=size,
            **vars(capture),
            **vars(result.media or Media(0, 0, False)),
        )

    def _follow(self, page: sqlite3.Row, result: Result, capture: Capture, capture_id: int, now: datetime) -> None:
        visit = result.visit
        page_url = capture.url
        shown = {page["id"]: visit.referer or page_url} if result.media else {}  # the link led straight to an image
        new_pages = 0
        # A site that answers every address with the same page would lead on for ever.
        parent = "SELECT sha256 FROM resources JOIN captures ON captures.id = capture_id WHERE resources.id = :id"
        is_echo = self.db.value(parent, id=page["parent_id"]) == capture.sha256
        for link in result.links:
            is_image = link.role == Role.IMAGE
            if is_echo and not is_image:
                continue
            priority = Priority.IMAGE if is_image else Priority.NEW if page["capture_id"] else Priority.BACKLOG
            referer = link.shown_at or page_url
            origin = Origin(page["id"], referer, page["depth"] + 1)
            target, is_new = self.frontier.add(page["site_id"], link, origin, priority)
            if is_image:
                shown.setdefault(target, referer)
            new_pages += is_new and not is_image
        if new_pages:
            self.db.run("UPDATE resources SET leads_to = leads_to + :new WHERE id = :id", new=new_pages, id=page["id"])
        for position, (image_id, shown_at) in enumerate(shown.items()):
            self.db.run(
                """INSERT INTO placements VALUES (:page, :image, :position, :shown_at, :capture, :now, NULL)
                ON CONFLICT DO UPDATE SET position = :position, page_capture_id = :capture, ended_at = NULL""",
                page=page["id"],
                image=image_id,
                position=position,
                shown_at=shown_at,
                capture=capture_id,
                now=now,
            )
        if not result.scripted:  # an empty shell says nothing about what the page shows
            self._end_placements(page["id"], list(shown), now)

    def _end_placements(self, page_id: int, kept: list[int], now: datetime) -> None:
        self.db.run(
            """UPDATE placements SET ended_at = :now
            WHERE page_id = :page AND ended_at IS NULL AND image_id NOT IN (SELECT value FROM json_each(:kept))""",
            page=page_id,
            kept=kept,
            now=now,
        )

    def _queue_images(self, page: sqlite3.Row) -> None:
        self.db.run(
            f"""UPDATE resources SET priority = :priority
            WHERE id IN (SELECT image_id FROM placements WHERE page_id = :page AND ended_at IS NULL)
                AND role = 'image' AND crawl < :crawl AND priority IS NULL
                AND (:thorough OR outcome IS NULL OR outcome IN {UNFINISHED})""",
            priority=Priority.IMAGE,
            page=page["id"],
            crawl=page["crawl"],
            thorough=page["thorough"],
        )

    def behind(self, case_id: int) -> list[tuple[Capture, str]]:
        """The pages and images that a case rests on, each with the SHA-256 of its bytes as they were sent."""
        rows = self.db.rows(
            f"""SELECT {", ".join(field.name for field in fields(Capture))}, coalesce(wire_sha256, sha256)
            FROM captures WHERE id IN (
                SELECT value FROM findings JOIN sightings ON finding_id = findings.id,
                    json_each(json_array(page_capture_id, capture_id)) WHERE case_id = :case) ORDER BY id""",
            case=case_id,
        )
        return [(Capture(*columns), sent) for *columns, sent in rows]

    def shown(self, site: Site, since_crawl: int = 0) -> list[list[Shown]]:
        """For each page visited in that crawl or later, its images in reading order."""
        rows = self.db.rows(
            """SELECT page.id, placements.shown_at, image.url, sha256, coalesce(width, 0), coalesce(height, 0),
                coalesce(content_sized, FALSE), image.outcome, image.detail
            FROM resources page JOIN placements ON page_id = page.id AND ended_at IS NULL
            JOIN resources image ON image.id = image_id LEFT JOIN captures ON captures.id = image.capture_id
            WHERE page.site_id = :site AND page.crawl >= :crawl ORDER BY page.id, position""",
            site=site.id,
            crawl=since_crawl,
        )
        return [[Shown(*row[1:]) for row in images] for _, images in groupby(rows, key=lambda row: row[0])]
