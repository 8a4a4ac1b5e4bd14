"""`inkwatch holders`."""

import re
from zoneinfo import available_timezones

import click

from inkwatch import views
from inkwatch.cli.common import holder_or_new, json_option, open_home, say, show_list
from reports.wording import counted


def _email(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    if not (found := re.fullmatch(r"(?:[^<>]*<|mailto:)?([^\s@<>,;:\"]+@[\w.-]+)>?", text.strip())):
        raise click.BadParameter(f"{text!r} is not one e-mail address")
    return found[1]


def _timezone(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is None:
        return None
    if not (zone := {zone.lower(): zone for zone in available_timezones()}.get(text.strip().lower())):
        raise click.BadParameter(f"{text!r} is not a time zone; write it like Asia/Tokyo")
    return zone


@click.group()
def holders() -> None:
    """Add, list and remove rights holders."""


@holders.command()
@click.argument("name")
@click.option("--email", metavar="ADDRESS", callback=_email, help="Where the digest goes.")
@click.option("--timezone", metavar="ZONE", callback=_timezone, help="Such as Asia/Tokyo. Default: this machine's.")
@click.option("--hour", type=click.IntRange(0, 23), help="The local hour of the digest. Default: 8.")
def add(name: str, email: str | None, timezone: str | None, hour: int | None) -> None:
    """Add a holder, or change one's digest."""
    home = open_home(create=True)
    home.holders.set_mail(holder_or_new(home, name), email, timezone, hour)
    holder = home.holders.named(name)
    say(
        f"{holder.name}'s digest goes to {holder.email or 'a file'} at {holder.digest_hour}:00, {holder.timezone} time."
    )


@holders.command("list")
@json_option
def list_holders(as_json: bool) -> None:
    """List holders."""
    found = map(views.holder, open_home().holders.all())
    show_list(found, as_json, ("name", "email", "timezone", "hour"), "No holders yet; `inkwatch holders add` adds one.")


@holders.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Don't ask first.")
def remove(name: str, yes: bool) -> None:
    """Delete a holder with all their works, cases and evidence."""
    from scheduler.housekeeping import remove_holder

    home = open_home()
    holder = home.holders.named(name)
    works, cases = len(home.works.all(holder)), len(home.cases.all(holder))
    if (works or cases) and not yes:
        question = f"Delete {holder.name}, with {counted(works, 'work')} and {counted(cases, 'case')}, for good?"
        click.confirm(question, abort=True, err=True)
    remove_holder(home, holder)
    say(f"Removed {holder.name}.")
