"""Chapters 3 and 4: finding faces, naming them, and telling series. Each series meets weights that never saw it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Self

import cv2
import numpy as np

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.transforms import Array
from detector.published.bags import trained_collector
from detector.published.concentric import LAYERS, layers_of, portraits_of
from detector.published.gallery import Gallery
from detector.sheets import sheets_of
from detector.vectors import unit
from training.labels import FOLDS, Drawing, face_at, labelled
from training.published.cascade import Example

Row = tuple[str, float]

SMALLEST_FACE, KNOWN_FROM = 48, 8  # as in the acceptance suite
VOTES = range(2, 12)


def labelled_pages(corpus: Path) -> list[Drawing]:
    """Those of the series that the corpus labels, in reading order."""
    series = {Path(line.split(",")[0]).parent.name for line in (corpus / "faces.csv").read_text().splitlines()[1:]}
    return sorted((each for each in labelled(corpus) if each.source in series), key=lambda each: each.file)


def fold_of(source: str, work: Path) -> Path:
    return work / f"fold{[source in fold for fold in FOLDS].index(True)}"


def detection(corpus: Path, work: Path) -> Iterator[Row]:
    """The peer has its author's settings, and then also the threshold that is best on these very pages."""
    peer, pages = cv2.CascadeClassifier(str(corpus / "lbpcascade_animeface.xml")), labelled_pages(corpus)
    ours, theirs = [], []
    for page in pages:
        grey, collector = decode(page.file.read_bytes()), trained_collector(fold_of(page.source, work))
        sheet = next(sheets_of(grey))
        squares, votes = collector.cascade.faces(sheet.grey)
        sure = (squares[votes >= collector.weights["least_votes"]] * sheet.pitch).tolist()
        ours.append([Box.between(x - side / 2, y - side / 2, x + side / 2, y + side / 2) for x, y, side in sure])
        boxes, counts = peer.detectMultiScale2(cv2.equalizeHist(grey), 1.1, 1, minSize=(24, 24))
        theirs.append([(Box(*map(int, box)), count) for box, count in zip(boxes, counts, strict=True)])
    by_votes = {
        votes: _scores(pages, [[box for box, count in each if count >= votes] for each in theirs]) for votes in VOTES
    }
    results = {
        "Haar cascade": _scores(pages, ours),
        "lbpcascade_animeface": by_votes[6],  # minNeighbors=5
        "lbpcascade_animeface at its best": max(by_votes.values(), key=lambda scores: scores["F-score"]),
    }
    return ((f"{name}, {figure}", value) for name, scores in results.items() for figure, value in scores.items())


def _scores(pages: Sequence[Drawing], found: Sequence[Sequence[Box]]) -> dict[str, float]:
    right = owed = recalled = 0
    for page, boxes in zip(pages, found, strict=True):
        hit = {face_at(box, page.faces) for box in boxes} - {None}
        large = {number for number, face in enumerate(page.faces) if max(face[2:]) >= SMALLEST_FACE}
        right, owed, recalled = right + len(hit), owed + len(large), recalled + len(hit & large)
    precision, recall = right / max(1, sum(map(len, found))), recalled / owed
    return {"precision": precision, "recall": recall, "F-score": f_score(precision, recall)}


def f_score(precision: float, recall: float) -> float:
    return 2 * precision * recall / max(precision + recall, 1e-9)


@dataclass(frozen=True)
class Split:
    """Labelled faces of each series' later half are named from all faces of the earlier halves, extras included."""

    sources: Array
    who: Array  # the number of each face's character, or 0 for an extra
    early: Array
    asked: Array

    @classmethod
    def of(cls, pages: Sequence[Drawing]) -> Self:
        lengths, places, rows = Counter(page.source for page in pages), Counter[str](), []
        for page in pages:
            is_early = places[page.source] < lengths[page.source] // 2
            rows += [(page.source, name and f"{page.source}/{name}", is_early) for name in page.names]
            places[page.source] += 1
        sources, names, early = map(np.array, zip(*rows, strict=True))
        who = np.unique(np.append(names, ""), return_inverse=True)[1][:-1]
        is_known = np.bincount(who[early], minlength=who.max() + 1)[who] >= KNOWN_FROM
        return cls(sources, who, early, ~early & (who > 0) & is_known)

    def named(self, portraits: Array, voting: bool = True, among: Collection[str] = ()) -> list[bool]:
        """Whether each face that is asked about, of these series or of all, gets its own name."""
        known, asked = self.who[self.early], self.asked & (np.isin(self.sources, list(among)) if among else True)
        found = Gallery(portraits[self.early], known * voting).search(portraits[asked])
        return [known[each.rows[0]] == truth for each, truth in zip(found, self.who[asked], strict=True)]


def recognition(corpus: Path, work: Path) -> Iterator[Row]:
    split = Split.of(pages := labelled_pages(corpus))
    layers = np.concatenate([layers_of(each.grey, each.faces).astype(np.float16) for each in map(Example.of, pages)])
    yield "Faces asked about", split.asked.sum()
    for layer in range(LAYERS):
        single = unit(layers[:, :, layer] - layers[split.early, :, layer].mean(axis=(0, 1), dtype=np.float32))
        yield f"Region {layer + 1} alone, by vote", fmean(split.named(single))
        yield f"Region {layer + 1} alone, nearest", fmean(split.named(single, voting=False))
    flags: dict[str, list[bool]] = defaultdict(list)
    for number, fold in enumerate(FOLDS):
        portraits = portraits_of(layers, trained_collector(work / f"fold{number}").weights)
        flags["CMR-HOG, by vote"] += split.named(portraits, True, fold)
        flags["CMR-HOG, nearest"] += split.named(portraits, False, fold)
        flags["CMR-HOG, nearest, neither tilted nor mirrored"] += split.named(portraits[:, :1], False, fold)
    yield from ((name, fmean(values)) for name, values in flags.items())
