"""Turns what a handler returns into a response: HTML or a redirect for a browser, and JSON for a program."""

import hmac
import json
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlencode
from zoneinfo import ZoneInfo

from aiohttp import web
from jinja2 import PackageLoader

from casebook.docket import Selection
from inkwatch.typed import interval_text
from inkwatch.web.routing import Call, Done, File, Page, Reply
from reports.templating import templates as report_templates
from scheduler.accounts import SESSION_LASTS

SESSION_COOKIE, FLASH_COOKIE = "inkwatch", "inkwatch-said"
MOST_COUNTED, LONGEST_FLASH = 1_000, 300
SAFETY_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none';"
    " form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def _local(moment: datetime | None, zone: str = "UTC") -> str:
    return f"{moment.astimezone(ZoneInfo(zone)):%d %b %Y, %H:%M}".lstrip("0") if moment else "never"


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".") + "."


templates = report_templates.overlay(loader=PackageLoader("inkwatch.web"), auto_reload=False)
templates.filters = templates.filters | {"local": _local, "interval": interval_text, "sentence": _sentence, "zip": zip}


def csrf_token(session: str) -> str:
    return hmac.new(session.encode(errors="replace"), b"csrf", "sha256").hexdigest()


def answer(request: web.Request, call: Call, reply: Reply) -> web.StreamResponse:
    match reply:
        case File():
            return _file(reply)
        case Page():
            return web.json_response(reply.data) if call.is_api else _page(request, call, reply)
        case Done():
            return _done(request, call, reply)
    return web.json_response(reply)


def refusal(request: web.Request, is_api: bool, status: int, cause: str) -> web.Response:
    if is_api:
        return web.json_response({"error": cause}, status=status)
    if _is_scripted(request):
        return web.json_response({"error": _sentence(cause)}, status=status)
    if status == 401:
        wanted = f"?{urlencode({'next': request.raw_path})}" if request.method == "GET" and request.path != "/" else ""
        return web.Response(status=303, headers={"Location": f"/login{wanted}"})
    text = templates.get_template("error.html").render(status=status, cause=cause, said=None)
    return web.Response(text=text, status=status, content_type="text/html")


def _is_scripted(request: web.Request) -> bool:
    """The page's script sends forms itself, to show progress and to keep what was typed if there is an error."""
    return "X-Requested-With" in request.headers


def _page(request: web.Request, call: Call, page: Page) -> web.Response:
    context: dict[str, Any] = {"user": call.visitor, "csrf": csrf_token(call.secret), "path": request.path}
    context |= {"holder": None, "said": None}
    if not _is_scripted(request):
        with suppress(ValueError, TypeError):
            message, undo = json.loads(unquote(request.cookies.get(FLASH_COOKIE, "")))
            context["said"] = {"message": message, "undo": undo}
    if own := call.parts.get("holder") or (call.visitor and call.visitor.holder_id):
        holder = call.home.holders.numbered(int(own))
        new = call.home.docket.count(Selection(holder.id, "new"), MOST_COUNTED)
        context |= {"holder": holder, "at": f"/holders/{holder.id}", "new_cases": new}
    text = templates.get_template(page.template).render(context | page.context)
    response = web.Response(text=text, content_type="text/html")
    if context["said"]:
        response.del_cookie(FLASH_COOKIE)
    return response


def _done(request: web.Request, call: Call, done: Done) -> web.Response:
    if call.is_api:
        return web.json_response({"message": done.message} | done.data)
    if _is_scripted(request):
        response = web.json_response({"location": done.to})
    else:
        response = web.Response(status=303, headers={"Location": done.to})
    private: dict[str, Any] = {"httponly": True, "samesite": "Lax", "secure": call.home.web_url.startswith("https:")}
    if done.message:
        said = json.dumps([done.message[:LONGEST_FLASH], done.undo], ensure_ascii=False)
        response.set_cookie(FLASH_COOKIE, quote(said, safe=""), **private)
    if done.session:
        response.set_cookie(SESSION_COOKIE, done.session, max_age=round(SESSION_LASTS.total_seconds()), **private)
    elif done.session is not None:
        response.del_cookie(SESSION_COOKIE)
    return response


def _file(file: File) -> web.StreamResponse:
    """`save_as` is always our own text, so nothing needs quoting."""
    headers = {"Content-Type": file.media_type} | file.headers
    headers["Content-Disposition"] = f'attachment; filename="{file.save_as}"' if file.save_as else "inline"
    if isinstance(file.content, Path):  # opened now, since its path is about to be cleared
        return web.Response(body=file.content.open("rb"), headers=headers)
    return web.Response(body=file.content, headers=headers)
