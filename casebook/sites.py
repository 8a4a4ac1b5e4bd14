"""Sites, who watches them, and their health."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any

from casebook.database import Database
from casebook.errors import NotFoundError
from casebook.records import Health, Holder, Rules, Site, Watch
from casebook.visits import Farewell

USUAL_INTERVAL = 6 * 3_600
_USES = """(EXISTS (SELECT * FROM watches WHERE site_id = sites.id AND holder_id = holders.id)
    OR EXISTS (SELECT * FROM cases WHERE site_id = sites.id AND holder_id = holders.id))"""


def _site(rules: dict[str, Any], health: str, **columns: Any) -> Site:
    return Site(rules=Rules(**rules), health=Health(health), **columns)


def _watch(**columns: Any) -> Watch:
    own = {field.name: columns.pop(field.name) for field in fields(Watch)[1:]}
    return Watch(_site(**columns), **own)


@dataclass(repr=False, eq=False)
class Sites:
    db: Database

    def numbered(self, site_id: int) -> Site:
        return self.db.records(_site, "SELECT * FROM sites WHERE id = :id", id=site_id)[0]

    def of(self, holder: Holder, url: str) -> Site | None:
        """The site at this URL that the holder watches, or has cases on."""
        sql = f"SELECT sites.* FROM sites, holders WHERE url = :url AND holders.id = :holder AND {_USES}"
        return next(iter(self.db.records(_site, sql, url=url, holder=holder.id)), None)

    def ensure(self, url: str, rules: Rules) -> Site:
        sql = "SELECT id FROM sites WHERE url = :url AND rules = :rules"
        known = self.db.value(sql, url=url, rules=asdict(rules))
        return self.numbered(known or self.db.insert("sites", url=url, rules=asdict(rules)))

    def watch(self, holder: Holder, url: str, rules: Rules, every_seconds: int | None) -> Site:
        """Starts a watch, or changes one. No holder's rules ever change what is crawled for another."""
        with self.db.transaction():
            site = self.of(holder, url) or self.ensure(url, rules)
            if site.rules != rules:
                others = f"SELECT 1 FROM sites, holders WHERE sites.id = :site AND holders.id != :id AND {_USES}"
                is_shared = self.db.value(others, site=site.id, id=holder.id)
                site = self._branch(holder, site, rules) if is_shared else self._change(site, rules)
            self.db.run(
                """INSERT INTO watches (site_id, holder_id, every_seconds)
                VALUES (:site, :holder, coalesce(:every, :usual))
                ON CONFLICT DO UPDATE SET every_seconds = coalesce(:every, every_seconds)""",
                usual=USUAL_INTERVAL,
                site=site.id,
                holder=holder.id,
                every=every_seconds,
            )
        return site

    def _change(self, site: Site, rules: Rules) -> Site:
        """New rules make the site due, and drop the queue and validators that the old ones led to."""
        fresh = {"last_attempt": None, "health": Health.PENDING, "detail": "", "images": 0}
        self.db.update("sites", site.id, rules=asdict(rules), **fresh)
        self.db.run(
            """UPDATE resources SET etag = NULL, last_modified = NULL, priority = NULL
            WHERE site_id = :id AND role != 'image'""",
            id=site.id,
        )
        return self.numbered(site.id)

    def _branch(self, holder: Holder, shared: Site, rules: Rules) -> Site:
        """The holder's cases move along, so that none is opened twice."""
        own = self.ensure(shared.url, rules)
        for table in ("watches", "cases"):
            sql = f"UPDATE {table} SET site_id = :own WHERE site_id = :shared AND holder_id = :holder"
            self.db.run(sql, own=own.id, shared=shared.id, holder=holder.id)
        return own

    def watched(self) -> list[Site]:
        """Those that somebody has not paused."""
        sql = "SELECT * FROM sites WHERE id IN (SELECT site_id FROM watches WHERE NOT paused) ORDER BY id"
        return self.db.records(_site, sql)

    def watches(self, holder: Holder | None = None) -> list[Watch]:
        return self.db.records(
            _watch,
            """SELECT sites.*, holder_id, holders.name AS holder, every_seconds, paused, abuse_contact, told_health
            FROM watches JOIN sites ON sites.id = site_id JOIN holders ON holders.id = holder_id
            WHERE :holder IS NULL OR holder_id = :holder ORDER BY sites.id, holder_id""",
            holder=holder and holder.id,
        )

    def watch_at(self, holder: Holder, url: str) -> Watch:
        for watch in self.watches(holder):
            if watch.site.url == url:
                return watch
        raise NotFoundError(f"{holder.name} does not watch {url}")

    def set_paused(self, watch: Watch, paused: bool) -> None:
        self._set(watch, "paused", paused)

    def set_abuse_contact(self, watch: Watch, contact: str) -> None:
        self._set(watch, "abuse_contact", " ".join(contact.split()))

    def note_told(self, watch: Watch, health: str) -> None:
        self._set(watch, "told_health", health)

    def _set(self, watch: Watch, column: str, value: object) -> None:
        sql = f"UPDATE watches SET {column} = :value WHERE site_id = :site AND holder_id = :holder"
        self.db.run(sql, value=value, site=watch.site.id, holder=watch.holder_id)

    def want_crawl(self, site: Site) -> None:
        self.db.update("sites", site.id, wanted=True)

    def unwatch(self, watch: Watch) -> None:
        sql = "DELETE FROM watches WHERE holder_id = :holder AND site_id = :site"
        self.db.run(sql, holder=watch.holder_id, site=watch.site.id)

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
