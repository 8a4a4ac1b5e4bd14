"""Runs decoders in another process, so that one which crashes or hangs on a file can't take the daemon with it."""

import logging
import multiprocessing
import os
import pickle
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from functools import partial
from itertools import count
from logging.handlers import QueueHandler
from multiprocessing.connection import Connection
from types import SimpleNamespace
from typing import Any, ParamSpec, TypeVar

CRASHED = "it made the decoder crash or hang, and was set aside"

P = ParamSpec("P")
T = TypeVar("T")
Threads = Callable[[], AbstractContextManager[Executor]]


class Isolated(Executor):
    """One process with many threads, which can share an index. If it dies, all its tasks raise `BrokenExecutor`.

    It starts with the first task, and again after a death or after `idle_seconds` without work.
    """

    def __init__(self, threads: Threads = ThreadPoolExecutor, idle_seconds: float | None = None) -> None:
        self._threads, self._idle_seconds = threads, idle_seconds
        self._lock, self._numbers = threading.Lock(), count()
        self._child: _Child | None = None

    def submit(self, task: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        with self._lock:
            if not self._child:
                self._child = _Child(self._threads)
                threading.Thread(target=self._listen, args=(self._child,), daemon=True).start()
            self._child.pending[number := next(self._numbers)] = future
            with suppress(ConnectionError):  # the listener is about to notice
                self._child.line.send((number, partial(task, *args, **kwargs)))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """At once, since no task leaves anything half done."""
        if child := self._child:
            child.process.kill()
            child.gone.wait()

    def _listen(self, child: "_Child") -> None:
        with suppress(EOFError, OSError):
            while child.line.poll(self._idle_seconds) or not self._retire(child, only_if_idle=True):
                if child.line.poll():
                    child.receive()
        self._retire(child)
        child.bury()

    def _retire(self, child: "_Child", only_if_idle: bool = False) -> bool:
        with self._lock:
            if self._child is child and not (only_if_idle and child.pending):
                self._child = None
            return self._child is not child


class _Child:
    def __init__(self, threads: Threads) -> None:
        context = multiprocessing.get_context("spawn")
        self.line, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, threads), daemon=True)
        self.process.start()
        far_end.close()
        self.pending: dict[int, Future[Any]] = {}
        self.gone = threading.Event()

    def receive(self) -> None:
        match self.line.recv():
            case logging.LogRecord() as record:
                logging.getLogger(record.name).handle(record)
            case number, BaseException() as error:
                self.pending.pop(number).set_exception(error)
            case number, result:
                self.pending.pop(number).set_result(result)

    def bury(self) -> None:
        self.process.kill()
        self.process.join()
        self.line.close()
        for future in self.pending.values():
            future.set_exception(BrokenExecutor(f"the worker process ended with status {self.process.exitcode}"))
        self.gone.set()


def _serve(line: Connection, threads: Threads) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on
    sending = threading.Lock()

    def send(message: object) -> None:
        with sending, suppress(ConnectionError):
            line.send(message)

    def run(number: int, task: Callable[[], object]) -> None:
        try:
            send((number, task()))
        except Exception as error:  # noqa: BLE001 - it is raised again in the parent
            error.add_note(traceback.format_exc())
            try:
                send((number, pickle.loads(pickle.dumps(error))))
            except (pickle.PickleError, TypeError, AttributeError):
                send((number, RuntimeError(traceback.format_exc())))

    log = logging.getLogger("inkwatch")
    log.addHandler(QueueHandler(SimpleNamespace(put_nowait=send)))
    log.setLevel(logging.INFO)
    with threads() as pool:
        try:
            while True:
                pool.submit(run, *line.recv())
        except (EOFError, OSError):  # the parent is gone
            os._exit(0)
        except Exception:  # noqa: BLE001 - the parent must not wait for a task that could not even be read
            traceback.print_exc()
            os._exit(1)
