"""Decides what is due. It reads no clock and does no I/O, so sleep and downtime need no special handling.

A time that lies further ahead than it could means that the clock was set back, and then nothing waits for it.
"""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

from casebook.outbox import Letter
from casebook.records import Holder, Site, Watch

ALL_CLEAR_AFTER = timedelta(days=7)
CLOCK_CHANGE = timedelta(hours=2)  # a week of local days can be an hour short
OVERDUE_GRACE = timedelta(hours=6)
FIRST_RETRY, LONGEST_RETRY = timedelta(minutes=1), timedelta(hours=1)


def is_resting(site: Site, now: datetime) -> bool:
    return site.resting_until is not None and (site.last_attempt or now) <= now < site.resting_until


def sites_due(watches: list[Watch], now: datetime) -> list[Site]:
    """The longest waiting first. A site is due once, however many crawls were missed."""
    due = {watch.site.id: watch.site for watch in watches if _is_due(watch, now) and not is_resting(watch.site, now)}
    return sorted(due.values(), key=lambda site: site.last_attempt or datetime.min.replace(tzinfo=UTC))


def _is_due(watch: Watch, now: datetime) -> bool:
    site = watch.site
    if watch.paused:
        return False
    if site.last_attempt is None or site.wanted or site.finished_crawl < site.crawl:
        return True
    return not site.last_attempt <= now < site.last_attempt + timedelta(seconds=watch.every_seconds)


def is_overdue(watch: Watch, now: datetime) -> bool:
    """Whether the site has gone unwatched for so long that its health is no longer news."""
    last = watch.site.last_attempt
    patience = 2 * timedelta(seconds=watch.every_seconds) + OVERDUE_GRACE
    return last is not None and not watch.paused and now > last + patience


def is_digest_due(holder: Holder, now: datetime) -> bool:
    """Whether the holder's hour has struck since their digest was last considered."""
    zone = ZoneInfo(holder.timezone)
    today = now.astimezone(zone).date()
    hours = (datetime.combine(today - timedelta(days), time(holder.digest_hour), zone) for days in (0, 1))
    last = holder.digest_considered_at
    return last > now + CLOCK_CHANGE or any(last < hour.astimezone(UTC) <= now for hour in hours)


def is_all_clear_due(holder: Holder, now: datetime) -> bool:
    return not -CLOCK_CHANGE <= now - holder.digest_written_at < ALL_CLEAR_AFTER - CLOCK_CHANGE


def is_letter_due(letter: Letter, now: datetime) -> bool:
    return not now < letter.due_at <= now + LONGEST_RETRY


def retry_after(attempts: int) -> timedelta:
    return min(FIRST_RETRY * (1 << min(attempts, 10)), LONGEST_RETRY)
