"""`inkwatch cases`."""

from pathlib import Path

import click

from casebook.docket import Selection
from casebook.errors import InkwatchError
from casebook.records import STATUSES, Kind, Presence, Verdict
from inkwatch import views
from inkwatch.cli.common import (
    FILE,
    NUMBER,
    Words,
    case_argument,
    holder_filter,
    holder_option,
    holder_or_all,
    json_option,
    open_home,
    say,
    show,
    show_list,
)
from reports.wording import counted


@click.group()
def cases() -> None:
    """List and review cases."""


@cases.command("list")
@holder_filter
@click.option("--status", type=Words(STATUSES))
@click.option("--kind", type=Words(Kind))
@click.option("--presence", type=Words(Presence))
@click.option("--series", "title", metavar="TITLE", help="Only this series' of the holder.")
@click.option("--site", "url", metavar="URL", help="Only those on this site of the holder's.")
@click.option("--csv", "table", type=FILE, metavar="FILE.csv", help="Write them to a file for a spreadsheet.")
@json_option
def list_cases(
    holder: str | None,
    status: str | None,
    kind: Kind | None,
    presence: Presence | None,
    title: str | None,
    url: str | None,
    table: Path | None,
    as_json: bool,
) -> None:
    """List cases."""
    home = open_home()
    owner, series_id, site_id = holder_or_all(home, holder), None, None
    if (title or url) and not owner:
        raise click.UsageError("--series and --site need --holder")
    if owner and title:
        series_id = home.works.series_titled(owner, title).id
    if owner and url:
        from crawler.urls import typed_url

        site_id = (home.sites.of(owner, typed_url(url)) or home.sites.watch_at(owner, url).site).id
    found = home.cases.each(
        home.docket.ids(Selection(owner.id if owner else None, status, kind, presence, series_id, site_id))
    )
    if table:
        from artwork.atomic import replacing
        from reports import tables

        with replacing(table) as draft, draft.open("w", encoding=tables.ENCODING, newline="") as file:
            tables.write_cases(found, file)
        show(str(table))
        return
    columns = ("id", "kind", "status", "presence", "holder", "series", "works", "page_url")
    nothing = "No cases. `inkwatch sites list` shows whether every site is being watched."
    show_list(map(views.case, found), as_json, columns, nothing)


@cases.command()
@click.argument("numbers", nargs=-1, required=True, metavar="CASE...", type=NUMBER)
@click.argument("status", metavar="VERDICT", type=Words(STATUSES))
@click.option("--work", metavar="WORK", help="Only the finding of this work.")
def decide(numbers: tuple[int, ...], status: str, work: str | None) -> None:
    """Give a verdict: infringing, licensed, fair-use or not-mine. `new` takes it back."""
    home, verdict = open_home(), None if status == "new" else Verdict(status)
    chosen = [home.cases.numbered(number) for number in dict.fromkeys(numbers)]
    if len({case.holder_id for case in chosen}) > 1:
        raise InkwatchError("those cases belong to different holders")
    findings = [finding for case in chosen for finding in case.findings_for(verdict)]
    if work:
        wanted = home.works.matching(home.holders.named(chosen[0].holder), work)
        if not (findings := [each for case in chosen for each in case.findings if each.work.id == wanted.id]):
            raise InkwatchError(f"case {numbers[0]} has no finding of {wanted.name}")
    home.verdicts.decide(findings, verdict)
    for case in home.cases.each(list(numbers)):
        say(f"Case {case.id} is now: {case.status.replace('_', ' ')}.")


@cases.command()
@holder_option
def undo(holder: str) -> None:
    """Take back the holder's last verdict, wherever it was carried."""
    home = open_home()
    say(f"Restored {counted(len(home.verdicts.undo(home.holders.named(holder))), 'case')}.")


@cases.command()
@case_argument
@click.argument("text")
def note(number: int, text: str) -> None:
    """Set a case's note, which never goes into a pack or a notice."""
    home = open_home()
    home.cases.set_note(home.cases.numbered(number), text)
    say("The note is saved.")
