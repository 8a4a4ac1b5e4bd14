"""Images, archives and video that a page's elements show or link to, in the order of the page."""

from collections.abc import Iterator
from typing import Any

from lxml import etree

from casebook.visits import Role
from crawler.document import Document, Found
from crawler.extractors import backgrounds, lazy, srcset
from crawler.urls import names_artwork


def extract(document: Document) -> Iterator[Found]:
    selector = document.scope.rules.selector
    for root in document.tree.cssselect(selector) if selector else [document.tree]:
        for element in root.iter(etree.Element):
            yield from (Found(source, Role.IMAGE) for source in _sources(element) if source)


def _sources(element: Any) -> list[str | None]:
    sources: list[str | None] = []
    if element.tag in ("img", "amp-img"):
        sources.append(_best_of(element))
    elif element.tag == "a" and names_artwork(href := element.get("href", "").partition("#")[0].strip()):
        sources.append(href)
    elif element.tag == "video" or (element.tag == "source" and element.getparent().tag == "video"):
        sources += [element.get("poster"), element.get("src")]
    elif element.tag == "style":
        sources += backgrounds.sources(element.text or "")
    if style := element.get("style"):
        sources += backgrounds.sources(style)
    return [*sources, *lazy.other_sources(element)]


def _best_of(image: Any) -> str | None:
    picture = next(image.iterancestors("picture"), None)
    offers = [image] if picture is None else [*picture.iter("source"), image]
    return (
        srcset.largest(offer.get(name, "") for offer in offers for name in lazy.SRCSET_ATTRIBUTES)
        or lazy.usual_source(image)
        or srcset.largest(offer.get("srcset", "") for offer in offers)
        or image.get("src")
    )
