"""The character and series checks: on single pages, with one series enrolled, on runs and on clips; and their cost.

python -m benchmarks.sequels SHARED CASES [--weights FILE.npz | --folds WORK] [--clips N]

SHARED holds `acceptance/` and `corpus/`, CASES is what `accept.py sequels --cases-only` wrote, and WORK is what
`training.likeness` wrote. With folds, each page is checked with the weights and bars that never saw its series.
"""

import argparse
import json
import runpy
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

import cv2
import numpy as np

from artwork.decoding import decode
from artwork.folders import files_under
from artwork.pages import pages_in
from benchmarks.clips import write_clip
from casebook.database import utc_now
from casebook.home import Home
from casebook.records import Holder
from detector.likeness.backbone import Backbone
from detector.likeness.memory import Memory
from detector.likeness.model_file import model_file
from detector.likeness.observer import WEIGHTS_FILE, Observer, load_weights
from inkwatch import views
from scheduler.casts import Cast, Repertoire
from scheduler.hits import Hit, as_leads, likenesses_in
from scheduler.leads import borne_out
from scheduler.pool import image_pool
from scheduler.rosters import open_repertoire
from scheduler.shelving import ensure_holder, shelf_of
from scheduler.studying import study
from training.labels import FOLDS

RUN, RUNS_OF_EACH = 8, 10


@dataclass(frozen=True)
class Enrolled:
    everything: Repertoire
    alone: dict[str, Repertoire]  # each series as if it were the only one


def add_works(home: Home, cases: Path) -> Holder:
    """Without the exact check's index, which these benchmarks don't need."""
    holder, _ = ensure_holder(home, "Benchmark")
    for folder in sorted((cases / "enrol").iterdir()):
        shelf = shelf_of(home, holder, folder.name)
        for file in files_under(folder):
            height, width = decode(content := file.read_bytes()).shape
            home.works.add(shelf, file.name, content, (width, height), utc_now())
    return holder


def enrolled(home: Home, cases: Path, weights: Path, pool: Executor) -> Enrolled:
    memory = Memory(home.impressions, Observer(Backbone(model_file()), load_weights(weights)))
    holder = add_works(home, cases)
    list(study(home, holder, memory, pool))
    cast = Cast.of(home, holder)
    only = {
        title: [work for work in cast.works if work.series == title]
        for title in {str(work.series) for work in cast.works}
    }
    alone = {title: open_repertoire(home, replace(cast, works=works), memory) for title, works in only.items()}
    return Enrolled(open_repertoire(home, cast, memory), alone)


def checked(content: bytes, repertoire: Repertoire, keep: bool = True) -> dict[str, Any]:
    alike = likenesses_in(content, None, [repertoire], keep)
    works = {hit.work.id: hit.work for hit in alike.leads or []}
    hits = alike.characters + [
        Hit(works[match.work_id], match) for match in borne_out([as_leads(alike.leads or [])])[0]
    ]
    return {"faces": alike.faces, "findings": [views.match(hit.match, hit.work) for hit in hits]}


def named_in_run(contents: Sequence[bytes], repertoire: Repertoire, pool: Executor) -> set[str | None]:
    pages = pool.map(lambda content: likenesses_in(content, None, [repertoire], keep=True).leads, contents)
    run = [leads for leads in pages if leads is not None]
    titles = {hit.work.id: hit.work.series for leads in run for hit in leads}
    return {titles[match.work_id] for page in borne_out(list(map(as_leads, run))) for match in page}


def runs_and_clips(pages: list[Path], clips: int, scratch: Path) -> Iterator[tuple[str, list[bytes]]]:
    rng = np.random.default_rng(len(pages))
    for number in range(RUNS_OF_EACH + clips):
        start = rng.integers(max(1, len(pages) - RUN + 1))
        if number < RUNS_OF_EACH:
            yield "runs", [page.read_bytes() for page in pages[start : start + RUN]]
        else:
            write_clip(scratch / "clip.mp4", pages[start:] + pages[:start], rng)
            yield "clips", [frame.content for frame in pages_in(scratch / "clip.mp4", "clip")]


def cost(files: list[Path], repertoire: Repertoire, cascade_file: Path) -> dict[str, float]:
    """Both decode each page. The cascade has the settings that its author gives."""
    cascade, seconds = cv2.CascadeClassifier(str(cascade_file)), np.zeros(2)
    for content in (file.read_bytes() + b"\0" for file in files):  # other bytes, so that nothing is remembered
        start = time.process_time()
        cascade.detectMultiScale(cv2.equalizeHist(decode(content)), 1.1, 5, minSize=(24, 24))
        middle = time.process_time()
        checked(content, repertoire, keep=False)
        seconds += middle - start, time.process_time() - middle
    return {"ms_cascade": 1000 * seconds[0] / len(files), "ms_both_checks": 1000 * seconds[1] / len(files)}


def pages_by_source(corpus: Path, cases: Path) -> dict[str, list[Path]]:
    """The queries are listed in reading order, strangers first."""
    plan, pages = json.loads((corpus / "suites.json").read_text())["sequels"], defaultdict(list)
    strangers = iter([name for name in plan["strangers"] for _ in files_under(corpus / "pages" / name)[:60]])
    for name, query in json.loads((cases / "truth.json").read_text())["queries"].items():
        pages[query["series"] or next(strangers)].append(cases / "check" / name)
    return pages


def measure(options: argparse.Namespace, pool: Executor) -> dict[str, float]:
    truth = json.loads((options.cases / "truth.json").read_text())
    pages = pages_by_source(corpus := options.shared / "corpus", options.cases)
    parts = (
        [(options.folds / f"fold{n}.npz", fold) for n, fold in enumerate(FOLDS)]
        if options.folds
        else [(options.weights, frozenset(pages))]
    )
    results: dict[str, dict[str, Any]] = {}
    flags, figures = defaultdict(list), {}
    for weights, sources in parts:
        with TemporaryDirectory() as scratch, Home(Path(scratch), create=True) as home:
            known = enrolled(home, options.cases, weights, pool)
            for source in sorted(sources):
                contents = [file.read_bytes() for file in pages[source]]
                found = pool.map(checked, contents, [known.everything] * len(contents))
                results |= {file.name: result for file, result in zip(pages[source], found, strict=True)}
                for title in known.alone.keys() - {source}:
                    for result in pool.map(checked, contents, [known.alone[title]] * len(contents)):
                        for kind in ("character", "series"):
                            flags[f"alone_{kind}_false_alarms_{title}"].append(
                                any(each["kind"] == kind for each in result["findings"])
                            )
                for kind, run in runs_and_clips(pages[source], options.clips, Path(scratch)):
                    named = named_in_run(run, known.everything, pool)
                    flags[f"{kind}_precision"] += [title == source for title in named]
                    flags[f"{kind}_recall"] += [source in named] * (source in known.alone)
            if not options.folds:
                figures = cost(
                    [file for own in pages.values() for file in own][::4],
                    known.everything,
                    corpus / "lbpcascade_animeface.xml",
                )
    scores = runpy.run_path(str(options.shared / "acceptance/scores.py"))["sequels"](truth, results)
    return figures | dict(scores) | {name: fmean(values) for name, values in flags.items() if values}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("cases", type=Path)
    parser.add_argument("--weights", type=Path, default=WEIGHTS_FILE)
    parser.add_argument("--folds", type=Path)
    parser.add_argument("--clips", type=int, default=2, help="of each series")
    with image_pool() as pool:
        for name, value in sorted(measure(parser.parse_args(), pool).items()):
            print(f"{name:48}{value:.3f}")


if __name__ == "__main__":
    main()
