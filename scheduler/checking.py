"""The check task, which takes bytes and returns matches, for files that a user names and for crawled ones."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from artwork.decoding import decode
from artwork.limits import UnreadableError
from artwork.pages import Page, pages_of
from casebook.checks import SAME_REGION, Checked, Job
from casebook.errors import InkwatchError
from casebook.files import sha256_of
from casebook.home import Home
from casebook.records import Holder, Kind, Match, Work
from detector.copies import Copy
from detector.exact import METHOD, VERSION, find_copies
from detector.seams import find_across
from scheduler.catalogues import Catalogues, Holding
from scheduler.pool import image_pool, in_order
from scheduler.sources import Source

WHOLE_FILE = "the file"

log = logging.getLogger("inkwatch")


@dataclass(frozen=True)
class Hit:
    work: Work
    match: Match

    def repeats(self, other: "Hit") -> bool:
        return self.work == other.work and self.match.box.share_in(other.match.box) >= SAME_REGION


@dataclass(frozen=True)
class CheckResult:
    """For one file. With an error, the hits are those of the pages that could be read."""

    source: Source
    hits: list[Hit]
    error: str | None = None


def check_sources(home: Home, holder: Holder | None, sources: Iterable[Source]) -> Iterator[CheckResult]:
    """Checks now and stores nothing."""
    catalogues = Catalogues(home)
    stocks = ((each, home.works.all(each)) for each in ([holder] if holder else home.holders.all()))
    holdings = [catalogues.open(each, works) for each, works in stocks if works]
    if not holdings:
        raise InkwatchError("there is nothing to compare with; enrol works with `inkwatch works add`")
    pages = ((source, page) for source in sources for page in source.pages())
    with image_pool() as pool:
        for _, of_file in groupby(in_order(pool, partial(_check_page, holdings), pages), lambda result: result.source):
            results = list(of_file)
            errors = "; ".join(result.error for result in results if result.error)
            yield CheckResult(results[0].source, [hit for result in results for hit in result.hits], errors or None)


def _check_page(holdings: Sequence[Holding], item: tuple[Source, Page]) -> CheckResult:
    source, page = item
    part = None if page.name == source.name else page.name
    try:
        if page.error:
            raise UnreadableError(page.error)
        found = find_copies(decode(page.content), [holding.catalogue for holding in holdings])
    except UnreadableError as error:
        return CheckResult(source, [], f"{part}: {error}" if part else str(error))
    pairs = ((holding, copy) for holding, copies in zip(holdings, found, strict=True) for copy in copies)
    sha256 = sha256_of(page.content)
    hits = [hit for holding, copy in pairs for hit in _hits(holding, copy, sha256, part)]
    for run in source.seams:
        with suppress(UnreadableError):  # a neighbour's own line says so
            across = check_slices([path.read_bytes() for path in run], holdings)
            hits += [
                hit for hit in across if hit.match.sha256 == sha256 and not any(hit.repeats(each) for each in hits)
            ]
    return CheckResult(source, sorted(hits, key=lambda hit: -hit.match.score))


def _hits(holding: Holding, copy: Copy, sha256: str, part: str | None) -> Iterator[Hit]:
    measures = copy.score, copy.share, copy.box, copy.work_box, copy.transform
    for work in holding.works[copy.key]:
        yield Hit(work, Match(sha256, part, sha256, work.id, Kind.EXACT, METHOD, VERSION, *measures))


def check_slices(contents: Sequence[bytes], holdings: Sequence[Holding]) -> list[Hit]:
    """What crosses the cuts between neighbouring images."""
    found = find_across([decode(content) for content in contents], [holding.catalogue for holding in holdings])
    return [
        hit
        for holding, parts in zip(holdings, found, strict=True)
        for number, copy in parts
        for hit in _hits(holding, copy, sha256_of(contents[number]), None)
    ]


def run_job(job: Job, holdings: Sequence[Holding], read: Callable[[str], bytes]) -> Checked:
    """Checks crawled bytes against the works that they have not met yet."""
    checked = Checked(job, {holding.holder.id: holding.holder.newest_work for holding in holdings}, VERSION)
    try:
        contents = [read(sha256) for sha256 in job.files]
        if len(contents) > 1:
            return replace(checked, matches=_unmet(check_slices(contents, holdings), job))
        source = Source(WHOLE_FILE, WHOLE_FILE, partial(pages_of, WHOLE_FILE, contents[0]))
        for page in source.pages():
            result = _check_page(holdings, (source, page))
            if matches := _unmet(result.hits, job):
                checked.matches.extend(replace(match, sha256=job.subject) for match in matches)
                checked.pictures.append(page.content)
            checked = replace(checked, error=checked.error or result.error)
    except UnreadableError as error:
        return replace(checked, error=str(error))
    except (InkwatchError, OSError):  # trouble with the home: the job stays in the queue
        raise
    except Exception as error:  # one strange file must not hold up the queue for ever
        log.exception("Could not check %s", job.subject)
        return replace(checked, error=f"the check failed ({error!r})")
    return checked


def _unmet(hits: list[Hit], job: Job) -> list[Match]:
    return [hit.match for hit in hits if hit.work.serial > job.seen[hit.work.holder_id]]
