"""`inkwatch works` and `inkwatch series`."""

from collections import Counter
from dataclasses import asdict
from datetime import date

import click

from casebook.works import Shelf
from inkwatch import views
from inkwatch.cli.common import (
    Typed,
    holder_filter,
    holder_option,
    holder_or_all,
    holder_or_new,
    json_option,
    open_home,
    private_option,
    progress_bar,
    say,
    show_json,
    show_list,
)
from inkwatch.typed import typed_box, typed_date
from reports.wording import counted


@click.group()
def works() -> None:
    """Enrol, list and remove the pages and drawings to look for."""


@works.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH_OR_URL...")
@holder_option
@click.option("--series", "title", metavar="TITLE", help="Leave it out for loose drawings.")
@click.option("--published", type=Typed(typed_date), metavar="YYYY-MM-DD", help="For the evidence report.")
@click.option("--unpublished", is_flag=True, help="The works have not been published.")
@private_option
@json_option
def add(
    paths: tuple[str, ...],
    holder: str,
    title: str | None,
    published: date | None,
    unpublished: bool,
    allow_private: bool | None,
    as_json: bool,
) -> None:
    """Enrol images, folders, CBZ, ZIP, PDF or video files, or the holder's own portfolio."""
    from scheduler.enrolling import Fate, enrol, find_characters
    from scheduler.shelving import ensure_series
    from scheduler.sources import portfolio_sources

    if published and unpublished:
        raise click.UsageError("give --published or --unpublished, not both")
    home = open_home(create=True)
    owner, series_id = holder_or_new(home, holder), None
    if title is not None:
        found, is_new = ensure_series(home, owner, title)
        series_id = found.id
        if is_new:
            say(f"Created the series {found.title}.")
    shelf = Shelf(owner, series_id, published, unpublished)
    fates: Counter[Fate] = Counter()
    with portfolio_sources(home, owner, paths, bool(allow_private)) as sources, progress_bar() as bar:
        task, numbers = bar.add_task("files", total=len(sources)), {source: n for n, source in enumerate(sources)}
        for result in enrol(home, shelf, sources):
            fates[result.fate] += 1
            bar.update(task, completed=numbers[result.source], description=f"files, {counted(fates.total(), 'page')}")
            if as_json:
                show_json(views.enrolment(result))
            elif result.cause:
                say(f"Not enrolled: {result.page.name}: {result.cause}")
            elif result.source.page_url:  # a portfolio can show other people's art too
                say(f"{result.fate.capitalize()}: {result.page.name}, from {result.source.page_url}")
        bar.update(task, visible=False)
        task = bar.add_task("works searched for faces", total=len(home.works.unstudied(owner)))
        for _ in find_characters(home, owner):
            bar.advance(task)
    others = "".join(f", {fates[fate]:,} {fate}" for fate in Fate if fates[fate] and fate != Fate.ENROLLED)
    say(f"Enrolled {counted(fates[Fate.ENROLLED], 'work')}{others}.")


@works.command("list")
@holder_filter
@json_option
def list_works(holder: str | None, as_json: bool) -> None:
    """List works, in the order of enrolment."""
    home = open_home()
    found = map(views.work, home.works.all(holder_or_all(home, holder)))
    show_list(found, as_json, ("id", "holder", "series", "name"), "No works yet; `inkwatch works add` enrols some.")


@works.command()
@click.argument("names", nargs=-1, required=True, metavar="WORK...")
@holder_option
def remove(names: tuple[str, ...], holder: str) -> None:
    """Stop looking for works, given by number or name. Their cases stay."""
    from scheduler.removing import remove_works

    home = open_home()
    owner = home.holders.named(holder)
    remove_works(home, owner, [home.works.matching(owner, name) for name in names])
    say(f"Removed {counted(len(names), 'work')}.")


@works.command("set")
@click.argument("names", nargs=-1, required=True, metavar="WORK...")
@holder_option
@click.option("--published", type=Typed(typed_date), metavar="YYYY-MM-DD")
@click.option("--unpublished", is_flag=True)
def set_publication(names: tuple[str, ...], holder: str, published: date | None, unpublished: bool) -> None:
    """Say when works were published, or that they are not. With neither, nothing is stated."""
    home = open_home()
    shelf = Shelf(home.holders.named(holder), None, published, unpublished)
    for work in [home.works.matching(shelf.holder, name) for name in names]:
        home.works.set_publication(work, shelf)
    say(f"Changed {counted(len(names), 'work')}.")


@works.command("not-mine")
@click.argument("name", metavar="WORK")
@holder_option
@click.option("--box", metavar="X,Y,WIDTH,HEIGHT", help="Only this region, in pixels.")
@click.option("--undo", is_flag=True, help="Take back all the work's marks.")
def not_mine(name: str, holder: str, box: str | None, undo: bool) -> None:
    """Mark a work or a region, such as a credits page or a licence badge, so that it is never reported."""
    from scheduler.disowning import disown

    home = open_home()
    owner = home.holders.named(holder)
    work = home.works.matching(owner, name)
    if undo:
        home.works.set_disowned(work, [])
        say(f"All of {work.name} counts again.")
        return
    disown(home, work, None if box is None else typed_box(box))
    say(f"Marked {'that region of ' if box else ''}{work.name} as not {owner.name}'s.")


@click.group()
def series() -> None:
    """List and remove series, and mark them as urgent."""


@series.command("list")
@holder_filter
@json_option
def list_series(holder: str | None, as_json: bool) -> None:
    """List series."""
    home = open_home()
    found = map(asdict, home.works.all_series(holder_or_all(home, holder)))
    show_list(
        found,
        as_json,
        ("holder", "title", "works", "urgent"),
        "No series yet; `inkwatch works add --series` creates one.",
    )


@series.command()
@click.argument("title")
@holder_option
@click.option("--undo", is_flag=True, help="Leave its cases to the digest again.")
def urgent(title: str, holder: str, undo: bool) -> None:
    """Have a series' new cases told at once."""
    home = open_home()
    home.works.set_urgent(found := home.works.series_titled(home.holders.named(holder), title), not undo)
    say(f"New cases of {found.title} are told {'in the digest' if undo else 'at once'}.")


@series.command("remove")
@click.argument("title")
@holder_option
def remove_series(title: str, holder: str) -> None:
    """Stop looking for all the works of a series. Its cases stay."""
    from scheduler.removing import remove_works

    home = open_home()
    owner = home.holders.named(holder)
    found = home.works.series_titled(owner, title)
    remove_works(home, owner, [], found)
    say(f"Removed {found.title} and its {counted(found.works, 'work')}.")
