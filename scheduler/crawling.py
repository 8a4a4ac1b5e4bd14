"""One crawl of one site: hands the crawler its frontier, stores what comes back, and judges the site's health."""

from dataclasses import dataclass

from casebook.database import utc_now
from casebook.home import Home
from casebook.records import Health, Site
from casebook.settings import CrawlSettings
from casebook.visits import Link, Result, Role, Visit
from crawler.health import judge
from crawler.plan import Plan
from crawler.scope import Scope
from crawler.spider import crawl
from crawler.urls import key_of
from scheduler.filing import file_matches
from scheduler.sources import slice_runs


@dataclass(frozen=True)
class StoredItinerary:
    home: Home
    site: Site

    def take(self, most: int, images_only: bool) -> list[Visit]:
        return self.home.frontier.take(self.site, most, images_only)

    def record(self, results: list[Result]) -> None:
        with self.home.db.transaction():
            for result in results:
                self.home.captures.record(self.site, result, utc_now())


async def crawl_site(home: Home, site: Site, settings: CrawlSettings, follow_moves: bool = False) -> tuple[Health, str]:
    start = Link(site.url, key_of(site.url), Role.LISTING)
    home.frontier.begin(site, start, settings.pages, utc_now())
    plan = Plan(Scope(site.url, site.rules), settings, site.cookies, follow_moves)
    farewell = await crawl(plan, StoredItinerary(home, site))
    with home.db.transaction():
        tally = home.frontier.tally(site, start)
        health, detail = judge(tally, site.images, farewell.turned_away)
        for page in home.captures.shown(site, since_crawl=site.finished_crawl + 1):
            for run in slice_runs(page):
                home.checks.enqueue_slices(site.id, run)
        home.sites.end_crawl(site, health, detail, tally.shown_images, farewell, utc_now())
        file_matches(home, home.filing.unfiled(site_id=site.id))
    home.sweeping.old_pages()
    return health, detail
