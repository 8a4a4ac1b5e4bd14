"""A fetched page as extractors see it, and what they find in it."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lxml import etree, html

from casebook.visits import Role
from crawler.scope import Scope
from crawler.urls import absolute

LONGEST_TITLE = 300


@dataclass(frozen=True)
class Found:
    """A URL as the document spells it."""

    reference: str
    role: Role
    shown_at: str | None = None
    in_navigation: bool = False


@dataclass(frozen=True)
class Call:
    """A request that the page's own script would make. With a body it is a POST."""

    url: str
    body: str | None = None


@dataclass(frozen=True)
class Document:
    url: str
    text: str
    role: Role
    scope: Scope
    headers: dict[str, str] = field(default_factory=dict)  # names in lower case

    @cached_property
    def data(self) -> Any:
        """The content as JSON, or None."""
        with suppress(ValueError, RecursionError):
            return json.loads(self.text) if self.text.lstrip()[:1] in ("{", "[") else None
        return None

    @cached_property
    def tree(self) -> Any:
        """The content as HTML. It is empty for JSON."""
        parser = html.HTMLParser(encoding="utf-8", huge_tree=True)
        tree = etree.fromstring(self.text.encode(errors="replace") or b" ", parser) if self.data is None else None
        return html.Element("html") if tree is None else tree

    @cached_property
    def base(self) -> str:
        return next(filter(None, (absolute(self.url, href) for href in self.tree.xpath("//base/@href"))), self.url)

    @cached_property
    def scripts(self) -> list[str]:
        return [script.text for script in self.tree.iter("script") if script.text]

    @property
    def title(self) -> str:
        return " ".join(self.tree.xpath("string(//title)").split())[:LONGEST_TITLE]
