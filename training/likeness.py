"""Trains the weights of the character and series checks. Needs PyTorch, 6 GB of disk and about an hour of CPU.

python -m training.likeness CORPUS WORK [--ship commercial]

WORK keeps each finished step, and ends up with four sets of weights: all, commercial, fold0 and fold1.
"""

import argparse
import logging
import shutil
from functools import partial
from pathlib import Path

import numpy as np

from artwork.transforms import Array
from detector.likeness.backbone import Backbone
from detector.likeness.model_file import model_file
from detector.likeness.observer import WEIGHTS_FILE, Observer, load_weights, tidied
from scheduler.pool import image_pool
from training.bars import Page, fit_bars
from training.describers import Seen, fit_portraits, fit_second_look, fit_styles, fit_words
from training.face_finder import fit_finder
from training.labels import COMMERCIAL, FIGURES, FOLDS, ONLY_FOR_TESTS, labelled, unlabelled
from training.scene_tokens import SCENES, scene_tokens

SOURCES = frozenset(SCENES)
VARIANTS = {"fold0": SOURCES - FOLDS[0], "fold1": SOURCES - FOLDS[1], "commercial": COMMERCIAL, "all": SOURCES}


def _fit(sources: frozenset[str], finder: dict[str, Array], seen: list[Seen], backbone: Backbone) -> dict[str, Array]:
    own = [each for each in seen if each.drawing.source in sources]
    marked = [each for each in own if each.drawing.is_labelled]
    pages = [each for each in own if each.drawing.source not in FIGURES]
    weights = (
        finder
        | fit_second_look(marked, finder, backbone)
        | fit_portraits(marked)
        | fit_styles(pages)
        | fit_words(pages)
    )
    return {name: value.astype(np.float16) for name, value in weights.items()}


def _unseen(fold: frozenset[str], weights: dict[str, Array], seen: list[Seen], backbone: Backbone) -> list[Page]:
    full = {name: value.astype(np.float32) for name, value in weights.items()}
    observer = Observer(backbone, full | {"least_face": np.array(-np.inf)})
    pages = sorted((each for each in seen if each.drawing.source in fold), key=lambda each: each.drawing.file)

    def page(number: int, each: Seen) -> Page:
        pixels = each.drawing.pixels
        return Page(
            each.drawing,
            tidied(observer.of_sheet(pixels, each.whole, each.view)),
            observer.close_styles(pixels, number),
        )

    with image_pool() as pool:
        return list(pool.map(page, range(len(pages)), pages))


def train(corpus: Path, work: Path) -> None:
    backbone = Backbone(model_file())
    marked = labelled(corpus)
    drawings = [each for each in marked + unlabelled(corpus, marked) if each.source not in ONLY_FOR_TESTS]
    scenes = scene_tokens([each for each in drawings if each.is_labelled], backbone, work)
    for name, sources in VARIANTS.items():
        if not (file := work / f"finder-{name}.npz").exists():
            logging.info("Fitting the finder for %s", name)
            examples = [example for source in sorted(sources) for example in zip(*scenes[source], strict=True)]
            np.savez(file, allow_pickle=False, **fit_finder(examples))
    logging.info("Fitting the rest")
    some = [each for at, each in enumerate(drawings) if each.source not in FIGURES or (each.faces and at % 2)]
    with image_pool() as pool:
        seen = list(pool.map(partial(Seen.of, backbone), some))
    weights = {
        name: _fit(sources, load_weights(work / f"finder-{name}.npz"), seen, backbone)
        for name, sources in VARIANTS.items()
    }
    folds = [_unseen(fold, weights[f"fold{number}"], seen, backbone) for number, fold in enumerate(FOLDS)]
    # A fold is tested with the bars that the other one set.
    for name, evidence in {"fold0": folds[1:], "fold1": folds[:1], "commercial": folds, "all": folds}.items():
        bars = fit_bars(evidence)
        logging.info("%s: %s", name, {bar: round(float(value), 3) for bar, value in bars.items()})
        np.savez(work / f"{name}.npz", allow_pickle=False, **weights[name], **bars)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--ship", choices=("all", "commercial"), default="all", help="the weights for the product")
    options = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    options.work.mkdir(parents=True, exist_ok=True)
    train(options.corpus, options.work)
    shutil.copyfile(options.work / f"{options.ship}.npz", WEIGHTS_FILE)


if __name__ == "__main__":
    main()
