"""`inkwatch sites`."""

from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any, BinaryIO

import click

from casebook.errors import InkwatchError
from casebook.home import SETTINGS_NAME, Home
from casebook.records import SCOPES, Health, Rules, Watch
from inkwatch import views
from inkwatch.cli.common import (
    Typed,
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
from inkwatch.typed import typed_interval
from reports.wording import counted
from scheduler.standing import troubles_of, watches_with_backlog


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    options = (
        private_option,
        click.option("--scope", type=click.Choice(SCOPES), help="Default: auto, from the URL."),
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
@click.option("--every", metavar="INTERVAL", type=Typed(typed_interval), help="How often to crawl. Default: 6h.")
@click.option("--abuse-contact", metavar="ADDRESS", help="Whom notices are addressed to.")
@rule_options
def add(url: str, holder: str, every: int | None, abuse_contact: str | None, **changes: Any) -> None:
    """Watch a site, or change the options given for one that is watched.

    A root URL watches the whole site. A deeper one watches that listing and what it links to.
    """
    from crawler.rules import changed_rules
    from crawler.urls import typed_url
    from scheduler.watching import rules_of, watch_site

    url, home = typed_url(url), open_home(create=True)
    with home.db.transaction():
        owner = holder_or_new(home, holder)
        watch_site(home, owner, url, changed_rules(rules_of(home, owner, url), changes), every, abuse_contact)
    say(f"Watching {url} for {owner.name}. `inkwatch run` crawls it.")


@sites.command()
@click.argument("url")
@click.option("--pages", type=click.IntRange(1), help="How many to look at. Default: 5.")
@rule_options
@json_option
@click.pass_obj
def preview(folder: Path, /, url: str, pages: int | None, as_json: bool, **changes: Any) -> None:
    """Show the first pages and images that a crawl would fetch. Nothing is stored."""
    from casebook.settings import load_settings
    from crawler.rules import changed_rules
    from crawler.urls import typed_url
    from scheduler.looking import PREVIEW_PAGES, look_at

    settings = load_settings(folder / SETTINGS_NAME).crawl.model_copy(update={"pages": pages or PREVIEW_PAGES})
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
    columns = ("url", "holder", "health", "paused", "images", "last_success")
    show_list(found, as_json, columns, "No sites yet; `inkwatch sites add` adds one.")
    if as_json:
        return
    for view in found:
        waiting = ", ".join(f"{count:,} for the {kind} check" for kind, count in view["waiting"].items())
        if note := f"{view['detail']} {view['advice']} {waiting and f'Images waiting: {waiting}.'}".strip():
            show("")
            show(f"{view['url']}: {' '.join(note.split())}")
    for trouble in troubles_of(home, holder_or_all(home, holder)):
        show("")
        show(trouble)


@sites.command()
@click.argument("url")
@holder_option
def remove(url: str, holder: str) -> None:
    """Stop watching a site. Its cases stay."""
    from scheduler.removing import unwatch_site

    unwatch_site(home := open_home(), _watch(home, holder, url))
    say(f"No longer watching {url}.")


def _watch(home: Home, holder: str, url: str) -> Watch:
    from crawler.urls import typed_url

    return home.sites.watch_at(home.holders.named(holder), typed_url(url))


@sites.command()
@click.argument("url")
@holder_option
@click.option("--undo", is_flag=True, help="Resume it.")
def pause(url: str, holder: str, undo: bool) -> None:
    """Stop crawling a site for a while."""
    home = open_home()
    home.sites.set_paused(_watch(home, holder, url), not undo)
    say(f"{url} is {'watched again' if undo else 'paused'}.")


@sites.command()
@click.argument("url")
@holder_option
def crawl(url: str, holder: str) -> None:
    """Have the daemon crawl a site now."""
    from scheduler.watching import crawl_now

    crawl_now(home := open_home(), _watch(home, holder, url))
    say(f"{url} is next in line for `inkwatch run`.")


@sites.command("import")
@click.argument("file", type=click.File("rb"))
@holder_option
@private_option
def import_list(file: BinaryIO, holder: str, allow_private: bool | None) -> None:
    """Watch the sites in a list or CSV file, whose columns may be url, every and abuse contact."""
    from inkwatch.site_list import LARGEST_LIST, import_sites, text_of

    text, home = text_of(file.read(LARGEST_LIST + 1)), open_home(create=True)
    listed = import_sites(home, holder_or_new(home, holder), text, bool(allow_private))
    for each in listed:
        if each.error:
            say(f"Line {each.line}: {each.error}")
        else:
            show(each.url)
    if failed := sum(bool(each.error) for each in listed):
        raise InkwatchError(f"{counted(failed, 'line')} could not be read; the others are watched")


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
