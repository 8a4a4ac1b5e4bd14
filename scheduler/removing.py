"""Removes watches, works and holders, with the files and caches that only they needed."""

import shutil
from collections.abc import Iterable

from casebook.docket import Selection
from casebook.home import Home
from casebook.records import Holder, Series, Watch, Work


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
