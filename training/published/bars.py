"""The background of the series check, and the thresholds, each set on series that the weights never saw."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from sklearn.cluster import MiniBatchKMeans

from artwork.transforms import Array
from detector.likeness.canon import KnownFace
from detector.published.bags import Bag, Bags
from detector.published.roster import Canon, Page, Roster, patterns_of
from detector.vectors import unit
from training.labels import Drawing, face_at

BACKGROUND_WORDS = 1_000
FEWEST_VOTES, MOST_VOTES = 2, 12
# Shares of strangers' pages. The likest series share a fold, so these strangers are harder than most.
FACE_ALARMS, SERIES_ALARMS = 0.02, 0.04


@dataclass(frozen=True)
class Trial:
    """The pages of one fold, seen with weights that were trained on the other."""

    pages: list[tuple[Drawing, Bag]]
    memory: Bags


def fit_background(words: Array) -> Array:
    """The centres of what unrelated art's regions show. They are averages, and hold no drawing."""
    means = MiniBatchKMeans(BACKGROUND_WORDS, init="random", n_init=1, max_iter=8, batch_size=4096, random_state=0)
    return unit(means.fit(words).cluster_centers_).astype(np.float16)


def fit_bars(trials: Sequence[Trial]) -> dict[str, Array]:
    pages = [page for trial in trials for page in trial.pages if page[0].is_labelled]
    least_votes = max(range(FEWEST_VOTES, MOST_VOTES), key=lambda votes: _face_score(pages, votes))
    distances, cosines = np.array([each for trial in trials for each in _strangers(trial, least_votes)]).T
    return {
        "least_votes": np.array(least_votes),
        "face_bar": np.array(np.quantile(distances, FACE_ALARMS, method="lower")),
        "series_bar": np.array(np.quantile(cosines, 1 - SERIES_ALARMS)),
    }


def _face_score(pages: list[tuple[Drawing, Bag]], votes: int) -> float:
    found = right = 0
    for drawing, bag in pages:
        boxes = bag.only(bag.votes >= votes).boxes
        found, right = found + len(boxes), right + len({face_at(box, drawing.faces) for box in boxes} - {None})
    return 2 * right / (found + sum(len(drawing.faces) for drawing, _ in pages))


def _strangers(trial: Trial, least_votes: int) -> Iterator[tuple[float, float]]:
    """For each page, its nearest face and its best cosine, while the fold's other series are enrolled."""
    shelves = defaultdict(list)
    for drawing, bag in trial.pages:
        sure = bag.only(bag.votes >= least_votes)
        shelves[drawing.source].append(Page("", sure, [KnownFace(0, 0, False, "", box) for box in sure.boxes]))
    canons: Mapping[str, Canon] = {name: Canon(1, pages, patterns_of(pages)) for name, pages in shelves.items()}
    for name, pages in shelves.items():
        roster = Roster([canon for other, canon in canons.items() if other != name], trial.memory)
        for page in pages:
            distance = min((each.distance for _, each in roster.nearest(page.bag)), default=np.inf)
            yield distance, roster.read(page.bag).both.max()
