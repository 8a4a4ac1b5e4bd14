"""What is the operator's alone: holders, every user, the status and the metrics."""

from dataclasses import asdict

from casebook.docket import Selection
from casebook.errors import InkwatchError
from casebook.holders import key_of
from inkwatch import views
from inkwatch.typed import typed_email
from inkwatch.web.routing import HOLDER, Access, Call, Done, File, Lane, Page, Reply, Routes
from scheduler.accounts import invite, new_link
from scheduler.removing import remove_holder
from scheduler.shelving import ensure_holder
from scheduler.standing import status_of

routes = Routes()


@routes.page("/operator", access=Access.OPERATOR)
def operator_page(call: Call) -> Reply:
    home = call.home
    holders = [
        (each, home.works.count(each), len(home.sites.watches(each)), home.docket.count(Selection(each.id, "new")))
        for each in home.holders.all()
    ]
    return Page("operator.html", {"holders": holders, "users": home.accounts.all(), "status": status_of(home)})


@routes.data("/status", access=Access.OPERATOR)
def status(call: Call) -> Reply:
    return asdict(status_of(call.home))


@routes.data("/metrics", access=Access.OPERATOR)
def metrics(call: Call) -> Reply:
    """In Prometheus's text format. Every label is one of our own words."""
    now, lines = status_of(call.home), []
    gauges = {
        "works": {"": now.works},
        "sites": {f'{{health="{name}"}}': count for name, count in now.sites.items()},
        "images_waiting": {f'{{task="{name}"}}': count for name, count in now.waiting.items()},
        "images_unreadable": {"": now.unreadable},
        "cases": {f'{{status="{name}"}}': count for name, count in now.cases.items()},
        "outbox_messages": {"": now.outbox},
        "disk_free_bytes": {"": now.free_bytes},
        "troubles": {"": len(now.troubles)},
    }
    for name, values in gauges.items():
        lines += [f"# TYPE inkwatch_{name} gauge", *(f"inkwatch_{name}{key} {value}" for key, value in values.items())]
    return File("".join(f"{line}\n" for line in lines).encode(), "text/plain; version=0.0.4")


@routes.data("/holders", access=Access.OPERATOR)
def list_holders(call: Call) -> Reply:
    return [views.holder(each, call.home.holders.particulars(each)) for each in call.home.holders.all()]


@routes.action("/holders", access=Access.OPERATOR)
def add_holder(call: Call) -> Reply:
    email = call.form.optional("email", typed_email)
    holder, is_new = ensure_holder(call.home, call.form.required("name"))
    if not is_new:
        raise InkwatchError(f"there is already a holder named {holder.name}")
    call.home.holders.set_mail(holder, email, None, None)
    return Done(f"Added {holder.name}.", f"/holders/{holder.id}", {"id": holder.id})


@routes.action(f"{HOLDER}/remove", access=Access.OPERATOR, lane=Lane.SLOW)
def delete_holder(call: Call) -> Reply:
    if key_of(call.form.required("name")) != key_of(call.holder.name):
        raise InkwatchError("type the holder's name to confirm")
    remove_holder(call.home, call.holder)
    return Done(f"Removed {call.holder.name}.", "/operator")


@routes.form("/operator/users", access=Access.OPERATOR)
def invite_operator(call: Call) -> Reply:
    email = typed_email(call.form.text("email"))
    return Page("link.html", {"email": email, "link": invite(call.home, email, None), "back": "/operator"})


@routes.form("/operator/users/{user}/reset", access=Access.OPERATOR)
def reset_user(call: Call) -> Reply:
    user = call.one("user", call.home.accounts.all())
    return Page("link.html", {"email": user.email, "link": new_link(call.home, user), "back": "/operator"})


@routes.form("/operator/users/{user}/remove", access=Access.OPERATOR)
def remove_user(call: Call) -> Reply:
    if (user := call.one("user", call.home.accounts.all())) == call.user:
        raise InkwatchError("you can't remove yourself")
    call.home.accounts.remove(user)
    return Done(f"Removed {user.email}.", "/operator")
