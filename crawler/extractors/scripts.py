"""Lists of images in inline scripts and JSON, as in Next and Nuxt data. Nothing is executed."""

import re
from collections.abc import Iterator

from casebook.visits import Role
from crawler.document import Document, Found
from crawler.extractors import mangathemesia, shopify, woocommerce
from crawler.urls import names_image

_ESCAPE = re.compile(r"""\\++(?:u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|([/"']))?""")
_STRING = re.compile(r"""(?<=["'`])[^"'`<>{}\n\\]{1,4000}+(?=["'`])""")
_IMAGE_LIST = re.compile(
    r"""(?:images|imgs|pages|pics|image_?list|image_?urls)["']?\s*+[:=]\s*+\[([^\[\]]*+)\]""", re.I
)
_ROOTED = ("http://", "https://", "/")


def extract(document: Document) -> Iterator[Found]:
    rules = document.scope.rules
    if (
        (rules.selector if document.data is None else rules.json_path)
        or shopify.products(document)
        or woocommerce.products(document)
    ):
        return
    in_attributes = document.tree.xpath("//@*[starts-with(., '[') or starts-with(., '{')]")
    for script in [document.text] if document.data is not None else [*document.scripts, *in_attributes]:
        if not mangathemesia.first_mirror(script):
            yield from (Found(reference, Role.IMAGE) for reference in _images_in(script))


def _images_in(script: str) -> Iterator[str]:
    script = _ESCAPE.sub(lambda escape: escape[3] or chr(int(escape[1] or escape[2] or "a", 16)), script)
    strings = [string.strip() for string in _STRING.findall(script)]
    # In a list that is called so, a URL is an image even without a file ending.
    listed = {
        string
        for items in _IMAGE_LIST.findall(script)
        for string in _STRING.findall(items)
        if string.startswith(_ROOTED) and "{" not in items
    }
    folders = {string for string in strings if string.startswith(_ROOTED) and string.endswith("/") and len(string) > 1}
    folder = next(iter(folders)) if len(folders) == 1 else ""
    for string in strings:
        if string in listed or (names_image(string) and not re.fullmatch(r"\.\w+", string)):
            yield folder + string if "/" not in string else string
