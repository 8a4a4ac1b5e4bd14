"""Times each feature through each interface that has it, on a small input and on one ten times the size.

python -m benchmarks.features CORPUS FOLDER [--only NAME...] [--small INTERFACE...] [--large INTERFACE...]

FOLDER keeps the generated inputs. The command line and Python start cold; the web app and the API ask a running daemon.
"""

import argparse
import shutil
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cached_property, partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp

from benchmarks.commands import Run, inkwatch, measured
from benchmarks.homes import ENROL, HOLDER, home_with_cases, new_home, watch
from benchmarks.inputs import Inputs
from benchmarks.interfaces import PREFIXES, ask, in_daemon, in_python, upload
from benchmarks.sites import gallery

INTERFACES = ("cli", "python", "web", "api")
LISTINGS = ("holders", "works", "series", "characters", "sites", "cases", "notices", "folders", "users")
ENROLLED, STARTS = 20, 11


def made(make: Callable[[int], Path], size: int) -> Path:
    """In another process, since a command's peak memory counts that of the process that starts it."""
    with ProcessPoolExecutor(1, get_context("spawn")) as other:
        return other.submit(make, size).result()


@dataclass
class Features:
    inputs: Inputs
    scratch: Path
    _catalogues: dict[int, Path] = field(default_factory=dict)  # homes that were enrolled, by their number of works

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
        self._catalogues[size] = home
        if interface == "cli":
            return inkwatch(home, *ENROL, *pages)
        if interface == "python":
            return in_python(home, f"enrol(sys.argv[2:], '{HOLDER}', 'Series')", pages)

        return in_daemon(home, partial(upload, interface, pages))

    def check(self, interface: str, file: Path, home: Path | None = None) -> Run:
        home = home or self._enrolled
        if interface == "cli":
            return inkwatch(home, "check", "--json", file)
        if interface == "python":
            return in_python(home, "check(sys.argv[2:])", [file])
        return in_daemon(home, partial(ask, interface, file))

    def check_among(self, interface: str, size: int) -> Run:
        """Not the first check after enrolling, which fills a cache. A daemon has been asked once before."""
        if size not in self._catalogues:
            self.enrol("cli", size)
        home, (first, second) = self._catalogues[size], self._works[:2]
        if interface in PREFIXES:
            return in_daemon(home, partial(ask, interface, second), before=partial(ask, interface, first))
        self.check("cli", first, home)
        return self.check(interface, second, home)

    def recheck(self, interface: str, size: int) -> Run:
        """From enrolling the new work until every image has met it."""
        home = self._folder()
        shutil.copytree(self._crawled(size), home)
        if interface in PREFIXES:
            return in_daemon(home, partial(upload, interface, self._works[-1:]))
        runs = inkwatch(home, *ENROL, self._works[-1]), inkwatch(home, "run", "--once")
        seconds, cpu_seconds = sum(run.seconds for run in runs), sum(run.cpu_seconds for run in runs)
        return Run([], seconds, cpu_seconds, max(run.megabytes for run in runs))

    def _crawled(self, size: int) -> Path:
        if not (home := self.scratch / f"crawled-{size}").exists():
            watch(
                new_home(home, self._works[:-1]), gallery([each.read_bytes() for each in self.inputs.pages(size)], 20)
            )
            inkwatch(home, "run", "--once")
        return home

    def report(self, interface: str, size: int) -> Run:
        if not (home := self.scratch / f"case-{size}").exists():
            home_with_cases(home, self.inputs.pages(size), 1)
        if interface == "cli":
            return inkwatch(home, "report", 1)
        if interface == "python":
            return in_python(home, "report(1, sys.argv[2])", [home / "report.html"])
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
            "check-among": (features.check_among, (200, 2_000), INTERFACES),
            "pdf": (lambda way, size: features.check(way, made(inputs.pdf, size)), (50, 500), INTERFACES),
            "strip": (lambda way, size: features.check(way, made(inputs.strip, size)), (20_000, 200_000), INTERFACES),
            "video": (lambda way, size: features.check(way, made(inputs.video, size)), (150, 1_500), INTERFACES),
            "recheck": (features.recheck, (30, 300), ("cli", "web", "api")),
            "report": (features.report, (20, 200), INTERFACES),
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
                    print(f"{name:12}{size:8,} {interface:7}{figures}", flush=True)


if __name__ == "__main__":
    main()
