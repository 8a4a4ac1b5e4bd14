"""Loads the model, and builds from each holder's works and faces what the likeness checks compare with."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import groupby
from pathlib import Path

import numpy as np

from artwork.geometry import Box
from artwork.transforms import Array
from casebook.files import FileStore
from casebook.home import Home
from detector.cache import Arrays, Cache, key_for
from detector.likeness.backbone import Backbone
from detector.likeness.canon import Canon, KnownFace
from detector.likeness.memory import Memory
from detector.likeness.model_file import model_file
from detector.likeness.observer import Observer, load_weights
from detector.likeness.roster import Figure, Roster, Series
from detector.likeness.styles import worth_a_close_up
from detector.methods import LIKENESS
from scheduler.casts import Cast, Repertoire, is_own, pixels_in
from scheduler.pool import spread

Place = tuple[str, Box]  # in the work with that SHA-256
FRAMINGS = ("whole", "close")


@lru_cache(1)
def _observer(model_folder: Path | None, graphs: Path) -> Observer:
    return Observer(Backbone(model_file(model_folder), cache=graphs), load_weights(), spread)


def open_memory(home: Home) -> Memory:
    """Raises `ModelMissingError`. It does not touch the database, so any thread may call it."""
    folder = home.impressions / LIKENESS.stamp
    return Memory(folder, _observer(home.settings.checks.model_folder, folder))


def portraits_of(memory: Memory, files: FileStore, places: list[Place]) -> Array:
    """One row for each."""
    rows: list[Array] = []
    for key, own in groupby(places, lambda place: place[0]):
        rows += memory.portraits(key, cache(partial(pixels_in, files, key)), [box for _, box in own])
    return np.array(rows)


def open_repertoire(home: Home, cast: Cast, memory: Memory) -> Repertoire:
    """It does not touch the database."""
    works, characters = {work.id: work for work in cast.works}, {each.id: each for each in cast.characters}
    pixels_of = partial(pixels_in, home.files)
    pages: dict[Series, list[str]] = {work.series_id: [] for work in cast.works}
    for page in cast.works:
        if page.series_id and is_own(page, page.whole):
            pages[page.series_id].append(page.sha256)

    galleries: dict[Series, list[KnownFace]] = defaultdict(list)
    figures = []
    for face in cast.faces:
        work, character = works.get(face.work_id), characters.get(face.character_id or 0)
        if not (work and character and is_own(work, face.box)):
            continue
        known = KnownFace(face.id, character.id, character.ignored, work.sha256, face.box)
        if not face.is_figure:
            galleries[work.series_id].append(known)
        elif not character.ignored:
            pixels = cache(partial(pixels_of, work.sha256))
            [portrait] = memory.portraits(work.sha256, pixels, [face.box])
            figures.append(Figure.of(work.series_id, known, portrait, memory.impression(work.sha256, pixels), pixels()))

    albums = Cache(home.folder / "cache" / LIKENESS.stamp / f"holder-{cast.holder.id}")
    canons = _canons(pages, galleries, albums, partial(_album, memory, home.files))
    return Repertoire.of(cast, LIKENESS, Roster(canons, figures, memory, pixels_of))


def _canons(
    pages: dict[Series, list[str]],
    galleries: dict[Series, list[KnownFace]],
    albums: Cache,
    gather: Callable[[list[str], list[Place]], Arrays],
) -> dict[Series, Canon]:
    """Each series' arrays are kept in one file, since opening thousands would take most of a check's time."""
    canons, keys = {}, set()
    for series, own in pages.items():
        places = [(face.key, face.box) for face in galleries[series]]
        keys.add(key := key_for((own, places)))
        album = albums.get(key, "album", partial(gather, own, places))
        framings = [
            dict(zip(own, np.split(album[name], album[f"{name}_counts"].cumsum()), strict=False)) for name in FRAMINGS
        ]
        canons[series] = Canon(framings, galleries[series], album["portraits"])
    albums.keep_only(keys)
    return canons


def _album(memory: Memory, files: FileStore, pages: list[str], places: list[Place]) -> Arrays:
    album = {"portraits": portraits_of(memory, files, places)}
    pixels, sample = {key: partial(pixels_in, files, key) for key in pages}, worth_a_close_up(pages)
    whole = [memory.impression(key, pixels[key]).styles for key in pages]
    close = [
        memory.close_styles(key, pixels[key]) if key in sample else each[:0]
        for key, each in zip(pages, whole, strict=True)
    ]
    for name, sheets in zip(FRAMINGS, (whole, close), strict=True):
        album[name] = np.vstack(sheets) if sheets else np.empty(0)
        album[f"{name}_counts"] = np.array(list(map(len, sheets)), int)
    return album
