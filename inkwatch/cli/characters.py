"""`inkwatch characters`."""

from pathlib import Path

import click

from casebook.errors import InkwatchError
from inkwatch import views
from inkwatch.cli.common import (
    FILE,
    holder_filter,
    holder_option,
    holder_or_all,
    json_option,
    open_home,
    say,
    show,
    show_list,
)
from inkwatch.typed import typed_box
from reports.wording import counted

character_argument = click.argument("wanted", metavar="CHARACTER")


@click.group()
def characters() -> None:
    """Name, merge, split, ignore and add the characters to look for. Give a character by its number or name."""


@characters.command("list")
@holder_filter
@click.option("--output", type=FILE, help="Write their faces to an HTML file.")
@json_option
def list_characters(holder: str | None, output: Path | None, as_json: bool) -> None:
    """List the groups that enrolled faces were sorted into."""
    home = open_home()
    owner = holder_or_all(home, holder)
    if output:
        from scheduler.reporting import write_cast

        write_cast(home, [owner] if owner else home.holders.all(), output)
        show(str(output))
        return
    nothing = " ".join(home.troubles.all().values()) or "No faces were found. `inkwatch characters add` marks a figure."
    found = map(views.character, home.characters.all(owner))
    show_list(found, as_json, ("id", "holder", "series", "name", "faces", "ignored"), nothing)


@characters.command("show")
@character_argument
@holder_option
@json_option
def show_character(wanted: str, holder: str, as_json: bool) -> None:
    """List a character's faces."""
    home = open_home()
    owner = home.holders.named(holder)
    faces = home.characters.faces(owner, home.characters.matching(owner, wanted))
    works = home.works.by_id([face.work_id for face in faces])
    show_list((views.face(face, works[face.work_id]) for face in faces), as_json, ("id", "work", "box"), "")


@characters.command("name")
@character_argument
@click.argument("name")
@holder_option
def name_character(wanted: str, name: str, holder: str) -> None:
    """Name a character, also in the cases that it already has."""
    home = open_home()
    character = home.characters.matching(home.holders.named(holder), wanted)
    home.characters.rename(character, name)
    say(f"{character.label} is now called {name}.")


@characters.command()
@character_argument
@click.argument("others", nargs=-1, required=True, metavar="OTHER...")
@holder_option
def merge(wanted: str, others: tuple[str, ...], holder: str) -> None:
    """Join groups that are one character."""
    home = open_home()
    owner = home.holders.named(holder)
    kept, *rest = (home.characters.matching(owner, each) for each in (wanted, *others))
    home.characters.merge(owner, kept, rest)
    merged = home.characters.matching(owner, str(kept.id))
    say(f"{merged.label} now has {counted(merged.faces, 'face')}.")


@characters.command()
@character_argument
@click.argument("faces", nargs=-1, required=True, type=int, metavar="FACE...")
@holder_option
def split(wanted: str, faces: tuple[int, ...], holder: str) -> None:
    """Move faces, given by number, out of a group into a new one."""
    home = open_home()
    owner = home.holders.named(holder)
    number = home.characters.split(owner, home.characters.matching(owner, wanted), list(faces))
    say(f"Character {number} now has {counted(len(set(faces)), 'face')}.")


@characters.command()
@character_argument
@holder_option
@click.option("--undo", is_flag=True, help="Look for it again.")
def ignore(wanted: str, holder: str, undo: bool) -> None:
    """Stop reporting a group, such as a crowd or a guest from another comic."""
    home = open_home()
    owner = home.holders.named(holder)
    character = home.characters.matching(owner, wanted)
    home.characters.set_ignored(owner, character, not undo)
    say(f"{character.label} is {'looked for again' if undo else 'ignored'}.")


@characters.command()
@click.argument("name")
@click.argument("sheets", nargs=-1, metavar="[MODEL_SHEET]...")
@holder_option
@click.option("--series", "title", metavar="TITLE", help="Where the model sheets are enrolled.")
@click.option("--work", metavar="WORK", help="An enrolled work that shows the character.")
@click.option("--box", metavar="X,Y,WIDTH,HEIGHT", help="Where the character is. Default: everywhere in the picture.")
def add(name: str, sheets: tuple[str, ...], holder: str, title: str | None, work: str | None, box: str | None) -> None:
    """Add a character, or more drawings of one, from model sheets or a box in a work. It needs no face."""
    from scheduler.enrolling import enrol
    from scheduler.shelving import shelf_of
    from scheduler.sources import sources_at
    from scheduler.studying import add_character

    if bool(sheets) == bool(work):
        raise click.UsageError("give model sheets or --work, not both")
    region = None if box is None else typed_box(box)
    home = open_home()
    owner = home.holders.named(holder)
    works = [home.works.matching(owner, work)] if work else []
    if sheets:
        shelf = shelf_of(home, owner, title)
        results = list(enrol(home, shelf, sources_at(sheets)))
        if refused := next((result for result in results if result.cause), None):
            raise InkwatchError(f"{refused.page.name} can't be enrolled: {refused.cause}")
        contents = {result.sha256 for result in results}
        works = [
            each for each in home.works.all(owner) if each.sha256 in contents and each.series_id == shelf.series_id
        ]
    character = add_character(home, owner, name, [(each, region) for each in works])
    say(f"{character.label} has {counted(character.faces, 'drawing')}.")


@characters.command()
@click.argument("image", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@holder_filter
@click.option("--box", metavar="X,Y,WIDTH,HEIGHT", help="Where the figure is. Default: the largest one in the image.")
@click.option("--output", type=FILE, help="The contact sheet. Default: similar.html, or none with --json.")
@json_option
def similar(image: Path, holder: str | None, box: str | None, output: Path | None, as_json: bool) -> None:
    """Show the ten enrolled whole figures that are most like a mascot or sticker, as a contact sheet."""
    from scheduler.figures import most_alike, write_contact_sheet

    home = open_home()
    query, found = most_alike(home, holder_or_all(home, holder), image, None if box is None else typed_box(box))
    rows = (
        {
            "rank": rank,
            "holder": figure.work.holder,
            "series": figure.work.series,
            "work": figure.work.name,
            "figure": figure.address,
            "box": list(figure.box),
            "character": figure.character and figure.character.name,
            "distance": round(distance, 4),
        }
        for rank, (figure, distance) in enumerate(found, 1)
    )
    show_list(rows, as_json, ("rank", "work", "figure", "character", "distance"), "")
    if output or not as_json:
        write_contact_sheet(home, image.name, query, found, output := output or Path("similar.html"))
        say(f"Wrote the contact sheet to {output}.")


@characters.command()
@click.argument("first")
@click.argument("last")
@holder_option
@click.option("--output", type=FILE, default="reel.gif", show_default=True, help="A GIF, WebP or PNG file.")
def reel(first: str, last: str, holder: str, output: Path) -> None:
    """Animate a character's enrolled poses from one work to another. WORK#2 is the second figure on a sheet."""
    from scheduler.figures import write_reel

    home = open_home()
    poses = write_reel(home, home.holders.named(holder), first, last, output)
    say(f"{counted(len(poses), 'pose')}: {', '.join(pose.address for pose in poses)}.")
    show(str(output))
