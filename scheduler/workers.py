"""Where the daemon's tasks run. Here that is this machine; `scheduler.cluster` sends the same tasks to Dask."""

import asyncio
from concurrent.futures import Executor

from casebook.checks import Checked, Job
from casebook.home import Home
from casebook.visits import Farewell
from crawler import spider
from crawler.plan import Plan
from scheduler import workshop
from scheduler.crawling import StoredItinerary
from scheduler.isolation import Isolated
from scheduler.pool import CORES, image_pool
from scheduler.workshop import Bench, Ticket


class Workers:
    def __init__(self, home: Home) -> None:
        self.local = Isolated(image_pool)  # for whatever needs the home's disk
        self.local_bench = Bench(home.folder.resolve(), home.settings.checks)
        self.executor: Executor = self.local
        self.bench = self.local_bench

    async def threads(self) -> int:
        """How many checks can run at once."""
        return CORES

    async def check(self, job: Job, tickets: list[Ticket]) -> Checked:
        """Raises `BrokenExecutor` if the process that had the job died."""
        return await asyncio.wrap_future(
            self.executor.submit(workshop.check, self.bench, tickets, job, self._carried(job))
        )

    async def stock_up(self, tickets: list[Ticket]) -> None:
        await asyncio.wrap_future(self.executor.submit(workshop.stock_up, self.bench, tickets))

    async def crawl(self, plan: Plan, itinerary: StoredItinerary) -> Farewell:
        return await spider.crawl(plan, itinerary)

    def close(self) -> None:
        self.local.shutdown()

    def _carried(self, job: Job) -> dict[str, bytes]:
        return {}
