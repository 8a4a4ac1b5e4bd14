"""The check task for crawled files: it takes bytes and returns matches."""

import logging
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from artwork.limits import UnreadableError
from artwork.pages import pages_of
from casebook.checks import Checked, Job
from casebook.errors import InkwatchError
from casebook.files import sha256_of
from casebook.records import Match
from scheduler.catalogues import Holding
from scheduler.hits import Hit, Leads, as_leads, borne_out, copies_across, copies_in, likenesses_in
from scheduler.rosters import Repertoire

WHOLE_FILE = "the file"

Stock = Holding | Repertoire  # what one holder's works are searched by, for one task

log = logging.getLogger("inkwatch")


def run_job(job: Job, stocks: Sequence[Stock], read: Callable[[str], bytes]) -> Checked:
    checked = Checked(job, {stock.holder.id: stock.holder.newest_work for stock in stocks}, stocks[0].method.stamp)
    holdings = [stock for stock in stocks if isinstance(stock, Holding)]
    try:
        contents = [read(sha256) for sha256 in job.files]
        if len(contents) > 1:
            return replace(checked, matches=_unmet(copies_across(contents, holdings), job))
        return _check_file(checked, contents[0], holdings, [each for each in stocks if isinstance(each, Repertoire)])
    except UnreadableError as error:
        return replace(checked, error=str(error))
    except (InkwatchError, OSError):  # trouble with the home: the job stays in the queue
        raise
    except Exception as error:  # one strange file must not hold up the queue for ever
        log.exception("Could not check %s", job.subject)
        return replace(checked, error=f"the check failed ({error!r})")


def _check_file(checked: Checked, content: bytes, holdings: list[Holding], repertoires: list[Repertoire]) -> Checked:
    matches: list[Match] = []
    run: list[Leads] = []
    error = None
    for page in pages_of(WHOLE_FILE, content):
        part = None if page.name == WHOLE_FILE else page.name
        try:
            if page.error:
                raise UnreadableError(page.error)
            if holdings:
                matches += _unmet(copies_in(page.content, part, holdings), checked.job)
                continue
            alike = likenesses_in(page.content, part, repertoires, keep=not part)
        except UnreadableError as cause:
            error = error or (f"{part}: {cause}" if part else str(cause))
            continue
        matches += [hit.match for hit in alike.characters]
        if alike.leads is not None and not part:  # it is pooled with the other images of its web page
            return replace(checked, matches=matches, leads=as_leads(alike.leads))
        run += [] if alike.leads is None else [as_leads(alike.leads)]
    matches += [match for page_matches in borne_out(run) for match in page_matches]
    in_file = [replace(match, sha256=checked.job.subject) for match in matches]
    return replace(checked, matches=in_file, pictures=list(_pictures(content, matches)), error=error)


def _pictures(content: bytes, matches: list[Match]) -> Iterator[bytes]:
    """Unpacked again, so that a long video's frames are never all in memory."""
    wanted = {match.picture_sha256 for match in matches if match.part}
    pages = pages_of(WHOLE_FILE, content) if wanted else ()
    return (page.content for page in pages if sha256_of(page.content) in wanted)


def _unmet(hits: list[Hit], job: Job) -> list[Match]:
    """Only works that the file had not met yet."""
    return [hit.match for hit in hits if hit.work.serial > job.seen[hit.work.holder_id]]
