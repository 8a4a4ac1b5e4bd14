"""New holders and series, and the shelf that works are enrolled on."""

from datetime import date

from tzlocal import get_localzone_name

from casebook.database import utc_now
from casebook.home import Home
from casebook.records import Holder, Series
from casebook.works import Shelf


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
