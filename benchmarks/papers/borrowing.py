"""The default character check on the same faces and figures, alone and with what the published ones could lend it."""

from collections.abc import Iterator
from pathlib import Path
from statistics import fmean

import numpy as np
from scipy.spatial.distance import cdist

from artwork.geometry import Box
from artwork.transforms import Array
from benchmarks.papers import figures
from benchmarks.papers.likeness import Row, Split, labelled_pages
from detector.cutouts import Cutout
from detector.likeness.backbone import Backbone
from detector.likeness.model_file import model_file
from detector.likeness.observer import Observer, load_weights
from detector.published.bags import trained_collector
from detector.published.concentric import layers_of, portraits_of
from detector.published.views import Views
from detector.vectors import unit
from training.labels import Drawing
from training.published.cascade import Example

SHARES = (0.1, 0.3)  # of the likeness, that the lent features get
STRANGERS_ACCEPTED = 0.01


def borrowing(corpus: Path) -> Iterator[Row]:
    """Both use the shipped weights."""
    observer = Observer(Backbone(model_file()), load_weights())
    yield from _faces(labelled_pages(corpus), observer)
    for collection in figures.COLLECTIONS:
        yield from (
            (f"{collection}, {name}", value) for name, value in _figures(corpus / "characters" / collection, observer)
        )


def _faces(pages: list[Drawing], observer: Observer) -> Iterator[Row]:
    split, pages = Split.of(pages), [page for page in pages if page.faces]
    own = np.vstack([observer.portraits_at(page.pixels, page.faces) for page in pages])
    weights = trained_collector().weights
    lent = {
        "colour": np.sqrt([_colours(page.pixels, face) for page in pages for face in page.faces]),
        "CMR-HOG": np.vstack(
            [portraits_of(layers_of(each.grey, each.faces), weights)[:, 0] for each in map(Example.of, pages)]
        ),
    }
    mixes = {
        f"Default with {share} of {name}": np.hstack([np.sqrt(1 - share) * own, np.sqrt(share) * unit(features)])
        for name, features in lent.items()
        for share in SHARES
    }
    for name, portraits in {"Default": own, **mixes}.items():
        right = np.array(split.named(portraits.astype(np.float32)[:, None]))
        likeness = portraits[~split.early] @ portraits[split.early].T
        strangers = np.where(split.sources[~split.early, None] != split.sources[split.early], likeness, -1).max(axis=1)
        accepted = likeness.max(axis=1)[split.asked[~split.early]] > np.quantile(strangers, 1 - STRANGERS_ACCEPTED)
        yield f"{name}, named rightly", fmean(right)
        yield f"{name}, and above strangers", fmean(right & accepted)


def _colours(pixels: Array, face: Box) -> Array:
    head = pixels[face.grown(0.25 * face.width).window]
    return Cutout(face, head, np.ones(head.shape[:2], np.uint8)).colours()


def _figures(folder: Path, observer: Observer) -> Iterator[Row]:
    """The check does not rank: it asks whether a figure is nearer to a character than others come."""
    cut, characters = figures.collected(folder)
    on_white = (np.where(each.mask[..., None], each.pixels, np.uint8(255)) for each in cut)
    framed = (np.pad(each, ((1, 1), (1, 1), (0, 0)), constant_values=255) for each in on_white)
    portraits = np.vstack([observer.portraits_at(each, [Box.of(each)]) for each in framed])
    own, views = cdist(portraits, portraits), Views.of(cut)
    asked = np.random.default_rng(figures.SEED).random(len(cut)) >= figures.LABELLED
    lent = {"colour": views.colour_distances(views), "edges": views.edge_distances(views)}
    mixes = {
        f"default with {share} of {name}": (1 - share) * (own / own.mean()) ** 2 + share * (view / view.mean()) ** 2
        for name, view in lent.items()
        for share in SHARES
    }
    same = characters == characters[:, None]
    for name, between in {"default": own, **mixes}.items():
        bar = np.quantile(between[~same], STRANGERS_ACCEPTED)
        yield f"{name}, precision", figures.precision(between, characters, asked)
        yield f"{name}, pairs above strangers", np.mean(between[np.triu(same, 1)] < bar)
