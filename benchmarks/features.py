"""Times each feature through each interface that has it, on a small input and on one ten times the size.

python -m benchmarks.features CORPUS FOLDER [--only NAME...] [--small INTERFACE...] [--large INTERFACE...]

FOLDER keeps the generated inputs. The command line and Python start cold; the web app and the API ask a running daemon.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import cached_property, partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.commands import Run, inkwatch, measured
from benchmarks.daemons import Daemon, daemon, until
from benchmarks.homes import HOLDER, home_with_cases, new_home, watch
from benchmarks.inputs import Inputs
from benchmarks.sites import gallery
from casebook.home import Home

INTERFACES = ("cli", "python", "web", "api")
LISTINGS = ("holders", "works", "series", "characters", "sites", "cases", "notices", "folders", "users")
PREFIXES = {"web": "/holders/1", "api": "/api/holders/1"}
ENROLLED, STARTS = 20, 11


def made(make: Callable[[int], Path], size: int) -> Path:
    """In another process, since a command's peak memory counts that of the process that starts it."""
    with ProcessPoolExecutor(1, get_context("spawn")) as other:
        return other.submit(make, size).result()


def in_python(home: Path, call: str, paths: list[Path]) -> Run:
    program = f"import sys, inkwatch; inkwatch.Inkwatch(sys.argv[1]).{call}"
    return measured([sys.executable, "-c", program, str(home), *map(str, paths)])


def in_daemon(home: Path, job: Callable[[Daemon], object]) -> Run:
    with daemon(home) as served, ThreadPoolExecutor(1) as thread:
        until(served.is_idle)
        time.sleep(3)  # it loads the model
        start, usages, running = time.perf_counter(), [served.usage()], thread.submit(job, served)
        while wait([running], timeout=0.5).not_done:
            usages.append(served.usage())
        running.result()
        seconds = time.perf_counter() - start
        usages.append(served.usage())
        peak = max(usage.megabytes for usage in usages)
        return Run([], seconds, usages[-1].all_seconds - usages[0].all_seconds, peak)


@dataclass
class Features:
    inputs: Inputs
    scratch: Path

    def _folder(self) -> Path:
        return Path(mkdtemp(dir=self.scratch), "home")

    @cached_property
    def _works(self) -> list[Path]:
        return sorted(self.inputs.corpus.glob("pages/tencho_isoro/*"))[:ENROLLED]

    @cached_property
    def _enrolled(self) -> Path:
        return new_home(self._folder(), self._works)

    def enrol(self, interface: str, size: int) -> Run:
        home, pages = new_home(self._folder(), []), self.inputs.pages(size)
        if interface == "cli":
            return inkwatch(home, "works", "add", "--holder", HOLDER, "--series", "Series", *pages)
        if interface == "python":
            return in_python(home, f"enrol(sys.argv[2:], '{HOLDER}', 'Series')", pages)

        def upload(served: Daemon) -> None:
            served.request(f"{PREFIXES[interface]}/works", pages, series="Series")
            with Home(home) as own:
                until(lambda: not own.intakes.waiting())

        return in_daemon(home, upload)

    def check(self, interface: str, file: Path) -> Run:
        if interface == "cli":
            return inkwatch(self._enrolled, "check", "--json", file)
        if interface == "python":
            return in_python(self._enrolled, "check(sys.argv[2:])", [file])
        return in_daemon(self._enrolled, lambda served: served.request(f"{PREFIXES[interface]}/check", [file]))

    def recheck(self, interface: str, size: int) -> Run:
        home = new_home(self._folder(), self._works[:-1])
        watch(home, gallery([page.read_bytes() for page in self.inputs.pages(size)], 20))
        inkwatch(home, "run", "--once")
        inkwatch(home, "works", "add", "--holder", HOLDER, "--series", "Series", self._works[-1])
        return inkwatch(home, "run", "--once")

    def report(self, interface: str, size: int) -> Run:
        home = home_with_cases(self._folder(), self.inputs.pages(size), 1)
        if interface == "cli":
            return inkwatch(home, "report", 1)
        return in_daemon(home, lambda served: served.request(f"{PREFIXES[interface]}/cases/1/report"))

    def digest(self, interface: str, size: int) -> Run:
        return inkwatch(home_with_cases(self._folder(), self.inputs.pages(1), size), "digest", "--send")

    def starts(self) -> Iterator[tuple[str, float]]:
        home = home_with_cases(self._folder(), self._works, 100)
        commands: dict[str, Callable[[], Run]] = {"python -c pass": lambda: measured([sys.executable, "-c", "pass"])}
        for words in (["--help"], *([noun, "list"] for noun in LISTINGS)):
            commands[" ".join(words)] = partial(inkwatch, home, *words)
        for name, command in commands.items():
            yield name, median(command().seconds for _ in range(STARTS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+")
    parser.add_argument("--small", nargs="*", default=INTERFACES, help="the interfaces that get the small inputs")
    parser.add_argument("--large", nargs="*", default=INTERFACES, help="those that get the large ones")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        features = Features(inputs := Inputs(options.corpus, options.folder), Path(scratch))
        plan: dict[str, tuple[Callable[[str, int], Run], tuple[int, ...], tuple[str, ...]]] = {
            "check": (lambda way, size: features.check(way, inputs.pages(size)[0]), (1,), INTERFACES),
            "enrol-one": (features.enrol, (1,), INTERFACES),
            "enrol": (features.enrol, (200, 2_000), INTERFACES),
            "pdf": (lambda way, size: features.check(way, made(inputs.pdf, size)), (50, 500), INTERFACES),
            "strip": (lambda way, size: features.check(way, made(inputs.strip, size)), (20_000, 200_000), INTERFACES),
            "video": (lambda way, size: features.check(way, made(inputs.video, size)), (150, 1_500), INTERFACES),
            "recheck": (features.recheck, (30, 300), ("cli",)),
            "report": (features.report, (20, 200), ("cli", "web", "api")),
            "digest": (features.digest, (100, 1_000), ("cli",)),
        }
        for name, seconds in features.starts() if "start" in (options.only or ["start"]) else ():
            print(f"{name:24}{1000 * seconds:6.0f} ms", flush=True)
        for name in filter(plan.__contains__, options.only or plan):
            feature, sizes, interfaces = plan[name]
            for size, wanted in zip(sizes, (options.small, options.large), strict=False):
                for interface in filter(wanted.__contains__, interfaces):
                    run = feature(interface, size)
                    figures = f"{run.seconds:8.2f} s{run.cpu_seconds:8.2f} s of CPU{run.megabytes:6.0f} MB"
                    print(f"{name:10}{size:8,} {interface:7}{figures}", flush=True)


if __name__ == "__main__":
    main()
