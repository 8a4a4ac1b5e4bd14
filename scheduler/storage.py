"""Keeps crawled files within their cap, and crawls off a disk that is nearly full."""

import logging
import shutil
from collections.abc import Collection

from artwork.limits import GIGA
from casebook.home import Home
from casebook.records import Task
from casebook.troubles import DISK
from scheduler.removing import forget_impressions

LOW_WATER = 0.9  # of the cap, so that evicting is not needed again at once

log = logging.getLogger("inkwatch")


def keep_within_cap(home: Home, tasks: Collection[Task]) -> bool:
    """Returns whether they now fit. Evidence, and images that await one of these tasks, stay whatever the cap."""
    cap, used = home.settings.storage.gigabytes * GIGA, home.sweeping.crawled_bytes()
    while used > cap and (evicted := home.sweeping.evict(round(used - LOW_WATER * cap), tasks)):
        forget_impressions(home, evicted)
        log.info("Evicted %d crawled files that matched nothing, to stay within the cap.", len(evicted))
        used = home.sweeping.crawled_bytes()
    return used <= cap


def lack_of_room(home: Home) -> str | None:
    free, spare = shutil.disk_usage(home.folder).free / GIGA, home.settings.storage.spare_gigabytes
    return f"Crawling has stopped, because the disk has under {spare:g} GB free." if free < spare else None


def has_room(home: Home) -> bool:
    """Keeps the trouble for the status and the digest."""
    if (lack := lack_of_room(home)) and DISK not in home.troubles.all():
        log.warning(lack)
    home.troubles.note(DISK, lack)
    return not lack
