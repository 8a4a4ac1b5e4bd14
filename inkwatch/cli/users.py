"""`inkwatch users` and `inkwatch tokens`."""

import click

from casebook.accounts import Purpose
from casebook.database import utc_now
from inkwatch import views
from inkwatch.cli.common import (
    NUMBER,
    Typed,
    holder_filter,
    holder_or_all,
    json_option,
    open_home,
    say,
    show,
    show_list,
)
from inkwatch.typed import typed_email

email_argument = click.argument("email", metavar="ADDRESS", type=Typed(typed_email))


@click.group()
def users() -> None:
    """Invite, list, reset and remove the people who use the web app."""


@users.command()
@email_argument
@click.option("--holder", metavar="NAME", help="Whose user it is.")
@click.option("--operator", is_flag=True, help="An operator, who sees every holder.")
def invite(email: str, holder: str | None, operator: bool) -> None:
    """Print a one-time link with which someone chooses their password."""
    from scheduler import accounts

    if bool(holder) == operator:
        raise click.UsageError("give --holder or --operator")
    home = open_home()
    show(accounts.invite(home, email, holder_or_all(home, holder)))


@users.command("list")
@holder_filter
@json_option
def list_users(holder: str | None, as_json: bool) -> None:
    """List users. Operators have no holder."""
    home = open_home()
    found = (views.user(user) for user in home.accounts.all(holder_or_all(home, holder)) if user.email)
    show_list(found, as_json, ("email", "holder", "active"), "No users yet; `inkwatch run` prints the first link.")


@users.command()
@email_argument
def reset(email: str) -> None:
    """Print a one-time link that sets a new password."""
    from scheduler.accounts import new_link

    home = open_home()
    show(new_link(home, home.accounts.named(email)))


@users.command()
@email_argument
def remove(email: str) -> None:
    """Remove a user, with their sessions and tokens."""
    home = open_home()
    home.accounts.remove(home.accounts.named(email))
    say(f"Removed {email}.")


@click.group()
def tokens() -> None:
    """Make, list and revoke a user's API tokens."""


@tokens.command("add")
@email_argument
@click.argument("name")
def add_token(email: str, name: str) -> None:
    """Print a new token. It is never shown again."""
    home = open_home()
    show(home.accounts.issue(home.accounts.named(email), Purpose.TOKEN, utc_now(), None, name))


@tokens.command("list")
@email_argument
@json_option
def list_tokens(email: str, as_json: bool) -> None:
    """List a user's tokens."""
    home = open_home()
    found = map(views.token, home.accounts.tokens(home.accounts.named(email)))
    show_list(found, as_json, ("id", "name", "issued_at"), "No tokens.")


@tokens.command("remove")
@email_argument
@click.argument("number", type=NUMBER)
def remove_token(email: str, number: int) -> None:
    """Revoke a token, given by its number."""
    home = open_home()
    home.accounts.revoke_token(home.accounts.named(email), number)
    say("The token no longer works.")
