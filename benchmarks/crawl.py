"""Inkwatch's crawl beside a plain Scrapy spider with `FilesPipeline`, on one local site in one run.

python -m benchmarks.crawl
"""

import io
import sys
import time
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web
from PIL import Image

from benchmarks.commands import Run, inkwatch, measured
from benchmarks.sites import serve

SERIES, CHAPTERS, IMAGES = 40, 50, 5  # 2,041 pages and 10,000 images
IMAGE_BYTES, PAGE_BYTES = 60_000, 20_000


class ReaderSite:
    def __init__(self, series: int) -> None:
        self.chapters, self.sent = [CHAPTERS] * series, 0
        self.times: list[float] = []
        Image.new("L", (800, 1200), 255).save(file := io.BytesIO(), "JPEG")
        self._image = file.getvalue().ljust(IMAGE_BYTES)
        self.url = serve(self._answer)

    async def _answer(self, request: web.BaseRequest) -> web.Response:
        self.times.append(time.perf_counter())
        kind, body = "text/html", self._page(request.path)
        if request.path.endswith(".jpg"):
            kind, body = "image/jpeg", self._image + request.path.encode()
        if not body:
            return web.Response(status=404)
        tag = f'"{zlib.crc32(body[-PAGE_BYTES:])}"'
        unchanged = request.headers.get("If-None-Match") == tag
        self.sent += 200 + (0 if unchanged else len(body))  # with a reply's headers
        return (
            web.Response(status=304) if unchanged else web.Response(body=body, content_type=kind, headers={"ETag": tag})
        )

    def _page(self, path: str) -> bytes:
        match path.strip("/").split("/"):
            case [""]:
                content = "".join(f'<a href="/manga/{number}/">Series</a>' for number in range(len(self.chapters)))
            case ["manga", series]:
                numbers = reversed(range(self.chapters[int(series)]))
                content = "".join(f'<a href="chapter-{number}/">Chapter</a>' for number in numbers)
            case ["manga", series, _]:
                content = '<a href="/">Home</a><a href="../">Series</a>'
                content += "".join(f'<img src="{number}.jpg">' for number in range(IMAGES))
            case _:
                return b""
        return f"<html><title>{path}</title><body><p>{'words ' * (PAGE_BYTES // 6)}</p>{content}</body></html>".encode()


def report(label: str, site: ReaderSite, run: Run, images: int) -> None:
    print(
        f"{label}: {images} images, {run.seconds:.2f} s in all, {site.times[-1] - site.times[0]:.2f} s of requests,"
        f" {site.sent / 1e6:.2f} MB moved, {run.megabytes:.0f} MB of memory",
        flush=True,
    )
    site.sent, site.times = 0, []


def crawl(label: str, site: ReaderSite, home: Path) -> None:
    inkwatch(home, "sites", "add", site.url, "--holder", "Benchmark", "--allow-private")
    run = inkwatch(home, "run", "--once")
    report(label, site, run, inkwatch(home, "sites", "list", "--json").lines[0]["images"])


def main() -> None:
    with TemporaryDirectory() as scratch:
        site, store = ReaderSite(SERIES), Path(scratch, "scrapy")
        run = measured([sys.executable, "-m", "benchmarks.plain_spider", site.url, str(store)])
        report("Plain Scrapy", site, run, len(list(store.rglob("*.jpg"))))
        crawl("Inkwatch, first crawl", site, Path(scratch, "home"))
        site.chapters[SERIES // 2] += 1
        crawl("Inkwatch, one new chapter", site, Path(scratch, "home"))
        crawl("Inkwatch, a site a tenth the size", ReaderSite(SERIES // 10), Path(scratch, "small"))


if __name__ == "__main__":
    main()
