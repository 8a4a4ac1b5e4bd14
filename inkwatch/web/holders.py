"""A holder's overview and settings."""

from dataclasses import fields
from datetime import timedelta
from zoneinfo import available_timezones

from casebook.database import utc_now
from casebook.docket import Selection
from casebook.errors import InkwatchError
from casebook.holders import Particulars
from inkwatch import views
from inkwatch.typed import typed_email, typed_timezone
from inkwatch.web.routing import HOLDER, Access, Call, Done, Page, Reply, Routes
from scheduler.accounts import invite
from scheduler.alerts import set_alert_urls
from scheduler.digests import site_news
from scheduler.standing import troubles_of

NEWEST, WEEKS = 6, 12

routes = Routes()


@routes.page(HOLDER)
def overview(call: Call) -> Reply:
    home, holder, now = call.home, call.holder, utc_now()
    context = {
        "entries": home.docket.entries(home.docket.ids(Selection(holder.id, "new"), most=NEWEST)),
        "sites": [site_news(watch, now) for watch in home.sites.watches(holder)],
        "works": home.works.count(holder),
        "backlog": max(home.checks.backlog(holder, task).total() for task in home.settings.checks.tasks),
        "unreadable": home.checks.unreadable(holder),
        "troubles": troubles_of(home, holder),
        "weeks": home.docket.by_week(holder, now, WEEKS),
        "week_starts": [now - timedelta(weeks=ago) for ago in range(WEEKS, 0, -1)],
        "pressing": [each for each in home.notices.all(holder) if each.state(now) in ("overdue", "reappeared")],
    }
    return Page("overview.html", context)


@routes.data(HOLDER)
def holder_data(call: Call) -> Reply:
    return views.holder(call.holder, call.home.holders.particulars(call.holder))


@routes.page(f"{HOLDER}/settings")
def settings_page(call: Call) -> Reply:
    home, holder = call.home, call.holder
    context = {
        "particulars": home.holders.particulars(holder),
        "zones": sorted(available_timezones()),
        "users": home.accounts.all(holder),
        "services": [url.partition("://")[0] for url in home.holders.alert_urls(holder)],
        "can_mail": bool(home.settings.mail.host),
    }
    return Page("settings.html", context)


@routes.action(f"{HOLDER}/settings")
def change_settings(call: Call) -> Reply:
    form, holders = call.form, call.home.holders
    if ((hour := form.number("hour")) or 0) > 23:
        raise InkwatchError("the hour should be from 0 to 23")
    holders.set_mail(call.holder, form.optional("email", typed_email), form.optional("timezone", typed_timezone), hour)
    holders.set_particulars(call.holder, **{field.name: form.given(field.name) for field in fields(Particulars)})
    return Done("Saved.", call.at("/settings"))


@routes.action(f"{HOLDER}/alerts", access=Access.OPERATOR)  # an alert's URL can name any address
def change_alerts(call: Call) -> Reply:
    set_alert_urls(call.home, call.holder, call.form.lines("urls"))
    return Done("Saved.", call.at("/settings"))


@routes.form(f"{HOLDER}/users")
def invite_user(call: Call) -> Reply:
    email = typed_email(call.form.text("email"))
    return Page(
        "link.html", {"email": email, "link": invite(call.home, email, call.holder), "back": call.at("/settings")}
    )


@routes.form(f"{HOLDER}/users/{{user}}/remove")
def remove_user(call: Call) -> Reply:
    if (user := call.one("user", call.home.accounts.all(call.holder))) == call.user:
        raise InkwatchError("you can't remove yourself")
    call.home.accounts.remove(user)
    return Done(f"Removed {user.email}.", call.at("/settings"))
