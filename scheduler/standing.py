"""How things stand: what waits to be checked."""

from collections.abc import Iterator

from casebook.home import Home
from casebook.records import Holder, Kind, Task, Watch


def watches_with_backlog(home: Home, holder: Holder | None) -> Iterator[tuple[Watch, dict[Kind, int]]]:
    owners = [holder] if holder else home.holders.all()
    backlogs = {(owner.id, task): home.checks.backlog(owner, task) for owner in owners for task in Task}
    # The settings are slow to load, and only matter if something waits.
    tasks = home.settings.checks.tasks if any(backlogs.values()) else []
    for watch in home.sites.watches(holder):
        yield watch, {kind: backlogs[watch.holder_id, task][watch.site.id] for task in tasks for kind in task.kinds}
