"""Serves the web app from a thread of its own, so that a busy crawl never holds up a page."""

import asyncio
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from aiohttp import web

from artwork.atomic import replacing
from casebook.errors import InkwatchError
from casebook.home import Home
from inkwatch.web import accounts, cases, characters, checking, holders, notices, operating, pictures, sites, works
from inkwatch.web.answers import SAFETY_HEADERS, refusal
from inkwatch.web.forms import LARGEST_TEXT
from inkwatch.web.gate import Gate
from inkwatch.web.routing import API

MODULES = accounts, operating, holders, works, characters, sites, cases, notices, checking, pictures
ROUTES = [route for module in MODULES for route in module.routes]
STATIC = Path(__file__).parent / "static"
PARTING_SECONDS = 1


def application(gate: Gate, is_ticking: Callable[[], bool]) -> web.Application:
    async def health(request: web.Request) -> web.Response:
        """Anyone may ask, so it says no more than this."""
        return web.json_response({"ok": (ok := is_ticking())}, status=200 if ok else 503)

    async def nowhere(request: web.Request) -> web.Response:
        return refusal(request, request.path.startswith(API), 404, "there is no such page")

    async def add_safety(request: web.Request, response: web.StreamResponse) -> None:
        if request.path.startswith("/static/"):
            response.headers["Cache-Control"] = "no-cache"
        for name, value in SAFETY_HEADERS.items():
            response.headers.setdefault(name, value)

    app = web.Application(client_max_size=LARGEST_TEXT)
    app.on_response_prepare.append(add_safety)
    for route in ROUTES:
        app.router.add_route(route.method, route.pattern, partial(gate.serve, route))
    app.router.add_get("/health", health)
    app.router.add_static("/static", STATIC)
    app.router.add_route("*", "/{rest:.*}", nowhere)
    return app


@contextmanager
def serving(home: Home, port: int | None, is_ticking: Callable[[], bool]) -> Iterator[None]:
    settings, loop = home.settings.web, asyncio.new_event_loop()
    port = port or settings.port
    with closing(loop), closing(Gate(home)) as gate:
        runner = web.AppRunner(application(gate, is_ticking), access_log=None, shutdown_timeout=PARTING_SECONDS)
        loop.run_until_complete(runner.setup())
        try:
            loop.run_until_complete(web.TCPSite(runner, settings.host, port).start())
        except OSError as error:
            raise InkwatchError(f"the web app can't listen on port {port} ({error.strerror}); try --port") from error
        if home.web_url != (url := settings.url or settings.local_url(port)):
            with replacing(home.address_file) as draft:
                draft.write_text(url)
        thread = threading.Thread(target=loop.run_forever, name="web", daemon=True)
        thread.start()
        try:
            yield
        finally:
            asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
