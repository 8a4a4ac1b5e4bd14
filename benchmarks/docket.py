"""The list and review pages with 100 cases and with 100,000, at rest and while the daemon checks images.

python -m benchmarks.docket CORPUS
"""

import sys
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks.daemons import Daemon, daemon, until
from benchmarks.homes import home_with_cases, watch
from benchmarks.sites import gallery
from casebook.records import Task

SIZES, ROUNDS = (100, 100_000), 100
PAGES = {
    "New cases": "/cases?status=new",
    "All cases, far back": "/cases?before=50",
    "A filter that nothing fits": "/cases?kind=series&presence=removed",
    "One case": "/cases/50?status=new",
}


def timings(daemons: dict[int, Daemon]) -> None:
    """The homes take turns, so that both meet the same noise."""
    took = defaultdict(list)
    for _ in range(ROUNDS):
        for name, path in PAGES.items():
            for size, served in daemons.items():
                start = time.perf_counter()
                served.request(f"/holders/1{path}")
                took[name, size].append(1000 * (time.perf_counter() - start))
    for (name, size), times in took.items():
        print(
            f"  {name:28}{size:8,} cases: median {median(times):5.1f} ms, 95% under {quantiles(times, n=20)[-1]:5.1f}"
        )


def main() -> None:
    pages = sorted(Path(sys.argv[1]).glob("pages/*/*"))
    with TemporaryDirectory() as scratch:
        few, many = (home_with_cases(Path(scratch, str(size)), pages[-1:], size) for size in SIZES)
        with daemon(few) as small, daemon(many) as large:
            print("At rest")
            timings(dict(zip(SIZES, (small, large), strict=True)))
            watch(many, gallery([page.read_bytes() + bytes(copy) for copy in range(3) for page in pages[:-1]], 20))
            holder = large.home.holders.all()[0]
            until(lambda: large.home.checks.backlog(holder, Task.EXACT).total() > 500)
            print("While the larger crawls and checks")
            timings(dict(zip(SIZES, (small, large), strict=True)))
            print(f"Images still waiting: {large.home.checks.backlog(holder, Task.EXACT).total()}")


if __name__ == "__main__":
    main()
