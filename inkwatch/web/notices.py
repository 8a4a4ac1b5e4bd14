"""Drafting notices, and following them up."""

from casebook.database import utc_now
from casebook.notices import Law, Notice, Step
from inkwatch import views
from inkwatch.web.routing import HOLDER, Call, Done, File, Lane, Page, Reply, Routes
from scheduler.noticing import draft_notice

PLAIN = "text/plain; charset=utf-8"

routes = Routes()


def _notice(call: Call) -> Notice:
    return call.home.notices.numbered(call.id("notice"), call.holder)


@routes.file(f"{HOLDER}/notices")
def notices_page(call: Call) -> Reply:
    home, holder, now = call.home, call.holder, utc_now()
    notices, particulars = home.notices.all(holder), home.holders.particulars(holder)
    is_ready = bool(particulars.legal_name and particulars.signatory and holder.email)
    context = {"notices": notices, "now": now, "sites": home.notices.confirmed_by_site(holder), "is_ready": is_ready}
    return Page("notices.html", context, [views.notice(each, now) for each in notices])


@routes.action(f"{HOLDER}/notices", lane=Lane.SLOW)
def draft(call: Call) -> Reply:
    notice = draft_notice(call.home, call.holder, call.form.required("url"), call.form.choice("law", Law))
    return Done("", call.at(f"/notices/{notice.id}"), views.notice(notice, utc_now()))


@routes.page(f"{HOLDER}/notices/{{notice}}")
def notice_page(call: Call) -> Reply:
    return Page("notice.html", {"notice": (notice := _notice(call)), "state": notice.state(utc_now())})


@routes.page(f"{HOLDER}/notices/{{notice}}/text")
def notice_text(call: Call) -> Reply:
    return File((notice := _notice(call)).text.encode(), PLAIN, f"notice-{notice.id}.txt")


@routes.page(f"{HOLDER}/notices/{{notice}}/urls")
def notice_urls(call: Call) -> Reply:
    return File(
        "".join(f"{url}\n" for url in _notice(call).urls).encode(), PLAIN, f"notice-{call.id('notice')}-urls.txt"
    )


@routes.action(f"{HOLDER}/notices/{{notice}}")
def mark(call: Call) -> Reply:
    call.home.notices.mark(notice := _notice(call), call.form.choice("step", Step), utc_now())
    return Done("Noted.", call.at(f"/notices/{notice.id}"), views.notice(_notice(call), utc_now()))
