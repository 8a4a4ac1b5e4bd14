"""The check task for crawled files: it takes bytes and returns matches."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from artwork.decoding import decode
from artwork.fingerprints import fingerprint
from artwork.limits import UnreadableError
from artwork.pages import Page, pages_of
from casebook.checks import Checked, Job
from casebook.errors import InkwatchError
from casebook.files import sha256_of
from casebook.records import Match
from scheduler.hits import Hit, as_leads, copies_across, examine
from scheduler.leads import Leads, borne_out
from scheduler.pool import spread
from scheduler.stockroom import Stock, by_kind
from scheduler.watchdog import watched

WHOLE_FILE = "the file"
LOST = "its stored copy was evicted or damaged, so it waits to be fetched again"


log = logging.getLogger("inkwatch")


def run_job(
    job: Job, stocks: Sequence[Stock], read: Callable[[str], bytes], alive: Callable[[int], None], keep: bool
) -> Checked:
    """It calls `alive` at each page. `keep` remembers impressions for the next check."""
    checked = Checked(job, {stock.holder.id: stock.holder.newest_work for stock in stocks}, stocks[0].method.stamp)
    try:
        contents = [read(sha256) for sha256 in job.files]
    except UnreadableError:
        return replace(checked, error=LOST, lost=True)
    try:
        if len(contents) > 1:
            hits = copies_across(contents, by_kind(stocks)[0])
            return replace(
                checked, matches=_fingerprinted(_unmet(hits, job), dict(zip(job.files, contents, strict=True)))
            )
        return _check_file(checked, contents[0], stocks, alive, keep)
    except UnreadableError as error:
        return replace(checked, error=str(error))
    except (InkwatchError, OSError):  # trouble with the home: the job stays in the queue
        raise
    except Exception as error:  # one strange file must not hold up the queue for ever
        log.exception("Could not check %s", job.subject)
        return replace(checked, error=f"the check failed ({error!r})")


def _check_file(
    checked: Checked, content: bytes, stocks: Sequence[Stock], alive: Callable[[int], None], keep: bool
) -> Checked:
    matches: list[Match] = []
    run: list[Leads] = []
    error = None
    for page in spread(partial(examine, stocks, WHOLE_FILE, keep), _pages(content, alive)):
        error = error or page.error
        matches += [*_unmet(page.copies, checked.job), *(hit.match for hit in page.alike.characters)]
        if page.alike.leads is None:
            continue
        run.append(leads := as_leads(page.alike.leads))
        if not page.part:  # it is pooled with the other images of its web page
            marked = _fingerprinted([*leads.values(), *matches], {checked.job.subject: content})
            return replace(checked, matches=marked[len(leads) :], leads=dict(zip(leads, marked, strict=False)))
    matches += [match for page_matches in borne_out(run) for match in page_matches]
    parts = _parts(content, matches, alive)
    marked = _fingerprinted(matches, parts | {checked.job.subject: content})
    in_file = [replace(match, sha256=checked.job.subject) for match in marked]
    return replace(checked, matches=in_file, pictures=list(parts.values()), error=error)


def _pages(content: bytes, alive: Callable[[int], None]) -> Iterator[Page]:
    return watched(pages_of(WHOLE_FILE, content), alive)


def _parts(content: bytes, matches: list[Match], alive: Callable[[int], None]) -> dict[str, bytes]:
    """Unpacked again, so that a long video's frames are never all in memory."""
    wanted, parts = {match.picture_sha256 for match in matches if match.part}, {}
    for page in _pages(content, alive) if wanted else ():
        if (sha256 := sha256_of(page.content)) in wanted:
            parts[sha256] = page.content
    return parts


def _fingerprinted(matches: list[Match], pictures: dict[str, bytes]) -> list[Match]:
    prints = {key: fingerprint(decode(pictures[key])) for key in {match.picture_sha256 for match in matches}}
    return [replace(match, fingerprint=prints[match.picture_sha256]) for match in matches]


def _unmet(hits: list[Hit], job: Job) -> list[Match]:
    """Only works that the file had not met yet."""
    return [hit.match for hit in hits if hit.work.serial > job.seen[hit.work.holder_id]]
