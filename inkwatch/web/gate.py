"""Every request passes here: it is told who is asking and refused if they may not, before its body is read."""

import asyncio
import hmac
import logging
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from aiohttp import web

from casebook.accounts import Purpose, User
from casebook.database import utc_now
from casebook.errors import InkwatchError, NotFoundError
from casebook.home import Home
from inkwatch.web.answers import SESSION_COOKIE, answer, csrf_token, refusal
from inkwatch.web.forms import Form
from inkwatch.web.routing import Access, Call, ForbiddenError, Lane, Route
from scheduler.isolation import Isolated

THREADS = {Lane.QUICK: 4, Lane.PICTURES: 2, Lane.SLOW: 4}
ERRANDS_IDLE_SECONDS = 600

T = TypeVar("T")

log = logging.getLogger("inkwatch")


class StrangerError(InkwatchError):
    pass


STATUSES = {StrangerError: 401, ForbiddenError: 403, NotFoundError: 404}


class Gate:
    def __init__(self, home: Home) -> None:
        self._folder, self._uploads, self._settings = home.folder, home.uploads, home.settings
        self._lanes = {lane: ThreadPoolExecutor(threads, f"web-{lane}") for lane, threads in THREADS.items()}
        self._errands = Isolated(idle_seconds=ERRANDS_IDLE_SECONDS)
        self._local = threading.local()

    def close(self) -> None:
        for pool in (self._errands, *self._lanes.values()):
            pool.shutdown(wait=False, cancel_futures=True)

    async def serve(self, route: Route, request: web.Request) -> web.StreamResponse:
        form = Form(self._uploads)
        try:
            return await self._answer(route, request, form)
        finally:
            form.discard()

    async def _answer(self, route: Route, request: web.Request, form: Form) -> web.StreamResponse:
        secret = _bearer(request) if route.is_api else request.cookies.get(SESSION_COOKIE, "")
        try:
            visitor = await self._in(Lane.QUICK, partial(self._admitted, route, request, secret))
            for name, value in request.query.items():
                form.add(name, value)
            if route.method == "POST":
                await form.read(request, route.takes_files * round(self._settings.web.upload_megabytes * 10**6))
                if not route.is_api and route.access != Access.ANYONE:
                    _require_token(form, secret)

            def handle() -> web.StreamResponse:
                call = Call(self._home(), visitor, secret, dict(request.match_info), form, self._errands, route.is_api)
                return answer(request, call, route.handler(call))

            return await self._in(route.lane, handle)
        except InkwatchError as error:
            return refusal(request, route.is_api, STATUSES.get(type(error), 400), str(error))
        except (OSError, sqlite3.OperationalError) as error:
            log.error("A request to %s failed: %s", route.path, error)
            return refusal(request, route.is_api, 503, "the server could not read or write; its disk may be full")
        except web.HTTPRequestEntityTooLarge:
            return refusal(request, route.is_api, 413, "the request is too large")
        except Exception:
            log.exception("A request to %s failed.", route.path)
            return refusal(request, route.is_api, 500, "something went wrong; the operator's log has the cause")

    def _admitted(self, route: Route, request: web.Request, secret: str) -> User | None:
        if route.method == "POST" and not route.is_api and _is_cross_site(request):
            raise ForbiddenError("this form was sent from another site")
        user = self._home().accounts.bearer(secret, Purpose.TOKEN if route.is_api else Purpose.SESSION, utc_now())
        if route.access == Access.ANYONE:
            return user
        if not user:
            raise StrangerError("send an API token as `Authorization: Bearer`" if route.is_api else "log in first")
        if not user.is_operator and int(request.match_info.get("holder", user.holder_id or 0)) != user.holder_id:
            raise NotFoundError("there is no such holder")
        if route.access == Access.OPERATOR and not user.is_operator:
            raise ForbiddenError("only the operator may do that")
        return user

    def _home(self) -> Home:
        """Each thread keeps a connection of its own."""
        if not hasattr(self._local, "home"):
            self._local.home = Home(self._folder)
            self._local.home.settings = self._settings
        home: Home = self._local.home
        return home

    async def _in(self, lane: Lane, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._lanes[lane], job)


def _bearer(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def _is_cross_site(request: web.Request) -> bool:
    """This also guards the log-in form, which has no session to tie a token to."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    return "Origin" in request.headers and request.headers["Origin"].partition("://")[2] != request.host


def _require_token(form: Form, session: str) -> None:
    if not hmac.compare_digest(form.text("csrf").encode(), csrf_token(session).encode()):
        raise ForbiddenError("this form is out of date; load the page again")
