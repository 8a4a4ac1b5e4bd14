"""Chooses the features of CMR-HOG by AdaBoost (thesis, 3.3.3.3)."""

import numpy as np
from numpy.random import Generator
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from artwork.transforms import Array
from detector.published.concentric import CHOSEN, HOG, LAYERS

PAIRS = 1_500  # of either kind
ROUNDS = 200  # some choose a feature again
OFFERED = 30  # features that a round chooses among; all 1,944 take sixty times as long


def fit_selection(layers: Array, characters: Array, series: Array, rng: Generator) -> dict[str, Array]:
    """Boosts stumps that tell whether two faces are one character, by how much a feature differs between them.

    The thesis gives each face an extra feature that names a character. No stump could use that and HOG together.
    """
    chosen = []
    is_same = characters == characters[:, None]
    same, different = _pairs(is_same, rng), _pairs(~is_same & (series == series[:, None]), rng)
    first, second = np.vstack([same, different]).T
    middle = layers[:, :, LAYERS // 2].astype(np.float32)
    facing = np.linalg.norm(middle[first, :1] - middle[second], axis=2).argmin(axis=1)
    for layer in range(LAYERS):
        stump = DecisionTreeClassifier(max_depth=1, max_features=OFFERED)
        boosted = AdaBoostClassifier(stump, n_estimators=ROUNDS, random_state=layer)
        differences = np.abs(layers[first, 0, layer].astype(np.float32) - layers[second, facing, layer])
        boosted.fit(np.asfortranarray(differences), np.arange(len(first)) < PAIRS)
        ranked = np.lexsort((rng.random(HOG.length), -boosted.feature_importances_))
        _, firsts = np.unique(HOG.sources()[ranked], return_index=True)  # the same cell in another block adds nothing
        chosen.append(ranked[np.sort(firsts)[:CHOSEN]])
    usual = np.take_along_axis(layers.mean(axis=(0, 1), dtype=np.float32), np.array(chosen), axis=1)
    return {"chosen": np.array(chosen, np.int16), "usual_face": usual.astype(np.float16)}


def _pairs(allowed: Array, rng: Generator) -> Array:
    """A character with many faces gives more pairs, but not the square of that."""
    pairs = np.argwhere(allowed & ~np.eye(len(allowed), dtype=bool))
    odds = 1 / allowed.sum(axis=1)[pairs[:, 0]]
    return np.asarray(rng.choice(pairs, PAIRS, p=odds / odds.sum()))
