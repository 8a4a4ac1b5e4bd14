"""`inkwatch check`."""

import click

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
from reports.wording import counted, finding_in_words


def _kinds(context: click.Context, option: click.Parameter, text: str | None) -> set[Kind]:
    try:
        return {Kind(name.strip().lower()) for name in text.split(",")} if text is not None else set()
    except ValueError:
        raise click.BadParameter(f"{text!r} is not a list of {', '.join(Kind)}") from None


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH_OR_URL...")
@json_option
@click.option("--only", callback=_kinds, metavar="KINDS", help="Some of exact,character,series. Default: all.")
@click.option("--method", type=click.Choice(["default", "published"]), help="Default: as in the settings.")
@holder_filter
@private_option
def check(
    paths: tuple[str, ...],
    as_json: bool,
    only: set[Kind],
    method: str | None,
    holder: str | None,
    allow_private: bool | None,
) -> None:
    """Check files, folders or a web page now. Nothing is stored."""
    from scheduler.checking import check_sources
    from scheduler.sources import tip_off_sources
    from scheduler.stockroom import Stockroom

    home = open_home()
    owner = holder_or_all(home, holder)
    files = copies = errors = 0
    with tip_off_sources(home, paths, bool(allow_private)) as sources:
        for result in check_sources(home, Stockroom(home), owner, sources, only, method):
            files, copies, errors = files + 1, copies + bool(result.hits), errors + bool(result.error)
            if as_json:
                show_json(views.check_result(result))
                continue
            if result.error:
                show(f"{result.source.path}: not checked: {result.error}")
            for hit in result.hits:
                work, match = hit.work, hit.match
                owners = ", ".join(filter(None, (work.series, work.holder)))
                what = finding_in_words(match, work)
                show(f"{match.part or result.source.path}: {what} ({owners}), score {match.score:.2f}")
    say(
        f"Found something in {copies:,} of {counted(files, 'file')}"
        + (f"; {errors:,} could not be read." if errors else ".")
    )
    if (method or home.settings.checks.method) == "published":
        say("The published methods miss mirrored copies, and most new drawings and pages. No finding is no all-clear.")
