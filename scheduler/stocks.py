"""Keeps ready, for the daemon, what each holder's works are searched by."""

import asyncio
import time
from concurrent.futures import Executor

from casebook.home import Home
from casebook.records import Holder, Task
from casebook.troubles import MODEL
from detector.likeness.memory import Memory
from scheduler.catalogues import Catalogues
from scheduler.jobs import Stock
from scheduler.rosters import Cast, Repertoire, open_repertoire
from scheduler.studying import memory_if_any, study

MODEL_RETRY_SECONDS = 900


class Stocks:
    def __init__(self, home: Home, pool: Executor) -> None:
        self._home, self._pool, self._catalogues = home, pool, Catalogues(home)
        self._opened: dict[tuple[int, Task], tuple[object, Stock]] = {}
        self._opening = asyncio.Lock()
        self._memory: Memory | None = None
        self._next_try = 0.0
        self._published = None
        if home.settings.checks.method == "published":
            from scheduler.published import PublishedStocks  # SciPy is slow to import

            self._published = PublishedStocks(home, pool)

    @property
    def tasks(self) -> list[Task]:
        """Those that can run now."""
        return self._home.settings.checks.tasks if self._memory or self._published else [Task.EXACT]

    async def look_for_model(self) -> None:
        if self._published or not self._home.settings.checks.likeness:
            self._home.troubles.note(MODEL, None)
        elif not self._memory and time.monotonic() >= self._next_try and self._home.holders.all():
            self._next_try = time.monotonic() + MODEL_RETRY_SECONDS
            self._memory = await self._home.in_thread(memory_if_any)

    async def of(self, holder: Holder, task: Task) -> Stock:
        async with self._opening:
            key = holder.id, task
            if key not in self._opened or self._opened[key][0] != self._stamp(holder, task):
                self._opened.pop(key, None)  # frees the old index before the new one is read
                self._opened[key] = await self._open(holder, task)
            return self._opened[key][1]

    def _stamp(self, holder: Holder, task: Task) -> object:
        return (
            holder.newest_work,
            self._home.works.stamp(holder),
            task == Task.LIKENESS and self._home.characters.stamp(holder),
        )

    async def _open(self, holder: Holder, task: Task) -> tuple[object, Stock]:
        stamp = self._stamp(holder, task)
        if task == Task.LIKENESS and self._published:
            return stamp, await asyncio.to_thread(self._published.repertoire, Cast.of(self._home, holder))
        if task == Task.EXACT or not (memory := self._memory):
            catalogues = self._published or self._catalogues
            return stamp, await asyncio.to_thread(catalogues.open, holder, self._home.works.all(holder))
        await self._home.in_thread(lambda home: list(study(home, holder, memory, self._pool)))
        stamp, cast = self._stamp(holder, task), Cast.of(self._home, holder)
        repertoire: Repertoire = await asyncio.to_thread(open_repertoire, cast, memory, self._home.files)
        return stamp, repertoire
