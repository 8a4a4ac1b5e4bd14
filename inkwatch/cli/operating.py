"""`inkwatch status`, `doctor`, `backup` and `restore`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from casebook.errors import InkwatchError
from inkwatch.cli.common import FOLDER, json_option, open_home, say, show, show_json
from reports.wording import counted
from scheduler.standing import status_of

if TYPE_CHECKING:
    from casebook.backups import Copied


@click.command()
@json_option
def status(as_json: bool) -> None:
    """Say whether the daemon runs, and what waits."""
    home = open_home()
    now = status_of(home)
    if as_json:
        show_json(asdict(now))
        return
    show(f"The daemon is running, at {home.web_url}" if now.running else "The daemon is not running.")
    show(f"{counted(now.works, 'work')} of {counted(now.holders, 'holder')}")
    for label, counts in (("Sites", now.sites), ("Cases", now.cases), ("Images waiting", now.waiting)):
        show(f"{label}: {', '.join(f'{count:,} {name}' for name, count in counts.items() if count) or 'none'}")
    show(f"Not checked: {now.unreadable:,}. In the outbox: {now.outbox}. Disk free: {now.free_bytes / 10**9:.1f} GB.")
    for trouble in now.troubles:
        show(trouble)


@click.command()
@json_option
def doctor(as_json: bool) -> None:
    """Examine the settings, mail, model, browser, disk, database and stored files."""
    from scheduler.doctor import examine

    problems = 0
    for found in examine(open_home()):
        problems += not found.ok
        if as_json:
            show_json(asdict(found))
        else:
            show(f"{'ok     ' if found.ok else 'PROBLEM'}  {found.subject}: {found.detail}")
    if problems:
        raise InkwatchError(f"found {counted(problems, 'problem')}")


@click.command()
@click.argument("folder", type=FOLDER)
def backup(folder: Path) -> None:
    """Copy the home to a folder, or bring that backup up to date. The daemon may be running."""
    from casebook.backups import back_up

    _tell(back_up(open_home(), folder), f"The backup in {folder} has")


@click.command()
@click.argument("folder", type=FOLDER)
@click.pass_obj
def restore(home: Path, folder: Path) -> None:
    """Make a new home from a backup."""
    from casebook import backups

    _tell(backups.restore(folder, home), f"The home {home} has")


def _tell(copied: "Copied", subject: str) -> None:
    say(f"{subject} the database, the settings and {counted(copied.files, 'file')}.")
    if copied.lost:
        lost = counted(len(copied.lost), "file")
        raise InkwatchError(f"it lacks {lost} of works or evidence, missing or damaged, such as {copied.lost[0]}")
