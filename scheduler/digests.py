"""Gathers each holder's news, and puts the digest in the outbox or in a file."""

import asyncio
import logging
from datetime import datetime
from pathlib import Path

from filelock import AsyncFileLock

from artwork.atomic import replacing
from casebook.home import Home
from casebook.records import Health, Holder, Watch
from reports.digest import Digest, RenderedDigest, SiteNews, render_digest
from scheduler.standing import troubles_of
from scheduler.timetable import is_all_clear_due, is_overdue

log = logging.getLogger("inkwatch")


def gather(home: Home, holder: Holder, now: datetime) -> Digest:
    return Digest(
        holder=holder,
        now=now,
        cases=home.cases.untold(holder),
        sites=[site_news(watch, now) for watch in home.sites.watches(holder)],
        works=home.works.count(holder),
        backlog={task: home.checks.backlog(holder, task).total() for task in home.settings.checks.tasks},
        troubles=troubles_of(home, holder),
        unreadable=home.checks.unreadable(holder),
        intakes=home.intakes.untold(holder),
        web_url=home.web_url,
    )


def site_news(watch: Watch, now: datetime) -> SiteNews:
    site = watch.site
    if watch.paused:
        return SiteNews(watch, "paused", "It is not crawled until it is resumed.")
    if is_overdue(watch, now):
        return SiteNews(watch, "overdue", "It was not crawled on schedule.", "See that `inkwatch run` is running.")
    if site.health == Health.OK:
        return SiteNews(watch, Health.OK)
    return SiteNews(watch, site.health, site.detail, site.health.advice)


async def issue_digest(home: Home, name: str, now: datetime) -> Path | bool:
    """Writes the holder's digest if there is news, or a week has passed. Returns its file, or whether it was queued."""
    async with AsyncFileLock(home.folder / "digest.lock"):  # so that the daemon and a command can't both tell the news
        holder = home.holders.named(name)
        digest = await home.in_thread(lambda own: gather(own, holder, now))
        if not digest.has_news and not is_all_clear_due(holder, now):
            home.holders.note_digest(holder, now, written=False)
            return False
        rendered = await asyncio.to_thread(render_digest, digest, home.files.read)
        mail = home.settings.mail
        file = None if mail.host and holder.email else _written(home, digest, rendered)
        with home.db.transaction():
            if not file:
                home.outbox.add(holder, rendered.as_mail(mail.sender).as_bytes(), now)
            for case in digest.cases:
                home.cases.note_told(case)
            for intake in digest.intakes:
                home.intakes.note_told(intake)
            for news in digest.sites:
                home.sites.note_told(news.watch, news.state)
            home.holders.note_digest(holder, now, written=True)
        if file:
            lack = f"{holder.name} has no e-mail address" if mail.host else f"{home.settings_file} names no mail server"
            log.info("The digest for %s is in %s, because %s.", holder.name, file, lack)
        return file or True


def _written(home: Home, digest: Digest, rendered: RenderedDigest) -> Path:
    file = home.digest_folder(digest.holder.id) / f"{digest.now:%Y-%m-%dT%H%M%S-%f}.html"
    for path, text in ((file, rendered.as_page()), (file.with_suffix(".txt"), rendered.text)):
        with replacing(path) as draft:
            draft.write_text(text, "utf-8")
    return file
