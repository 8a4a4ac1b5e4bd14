"""Says whose goods a marketplace's page shows, since one seller's licence is not another's."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from crawler.document import Document
from crawler.urls import place_of

_ACCOUNT = re.compile(
    r"/(?:(?:people|users?|usr|u|sellers?|stores?|artists?|members?|creators?|designers?)/|@)([^/]+)", re.I
)
_LISTING = re.compile(r"/(?:listings?|itm|items?|dp|i|designs?|artworks?|t-shirt|posts?)/", re.I)


def seller_of(document: Document) -> str:
    """Empty on a site with one owner. A listing that names no seller stands for itself."""
    path = urlsplit(document.url).path
    if named := next(_named_sellers(document), None):
        return named.casefold()
    if account := _ACCOUNT.search(path):
        return account[1].casefold()
    return place_of(document.url) if _LISTING.search(path) else ""


def _named_sellers(document: Document) -> Iterator[str]:
    """From schema.org data, where an offer has a `seller`."""
    sellers: list[Any] = []

    def note(fields: dict[str, Any]) -> dict[str, Any]:
        sellers.append(fields.get("seller"))
        return fields

    for script in document.tree.xpath('//script[@type="application/ld+json"]/text()'):
        with suppress(ValueError, RecursionError):
            json.loads(script, object_hook=note)
    names = (each.get("name") if isinstance(each, dict) else each for each in sellers)
    return (name for name in names if isinstance(name, str) and name)
