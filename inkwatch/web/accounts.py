"""Logging in and out, passwords, and API tokens."""

import re

from casebook.accounts import Purpose, User
from casebook.database import utc_now
from casebook.errors import NotFoundError
from inkwatch import views
from inkwatch.typed import typed_email
from inkwatch.web.routing import Access, Call, Done, Lane, Page, Reply, Routes
from scheduler.accounts import ask_for_reset, authenticate, new_session, set_password

routes = Routes()


@routes.page("/")
def front_door(call: Call) -> Reply:
    return Done("", "/operator" if call.user.is_operator else f"/holders/{call.user.holder_id}")


@routes.page("/login", access=Access.ANYONE)
def login_page(call: Call) -> Reply:
    return Page("login.html", {"next": call.form.text("next")})


@routes.form("/login", access=Access.ANYONE, lane=Lane.SLOW)
def log_in(call: Call) -> Reply:
    user = authenticate(call.home, typed_email(call.form.text("email")), call.form.given("password") or "")
    is_ours = re.fullmatch(r"/\w[\w/?&=%.+-]*", wanted := call.form.text("next"), re.ASCII)
    return Done("", wanted if is_ours else "/", session=new_session(call.home, user))


@routes.form("/logout")
def log_out(call: Call) -> Reply:
    call.home.accounts.revoke(call.secret)
    return Done("You have logged out.", "/login", session="")


@routes.page("/forgot", access=Access.ANYONE)
def forgot_page(call: Call) -> Reply:
    return Page("forgot.html", {"can_mail": bool(call.home.settings.mail.host)})


@routes.form("/forgot", access=Access.ANYONE)
def forgot(call: Call) -> Reply:
    ask_for_reset(call.home, typed_email(call.form.text("email")))
    return Done("If that address has an account, a link is on its way.", "/login")


def _invited(call: Call) -> User:
    if not (user := call.home.accounts.bearer(call.parts["secret"], Purpose.LINK, utc_now())):
        raise NotFoundError("this link has been used or has expired; ask for a new one")
    return user


@routes.page("/welcome/{secret}", access=Access.ANYONE)
def welcome_page(call: Call) -> Reply:
    return Page("welcome.html", {"invited": _invited(call)})


@routes.form("/welcome/{secret}", access=Access.ANYONE, lane=Lane.SLOW)
def welcome(call: Call) -> Reply:
    with call.home.db.transaction():  # so that the link works only once
        user = _invited(call)
        email = user.email or typed_email(call.form.text("email"))
        return Done("", "/", session=set_password(call.home, user, email, call.form.given("password") or ""))


@routes.page("/account")
def account_page(call: Call) -> Reply:
    return _account(call)


def _account(call: Call, secret: str | None = None) -> Page:
    return Page("account.html", {"tokens": call.home.accounts.tokens(call.user), "secret": secret})


@routes.data("/me")
def me(call: Call) -> Reply:
    return views.user(call.user) | {"holder_id": call.user.holder_id}


@routes.form("/account/password", lane=Lane.SLOW)
def change_password(call: Call) -> Reply:
    email = call.user.email or ""
    authenticate(call.home, email, call.form.given("current") or "")
    session = set_password(call.home, call.user, email, call.form.given("password") or "")
    return Done("Your password is changed, and your other sessions have ended.", "/account", session=session)


@routes.form("/account/blur")
def set_blur(call: Call) -> Reply:
    call.home.accounts.set_blur(call.user, blur := call.form.flag("blur"))
    return Done(f"Crawled pictures are {'blurred until you point at them' if blur else 'shown plainly'}.", "/account")


@routes.form("/account/tokens")
def add_token(call: Call) -> Reply:
    return _account(
        call, call.home.accounts.issue(call.user, Purpose.TOKEN, utc_now(), None, call.form.required("name"))
    )


@routes.form("/account/tokens/{token}/remove")
def remove_token(call: Call) -> Reply:
    call.home.accounts.revoke_token(call.user, call.id("token"))
    return Done("The token no longer works.", "/account")
