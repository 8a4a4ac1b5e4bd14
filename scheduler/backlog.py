"""Works through the queue of crawled images, and files what is found."""

import asyncio
from concurrent.futures import Executor

from casebook.checks import Checked, Job
from casebook.home import Home
from casebook.records import Holder, Task
from scheduler.filing import file_matches
from scheduler.hits import borne_out
from scheduler.jobs import run_job
from scheduler.methods import METHODS
from scheduler.pool import CORES
from scheduler.stocks import Stocks

BATCH = 8 * CORES  # exact checks for each holder in turn
BATCHES_AT_ONCE = 1 + CORES  # a web page may have one image, and no core should wait for a batch's last


class Backlog:
    def __init__(self, home: Home, pool: Executor) -> None:
        self._home, self._pool, self.stocks = home, pool, Stocks(home, pool)
        self._taken: dict[Task, set[str]] = {task: set() for task in Task}
        self._turns = 0
        for task, method in METHODS[home.settings.checks.method].items():
            home.checks.requeue_outdated(task, method.stamp)

    async def work_off(self) -> None:
        await self.stocks.look_for_model()
        under_way: set[asyncio.Task[None]] = set()
        try:
            while True:
                while len(under_way) < BATCHES_AT_ONCE and (jobs := self._take_batch()):
                    under_way.add(asyncio.create_task(self._run(jobs)))
                if not under_way:
                    return
                done, under_way = await asyncio.wait(under_way, return_when=asyncio.FIRST_COMPLETED)
                await asyncio.gather(*done)
        finally:
            for task in under_way:
                task.cancel()
            await asyncio.gather(*under_way, return_exceptions=True)
            self._taken = {task: set() for task in Task}

    def _take_batch(self) -> list[Job]:
        """Holders take turns. Each one's exact checks come first, since they are quicker and weigh more."""
        holders = self._home.holders.all()
        for _ in holders:
            self._turns += 1
            if jobs := self._due(holders[self._turns % len(holders)]):
                self._taken[jobs[0].task].update(job.subject for job in jobs)
                return jobs
        return []

    def _due(self, holder: Holder) -> list[Job]:
        jobs = self._home.checks.due_exact(holder, BATCH, list(self._taken[Task.EXACT]))
        if jobs or Task.LIKENESS not in self.stocks.tasks:
            return jobs
        return self._home.checks.due_likeness(holder, list(self._taken[Task.LIKENESS]))

    async def _run(self, jobs: list[Job]) -> None:
        home, loop, task = self._home, asyncio.get_running_loop(), jobs[0].task
        waiting = {holder_id for job in jobs for holder_id in job.seen}
        stocks = [await self.stocks.of(holder, task) for holder in home.holders.all() if holder.id in waiting]
        runs = (
            loop.run_in_executor(
                self._pool, run_job, job, [each for each in stocks if each.holder.id in job.seen], home.files.read
            )
            for job in jobs
            if any(each.holder.id in job.seen for each in stocks)
        )
        self._store(await asyncio.gather(*runs))
        self._taken[task].difference_update(job.subject for job in jobs)

    def _store(self, results: list[Checked]) -> None:
        home = self._home
        with home.db.transaction():
            run = [each.leads for each in results if each.leads is not None]
            uncopied = [leads for leads in run if not any(map(home.matches.is_copy, leads.values()))]
            series = [match for page in borne_out(uncopied) for match in page]
            home.matches.add(series, [])
            for checked in results:
                home.checks.finish(checked)
            matched = [match.sha256 for match in (*series, *(match for each in results for match in each.matches))]
            file_matches(home, home.filing.unfiled(contents=matched))
