"""Chapter 2: the scale of the regions, pruning, and the cost beside SIFT."""

import json
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from artwork.decoding import decode
from artwork.folders import files_under
from artwork.transforms import Array
from benchmarks.copies import LineField
from benchmarks.papers.likeness import Row
from benchmarks.peers import Finder, RootSift
from detector.cache import Cache
from detector.index import IndexFolder
from detector.published.database import Database, LinkedSegment
from detector.published.local_features import WorkFeatures, trained_projection
from detector.published.partial_copies import Catalogue, find_copies

SCALES = (1, 2, 3, 4, 6, 8)
PARTIAL = ("printed", "traced")
FOR_EACH_SCALE = 30  # queries of a kind
TIMED_EVERY = 5


def _catalogue(files: Iterable[Path], folder: Path, scale: float) -> Catalogue:
    """It stays in the folder. Every scale uses the components that were trained at 3."""
    by_name = {file.name: file for file in files}
    projection = replace(trained_projection(), magnification=scale)
    works = WorkFeatures(Cache(folder), lambda name: by_name[name].read_bytes(), projection)
    return Catalogue(Database.of(IndexFolder(folder / "index", works, LinkedSegment, False).open(by_name, {})), works)


def _queries(cases: Path, kind: str | None = None) -> list[tuple[Path, Any]]:
    queries = json.loads((cases / "truth.json").read_text())["queries"]
    return [(cases / "check" / name, query["work"]) for name, query in queries.items() if kind in (None, query["kind"])]


def _rates(queries: list[tuple[Path, Any]], catalogues: list[Catalogue]) -> Array:
    """For each catalogue, the recall of copies, or the share of innocent images with a finding."""
    found = ((work, find_copies(decode(file.read_bytes()), catalogues)) for file, work in queries)
    flags = [[any(work in (None, copy.key) for copy in copies[:2]) for copies in each] for work, each in found]
    return np.asarray(np.mean(flags, axis=0))


def scales(cases: Path, work: Path) -> Iterator[Row]:
    """As in the thesis, only the copied pages are enrolled."""
    queries = {kind: _queries(cases, kind)[:FOR_EACH_SCALE] for kind in PARTIAL}
    copied = {name for own in queries.values() for _, name in own}
    files = [file for file in files_under(cases / "enrol") if file.name in copied]
    for scale in SCALES:
        catalogue = _catalogue(files, work / f"scale-{scale}", scale)
        yield from ((f"Scale {scale}, recall of {kind}", _rates(own, [catalogue])[0]) for kind, own in queries.items())


def pruning(cases: Path, work: Path) -> Iterator[Row]:
    pruned = _catalogue(files_under(cases / "enrol"), work / "whole", trained_projection().magnification)
    whole = replace(pruned, database=replace(pruned.database, pruned=np.empty(0, np.int64)))
    yield (
        "Share of regions pruned",
        len(pruned.database.pruned) / sum(map(len, pruned.database.index.segments.values())),
    )
    for kind in (*PARTIAL, "stranger", "sibling"):
        rates = _rates(_queries(cases, kind), [pruned, whole])
        yield from ((f"Pruning {state}, {kind}", rate) for state, rate in zip(("on", "off"), rates, strict=True))


def beside_peers(cases: Path, work: Path) -> Iterator[Row]:
    """The methods take turns on each image, on one thread, after decoding."""
    files = files_under(cases / "enrol")
    catalogue = _catalogue(files, work / "whole", trained_projection().magnification)
    peers: dict[str, Finder] = {"RootSIFT": RootSift(), "Default": LineField()}
    for peer in peers.values():
        peer.enrol((file.name, decode(file.read_bytes())) for file in files)
    checks = {"Published": lambda grey: find_copies(grey, [catalogue])} | {
        name: each.best for name, each in peers.items()
    }
    seconds: dict[str, list[float]] = {name: [] for name in checks}
    for file, _ in _queries(cases)[::TIMED_EVERY]:
        grey = decode(file.read_bytes())
        for name, check in checks.items():
            start = time.process_time()
            check(grey)
            seconds[name].append(time.process_time() - start)
    yield from ((f"{name}, CPU ms a check", 1000 * fmean(each)) for name, each in seconds.items())
    copies = ((decode(file.read_bytes()), name) for file, name in _queries(cases) if name)
    missed = [(grey, name) for grey, name in copies if peers["Default"].best(grey)[0] != name]
    yield "Copies whose work the default does not rank first", len(missed)
    best = ((find_copies(grey, [catalogue])[0][:1], name) for grey, name in missed)
    yield "Of those, ranked first here", sum(copy.key == name for found, name in best for copy in found)
