"""Opens what a holder's works are searched by, for either task and either method."""

import threading
from collections.abc import Sequence
from functools import cached_property

from casebook.home import Home
from casebook.records import Task
from scheduler.casts import Cast, Repertoire
from scheduler.catalogues import Catalogues, Holding
from scheduler.pool import image_pool
from scheduler.rosters import open_memory, open_repertoire

Stock = Holding | Repertoire


def by_kind(stocks: Sequence[Stock]) -> tuple[list[Holding], list[Repertoire]]:
    holdings = [stock for stock in stocks if isinstance(stock, Holding)]
    return holdings, [stock for stock in stocks if isinstance(stock, Repertoire)]


class Stockroom:
    """Keeps each stock until its cast changes. It never touches the database, so threads may share it."""

    def __init__(self, home: Home) -> None:
        self._home, self._opening = home, threading.Lock()
        self._kept: dict[tuple[str, Task, int], tuple[Cast, Stock]] = {}

    def stock(self, method: str, task: Task, cast: Cast) -> Stock:
        key = method, task, cast.holder.id
        with self._opening:
            if key not in self._kept or self._kept[key][0] != cast:
                self._kept.pop(key, None)  # frees the old index before the new one is read
                self._kept[key] = cast, self._open(method, task, cast)
            return self._kept[key][1]

    def _open(self, method: str, task: Task, cast: Cast) -> Stock:
        if method == "published":
            from scheduler.published import PublishedStocks  # SciPy is slow to import

            with image_pool() as pool:
                published = PublishedStocks(self._home, pool)
                return published.open(cast.holder, cast.works) if task == Task.EXACT else published.repertoire(cast)
        if task == Task.EXACT:
            return self._catalogues.open(cast.holder, cast.works)
        return open_repertoire(self._home, cast, open_memory(self._home))

    @cached_property
    def _catalogues(self) -> Catalogues:
        return Catalogues(self._home)
