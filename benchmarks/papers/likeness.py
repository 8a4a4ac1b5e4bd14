"""Chapters 3 and 4: finding faces, naming them, and telling series. Each series meets weights that never saw it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import cv2
import numpy as np

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.transforms import Array
from detector.likeness.vectors import unit
from detector.published.bags import trained_collector
from detector.published.concentric import LAYERS, layers_of, portraits_of
from detector.published.gallery import Gallery
from detector.sheets import sheets_of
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


def recognition(corpus: Path, work: Path) -> Iterator[Row]:
    """Labelled faces of each series' later half, against all faces of the earlier halves, extras included."""
    pages = labelled_pages(corpus)
    layers = np.concatenate([layers_of(each.grey, each.faces).astype(np.float16) for each in map(Example.of, pages)])
    lengths, places = Counter(page.source for page in pages), Counter[str]()
    rows = []
    for page in pages:
        rows += [
            (page.source, name and f"{page.source}/{name}", places[page.source] < lengths[page.source] // 2)
            for name in page.names
        ]
        places[page.source] += 1
    sources, names, early = map(np.array, zip(*rows, strict=True))
    who = np.unique(np.append(names, ""), return_inverse=True)[1][:-1]  # 0 for an extra
    asked = ~early & (who > 0) & (np.bincount(who[early], minlength=who.max() + 1)[who] >= KNOWN_FROM)

    def right(portraits: Array, queries: Array, voting: bool) -> list[bool]:
        found = Gallery(portraits[early], who[early] * voting).search(portraits[queries])
        return [who[early][each.rows[0]] == truth for each, truth in zip(found, who[queries], strict=True)]

    yield "Faces asked about", asked.sum()
    for layer in range(LAYERS):
        single = unit(layers[:, :, layer] - layers[early, :, layer].mean(axis=(0, 1), dtype=np.float32))
        yield f"Region {layer + 1} alone, by vote", fmean(right(single, asked, True))
        yield f"Region {layer + 1} alone, nearest", fmean(right(single, asked, False))
    flags: dict[str, list[bool]] = defaultdict(list)
    for number, fold in enumerate(FOLDS):
        portraits = portraits_of(layers, trained_collector(work / f"fold{number}").weights)
        queries = asked & np.isin(sources, list(fold))
        flags["CMR-HOG, by vote"] += right(portraits, queries, True)
        flags["CMR-HOG, nearest"] += right(portraits, queries, False)
        flags["CMR-HOG, nearest, neither tilted nor mirrored"] += right(portraits[:, :1], queries, False)
    yield from ((name, fmean(values)) for name, values in flags.items())
