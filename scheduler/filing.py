"""Decides which case each new sighting belongs to."""

import logging
from functools import cache, partial

from artwork.limits import UnreadableError
from casebook.database import utc_now
from casebook.filing import Showing, Unfiled
from casebook.home import Home
from casebook.records import Rules
from casebook.visits import Role
from crawler.urls import lies_under, place_of

EVERYWHERE = 3  # an image in this many chapters or products is part of the site's furniture, such as a sidebar
ONE_IMAGE = 2  # a page with no more content images than this is one page of a chapter

log = logging.getLogger("inkwatch")


def file_matches(home: Home, items: list[Unfiled]) -> None:
    own_places = cache(home.holders.own_places)
    places_of = cache(lambda image_id: _places(home.filing.showings(image_id)))
    with home.db.transaction():
        for item in items:
            if any(lies_under(item.page_url, own) for own in own_places(item.holder_id)):
                continue
            by_page, first_pages = places_of(item.image_id)
            place, page = by_page[item.page_url]
            if len(first_pages) >= EVERYWHERE:
                place = home.filing.earlier_place(item) or f"image {item.image_id}"
            elif page.is_listing and first_pages:  # a listing only advertises the chapter or product
                place, page = next(iter(first_pages.items()))
                place = home.filing.earlier_place(item) or place
            if case_id := home.filing.file(item, place, page, partial(_seller, home, page), utc_now()):
                log.info("Opened case %d: %s", case_id, page.url)


def _seller(home: Home, page: Showing) -> str:
    from crawler.document import Document  # lxml is slow to import, and most commands open no case
    from crawler.scope import Scope
    from crawler.sellers import seller_of

    try:
        text = home.files.read(page.sha256).decode(errors="replace")
    except UnreadableError:
        return place_of(page.url)
    return seller_of(Document(page.url, text, Role.PAGE, Scope(page.url, Rules())))


def _places(showings: list[Showing]) -> tuple[dict[str, tuple[str, Showing]], dict[str, Showing]]:
    """Each page's place, and the first page of each place that is no listing."""
    by_page = {page.url: (place_of(page.url, page.own_images <= ONE_IMAGE), page) for page in showings}
    first_pages: dict[str, Showing] = {}
    for place, page in by_page.values():
        if not page.is_listing:
            first_pages.setdefault(place, page)
    return by_page, first_pages
