"""Ends a process in which a decoder hangs."""

import faulthandler
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from artwork.pages import Page

STANDARD_ERROR = 2
BYTES_FOR_TWICE_AS_LONG = 10**8
_deadlines: dict[int, float] = {}  # by thread; a process has only one watchdog
_arming = threading.Lock()


@contextmanager
def watchdog(seconds: float) -> Iterator[Callable[[int], None]]:
    """Ends this process if the block goes that long without calling what it is given, even with the GIL held.

    It is called with the size of the next page in bytes, since a long strip needs longer.
    """

    def arm(size: int | None) -> None:
        with _arming:
            _deadlines.pop(threading.get_ident(), None)
            if size is not None:
                _deadlines[threading.get_ident()] = time.monotonic() + seconds * (1 + size / BYTES_FOR_TWICE_AS_LONG)
            faulthandler.cancel_dump_traceback_later()
            if _deadlines:
                left = max(0.001, min(_deadlines.values()) - time.monotonic())
                faulthandler.dump_traceback_later(left, exit=True, file=STANDARD_ERROR)

    arm(0)
    try:
        yield arm
    finally:
        arm(None)


def watched(pages: Iterable[Page], alive: Callable[[int], None]) -> Iterator[Page]:
    """With the largest size so far, since earlier pages may still be under way."""
    largest = 0
    for page in pages:
        alive(largest := max(largest, len(page.content)))
        yield page
