"""Sites, who watches them, and their health."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from casebook.database import Database
from casebook.errors import InkwatchError
from casebook.records import Health, Holder, Rules, Site, Watch
from casebook.visits import Farewell


def _site(rules: dict[str, Any], health: str, **columns: Any) -> Site:
    return Site(rules=Rules(**rules), health=Health(health), **columns)


def _watch(holder_id: int, holder: str, every_seconds: int, told_health: str, **site: Any) -> Watch:
    return Watch(_site(**site), holder_id, holder, every_seconds, told_health)


@dataclass(frozen=True)
class Sites:
    db: Database

    def find(self, url: str) -> Site | None:
        return next(iter(self.db.records(_site, "SELECT * FROM sites WHERE url = :url", url=url)), None)

    def save(self, url: str, rules: Rules) -> Site:
        """Adds the site. New rules make it due, and drop the queue and validators that the old ones led to."""
        with self.db.transaction():
            changed = self.db.value(
                """INSERT INTO sites (url, rules) VALUES (:url, :rules) ON CONFLICT DO UPDATE
                SET rules = :rules, last_attempt = NULL, health = 'pending', detail = '', images = 0
                WHERE rules != :rules RETURNING id""",
                url=url,
                rules=asdict(rules),
            )
            self.db.run(
                """UPDATE resources SET etag = NULL, last_modified = NULL, priority = NULL
                WHERE site_id = :id AND role != 'image'""",
                id=changed,
            )
            return self.db.records(_site, "SELECT * FROM sites WHERE url = :url", url=url)[0]

    def watched(self) -> list[Site]:
        return self.db.records(_site, "SELECT * FROM sites WHERE id IN (SELECT site_id FROM watches) ORDER BY id")

    def watches(self, holder: Holder | None = None) -> list[Watch]:
        return self.db.records(
            _watch,
            """SELECT sites.*, holder_id, holders.name AS holder, every_seconds, told_health
            FROM watches JOIN sites ON sites.id = site_id JOIN holders ON holders.id = holder_id
            WHERE :holder IS NULL OR holder_id = :holder ORDER BY sites.id, holder_id""",
            holder=holder and holder.id,
        )

    def watch(self, site: Site, holder: Holder, every_seconds: int) -> None:
        self.db.run(
            """INSERT INTO watches (site_id, holder_id, every_seconds) VALUES (:site, :holder, :every)
            ON CONFLICT DO UPDATE SET every_seconds = :every""",
            site=site.id,
            holder=holder.id,
            every=every_seconds,
        )

    def unwatch(self, url: str, holder: Holder) -> None:
        sql = "DELETE FROM watches WHERE holder_id = :holder AND site_id = (SELECT id FROM sites WHERE url = :url)"
        if not self.db.run(sql, holder=holder.id, url=url):
            raise InkwatchError(f"{holder.name} does not watch {url}")

    def end_crawl(self, site: Site, health: Health, detail: str, images: int, bye: Farewell, now: datetime) -> None:
        if health == Health.OK:  # so that the next outage is news again
            self.db.run("UPDATE watches SET told_health = :ok WHERE site_id = :site", ok=health, site=site.id)
        self.db.update(
            "sites",
            site.id,
            finished_crawl=site.crawl + 1,
            health=health,
            detail=detail,
            images=images,
            cookies=bye.cookies,
            resting_until=bye.resting_until,
            last_attempt=now,
            last_success=now if health in (Health.OK, Health.PARTIAL) else site.last_success,
        )

    def note_told(self, watch: Watch, health: str) -> None:
        sql = "UPDATE watches SET told_health = :health WHERE site_id = :site AND holder_id = :holder"
        self.db.run(sql, health=health, site=watch.site.id, holder=watch.holder_id)
