"""Sites on loopback, served from a thread of the benchmark's own process."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Sequence
from functools import cache

from aiohttp import web


@cache
def _loop() -> asyncio.AbstractEventLoop:
    threading.Thread(target=(loop := asyncio.new_event_loop()).run_forever, daemon=True).start()
    return loop


def serve(answer: Callable[[web.BaseRequest], Awaitable[web.Response]]) -> str:
    async def start() -> str:
        await (runner := web.ServerRunner(web.Server(answer, access_log=None))).setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        return f"http://127.0.0.1:{runner.addresses[0][1]}/"

    return asyncio.run_coroutine_threadsafe(start(), _loop()).result()


def gallery(images: Sequence[bytes], per_chapter: int) -> str:
    """A list of chapters that show these images in turn."""

    async def answer(request: web.BaseRequest) -> web.Response:
        match request.path.strip("/").split("/"):
            case [""]:
                page = "".join(f'<a href="/chapter/{first}/">Read</a>' for first in range(0, len(images), per_chapter))
            case ["chapter", first]:
                page = "".join(
                    f'<img src="/{number}.jpg">' for number in range(len(images))[int(first) :][:per_chapter]
                )
            case [name] if name.endswith(".jpg"):
                return web.Response(body=images[int(name.removesuffix(".jpg"))], content_type="image/jpeg")
            case _:
                return web.Response(status=404)
        return web.Response(text=f"<title>{request.path}</title>{page}", content_type="text/html")

    return serve(answer)
