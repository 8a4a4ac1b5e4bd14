"""Exports a case as an evidence pack, and verifies one."""

import asyncio
import secrets
from dataclasses import dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

from artwork.atomic import replacing
from artwork.limits import UnreadableError
from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Case
from reports.packs import Verified, Writer, verify_pack, write_pack
from reports.wording import utc


@dataclass(frozen=True)
class Exported:
    manifest_sha256: str
    screenshot: str  # when it was taken, or why there is none


def export_pack(home: Home, case: Case, file: Path, with_unpublished: bool = False) -> Exported:
    from reports.evidence import render_report  # verifying needs neither these nor their libraries
    from reports.warc import write_warc
    from scheduler.pool import spread

    withheld = set() if with_unpublished else home.works.unpublished_contents(case.holder_id)
    report = render_report(case, home.files.read, utc_now(), spread, withheld)
    parts: dict[str, Writer] = {
        "report.html": lambda member: member.writelines(piece.encode() for piece in report),
        "captures.warc.gz": partial(write_warc, home.captures.behind(case.id), home.files.read),
    }
    picture, remark = _screenshot(home, case)
    if picture:
        parts["screenshot.jpg"] = lambda member: member.write(picture)
    name, authority = secrets.token_hex(16), home.settings.evidence.time_stamp_url
    about = {"name": name, "case": case.id, "holder": case.holder, "page_url": case.page_url, "screenshot": remark}
    about |= {"made_at": utc(utc_now()), "made_by": f"Inkwatch {version('inkwatch')}"}
    try:
        with replacing(file) as draft:
            written = write_pack(draft, about, parts, str(authority) if authority else None)
            home.packs.add(name, written.seal)
    except UnreadableError as error:
        raise InkwatchError(f"no pack was made, because {error}; restore it from a backup") from error
    return Exported(written.manifest_sha256, remark)


def _screenshot(home: Home, case: Case) -> tuple[bytes | None, str]:
    from crawler.plan import NoAnswer, Plan
    from crawler.scope import Scope
    from crawler.spider import screenshot

    site = home.sites.numbered(case.site_id)
    try:
        picture = asyncio.run(
            screenshot(Plan(Scope(site.url, site.rules), home.settings.crawl, site.cookies), case.page_url)
        )
    except NoAnswer as failure:
        return None, f"There is no screenshot: {failure.detail}."
    return picture, f"The screenshot shows the page as it was at {utc(utc_now())}."


def verify(home: Home | None, file: Path, authority: Path | None = None) -> tuple[Verified, bool]:
    """Also says whether this home made the pack, and so vouches for its manifest."""
    verified = verify_pack(file, authority.read_bytes() if authority else None)
    known = home.packs.seal_of(verified.name) if home else None
    if known and known != verified.seal:
        raise InkwatchError(
            f"{file} has been changed: its manifest or time stamp is not the one that it was exported with"
        )
    if authority and not verified.stamp:
        raise InkwatchError(f"{file} has no time stamp")
    return verified, bool(known)
