"""Tells a holder at once of new cases in an urgent series."""

from datetime import datetime
from itertools import groupby
from urllib.parse import urlsplit

from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Case, Holder
from reports.letters import plain_letter
from reports.wording import counted

MOST_LISTED = 10
_KINDS = {"exact": "A copy from", "character": "A drawing like a character of", "series": "A possible leak of"}


def set_alert_urls(home: Home, holder: Holder, urls: list[str]) -> None:
    from apprise import Apprise  # slow to import

    urls = [url.strip() for url in urls if url.strip()]
    for number, url in enumerate(urls, 1):
        if "://" not in url or not Apprise.instantiate(url):
            raise InkwatchError(f"alert URL {number} is not one that Apprise knows, such as ntfy://topic")
    home.holders.set_alert_urls(holder, urls)


def queue_alerts(home: Home, now: datetime) -> None:
    """One message for all of a holder's cases since the last. With no Apprise URL, it goes by mail."""
    due = sorted(home.cases.alerts_due(), key=lambda case: case.holder_id)
    for holder_id, cases in ((key, list(group)) for key, group in groupby(due, lambda case: case.holder_id)):
        holder, mail = home.holders.numbered(holder_id), home.settings.mail
        recipients: list[str | None] = [*home.holders.alert_urls(holder)]
        with home.db.transaction():
            if new := [case for case in cases if case.status == "new"]:
                letter = plain_letter(
                    f"Inkwatch: {counted(len(new), 'urgent case')}", _text(home, new), mail.sender, now
                )
                for recipient in recipients or [None] * bool(mail.host and holder.email):
                    home.outbox.add(holder, letter.as_bytes(), now, recipient)
            for case in cases:
                home.cases.note_alerted(case)


def _text(home: Home, cases: list[Case]) -> str:
    """It holds nothing that a site wrote, since chat services read markup and mentions in anything."""
    lines = [
        f"{_KINDS[case.kind]} {case.series} on {urlsplit(case.site_url).hostname}: {home.web_url}{case.path}"
        for case in cases[:MOST_LISTED]
    ]
    return "\n".join(lines + [f"And {len(cases) - MOST_LISTED} more."] * (len(cases) > MOST_LISTED))
