"""Inkwatch's exact check beside its peers, on the same cases in one run.

python -m benchmarks.copies CASES [--plot FILE.png]
"""

import argparse
import json
import resource
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from threadpoolctl import threadpool_limits

from artwork.decoding import decode
from artwork.transforms import Array
from benchmarks.peers import Finder, Orb, Pdq, RootSift
from detector.descriptions import Descriptions
from detector.exact import Catalogue, find_copies
from detector.index import IndexFolder
from scheduler.pool import tune_for_images

INNOCENT_KINDS = ("stranger", "clipart", "sibling")
FALSE_ALARMS = 0.01  # on strangers; each peer gets the best threshold that stays within it on these very cases


class LineField:
    def enrol(self, works: Iterable[tuple[str, Array]]) -> None:
        self._scratch = TemporaryDirectory()
        descriptions, names = Descriptions(Path(self._scratch.name, "works"), lambda key: b""), []
        for name, grey in works:
            descriptions.add(name, grey)
            names.append(name)
        self._catalogue = Catalogue(
            IndexFolder(Path(self._scratch.name, "index"), descriptions).open(names, {}), descriptions
        )

    def best(self, grey: Array) -> tuple[str | None, float]:
        copies = find_copies(grey, [self._catalogue])[0]
        return (copies[0].key, copies[0].score) if copies else (None, 0)


METHODS: dict[str, Callable[[], Finder]] = {"Inkwatch": LineField, "PDQ": Pdq, "ORB": Orb, "RootSIFT": RootSift}


@dataclass(frozen=True)
class Measurement:
    """Arrays have one item a query."""

    kinds: Array
    right: Array  # the best match is the copied work
    scores: Array
    enrol_ms: float
    check_ms: float
    megabytes: float

    @property
    def threshold(self) -> float:
        return float(np.quantile(self.scores[self.kinds == "stranger"], 1 - FALSE_ALARMS, method="higher"))

    def rate(self, kind: str) -> float:
        """Recall for copies, and false alarms for innocent kinds."""
        flagged = self.scores > self.threshold
        return float((flagged if kind in INNOCENT_KINDS else flagged & self.right)[self.kinds == kind].mean())


def measure(method: str, cases: Path) -> Measurement:
    """CPU times are on one thread. That of a check leaves out decoding, which is the same for all."""
    tune_for_images()  # the peers gain from it too
    threadpool_limits(1)
    finder, works, start = METHODS[method](), sorted((cases / "enrol").glob("*/*")), time.process_time()
    finder.enrol((path.name, decode(path.read_bytes())) for path in works)
    enrolling, checking, answers = time.process_time() - start, 0.0, []
    queries = json.loads((cases / "truth.json").read_text())["queries"]
    for name, query in queries.items():
        grey, start = decode((cases / "check" / name).read_bytes()), time.process_time()
        work, score = finder.best(grey)
        checking += time.process_time() - start
        answers.append((query["kind"], work is not None and work == query["work"], score))
    kinds, right, scores = map(np.array, zip(*answers, strict=True))
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    return Measurement(kinds, right, scores, 1000 * enrolling / len(works), 1000 * checking / len(queries), megabytes)


def print_table(results: dict[str, Measurement]) -> None:
    kinds = [kind for kind in dict.fromkeys(next(iter(results.values())).kinds) if kind not in INNOCENT_KINDS]
    rows = {f"Recall, {kind}": [f"{each.rate(kind):.2f}" for each in results.values()] for kind in kinds}
    rows |= {
        f"False alarms, {kind}": [f"{each.rate(kind):.3f}" for each in results.values()] for kind in INNOCENT_KINDS
    }
    for label, name in (("CPU ms a check", "check_ms"), ("CPU ms a work", "enrol_ms"), ("Peak MB", "megabytes")):
        rows[label] = [f"{getattr(each, name):.1f}" for each in results.values()]
    print(f"| | {' | '.join(results)} |\n|{'---|' * (len(results) + 1)}")
    for label, cells in rows.items():
        print(f"| {label.replace('_', ' ')} | {' | '.join(cells)} |")


def plot(results: dict[str, Measurement], file: Path) -> None:
    from matplotlib.figure import Figure

    axes = (figure := Figure((6, 4), layout="constrained")).subplots()
    for method, result in results.items():
        counted = np.flatnonzero((result.kinds != "sibling") & (result.scores > 0))  # siblings can reuse panels
        hits = np.cumsum(result.right[counted[np.argsort(-result.scores[counted])]])
        copies = np.count_nonzero(~np.isin(result.kinds, INNOCENT_KINDS))
        axes.plot(hits / copies, hits / np.arange(1, len(hits) + 1), label=f"{method}, {result.check_ms:.0f} ms")
    axes.set(xlabel="Recall", ylabel="Precision", xlim=(0, 1), ylim=(0.4, 1.02))
    axes.legend(loc="lower left")
    figure.savefig(file, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path, help="holds enrol/, check/ and truth.json")
    parser.add_argument("--plot", type=Path, default=Path("precision-recall.png"))
    options = parser.parse_args()
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:  # a new process each, for its own peak memory
        results = {method: pool.submit(measure, method, options.cases).result() for method in METHODS}
    print_table(results)
    plot(results, options.plot)


if __name__ == "__main__":
    main()
