"""The publications' comparisons, on our corpus.

python -m benchmarks.papers SHARED COPIES SEQUELS WORK [--only PART...]

SHARED holds `acceptance/` and `corpus/`. COPIES and SEQUELS are what `accept.py --cases-only` wrote for the two suites,
and WORK is what `training.published` wrote.
"""

import argparse
from pathlib import Path

from benchmarks.papers import borrowing, copies, figures, likeness, series
from scheduler.pool import image_pool

PARTS = ("scales", "pruning", "peers", "detection", "recognition", "series", "figures", "borrowing")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("shared", "copies", "sequels", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    corpus = options.shared / "corpus"
    with image_pool() as pool:
        parts = {  # generators, which do nothing until they are read
            "scales": copies.scales(options.copies, options.work),
            "pruning": copies.pruning(options.copies, options.work),
            "peers": copies.beside_peers(options.copies, options.work),
            "detection": likeness.detection(corpus, options.work),
            "recognition": likeness.recognition(corpus, options.work),
            "series": series.series(options.shared, options.sequels, options.work, pool),
            "figures": figures.retrieval(corpus),
            "borrowing": borrowing.borrowing(corpus),
        }
        for part in options.only:
            for name, value in parts[part]:
                print(f"{part:12}{name:56}{value:.3f}", flush=True)


if __name__ == "__main__":
    main()
