"""Files matches into cases, and follows whether the copies are still on show."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from artwork.geometry import Box
from casebook.database import Database
from casebook.files import FileStore
from casebook.records import Kind, Presence, Site
from casebook.verdicts import Verdicts

SAME_PART = 0.7  # share of a copied region that earlier sightings must cover for it to be nothing new


@dataclass(frozen=True)
class Unfiled:
    """A match in an image that a page shows, which no case holds yet."""

    match_id: int
    work_id: int
    work_box: Box
    holder_id: int
    series_id: int | None
    kind: str
    site_id: int
    image_id: int
    capture_id: int
    page_id: int
    page_capture_id: int
    page_url: str
    title: str
    position: int


@dataclass(frozen=True)
class Showing:
    """A page that shows an image."""

    url: str
    title: str
    is_listing: bool
    own_images: int  # of content size, on no other page
    sha256: str


@dataclass(repr=False, eq=False)
class Filing:
    db: Database
    files: FileStore
    verdicts: Verdicts

    def unfiled(self, site_id: int | None = None, contents: list[str] | None = None) -> list[Unfiled]:
        """Of one site, or in some files. A site is left out until its crawl ends and shows where its images are."""

        def unfiled(work_box: list[int], **columns: Any) -> Unfiled:
            return Unfiled(work_box=Box(*work_box), **columns)

        wanted = (
            "sites.id = :site" if contents is None else "matches.sha256 IN (SELECT value FROM json_each(:contents))"
        )
        return self.db.records(
            unfiled,
            f"""SELECT matches.id AS match_id, work_id, work_box, works.holder_id, series_id, kind, sites.id AS site_id,
                image_id, captures.id AS capture_id, page_id, page_capture_id, placements.shown_at AS page_url,
                (SELECT title FROM captures WHERE id = page_capture_id) AS title, position
            FROM matches CROSS JOIN works ON works.id = work_id AND NOT removed
            CROSS JOIN captures ON captures.sha256 = matches.sha256
            CROSS JOIN resources image ON image.id = resource_id
            CROSS JOIN sites ON sites.id = image.site_id AND finished_crawl = sites.crawl
            JOIN watches ON watches.site_id = sites.id AND watches.holder_id = works.holder_id
            CROSS JOIN placements ON image_id = image.id
                AND (ended_at IS NULL OR ended_at > fetched_at) AND (replaced_at IS NULL OR replaced_at > began_at)
            WHERE {wanted} AND NOT EXISTS (SELECT * FROM sightings
                WHERE match_id = matches.id AND capture_id = captures.id AND sightings.page_id = placements.page_id)
            ORDER BY page_id, position, matches.id""",
            site=site_id,
            contents=contents,
        )

    def showings(self, image_id: int) -> list[Showing]:
        return self.db.records(
            Showing,
            """SELECT placements.shown_at AS url, title, sha256,
                role IN ('listing', 'probe') AND placements.shown_at = captures.url AS is_listing, (
                SELECT count(*) FROM placements own JOIN resources image ON image.id = own.image_id
                JOIN captures ON captures.id = image.capture_id AND content_sized
                WHERE own.page_id = page.id AND own.ended_at IS NULL AND NOT EXISTS (
                    SELECT * FROM placements other WHERE other.image_id = image.id AND other.page_id != page.id)
            ) AS own_images
            FROM placements JOIN resources page ON page.id = page_id JOIN captures ON captures.id = page_capture_id
            WHERE image_id = :image ORDER BY depth, page_id""",
            image=image_id,
        )

    def earlier_place(self, item: Unfiled) -> str | None:
        """The place of the first case that holds this image for this work."""
        place: str | None = self.db.value(
            """SELECT place FROM captures JOIN sightings ON capture_id = captures.id
            JOIN findings ON findings.id = finding_id JOIN cases ON cases.id = case_id
            WHERE resource_id = :image_id AND work_id = :work_id AND kind = :kind LIMIT 1""",
            **vars(item),
        )
        return place

    def file(self, item: Unfiled, place: str, page: Showing, seller: Callable[[], str], now: datetime) -> int | None:
        """Adds the sighting. Returns the case's id if this opened it."""
        columns = vars(item) | {"place": place, "now": now}
        case_id = self.db.value(
            """UPDATE cases SET revision = revision + 1 WHERE site_id = :site_id AND holder_id = :holder_id
                AND kind = :kind AND coalesce(series_id, 0) = coalesce(:series_id, 0) AND place = :place
            RETURNING id""",
            **columns,
        )
        opened = None
        if case_id is None:
            owner = {name: columns[name] for name in ("holder_id", "site_id", "series_id", "kind", "place")}
            is_urgent = bool(self.db.value("SELECT urgent FROM series WHERE id = :series_id", **columns))
            shown = {"page_url": page.url, "title": page.title, "seller": seller()}
            case_id = opened = self.db.insert(
                "cases", opened_at=now, presence_since=now, alert_due=is_urgent, **shown, **owner
            )
        where = ("match_id", "capture_id", "page_id", "page_capture_id", "page_url", "position")
        finding_id, is_new = self._finding(case_id, item)
        self.db.insert("sightings", finding_id=finding_id, **{name: columns[name] for name in where})
        if is_new:
            self.verdicts.inherit(finding_id)
        self.files.secure(self.db.value("SELECT sha256 FROM captures WHERE id = :page_capture_id", **columns))
        return opened

    def _finding(self, case_id: int, item: Unfiled) -> tuple[int, bool]:
        """A copy that was only encoded anew or moved keeps its verdict. More of the work makes it new again."""
        rows = self.db.rows(
            """SELECT DISTINCT findings.id, work_box FROM findings JOIN sightings ON finding_id = findings.id
            JOIN matches ON matches.id = match_id WHERE case_id = :case AND findings.work_id = :work""",
            case=case_id,
            work=item.work_id,
        )
        if not rows:
            return self.db.insert("findings", case_id=case_id, work_id=item.work_id), True
        if item.work_box.share_in(Box.around(Box(*box) for _, box in rows)) < SAME_PART:
            self.db.update("findings", rows[0]["id"], verdict=None, told=False)
        return int(rows[0]["id"]), False

    def follow_up(self, site: Site, kinds: list[Kind], now: datetime) -> None:
        """Call when the site's images are all checked, or a copy that was encoded anew would seem removed."""
        self.db.update("sites", site.id, followed_crawl=site.finished_crawl)
        self.db.run(
            """UPDATE cases SET presence = iif(presence = :removed, :reappeared, :removed), presence_since = :now,
                revision = revision + 1
            WHERE site_id = :site AND kind IN (SELECT value FROM json_each(:kinds)) AND (presence = :removed) = EXISTS (
                SELECT * FROM findings JOIN live_sightings ON finding_id = findings.id
                JOIN resources page ON page.id = page_id AND page.site_id IN (SELECT site_id FROM watches)
                WHERE case_id = cases.id)""",
            site=site.id,
            kinds=kinds,
            now=now,
            removed=Presence.REMOVED,
            reappeared=Presence.REAPPEARED,
        )
