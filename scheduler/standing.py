"""How things stand: what waits to be checked, and what is in the way."""

import shutil
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from casebook.docket import Selection
from casebook.home import Home
from casebook.records import STATUSES, Health, Holder, Kind, Task, Watch


@dataclass(frozen=True)
class Status:
    running: bool
    holders: int
    works: int
    sites: dict[str, int]  # by health
    waiting: dict[str, int]  # images, by task
    unreadable: int
    cases: dict[str, int]  # by status
    outbox: int
    free_bytes: int
    troubles: list[str]


def status_of(home: Home) -> Status:
    holders, health = home.holders.all(), Counter(site.health for site in home.sites.watched())
    tasks = home.settings.checks.tasks
    return Status(
        running=is_daemon_running(home),
        holders=len(holders),
        works=home.works.count(),
        sites={state.value: health[state] for state in Health},
        waiting={task.value: sum(home.checks.backlog(each, task).total() for each in holders) for task in tasks},
        unreadable=sum(len(home.checks.unreadable(holder)) for holder in holders),
        cases={state: sum(home.docket.count(Selection(each.id, state)) for each in holders) for state in STATUSES},
        outbox=len(home.outbox.waiting()),
        free_bytes=shutil.disk_usage(home.folder).free,
        troubles=troubles_of(home, None),
    )


def is_daemon_running(home: Home) -> bool:
    from filelock import FileLock, Timeout  # listings don't need it

    try:
        with FileLock(home.daemon_lock, timeout=0):
            return False
    except Timeout:
        return True


def troubles_of(home: Home, holder: Holder | None) -> list[str]:
    return [*home.troubles.all().values(), *(each.trouble for each in home.folders.all(holder) if each.trouble)]


def watches_with_backlog(home: Home, holder: Holder | None) -> Iterator[tuple[Watch, dict[Kind, int]]]:
    owners = [holder] if holder else home.holders.all()
    backlogs = {(owner.id, task): home.checks.backlog(owner, task) for owner in owners for task in Task}
    tasks = _tasks_on(home) if any(backlogs.values()) else []
    for watch in home.sites.watches(holder):
        yield watch, {kind: backlogs[watch.holder_id, task][watch.site.id] for task in tasks for kind in task.kinds}


def _tasks_on(home: Home) -> list[Task]:
    """Without loading the settings where it can, since that would double a listing's time."""
    from casebook.settings_file import written_in

    match written_in(home.settings_file):
        case {"checks": {"likeness": False}}:
            return [Task.EXACT]
        case {"checks": {"likeness": other}} if other is not True:
            return home.settings.checks.tasks
    return list(Task)
