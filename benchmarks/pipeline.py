"""From URL to case with all three checks: how busy the cores are, and what the coordinator costs.

python -m benchmarks.pipeline CORPUS [--settings FILE.toml]

With settings that name a running cluster, only the coordinator's figures mean anything.
"""

import argparse
import io
import random
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from PIL import Image, ImageFilter

from benchmarks.daemons import daemon, until
from benchmarks.homes import new_home, watch
from benchmarks.sites import gallery
from scheduler.pool import CORES

SERIES, ENROLLED, PAGES, PER_CHAPTER = ("tencho_isoro", "ubunchu"), 15, 300, 20
SIZES = ((24, 24), (96, 96), (300, 250), (728, 90), (1200, 630))  # icon, avatar, advert, banner, photograph


def web_image(number: int) -> bytes:
    size = SIZES[number % len(SIZES)]
    noise = Image.frombytes("RGB", (24, 16), random.Random(number).randbytes(24 * 16 * 3))
    noise.resize(size, Image.Resampling.BICUBIC).filter(ImageFilter.DETAIL).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--settings", type=Path)
    options = parser.parse_args()
    works = [page for name in SERIES for page in sorted(options.corpus.glob(f"pages/{name}/*"))[:ENROLLED]]
    everything = sorted(options.corpus.glob("pages/*/*"))
    pages = everything[:: len(everything) // PAGES][:PAGES]
    images = [image for number, page in enumerate(pages) for image in (page.read_bytes(), web_image(number))]
    with TemporaryDirectory() as scratch:
        folder = new_home(Path(scratch, "home"), works, options.settings.read_text() if options.settings else "")
        watch(folder, gallery([works[0].read_bytes() + b"\0", web_image(-1)], PER_CHAPTER))  # loads the indexes
        with daemon(folder) as served:
            until(served.is_idle)
            watch(folder, gallery(images, PER_CHAPTER))
            until(lambda: served.home.sites.watched()[-1].crawl, pause=0.01)
            start, before = time.perf_counter(), served.usage()
            psutil.cpu_percent()
            until(served.is_idle, pause=0.5)
            seconds, after, machine = time.perf_counter() - start, served.usage(), psutil.cpu_percent()
            own, used = after.own_seconds - before.own_seconds, after.all_seconds - before.all_seconds
            print(f"{len(images)} images and {len(served.home.cases.all())} cases in {seconds:.1f} s")
            print(
                f"Of {CORES} cores, the daemon kept {used / seconds / CORES:.0%} busy, and all programs {machine:.0f}%"
            )
            print(f"CPU for each image: {1000 * used / len(images):.1f} ms, with {after.megabytes:.0f} MB in all")
            print(f"The coordinator's: {1000 * own / len(images):.1f} ms, which is {own / used:.1%}")


if __name__ == "__main__":
    main()
