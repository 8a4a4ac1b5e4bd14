"""Keeps each holder's stock in step with their works, and gives out the tickets by which workers find it."""

import asyncio
import time
from itertools import count

from casebook.home import Home
from casebook.records import Holder, Task
from casebook.troubles import MODEL
from scheduler.workers import Workers
from scheduler.workshop import Ticket, has_model, prepare, stamp_of

MODEL_RETRY_SECONDS = 900
WEAKER = "The published methods are in use, and they miss mirrored copies and most new drawings and pages."


class Stocks:
    def __init__(self, home: Home, workers: Workers) -> None:
        self._home, self._workers, self._versions = home, workers, count(1)
        self._prepared: dict[tuple[int, Task], tuple[object, Ticket]] = {}
        self._preparing, self._looking = asyncio.Lock(), asyncio.Lock()
        self._lacks_model = home.settings.checks.uses_model
        self._next_try = 0.0

    @property
    def tasks(self) -> list[Task]:
        """Those that can run now."""
        return [Task.EXACT] if self._lacks_model else self._home.settings.checks.tasks

    async def look_for_model(self) -> None:
        async with self._looking:
            if not self._lacks_model:
                self._home.troubles.note(MODEL, WEAKER if self._home.settings.checks.method == "published" else None)
            elif time.monotonic() >= self._next_try and self._home.holders.all():
                self._next_try = time.monotonic() + MODEL_RETRY_SECONDS
                found = await asyncio.wrap_future(self._workers.local.submit(has_model, self._home.folder))
                self._lacks_model = not found

    async def ticket(self, holder: Holder, task: Task) -> Ticket:
        async with self._preparing:
            key = holder.id, task
            if key not in self._prepared or self._prepared[key][0] != stamp_of(self._home, holder, task):
                ticket, workers = Ticket(holder.id, task, next(self._versions)), self._workers
                stamp = await asyncio.wrap_future(workers.local.submit(prepare, workers.local_bench, ticket))
                self._prepared[key] = stamp, ticket
            return self._prepared[key][1]
