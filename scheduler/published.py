"""Builds what the published methods search, from the stored works, when it is first needed."""

import logging
from collections import defaultdict
from concurrent.futures import Executor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from filelock import FileLock

from artwork.geometry import Box
from casebook.home import Home
from casebook.records import Character, Face, Holder, Work
from detector.cache import Arrays, Cache, key_for
from detector.index import IndexFolder
from detector.likeness.canon import KnownFace
from detector.methods import PUBLISHED
from detector.published.bags import Bags, trained_collector
from detector.published.database import Database, LinkedSegment
from detector.published.dictionary import Patterns
from detector.published.local_features import WorkFeatures, trained_projection
from detector.published.partial_copies import Catalogue, find_copies, inside
from detector.published.projection import WEIGHTS
from detector.published.roster import Canon, Page, Roster, patterns_of
from scheduler.casts import Cast, Repertoire, is_own, pixels_in
from scheduler.catalogues import Holding, by_content, disowned_in, read_work
from scheduler.pool import in_order

SAME_FACE = 0.5  # share of the smaller box

log = logging.getLogger("inkwatch")


def cache_of(home: Home) -> Cache:
    """Among the impressions, so that it is swept with them."""
    return Cache(home.impressions / PUBLISHED.stamp)


class PublishedStocks:
    """Nothing here touches the database."""

    def __init__(self, home: Home, pool: Executor, weights: Path = WEIGHTS) -> None:
        self._folder, self._files, self._pool = home.folder / "cache" / PUBLISHED.stamp, home.files, pool
        self._works = WorkFeatures(cache_of(home), partial(read_work, home.files), trained_projection())
        self._bags = Bags(cache_of(home), trained_collector(weights))

    def open(self, holder: Holder, works: list[Work]) -> Holding:
        own, folder = by_content(works), self._folder / f"holder-{holder.id}"
        if not (folder / "regions").exists():
            log.info("Building the index of the published method for %s. It is kept for later checks.", holder.name)
        list(in_order(self._pool, self._works.sheet_count, own))  # describes the new ones, on all cores
        with FileLock(folder / "regions.lock"):
            index = IndexFolder(folder / "regions", self._works, LinkedSegment, seals=False).open(own, {})
        return Holding(
            holder, own, PUBLISHED, find_copies, Catalogue(Database.of(index), self._works, disowned_in(own))
        )

    def repertoire(self, cast: Cast) -> Repertoire:
        characters = {each.id: each for each in cast.characters}
        marked = defaultdict(list)
        for face in cast.faces:
            if face.character_id in characters:
                marked[face.work_id].append((face, characters[face.character_id]))
        works = [work for work in cast.works if is_own(work, work.whole)]
        shelves: dict[int | None, list[tuple[Work, Page]]] = defaultdict(list)
        for work, page in zip(
            works, in_order(self._pool, lambda work: self._page(work, marked[work.id]), works), strict=True
        ):
            if len(page.bag.words) or page.faces:
                shelves[work.series_id].append((work, page))
        cache, canons = Cache(self._folder / f"holder-{cast.holder.id}"), []
        keys = {series: key_for([(work.sha256, work.disowned) for work, _ in own]) for series, own in shelves.items()}
        for series, shelf in shelves.items():  # a series is clustered again only when its own works change
            pages = [page for _, page in shelf]
            patterns = Patterns(**cache.get(keys[series], "patterns", partial(_patterns, pages))) if series else None
            canons.append(Canon(series, pages, patterns))
        cache.keep_only(keys.values())
        return Repertoire.of(cast, PUBLISHED, Roster(canons, self._bags))

    def _page(self, work: Work, marked: list[tuple[Face, Character]]) -> Page:
        """The cascade finds its own faces. The holder's characters only lend their names, and say whom to ignore."""
        bag = self._bags.impression(work.sha256, partial(pixels_in, self._files, work.sha256))
        is_disowned = inside((bag.spots[:, :2] + bag.spots[:, 2:]) / 2, work.disowned)
        bag = bag.only(np.array([is_own(work, box) for box in bag.boxes], bool), ~is_disowned)
        bag = replace(bag, portraits=bag.portraits[:, :1].copy())  # only a query is tried in other poses

        def known(box: Box) -> KnownFace:
            for face, character in marked:
                if max(box.share_in(face.box), face.box.share_in(box)) >= SAME_FACE:
                    return KnownFace(face.id, character.id, character.ignored, work.sha256, box)
            return KnownFace(0, 0, False, work.sha256, box)

        return Page(work.sha256, bag, list(map(known, bag.boxes)))


def _patterns(pages: list[Page]) -> Arrays:
    return vars(patterns_of(pages))
