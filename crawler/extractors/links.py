"""Links to other pages."""

import re
from collections import Counter
from collections.abc import Iterator

from lxml import etree

from casebook.visits import Role
from crawler.document import Document, Found
from crawler.urls import names_artwork

_REFRESH = re.compile(r"url\s*=\s*['\"]?([^'\"]+)", re.I)
_LINKS = etree.XPath(
    "//a/@href | //area/@href | //link[@rel='next' or @rel='prev']/@href | //iframe/@src | //frame/@src"
    " | //option/@data-redirect | //option/@value[starts-with(., '/') or starts-with(., 'http')]"
)
_IN_NAVIGATION = etree.XPath(
    "(//nav | //aside | //body/header | //body/footer | //*[@id='sidebar' or @id='header' or @id='footer'])"
    "[not(contains(@class, 'chapter') or contains(@class, 'pagina') or ancestor::main)]//a/@href"
)


def extract(document: Document) -> Iterator[Found]:
    links = _LINKS(document.tree)
    menus = Counter(_IN_NAVIGATION(document.tree)) if document.role == Role.LISTING else Counter()
    for reference, times in Counter(links).items():
        if not reference.startswith("#") and not names_artwork(reference.partition("#")[0].strip()):
            yield Found(str(reference), Role.PAGE, in_navigation=menus[reference] == times)
    for meta in document.tree.iter("meta"):
        if meta.get("http-equiv", "").lower() == "refresh" and (target := _REFRESH.search(meta.get("content", ""))):
            yield Found(target[1], Role.PAGE)
