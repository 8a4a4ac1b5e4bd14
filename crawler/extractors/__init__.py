"""Each extractor knows one way in which sites list their images or pages."""

from collections.abc import Callable, Iterable

from crawler.document import Call, Document, Found
from crawler.extractors import feeds, json_api, links, madara, mangathemesia, scripts, shopify, tags, woocommerce

EXTRACTORS: tuple[Callable[[Document], Iterable[Found]], ...] = (
    tags.extract,
    mangathemesia.extract,
    json_api.extract,
    scripts.extract,
    links.extract,
    feeds.extract,
    shopify.extract,
    woocommerce.extract,
)

# A page can be incomplete without the answer to one of its calls. They are tried in order.
COMPLETERS: tuple[Callable[[Document], list[Call]], ...] = (madara.calls, json_api.calls)
