"""The coordinator's side: the daemon's workers, when they are Dask's."""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from typing import ParamSpec, TypeVar

from distributed import Client, KilledWorker, Security

from artwork.limits import UnreadableError
from casebook.checks import Job
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.settings import ClusterSettings
from casebook.troubles import CLUSTER
from casebook.visits import Farewell
from crawler.plan import Plan
from scheduler.cluster import remote
from scheduler.cluster.desk import desk_of
from scheduler.cluster.line import Line
from scheduler.crawling import StoredItinerary
from scheduler.workers import Workers

CONNECT_SECONDS, CENSUS_SECONDS = 20, 5
LARGEST_CARRIED = 4 * 10**6  # a larger file is fetched by its worker, so that few are ever in the scheduler's memory

P = ParamSpec("P")
T = TypeVar("T")

log = logging.getLogger("inkwatch")


class ClusterWorkers(Workers):
    def __init__(self, home: Home, settings: ClusterSettings) -> None:
        super().__init__(home)
        self._home, self._settings, self._line = home, settings, Line(f"inkwatch-{secrets.token_hex(8)}")
        self.bench = remote.RemoteBench(self.bench.folder, self.bench.checks, self._line, version("inkwatch"))
        self._crawls: dict[str, StoredItinerary] = {}
        self._client: Client | None = None
        self._answering = threading.Thread()
        self._census, self._threads, self._counted_until = asyncio.Lock(), 0, 0.0

    async def threads(self) -> int:
        """Also connects, and again after the scheduler was away. It waits while there are no workers."""
        async with self._census:
            while time.monotonic() >= self._counted_until:
                try:
                    self._threads, lack = await asyncio.to_thread(self._count), "it has no workers"
                except OSError as error:
                    self._threads, lack = 0, f"its scheduler does not let Inkwatch in ({error.__cause__ or error})"
                self._note(None if self._threads else f"Crawls and checks are waiting for the cluster: {lack}.")
                if self._threads:
                    self._counted_until = time.monotonic() + CENSUS_SECONDS
                else:
                    await asyncio.sleep(1)
        return self._threads

    def _note(self, trouble: str | None) -> None:
        if trouble and CLUSTER not in self._home.troubles.all():
            log.warning(trouble)
        self._home.troubles.note(CLUSTER, trouble)

    def _count(self) -> int:
        # Dask's client reconnects by itself, but the line does not survive that.
        if not self._client or self._client.status != "running" or not self._answering.is_alive():
            self._disconnect()
            files = self._settings
            security = Security(
                require_encryption=True,
                tls_ca_file=str(files.ca_file),
                tls_client_cert=str(files.certificate_file),
                tls_client_key=str(files.key_file),
            )
            self._client = Client(files.scheduler, security=security, timeout=CONNECT_SECONDS, set_as_default=False)
            self.executor = _DaskExecutor(self._client.get_executor(pure=False))
            desk = partial(desk_of, self.bench.folder, self._crawls)
            self._answering = threading.Thread(target=self._line.serve, args=(self._client, desk), daemon=True)
            self._answering.start()
        return sum(self._client.nthreads().values())

    async def crawl(self, plan: Plan, itinerary: StoredItinerary) -> Farewell:
        await self.threads()
        self._crawls[name := secrets.token_hex(8)] = itinerary
        try:
            return await asyncio.wrap_future(
                self.executor.submit(remote.crawl, plan, remote.RemoteItinerary(self._line, name))
            )
        finally:
            del self._crawls[name]

    def _carried(self, job: Job) -> dict[str, bytes]:
        files, carried = self._home.files, {}
        for sha256 in job.files:
            with suppress(FileNotFoundError, UnreadableError):  # the worker asks for it, and reports the loss
                if files.path(sha256).stat().st_size <= LARGEST_CARRIED:
                    carried[sha256] = files.read(sha256)
        return carried

    def close(self) -> None:
        self._disconnect()
        super().close()

    def _disconnect(self) -> None:
        if client := self._client:
            self._client = None
            client.close()


class _DaskExecutor(Executor):
    """Gives Dask's failures the meanings that the local executor's have."""

    def __init__(self, dask: Executor) -> None:
        self._dask = dask

    def submit(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()

        def settle(sent: Future[T]) -> None:
            try:
                future.set_result(sent.result())
            except KilledWorker as error:
                future.set_exception(BrokenExecutor(str(error)))
            except CancelledError:
                future.set_exception(InkwatchError("the cluster's scheduler went away"))
            except Exception as error:  # noqa: BLE001 - passed on
                future.set_exception(error)

        # Wrapped, or Dask would search every argument for collections of its own.
        self._dask.submit(partial(task, *args, **kwargs)).add_done_callback(settle)
        return future
