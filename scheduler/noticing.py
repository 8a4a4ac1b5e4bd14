"""Drafts takedown notices. A person reads, signs and sends them; Inkwatch never does."""

from casebook.database import utc_now
from casebook.docket import Selection
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.notices import Law, Notice
from casebook.records import Finding, Holder, Verdict
from reports.templating import templates


def draft_notice(home: Home, holder: Holder, site_url: str, law: Law) -> Notice:
    particulars = home.holders.particulars(holder)
    needed = {"legal name": particulars.legal_name, "signatory": particulars.signatory, "e-mail address": holder.email}
    if missing := [name for name, value in needed.items() if not value]:
        raise InkwatchError(f"a notice needs the holder's {' and '.join(missing)}; fill that in first")
    with home.db.transaction():
        items = _unnoticed(home, holder, site_url, law)
        if not items:
            raise InkwatchError(
                f"{site_url} has no case that is confirmed as infringing, on show, and in no sent notice"
            )
        sightings = [sighting for _, finding in items for sighting in finding.sightings if sighting.live]
        urls = list(dict.fromkeys([*(each.page_url for each in sightings), *(each.capture.url for each in sightings)]))
        contact = next((each.abuse_contact for each in home.sites.watches(holder) if each.site.url == site_url), "")
        text = templates.get_template("notice.txt").render(
            law=law, holder=holder, particulars=particulars, site_url=site_url, contact=contact, items=items
        )
        findings = [finding.id for _, finding in items]
        number = home.notices.add_draft(holder, site_url, law, findings, text=text, urls=urls, drafted_at=utc_now())
        return home.notices.numbered(number, holder)


def _unnoticed(home: Home, holder: Holder, site_url: str, law: Law) -> list[tuple[str, Finding]]:
    """Each finding with its kind."""
    site, covered = home.sites.of(holder, site_url), home.notices.covered(holder, law)
    return [
        (case.kind, finding)
        for case in home.cases.each(home.docket.ids(Selection(holder.id, site_id=site.id)) if site else [])
        for finding in case.findings
        if finding.verdict == Verdict.INFRINGING
        and finding.id not in covered
        and any(sighting.live for sighting in finding.sightings)
    ]
