"""Works through the queue of crawled images, and files what is found."""

import asyncio
from concurrent.futures import Executor

from casebook.checks import Job
from casebook.home import Home
from casebook.records import Holder
from detector.exact import VERSION
from scheduler.catalogues import Catalogues, Holding
from scheduler.checking import run_job
from scheduler.filing import file_matches
from scheduler.pool import CORES

BATCH = 16 * CORES  # for each holder in turn


class Backlog:
    def __init__(self, home: Home, pool: Executor) -> None:
        self._home, self._pool, self._catalogues = home, pool, Catalogues(home)
        self._holdings: dict[int, tuple[object, Holding]] = {}
        home.checks.requeue_outdated(VERSION)

    async def work_off(self) -> None:
        while jobs := self._next_jobs():
            waiting = {holder_id for job in jobs for holder_id in job.seen}
            holdings = [await self._holding(holder) for holder in self._home.holders.all() if holder.id in waiting]
            await self._run(jobs, holdings)

    def _next_jobs(self) -> list[Job]:
        due = (job for holder in self._home.holders.all() for job in self._home.checks.due(holder, BATCH))
        return list({job.subject: job for job in due}.values())

    async def _run(self, jobs: list[Job], holdings: list[Holding]) -> None:
        home, loop = self._home, asyncio.get_running_loop()
        runs = (
            loop.run_in_executor(
                self._pool, run_job, job, [each for each in holdings if each.holder.id in job.seen], home.files.read
            )
            for job in jobs
        )
        results = await asyncio.gather(*runs)
        with home.db.transaction():
            for checked in results:
                home.checks.finish(checked)
            matched = [match.sha256 for checked in results for match in checked.matches]
            file_matches(home, home.filing.unfiled(contents=matched))

    async def _holding(self, holder: Holder) -> Holding:
        stamp = holder.newest_work, self._home.works.stamp(holder)
        if holder.id not in self._holdings or self._holdings[holder.id][0] != stamp:
            self._holdings.pop(holder.id, None)  # frees the old index before the new one is read
            opened = await asyncio.to_thread(self._catalogues.open, holder, self._home.works.all(holder))
            self._holdings[holder.id] = stamp, opened
        return self._holdings[holder.id][1]
