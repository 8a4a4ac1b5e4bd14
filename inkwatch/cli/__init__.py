"""The command line: a thin layer over the workflows. Commands import heavy ones themselves, so listings are quick."""

import atexit
import gc
import logging
import sqlite3
from pathlib import Path
from typing import Any

import click
from platformdirs import user_data_path

from casebook.errors import InkwatchError
from inkwatch.cli import cases, characters, check, evidence, folders, holders, operating, running, sites, users, works
from reports.wording import one_line, without_secrets

atexit.register(gc.freeze)  # collecting every module on the way out would be a tenth of a short command's time


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # Click ends quietly for it
            raise
        except (InkwatchError, OSError, sqlite3.DatabaseError) as error:
            raise click.ClickException(one_line(error)) from error


class _Log(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        trace = f"\n{logging.Formatter().formatException(record.exc_info)}" if record.exc_info else ""
        click.echo(without_secrets(one_line(record.getMessage()).strip() + trace), err=True)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--home",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="INKWATCH_HOME",
    default=lambda: user_data_path("inkwatch", appauthor=False),
    help="The folder that holds everything. Default: INKWATCH_HOME, else the platform's data folder.",
)
@click.version_option(package_name="inkwatch")
@click.pass_context
def main(context: click.Context, home: Path) -> None:
    """Watches websites for copies of comics, manga and line art."""
    context.obj = home.expanduser()
    log = logging.getLogger("inkwatch")
    log.handlers, log.propagate = [_Log()], False
    log.setLevel(logging.INFO)


for command in (
    running.demo,
    holders.holders,
    works.works,
    works.series,
    characters.characters,
    sites.sites,
    running.run,
    check.check,
    cases.cases,
    evidence.report,
    evidence.evidence,
    evidence.notices,
    running.digest,
    folders.folders,
    users.users,
    users.tokens,
    operating.status,
    operating.doctor,
    operating.backup,
    operating.restore,
):
    main.add_command(command)
