"""`inkwatch folders`."""

from pathlib import Path

import click

from casebook.errors import InkwatchError
from inkwatch import views
from inkwatch.cli.common import (
    FOLDER,
    holder_filter,
    holder_option,
    holder_or_all,
    holder_or_new,
    json_option,
    open_home,
    say,
    show_list,
)


@click.group()
def folders() -> None:
    """Have the daemon enrol whatever appears in a folder."""


@folders.command()
@click.argument("path", type=FOLDER)
@holder_option
@click.option("--series", "title", metavar="TITLE", help="Leave it out for loose drawings.")
@click.option("--unpublished", is_flag=True, help="Its files have not been published.")
def add(path: Path, holder: str, title: str | None, unpublished: bool) -> None:
    """Watch a folder, with all that it holds now."""
    from scheduler.folders import watch_folder
    from scheduler.shelving import shelf_of

    home = open_home(create=True)
    with home.db.transaction():
        path = watch_folder(home, shelf_of(home, holder_or_new(home, holder), title, None, unpublished), path)
    say(f"`inkwatch run` enrols the files in {path}.")


@folders.command("list")
@holder_filter
@json_option
def list_folders(holder: str | None, as_json: bool) -> None:
    """List watched folders."""
    home = open_home()
    found = map(views.folder, home.folders.all(holder_or_all(home, holder)))
    show_list(found, as_json, ("path", "holder", "series", "trouble"), "No folder is watched.")


@folders.command()
@click.argument("path", type=FOLDER)
@holder_option
def remove(path: Path, holder: str) -> None:
    """Stop watching a folder. Its works stay."""
    home, wanted = open_home(), str(path.expanduser().resolve())
    if not (found := [each for each in home.folders.all(home.holders.named(holder)) if each.path == wanted]):
        raise InkwatchError(f"{wanted} is not watched for {holder}")
    home.folders.remove(found[0])
    say(f"No longer watching {wanted}.")
