"""Lets a task on a worker call the coordinator. Calls go through the scheduler's queues, so no port need be opened."""

import pickle
import secrets
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

from distributed import Client, Queue, get_client

PATIENCE_SECONDS, POLL_SECONDS = 120, 5


@dataclass(frozen=True)
class Line:
    name: str

    def call(self, method: str, *arguments: object) -> Any:
        """From a worker. What the coordinator raises is raised here."""
        replies, number = _replies(self.name, threading.get_ident()), secrets.token_hex(8)
        _queue(self.name).put(pickle.dumps((replies.name, number, method, arguments)))
        while True:  # the reply to an earlier call may have come too late
            answered, result = pickle.loads(replies.get(PATIENCE_SECONDS))
            if answered == number and isinstance(result, Exception):
                raise result
            if answered == number:
                return result

    def serve(self, client: Client, desk: Callable[[], AbstractContextManager[object]]) -> None:
        """On the coordinator, until the client closes. The desk's methods answer the calls."""
        with desk() as answers, suppress(OSError, RuntimeError):  # the coordinator sees for itself if it is cut off
            calls, queue = Queue(self.name, client), cache(lambda name: Queue(name, client))
            while client.status == "running":
                try:
                    reply_to, number, method, arguments = pickle.loads(calls.get(POLL_SECONDS))
                except TimeoutError:
                    continue
                try:
                    result = getattr(answers, method)(*arguments)
                except Exception as error:  # noqa: BLE001 - it is raised again in the worker
                    result = error
                queue(reply_to).put(pickle.dumps((number, result)))


@cache
def _queue(name: str) -> Queue:
    return Queue(name, get_client())


@cache
def _replies(name: str, thread: int) -> Queue:
    return Queue(f"{name}-{secrets.token_hex(8)}", get_client())
