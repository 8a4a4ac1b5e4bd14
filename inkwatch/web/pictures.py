"""Every picture is decoded and encoded anew as JPEG, so no crawled or uploaded bytes ever reach a browser."""

from collections.abc import Callable
from functools import partial

from artwork.decoding import decode
from artwork.limits import UnreadableError
from artwork.transforms import Array
from casebook.errors import NotFoundError
from inkwatch.web.routing import HOLDER, Call, File, Lane, Reply, Routes
from inkwatch.web.works import work_of
from reports.closeups import CARD_SIDE, closeup, closeups_of
from reports.pictures import portrait, reduced, thumbnail

WORK_WIDTH, FACE_SIDE = 1_100, 160
KEPT = {"Cache-Control": "private, max-age=86400", "Vary": "Cookie, Authorization"}

routes = Routes()


def _jpeg(call: Call, draw: Callable[[Callable[[str], Array]], bytes]) -> File:
    try:
        return File(draw(lambda sha256: decode(call.home.files.read(sha256), "RGB")), "image/jpeg", headers=KEPT)
    except UnreadableError:
        raise NotFoundError("the picture's file is missing or damaged") from None


@routes.file(f"{HOLDER}/works/{{work}}/thumbnail", lane=Lane.PICTURES)
def work_thumbnail(call: Call) -> Reply:
    work = work_of(call)
    return _jpeg(call, lambda pixels: thumbnail(pixels(work.sha256), work.whole, CARD_SIDE))


@routes.file(f"{HOLDER}/works/{{work}}/picture", lane=Lane.PICTURES)
def work_picture(call: Call) -> Reply:
    work = work_of(call)
    return _jpeg(call, lambda pixels: reduced(pixels(work.sha256), WORK_WIDTH))


@routes.file(f"{HOLDER}/faces/{{face}}", lane=Lane.PICTURES)
def face_picture(call: Call) -> Reply:
    face = call.home.characters.face(call.holder, call.id("face"))
    work = call.home.works.numbered(call.holder, face.work_id)
    return _jpeg(call, lambda pixels: portrait(pixels(work.sha256), face.box, FACE_SIDE))


@routes.file(f"{HOLDER}/sightings/{{sighting}}/{{view}}", lane=Lane.PICTURES)
def sighting_picture(call: Call) -> Reply:
    work, match = call.home.cases.sighted(call.holder, call.id("sighting"))
    if (view := call.parts["view"]) not in ("thumbnail", *closeups_of(match)):
        raise NotFoundError("there is no such picture")
    return _jpeg(call, partial(closeup, view, work, match))
