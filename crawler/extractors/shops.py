"""What the shop systems' catalogues have in common."""

from collections.abc import Iterator
from typing import Any

from w3lib.url import add_or_replace_parameter, url_query_parameter

from casebook.visits import Role
from crawler.document import Document, Found


def may_be_shop(document: Document, *markers: str) -> bool:
    """Whether a start page names the system, or shows so little that only a catalogue could tell."""
    if document.role != Role.LISTING or document.data is not None:
        return False
    signs = f"{document.text} {document.headers}".lower()
    return any(marker in signs for marker in markers) or not document.tree.xpath("//a[@href] | //img")


def records(value: Any, *keys: str) -> list[dict[str, Any]]:
    """The objects of a JSON list that have these keys."""
    return (
        [item for item in value if isinstance(item, dict) and all(map(item.__contains__, keys))]
        if isinstance(value, list)
        else []
    )


def images_of(product: dict[str, Any], page: str) -> Iterator[Found]:
    return (Found(str(image["src"]), Role.IMAGE, shown_at=page) for image in records(product["images"], "src"))


def page_number(document: Document) -> int:
    number = url_query_parameter(document.url, "page") or ""
    return int(number) if number.isdecimal() else 1


def next_page(document: Document) -> Found:
    return Found(add_or_replace_parameter(document.url, "page", str(page_number(document) + 1)), Role.LISTING)
