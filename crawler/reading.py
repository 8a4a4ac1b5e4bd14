"""Reads a document with all the extractors, and keeps the links that belong to the site."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from casebook.visits import Link, Role
from crawler.document import Document, Found
from crawler.extractors import EXTRACTORS, feeds
from crawler.urls import absolute, host_of, key_of, names_furniture, names_other_file

SHORT_TEXT = 200  # characters
_MOUNT_POINT = re.compile(r"^(?:app|root|__next|__nuxt|pages|images)$|reader|viewer", re.I)


def links_in(document: Document) -> list[Link]:
    extractors = (feeds.extract,) if feeds.is_feed(document) else EXTRACTORS
    finds = [list(extract(document)) for extract in extractors]
    # The fullest list of images is the chapter, and so gives the reading order.
    finds.sort(key=lambda found: -sum(each.role == Role.IMAGE for each in found))
    return resolved((each for found in finds for each in found), document)


def resolved(finds: Iterable[Found], document: Document) -> list[Link]:
    links = {(link.url, link.role == Role.IMAGE): link for found in finds if (link := _link(found, document))}
    # Two images on one page differ in more than a signature, whatever the parameter is called.
    keys = Counter(link.key for link in links.values() if link.role == Role.IMAGE)
    return [replace(link, key=link.url) if keys[link.key] > 1 else link for link in links.values()]


def _link(found: Found, document: Document) -> Link | None:
    url, scope = absolute(document.base, found.reference), document.scope
    if not url or names_other_file(url) or scope.excludes(url):
        return None
    role: Role | None = found.role
    shown_at = found.shown_at and absolute(document.base, found.shown_at)
    if role == Role.PAGE:
        role = scope.role_of(url, document.url, document.role, found.in_navigation)
    elif role != Role.IMAGE and (scope.rules.scope == "page" or host_of(url) not in scope.hosts):
        role = None
    elif shown_at and document.data is None and not scope.role_of(shown_at, document.url, document.role, False):
        role = None  # a whole site's feed, when only one series is watched
    return Link(url, key_of(url), role, shown_at) if role else None


def needs_javascript(document: Document, links: list[Link]) -> bool:
    """Whether a page leaves it to a script to fill its reader, or its whole body."""
    if document.tree.find(".//script") is None:
        return False
    if any(link.role == Role.IMAGE and not names_furniture(link.url) for link in links):
        return False
    empty = document.tree.xpath("//*[@id or @class][not(.//img | .//a)][self::div or self::main or self::section]")
    if any(_MOUNT_POINT.search(name) for element in empty for name in (element.get("id", ""), *element.classes)):
        return True
    text = " ".join(document.tree.xpath("//body//text()[not(parent::script or parent::style)]")).split()
    is_bare = len(" ".join(text)) < SHORT_TEXT and not any(link.role == Role.PAGE for link in links)
    return is_bare or document.tree.find(".//canvas") is not None


def asks_for_login(document: Document) -> bool:
    on_login_page = re.search(r"log-?in|sign-?in|password|auth", document.url, re.I)
    return bool(on_login_page and document.tree.xpath("//input[@type='password']"))
