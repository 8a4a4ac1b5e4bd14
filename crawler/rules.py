"""Checks a site's rules as they are typed, so that a crawl can trust them."""

import re
from dataclasses import replace
from typing import Any

import jmespath
from cssselect import HTMLTranslator, SelectorError

from casebook.errors import InkwatchError
from casebook.records import SCOPES, Rules
from crawler.urls import typed_url

API_FIELD = re.compile(r"\{(\w+)\}")
_HEADER = re.compile(r"([\w!#$%&'*+.^`|~-]+)\s*:\s*([\x20-\x7e]*)", re.ASCII)


def changed_rules(rules: Rules, typed: dict[str, Any]) -> Rules:
    """The rules with what was typed. None and () change nothing, and an empty text clears a rule."""
    changes = {name: value for name, value in typed.items() if value not in (None, ())}
    for name, value in changes.items():
        changes[name] = list(filter(None, value)) if isinstance(value, tuple) else None if value == "" else value
    if "aliases" in changes:
        changes["aliases"] = list(map(typed_url, changes["aliases"]))
    if "headers" in changes:
        changes["headers"] = dict(map(_header, changes["headers"]))
    rules = replace(rules, **changes)
    if rules.scope not in SCOPES:
        raise InkwatchError(f"the scope should be one of {', '.join(SCOPES)}")
    try:
        HTMLTranslator().css_to_xpath(rules.selector or "*")
    except SelectorError as error:
        raise InkwatchError(f"the selector {rules.selector} is not valid CSS: {error}") from None
    try:
        jmespath.compile(rules.json_path or "@")
    except ValueError:
        raise InkwatchError(
            f"the JSON path {rules.json_path} is not valid JMESPath; write it like pages[*].url"
        ) from None
    if bool(rules.api_page) != bool(rules.api_url):
        raise InkwatchError("give --api-page and --api-url together")
    if unknown := set(API_FIELD.findall(rules.api_url or "")) - set(API_FIELD.findall(rules.api_page or "")):
        raise InkwatchError(f"--api-url uses {{{min(unknown)}}}, which --api-page does not name")
    return rules


def _header(line: str) -> tuple[str, str]:
    if not (found := _HEADER.fullmatch(line.strip())):
        raise InkwatchError(f"the header {line!r} should be one ASCII line, as 'Name: value'")
    return found[1], found[2]
