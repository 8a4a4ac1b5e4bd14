"""The WordPress theme MangaThemesia, whose reader is started with a list of mirrors."""

import json
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress

from casebook.visits import Role
from crawler.document import Document, Found

MARKER = "ts_reader.run("
INLINED = "data:text/javascript;base64,"  # how a common caching plug-in rewrites scripts


def extract(document: Document) -> Iterator[Found]:
    scripts = list(document.scripts)
    for source in document.tree.xpath("//script/@src[starts-with(., $start)]", start=INLINED):
        with suppress(ValueError):
            scripts.append(b64decode(source.removeprefix(INLINED)).decode())
    for script in scripts:
        yield from (Found(str(image), Role.IMAGE) for image in first_mirror(script))


def first_mirror(script: str) -> list[str]:
    """Reads only the lists, since the rest is often JavaScript and not JSON."""
    for rest in script.partition(MARKER)[2].split('"images"')[1:]:
        with suppress(ValueError, RecursionError):
            images = json.JSONDecoder().raw_decode(rest.lstrip(": \t\r\n"))[0]
            if images and isinstance(images, list):
                return images
    return []
