"""`inkwatch holders`."""

import click

from casebook.docket import Selection
from inkwatch import views
from inkwatch.cli.common import Typed, holder_or_new, json_option, open_home, say, show_list
from inkwatch.typed import typed_email, typed_timezone
from reports.wording import counted


@click.group()
def holders() -> None:
    """Add, list and remove rights holders."""


@holders.command()
@click.argument("name")
@click.option("--email", metavar="ADDRESS", type=Typed(typed_email), help="Where the digest goes.")
@click.option(
    "--timezone", metavar="ZONE", type=Typed(typed_timezone), help="Such as Asia/Tokyo. Default: this machine's."
)
@click.option("--hour", type=click.IntRange(0, 23), help="The local hour of the digest. Default: 8.")
@click.option("--legal-name", help="The copyright owner, as notices name them.")
@click.option("--signatory", help="Who signs notices.")
@click.option("--address", help="The postal address in notices.")
@click.option("--phone", help="The telephone number in notices.")
@click.option("--alert", "alerts", multiple=True, metavar="URL", help="Apprise URLs for urgent cases; '' clears them.")
def add(
    name: str,
    email: str | None,
    timezone: str | None,
    hour: int | None,
    alerts: tuple[str, ...],
    **particulars: str | None,
) -> None:
    """Add a holder, or change what is given."""
    home = open_home(create=True)
    with home.db.transaction():
        holder = holder_or_new(home, name)
        home.holders.set_mail(holder, email, timezone, hour)
        home.holders.set_particulars(holder, **particulars)
        if alerts:
            from scheduler.alerts import set_alert_urls

            set_alert_urls(home, holder, list(alerts))
    holder = home.holders.named(name)
    say(
        f"{holder.name}'s digest goes to {holder.email or 'a file'} at {holder.digest_hour}:00, {holder.timezone} time."
    )


@holders.command("list")
@json_option
def list_holders(as_json: bool) -> None:
    """List holders."""
    holders = open_home().holders
    found = (views.holder(each, holders.particulars(each)) for each in holders.all())
    show_list(found, as_json, ("name", "email", "timezone", "hour"), "No holders yet; `inkwatch holders add` adds one.")


@holders.command()
@click.argument("name")
@click.option("--yes", is_flag=True, help="Don't ask first.")
def remove(name: str, yes: bool) -> None:
    """Delete a holder with all their works, cases and evidence."""
    from scheduler.removing import remove_holder

    home = open_home()
    holder = home.holders.named(name)
    works, cases = home.works.count(holder), home.docket.count(Selection(holder.id))
    if (works or cases) and not yes:
        question = f"Delete {holder.name}, with {counted(works, 'work')} and {counted(cases, 'case')}, for good?"
        click.confirm(question, abort=True, err=True)
    remove_holder(home, holder)
    say(f"Removed {holder.name}.")
