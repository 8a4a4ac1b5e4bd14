"""What the commands share: the home, options, and output. Results go to standard output, all else to standard error."""

import json
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Holder
from reports.wording import one_line

if TYPE_CHECKING:
    from rich.progress import Progress

FILE, FOLDER = click.Path(dir_okay=False, path_type=Path), click.Path(file_okay=False, path_type=Path)
NUMBER = click.IntRange(1, 2**62)

case_argument = click.argument("number", metavar="CASE", type=NUMBER)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON Lines.")
holder_option = click.option("--holder", required=True, metavar="NAME", help="The rights holder.")
holder_filter = click.option("--holder", metavar="NAME", help="Only this rights holder's.")
private_option = click.option(
    "--allow-private", is_flag=True, default=None, help="Let the site's own host be a loopback or private address."
)


class Typed(click.ParamType[Any]):
    """A value that one of the readers in `inkwatch.typed` reads."""

    name = "text"

    def __init__(self, read: Callable[[str], object]) -> None:
        self._read = read

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._read(value)
        except InkwatchError as error:
            self.fail(str(error), param, ctx)


class Words(click.Choice[str]):
    """One of our words, typed with hyphens where the records have underscores."""

    def __init__(self, words: Iterable[str]) -> None:
        super().__init__(list(words))

    def normalize_choice(self, choice: object, ctx: click.Context | None) -> str:
        return str(choice).lower().replace("_", "-")


def open_home(create: bool = False) -> Home:
    context = click.get_current_context()
    folder: Path = context.obj
    home = context.with_resource(Home(folder, create))
    if home.is_new:
        say(f"Created the home {folder}.")
    return home


def holder_or_all(home: Home, name: str | None) -> Holder | None:
    return home.holders.named(name) if name else None


def holder_or_new(home: Home, name: str) -> Holder:
    from scheduler.shelving import ensure_holder

    holder, is_new = ensure_holder(home, name)
    if is_new:
        say(f"Created the holder {holder.name}.")
    return holder


def say(text: str) -> None:
    print(one_line(text), file=sys.stderr)  # the progress bar stands in for it


def show(text: str) -> None:
    click.echo(one_line(text))


def show_json(view: dict[str, Any]) -> None:
    click.echo(json.dumps(view))


def show_list(views: Iterable[dict[str, Any]], as_json: bool, columns: Sequence[str], if_empty: str) -> None:
    if as_json:
        for view in views:
            show_json(view)
        return
    from rich.cells import cell_len

    rows = [[_cell(view[name]) for name in columns] for view in views]
    if not rows:
        say(if_empty)
        return
    rows.insert(0, [name.replace("_", " ").upper() for name in columns])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        show("  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip())


def _cell(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else "-" if value is None else one_line(value)


def progress_bar() -> "Progress":
    """Shown only on a terminal. Lines that are said meanwhile appear above it."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = BarColumn(), MofNCompleteColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)
