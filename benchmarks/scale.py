"""The exact check with 1 work, a small catalogue and 10,000 pages, through the command line. It can resume.

python -m benchmarks.scale CORPUS CASES FOLDER
"""

import argparse
import json
import re
import statistics
from pathlib import Path

import cv2
import numpy as np

from benchmarks import innocents
from benchmarks.commands import Run, inkwatch
from benchmarks.daemons import EXACT_ONLY
from benchmarks.fillers import write_fillers
from benchmarks.homes import ENROL, HOLDER, new_home
from training import art

CATALOGUE, INNOCENTS, SPARE_FILLERS = 10_000, 10_000, 40
SCORES = (0.5, 0.7, 0.9)


def write_innocents(corpus: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    groups = art.load(corpus, innocents.ART)
    for number in range(INNOCENTS):
        if not (path := folder / f"{number}.jpg").exists():
            cv2.imwrite(
                str(path), innocents.innocent(groups, np.random.default_rng(number)), [cv2.IMWRITE_JPEG_QUALITY, 80]
            )


def fill(home: Path, corpus: Path, folder: Path) -> list[Path]:
    """Enrols fillers until the catalogue is full. Returns some more that are not enrolled."""
    write_fillers(corpus, folder, range(CATALOGUE))
    while (lacking := CATALOGUE - len(works := inkwatch(home, "works", "list", "--json").lines)) > 0:
        last = re.fullmatch(r"filler-(\d+).jpg", works[-1]["name"])
        first = int(last[1]) + 1 if last else 0
        inkwatch(
            home, *ENROL, *(folder / f"filler-{number}.jpg" for number in range(first, first + min(lacking, 2_000)))
        )
    return [folder / f"filler-{number}.jpg" for number in range(CATALOGUE - SPARE_FILLERS, CATALOGUE)]


def recall(run: Run, truth: dict[str, dict[str, str]]) -> float:
    return statistics.fmean(
        any(Path(finding["work"]).name == work for finding in line["findings"][:2])
        for line in run.lines
        if (work := truth[Path(line["path"]).name]["work"])
    )


def report_checks(label: str, home: Path, cases: Path, cores: int | None = None) -> None:
    run = inkwatch(home, "check", "--json", cases / "check", cores=cores)
    found = recall(run, json.loads((cases / "truth.json").read_text())["queries"])
    cost, rate = 1000 * run.cpu_seconds / len(run.lines), len(run.lines) / run.seconds
    print(
        f"{label}: recall {found:.3f}, {cost:.1f} ms of CPU a check, {rate:.1f} a second, {run.megabytes:.0f} MB",
        flush=True,
    )


def report_growth(label: str, home: Path, cases: Path, pages: list[Path]) -> None:
    """Enrols page by page, often enough to include a sealing, then takes the pages out again."""
    runs = []
    for number, page in enumerate(pages, 1):
        runs.append(inkwatch(home, *ENROL, page))
        if number == len(pages) // 2:
            report_checks(f"{label} and {number} new works", home, cases)
    seconds = [run.seconds for run in runs]
    print(
        f"{label}: one more page takes {statistics.median(seconds):.2f} s (median), {max(seconds):.2f} s at most,"
        f" {max(run.megabytes for run in runs):.0f} MB",
        flush=True,
    )
    inkwatch(home, "works", "remove", "--holder", HOLDER, *(page.name for page in pages))


def report_false_alarms(label: str, home: Path, folder: Path) -> None:
    lines = inkwatch(home, "check", "--json", folder).lines
    flagged = {line["path"]: line["findings"][0] for line in lines if line["findings"]}
    counts = ", ".join(f"{sum(each['score'] >= bar for each in flagged.values())} from {bar}" for bar in SCORES)
    print(f"{label}: of {len(lines)} innocent images, findings that score {counts}", flush=True)
    for path, finding in flagged.items():
        print(f"  {path}: {finding['work']}, {finding['score']:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("cases", type=Path, help="holds enrol/, check/ and truth.json")
    parser.add_argument("folder", type=Path, help="for the generated images and the homes; about 10 GB")
    parser.add_argument("--prepare-only", action="store_true")
    options = parser.parse_args()
    cases, folder = options.cases, options.folder
    one, small, large = (folder / name for name in ("one", "small", "large"))
    folder.mkdir(exist_ok=True)
    for home in (one, small, large):
        if not home.exists():
            new_home(home, [], EXACT_ONLY)
    inkwatch(one, *ENROL, sorted((cases / "enrol").glob("*/*"))[1])
    for home in (small, large):
        inkwatch(home, *ENROL, cases / "enrol")
    spare = fill(large, options.corpus, folder / "fillers")
    write_innocents(options.corpus, folder / "innocents")
    if options.prepare_only:
        return
    report_checks("small catalogue, one core", small, cases, cores=1)
    report_checks("small catalogue, two cores", small, cases, cores=2)
    report_checks("10,000 pages", large, cases)
    for label, home in (("small catalogue", small), ("10,000 pages", large)):
        report_growth(label, home, cases, spare)
    for label, home in (("1 work", one), ("10,000 pages", large)):
        report_false_alarms(label, home, folder / "innocents")


if __name__ == "__main__":
    main()
