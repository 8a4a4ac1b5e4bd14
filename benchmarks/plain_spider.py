"""The crawl's peer: Scrapy at its defaults, saving images with `FilesPipeline`.

python -m benchmarks.plain_spider URL FOLDER
"""

import sys
from collections.abc import Iterator
from typing import Any

from scrapy import Spider
from scrapy.crawler import CrawlerProcess


class PlainSpider(Spider):
    name = "plain"

    def parse(self, response: Any, **_: Any) -> Iterator[Any]:
        yield {"file_urls": [response.urljoin(source) for source in response.xpath("//img/@src").getall()]}
        yield from response.follow_all(xpath="//a/@href")


if __name__ == "__main__":
    url, folder = sys.argv[1:]
    settings = {"ITEM_PIPELINES": {"scrapy.pipelines.files.FilesPipeline": 1}, "FILES_STORE": folder}
    no_consoles = {"TELNETCONSOLE_ENABLED": False, "REMOTE_CONTROL_ENABLED": False}
    process = CrawlerProcess({**settings, **no_consoles, "LOG_LEVEL": "ERROR"})
    process.crawl(PlainSpider, start_urls=[url])
    process.start()
