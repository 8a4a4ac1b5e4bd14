"""Changes that reach across the casebook: new holders, watches, "not mine" marks and removals."""

import shutil
from collections.abc import Iterable
from datetime import date

from tzlocal import get_localzone_name

from artwork.geometry import Box
from casebook.database import utc_now
from casebook.docket import Selection
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Finding, Holder, Rules, Series, Verdict, Watch, Work
from casebook.works import Shelf
from reports.wording import utc
from scheduler.filing import file_matches
from scheduler.timetable import is_resting

DISOWNED_SHARE = 0.7  # of a finding's region that must be marked "not mine" for the mark to settle it


def ensure_holder(home: Home, name: str) -> tuple[Holder, bool]:
    """The holder, and whether they are new."""
    is_new = not home.holders.find(name) and home.holders.ensure(name, get_localzone_name() or "UTC", utc_now())
    return home.holders.named(name), is_new


def ensure_series(home: Home, holder: Holder, title: str) -> tuple[Series, bool]:
    is_new = home.works.ensure_series(holder, title)
    return home.works.series_titled(holder, title), is_new


def shelf_of(
    home: Home, holder: Holder, title: str | None, published_on: date | None = None, unpublished: bool = False
) -> Shelf:
    with home.db.transaction():  # so that a mistake leaves no empty series
        return Shelf(holder, ensure_series(home, holder, title)[0].id if title else None, published_on, unpublished)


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


def disown(home: Home, work: Work, box: Box | None = None) -> None:
    """Marks a work, or a region of it, as not the holder's. That settles the findings that rest on it."""
    box = (box or work.whole).intersection(work.whole)
    if not box.area:
        raise InkwatchError(f"the region lies outside {work.name}, which is {work.width} x {work.height} pixels")
    with home.db.transaction():
        home.works.set_disowned(work, [*work.disowned, box])
        home.verdicts.decide(
            [each for each in home.cases.unreviewed_of(work) if _rests_on(each, box)], Verdict.NOT_MINE
        )


def _rests_on(finding: Finding, box: Box) -> bool:
    return all(sighting.match.work_box.share_in(box) >= DISOWNED_SHARE for sighting in finding.sightings)


def unwatch_site(home: Home, watch: Watch) -> None:
    with home.sweeping.removal() as orphans:
        home.sites.unwatch(watch)
    forget_impressions(home, orphans)


def remove_works(home: Home, holder: Holder, works: list[Work], series: Series | None = None) -> None:
    with home.sweeping.removal() as orphans:
        home.works.remove(works)
        if series:
            home.works.remove_series(holder, series)
    _forget(home, orphans)


def remove_holder(home: Home, holder: Holder) -> None:
    cases = home.docket.ids(Selection(holder.id))
    with home.sweeping.removal() as orphans:
        home.holders.remove(holder)
    _forget(home, orphans, holder)
    for case in cases:
        home.report_file(case).unlink(missing_ok=True)
    shutil.rmtree(home.digest_folder(holder.id), ignore_errors=True)


def _forget(home: Home, contents: set[str], holder: Holder | None = None) -> None:
    from scheduler.catalogues import Catalogues  # it loads the vision libraries, which nothing else here needs

    Catalogues(home).forget(contents, holder)
    forget_impressions(home, contents)


def forget_impressions(home: Home, contents: Iterable[str]) -> None:
    for sha256 in contents:
        for file in home.impressions.glob(f"*/{sha256[:2]}/{sha256}*"):
            file.unlink(missing_ok=True)
