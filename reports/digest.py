"""A holder's digest: what is new, which sites are failing, and what was covered."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from email.message import EmailMessage
from functools import partial
from typing import cast
from zoneinfo import ZoneInfo

from artwork.decoding import decode
from artwork.limits import UnreadableError
from casebook.intakes import Intake
from casebook.records import Case, Finding, Health, Holder, Kind, Task, Verdict, Watch
from reports.letters import domain_of, plain_letter
from reports.pictures import thumbnail
from reports.templating import data_url, templates
from reports.wording import counted

THUMBNAILS_PER_CASE, MOST_THUMBNAILS = 4, 60  # keeps the mail under a megabyte


@dataclass(frozen=True)
class SiteNews:
    watch: Watch
    state: str  # a health, or "overdue"
    detail: str = ""
    advice: str = ""


@dataclass(frozen=True)
class Digest:
    holder: Holder
    now: datetime
    cases: list[Case]  # those with something untold
    sites: list[SiteNews]
    works: int
    backlog: dict[Task, int]  # of the checks that are switched on
    troubles: list[str]
    unreadable: list[tuple[str, str]]  # URL and cause
    intakes: list[Intake]  # with pages that were not enrolled
    web_url: str

    @property
    def refusals(self) -> list[list[str]]:
        return [refusal for intake in self.intakes for refusal in intake.refusals]

    @property
    def found(self) -> list[Case]:
        return [case for case in self.cases if new_findings(case)]

    @property
    def changed(self) -> list[Case]:
        return [case for case in self.cases if case.presence != case.told_presence and not new_findings(case)]

    @property
    def failing(self) -> list[SiteNews]:
        return [news for news in self.sites if news.state != Health.OK]

    @property
    def has_news(self) -> bool:
        """A site that goes on failing in the same way is no reason for mail, though any digest names it."""
        return bool(self.cases) or any(
            news.state not in (news.watch.told_health, Health.PENDING) for news in self.failing
        )

    @property
    def is_all_clear(self) -> bool:
        return bool(self.sites and self.works) and not (
            self.cases or self.failing or any(self.backlog.values()) or self.unreadable or self.troubles
        )

    @property
    def headline(self) -> str:
        if self.is_all_clear:
            return "All clear: no new copies"
        copies = sum(case.kind == Kind.EXACT for case in self.found)
        parts = (
            copies and f"new copies in {counted(copies, 'case')}",
            len(self.found) > copies and counted(len(self.found) - copies, "new lead"),
            self.changed and f"{counted(len(self.changed), 'case')} changed",
            self.failing and f"{counted(len(self.failing), 'site')} not fully watched",
            not (self.sites and self.works) and "nothing is being watched",
        )
        text = ", ".join(part for part in parts if part) or "no new copies, but not everything was checked"
        return text[0].upper() + text[1:]


def new_findings(case: Case) -> list[Finding]:
    return [finding for finding in case.findings if not finding.told and finding.verdict in (None, Verdict.INFRINGING)]


@dataclass(frozen=True)
class RenderedDigest:
    digest: Digest
    text: str
    html: Callable[..., str]  # takes `sources`, the URL of each finding's thumbnail
    thumbnails: dict[int, bytes]

    def as_page(self) -> str:
        return self.html(sources={number: data_url(jpeg) for number, jpeg in self.thumbnails.items()})

    def as_mail(self, sender: str) -> EmailMessage:
        message = plain_letter(f"Inkwatch: {self.digest.headline}", self.text, sender, self.digest.now)
        names = {number: f"finding-{number}@{domain_of(sender)}" for number in self.thumbnails}
        message.add_alternative(self.html(sources={number: f"cid:{name}" for number, name in names.items()}), "html")
        page = cast(EmailMessage, message.get_body(("html",)))
        for number, jpeg in self.thumbnails.items():
            page.add_related(jpeg, "image", "jpeg", cid=f"<{names[number]}>")
        return message


def render_digest(digest: Digest, read: Callable[[str], bytes]) -> RenderedDigest:
    """Thumbnails show the copies, never the originals, which may be unpublished."""
    thumbnails = {}
    pictured = [each for case in digest.found for each in new_findings(case)[:THUMBNAILS_PER_CASE]]
    for finding in pictured[:MOST_THUMBNAILS]:
        match = finding.sightings[0].match
        with suppress(UnreadableError):  # the news matters more than its picture
            thumbnails[finding.id] = thumbnail(decode(read(match.picture_sha256), "RGB"), match.box)
    groups: dict[str, dict[str, list[Case]]] = {}
    for case in digest.found:
        groups.setdefault(case.site_url, {}).setdefault(case.series or "Loose drawings", []).append(case)
    zone = ZoneInfo(digest.holder.timezone)
    context = {
        "digest": digest,
        "groups": groups,
        "new_findings": new_findings,
        "local": lambda moment: f"{moment.astimezone(zone):%d %b %Y, %H:%M %Z}".lstrip("0") if moment else "never",
    }
    text = templates.get_template("digest.txt").render(context)
    return RenderedDigest(digest, text, partial(templates.get_template("digest.html").render, context), thumbnails)
