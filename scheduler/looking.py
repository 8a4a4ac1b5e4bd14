"""Looks at a URL now, without watching it: for a preview, a tip-off, or a holder's own portfolio."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from casebook.captures import Shown
from casebook.files import FileStore
from casebook.home import Home
from casebook.records import Health, Rules
from casebook.settings import CrawlSettings
from scheduler.crawling import crawl_site

PREVIEW_PAGES = 5


@dataclass(frozen=True)
class Look:
    url: str
    health: Health
    detail: str
    pages: list[list[Shown]]
    files: FileStore


@contextmanager
def look_at(url: str, rules: Rules, settings: CrawlSettings, follow_moves: bool = False) -> Iterator[Look]:
    """Crawls into a casebook of its own, which lasts as long as the block."""
    with TemporaryDirectory(prefix="inkwatch-") as folder, Home(Path(folder), create=True) as scratch:
        site = scratch.sites.ensure(url, rules)
        health, detail = asyncio.run(crawl_site(scratch, site, settings, follow_moves))
        yield Look(url, health, detail, scratch.captures.shown(site), scratch.files)
