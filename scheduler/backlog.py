"""Works through the queue of crawled images, and files what is found."""

import asyncio
import logging
import time
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from dataclasses import dataclass

from casebook.checks import Checked, Job
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Holder, Task
from detector.methods import LIKENESS, LINE_FIELD, PUBLISHED
from scheduler.filing import file_matches
from scheduler.isolation import CRASHED
from scheduler.leads import borne_out
from scheduler.stocks import Stocks
from scheduler.workers import Workers
from scheduler.workshop import Ticket

BATCH = 16  # exact checks for each holder in turn
JOBS_PER_THREAD = 12  # under way, so that no thread waits for a batch's last job
TRIES_ALONE = 2  # before a file is blamed for a worker's death
HELD_UP_SECONDS = 60
METHODS = {"default": {Task.EXACT: LINE_FIELD, Task.LIKENESS: LIKENESS}, "published": dict.fromkeys(Task, PUBLISHED)}

log = logging.getLogger("inkwatch")


@dataclass(frozen=True)
class _Batch:
    """Jobs of one task whose results are stored together. One is missing if its worker died."""

    jobs: list[Job]
    results: dict[str, Checked]  # by subject

    @property
    def unanswered(self) -> list[Job]:
        return [job for job in self.jobs if job.subject not in self.results]


class Backlog:
    def __init__(self, home: Home, workers: Workers) -> None:
        self._home, self._workers, self.stocks = home, workers, Stocks(home, workers)
        self._methods = METHODS[home.settings.checks.method]
        self._taken: dict[Task, set[str]] = {task: set() for task in Task}
        self._turns = 0
        self._faults: dict[int, tuple[float, InkwatchError]] = {}  # by holder: until when they wait, and why
        for task, method in self._methods.items():
            home.checks.requeue_outdated(task, method.stamp)

    async def work_off(self) -> None:
        """A holder whose stock can't be opened holds up no other. That fault is raised at the end."""
        self._faults.clear()
        await self.stocks.look_for_model()
        under_way: set[asyncio.Task[_Batch]] = set()
        broken: list[_Batch] = []
        try:
            while True:
                most = JOBS_PER_THREAD * await self._workers.threads()
                while not broken and sum(map(len, self._taken.values())) < most and (jobs := self._take_batch()):
                    under_way.add(asyncio.create_task(self._run(_Batch(jobs, {}))))
                if under_way:
                    done, under_way = await asyncio.wait(under_way, return_when=asyncio.FIRST_COMPLETED)
                    broken += [batch for batch in await asyncio.gather(*done) if batch.unanswered]
                elif broken:
                    await self._run_one_by_one(broken.pop())
                elif self._faults:
                    raise self._faults.popitem()[1][1]
                else:
                    return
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
        if self._is_held_up(holder):
            return []
        jobs = self._home.checks.due_exact(holder, BATCH, list(self._taken[Task.EXACT]))
        if jobs or Task.LIKENESS not in self.stocks.tasks:
            return jobs
        return self._home.checks.due_likeness(holder, list(self._taken[Task.LIKENESS]))

    async def _tickets(self, jobs: list[Job]) -> list[Ticket]:
        waiting = {holder_id for job in jobs for holder_id in job.seen}
        tickets = []
        for holder in self._home.holders.all():
            if holder.id in waiting and not self._is_held_up(holder):
                try:
                    tickets.append(await self.stocks.ticket(holder, jobs[0].task))
                    self._faults.pop(holder.id, None)
                except InkwatchError as error:
                    self._faults[holder.id] = time.monotonic() + HELD_UP_SECONDS, error
        return tickets

    def _is_held_up(self, holder: Holder) -> bool:
        return holder.id in self._faults and time.monotonic() < self._faults[holder.id][0]

    async def _run(self, batch: _Batch) -> _Batch:
        with suppress(BrokenExecutor):  # another batch's file may have ended the process that prepares stocks
            tickets = await self._tickets(batch.jobs)
            await asyncio.gather(*(self._attempt(batch, job, tickets) for job in batch.jobs))
        if not batch.unanswered:
            self._store(batch)
        return batch

    async def _attempt(self, batch: _Batch, job: Job, tickets: list[Ticket]) -> None:
        if not (own := [ticket for ticket in tickets if ticket.holder_id in job.seen]):  # its holder is gone or held up
            batch.results[job.subject] = Checked(job, {}, "")
            return
        with suppress(BrokenExecutor):
            batch.results[job.subject] = await self._workers.check(job, own)

    async def _run_one_by_one(self, batch: _Batch) -> None:
        """With nothing else under way, so that a death shows which file is to blame."""
        tickets = await self._tickets(batch.jobs)
        for job in batch.unanswered:
            for _ in range(TRIES_ALONE):
                if job.subject not in batch.results:
                    await self._workers.stock_up(tickets)  # a death in here is no file's fault, and is raised
                    await self._attempt(batch, job, tickets)
            if job.subject not in batch.results:
                log.warning("The file %s was not checked: %s.", job.subject, CRASHED)
                tried = job.seen.keys() & {ticket.holder_id for ticket in tickets}
                reached = {each.id: each.newest_work for each in self._home.holders.all() if each.id in tried}
                batch.results[job.subject] = Checked(job, reached, self._methods[job.task].stamp, error=CRASHED)
        self._store(batch)

    def _store(self, batch: _Batch) -> None:
        home, results = self._home, [batch.results[job.subject] for job in batch.jobs]
        with home.db.transaction():
            run = [each.leads for each in results if each.leads is not None]
            uncopied = [leads for leads in run if not any(map(home.matches.is_copy, leads.values()))]
            series = [match for page in borne_out(uncopied) for match in page]
            home.matches.add(series, [])
            for checked in results:
                home.checks.finish(checked)
            if matched := [*series, *(match for each in results for match in each.matches)]:
                file_matches(home, home.filing.unfiled(contents=[match.sha256 for match in matched]))
        self._taken[batch.jobs[0].task].difference_update(batch.results)
