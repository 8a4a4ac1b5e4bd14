"""Checks the files or the web page that a user names, now, and stores nothing about them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby
from pathlib import Path
from typing import get_args

from artwork.geometry import Box
from artwork.limits import UnreadableError
from artwork.pages import Page
from casebook.errors import InkwatchError
from casebook.files import sha256_of
from casebook.home import Home
from casebook.records import Holder, Kind, Task
from casebook.settings import MethodName
from scheduler.casts import Cast
from scheduler.catalogues import Holding
from scheduler.hits import Examined, Hit, as_leads, copies_across, examine
from scheduler.leads import borne_out
from scheduler.pool import image_pool, in_order
from scheduler.sources import Source
from scheduler.stockroom import Stock, Stockroom, by_kind
from scheduler.studying import memory_if_any, study


@dataclass(frozen=True)
class CheckResult:
    """For one file. With an error, the hits are those of the pages that could be read."""

    source: Source
    hits: list[Hit]
    faces: list[Box]
    error: str | None
    waiting: list[Kind]  # checks that were asked for, but lack the model


def check_sources(
    home: Home,
    stockroom: Stockroom,
    holder: Holder | None,
    sources: Iterable[Source],
    kinds: Collection[Kind] | None = None,
    method: str | None = None,
) -> Iterator[CheckResult]:
    """The kinds and the method are those of the settings, unless they are given."""
    if (method := method or home.settings.checks.method) not in get_args(MethodName):
        raise InkwatchError(f"there is no method called {method}; choose {' or '.join(get_args(MethodName))}")
    kinds = kinds or [kind for task in home.settings.checks.tasks for kind in task.kinds]
    holders = [each for each in ([holder] if holder else home.holders.all()) if home.works.count(each)]
    if not holders:
        raise InkwatchError("there is nothing to compare with; enrol works with `inkwatch works add`")
    alike = [kind for kind in Task.LIKENESS.kinds if kind in kinds]
    with image_pool() as pool:
        waiting = alike if alike and not _can_compare(home, holders, method, pool) else []
        ready = set(kinds) - set(waiting)
        if not (tasks := [task for task in Task if ready.intersection(task.kinds)]):
            raise InkwatchError("nothing can be checked without the model; the exact check needs none")
        stocks = [stockroom.stock(method, task, Cast.of(home, each, task)) for task in tasks for each in holders]
        pages = ((source, page) for source in sources for page in source.pages())
        across = cache(partial(_across, by_kind(stocks)[0]))  # each run once, though all its images ask
        checked = in_order(pool, partial(_check_page, stocks, across), pages)
        for _, run in groupby(checked, lambda page: page[0].page_url or page[0]):
            yield from _results(list(run), kinds, waiting)


def _can_compare(home: Home, holders: list[Holder], method: str, pool: Executor) -> bool:
    """Whether the likeness checks can run. Works that waited for the model are studied first."""
    if method == "published":
        return True
    if not (memory := memory_if_any(home)):
        return False
    for holder in holders:
        list(study(home, holder, memory, pool))
    return True


def _across(holdings: list[Holding], run: tuple[Path, ...]) -> list[Hit]:
    with suppress(UnreadableError):  # that image's own line says so
        return copies_across([path.read_bytes() for path in run], holdings) if holdings else []
    return []


def _check_page(
    stocks: Sequence[Stock], across: Callable[[tuple[Path, ...]], list[Hit]], item: tuple[Source, Page]
) -> tuple[Source, Examined]:
    source, page = item
    found = examine(stocks, source.name, False, page)
    copies = list(found.copies)
    for run in source.seams:
        own = [hit for hit in across(run) if hit.match.sha256 == sha256_of(page.content)]
        copies += [hit for hit in own if not any(hit.repeats(each) for each in copies)]
    return source, replace(found, copies=copies)


def _results(run: list[tuple[Source, Examined]], kinds: Collection[Kind], waiting: list[Kind]) -> Iterator[CheckResult]:
    """One for each file of a web page, or for a file on its own."""
    leads = {
        number: page.alike.leads
        for number, (_, page) in enumerate(run)
        if page.alike.leads is not None and all(lead.adds_to(page.copies) for lead in page.alike.leads)
    }
    works = {lead.work.id: lead.work for own in leads.values() for lead in own}
    series = dict(zip(leads, borne_out([as_leads(own) for own in leads.values()]), strict=True))
    for source, numbers in groupby(range(len(run)), lambda number: run[number][0]):
        hits, faces, errors = [], [], list[str]()
        for number in numbers:
            page = run[number][1]
            hits += sorted(page.copies, key=lambda hit: -hit.match.score)
            hits += [Hit(works[match.work_id], match) for match in series.get(number, [])]
            hits += [hit for hit in page.alike.characters if hit.adds_to(page.copies)]
            faces += [] if page.part else page.alike.faces
            errors += filter(None, [page.error])
        wanted = [hit for hit in hits if hit.match.kind in kinds]
        yield CheckResult(source, wanted, faces, "; ".join(errors) or None, waiting)
