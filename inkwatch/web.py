"""What the daemon serves over HTTP: a health check for monitors."""

from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web

from casebook.home import Home


@asynccontextmanager
async def serving(home: Home, port: int | None) -> AsyncIterator[None]:
    async def health(request: web.Request) -> web.Response:
        """Counts only, since anyone on this machine can ask."""
        sites = Counter(site.health for site in home.sites.watched())
        return web.json_response(
            {
                "sites": sites,
                "backlog": sum(
                    home.checks.backlog(each, task).total()
                    for each in home.holders.all()
                    for task in home.settings.checks.tasks
                ),
            }
        )

    app = web.Application()
    app.router.add_get("/health", health)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        if port:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        yield
    finally:
        await runner.cleanup()
