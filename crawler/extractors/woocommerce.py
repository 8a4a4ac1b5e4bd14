"""WooCommerce shops, which list their products through the Store API."""

from collections.abc import Iterator
from typing import Any

from casebook.visits import Role
from crawler.document import Document, Found
from crawler.extractors import shops


def products(document: Document) -> list[dict[str, Any]]:
    return shops.records(document.data, "permalink", "images")


def extract(document: Document) -> Iterator[Found]:
    if listed := products(document):
        for product in listed:
            yield from shops.images_of(product, str(product["permalink"]))
        if document.headers.get("x-wp-totalpages") != str(shops.page_number(document)):
            yield shops.next_page(document)
    elif document.scope.is_whole_site and shops.may_be_shop(document, "woocommerce"):
        yield Found("/wp-json/wc/store/v1/products?per_page=100", Role.PROBE)
