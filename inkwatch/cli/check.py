"""`inkwatch check`."""

import click

from casebook.errors import InkwatchError
from casebook.records import Kind
from inkwatch import views
from inkwatch.cli.common import (
    holder_filter,
    holder_or_all,
    json_option,
    open_home,
    private_option,
    say,
    show,
    show_json,
)
from reports.wording import counted, percent

AVAILABLE = {Kind.EXACT}


def _kinds(context: click.Context, option: click.Parameter, text: str) -> set[Kind]:
    try:
        return {Kind(name.strip().lower()) for name in text.split(",")}
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a list of {', '.join(Kind)}") from None


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH_OR_URL...")
@json_option
@click.option("--only", default=Kind.EXACT.value, callback=_kinds, metavar="KINDS", help="The checks to run: exact.")
@click.option("--method", type=click.Choice(["line-field"]), expose_value=False, help="How exact copies are found.")
@holder_filter
@private_option
def check(
    paths: tuple[str, ...], as_json: bool, only: set[Kind], holder: str | None, allow_private: bool | None
) -> None:
    """Check files, folders or a web page now. Nothing is stored."""
    from scheduler.checking import check_sources
    from scheduler.sources import tip_off_sources

    if missing := " or ".join(sorted(only - AVAILABLE)):
        if not only & AVAILABLE:
            raise InkwatchError(f"this version has no {missing} check; it finds exact copies")
        say(f"This version has no {missing} check, so only exact copies are looked for.")
    home = open_home()
    owner = holder_or_all(home, holder)
    files = copies = errors = 0
    with tip_off_sources(home, paths, bool(allow_private)) as sources:
        for result in check_sources(home, owner, sources):
            files, copies, errors = files + 1, copies + bool(result.hits), errors + bool(result.error)
            if as_json:
                show_json(views.check_result(result))
                continue
            if result.error:
                show(f"{result.source.path}: not checked: {result.error}")
            for hit in result.hits:
                work, match = hit.work, hit.match
                owners = ", ".join(filter(None, (work.series, work.holder)))
                copied = f"shows {percent(match.share)} of {work.name} ({owners}), score {match.score:.2f}"
                show(f"{match.part or result.source.path}: {copied}")
    say(
        f"Found copies in {copies:,} of {counted(files, 'file')}"
        + (f"; {errors:,} could not be read." if errors else ".")
    )
