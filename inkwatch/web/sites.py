"""Previewing, adding, changing and importing sites, and the allowlist."""

from contextlib import suppress
from dataclasses import asdict, fields
from typing import Any

from artwork.decoding import decode
from artwork.geometry import Box
from artwork.limits import UnreadableError
from casebook.database import utc_now
from casebook.errors import InkwatchError, NotFoundError
from casebook.records import Rules, Watch
from casebook.settings import CrawlSettings
from crawler.rules import changed_rules
from crawler.urls import typed_url
from inkwatch import views
from inkwatch.site_list import LARGEST_LIST, import_sites, text_of
from inkwatch.typed import typed_interval
from inkwatch.web.routing import HOLDER, Call, Done, Lane, Page, Reply, Routes
from reports.pictures import thumbnail
from reports.wording import counted
from scheduler.digests import site_news
from scheduler.looking import PREVIEW_PAGES, look_at
from scheduler.removing import unwatch_site
from scheduler.standing import watches_with_backlog
from scheduler.watchdog import watchdog
from scheduler.watching import crawl_now, rules_of, watch_site

PREVIEW_MINUTES, PREVIEW_PICTURES = 0.33, 24  # someone is waiting for it

routes = Routes()


def _watch(call: Call) -> Watch:
    for watch in call.home.sites.watches(call.holder):
        if watch.site.id == call.id("site"):
            return watch
    raise NotFoundError("there is no such site")


def _rules(call: Call, url: str) -> Rules:
    form, before = call.form, rules_of(call.home, call.holder, url)
    readers: dict[type, Any] = {bool: form.flag, list: lambda name: tuple(form.lines(name)) or ("",)}
    readers[dict] = readers[list]
    given = (field.name for field in fields(Rules) if form.given(field.name) is not None)
    rules = changed_rules(before, {name: readers.get(type(getattr(Rules(), name)), form.text)(name) for name in given})
    if rules.allow_private and rules != before:
        call.require_operator("allow private addresses, or change the rules of a site that has them")
    return rules


@routes.page(f"{HOLDER}/sites")
def sites_page(call: Call) -> Reply:
    sites = [(site_news(watch, utc_now()), waiting) for watch, waiting in watches_with_backlog(call.home, call.holder)]
    return Page("sites.html", {"sites": sites, "allowed": call.home.holders.own_places(call.holder.id)})


@routes.data(f"{HOLDER}/sites")
def list_sites(call: Call) -> Reply:
    return [views.watch(*each) for each in watches_with_backlog(call.home, call.holder)]


@routes.action(f"{HOLDER}/sites/preview", lane=Lane.SLOW)
def preview(call: Call) -> Reply:
    rules = _rules(call, url := typed_url(call.form.required("url")))
    settings = call.home.settings.crawl.model_copy(update={"pages": PREVIEW_PAGES, "minutes": PREVIEW_MINUTES})
    found, pictures = call.isolated(_preview, url, rules, settings, call.home.settings.checks.page_seconds)
    return Page("preview.html", found | {"pictures": pictures, "rules": rules}, found)


def _preview(url: str, rules: Rules, settings: CrawlSettings, patience: float) -> tuple[dict[str, Any], list[bytes]]:
    with look_at(url, rules, settings) as look, watchdog(patience):
        images, pictures = [image for page in look.pages for image in page], []
        for sha256 in list(dict.fromkeys(each.sha256 for each in images if each.content_sized))[:PREVIEW_PICTURES]:
            with suppress(UnreadableError):  # such as an archive
                pixels = decode(look.files.read(sha256 or ""), "RGB")
                pictures.append(thumbnail(pixels, Box.of(pixels)))
        return {"url": url, "health": look.health, "detail": look.detail, "images": list(map(asdict, images))}, pictures


@routes.action(f"{HOLDER}/sites")
def add(call: Call) -> Reply:
    watch = _save(call, typed_url(call.form.required("url")))
    return Done(f"Watching {watch.site.url}", call.at("/sites"), {"id": watch.site.id})


def _save(call: Call, url: str) -> Watch:
    every, contact = call.form.optional("every", typed_interval), call.form.given("abuse_contact")
    return watch_site(call.home, call.holder, url, _rules(call, url), every, contact)


@routes.page(f"{HOLDER}/sites/{{site}}")
def site_page(call: Call) -> Reply:
    return Page("site.html", {"news": site_news(_watch(call), utc_now())})


@routes.action(f"{HOLDER}/sites/{{site}}")
def change(call: Call) -> Reply:
    watch = _save(call, _watch(call).site.url)
    if call.form.given("paused") is not None:
        call.home.sites.set_paused(watch, call.form.flag("paused"))
    return Done("Saved.", call.at("/sites"), {"id": watch.site.id})


@routes.action(f"{HOLDER}/sites/{{site}}/crawl")
def crawl(call: Call) -> Reply:
    crawl_now(call.home, _watch(call))
    return Done("It is next in line.", call.at("/sites"))


@routes.action(f"{HOLDER}/sites/{{site}}/remove", lane=Lane.SLOW)
def remove(call: Call) -> Reply:
    unwatch_site(call.home, watch := _watch(call))
    return Done(f"No longer watching {watch.site.url}; its cases stay.", call.at("/sites"))


@routes.action(f"{HOLDER}/sites/import", takes_files=True, lane=Lane.SLOW)
def import_list(call: Call) -> Reply:
    text = call.form.text("list")
    if len(call.form.files) + bool(text) != 1:
        raise InkwatchError("paste a list or choose one file")
    for path, _ in call.form.files:
        with path.open("rb") as file:
            text = text_of(file.read(LARGEST_LIST + 1))
    if private := call.form.flag("allow_private"):
        call.require_operator("allow private addresses")
    listed = import_sites(call.home, call.holder, text, private)
    data = {"lines": list(map(asdict, listed))}
    if any(each.error for each in listed):
        return Page("imported.html", {"listed": listed}, data)
    return Done(
        f"Watching {counted(len({each.url for each in listed}), 'site')} from the list.", call.at("/sites"), data
    )


@routes.data(f"{HOLDER}/allowlist")
def allowlist(call: Call) -> Reply:
    return [{"url": url} for url in call.home.holders.own_places(call.holder.id)]


@routes.action(f"{HOLDER}/allowlist")
def allow(call: Call) -> Reply:
    call.home.holders.add_own_place(call.holder, url := typed_url(call.form.required("url")))
    return Done(f"No new case will be opened at or under {url}", call.at("/sites"))


@routes.action(f"{HOLDER}/allowlist/remove")
def disallow(call: Call) -> Reply:
    call.home.holders.remove_own_place(call.holder, url := typed_url(call.form.required("url")))
    return Done(f"Copies count again at {url}", call.at("/sites"))
