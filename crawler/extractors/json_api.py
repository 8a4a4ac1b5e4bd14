"""A site's own JSON API, as its rules describe it."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urljoin

import jmespath

from casebook.visits import Role
from crawler.document import Call, Document, Found
from crawler.rules import API_FIELD


def calls(document: Document) -> list[Call]:
    """For a page whose URL fits `api_page`, such as /read/{id}, the `api_url` with the same fields."""
    rules = document.scope.rules
    if not rules.api_page or not rules.api_url or document.data is not None:
        return []
    pattern = "([^/?&]+)".join(map(re.escape, API_FIELD.split(rules.api_page)[::2]))
    if not (found := re.search(pattern, document.url)):
        return []
    values = dict(zip(API_FIELD.findall(rules.api_page), found.groups(), strict=True))
    return [Call(urljoin(document.url, API_FIELD.sub(lambda field: values[field[1]], rules.api_url)))]


def extract(document: Document) -> Iterator[Found]:
    if (path := document.scope.rules.json_path) and document.data is not None:
        yield from (Found(url, Role.IMAGE) for url in _strings(jmespath.search(path, document.data)))


def _strings(value: Any) -> list[str]:
    if isinstance(value, list):
        return [string for item in value for string in _strings(item)]
    return [value] if isinstance(value, str) else []
