"""Trains the weights of the published methods. Needs scikit-learn, and about 20 minutes of CPU.

python -m training.published CORPUS WORK

WORK keeps each finished step, and ends up with three sets of weights: all, which is shipped, fold0 and fold1.
"""

import argparse
import logging
import shutil
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby, islice
from pathlib import Path

import numpy as np

from artwork.decoding import decode
from artwork.transforms import Array
from detector.cache import Arrays, Cache
from detector.published import bags, local_features
from detector.published.bags import Bag, Bags, Collector
from detector.published.cascade import Cascade
from detector.published.concentric import layers_of
from detector.published.mser import stable_regions
from detector.published.projection import WEIGHTS, Projection, weights_in
from detector.sheets import sheets_of
from scheduler.pool import tune_for_images
from training import art
from training.labels import FIGURES, FOLDS, ONLY_FOR_TESTS, Drawing, labelled, unlabelled
from training.published.bars import FEWEST_VOTES, Trial, fit_background, fit_bars
from training.published.cascade import Example, fit_cascade
from training.published.projections import fit_projection
from training.published.selection import fit_selection

LEFT_OUT = {"fold0": FOLDS[0], "fold1": FOLDS[1], "all": frozenset()}
PAGES_OF_A_SERIES, BACKGROUND_SHEETS = 32, 120


def _step(file: Path, fit: Callable[[np.random.Generator], Arrays]) -> Arrays:
    if not file.exists():
        logging.info("Fitting %s", file)
        np.savez(file, allow_pickle=False, **fit(np.random.default_rng(0)))
    return weights_in(file)


def _collages(corpus: Path) -> Iterator[Array]:
    """The art that the default exact check is trained on."""
    pages, figures, rng = art.load(corpus, art.PAGES), art.load(corpus, art.FIGURES), np.random.default_rng(0)
    while True:
        yield art.drawing(pages, figures, rng)


def _selection(drawings: list[Drawing], rng: np.random.Generator) -> Arrays:
    layers, names, series = [], [], []
    for drawing in drawings:
        if named := [number for number, name in enumerate(drawing.names) if name]:
            example = Example.of(drawing)
            layers.append(layers_of(example.grey, example.faces[named]).astype(np.float16))
            names += [f"{drawing.source}/{drawing.names[number]}" for number in named]
            series += [drawing.source] * len(named)
    return fit_selection(np.concatenate(layers), np.array(names), np.array(series), rng)


def _background(corpus: Path, words: Arrays, rng: np.random.Generator) -> Arrays:
    projection = Projection.of(bags.HOG, bags.MAGNIFICATION, words)
    sheets = (next(sheets_of(grey)).grey for grey in islice(_collages(corpus), BACKGROUND_SHEETS))
    regions = [projection.describe(grey, stable_regions(grey)[: bags.MOST_REGIONS]) for grey in sheets]
    return {"background": fit_background(rng.permutation(projection.upright(np.vstack(regions))))}


def _trial(pages: list[Drawing], folder: Path, weights: Arrays) -> Trial:
    collector = Collector(
        Cascade((folder / "faces.xml").read_text()), {**weights, "least_votes": np.array(FEWEST_VOTES)}
    )
    memory = Bags(Cache(folder / "bags"), collector)

    def bag_of(page: Drawing) -> Bag:
        return memory.impression(f"{page.source}-{page.file.stem}", partial(decode, page.file.read_bytes(), "RGB"))

    return Trial([(page, bag_of(page)) for page in pages], memory)


def train(corpus: Path, work: Path) -> None:
    for name, module in (("copies", local_features), ("words", bags)):
        fit = partial(fit_projection, _collages(corpus), module.HOG, module.MAGNIFICATION, module.DIMENSIONS)
        _step(work / f"{name}.npz", fit)
    words, marked = weights_in(work / "words.npz"), labelled(corpus)
    background = _step(work / "background.npz", partial(_background, corpus, words))
    drawings = [each for each in marked + unlabelled(corpus, marked) if each.source not in ONLY_FOR_TESTS]
    by_source = groupby(sorted(drawings, key=lambda each: each.source), lambda each: each.source)
    pages = [page for source, own in by_source if source not in FIGURES for page in islice(own, PAGES_OF_A_SERIES)]
    weights, trials = {}, {}
    for name, left_out in LEFT_OUT.items():
        (folder := work / name).mkdir(exist_ok=True)
        own = [each for each in drawings if each.is_labelled and each.source not in left_out]
        if not (folder / "faces.xml").exists():
            (folder / "faces.xml").write_text(fit_cascade(list(map(Example.of, own)), np.random.default_rng(0)))
        weights[name] = {**words, **background, **_step(folder / "selection.npz", partial(_selection, own))}
        if left_out:
            trials[name] = _trial([page for page in pages if page.source in left_out], folder, weights[name])
    for name, arrays in weights.items():  # a fold is tested with the bars that the other one set
        bars = fit_bars([trial for other, trial in trials.items() if other != name])
        logging.info("%s: %s", name, bars)
        halved = {key: each.astype(np.float16) if each.dtype == np.float32 else each for key, each in arrays.items()}
        np.savez(work / name / "likeness.npz", allow_pickle=False, **halved, **bars)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("work", type=Path)
    options = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    tune_for_images()
    options.work.mkdir(parents=True, exist_ok=True)
    train(options.corpus, options.work)
    for file in ("copies.npz", "all/faces.xml", "all/likeness.npz"):
        shutil.copy(options.work / file, WEIGHTS)


if __name__ == "__main__":
    main()
