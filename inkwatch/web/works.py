"""Uploading and browsing works and series, and watched folders."""

from dataclasses import asdict
from pathlib import Path

from artwork.folders import in_reading_order
from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.records import Series, Work
from casebook.works import Shelf
from inkwatch import views
from inkwatch.typed import typed_box, typed_date
from inkwatch.web.routing import HOLDER, Access, Call, Done, Lane, Page, Reply, Routes
from reports.wording import counted
from scheduler.disowning import disown
from scheduler.folders import watch_folder
from scheduler.removing import remove_works
from scheduler.shelving import shelf_of

PER_PAGE, RECENT_INTAKES = 48, 5
LOOSE = 0  # stands for the drawings that are in no series

routes = Routes()


def work_of(call: Call) -> Work:
    return call.home.works.numbered(call.holder, call.id("work"))


def _series(call: Call) -> Series:
    return call.one("series", call.home.works.all_series(call.holder))


def _shelf(call: Call) -> Shelf:
    form = call.form
    return shelf_of(
        call.home, call.holder, form.text("series"), form.optional("published", typed_date), form.flag("unpublished")
    )


@routes.page(f"{HOLDER}/works")
def works_page(call: Call) -> Reply:
    home, holder = call.home, call.holder
    series = home.works.all_series(holder)
    if loose := home.works.count(holder) - sum(each.works for each in series):
        series.append(Series(LOOSE, holder.name, "Loose drawings", False, loose))
    context = {
        "shelves": [(each, home.works.in_series(holder, each.id or None, 0, 3)) for each in series],
        "intakes": home.intakes.recent(holder, RECENT_INTAKES),
        "folders": home.folders.all(holder),
        "chosen": call.form.text("series"),
    }
    return Page("works.html", context)


@routes.data(f"{HOLDER}/works")
def list_works(call: Call) -> Reply:
    return [views.work(work) for work in call.home.works.all(call.holder)]


@routes.data(f"{HOLDER}/series")
def list_series(call: Call) -> Reply:
    return [asdict(series) for series in call.home.works.all_series(call.holder)]


@routes.data(f"{HOLDER}/intakes")
def list_intakes(call: Call) -> Reply:
    return [views.intake(intake) for intake in call.home.intakes.recent(call.holder, PER_PAGE)]


@routes.action(f"{HOLDER}/works", takes_files=True)
def upload(call: Call) -> Reply:
    if not (files := in_reading_order(call.form.files)):
        raise InkwatchError("choose some files first")
    in_home = [(path.relative_to(call.home.folder), name) for path, name in files]
    number = call.home.intakes.add(_shelf(call), in_home, utc_now())
    call.form.temporary -= {path for path, _ in files}
    return Done(f"Received {counted(len(files), 'file')}.", call.at("/works"), {"intake": number})


@routes.page(f"{HOLDER}/series/{{series}}")
def series_page(call: Call) -> Reply:
    home, series = call.home, _series(call) if call.id("series") != LOOSE else None
    number = series.id if series else None
    works = home.works.in_series(call.holder, number, call.form.number("after") or 0, PER_PAGE + 1)
    context = {
        "series": series,
        "works": works[:PER_PAGE],
        "has_more": len(works) > PER_PAGE,
        "characters": [each for each in home.characters.all(call.holder) if each.series_id == number],
        "portraits": home.characters.portraits(call.holder),
        "has_alerts": bool(home.holders.alert_urls(call.holder) or (home.settings.mail.host and call.holder.email)),
    }
    return Page("series.html", context)


@routes.action(f"{HOLDER}/series/{{series}}")
def set_urgent(call: Call) -> Reply:
    call.home.works.set_urgent(series := _series(call), urgent := call.form.flag("urgent"))
    told = "told at once" if urgent else "told in the digest"
    return Done(f"New cases of {series.title} are {told}.", call.at(f"/series/{series.id}"))


@routes.action(f"{HOLDER}/series/{{series}}/remove", lane=Lane.SLOW)
def remove_series(call: Call) -> Reply:
    remove_works(call.home, call.holder, [], series := _series(call))
    return Done(f"Removed {series.title}. Its cases stay.", call.at("/works"))


@routes.page(f"{HOLDER}/works/{{work}}")
def work_page(call: Call) -> Reply:
    return Page("work.html", {"work": work_of(call)})


@routes.action(f"{HOLDER}/works/{{work}}")
def set_publication(call: Call) -> Reply:
    work, day = work_of(call), call.form.optional("published", typed_date)
    call.home.works.set_publication(work, Shelf(call.holder, work.series_id, day, call.form.flag("unpublished")))
    return Done("Saved.", call.at(f"/works/{work.id}"))


@routes.action(f"{HOLDER}/works/{{work}}/not-mine")
def not_mine(call: Call) -> Reply:
    work = work_of(call)
    if call.form.flag("undo"):
        call.home.works.set_disowned(work, [])
        return Done("All of it counts again.", call.at(f"/works/{work.id}"))
    disown(call.home, work, call.form.optional("box", typed_box))
    return Done("That will never be reported.", call.at(f"/works/{work.id}"))


@routes.action(f"{HOLDER}/works/{{work}}/remove", lane=Lane.SLOW)
def remove_work(call: Call) -> Reply:
    remove_works(call.home, call.holder, [work := work_of(call)])
    return Done(f"Removed {work.name}. Its cases stay.", call.at(f"/series/{work.series_id or LOOSE}"))


@routes.data(f"{HOLDER}/folders")
def list_folders(call: Call) -> Reply:
    return [views.folder(folder) for folder in call.home.folders.all(call.holder)]


@routes.action(f"{HOLDER}/folders", access=Access.OPERATOR)  # it reads the server's disk
def add_folder(call: Call) -> Reply:
    with call.home.db.transaction():
        path = watch_folder(call.home, _shelf(call), Path(call.form.required("path")))
    return Done(f"New files in {path} will be enrolled.", call.at("/works"))


@routes.action(f"{HOLDER}/folders/{{folder}}/remove")
def remove_folder(call: Call) -> Reply:
    call.home.folders.remove(call.one("folder", call.home.folders.all(call.holder)))
    return Done("The folder is no longer watched. Its works stay.", call.at("/works"))
