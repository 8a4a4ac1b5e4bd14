"""Whole figures by Semi-MSL: those that are most like an image, and a reel of one character's poses."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from artwork.atomic import replacing
from artwork.decoding import decode
from artwork.geometry import Box
from artwork.limits import UnreadableError
from artwork.transforms import Array
from casebook.errors import InkwatchError
from casebook.files import FileStore
from casebook.home import Home
from casebook.records import Character, Holder, Work
from detector.cache import Arrays
from detector.cutouts import Cutout, cutouts
from detector.published.subspace import FigureSpace, smooth_path
from detector.published.views import Views
from reports.figures import REEL_FORMATS, Entry, render_contact_sheet, render_reel
from scheduler.casts import Cast, is_own, pixels_in
from scheduler.pool import image_pool, in_order
from scheduler.published import cache_of

MOST_ALIKE = 10
MOST_POSES = 800  # that a reel chooses among
SAME_COLOURS = 0.35  # distance; figures that share no colour are 1.4 apart
INSIDE = 0.5  # share of a face that lies in a figure's box
NO_FIGURE = "no whole figure with a closed outline on a plain or transparent background"


@dataclass(frozen=True)
class Figure:
    work: Work
    number: int  # from 1, on its work
    box: Box
    character: Character | None  # only one that the holder named; the automatic groups are no labels

    @property
    def address(self) -> str:
        """What `write_reel` takes."""
        return f"{self.work.id}#{self.number}"

    def cutout(self, files: FileStore) -> Cutout:
        return cutouts(pixels_in(files, self.work.sha256))[self.number - 1]


def most_alike(
    home: Home, holder: Holder | None, image: Path, box: Box | None
) -> tuple[Cutout, list[tuple[Figure, float]]]:
    """The image's largest figure, and the enrolled ones that are nearest to it, with their distances."""
    try:
        pixels = decode(image.read_bytes(), "RGB")
    except UnreadableError as error:
        raise InkwatchError(f"{image}: {error}") from error
    whole = Box.of(pixels)
    if not (box := (box or whole).intersection(whole)).area:
        raise InkwatchError(f"the box lies outside {image}, which is {whole.width} x {whole.height} pixels")
    if not (found := cutouts(pixels[box.window])):
        raise InkwatchError(f"{image} shows {NO_FIGURE}; `--box` can say where one is")
    query = max(found, key=lambda each: each.mask.sum())
    figures, views = _figures(home, [Cast.of(home, each) for each in ([holder] if holder else home.holders.all())])
    labels = np.array([figure.character.id if figure.character else 0 for figure in figures])
    distances = FigureSpace.of(views, labels).distances_from(Views.of([query]))
    return query, [(figures[row], float(distances[row])) for row in np.argsort(distances, kind="stable")[:MOST_ALIKE]]


def write_contact_sheet(home: Home, name: str, query: Cutout, found: list[tuple[Figure, float]], file: Path) -> None:
    entries = [Entry(_rgba(figure.cutout(home.files)), figure.work, figure.character, gap) for figure, gap in found]
    with replacing(file) as draft:
        draft.write_text(render_contact_sheet(name, _rgba(query), entries), "utf-8")


def write_reel(home: Home, holder: Holder, first: str, last: str, file: Path) -> list[Figure]:
    """Its poses have the colours of the first or the last, and nothing says that they are someone else."""
    if file.suffix.lower() not in REEL_FORMATS:
        raise InkwatchError(f"{file} should end in one of {', '.join(REEL_FORMATS)}")
    figures, views = _figures(home, [Cast.of(home, holder)])
    start, end = (_row_of(home, holder, wanted, figures) for wanted in (first, last))
    if start == end:
        raise InkwatchError(f"{first} and {last} are the same figure")
    if not _may_be_one(figures[start], figures[end]):
        raise InkwatchError(f"{first} and {last} show different characters, or are in different series")
    colours = views[np.array([start, end])].colour_distances(views).min(axis=0)
    others = (
        row
        for row in np.argsort(colours, kind="stable").tolist()
        if row not in (start, end) and colours[row] < SAME_COLOURS
    )
    rows = [start, end, *(row for row in others if all(_may_be_one(figures[row], figures[at]) for at in (start, end)))]
    poses = [figures[rows[step]] for step in smooth_path(views[np.array(rows[:MOST_POSES])], 0, 1)]
    with replacing(file) as draft:
        draft.write_bytes(render_reel([_rgba(pose.cutout(home.files)) for pose in poses], file.suffix.lower()))
    return poses


def _may_be_one(figure: Figure, other: Figure) -> bool:
    return figure.work.series_id == other.work.series_id and len({figure.character, other.character} - {None}) < 2


def _row_of(home: Home, holder: Holder, wanted: str, figures: list[Figure]) -> int:
    name, mark, number = wanted.rpartition("#")
    is_numbered = mark and number.isdecimal()
    work = home.works.matching(holder, name if is_numbered else wanted)
    own = {figure.number: row for row, figure in enumerate(figures) if figure.work == work}
    if not own:
        raise InkwatchError(f"{work.name} shows {NO_FIGURE}")
    if is_numbered and int(number) not in own:
        raise InkwatchError(f"{work.name} has no figure {number}, only {', '.join(map(str, own))}")
    return own[int(number)] if is_numbered else max(own.values(), key=lambda row: figures[row].box.area)


def _figures(home: Home, casts: list[Cast]) -> tuple[list[Figure], Views]:
    named = {each.id: each for cast in casts for each in cast.characters if each.name}
    faces = defaultdict(list)
    for face in (face for cast in casts for face in cast.faces):
        if face.character_id in named:
            faces[face.work_id].append((face.box, named[face.character_id]))
    works, figures, views = [work for cast in casts for work in cast.works], [], []
    with image_pool() as pool:
        for work, saved in zip(works, in_order(pool, partial(_described, home), works), strict=True):
            for row, box in enumerate(map(Box._make, saved["boxes"].tolist())):
                if is_own(work, box):
                    shown = {character for place, character in faces[work.id] if place.share_in(box) >= INSIDE}
                    figures.append(Figure(work, row + 1, box, shown.pop() if len(shown) == 1 else None))
                    views.append(Views(**{name: each[[row]] for name, each in saved.items() if name != "boxes"}))
    if not figures:
        raise InkwatchError(f"the enrolled works show {NO_FIGURE}; enrol some with `inkwatch works add`")
    return figures, Views.joined(views)


def _described(home: Home, work: Work) -> Arrays:
    def describe() -> Arrays:
        found = cutouts(pixels_in(home.files, work.sha256))
        return {"boxes": np.array([each.box for each in found], int), **vars(Views.of(found))}

    return cache_of(home).get(work.sha256, "figures", describe)


def _rgba(cutout: Cutout) -> Array:
    return np.dstack([cutout.pixels, 255 * cutout.mask])
