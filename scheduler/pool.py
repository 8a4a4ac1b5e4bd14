"""Spreads work on images over all cores. Threads share one copy of each index, and the libraries release the GIL."""

import ctypes
import os
import platform
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from typing import TypeVar

import cv2
from threadpoolctl import threadpool_limits

CORE_NUMBERS = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
CORES = len(CORE_NUMBERS) or os.cpu_count() or 1

M_TRIM_THRESHOLD, M_TOP_PAD, M_MMAP_THRESHOLD = -1, -2, -3  # from malloc.h
KEPT_BYTES = 32 * 2**20
WORTH_SPREADING = 4

A = TypeVar("A")
B = TypeVar("B")


def tune_for_images() -> None:
    cv2.setNumThreads(0)  # one image a core beats several cores an image
    # glibc hands each image's arrays back to the kernel, and faulting them in again is a sixth of a check's time.
    if platform.libc_ver()[0] == "glibc":
        for option in (M_TRIM_THRESHOLD, M_TOP_PAD, M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, KEPT_BYTES)


def _take_a_core(free: list[int]) -> None:
    """Threads that pass the GIL to and fro otherwise keep being woken on one core, while another idles."""
    if free:
        with suppress(OSError):  # the core may have been taken away since
            os.sched_setaffinity(0, {free.pop()})


@contextmanager
def image_pool() -> Iterator[Executor]:
    tune_for_images()
    pool = ThreadPoolExecutor(CORES, "images", _take_a_core, (list(CORE_NUMBERS),))
    with threadpool_limits(1):
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)


def spread(task: Callable[[A], B], items: list[A]) -> Iterator[B]:
    """Like `map`. Many parts of one job, such as a strip's sheets or a report's exhibits, get all the cores."""
    return map(task, items) if len(items) < WORTH_SPREADING else in_order(_helpers(), task, items)


@cache
def _helpers() -> Executor:
    """Apart from the pool of the thread that waits for them."""
    tune_for_images()
    return ThreadPoolExecutor(CORES, "parts", _take_a_core, (list(CORE_NUMBERS),))


def in_order(pool: Executor, task: Callable[[A], B], items: Iterable[A]) -> Iterator[B]:
    """Like `pool.map`, but it reads only a few items ahead."""
    under_way: deque[Future[B]] = deque()
    for item in items:
        under_way.append(pool.submit(task, item))
        if len(under_way) > 6 * CORES:
            yield under_way.popleft().result()
    yield from (future.result() for future in under_way)
