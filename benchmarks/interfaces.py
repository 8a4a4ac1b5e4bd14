"""Does one job through Python, the web app or the JSON API, and measures it."""

import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path

from benchmarks.commands import Run, measured
from benchmarks.daemons import Daemon, daemon, until
from casebook.home import Home

PREFIXES = {"web": "/holders/1", "api": "/api/holders/1"}


def in_python(home: Path, call: str, paths: list[Path]) -> Run:
    program = f"import sys, inkwatch; inkwatch.Inkwatch(sys.argv[1]).{call}"
    return measured([sys.executable, "-c", program, str(home), *map(str, paths)])


def in_daemon(home: Path, job: Callable[[Daemon], object], before: Callable[[Daemon], object] = id) -> Run:
    with daemon(home) as served, ThreadPoolExecutor(1) as thread:
        until(served.is_idle)
        time.sleep(3)  # it loads the model
        before(served)
        start, usages, running = time.perf_counter(), [served.usage()], thread.submit(job, served)
        while wait([running], timeout=0.5).not_done:
            usages.append(served.usage())
        running.result()
        seconds = time.perf_counter() - start
        usages.append(served.usage())
        peak = max(usage.megabytes for usage in usages)
        return Run([], seconds, usages[-1].all_seconds - usages[0].all_seconds, peak)


def upload(interface: str, pages: list[Path], served: Daemon) -> None:
    served.request(f"{PREFIXES[interface]}/works", pages, series="Series")
    with Home(served.home.folder) as own:  # this thread's
        until(replace(served, home=own).is_idle, pause=0.25)


def ask(interface: str, file: Path, served: Daemon) -> None:
    served.request(f"{PREFIXES[interface]}/check", [file])
