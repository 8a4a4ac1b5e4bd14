"""Spreads work on images over all cores. Threads share one copy of each index, and the libraries release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar

import cv2
from threadpoolctl import threadpool_limits

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1

A = TypeVar("A")
B = TypeVar("B")


@contextmanager
def image_pool() -> Iterator[Executor]:
    cv2.setNumThreads(0)  # one image a core beats several cores an image
    pool = ThreadPoolExecutor(CORES, "images")
    with threadpool_limits(1):
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)


def in_order(pool: Executor, task: Callable[[A], B], items: Iterable[A]) -> Iterator[B]:
    """Like `pool.map`, but it reads only a few items ahead."""
    under_way: deque[Future[B]] = deque()
    for item in items:
        under_way.append(pool.submit(task, item))
        if len(under_way) > 3 * CORES:
            yield under_way.popleft().result()
    yield from (future.result() for future in under_way)
