"""`inkwatch sites`."""

import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from casebook.records import Health, Rules
from inkwatch import views
from inkwatch.cli.common import (
    holder_filter,
    holder_option,
    holder_or_all,
    holder_or_new,
    json_option,
    open_home,
    private_option,
    say,
    show,
    show_json,
    show_list,
)
from reports.wording import counted
from scheduler.standing import watches_with_backlog

DEFAULT_INTERVAL = "6h"
SECONDS = {"s": 1, "m": 60, "h": 3_600, "d": 86_400, "w": 604_800}
LONGEST_INTERVAL = 366 * SECONDS["d"]
PREVIEW_PAGES = 5

_INTERVAL = re.compile(
    r"(\d+(?:\.\d+)?) *(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?) *"
)


def seconds_in(text: str) -> int:
    spelled = text.strip().lower()
    seconds = sum(float(number) * SECONDS[unit[0]] for number, unit in _INTERVAL.findall(spelled))
    if _INTERVAL.sub("", spelled) or not 1 <= seconds <= LONGEST_INTERVAL:
        raise click.BadParameter(
            f"{text!r} is not an interval from 1s to a year, such as 30m, 6h or 2d", param_hint="--every"
        )
    return round(seconds)


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        private_option,
        click.option("--scope", type=click.Choice(["auto", "site", "page"]), help="Default: auto, from the URL."),
        click.option("--alias", "aliases", multiple=True, metavar="URL", help="Another address of the same site."),
        click.option("--include", multiple=True, metavar="PATTERN", help="Follow only pages whose URL holds this."),
        click.option("--exclude", multiple=True, metavar="PATTERN", help="Skip pages and images whose URL holds this."),
        click.option("--selector", metavar="CSS", help="Take images only from these elements."),
        click.option("--api-page", metavar="PATTERN", help="Pages that a JSON API fills, such as /read/{id}."),
        click.option("--api-url", metavar="PATTERN", help="The API for such a page, such as /api/chapters/{id}."),
        click.option("--json-path", metavar="JMESPATH", help="Where the JSON lists images, such as pages[*].url."),
        click.option(
            "--header", "headers", multiple=True, metavar="'NAME: VALUE'", help="Sent to the site's own hosts."
        ),
        click.option("--browser", is_flag=True, default=None, help="Render every page in Chromium."),
    )
    for option in reversed(options):
        command = option(command)
    return command


@click.group()
def sites() -> None:
    """Add, preview, list and remove the sites to watch."""


@sites.command()
@click.argument("url")
@holder_option
@click.option("--every", metavar="INTERVAL", help=f"How often to crawl. Default: {DEFAULT_INTERVAL}.")
@rule_options
def add(url: str, holder: str, every: str | None, **changes: Any) -> None:
    """Watch a site, or change the options given for one that is watched.

    A root URL watches the whole site. A deeper one watches that listing and what it links to.
    """
    from crawler.rules import changed_rules
    from crawler.urls import typed_url
    from scheduler.housekeeping import watch_site

    url, seconds = typed_url(url), seconds_in(every or DEFAULT_INTERVAL)
    home = open_home(create=True)
    known = home.sites.find(url)
    rules = changed_rules(known.rules if known else Rules(), changes)
    owner = holder_or_new(home, holder)
    earlier = [watch.every_seconds for watch in home.sites.watches(owner) if watch.site.url == url and not every]
    watch_site(home, owner, url, rules, earlier[0] if earlier else seconds)
    say(f"Watching {url} for {owner.name}. `inkwatch run` crawls it.")


@sites.command()
@click.argument("url")
@click.option("--pages", type=click.IntRange(1), default=PREVIEW_PAGES, show_default=True, help="How many to look at.")
@rule_options
@json_option
@click.pass_obj
def preview(folder: Path, /, url: str, pages: int, as_json: bool, **changes: Any) -> None:
    """Show the first pages and images that a crawl would fetch. Nothing is stored."""
    from casebook.settings import load_settings
    from crawler.rules import changed_rules
    from crawler.urls import typed_url
    from scheduler.looking import look_at

    settings = load_settings(folder / "inkwatch.toml").crawl.model_copy(update={"pages": pages})
    with look_at(typed_url(url), changed_rules(Rules(), changes), settings) as look:
        page_url = None
        for image in (image for page in look.pages for image in page):
            if as_json:
                show_json(asdict(image))
                continue
            if page_url != image.page_url:
                show(page_url := image.page_url)
            size = f"{image.width} x {image.height}" if image.width else "a file to unpack"
            show(f"  {image.url}  ({size if image.sha256 else image.detail})")
        found = counted(sum(map(len, look.pages)), "image")
        advice = "" if look.health == Health.PARTIAL else look.health.advice
        say(f"Found {found}. Health: {look.health}. {look.detail} {advice}".strip())


@sites.command("list")
@holder_filter
@json_option
def list_sites(holder: str | None, as_json: bool) -> None:
    """List sites with their health, and what to do about it."""
    home = open_home()
    found = [views.watch(*each) for each in watches_with_backlog(home, holder_or_all(home, holder))]
    columns = ("url", "holder", "health", "images", "last_success")
    show_list(found, as_json, columns, "No sites yet; `inkwatch sites add` adds one.")
    if as_json:
        return
    for view in found:
        waiting = ", ".join(f"{count:,} for the {kind} check" for kind, count in view["waiting"].items())
        if note := f"{view['detail']} {view['advice']} {waiting and f'Images waiting: {waiting}.'}".strip():
            show("")
            show(f"{view['url']}: {' '.join(note.split())}")
    for trouble in home.troubles.all().values():
        show("")
        show(trouble)


@sites.command()
@click.argument("url")
@holder_option
def remove(url: str, holder: str) -> None:
    """Stop watching a site. Its cases stay."""
    from crawler.urls import typed_url
    from scheduler.housekeeping import unwatch_site

    home = open_home()
    unwatch_site(home, home.holders.named(holder), typed_url(url))
    say(f"No longer watching {url}.")


@sites.command()
@click.argument("url", required=False)
@holder_option
@click.option("--undo", is_flag=True, help="Report copies there again.")
def own(url: str | None, holder: str, undo: bool) -> None:
    """Never report pages at or under a URL, which is the holder's own or licensed. Without one, list them."""
    from crawler.urls import typed_url

    home = open_home()
    owner = home.holders.named(holder)
    if url:
        (home.holders.remove_own_place if undo else home.holders.add_own_place)(owner, typed_url(url))
    for place in home.holders.own_places(owner.id):
        show(place)
