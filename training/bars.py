"""Sets the thresholds of the likeness checks, from series that the weights were not trained on."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from artwork.transforms import Array
from detector.likeness.canon import Canon, Comparison, KnownFace
from detector.likeness.grouping import grouped
from detector.likeness.impressions import Impression
from detector.likeness.judging import supported
from detector.likeness.observer import CLEAR_FACE
from training.labels import Drawing, face_at

SERIES_FALSE_ALARMS, CHARACTER_FALSE_ALARMS = 0.01, 0.025  # of other comics' pages, with one series enrolled
RECALL_WEIGHT = 1.3  # a wrong box, or the wrong member of the right cast, accuses nobody
OWED_FACE, KNOWN_FROM = 48, 8  # pixels, and enrolled faces: what must be found, and who must be recognised
FEWEST_PAGES = 20  # for a series to be enrolled; shorter ones are only strangers


class Page(NamedTuple):
    drawing: Drawing
    seen: Impression
    close_styles: Array


@dataclass
class Outcomes:
    """Each answer's score and whether it was right and owed, and how many were owed."""

    rows: list[tuple[float, bool, bool]] = field(default_factory=list)
    owed: int = 0

    def best_bar(self) -> float:
        """Where the F-score is highest."""
        scores, right, owed = np.array(sorted(self.rows, reverse=True)).T
        precision, recall = right.cumsum() / np.arange(1, len(right) + 1), owed.cumsum() / self.owed
        return float(scores[np.argmax(precision * recall / (RECALL_WEIGHT * precision + recall + 1e-9))])


def fit_bars(folds: list[list[Page]]) -> dict[str, Array]:
    """Each fold's pages were seen with weights of their own, with no bar on faces."""
    least_face = _faces([page for fold in folds for page in fold if page.drawing.is_labelled]).best_bar()
    characters, strangers = Outcomes(), list[Comparison]()
    for fold in folds:
        pages = [page._replace(seen=page.seen.surer_than(least_face)) for page in fold]
        for source, count in Counter(page.drawing.source for page in pages).items():
            if count >= FEWEST_PAGES:
                own = [page for page in pages if page.drawing.source == source]
                canon = _canon(
                    [page._replace(seen=page.seen.surer_than(least_face + CLEAR_FACE)) for page in own[: count // 2]]
                )
                _characters(canon, own[: count // 2], own[count // 2 :], characters)
                strangers += [canon.compare(seen) for drawing, seen, _ in pages if drawing.source != source]
    series_bar = float(np.quantile([page.evidence or 0 for page in strangers], 1 - SERIES_FALSE_ALARMS))
    likest = [max((supported(face, page.evidence, series_bar) for face in page.faces), default=0) for page in strangers]
    stranger_bar = np.quantile(likest, 1 - CHARACTER_FALSE_ALARMS)
    bars = {"least_face": least_face, "series_bar": series_bar, "stranger_bar": stranger_bar}
    return {name: np.array(bar) for name, bar in (bars | {"character_bar": characters.best_bar()}).items()}


def _faces(pages: list[Page]) -> Outcomes:
    outcomes = Outcomes()
    for drawing, seen, _ in pages:
        owed = {number for number, box in enumerate(drawing.faces) if max(box[2:]) >= OWED_FACE}
        found = [face_at(box, drawing.faces) for box in seen.boxes]
        for at, (face, odds) in enumerate(zip(found, seen.sureness, strict=True)):
            is_right = face is not None and face not in found[:at]
            outcomes.rows.append((odds, is_right, is_right and face in owed))
        outcomes.owed += len(owed)
    return outcomes


def _canon(pages: list[Page]) -> Canon:
    portraits = np.vstack([seen.portraits for _, seen, _ in pages])
    places = [(str(drawing.file), box) for drawing, seen, _ in pages for box in seen.boxes]
    groups = grouped(portraits, [None] * len(places))
    faces = [KnownFace(0, group, False, key, box) for group, (key, box) in zip(groups, places, strict=True)]
    whole = {str(drawing.file): seen.styles for drawing, seen, _ in pages}
    return Canon([whole, {str(drawing.file): close for drawing, _, close in pages}], faces, portraits)


def _characters(canon: Canon, enrolled: list[Page], later: list[Page], outcomes: Outcomes) -> None:
    works = {str(drawing.file): drawing for drawing, _, _ in enrolled}
    counts = Counter(name for drawing in works.values() for name in drawing.names if name)
    for drawing, seen, _ in later if counts else ():
        owed = {
            at
            for at, box in enumerate(drawing.faces)
            if max(box[2:]) >= OWED_FACE and counts[drawing.names[at]] >= KNOWN_FROM
        }
        outcomes.owed += len(owed)
        for box, resemblance in zip(seen.boxes, canon.compare(seen).faces, strict=True):
            known = canon.faces[resemblance.nearest[0]]
            here, there = face_at(box, drawing.faces), face_at(known.box, works[known.key].faces)
            is_right = here is not None and there is not None and drawing.names[here] == works[known.key].names[there]
            outcomes.rows.append((resemblance.likeness, is_right, is_right and here in owed))
