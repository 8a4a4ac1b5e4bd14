"""`inkwatch report`, `inkwatch evidence` and `inkwatch notices`."""

from pathlib import Path

import click

from casebook.database import utc_now
from casebook.home import DATABASE_NAME
from casebook.notices import Law, Notice, Step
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
from reports.wording import counted, utc

notice_argument = click.argument("number", metavar="NOTICE", type=NUMBER)
urls_option = click.option("--urls", is_flag=True, help="Print only its URLs, one a line.")


@click.command()
@case_argument
@click.option("--output", "-o", type=FILE, help="Default: in the home folder.")
def report(number: int, output: Path | None) -> None:
    """Write a case's evidence report as one HTML file."""
    from scheduler.reporting import write_report

    home = open_home()
    write_report(home.cases.numbered(number), home.files.read, file := output or home.report_file(number))
    show(str(file))


@click.group()
def evidence() -> None:
    """Export and verify evidence packs."""


@evidence.command()
@case_argument
@click.option("--output", "-o", type=FILE, help="Default: case-N-evidence.zip.")
@click.option("--with-unpublished", is_flag=True, help="Show unpublished originals in its report.")
def export(number: int, output: Path | None, with_unpublished: bool) -> None:
    """Write a ZIP file with the report, the untouched captures, a screenshot and a manifest."""
    from scheduler.packing import export_pack

    home, file = open_home(), output or Path(f"case-{number}-evidence.zip")
    exported = export_pack(home, home.cases.numbered(number), file, with_unpublished)
    say(f"{exported.screenshot} The manifest's SHA-256 is {exported.manifest_sha256}.")
    show(str(file))


@evidence.command()
@click.argument("pack", type=FILE)
@click.option(
    "--authority", type=FILE, metavar="FILE.pem", help="The root certificate that its time stamp must lead to."
)
@click.pass_obj
def verify(folder: Path, pack: Path, authority: Path | None) -> None:
    """Check that nothing in a pack has changed. It needs no home."""
    from scheduler import packing

    verified, is_ours = packing.verify(open_home() if (folder / DATABASE_NAME).exists() else None, pack, authority)
    show(f"All {counted(verified.files, 'file')} match the manifest, whose SHA-256 is {verified.manifest_sha256}.")
    if stamp := verified.stamp:
        trust = "" if stamp.is_trusted else " Give --authority to check that signature."
        show(f"The manifest was time-stamped at {utc(stamp.time)} by {stamp.signer}.{trust}")
    if is_ours:
        show("This home exported that very manifest.")
    elif not (stamp and stamp.is_trusted):
        show("This home did not export it, so compare that SHA-256 with the one that its maker gives.")


@click.group()
def notices() -> None:
    """Draft takedown notices, and follow them up. Inkwatch never sends one."""


@notices.command()
@click.argument("url")
@holder_option
@click.option("--law", type=Words(Law), required=True, help="The DMCA of the US, or the DSA of the EU.")
@urls_option
def draft(url: str, holder: str, law: str, urls: bool) -> None:
    """Print a notice for the confirmed cases on a site that are still online."""
    from crawler.urls import typed_url
    from scheduler.noticing import draft_notice

    home = open_home()
    _print(notice := draft_notice(home, home.holders.named(holder), typed_url(url), Law(law)), urls)
    say(f"Once you have sent it: inkwatch notices mark {notice.id} sent")


@notices.command("show")
@notice_argument
@urls_option
def show_notice(number: int, urls: bool) -> None:
    """Print a notice again."""
    _print(open_home().notices.numbered(number), urls)


def _print(notice: Notice, only_urls: bool) -> None:
    for line in notice.urls if only_urls else notice.text.splitlines():
        show(line)


@notices.command("list")
@holder_filter
@json_option
def list_notices(holder: str | None, as_json: bool) -> None:
    """List notices, and what came of each."""
    home = open_home()
    found = (views.notice(notice, utc_now()) for notice in home.notices.all(holder_or_all(home, holder)))
    show_list(found, as_json, ("id", "law", "state", "holder", "site", "sent_at"), "No notices yet.")


@notices.command()
@notice_argument
@click.argument("step", type=Words(Step))
def mark(number: int, step: str) -> None:
    """Record that a notice was sent or drew a counter-notice, or that it is a draft after all."""
    home = open_home()
    home.notices.mark(home.notices.numbered(number), Step(step), utc_now())
    say(f"Notice {number} is now: {home.notices.numbered(number).state(utc_now()).replace('_', '-')}.")
