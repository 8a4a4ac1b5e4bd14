"""One crawl of one site: hands the crawler its frontier, stores what comes back, and judges the site's health."""

from collections.abc import Awaitable, Callable, Collection
from dataclasses import dataclass

from casebook.database import utc_now
from casebook.home import Home
from casebook.records import Health, Site, Task
from casebook.settings import CrawlSettings
from casebook.visits import Farewell, Link, Result, Role, Visit
from crawler import spider
from crawler.health import judge
from crawler.plan import Plan
from crawler.scope import Scope
from crawler.urls import key_of
from scheduler.filing import file_matches
from scheduler.sources import slice_runs

LEAD, LONGEST_REST = 1_000, 120  # checks that a crawl may be ahead by, and seconds before each page at three times that


@dataclass(frozen=True)
class StoredItinerary:
    home: Home
    site: Site
    tasks: Collection[Task]  # the checks that the crawl must not outrun

    def take(self, most: int, images_only: bool) -> list[Visit]:
        return self.home.frontier.take(self.site, most, images_only)

    def record(self, results: list[Result]) -> None:
        with self.home.db.transaction():
            for result in results:
                self.home.captures.record(self.site, result, utc_now())

    def rest_seconds(self) -> float:
        """Each site answers for its own backlog, so that one large site slows no other."""
        waiting = self.home.checks.never_checked(self.site.id, self.tasks, most=3 * LEAD)
        return max(0, waiting - LEAD) / (2 * LEAD) * LONGEST_REST

    def start_again(self) -> None:
        self.home.frontier.give_back(self.site)


Crawl = Callable[[Plan, StoredItinerary], Awaitable[Farewell]]


async def crawl_site(
    home: Home,
    site: Site,
    settings: CrawlSettings,
    follow_moves: bool = False,
    tasks: Collection[Task] = (),
    crawl: Crawl = spider.crawl,
) -> tuple[Health, str]:
    start = Link(site.url, key_of(site.url), Role.LISTING)
    home.frontier.begin(site, start, settings.pages, utc_now())
    plan = Plan(Scope(site.url, site.rules), settings, site.cookies, follow_moves)
    farewell = await crawl(plan, StoredItinerary(home, site, tasks))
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
