"""Chapter 4: series by faces, by clusters and by both; on pages, on runs of pages and on clips."""

import json
import runpy
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from artwork.decoding import decode
from artwork.transforms import Array
from benchmarks.papers.likeness import Row, f_score
from benchmarks.sequels import add_works, checked, named_in_run, pages_by_source, runs_and_clips
from casebook.files import sha256_of
from casebook.home import Home
from detector.published.roster import Roster
from scheduler.casts import Cast
from scheduler.published import PublishedStocks
from training.labels import FOLDS

CLIPS = 1  # of each series


def series(shared: Path, cases: Path, work: Path, pool: Executor) -> Iterator[Row]:
    """Each fold's home stays in `work`, so that a second run is quick."""
    truth, pages = json.loads((cases / "truth.json").read_text()), pages_by_source(shared / "corpus", cases)
    plan = json.loads((shared / "corpus/suites.json").read_text())["sequels"]
    results: dict[str, Any] = {}
    flags: dict[str, list[bool]] = defaultdict(list)
    guesses, sources = defaultdict(list), []
    for number, fold in enumerate(FOLDS):
        with Home(work / f"fold{number}" / "home", create=True) as home:
            stocks, cast = PublishedStocks(home, pool, work / f"fold{number}"), Cast.of(home, add_works(home, cases))
            repertoire = stocks.repertoire(cast)
            alone = {
                title: stocks.repertoire(replace(cast, works=[each for each in cast.works if each.series == title]))
                for title in plan["enrolled"]
            }
            roster = repertoire.roster
            assert isinstance(roster, Roster)
            titles = {series: each.series for (series, _), each in repertoire.works.items()}
            for source in sorted(fold):
                for file in pages[source]:
                    results[file.name] = checked(content := file.read_bytes(), repertoire)
                    reading = roster.read(roster.memory.impression(sha256_of(content), partial(decode, content, "RGB")))
                    for words in ("faces", "clusters", "both"):
                        cosines = getattr(reading, words)
                        guesses[words].append((titles[roster.canons[cosines.argmax()].series] == source, cosines.max()))
                    sources.append(source)
                    for title in alone.keys() - {source}:
                        kinds = {each["kind"] for each in checked(content, alone[title])["findings"]}
                        for kind in ("character", "series"):
                            flags[f"one series enrolled, {kind} false alarms"].append(kind in kinds)
                for kind, run in runs_and_clips(pages[source], CLIPS, home.folder):
                    named = named_in_run(run, repertoire, pool)
                    flags[f"{kind}, precision"] += [title == source for title in named]
                    flags[f"{kind}, recall"] += [source in named] * (source in plan["enrolled"])
    for words, rows in guesses.items():
        right, cosines = np.array(rows).T
        yield f"By {words}, right when forced to choose", _recall(right, np.array(sources), plan["enrolled"])
        best = (
            f_score(
                right[cosines >= bar].mean(), _recall(right * (cosines >= bar), np.array(sources), plan["enrolled"])
            )
            for bar in cosines
        )
        yield f"By {words}, best F-score", max(best)
    scores = runpy.run_path(str(shared / "acceptance/scores.py"))["sequels"](truth, results)
    yield from ((f"At the thresholds, {name.replace('_', ' ')}", value) for name, value in sorted(scores.items()))
    yield "At the thresholds, series F-score", f_score(scores["series_precision"], scores["series_recall"])
    yield from ((f"At the thresholds, {name}", fmean(values)) for name, values in flags.items() if values)


def _recall(found: Array, sources: Array, enrolled: list[str]) -> float:
    return fmean(found[sources == title].mean() for title in enrolled)
