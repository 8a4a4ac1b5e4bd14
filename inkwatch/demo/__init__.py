"""`inkwatch demo`: the real pipeline, on a comic that it draws and a pirate site that it serves on loopback."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from aiohttp import web
from PIL import Image

from casebook.database import utc_now
from casebook.errors import InkwatchError
from casebook.home import Home
from casebook.records import Holder, Kind, Rules
from inkwatch.api import Inkwatch
from inkwatch.demo import comic
from scheduler.daemon import daemon_of
from scheduler.digests import issue_digest
from scheduler.watching import watch_site

HOLDER = "Demo Studio"
DAY = 86_400


def run_demo(folder: Path, say: Callable[[str], None]) -> tuple[list[tuple[Kind, Path]], Path]:
    """Returns the reports, each with its kind, and the digest."""
    if folder.exists() and any(folder.iterdir()):
        raise InkwatchError(f"{folder} is not empty; name a new folder")
    say(f"Drawing {comic.TITLE}, and a site that pirates it.")
    pages = comic.originals()
    _save(pages, folder / "originals", "png")
    _write_site(folder / "site", pages)
    say("Enrolling the originals.")
    with Inkwatch(folder / "home") as inkwatch:
        inkwatch.enrol([folder / "originals"], HOLDER, comic.TITLE)
    with Home(folder / "home") as home:
        say("Crawling the site and checking its images.")
        digest = asyncio.run(_watch(home, home.holders.named(HOLDER), folder / "site"))
        return [(case.kind, home.report_file(case.id)) for case in home.cases.all()], digest


def _save(images: list[Image.Image], folder: Path, suffix: str) -> list[str]:
    folder.mkdir(parents=True)
    names = [f"page-{number}.{suffix}" for number in range(1, len(images) + 1)]
    for image, name in zip(images, names, strict=True):
        image.save(folder / name)
    return names


def _write_site(root: Path, pages: list[Image.Image]) -> None:
    sections = {
        "read/chapter-1": (f"{comic.TITLE}, chapter 1: read free", [comic.reposted(page) for page in pages]),
        "read/chapter-2": (f"{comic.TITLE}, chapter 2: leaked", comic.unenrolled_pages()),
        "gallery/captain": ("My drawing of the captain", [comic.fan_art()]),
        "shop/sailor-cat-shirt": ("Sailor cat T-shirt", [comic.traced_shirt()]),
        "read/tin-gardener": ("The Tin Gardener", comic.innocent_pages()),
    }
    for path, (title, images) in sections.items():
        tags = "".join(f'<img data-src="{name}">' for name in _save(images, root / path, "jpg"))
        (root / path / "index.html").write_text(f"<title>{title}</title>{tags}")
    links = "".join(f'<a href="{path}/index.html">{title}</a>' for path, (title, _) in sections.items())
    (root / "index.html").write_text(f"<title>Pirate</title>{links}")


async def _watch(home: Home, holder: Holder, root: Path) -> Path:
    app = web.Application()
    app.router.add_static("/", root)
    server = web.AppRunner(app, access_log=None)
    await server.setup()
    try:
        await web.TCPSite(server, "127.0.0.1", 0).start()
        watch_site(
            home, holder, f"http://127.0.0.1:{server.addresses[0][1]}/index.html", Rules(allow_private=True), DAY
        )
        with daemon_of(home) as daemon:
            await daemon.run_once()
    finally:
        await server.cleanup()
    digest = await issue_digest(home, holder.name, utc_now())
    if not isinstance(digest, Path) or not home.cases.all():
        raise InkwatchError("the demo found no copies, which means that this installation is broken")
    return digest
