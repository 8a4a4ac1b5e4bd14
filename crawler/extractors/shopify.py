"""Shopify shops, which list their products as JSON."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from casebook.visits import Role
from crawler.document import Document, Found
from crawler.extractors import shops


def products(document: Document) -> list[dict[str, Any]]:
    return shops.records(document.data.get("products"), "handle", "images") if isinstance(document.data, dict) else []


def extract(document: Document) -> Iterator[Found]:
    if listed := products(document):
        for product in listed:
            yield from shops.images_of(product, f"/products/{product['handle']}")
        yield shops.next_page(document)
    elif shops.may_be_shop(document, "shopify", "/cdn/shop/"):
        collection = re.fullmatch(r"(/collections/[^/]+)/?", urlsplit(document.url).path)
        if collection or document.scope.is_whole_site:
            yield Found(f"{collection[1] if collection else ''}/products.json?limit=250", Role.PROBE)
