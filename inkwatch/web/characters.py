"""Naming, merging, splitting, ignoring and adding characters."""

from pathlib import Path

from artwork.geometry import Box
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Character, Holder, Work
from inkwatch import views
from inkwatch.typed import typed_box
from inkwatch.web.routing import HOLDER, Call, Done, Lane, Page, Reply, Routes, one_of
from inkwatch.web.works import LOOSE, work_of
from reports.wording import counted

routes = Routes()


def _character(call: Call) -> Character:
    return call.one("character", call.home.characters.all(call.holder))


@routes.data(f"{HOLDER}/characters")
def list_characters(call: Call) -> Reply:
    return [views.character(each) for each in call.home.characters.all(call.holder)]


@routes.file(f"{HOLDER}/characters/{{character}}")
def character_page(call: Call) -> Reply:
    faces = call.home.characters.faces(call.holder, character := _character(call))
    works = call.home.works.by_id([face.work_id for face in faces])
    data = views.character(character) | {"faces": [views.face(face, works[face.work_id]) for face in faces]}
    return Page("character.html", {"character": character, "faces": faces}, data)


@routes.action(f"{HOLDER}/characters/{{character}}")
def change_character(call: Call) -> Reply:
    character = _character(call)
    if call.form.given("ignored") is not None:
        call.home.characters.set_ignored(call.holder, character, call.form.flag("ignored"))
    if call.form.given("name") is not None:
        call.home.characters.rename(character, call.form.text("name") or None)
    return Done("Saved.", call.at(f"/series/{character.series_id or LOOSE}"))


@routes.action(f"{HOLDER}/characters/merge")
def merge(call: Call) -> Reply:
    known = call.home.characters.all(call.holder)
    chosen = [one_of(known, number, "character") for number in dict.fromkeys(call.form.numbers("characters"))]
    if len(chosen) < 2:
        raise InkwatchError("tick two or more groups that are one character")
    call.home.characters.merge(call.holder, chosen[0], chosen[1:])
    return Done(
        f"Merged {len(chosen)} groups.", call.at(f"/series/{chosen[0].series_id or LOOSE}"), {"id": chosen[0].id}
    )


@routes.action(f"{HOLDER}/characters/{{character}}/split")
def split(call: Call) -> Reply:
    character = _character(call)
    if not (faces := call.form.numbers("faces")):
        raise InkwatchError("tick the faces that are someone else")
    number = call.home.characters.split(call.holder, character, faces)
    return Done(
        f"Moved {counted(len(faces), 'face')} to a new group.", call.at(f"/characters/{number}"), {"id": number}
    )


@routes.action(f"{HOLDER}/works/{{work}}/characters", lane=Lane.SLOW)
def add(call: Call) -> Reply:
    work, box = work_of(call), call.form.optional("box", typed_box)
    character = call.isolated(_add, call.home.folder, call.holder, call.form.required("name"), work, box)
    message = f"{character.label} has {counted(character.faces, 'drawing')}."
    return Done(message, call.at(f"/characters/{character.id}"), {"id": character.id})


def _add(folder: Path, holder: Holder, name: str, work: Work, box: Box | None) -> Character:
    from scheduler.studying import add_character  # only the isolated process needs the model

    with Home(folder) as home:
        return add_character(home, holder, name, [(work, box)])
