"""Sitemaps, RSS and Atom: how pages announce them, and what they list, newest first."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lxml import etree

from casebook.visits import Role
from crawler.document import Document, Found
from crawler.extractors import tags
from crawler.urls import names_artwork

_ROOT = re.compile(r"<(?:\w+:)?(?:urlset|sitemapindex|rss|feed|RDF)[\s>]")


def is_feed(document: Document) -> bool:
    start = document.text[:2_000]
    return bool(_ROOT.search(start)) and "<html" not in start.lower()


def extract(document: Document) -> Iterator[Found]:
    if is_feed(document):
        parser = etree.XMLParser(encoding="utf-8", recover=True, resolve_entities=False)
        if (root := etree.fromstring(document.text.strip().encode(errors="replace"), parser)) is not None:
            entries = root.iter("{*}url", "{*}sitemap", "{*}item", "{*}entry")
            # Dates in ISO 8601 sort as text. RSS has none such, and is newest first as it is.
            for entry in sorted(entries, key=lambda entry: _text(entry, "lastmod", "updated"), reverse=True):
                yield from _listed(entry, document)
    elif document.role == Role.LISTING:
        announced = "//link[@rel='alternate'][contains(@type, 'rss') or contains(@type, 'atom')]/@href"
        yield from (Found(str(href), Role.PROBE) for href in document.tree.xpath(announced))
        if document.scope.is_whole_site:
            yield Found("/sitemap.xml", Role.PROBE)


def _listed(entry: Any, document: Document) -> Iterator[Found]:
    links = [
        link.get("href", "") for link in entry.iterchildren("{*}link") if link.get("rel", "alternate") == "alternate"
    ]
    page = _text(entry, "loc", "link") or next(filter(None, links), "")
    if not page:
        return
    is_sitemap = etree.QName(entry).localname == "sitemap"
    yield Found(page, Role.LISTING if is_sitemap else Role.IMAGE if names_artwork(page) else Role.PAGE)
    attached = entry.xpath(".//@url | *[@rel='enclosure']/@href | *[local-name()='image']/*[local-name()='loc']/text()")
    yield from (Found(str(url), Role.IMAGE, shown_at=page) for url in attached)
    if content := _text(entry, "encoded", "content", "description"):
        yield from (replace(found, shown_at=page) for found in tags.extract(replace(document, text=content)))


def _text(entry: Any, *names: str) -> str:
    return next(filter(None, ((entry.findtext(f"{{*}}{name}") or "").strip() for name in names)), "")
