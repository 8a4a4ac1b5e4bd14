"""Memory and file handles while the daemon works through 50 sites and 50,000 images, and its CPU when idle.

python -m benchmarks.soak CORPUS [--all-checks]
"""

import argparse
import io
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from benchmarks.daemons import EXACT_ONLY, daemon
from benchmarks.homes import new_home, watch
from benchmarks.sites import gallery
from casebook.records import Task

SITES, IMAGES, PER_CHAPTER = 50, 1_000, 20
STEPS, IDLE_SECONDS = 10, 60
CAP = "[storage]\ngigabytes = 0.05\n"  # so that evicting is soaked too


def thumbnail(number: int) -> bytes:
    picture = Image.new("L", (220 + number % 37, 200 + number % 23), 250)
    ImageDraw.Draw(picture).ellipse((20, 20 + number % 50, 120 + number % 90, 190), outline=0, width=3)
    picture.save(file := io.BytesIO(), "JPEG", comment=str(number))
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--all-checks", action="store_true", help="and not the exact check alone")
    options = parser.parse_args()
    works = sorted(options.corpus.glob("pages/ubunchu/*"))[:SITES]
    with TemporaryDirectory() as scratch:
        folder = new_home(Path(scratch, "home"), works, CAP + ("" if options.all_checks else EXACT_ONLY))
        for site, work in enumerate(works):
            watch(
                folder,
                gallery(
                    [work.read_bytes(), *map(thumbnail, range(site * IMAGES + 1, (site + 1) * IMAGES))], PER_CHAPTER
                ),
            )
        with daemon(folder) as served:
            done, step = (
                "SELECT count(*) FROM checks WHERE task = :task AND newest_work > 0 AND length(subject) = 64",
                1,
            )
            while step <= STEPS:
                time.sleep(2)
                if (checked := served.home.db.value(done, task=Task.EXACT)) >= step * SITES * IMAGES / STEPS:
                    usage, step = served.usage(), step + 1
                    print(f"{checked:7,} images: {usage.megabytes:4.0f} MB, {usage.handles} handles", flush=True)
            while not served.is_idle():
                time.sleep(2)
            time.sleep(IDLE_SECONDS)  # for the last eviction
            before = served.usage()
            time.sleep(IDLE_SECONDS)
            after, cases = served.usage(), len(served.home.cases.all())
            share = (after.all_seconds - before.all_seconds) / IDLE_SECONDS
            print(f"Idle: {share:.2%} of a core, {after.megabytes:.0f} MB, {after.handles} handles; {cases} cases")


if __name__ == "__main__":
    main()
