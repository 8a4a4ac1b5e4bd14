"""Starting, changing and hurrying the watch on a site."""

from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Holder, Rules, Watch
from reports.wording import utc
from scheduler.filing import file_matches
from scheduler.timetable import is_resting


def rules_of(home: Home, holder: Holder, url: str) -> Rules:
    site = home.sites.of(holder, url)
    return site.rules if site else Rules()


def watch_site(
    home: Home, holder: Holder, url: str, rules: Rules, every_seconds: int | None = None, contact: str | None = None
) -> Watch:
    """Starts a watch, or changes what is given."""
    with home.db.transaction():
        site = home.sites.watch(holder, url, rules, every_seconds)
        home.checks.enqueue_crawled(site.id)
        file_matches(home, home.filing.unfiled(site_id=site.id))
        if contact is not None:
            home.sites.set_abuse_contact(home.sites.watch_at(holder, url), contact)
        return home.sites.watch_at(holder, url)


def crawl_now(home: Home, watch: Watch) -> None:
    if watch.paused:
        raise InkwatchError(f"{watch.site.url} is paused; resume it first")
    if is_resting(watch.site, utc_now()):
        raise InkwatchError(f"{watch.site.url} asked to be left alone until {utc(watch.site.resting_until)}")
    home.sites.want_crawl(watch.site)
