"""Spreads work on images over all cores. Threads share one copy of each index, and the libraries release the GIL."""

import ctypes
import os
import platform
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain, islice
from typing import TypeVar

import cv2
from PIL import Image
from threadpoolctl import threadpool_limits

CORE_NUMBERS = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
CORES = len(CORE_NUMBERS) or os.cpu_count() or 1

M_TRIM_THRESHOLD, M_TOP_PAD, M_MMAP_THRESHOLD = -1, -2, -3  # from malloc.h
KEPT_BYTES = 32 * 2**20
WORTH_SPREADING = 4
HELPER = "parts"

A = TypeVar("A")
B = TypeVar("B")


def tune_for_images() -> None:
    cv2.setNumThreads(0)  # one image a core beats several cores an image
    # glibc hands each image's arrays back to the kernel, and faulting them in again is a sixth of a check's time.
    if platform.libc_ver()[0] == "glibc":
        for option in (M_TRIM_THRESHOLD, M_TOP_PAD, M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(option, KEPT_BYTES)
    # Pillow's blocks are smaller than that, and a strip's hundreds of megabytes would never go back.
    Image.core.set_block_size(2 * KEPT_BYTES)  # type: ignore[attr-defined]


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


def spread(task: Callable[[A], B], items: Iterable[A]) -> Iterator[B]:
    """Like `map`. Many parts of one job, such as a strip's sheets or a book's pages, get all the cores."""
    first = list(islice(rest := iter(items), WORTH_SPREADING))
    is_helper = threading.current_thread().name.startswith(HELPER)  # helpers that wait for each other would hang
    if len(first) < WORTH_SPREADING or is_helper:
        return map(task, chain(first, rest))
    return in_order(_helpers(), task, chain(first, rest))


@cache
def _helpers() -> Executor:
    """Apart from the pool of the thread that waits for them."""
    tune_for_images()
    return ThreadPoolExecutor(CORES, HELPER, _take_a_core, (list(CORE_NUMBERS),))


def in_order(pool: Executor, task: Callable[[A], B], items: Iterable[A]) -> Iterator[B]:
    """Like `pool.map`, but it reads only a few items ahead."""
    under_way: deque[Future[B]] = deque()
    for item in items:
        under_way.append(pool.submit(task, item))
        if len(under_way) > 6 * CORES:
            yield under_way.popleft().result()
    yield from (future.result() for future in under_way)
